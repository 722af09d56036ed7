"""What a branch does in plain words, with what an answer must say to have stated it."""

import re
from dataclasses import dataclass, replace
from http import HTTPStatus

from coach.codebase.facts.model import Branch, Function, Outcome
from coach.codebase.facts.snippets import names_in, split_outside_brackets, strings_in, without_strings
from coach.interview.grading.answer import Answer
from coach.interview.grading.check import Need
from coach.interview.grading.mentions import Reader
from coach.interview.offline.drafting import any_of, code, new_ideas
from coachkit.phrases import Phrase, join, say

Ways = tuple[tuple[Need, ...], ...]

_LITERALS = (
    ("none", r"None|null|nil|undefined|NULL|nullptr|Optional\.empty\(\)"),
    (
        "empty",
        r"""\[\]|\{\}|\(\)|""|''|(?:list|dict|set|tuple|Vec::new|String::new)\(\)|vec!\[\]|(?:\w+\.)?empty[A-Z]\w+\(\)|List\.of\(\)""",
    ),
    ("true", r"[Tt]rue|Boolean\.TRUE"),
    ("false", r"[Ff]alse|Boolean\.FALSE"),
)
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
_STATUS = re.compile(
    r"(?i:status\w*|code|abort|error|halt)\W{1,3}([1-5]\d\d)\b|\bStatus([A-Z]\w+)|(?:HttpStatus\.|StatusCode::|HTTP_\d+_)([A-Z_]+)"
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
    if ending and ending.kind == "raise":  # an assignment there mostly builds the message
        acts = [act for act in acts if act.kind == "call" or "." in act.name]
    logs = any(outcome.kind == "log" for outcome in branch.outcomes)
    is_bare = ending is None or (ending.kind == "return" and not ending.value)
    if (
        len(acts) > 2
        or ((is_bare or branch.kind == "catch") and not branch.plain)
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


def value_ways(value: str, given: str) -> tuple[Ways, float]:
    """The ways of saying what an expression is, and how hard it is to guess."""
    value = re.sub(r"^(?:Ok|Some|Promise\.resolve)\((.+)\)$|^await (.+)$", r"\1\2", value)
    if cue := literal_cue(value):
        return any_of("cue", [cue, "nothing"] if cue == "none" else [cue]), 0.48 if cue in (
            "none",
            "false",
        ) else 0.52
    if re.fullmatch(r"-?\d+(?:\.\d+)?", value):
        return any_of("number", [value]), 0.4
    if status := status_ways(status_in(value)):
        return status, 0.8
    texts = [text for text in strings_in(value) if new_ideas(text, given)]
    # A keyword argument's name says little about the value.
    positional = re.sub(r"\b\w+\s*[=:](?![=:])", " ", value)
    names = [
        name
        for name in names_in(positional)
        if len(name) > 2 and not re.search(rf"\b{re.escape(name)}\b", given)
    ]
    short = [text for text in texts if len(text.split()) <= 3 and "{" not in text]
    parts = split_outside_brackets(value, ",")
    inner = [
        cue
        for part in (parts if len(parts) > 1 else re.findall(r"[=:] ?(\[\]|\{\})", value))
        if (cue := literal_cue(part))
    ]
    ways = (
        *any_of("name", [*names[:4], *short[:2]]),
        *any_of("prose", [text for text in texts[:1] if text not in short]),
        *any_of("cue", inner if not names or "empty" in inner else []),
    )
    # A name or a short call is something that a person can tell; arithmetic and slices are not.
    bare = without_strings(value)
    is_intricate = (
        re.search(r"\[[^\]\0\"]|[-+*/%<>|?&=] |\bif\b|\bfor\b|=>|\)\.\w+\(.*\)\.", bare) or len(value) > 80
    )
    is_cryptic = not texts and not any(len(name) > 3 for name in names)
    if value.isidentifier() and re.match(r"(?i)input|orig|raw|value|text", value):
        ways = (*ways, *any_of("cue", ["unchanged"]))
    if "Err(" in value:  # an error in some wrapping, of which "it fails" is all that anyone would say
        return (*ways, *any_of("cue", ["raises"])), 0.15
    if flags := re.findall(r"(\w{5,})=True\b", value):
        return (*ways, *any_of("name", flags)), 0.62
    if "empty" in inner and "(" in value:
        return ways, 0.52
    if re.search(
        r"\((?:.*, )?(?:success|ok) ?[=:] ?[Ff]alse", value
    ):  # a failure that is a result, not an error
        return (*ways, *any_of("cue", ["false", "failed"])), 0.62
    if re.fullmatch(r"(?:self|this)\.(?:\w+\.)*(?:_?default\w*|(?:config|settings|options)\.\w+)", value):
        return (*ways, *any_of("cue", ["configured"])), 0.6
    if is_intricate or is_cryptic or not new_ideas(" ".join([*names, *texts]), given):
        return ways, 0.2
    # Handing the work to a helper says nothing of what then happens; a named result or default does.
    callee = re.match(r"[\w.$#:>-]*?(\w*)\(", bare)
    return ways, 0.35 if callee and not callee[1][:1].isupper() and "Factory" not in bare else 0.62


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
        shown = ending.value if len(ending.value) <= _LONGEST else _built(ending.value)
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
    first = _of_acts(acts, given) if kind == "reraise" else None
    if first:  # tidying up and then passing the error on is the whole point of such a branch
        ways = tuple((*way, Need("cue", (cue, "raises"))) for way in first.ways)
        return Effect(text, ways, first.gist, 0.9, say("hints.effect"))
    surprise = {"reraise": 0.25, "panic": 0.3, "skip": 0.45, "stop": 0.4}.get(kind, 0.55)
    return Effect(text, any_of("cue", [cue]), cue, surprise, say("hints.effect"))


def _of_error(ending: Outcome, given: str) -> Effect | None:
    name = ending.name
    if name in GENERIC_ERRORS or re.search(rf"\b{re.escape(name)}\b", given):
        return None  # "it fails" is all there is to say, so such a branch is asked the other way round
    ways: Ways = ((Need("error", (name,), 2), Need("cue", ("raises",), 0.8)),)
    shown = name
    if status := status_ways(status_in(ending.value)):
        ways, shown = status, f"{name}({status[0][0].forms[0]})"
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
        0.35 if name in EXPECTED_ERRORS or (not new_ideas(name, given) and "Runtime" not in name) else 0.65
    )
    surprise -= 0.2 * (name == "NullPointerException")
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


def literal_cue(value: str) -> str:
    return next((cue for cue, pattern in _LITERALS if re.fullmatch(pattern, value)), "")


def _built(value: str) -> str:
    """A long `Result(ok=False, ...)` cut down to its type and its plain fields."""
    found = re.fullmatch(r"((?:new )?[A-Z][\w.]+)\((.*)\)?", value)
    fields = split_outside_brackets(found[2].removesuffix(")"), ",") if found else []
    plain = [field for field in fields if literal_cue(field.partition("=")[2]) and len(field) < 30]
    plain.sort(
        key=lambda field: literal_cue(field.partition("=")[2]) in ("none", "false") and "success" not in field
    )
    return f"{found[1]}({', '.join([*plain[:2], '…'])})" if found else ""


def status_in(source: str) -> HTTPStatus | None:
    found = _STATUS.search(source)
    wanted = (found[1] or found[2] or found[3]).replace("_", "").upper() if found else ""
    return (
        next((s for s in HTTPStatus if wanted in (str(s.value), s.name.replace("_", ""))), None)
        if found
        else None
    )


def status_ways(status: HTTPStatus | None) -> Ways:
    names = [status.name.lower(), f"status_{status.name.lower()}"] if status else []
    return (*any_of("number", [str(status.value)]), *any_of("exact", names)) if status else ()
