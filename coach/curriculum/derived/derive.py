"""A curriculum for a repository that has none."""

import math
from collections import Counter
from dataclasses import replace

from coach.codebase.overview import is_build_file
from coach.codebase.repository import Repository
from coach.codebase.roles import PARSED_LANGUAGES, language_name
from coach.curriculum.derived import surroundings
from coach.curriculum.derived.domains import gather
from coach.curriculum.derived.groups import Group, Home, askable_files, choose_topics
from coach.curriculum.derived.thin import merge_thin
from coach.curriculum.derived.titles import Titles, tell_apart
from coach.curriculum.derived.wording import file_names
from coach.curriculum.model import Curriculum, Domain, Topic, in_scope
from coach.curriculum.ranking import Ranking, rank
from coachkit.phrases import Phrase, listing, say

_MOST_CODE_TOPICS = 44  # with the surroundings, this leaves room under 50 for code that is written later
_ENOUGH_TOPICS = 10
_LINES_FOR_A_TOPIC = 200  # a smaller project is owed one topic for so many, if it has the behaviour
_UNPARSED_SHARE = 0.15  # of the lines; above it, the learner is told


def derive(repo: Repository, scope: str | None = None) -> Curriculum:
    def inside(path: str) -> bool:
        return in_scope(path, scope)

    ranking = rank(repo, with_history=True)
    paths = ranking.ordered(list(filter(inside, repo.outlines)))
    parsed = [path for path in paths if repo.files[path].language in {*PARSED_LANGUAGES, "shell"}]
    unparsed = [path for path in paths if repo.files[path].language not in {*PARSED_LANGUAGES, "shell"}]
    share = _lines(repo, unparsed) / max(_lines(repo, paths), 1)

    askable = askable_files(repo, parsed)
    configuration = surroundings.configuration_topic(repo, inside)
    tests = surroundings.tests_topic(repo, askable, inside)
    closing = [topic for topic in (configuration, tests) if topic]
    fewest = min(_ENOUGH_TOPICS - len(closing), 2 + _lines(repo, parsed) // _LINES_FOR_A_TOPIC)
    sections = _code_sections(repo, ranking, askable, fewest)
    if share > 0.5 or not sections:
        room = _MOST_CODE_TOPICS - sum(len(topics) for _, topics in sections)
        guides = surroundings.document_topics(repo, unparsed, inside, min(room, _ENOUGH_TOPICS))
        sections.insert(0, (say("curriculum.title_documents"), guides))
    has_enough = sum(len(topics) for _, topics in sections) + bool(tests) >= _ENOUGH_TOPICS
    if configuration and has_enough and all(map(is_build_file, configuration.files)):
        closing.remove(configuration)  # a manifest alone has little to ask about
        configuration = None
    kind = "both" if tests and configuration else "tests" if tests else "configuration"
    sections.append((say(f"curriculum.title_domain_{kind}"), closing))
    if not any(topics for _, topics in sections):
        sections = [_last_resort(repo, paths)]

    warnings = []
    if share > _UNPARSED_SHARE:
        counts = Counter(language_name(repo.files[path].language or "") for path in unparsed)
        warnings.append(
            say("curriculum.unparsed", languages=listing(name for name, _ in counts.most_common(3)))
        )
    return Curriculum(_numbered(sections), "derived", tuple(warnings))


Section = tuple[Phrase, list[Topic]]


def _choose(
    repo: Repository, ranking: Ranking, paths: list[str], fewest: int
) -> tuple[list[Group], list[Group]]:
    """The topics of the project's own code, and those of its scripts and examples."""
    core = [path for path in paths if path not in ranking.peripheral]
    around = [p for p in paths if p in ranking.peripheral and repo.files[p].language != "shell"]
    if _lines(repo, core) < 0.1 * _lines(repo, paths):  # a collection of scripts or samples is its own core
        core, around = paths, []
    # 3,000 lines get about 11 topics, 10,000 get 20, and 50,000 the most.
    wanted = min(max(round(math.sqrt(_lines(repo, core)) / 5), fewest), _MOST_CODE_TOPICS)
    groups = choose_topics(repo, ranking, core, wanted, min(round(1.4 * wanted), _MOST_CODE_TOPICS))
    missing = max(fewest - len(groups), 1)
    if len(groups) >= fewest:  # a project's own scripts are worth a topic; its samples only fill a gap
        around = [path for path in around if "script" in path]
    extras = choose_topics(repo, ranking, around, missing, missing)
    return merge_thin(repo, ranking, groups, fewest - len(extras)), extras


def _code_sections(repo: Repository, ranking: Ranking, paths: list[str], fewest: int) -> list[Section]:
    groups, extras = _choose(repo, ranking, paths, fewest)
    titles = Titles(repo)
    highest = max((ranking.worth(group.files) for group in groups + extras), default=1)

    def topics(members: list[Group], home: Home) -> list[Topic]:
        return [
            Topic("", titles.of_topic(g, home), tuple(g.files), round(ranking.worth(g.files) / highest, 2))
            for g in members
        ]

    areas = gather(groups, ranking)
    sections = [(titles.of_domain(area, areas), topics(area.groups, area.home)) for area in areas]
    return [*sections, (say("curriculum.title_scripts"), topics(extras, ()))] if extras else sections


def _last_resort(repo: Repository, paths: list[str]) -> Section:
    """A project with no decisions, guides, tests or settings still has its largest files."""
    files = sorted(
        (path for path in paths if repo.text(path).strip()), key=lambda path: -repo.files[path].size
    )[:8]
    topics = [Topic("", file_names(files), tuple(files))] if files else []
    return Phrase.same(repo.root.name), topics


def _numbered(sections: list[Section]) -> tuple[Domain, ...]:
    uses = Counter(
        title for _, topics in sections for topic in topics for title in {topic.title.en, topic.title.zh}
    )

    def finished(topic: Topic, topic_id: str) -> Topic:
        is_shared = uses[topic.title.en] > 1 or uses[topic.title.zh] > 1
        return replace(
            topic, id=topic_id, title=tell_apart(topic.title, topic.files[0]) if is_shared else topic.title
        )

    return tuple(
        Domain(f"D{number}", title, tuple(finished(t, f"D{number}.{n}") for n, t in enumerate(topics, 1)))
        for number, (title, topics) in enumerate((section for section in sections if section[1]), 1)
    )


def _lines(repo: Repository, paths: list[str]) -> int:
    return sum(repo.outlines[path].lines for path in paths)
