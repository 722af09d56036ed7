"""A tool or the environment stood in the way, so the thing was done another way."""

import re
from collections.abc import Iterator
from itertools import takewhile

from coachkit.phrases import Lang, Phrase, say
from coachkit.text import has_chinese, one_line
from coachkit.words import terms
from learner.extraction import actions, hindsight, wording, worth
from learner.extraction.candidate import Candidate, Factors
from learner.extraction.episodes import has_failed
from learner.extraction.errors import is_failed_check, main_error, signature
from learner.extraction.limits import Limit, limits_in, mentions_a_limit
from learner.extraction.prose import code_names, headline, sentences
from learner.extraction.steps import steps_of
from learner.transcripts.entry import Call, Entry

_CAVEAT = re.compile(
    r"(?i)\b(?:caveat|downside|drawback|trade-?off|at the cost|be aware|note that|slower)\b|注意|缺点|代价"
    r"|风险"
)
_LATER = re.compile(
    r"(?i)\b(?:once|until|when) .{3,60}(?:supports?|fixed|released|lands|upgrade)|等.{2,20}(?:支持|修复|升级)"
)
_CHATTY = re.compile(r"(?i)[?？…]|^also\b|\b(?:can|could|should) (?:we|you)\b|\bfailed\b|[吗吧]")
_QUOTABLE = 3  # added lines; of a longer edit, one line does not tell the way
_AHEAD = 50  # entries
_IN_PASSING = 900  # characters; a longer message is a plan or a review, where few statements are acted on


def workarounds(entries: list[Entry]) -> Iterator[Candidate]:
    for place, entry in enumerate(entries):
        if entry.kind in ("assistant", "thought") and mentions_a_limit(entry.text.replace("’", "'")):
            found = (_workaround(limit, place, entries) for limit in limits_in(sentences(entry.text)[:40]))
            if best := max(filter(None, found), key=lambda c: (not c.excluded, c.quality), default=None):
                yield best


def _workaround(limit: Limit, place: int, entries: list[Entry]) -> Candidate | None:
    entry, before = entries[place], entries[max(0, place - 80) : place]
    after = list(takewhile(lambda other: other.kind != "user", entries[place + 1 : place + _AHEAD]))
    reply = next((other for other in entries[place + 1 : place + _AHEAD] if other.kind == "user"), None)
    failure = next((e for e in reversed(before[-4:]) if e.kind == "result" and has_failed(e)), None)
    tool, done = worth.outside_thing(limit.text), _carried_out(limit, after)
    call = done.call if done else None
    recurs = bool(tool or worth.traps(limit.text))
    # Thinking aloud is full of first guesses, so it needs a failure before it or an edit after it.
    is_firm = entry.kind == "assistant" or bool(failure or (tool and call and call.action == "edit"))
    is_aside = (
        len(entry.text) <= _IN_PASSING
        and is_firm
        and bool(call and (tool or failure or call.action == "run"))
    )
    if not (is_aside or (limit.outright and limit.way and entry.kind == "assistant")):
        return None
    lang: Lang = "zh" if has_chinese(limit.text) else "en"
    about = f"{limit.text} {limit.way}"
    shown = [call] if call and _is_example(call, about, failure) else []
    approach, *steps = steps_of(limit.way, shown, limit.text, lang) or [""]
    if limit.way and hindsight.is_rethought(limit.way, entry.line, [entry, *after[:2]]):
        return None
    if not limit.way and not (
        entry.kind == "assistant" and done in after[:2] and _shows_the_way(limit, call)
    ):
        return None

    said, names = sentences(entry.text), code_names(about)
    request = headline(next((other.text for other in reversed(before) if other.kind == "user"), ""), 160)
    is_goal = len(set(terms(about)) & set(wording.subject_terms(request))) >= 2 and not (
        main_error(request) or _CHATTY.search(request)
    )
    error = main_error(failure.text) if failure else ""
    example = actions.as_diff(call) if call and call.action == "edit" else ""
    caveats = [one_line(sentence, 240) for sentence in said if _CAVEAT.search(sentence)][:3]
    body = {
        "limitation": limit.text,
        "symptoms": [] if is_failed_check(error) else [error],
        "goal": request if is_goal else "",
        "workaround": {
            "approach": approach,
            "steps": steps,
            "code_example": example,
        },
        "caveats": caveats,
        "better_alternative": next((one_line(s, 240) for s in said if _LATER.search(s)), ""),
        "context": {"tool": tool, "version": "".join(re.findall(r"\bv?\d+\.\d[\d.x]*", limit.text)[:1])},
    }
    factors = Factors(
        non_obvious=0.65 + 0.2 * bool(failure),
        time_investment=0.5 + 0.25 * bool(failure),
        root_cause_depth=0.5 + 0.05 * min(len(set(terms(limit.text))), 7),
        recurrence=0.8 if recurs else 0.2,
        transferability=0.8 if tool else 0.3,
        specificity=0.5 + 0.25 * min(len(names), 2),
        actionability=0.5 + 0.3 * bool(done) + 0.2 * bool(caveats),
    )
    return Candidate(
        "workaround",
        headline(limit.text),
        body,
        factors,
        sorted({e.line for e in (failure, entry, done) if e}),
        tags=[tag for tag in (tool, *names[:3]) if 0 < len(tag) < 40],
        only_here=not tool,
        identity=_identity(tool, error),
        excluded=worth.exclusion("", limit.text) or _doubt(limit, done, after, reply, entries),
        fixed_at=done.line if done else 0,
    )


def _is_example(call: Call, about: str, failure: Entry | None) -> bool:
    """The next command may only prepare or tidy up. It has to hold something that was said or that failed."""
    if call.action == "edit":
        return True
    subject = f"{about} {main_error(failure.text) if failure else ''}"
    programs = set(terms(" ".join(actions.programs(call.target))))
    return bool(set(terms(subject)) & (set(terms(call.target[:600])) - programs or programs))


def _identity(tool: str, error: str) -> str:
    """The same obstacle is put in other words each time, but its message stays."""
    words = [word for word in error.split() if "/" not in word]
    if not tool or is_failed_check(error) or len(words) < 4:
        return ""
    return f"{'shell' if tool in ('bash', 'zsh') else tool}: {signature(' '.join(words))}"


def _carried_out(limit: Limit, after: list[Entry]) -> Entry | None:
    """The first of the next few calls that does what was said."""
    wanted = set(terms(f"{limit.way} {limit.text}"))
    for place, entry in enumerate([entry for entry in after if entry.kind == "call"][:4]):
        if not (call := entry.call) or call.action == "other":
            continue
        if call.action == "edit":
            if actions.is_change(entry) and len(wanted & set(terms(actions.as_diff(call)))) >= 2:
                return entry
        elif call.action == "run" and actions.programs(call.target):
            shared = len(wanted & set(terms(call.target[:600])))
            if shared >= 2 or (place == 0 and limit.way):
                return entry
    return None


def _shows_the_way(limit: Limit, call: Call | None) -> bool:
    """With no words for the way round, the change has to be small and touch what the limit names."""
    if not (call and call.action == "edit"):
        return False
    removed, added = actions.changed_lines(call)
    if len(added) > _QUOTABLE:
        return False
    changed = " ".join(removed + added)
    names = code_names(limit.text)
    return any(name.rstrip("()") in changed for name in names)


def _doubt(
    limit: Limit, done: Entry | None, after: list[Entry], reply: Entry | None, entries: list[Entry]
) -> Phrase | None:
    """A way round counts once the next run passes, or the user accepts it."""
    if done and (
        hindsight.is_undone(done, entries) or hindsight.is_disproved(limit.text, done.line, entries)
    ):
        return say("learner.skip_taken_back")
    if done and done.call and done.call.action == "edit":
        changed = f"{limit.way} {actions.as_diff(done.call)}"
        if not set(wording.subject_terms(limit.text)) & set(terms(changed)):
            return say("learner.skip_unproven")
    runs = [e for e in after if done and e.line > done.line and actions.ran(e)]
    if done and done.call and runs:  # after an edit, the first check may stumble on something else
        worked = not all(map(has_failed, runs[: 3 if done.call.action == "edit" else 1]))
    else:
        worked = bool(
            reply and (wording.confirms(reply.text) or (done and not wording.complains(reply.text)))
        )
    return None if worked else say("learner.skip_unproven")
