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
from coach.jobs.centre import central_domains, in_turn
from coach.jobs.stack import declared_stack
from coachkit.phrases import NOTHING, Phrase, join, listing, load_reference, say
from coachkit.text import has_chinese
from coachkit.words import terms, words

WALKTHROUGH = Topic("walkthrough", say("mock.walkthrough"), ())
_NAMED = 4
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
    asks = join((say(f"mock.ask_{point.key}") for point in points), "; ", "、")
    text = say("mock.walk_me_through", asks=asks)
    answer = join((point.text for point in points), "\n", "\n")
    return Question(key_of("walkthrough"), "main", "what", overview.name, text, points, answer)


def _purpose(repo: Repository, overview: Overview) -> Iterator[Point]:
    """A manifest and a README often say it in other words, or in another language. Either will do."""
    lines = repo.lines(overview.documents[0])[:30] if overview.documents else []
    prose = (line.strip("> ") for line in lines if not re.search(r"^\s*(?:[#|<\[!`*+-]|>>>)|://", line))
    summaries = [
        re.split(r"。|\. ", line[:300].replace("**", ""))[0] for line in prose if len(terms(line)) >= 6
    ]
    texts = list(dict.fromkeys(filter(None, [overview.description, *summaries[:1]])))
    shown = next(filter(has_chinese, texts), overview.description)
    opening = " ".join(words(shown)[:5])
    for path in (*overview.documents, *overview.config_files) if opening else ():
        for number, line in enumerate(repo.lines(path)[:200], 1):
            if opening in " ".join(words(re.sub(r"\]\([^)]*\)", "", line[:1000]))):
                check = Check(tuple((Need("prose", (_telling(text) or text,)),) for text in texts))
                text = say("mock.purpose", description=shown)
                yield Point("purpose", text, Citation(path, number, number), NOTHING, check)
                return


def _parts(repo: Repository, overview: Overview, domains: list[Domain]) -> Iterator[Point]:
    """People divide a project in different ways, so any few of its real parts earn the points."""
    topics = in_turn(domains)
    files = [path for rank in range(3) for topic in topics for path in topic.files[rank : rank + 1]]
    leaders = {
        symbol: path
        for path in reversed(files)
        for symbol in (repo.outlines[path].symbols[:2] if path in repo.outlines else ())
        if symbol[0].isupper() or (len(words(symbol)) > 1 and symbol[0] != "_")
    }
    vague = {*terms(overview.name), *_vague()}
    firsts = (next((s for s, at in leaders.items() if at == path), "") for path in files)
    central = [symbol for symbol in dict.fromkeys(firsts) if set(terms(symbol)) - vague][:_NAMED]
    if not central:
        return
    places = [_line_with(repo, leaders[s], re.compile(rf"^[^#/*]*\b{re.escape(s)}\b")) for s in central]
    titles = [domain.title for domain in domains] if len(domains) >= _NAMED else [t.title for t in topics]
    heads = [Phrase(*(re.split(r"[:：]", text)[0] for text in (title.en, title.zh))) for title in titles]
    everything = [*titles, *(topic.title for topic in topics)]
    pieces = (piece for t in everything for piece in re.split(r"[:：,&、/和与]| and ", f"{t.en},{t.zh}"))
    labels = {
        telling: " ".join(word for word in words(piece) if vague.isdisjoint(terms(word)))
        for piece in pieces
        if (telling := frozenset(terms(piece)) - vague)
    }
    if labels:
        text = say("mock.parts", titles=join(list(dict.fromkeys(heads))[:_NAMED], "; ", "；"))
        need = Need("name", tuple(labels.values())[:200], count=min(3, len(topics), len(labels)))
        yield Point("parts", text, places[0], NOTHING, Check(((need,),)))
    symbols = tuple(symbol for symbol in leaders if set(terms(symbol)) - vague)
    check = Check(((Need("exact", symbols, count=min(2, len(symbols))),),))
    yield Point("names", say("mock.names", names=codes(central)), places[-1], NOTHING, check)


def _entry(repo: Repository, overview: Overview) -> Iterator[Point]:
    if paths := overview.entry_points[:8]:
        # "main" or "server" alone would be said by anyone, so a plain word needs its suffix.
        names = [stem_of(p) if len(words(stem_of(p))) > 1 else p.rpartition("/")[2] for p in paths]
        text = say("mock.entry", paths=listing(code(path, 160) for path in paths[:3]))
        check = Check(((Need("exact", tuple(names)),),))
        yield Point("entry", text, _line_with(repo, paths[0], _MAIN), NOTHING, check)


def _stack(repo: Repository) -> Iterator[Point]:
    declared = declared_stack(repo)
    if len(declared) >= 2:
        names = tuple(name for technology in declared for name in technology.names)
        text = say("mock.stack", names=listing(technology.name for technology in list(declared)[:6]))
        check = Check(((Need("exact", names, count=2),),))
        yield Point("stack", text, next(iter(declared.values())), NOTHING, check)


def _vague() -> set[str]:
    return {*light_terms(), *terms(load_reference("resume_words.yaml")["vague"])}


def _telling(text: str) -> str:
    """Without the words that would fit any project."""
    vague = _vague()
    return " ".join(word for word in words(text) if vague.isdisjoint(terms(word)))


def _line_with(repo: Repository, path: str, pattern: re.Pattern[str]) -> Citation:
    lines = repo.lines(path)
    found = [number for number, line in enumerate(lines, 1) if pattern.search(line[:300])]
    declares = re.compile(r"\s*(?:\w+ ){0,3}(?:class|def|func|fn|function|interface|struct|type|void) [\w(]")
    start = next((n for n in found if declares.match(lines[n - 1])), found[0] if found else 1)
    return Citation(path, start, min(start + 3, len(lines)))
