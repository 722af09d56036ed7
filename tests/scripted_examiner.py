"""What a model might reply in an interview on `Dispatcher` in the parcels project."""

import re

from coach.interview.events import Evaluated
from coachkit.phrases import load_reference

PATH = "parcels/dispatch.py"


def point(text, start, end, proof, keywords, hint="Think it through, line by line."):
    place = {"path": PATH, "start": start, "end": end}
    return {"text": text, **place, "proof": proof, "keywords": keywords.split(), "hint": hint}


def question(text, *points, **more):
    return {"question": text, "subject": "Dispatcher", "points": list(points), "model_answer": "So.", **more}


CACHED = point(
    "It returns the stored waybill without booking again.", 25, 26, "in self.waybills", "cached existing 缓存"
)
UNCHARGED = point(
    "The ledger is never reached, so the customer pays only once.",
    32,
    33,
    "record_charge",
    "billed 扣费 一次",
)
MAIN = question("A clerk submits one parcel twice. What does `Dispatcher.dispatch` do?", CACHED, UNCHARGED)
FOLLOW_UPS = [
    question(
        "Why does `dispatch` record the charge where it does?",
        point("A customer must never pay when no carrier took it.", 32, 33, "never pays", "refund failed"),
        kind="rationale",
    ),
    question(
        "`waybills` is a plain dict. What does that cost, compared with a database?",
        point("It lives in memory, so a restart loses every entry.", 21, 21, "waybills = {}", "crash forgot"),
        kind="tradeoff",
    ),
    question(
        "The carrier stays down for every attempt. What happens?",
        point("It raises `BookingFailed`.", 44, 44, "raise BookingFailed", "throws exception"),
        kind="edge",
    ),
    question(
        "You want to fall back to a second carrier. What stands in the way?",
        point("The constructor creates one from the settings.", 20, 20, "create_carrier(", "init single"),
        kind="redesign",
    ),
]
# The words that make each point, in the order of the rubrics above.
SAID = [
    "It hands back the cached waybill from before",
    "nobody is billed a second time, as the ledger is skipped",
    "Otherwise a customer could pay though the booking failed",
    "Everything is in memory and a crash would lose it",
    "You get a BookingFailed",
    "There is a single one, which is built in the constructor",
]
STRONG = [f"{SAID[0]}, and {SAID[1]}.", *(f"{words}." for words in SAID[2:])]
GUIDE = {
    "code": [{"path": PATH, "start": 23, "end": 35, "note": "See the order of the steps."}],
    "concepts": ["Idempotency: a repeated request changes nothing."],
    "steps": ["Read `dispatch` from the top."],
}
_POINTS = [proposed["text"] for asked in (MAIN, *FOLLOW_UPS) for proposed in asked["points"]]
_CONTROLS = [text for entry in load_reference("prompts/judging.yaml")["controls"] for text in entry.values()]


def block(request, label):
    return re.search(rf"(?s)<({label}-\w{{8}})>\n(.*?)\n</\1>", request.text)[2]


def marking(verdict_on, control="missed"):
    """A marker. `verdict_on(point, answer)` gives the verdict and the quote for each real point."""

    def reply(request):
        answer, marks = block(request, "answer"), []
        for number, line in enumerate(block(request, "points").split("\n"), 1):
            text = line.split(" ", 1)[1]
            verdict, quote = (control, answer) if text in _CONTROLS else verdict_on(text, answer)
            marks.append({"point": number, "quote": quote, "reason": "My reason.", "verdict": verdict})
        return {"marks": marks}

    return reply


def fairly(text, answer):
    words = next(words for known, words in zip(_POINTS, SAID, strict=True) if text.startswith(known))
    return ("hit", words) if words in answer else ("missed", "")


def examining(marker=None):
    """A model for a whole interview."""

    def reply(request):
        shape = request.text.rpartition("\n")[2]
        if '"marks"' in shape:
            return (marker or marking(fairly))(request)
        if '"kind"' in shape:
            return FOLLOW_UPS[block(request, "interview").count("Question (") - 1]
        return MAIN if '"question"' in shape else GUIDE

    return reply


def report_in(events):
    return next(event.report for event in events if isinstance(event, Evaluated))
