"""A branch's condition in plain words, with what an answer must say to have stated it."""

import re
from dataclasses import dataclass, replace

from coach.codebase.facts.model import FAILURES, UNSTATED, Branch, Function
from coach.codebase.facts.snippets import (
    last_name,
    names_in,
    split_outside_brackets,
    strings_in,
    tidy,
    without_strings,
)
from coach.interview.grading.check import Need
from coach.interview.offline.drafting import code, short_call
from coachkit.phrases import Phrase, join, say
from coachkit.words import words

_NULL = r"(?:None|null|nil|undefined|NULL|nullptr)"
_SIZE = r"(?:(?:len|count|strlen)\((?P<a>.+)\)|(?P<b>.+)\.(?:length|Length|Count|(?:size|len|length)\(\)))"
# (what it says, its pattern, whether the pattern is the negation of that)
_SHAPES = tuple(
    (name, re.compile(pattern), negated)
    for name, pattern, negated in (
        ("fails", r"let Err\(.*?\) = (?P<x>.+)", False),
        ("fails", r"let Ok\(.*?\) = (?P<x>.+)", True),
        ("fails", r"(?P<x>.+)\.is_err\(\)", False),
        ("null", r"let Some\(.*?\) = &?(?P<x>.+)", True),
        ("null", rf"(?P<x>.+) (?:is not|!==?) (?P<y>{_NULL})", True),
        ("null", rf"(?P<x>.+) (?:is|===?) (?P<y>{_NULL})", False),
        ("null", r"(?P<x>.+)\.(?:is_none\(\)|nil\?)", False),
        ("null", r"(?P<x>.+)\.is_some\(\)", True),
        ("empty", rf"{_SIZE} (?:===? 0|< 1)", False),
        ("empty", rf"{_SIZE}(?: (?:!==?|>) 0)?", True),
        (
            "empty",
            r"""(?P<x>.+)(?:\.(?:isEmpty\(\)|is_empty\(\)|empty\?|empty\(\))| ===? (?:""|''))""",
            False,
        ),
        ("empty", r"""(?P<x>.+) !==? (?:""|'')""", True),
        ("empty", r"[A-Z]\w+\.is(?:Empty|Blank|NullOrEmpty)\((?P<x>.+)\)", False),
        ("empty", r"[A-Z]\w+\.(?:isNotEmpty|isNotBlank|hasText)\((?P<x>.+)\)", True),
        ("null", r"[A-Z]\w+\.isNull\((?P<x>.+)\)", False),
        ("null", r"[A-Z]\w+\.(?:nonNull|isNotNull)\((?P<x>.+)\)", True),
        ("type", r"isinstance\((?P<x>[^,]+), (?P<y>.+)\)", False),
        ("type", r"(?P<x>.+) instanceof (?P<y>\S+)", False),
        ("type", r"typeof (?P<x>\S+) ===? .(?P<y>\w+).", False),
        ("type", r"typeof (?P<x>\S+) !==? .(?P<y>\w+).", True),
        ("in", r"(?P<x>.+) not in (?P<y>.+)", True),
        ("in", r"(?P<x>.+) in (?P<y>.+)", False),
        ("equal", r"(?P<x>.+) (?:is not|!==?) (?P<y>.+)", True),
        ("equal", r"(?P<x>.+) (?:is|===?) (?P<y>.+)", False),
        ("greater", r"(?P<x>.+) > (?P<y>.+)", False),
        ("greater", r"(?P<x>.+) <= (?P<y>.+)", True),
        ("greater", r"(?P<x>[\w.]+)\.(?:GreaterThan|After|isAfter)\((?P<y>.+)\)", False),
        ("less", r"(?P<x>[\w.]+)\.(?:LessThan|Before|isBefore)\((?P<y>.+)\)", False),
        ("less", r"(?P<x>.+) < (?P<y>.+)", False),
        ("less", r"(?P<x>.+) >= (?P<y>.+)", True),
    )
)
_FLAG = re.compile(
    r"(?i)^_*(?:is|has|can|should|use|allow|enable|disable|skip|force|need|no)(?:_|(?-i:[A-Z]))|(?:ed|able|only|(?<!th)(?<!str)(?<!cod)ing)$|on_?error$|^(?:ok|force|debug|verbose|strict|success)$"
)
_ERROR_VARIABLE = re.compile(r"e|err\w*|\w+Err")
_WRAPPERS = (
    *("strip", "trim", "get", "lower", "length", "size", "getattr", "hasattr"),
    *("os", "is_empty", "equals", "Array", "Objects", "strings"),
)
_SHORT_WORDS = ("id", "ip", "db", "fn", "to", "tx", "fd", "ws")
_LONGEST = 72
_BOOLEAN_ONLY = ("go", "rust", "java", "c_sharp", "kotlin")


@dataclass(frozen=True)
class Condition:
    text: Phrase
    ways: tuple[tuple[Need, ...], ...]
    about: tuple[str, ...]
    shapes: tuple[str, ...]  # of each part: "null", "not_in", "fails"...
    effort: float = 0  # how much of the function a reader must have in mind to follow it
    parts: tuple["Condition", ...] = ()  # when it is made of several
    needs_all: bool = True  # of its parts; otherwise any one will do

    @property
    def is_unusual(self) -> bool:
        """Whether it is about something missing, failing or out of range, as an edge case is."""
        usual = ("true", "holds", "set", "not_null", "not_empty", "equal", "type", "in", "not_fails")
        return any(shape not in usual for shape in self.shapes)


def condition_of(branch: Branch, function: Function, language: str) -> Condition | None:
    """None when it cannot be put so that a reader would know which case is meant."""
    if UNSTATED in branch.within or len(branch.within) > 1 or branch.kind in ("else", "catch"):
        return None
    if _hangs_on_an_exit(branch, function):
        return None
    reader = _Reader(function, dict(branch.origins), language)
    own = reader.case(branch) if branch.kind == "case" else reader.read(branch.condition)
    if own is None or not branch.within:
        return own
    outer = _Reader(function, {}, language).read(branch.within[0])  # its variables may have changed since
    if outer is None or len(outer.shapes) > 1 or len(own.shapes) > 1 or outer.about[0] in own.about:
        return None
    text = say("conditions.nested", outer=outer.text, inner=own.text)
    effort = outer.effort + own.effort + 0.1
    return Condition(text, own.ways, (*outer.about, *own.about), own.shapes, effort, (outer, own))


def truth_of(expression: str, function: Function, language: str) -> Condition | None:
    """The same for what a function returns."""
    origins = {binding.name: binding.value for binding in function.assignments}
    return _Reader(function, origins, language).read(expression)


def as_written(branch: Branch) -> Phrase | None:
    """For a condition that is too tangled to put in words, its source."""
    if branch.kind == "else":
        tests = [branch.subject] if branch.subject else list(branch.earlier)
        key = "no_case_fits" if branch.subject else "none_holds"
    else:
        tests, key = [branch.condition], "matches" if branch.subject else "as_written"
    if branch.within or (branch.kind == "if" and branch.earlier):
        return None  # it would be only a part of the condition
    if (
        not any(len(name) > 3 for test in tests for name in names_in(test))
        or sum(map(len, tests)) > 2 * _LONGEST
    ):
        return None
    shown = join((code(test, 2 * _LONGEST) for test in tests), ", ", "、")
    return say(f"conditions.{key}", x=shown, subject=code(branch.subject))


def _hangs_on_an_exit(branch: Branch, function: Function) -> bool:
    """After `if valid(x): return`, a bare `if x:` means "x is there but not valid", which it does not say."""
    tested = re.fullmatch(r"(?:let Some\(.*?\) = &?)?([\w.]+)(?: !==? \w+| is not None)?", branch.condition)
    subject = tested[1].removeprefix("self.").removeprefix("this.").partition(".")[0] if tested else ""
    if not (branch.ending and branch.ending.kind in FAILURES):
        return False
    earlier = [
        other for other in function.branches if other.end < branch.start and other.within == branch.within
    ]
    exits = [b for b in earlier if not b.outcomes or (b.ending and b.ending.kind in ("return", "skip"))]
    follows_a_tangle = (
        earlier and not earlier[-1].outcomes and not (branch.ending.message or branch.ending.name)
    )
    return bool(follows_a_tangle) or any(subject in names_in(other.condition) for other in exits)


class _Reader:
    def __init__(self, function: Function, origins: dict[str, str], language: str) -> None:
        self._origins = origins
        self._explained: set[str] = set()
        self._language = language
        self._locals = {
            name
            for binding in function.assignments
            for name in names_in(binding.name)
            if "." not in binding.name
        }
        self._clear = {parameter.name for parameter in function.parameters} | {function.self_name}

    def case(self, branch: Branch) -> Condition | None:
        subject, pattern = branch.subject, branch.condition
        if re.fullmatch(r"None|(?:Err|Some|Ok)\((?:ref |mut )?(?!true|false)[a-z_]\w*\)", pattern):
            return self.read(f"{subject} == None" if pattern == "None" else f"let {pattern} = {subject}")
        is_compound = len(split_outside_brackets(subject, ",")) > 1 or subject.count("(") > 1
        if max(len(subject), len(pattern)) > _LONGEST or is_compound or not self._is_clear(subject):
            return None
        values = (*strings_in(pattern), *names_in(pattern)[-2:], *re.findall(r"\b\d+\b", pattern))
        alternatives = join(map(code, split_outside_brackets(pattern, r" \| ")), " or ", " 或 ")
        text = say("conditions.equal", x=code(subject), y=alternatives)
        return Condition(text, ((Need("name", values),),) if values else (), values, ("equal",))

    def read(self, source: str) -> Condition | None:
        if blank := re.fullmatch(r"(?:not |!)([\w.]+) (?:or not |\|\| !)\1\.(?:strip|trim)\(\)", source):
            plain = self._atom(f"!{blank[1]}")
            return replace(plain, text=say("conditions.blank", x=code(blank[1]))) if plain else None
        either = split_outside_brackets(source, r" or |\|\|")
        both = split_outside_brackets(source, r" and |&&")
        pieces = either if len(either) > 1 else both
        if len(pieces) > 3 or (len(either) > 1 and len(both) > 1):
            return None
        atoms = [atom for piece in pieces if (atom := self._atom(piece))]
        if len(atoms) < len(pieces):
            return None
        texts = [atom.text for atom in atoms]
        text = join(texts, " or ", "，或 ") if len(either) > 1 else join(texts, " and ", "，且 ")
        # Of "a and b" the last part is the telling one: the first mostly makes it safe to evaluate.
        ways = tuple(way for atom in (atoms if len(either) > 1 else atoms[-1:]) for way in atom.ways)
        about = tuple(word for atom in atoms for word in atom.about)
        effort = sum(atom.effort for atom in atoms) + (0.05, 0.3)[len(atoms) > 2] * (len(atoms) > 1)
        shapes = tuple(atom.shapes[0] for atom in atoms)
        return Condition(text, ways, about, shapes, effort, tuple(atoms) * (len(atoms) > 1), len(either) == 1)

    def _atom(self, source: str) -> Condition | None:
        text, negated = tidy(source), False
        while found := re.match(r"not |!(?!=)|await ", text):
            text, negated = tidy(text[found.end() :]), negated ^ (found[0] != "await ")
        if (
            not text.startswith("let ")
            and len(split_outside_brackets(text, r" or | and |\|\||&&|:=| = | if |=>")) > 1
        ):
            return None
        if self._language == "go" and text in ("ok", "found", "exists"):
            text = _asked_by_comma_ok(self._origins.get(text, "")) or text
        shape, x, y, flipped = _shape_of(text)
        negated ^= flipped
        x = x.lstrip("&")
        origin = self._origins.get(x.lstrip("$"), "")
        if self._language == "go" and shape == "null" and _ERROR_VARIABLE.fullmatch(x):
            shape, negated = "fails", not negated
        if shape in ("fails", "null") and (shape == "fails" or len(x) <= 4) and (call := short_call(origin)):
            x, origin = call, ""
        elif (
            (shape == "fails" and "(" not in x)
            or re.search(r" (?:[<>]=?|[!=]==?) ", without_strings(x))
            or re.match(r"self\.\d", x)
            or len(x) > _LONGEST
            or len(y) > _LONGEST
            or not self._is_clear(f"{x} {y}")
        ):
            return None
        if shape == "true":
            shape = (
                "true"
                if re.search(r" (?:[!=]==?|[<>]=?|in|is) ", origin) and not re.search(r" if | \? ", origin)
                else self._kind_of_truth(x)
            )
        key = f"not_{shape}" if negated else shape
        subjects = (*_subjects(x), *_subjects(origin)[:1])
        if not subjects:
            return None
        shown = Phrase.same(code(x))
        is_explained = (
            len(origin) <= 50 and re.search(r"\w[(\[.](?<!::new\()", origin) and x not in self._clear
        )
        is_explained = is_explained and x not in names_in(origin)  # `x = append(x, y)` is but its last step
        if is_explained and x not in self._explained:
            shown = say("conditions.origin", name=shown, origin=code(origin))
            self._explained.add(x)
        # A name of two words, such as `dense_error`, explains itself.
        heads = [name for name in re.findall(r"(?<![\w.])\w+", f"{x} {y}") if len(words(name)) < 2]
        unexplained = self._locals.intersection(heads) - self._clear - self._explained
        effort = (
            0.18 * len(unexplained)
            + 0.25 * any(_is_a_position(name) for name in names_in(f"{x} {y}"))
            + 0.15 * bool(re.search(r"\[[^\"']", x + origin))
            + 0.04 * bool(is_explained)
            + 0.2 * (origin == UNSTATED and x in self._clear)  # no longer what the caller passed
            + 0.2 * bool(re.search(r"\.(?:next|peek|pop|first|last|clone|take)\(\)$| & ", x))
            + max(len(x) + len(y) - 40, 0) / 200
        )
        is_literal = re.fullmatch(r"""[-\d.]+|["'].*|[\w.:]*[A-Z]\w*""", y)
        wording = "differs" if key == "not_equal" and not is_literal else key
        if shape == "set" and re.search(r"(?i)(?<!on_)(?<!on)err(?:or)?$", x):
            wording, key = ("not_failed", "not_set") if negated else ("failed", "failed")
        elif key == "not_set" and self._language != "python":  # elsewhere an empty list is not false
            wording = "falsy"
        phrase = say(
            f"conditions.{wording}",
            x=shown,
            y=code(y or "None"),
        )
        about = (*subjects[:2], *(_subjects(y)[:1] if shape != "null" else ()), *re.findall(r"^\d+$", y))
        return Condition(phrase, _ways(key, subjects, y), about, (key,), effort)

    def _kind_of_truth(self, source: str) -> str:
        if source.endswith(")") or re.search(r"\w\?(?: |$)", source):
            tidied = re.search(r"\.(?:strip|trim|get)\(.*\)$", source)
            return "set" if tidied and self._language not in _BOOLEAN_ONLY else "holds"
        is_flag = self._language in _BOOLEAN_ONLY or _FLAG.search(last_name(source))
        return "true" if is_flag else "set"

    def _is_clear(self, source: str) -> bool:
        """A local called `i` or `c` means nothing to someone who is not looking at the code."""
        heads = re.findall(r"(?<![\w.>:])([a-z_]\w*)\b(?![(\"']|\.\w{4})", without_strings(source))
        obscure = [name for name in heads if name in names_in(source) and len(name) < 3]
        return (
            all(name in self._clear and name in _SHORT_WORDS for name in obscure)
            and "err" not in heads
            and "ok" not in heads
        )


def _asked_by_comma_ok(origin: str) -> str:
    """The question that Go's second result answers: `v, ok := m[k]` asks whether `k in m`."""
    if found := re.fullmatch(r"([\w.]+)\[([\w.]+)\]", origin):
        return f"{found[2]} in {found[1]}"
    found = re.fullmatch(r"([\w.]+)\.\((\S+)\)", origin)
    return f"{found[1]} instanceof {found[2]}" if found else ""


def _is_a_position(name: str) -> bool:
    return not {"index", "idx", "pos", "offset"}.isdisjoint(words(name))


def _shape_of(text: str) -> tuple[str, str, str, bool]:
    operators = r" (?:[<>]=?|[!=]==?|is|in|instanceof) "
    whole = len(split_outside_brackets(text, operators)) > 1 or not re.search(operators, text)
    for shape, pattern, negated in _SHAPES if len(split_outside_brackets(text, operators)) < 3 else ():
        found = pattern.fullmatch(text)
        parts = found.groupdict() if found else {}
        cuts_a_string = any(
            part and part.count('"') % 2 for part in parts.values() if "'" not in (part or "")
        )
        if found and not cuts_a_string and (whole or text.startswith("let ")):
            return shape, parts.get("x") or parts.get("a") or parts["b"], parts.get("y") or "", negated
    return "true", text, "", False


def _subjects(source: str) -> tuple[str, ...]:
    """The names that a person would use for an expression, the most telling first."""
    head, _, arguments = source.partition("(")
    # Of `retry.methods`, only `methods` tells this condition from its neighbours.
    chain = [name for name in reversed(names_in(head)) if name not in _WRAPPERS][: 2 if arguments else 1]
    names = [*chain, *strings_in(source), *names_in(re.sub(r"[\w$]+(?:\.|->)(?=\w)", "", arguments))]
    return tuple(name for name in dict.fromkeys(names) if name not in _WRAPPERS and len(name) > 1)[:4]


def _ways(key: str, subjects: tuple[str, ...], other: str) -> tuple[tuple[Need, ...], ...]:
    others = (*_subjects(other), *re.findall(r"^(?:str|int|list|dict|float|bool)$", other))
    number = other if re.fullmatch(r"-?\d+(?:\.\d+)?", other) and other not in ("0", "1") else ""
    cue = {
        **dict.fromkeys(
            ("null", "empty", "not_set", "not_true", "not_holds", "not_in", "not_type"), "absent"
        ),
        **dict.fromkeys(("greater", "not_less"), "greater"),
        **dict.fromkeys(("less", "not_greater"), "less"),
        "not_equal": "differs",
    }.get(key)
    if cue is None:
        telling = others if key in ("equal", "type") and others else subjects[:2]
        return ((Need("name", telling), *([Need("number", (number,))] if number else [])),)
    subject = Need("subject", (*subjects, *(others if key != "null" else ())), 0.3)
    if number:
        bound = Need("number", (number,), 0.35), Need("cue", (cue,), 0.35)
        # "Below 4" tells which check is meant, whatever the thing is called.
        return ((subject, *bound[::-1]), bound)
    return ((subject, Need("cue", (cue,), 0.7)),)
