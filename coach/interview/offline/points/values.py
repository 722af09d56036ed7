"""The ways of saying what a value is: a literal, a name, a number or an HTTP status."""

import re
from http import HTTPStatus

from coach.codebase.facts.snippets import names_in, split_outside_brackets, strings_in, without_strings
from coach.interview.grading.check import Need
from coach.interview.offline.drafting import any_of, new_ideas

Ways = tuple[tuple[Need, ...], ...]
_LITERALS = (
    ("none", r"None|null|nil|undefined|NULL|nullptr|Optional\.empty\(\)"),
    (
        "empty",
        r"""\[\]|\{\}|\(\)|""|''|(?:list|dict|set|tuple|Vec::new|String::new)\(\)|vec!\[\]|\[\][\w.*]+\{\}|(?:\w+\.)?empty[A-Z]\w+\(\)|List\.of\(\)""",
    ),
    ("true", r"[Tt]rue|Boolean\.TRUE"),
    ("false", r"[Ff]alse|Boolean\.FALSE"),
)
_STATUS = re.compile(
    r"(?i:status\w*|code|abort\w*|error|halt|throw|\.json)\W{1,3}([1-5]\d\d)\b|\bStatus([A-Z]\w+)|(?:HttpStatus\.|StatusCode::|HTTP_\d+_)([A-Z_]+)"
    r"|\b(?:Error|HttpResponse(?:::)?)([A-Z]\w+)\(|^(unauthorized|forbidden|notFound|badRequest)\("
)
_INTRICATE = re.compile(r"\[[^\]\0\"]|[-+*/%<>|?&=] |\bif\b|\bfor\b|=>|\)\.\w+\(.*\)\.")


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
    if value.startswith("<"):  # what is rendered for an error or while loading is what anyone would guess
        return any_of("name", names_in(value)[:1]), 0.3
    if span := re.fullmatch(r"(\d+) \* time\.\w+", value):
        return any_of("number", [span[1]]), 0.62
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
    is_intricate = _INTRICATE.search(bare) or len(value) > 80
    is_cryptic = not texts and not any(len(name) > 3 for name in names)
    if re.match(r"[\w.]*[Rr]edirect\w*\(", value):
        ways = (*ways, *any_of("name", ["redirect"]))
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
    is_a_remark = len(short) < len(texts) and not any(name[0].isupper() for name in names)  # on its condition
    if is_a_remark or is_intricate or is_cryptic or not new_ideas(" ".join([*names, *texts]), given):
        return ways, 0.2
    # Handing the work to a helper says nothing of what then happens; a named result or default does.
    callee = re.match(r"[\w.$#:>-]*?(\w*)\(", bare)
    return ways, 0.35 if callee and not callee[1][:1].isupper() and "Factory" not in bare else 0.62


def literal_cue(value: str) -> str:
    return next((cue for cue, pattern in _LITERALS if re.fullmatch(pattern, value)), "")


def status_in(source: str) -> HTTPStatus | None:
    found = _STATUS.search(source)
    wanted = found[found.lastindex or 0].replace("_", "").upper() if found else ""
    return (
        next((s for s in HTTPStatus if wanted in (str(s.value), s.name.replace("_", ""))), None)
        if found
        else None
    )


def status_ways(status: HTTPStatus | None) -> Ways:
    names = [status.name.lower(), f"status_{status.name.lower()}"] if status else []
    return (*any_of("number", [str(status.value)]), *any_of("exact", names)) if status else ()
