"""What a branch does in plain words, with what an answer must say to have stated it."""

import re
from dataclasses import dataclass, replace

from coach.codebase.facts.model import Branch, Function, Outcome
from coach.codebase.facts.snippets import names_in, split_outside_brackets
from coach.interview.grading.answer import Answer
from coach.interview.grading.check import Need
from coach.interview.grading.mentions import Reader
from coach.interview.offline.drafting import any_of, code, new_ideas
from coach.interview.offline.points.values import Ways, literal_cue, status_in, status_ways, value_ways
from coachkit.phrases import Phrase, join, say

GENERIC_ERRORS = ("", "Error", "Exception", "RuntimeException", "Throwable", "BaseException")
EXPECTED_ERRORS = (
    "FileNotFoundError",
    "ValueError",
    "TypeError",
    "IllegalArgumentException",
    "ArgumentNullException",
    "ArgumentException",
    "NullPointerException",
    "InvalidArgumentException",
    "ArgumentError",
    "ImportError",
)
_COLLECTING = ("append", "push", "push_str", "extend", "add")
_ANSWERS = re.compile(
    r"(?i)^(?:next|ServeHTTP|reject|abort|rollback|redirect|render|notFound|cancel|close|remove|destroy|retry)"
)
_LONGEST = 110


@dataclass(frozen=True)
class Effect:
    text: Phrase
    ways: Ways
    gist: str  # equal for two branches that do the same
    surprise: float  # how hard it is to guess, from 0 to 1
    hint: Phrase
    error: str = ""


def effect_of(branch: Branch, function: Function, given: str) -> Effect | None:
    """None when there is nothing to ask: the outcome is unclear, or `given` already tells it."""
    ending = branch.ending
    acts = [
        outcome for outcome in branch.outcomes if outcome.kind in ("call", "set") and _is_telling(outcome)
    ]
    if ending and ending.kind in ("raise", "exit"):  # an assignment there mostly builds the message
        acts = [act for act in acts if act.kind == "call" or "." in act.name]
    if len(acts) > 2 and ending and (ending.kind in ("raise", "fail") or status_in(ending.value)):
        acts = []  # how it ends is the point, whatever it prepares
    logs = any(outcome.kind == "log" for outcome in branch.outcomes)
    is_bare = ending is None or (ending.kind == "return" and not ending.value)
    if (
        len(acts) > 2
        or (
            (is_bare or branch.kind == "catch" or (ending and ending.kind in ("skip", "stop")))
            and not branch.plain
        )
        or any(len(act.value) > _LONGEST for act in acts)
    ):
        return None
    if (
        ending
        and ending.kind == "reraise"
        and branch.kind != "catch"
        and any(act.kind == "set" for act in acts)
    ):
        return None  # `return key, err` after a call hands on whatever came of it
    if ending and _built(ending.value):  # its fields are filled in the lines before
        acts = [act for act in acts if act.kind == "call" or act.name not in ending.value]
    if (
        ending
        and any(act.kind == "set" and act.name in ending.value for act in acts)
        and ending.kind != "raise"
    ):
        return None  # a computation over several lines, which nobody could recite
    if ending and not is_bare:
        lead = _of_ending(ending, acts, given)
    else:
        lead = _of_acts(acts, given) if acts else _of_nothing(branch, logs)
    if lead is None:
        return None
    steps = [say("effects.logs") if logs else "", *map(_act_text, acts), lead.text]
    goes_on = branch.kind == "catch" and all(act.kind == "set" or act.name in _COLLECTING for act in acts)
    if acts and is_bare:
        steps[-1] = say("effects.returns_early") if ending else say("effects.carries_on") if goes_on else ""
    if branch.kind == "catch" and not ending:
        lead = _going_on(lead, acts, function)
    if len(new_ideas(branch.note, given)) > 1 and len(branch.note) <= 140:  # its author found it worth a word
        lead = replace(
            lead, ways=(*lead.ways, *any_of("prose", [branch.note])), surprise=lead.surprise + 0.08
        )
    listed = [step for step in steps if step]
    text = join([join(listed[:-1], ", ", "，"), listed[-1]], " and ", "，然后")
    return replace(lead, text=text, hint=say("hints.effect_with_acts") if acts and not is_bare else lead.hint)


def claims_of(function: Function) -> tuple[str, ...]:
    """The errors and outcomes that are true of some branch, and so no mistake to mention."""
    values = [function.result, *(o.value for b in function.branches for o in b.outcomes)]
    found = {
        name for value in values for name in re.findall(r"\b\w*(?:Error|Exception)\b|\bErr[A-Z]\w+", value)
    }
    found |= {
        name for branch in function.branches if branch.kind == "catch" for name in names_in(branch.condition)
    }
    found |= {
        cue for value in values for part in split_outside_brackets(value, ",") if (cue := literal_cue(part))
    }
    cues = {
        "raise": "raises",
        "fail": "raises",
        "reraise": "reraises",
        "panic": "panics",
        "exit": "exits",
        "stop": "stops",
    }
    found |= {cues[o.kind] for branch in function.branches for o in branch.outcomes if o.kind in cues}
    found |= {number for b in function.branches for number in re.findall(r"\b\d+\b", b.condition)}
    return tuple(sorted(found | {"skips", "carries_on", "nothing"} | {v for v in values if v.isdigit()}))


def stated_ways(sentence: str, given: str) -> Ways:
    """The ways of repeating a plain outcome that a sentence states, such as "returns null"."""
    reader = Reader(Answer(sentence), given)
    claims = {claim.what for claim in reader.claims(reader.answer.clauses)}
    errors = [claim for claim in claims if claim[0].isupper() and claim not in GENERIC_ERRORS]
    cues = claims & {"none", "empty", "panics", "true", "false"}
    return any_of("error", sorted(errors)) or any_of("cue", sorted(cues) if len(cues) == 1 else [])


def _of_ending(ending: Outcome, acts: list[Outcome], given: str) -> Effect | None:
    kind = ending.kind
    if kind in ("raise", "fail"):
        return _of_error(ending, given)
    if kind in ("return", "value"):
        is_short = len(ending.value) <= _LONGEST and not ending.value.startswith("<")
        shown = ending.value if is_short else _built(ending.value)
        if not shown:
            return None
        ways, surprise = value_ways(shown, given)
        if not ways:
            return None
        gist = literal_cue(shown) or shown
        surprise = min(surprise, 0.3) if kind == "value" else surprise
        return Effect(
            say(f"effects.{kind}", value=code(shown, _LONGEST)),
            ways,
            gist,
            surprise,
            say("hints.effect"),
        )
    if kind == "goto":
        return None
    cue = {"reraise": "reraises", "panic": "panics", "exit": "exits", "skip": "skips", "stop": "stops"}[kind]
    text = say("effects.hands_back" if ending.returned else f"effects.{kind}")
    if kind == "exit" and ending.value.isdigit():
        text = say("effects.exit_with", status=ending.value)
    first = _of_acts(acts, given) if kind == "reraise" else None
    if first:  # tidying up and then passing the error on is the whole point of such a branch
        ways = tuple((*way, Need("cue", (cue, "raises"))) for way in first.ways)
        return Effect(text, ways, first.gist, 0.9, say("hints.effect"))
    surprise = {"reraise": 0.1, "panic": 0.3, "skip": 0.45, "stop": 0.25}.get(kind, 0.55)
    surprise = 0.2 if kind == "exit" and "exit" in given.lower() else surprise
    return Effect(text, any_of("cue", [cue]), cue, surprise, say("hints.effect"))


def _of_error(ending: Outcome, given: str) -> Effect | None:
    name = ending.name
    if name in GENERIC_ERRORS or re.search(rf"\b{re.escape(name)}\b", given):
        return None  # "it fails" is all there is to say, so such a branch is asked the other way round
    ways: Ways = ((Need("error", (name,), 2), Need("cue", ("raises",), 0.8)),)
    shown = name
    if status := status_ways(status_in(ending.value)):
        # Naming `ErrorConflict` tells the status; naming `HTTPException` does not.
        ways = (*status, *ways) if name.startswith("Error") else status
        shown = f"{name}({status[0][0].forms[0]})"
    elif len(new_ideas(name, given)) > 1:
        ways = (*ways, (Need("name", (name,)), Need("cue", ("raises",))))
    elif not re.search(
        "throws|fails", given
    ):  # knowing that it fails, but not with what, is a third of the answer
        ways = (
            (Need("error", (name,), 2), Need("cue", ("raises",), 0.85)),
            (Need("cue", ("raises",)), Need("error", (name,), 1.8)),
        )
    surprise = (
        0.57 if name in EXPECTED_ERRORS or (not new_ideas(name, given) and "Runtime" not in name) else 0.65
    )
    surprise -= 0.4 * (name == "NullPointerException")
    error = f"{name}: {ending.message}" if ending.message else name
    return Effect(
        say(f"effects.{ending.kind}", error=code(shown)), ways, shown, surprise, say("hints.effect"), error
    )


def _of_acts(acts: list[Outcome], given: str) -> Effect | None:
    ways: Ways = ()
    surprises = []
    for act in acts:
        found, surprise = value_ways(act.value, given)
        if act.kind == "set" and literal_cue(act.value):
            if len(acts) > 1:
                continue
            found, surprise = (
                (*found, *any_of("name", names_in(act.name)[-1:] if new_ideas(act.name, given) else [])),
                0.3,
            )
        if status := status_ways(status_in(act.value)):
            ways, surprises = status, [0.8]
            break
        ways = (*ways, *found)
        if act.kind == "set" and re.fullmatch(
            r"new \w*(?:Set|List|Map)\b.*|Object\.create\(null\)|make\(.*|new \w+\(\)", act.value
        ):
            surprise = 0.1
        if act.kind == "call" and _ANSWERS.search(act.name):
            surprise = 0.62
        surprises.append(0.3 if act.name.lower() in _COLLECTING else surprise)
    gist = " ".join(act.name if act.kind == "call" else act.value for act in acts)
    return Effect(_act_text(acts[-1]), ways, gist, min(surprises), say("hints.effect_act")) if ways else None


def _of_nothing(branch: Branch, logs: bool) -> Effect | None:
    if branch.ending:
        return Effect(
            say("effects.returns_early"),
            any_of("cue", ["nothing", "none"]),
            "nothing",
            0.35,
            say("hints.effect"),
        )
    if branch.kind == "catch" and all(outcome.kind == "log" for outcome in branch.outcomes):
        text = say("effects.carries_on" if logs else "effects.swallows")
        return Effect(
            text, any_of("cue", ["carries_on"]), "carries_on", 0.6 if logs else 0.45, say("hints.effect")
        )
    return None


def _going_on(effect: Effect, acts: list[Outcome], function: Function) -> Effect:
    """After a handler that does not leave, what the function returns in the end is a right answer too."""
    keeps_books = all(literal_cue(act.value) or act.name in _COLLECTING for act in acts)
    ways = (*effect.ways, *any_of("cue", ["carries_on", *filter(None, [literal_cue(function.result)])]))
    reports = any("error" in act.value.partition("(")[0].lower() for act in acts)  # collected, not lost
    return (
        replace(effect, ways=ways, surprise=0.62 if reports else min(effect.surprise, 0.5), gist="carries_on")
        if keeps_books
        else effect
    )


def _is_telling(act: Outcome) -> bool:
    bookkeeping = r"(?i)(?:^|[._])(?:trace|span|metrics?|stats|elapsed|t0|msg|message)\b"
    return not re.search(bookkeeping, act.name if act.kind == "set" else act.value.partition("(")[0])


def _act_text(act: Outcome) -> Phrase:
    return say(f"effects.{act.kind}", name=code(act.name), value=code(act.value, _LONGEST))


def _built(value: str) -> str:
    """A long `Result(ok=False, ...)` cut down to its type and its plain fields."""
    if element := re.fullmatch(r"<([A-Z][\w.]+)[^<]*/>", value):
        return value if len(value) <= 60 else f"<{element[1]} … />"
    if (status := status_in(value)) and (maker := re.match(r"(?:new )?[\w.]+(?=\()", value)):
        return f"{maker[0]}(… status {status.value})"
    found = re.fullmatch(r"((?:new )?[A-Z][\w.]+)\((.*)\)?", value)
    fields = split_outside_brackets(found[2].removesuffix(")"), ",") if found else []
    plain = [field for field in fields if literal_cue(field.partition("=")[2]) and len(field) < 30]
    plain.sort(
        key=lambda field: literal_cue(field.partition("=")[2]) in ("none", "false") and "success" not in field
    )
    return f"{found[1]}({', '.join([*plain[:2], '…'])})" if found else ""
