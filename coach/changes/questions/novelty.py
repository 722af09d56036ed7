"""What one piece of code has that another lacks, as something that an answer can name."""

import re

from coach.changes.diffs.edits import FunctionEdit, with_names
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Function
from coach.codebase.facts.snippets import names_in, strings_in, without_strings
from coach.interview.offline.drafting import any_of, new_ideas
from coach.interview.offline.points.values import Ways, literal_cue
from coachkit.phrases import NOTHING, Phrase, say

_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?![\w.])")
_BOUND = re.compile(r" ([<>]=?) ")
_EQUAL = ("equal", "equals", "等于")  # apart, as the grader drops everyday words beside rarer ones
_AT_THE_BOUND = ("exactly", "boundary", "inclusive", "strictly", "恰好", "正好", "边界")
# These turn up in a line for the compiler's or the type checker's sake.
_CEREMONY = re.compile(
    r"(?i)cast|typing|any|const|let|var|final|mut|ref|pub|as_\w+|to_\w+|into|clone|iter|unwrap|optional|str|string"
    r"|int|bool|static|public|private|readonly|unknown|type|void|interface"
)


def ways_to_name(new: str, old: str, given: str = "") -> Ways:
    """Empty when nothing in `new` could show that the learner knows the difference."""
    known = set(re.findall(r"\w+", f"{old} {given}"))
    names = [n for n in names_in(new) if n not in known and len(n) > 2 and not _CEREMONY.fullmatch(n)]
    subtle = [name for name in names if not new_ideas(name, f"{old} {given}")]  # only its spelling is new
    names = [name for name in names if name not in subtle]
    numbers = [n for n in _NUMBER.findall(without_strings(new)) if n not in _NUMBER.findall(old)]
    texts = [text for text in strings_in(new) if text not in strings_in(old) and new_ideas(text, old)]
    literals = {literal_cue(word) for word in re.findall(r"\w+", without_strings(new)) if word not in known}
    ways = (
        *any_of("name", [*names[:5], *(text for text in texts if len(text.split()) <= 2)]),
        *any_of("exact", subtle[:3]),
        *any_of("number", numbers[:2]),
        *any_of("prose", [text for text in texts[:1] if len(text.split()) > 2]),
    )
    return ways or any_of("cue", sorted(literals - {""})) or _moved_bound(new, old)


def bound_note(new: str, old: str) -> Phrase:
    """What it means in words that a comparison has changed."""
    now, was = _bounds(new, old)
    if not now:
        return NOTHING
    turned = "greater" if now[0] == ">" else "less"
    return say(f"changes.bound_{turned if now[0] != was[0] else 'inclusive' if '=' in now else 'exclusive'}")


def _moved_bound(new: str, old: str) -> Ways:
    now, was = _bounds(new, old)
    if now[:1] != was[:1]:
        return any_of("cue", ["greater" if now[0] == ">" else "less"])
    return (*any_of("exact", _AT_THE_BOUND), *any_of("exact", _EQUAL)) if now else ()


def _bounds(new: str, old: str) -> tuple[str, str]:
    now, before = _BOUND.findall(new), _BOUND.findall(old)
    pairs = zip(now, before, strict=True) if len(now) == len(before) else ()
    return next(((one, other) for one, other in pairs if one != other), ("", ""))


def bare(source: str) -> str:
    """An expression without what a formatter may change."""
    return re.sub(r"""[\s'",;()]""", "", source)


def words_of(source: str) -> set[str]:
    return {*names_in(source), *strings_in(source), *_NUMBER.findall(source)}


def real_difference(facts: Facts, function: FunctionEdit, before: str, now: str) -> tuple[str, str] | None:
    """The two expressions with their helper variables spelt out. None for a mere rearrangement."""
    assert function.old
    was = _spelt_out(with_names(before, function.renamed), function.old, function.new)
    became = _spelt_out(now, function.new, function.old)
    dropped = words_of(was) - words_of(became)
    if bare(was) == bare(became) or (dropped and is_extracted(facts, function.new, became, dropped)):
        return None
    return was, became


def is_extracted(facts: Facts, function: Function, source: str, dropped: set[str]) -> bool:
    """Whether what has gone from here now stands in a function that `source` calls."""
    callees = (facts.callee(function, call) for call in function.calls if f"{call.name}(" in source)
    bodies = (facts.repo.excerpt(callee.citation) for callee in callees if isinstance(callee, Function))
    return any(all(word in body for word in dropped - set(locals_of(function).split())) for body in bodies)


def locals_of(function: Function) -> str:
    """Nobody is asked to remember what a local variable is called."""
    return " ".join(binding.name for binding in function.assignments if "." not in binding.name)


def _spelt_out(source: str, function: Function, other: Function) -> str:
    shared = {binding.name for binding in other.assignments}
    own = {b.name: b.value for b in reversed(function.assignments) if b.name not in shared}
    spelt = re.sub(r"(?<![\w.])\w+(?!\w| ?:?= )", lambda word: own.get(word[0], word[0]), source)
    return re.sub(r"(?:typing\.)?cast\((?:\"[^\"]*\"|[^,]+), ", "(", spelt)
