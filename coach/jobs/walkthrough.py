""" "Walk me through this project", with a rubric from the README, the entry points and the central code."""

import re
from collections.abc import Iterator
from dataclasses import replace

from coach.codebase.citation import Citation
from coach.codebase.overview import Overview, overview_of
from coach.codebase.repository import Repository
from coach.codebase.roles import stem_of
from coach.curriculum.model import Curriculum, Domain, Topic
from coach.interview.attempt import Point, Question
from coach.interview.grading.check import Check, Need
from coach.interview.grading.cues import light_terms
from coach.interview.offline.drafting import code, codes, key_of
from coach.jobs.centre import central_domains
from coach.jobs.stack import declared_stack
from coachkit.phrases import NOTHING, Phrase, join, listing, say
from coachkit.words import terms, words

WALKTHROUGH = Topic("walkthrough", say("mock.walkthrough"), ())
_PARTS = 3
_NAMED = 3
_MAIN = re.compile(r"\b[Mm]ain ?\(|__main__")


def walkthrough(repo: Repository, curriculum: Curriculum) -> Question | None:
    overview = overview_of(repo)
    domains = central_domains(repo, curriculum)
    found = [*_purpose(repo, overview), *_parts(repo, overview, domains), *_entry(repo, overview)]
    points = tuple(
        replace(point, code=repo.excerpt(point.evidence))
        for point in (*found, *_stack(repo))
        if repo.resolves(point.evidence)
    )
    if not points:
        return None
    asks = [say(f"mock.ask_{name}") for name in dict.fromkeys(point.key.split()[0] for point in points)]
    text = say("mock.walk_me_through", asks=listing(asks))
    answer = join((point.text for point in points), "\n", "\n")
    return Question(key_of("walkthrough"), "main", "what", overview.name, text, points, answer)


def _purpose(repo: Repository, overview: Overview) -> Iterator[Point]:
    description = overview.description.rstrip("…")
    opening = words(description)[:5]
    for path in (*overview.documents, *overview.config_files) if opening else ():
        for number, line in enumerate(repo.lines(path)[:200], 1):
            if " ".join(opening) in " ".join(words(re.sub(r"\]\([^)]*\)", "", line[:1000]))):
                texts = dict.fromkeys([description, *_summaries(repo, overview)])
                check = Check(tuple((Need("prose", (text,)),) for text in texts))
                text = say("mock.purpose", description=overview.description)
                yield Point("purpose", text, Citation(path, number, number), NOTHING, check)
                return


def _summaries(repo: Repository, overview: Overview) -> list[str]:
    """A manifest and a README often say the same in other words, or in another language."""
    lines = repo.lines(overview.documents[0])[:30] if overview.documents else []
    prose = (line.strip("> ") for line in lines if not re.search(r"^\s*(?:[#|<\[!`*+-]|>>>)|://", line))
    return [re.split(r"。|\. ", line)[0] for line in prose if len(terms(line)) >= 6][:1]


def _parts(repo: Repository, overview: Overview, domains: list[Domain]) -> Iterator[Point]:
    """The central domains; in a small project, its central topics."""
    groups: list[tuple[Phrase, tuple[Topic, ...]]] = [(domain.title, domain.topics) for domain in domains]
    if len(groups) < _PARTS:
        topics = sorted((topic for domain in domains for topic in domain.topics), key=lambda t: -t.weight)
        groups = [(topic.title, (topic,)) for topic in topics]
    taken = set(terms(overview.name)) | light_terms()
    cited: set[str] = set()
    for title, members in groups:
        leading = (path for rank in range(_NAMED) for t in members for path in t.files[rank : rank + 1])
        paths = [p for p in dict.fromkeys(leading) if p in repo.outlines and repo.outlines[p].symbols]
        paths = [path for path in paths if path not in cited]
        if not paths or len(cited) == _PARTS:
            continue
        symbols = list(dict.fromkeys(repo.outlines[path].symbols[0] for path in paths))
        heads = [re.split(r"[:：]", text)[0] for text in (title.en, title.zh)]
        labels = [label.strip() for head in heads for label in re.split(r"[,&、/]| and |[和与]", head)]
        names = [*labels, *symbols, *(stem_of(path) for path in paths)]
        telling = tuple(name for name in dict.fromkeys(names) if set(terms(name)) - taken)
        if telling:
            cited.add(paths[0])
            text = say("mock.central_part", title=title, names=codes(symbols[:_NAMED]))
            evidence = _line_with(repo, paths[0], re.compile(rf"^[^#/*]*\b{re.escape(symbols[0])}\b"))
            yield Point(f"parts {paths[0]}", text, evidence, NOTHING, Check(((Need("name", telling),),)))


def _entry(repo: Repository, overview: Overview) -> Iterator[Point]:
    paths = [path for path in overview.entry_points if not _only_tries_itself(repo, path)][:8]
    if paths:
        # "main" or "server" alone would be said by anyone, so a plain word needs its suffix.
        names = [
            stem_of(path) if len(words(stem_of(path))) > 1 else path.rpartition("/")[2] for path in paths
        ]
        text = say("mock.entry", paths=listing(code(path) for path in paths[:_NAMED]))
        check = Check(((Need("exact", tuple(names)),),))
        yield Point("entry", text, _line_with(repo, paths[0], _MAIN), NOTHING, check)


def _only_tries_itself(repo: Repository, path: str) -> bool:
    """A library's module may end in a main block for debugging, which is nobody's way in."""
    return (
        path.endswith(".py")
        and stem_of(path) not in ("__main__", "main", "cli", "app", "server")
        and (bool(repo.importers(path, ("code",))) or "main(" not in repo.text(path))
    )


def _stack(repo: Repository) -> Iterator[Point]:
    declared = declared_stack(repo)
    if len(declared) >= 2:
        names = tuple(name for technology in declared for name in technology.names)
        text = say("mock.stack", names=listing(technology.name for technology in list(declared)[:6]))
        check = Check(((Need("exact", names, count=2),),))
        yield Point("stack", text, next(iter(declared.values())), NOTHING, check)


def _line_with(repo: Repository, path: str, pattern: re.Pattern[str]) -> Citation:
    lines = repo.lines(path)
    found = [number for number, line in enumerate(lines, 1) if pattern.search(line[:300])]
    declares = re.compile(r"\b(?:class|def|func|fn|function|interface|struct|type|void|module)\b")
    start = next((number for number in found if declares.search(lines[number - 1])), found[0] if found else 1)
    return Citation(path, start, min(start + 3, len(lines)))
