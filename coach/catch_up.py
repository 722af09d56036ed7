"""An interview on a diff: what the code now does that it did not, and what that affects."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime, time

from coach.changes.diffs import revisions
from coach.changes.diffs.edits import Edit, Version, compare
from coach.changes.diffs.revisions import Difference, Span
from coach.changes.questions.forms import Offer, offers_on
from coach.codebase.citation import Citation
from coach.codebase.git import GitHistory
from coach.codebase.logic.statements import statements_of
from coach.codebase.repository import MAX_FILE_BYTES
from coach.codebase.roles import classify
from coach.curriculum.model import Topic, in_scope
from coach.interview.attempt import Brief, CatchUp, Kind, Question
from coach.interview.machine import Interview
from coach.study import Study
from coachkit.errors import UserError
from coachkit.phrases import Phrase, join, say

MOST_FILES = 60
TOPIC_ID = "catch-up"
_COVERS = 0.5  # of a topic's statements
_WORTH_ASKING = 0.45
_QUESTIONS = 5
_FEWEST_FOR_A_SCORE = 4
_NAMED = 5  # functions, in a file's summary


@dataclass(frozen=True)
class Survey:
    """A diff, read and ready to be asked about."""

    label: Phrase
    edits: list[Edit]
    offers: list[Offer]  # without those that have been answered right
    warnings: list[Phrase]
    nothing: Phrase | None  # why there are no offers


@dataclass(frozen=True)
class FileChange:
    path: str
    topic: str | None
    new: list[str]  # names of functions
    changed: list[str]
    removed: list[str]

    @property
    def summary(self) -> Phrase:
        groups = (("new", self.new), ("changed", self.changed), ("removed", self.removed))
        parts = (
            say(f"changes.summary_{key}", names=", ".join(names[:_NAMED] + ["…"] * (len(names) > _NAMED)))
            for key, names in groups
            if names
        )
        return join(parts, "; ", "；")


def survey(study: Study, revision: str | None = None, *, uncommitted: bool = False) -> Survey:
    """By default, of what has changed since the last attempt."""
    git, warnings = study.repo.git, []
    if git is None:
        versions = [] if revision or uncommitted else _as_studied(study)
        if not versions:
            raise UserError(say("changes.no_git"))
        label, listed = say("changes.span_kept"), len(versions)
    else:
        span = _span(study, git, revision, uncommitted)
        differences = _worth_reading(study, revisions.differences(git, span))
        label, listed, warnings = span.label, len(differences), list(span.warnings)
        if listed > MOST_FILES:
            warnings.append(say("changes.too_many", count=listed, limit=MOST_FILES))
        versions = [_version(git, span, difference) for difference in differences[:MOST_FILES]]
    edits = compare(study.facts, [version for version in versions if len(version.before) <= MAX_FILE_BYTES])
    if git and span.tip and listed and not edits and not revisions.is_checked_out(git, span.tip):
        raise UserError(say("changes.not_checked_out", span=label))
    offers, answered = _worth_asking(offers_on(study.facts, edits)), study.notebook.answered()
    left = [offer for offer in offers if offer.question.key not in answered.known]
    left.sort(key=lambda offer: offer.question.key in answered.asked)
    why = "all_known" if offers else "no_questions" if edits else "no_logic" if listed else "empty"
    return Survey(label, edits, left, warnings, None if left else say(f"changes.{why}", span=label))


def begin(study: Study, found: Survey) -> Interview:
    """One attempt on the weightiest changes. It is a topic's own if the diff wrote most of that topic."""
    if found.nothing:
        raise UserError(found.nothing)
    asked = study.notebook.answered().asked
    offers = found.offers
    topic = next((t for t in study.curriculum.topics if offers[0].path in t.files), None)
    own = [offer for offer in offers if topic and offer.path in topic.files]
    covers = topic is not None and len(own) >= _FEWEST_FOR_A_SCORE and _rewrites(study, topic, found.edits)
    planned = _in_turn(own if covers else offers, asked)
    if topic is None or not covers:
        paths = dict.fromkeys(point.evidence.path for question in planned for point in question.points)
        topic = Topic(TOPIC_ID, found.label, tuple(paths))
    changed = tuple(
        Citation(edit.path, statement.start, statement.end)
        for edit in found.edits
        if edit.path in topic.files
        for statement in edit.added
    )
    brief = study.brief(topic) if covers else Brief(topic, lang=study.lang)
    return study.start(replace(brief, planned=planned, catch_up=CatchUp(covers, changed)))


def unasked(study: Study, found: Survey) -> int:
    asked = study.notebook.answered().asked
    return sum(offer.question.key not in asked for offer in found.offers)


def file_changes(study: Study, edits: list[Edit]) -> list[FileChange]:
    topics = {path: topic.id for topic in reversed(study.curriculum.topics) for path in topic.files}
    return [
        FileChange(
            edit.path,
            topics.get(edit.path),
            list(dict.fromkeys(f.new.label for f in edit.functions if f.old is None)),
            list(dict.fromkeys(f.new.label for f in edit.functions if f.old)),
            list(dict.fromkeys(function.label for function in edit.gone)),
        )
        for edit in edits
    ]


def _worth_asking(offers: list[Offer]) -> list[Offer]:
    """Weak ones only where there are no others."""
    kept = [offer for offer in offers if offer.merit >= _WORTH_ASKING] or offers[:2]
    return [replace(o, question=replace(o.question, text=join([o.intro, o.question.text]))) for o in kept]


def _in_turn(offers: list[Offer], asked: list[str]) -> tuple[Question, ...]:
    """The best, spread over functions and kinds. The first is about behaviour, if any is."""
    chosen: list[Question] = []
    left = list(offers)
    while left and len(chosen) < _QUESTIONS:
        subjects, kinds = Counter(q.subject for q in chosen), Counter(q.kind for q in chosen[1:])

        def merit(offer: Offer, subjects: Counter[str] = subjects, kinds: Counter[Kind] = kinds) -> float:
            question = offer.question
            worn = (
                0.1 * subjects[question.subject] ** 2 + 0.2 * kinds[question.kind] + (question.key in asked)
            )
            return offer.merit - worn - 0.3 * (not subjects and question.kind in ("redesign", "rationale"))

        left.remove(best := max(left, key=merit))
        if not any(_tells(question, best.question) for question in chosen):
            chosen.append(best.question)
    return (replace(chosen[0], kind="main"), *chosen[1:])


def _tells(one: Question, other: Question) -> bool:
    """Whether the wording of either question holds a name that the other asks for."""
    return any(
        f"`{form}`" in told.text.en or f".{form}`" in told.text.en or f"`{form}(" in told.text.en
        for told, asked in ((one, other), (other, one))
        for point in asked.points
        for way in (point.check.ways if point.check else ())
        for form in (way[0].forms if way[0].kind == "name" else ())
    )


def _rewrites(study: Study, topic: Topic, edits: list[Edit]) -> bool:
    sizes = {edit.path: edit.size for edit in edits}
    whole = sum(sizes.get(path) or len(statements_of(study.repo, path)) for path in topic.files)
    return sum(len(edit.added) for edit in edits if edit.path in topic.files) >= _COVERS * whole


def _span(study: Study, git: GitHistory, revision: str | None, uncommitted: bool) -> Span:
    if revision:
        return revisions.named(git, revision)
    if uncommitted or git.head() is None:
        return revisions.uncommitted(git)
    catch_ups = study.notebook.answered().catch_ups  # one of these must not hide the rest of its diff
    for row in reversed(study.progress().history):
        if row.detail and row.detail.id not in catch_ups:
            return revisions.since_study(git, row.detail.commit, row.detail.time)
        if row.date and not row.detail:
            return revisions.since_study(git, None, datetime.combine(row.date, time(23, 59)))
    return replace(revisions.uncommitted(git), warnings=(say("changes.never_studied"),))


def _worth_reading(study: Study, differences: list[Difference]) -> list[Difference]:
    """Code before tests and settings, the curriculum's before the rest, and the largest changes first."""
    repo, taught = study.repo, {path for topic in study.curriculum.topics for path in topic.files}

    def role(path: str) -> str:
        if path in repo.files:
            return repo.files[path].role
        kind = classify(path.rpartition("/")[2], None)
        return "gone" if kind and kind[1] and not (repo.root / path).exists() else "other"

    def rank(difference: Difference) -> tuple[int, bool, int]:
        path = difference.new
        lines = difference.lines or (repo.files[path].size // 40 if path in repo.files else 0)
        return order.index(role(path)), path not in taught, -lines

    order = ("code", "gone", "config", "test", "doc")
    scope = (study.settings.scope or "").strip("/").removeprefix("./") or None
    return sorted((d for d in differences if role(d.new) in order and in_scope(d.new, scope)), key=rank)


def _version(git: GitHistory, span: Span, difference: Difference) -> Version:
    before = git.show(span.base, difference.old) if span.base and difference.old else None
    return Version(
        difference.new, before or "", (git.show(span.tip, difference.new) or "") if span.tip else None
    )


def _as_studied(study: Study) -> list[Version]:
    """Without git, the files that were cited are the only ones whose past is known."""
    kept = (study.notebook.studied(topic.id).files for topic in study.curriculum.topics)
    return [Version(path, text) for path, text in {p: t for files in kept for p, t in files.items()}.items()]
