"""What every form of question is built from."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Function
from coach.codebase.facts.reasons import sentences
from coach.codebase.facts.snippets import names_in, strings_in
from coach.interview.attempt import Point
from coach.interview.grading.check import Check, Need, NeedKind
from coach.interview.grading.cues import light_terms
from coachkit.phrases import Phrase, join, listing, say
from coachkit.text import one_line
from coachkit.words import terms

_VAGUE_FILE = re.compile(r"(?:__init__|index|mod|main|lib|utils?|base|app|core|models|views)\.")
_DECLARATION = re.compile(r"[+.#/]|var \w+ \S+$|(?:\w+ )*(?:class|struct|interface|trait|impl|type) ")
_ROUTE_FILE = re.compile(r"(?:route|page|layout|\+\w+)\.[jt]sx?$")  # its folders are its address
_ROUTE = re.compile(r"(?i)@(?:\w+\.)?(get|post|put|patch|delete)(?:Mapping)?\(")


@dataclass(frozen=True)
class Draft:
    """A question that could be asked. `interest` is 0.7 or more for a good one, under 0.4 for a poor one."""

    subject: str
    text: Phrase
    points: tuple[Point, ...]
    interest: float
    model_answer: Phrase | None = None  # by default, the points in order

    @property
    def key(self) -> str:
        return key_of(*(point.key for point in self.points))


def key_of(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:10]


def code(text: str, limit: int = 90) -> str:
    return f"`{one_line(text.replace('`', chr(39)), limit)}`"


def codes(names: Iterable[str]) -> Phrase:
    return listing(code(name) for name in names)


def file_label(path: str) -> str:
    parts = path.split("/")
    shown = 4 if _ROUTE_FILE.match(parts[-1]) else 2 if _VAGUE_FILE.match(parts[-1]) else 1
    return "/".join(parts[-shown:])


def named(facts: Facts, function: Function) -> Phrase:
    """How a sentence refers to a function."""
    if function.role != "function":
        return say(f"questions.{function.role}", name=code(function.label))
    if function.is_constructor and function.name == function.owner:
        return say("questions.constructor", name=code(_signature(facts, function)))
    return Phrase.same(code(_signature(facts, function)))


def located(facts: Facts, function: Function) -> Phrase:
    """The same with its file and its route, for a question's first mention."""
    if function.role == "script":
        return named(facts, function)
    verb = next((found[1].upper() for d in function.decorators if (found := _ROUTE.match(d))), "")
    routes = [text for d in function.decorators if _ROUTE.match(d) for text in strings_in(d)[:1]]
    places: list[str | Phrase] = [
        distinct_label(facts, function.path),
        *(f"{verb} {route}" for route in routes if route.startswith("/")),
    ]
    siblings = facts.of(function.path).functions if function.nested and function.role == "function" else []
    outer = [other for other in siblings if other.start < function.start and function.end <= other.end]
    holders = dict.fromkeys(other.label for other in outer if not other.nested and other.name != "exports")
    places[:0] = [say("questions.inside", name=code(label)) for label in holders]
    return say("questions.located", name=named(facts, function), place=join(places, ", ", "，"))


def distinct_label(facts: Facts, path: str) -> str:
    """The file's label, with as many more folders as it takes to tell it from its namesakes."""
    label, parts = file_label(path), path.split("/")
    namesakes = facts.repo.namesakes(path)
    while label != path and any(f"/{other}".endswith(f"/{label}") for other in namesakes):
        label = "/".join(parts[-label.count("/") - 2 :])
    return label


def numbered(parts: Iterable[Phrase]) -> Phrase:
    return join((say("questions.part", number=n, text=part) for n, part in enumerate(parts, 1)), "\n", "\n")


def any_of(kind: NeedKind, forms: Iterable[str]) -> tuple[tuple[Need, ...], ...]:
    listed = tuple(dict.fromkeys(forms))
    return ((Need(kind, listed),),) if listed else ()


def new_ideas(text: str, given: str) -> list[str]:
    """The telling terms of `text` that `given` does not already hold."""
    known = light_terms().union(terms(given))
    return [term for term in dict.fromkeys(terms(text)) if term not in known and len(term) > 1]


def share_told(answer: Iterable[str], given: str) -> float:
    """How much of an answer's wording a question already holds, from 0 to 1."""
    text = " ".join(answer)
    ideas = new_ideas(text, "")
    return 1 - len(new_ideas(text, given)) / len(ideas) if ideas else 1


def purpose(doc: str) -> str:
    first = next(iter(sentences(doc)), "")
    return first if len(first) <= 200 and not first.startswith(("@", ":")) else ""


def naming_point(
    key: str, text: Phrase, evidence: Citation, hint: Phrase, names: Iterable[str], about: str
) -> Point:
    """A point that is earned by naming something."""
    return Point(key, text, evidence, hint, Check(any_of("name", names), about=(about,)))


def _signature(facts: Facts, function: Function) -> str:
    twins = [
        f for f in facts.of(function.path).functions if f.label == function.label and f.role == "function"
    ]
    if sum(not twin.abstract and twin.end > twin.start for twin in twins) < 2:
        return function.label
    return f"{function.label}({', '.join(parameter.name for parameter in function.parameters)})"


def short_call(source: str) -> str:
    """A call as a question shows it; empty for any other expression, and for a long chain of calls."""
    source = source.removeprefix("await ").removesuffix("?")
    found = re.fullmatch(r"((?:new )?[\w.$#>:-]+(?:\(\)\.\w+)?)\((.*)\)", source)
    if found is None or ")." in found[2] or len(found[1]) > 48:
        return source if found and len(source) <= 55 else ""
    return source if len(source) <= 48 else f"{found[1]}(…)"


def shown_line(source: str) -> str:
    """The line under a comment, where it helps to tell what is meant."""
    line = source.rstrip(" {:;")
    if "=" in line and (len(line) > 100 or line.count("(") != line.count(")") or line.endswith("=")):
        line = line.partition("=")[0] + "= …"
    is_whole = (
        12 <= len(line) <= 100
        and line.count("(") == line.count(")")
        and not line.endswith((",", "(", "[", "=>", "&&", "||", "\\"))
    )
    says_something = len(names_in(line)) > (not re.search("=|: ", line)) and not _DECLARATION.match(line)
    return line if is_whole and says_something else ""
