"""Choosing the next mined question of an attempt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.snippets import without_comment
from coach.codebase.repository import Repository
from coach.questions.brief import Brief
from coach.questions.evidence import digest
from coach.questions.gate import admitted
from coach.questions.mined.forms import walk
from coach.questions.mined.material import Draft, Form, Material
from coach.questions.question import Kind, Question
from coachkit.phrases import Phrase
from coachkit.redaction import redact
from coachkit.text import one_line

_EXACT_WANTED = 2
_FEWEST_FOLLOW_UPS = 2  # with fewer, an attempt is short and cannot win mastery
_USUAL_FOLLOW_UPS = 3
_GOOD = 0.56  # the least worth of a question that opens a revisit
_FAIR = 0.38  # of a choice or a question on design, while the attempt lacks one
_POOR = 0.23  # of one that keeps the attempt from being short
_THIRD, _FOURTH = 0.47, 0.66  # of any other follow-up
_DESIGN: tuple[Kind, ...] = ("rationale", "tradeoff", "redesign")
_DISTINCTIVE = 30  # characters that make a line unlike any other by chance
_ALIKE = 75  # of 100
_ERRORS = "-errors"  # ends the key of a question about raising or catching


WALK = Form("walk", walk.walks, "how")


class Miner:
    """The same repository, brief and earlier questions always give the same question."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._latest: tuple[Brief, object, _Drafts] | None = None  # saves mining again for each follow-up

    def question(self, brief: Brief, before: Sequence[Question], kinds: Sequence[Kind]) -> Question | None:
        """An opening if `kinds` is `("main",)`, or else a follow-up, of one of these kinds if it is as good.

        None when no fair one is left.
        """
        drafts = self._drafts(brief)
        choices = _openings(drafts, brief) if "main" in kinds else _follow_ups(drafts, brief, before, kinds)
        repeats = []
        for draft in choices:
            if not _is_fair(draft, before, self._facts.repo):
                continue
            if _last_asked(draft.question, brief) >= 0:
                repeats.append(draft.question)
            elif question := self._admit(draft.question):
                return question
        repeats.sort(key=lambda question: _last_asked(question, brief))
        return next(filter(None, map(self._admit, repeats)), None)

    def _admit(self, question: Question) -> Question | None:
        return admitted(self._facts.repo, _without_secrets(question))

    def _drafts(self, brief: Brief) -> "_Drafts":
        latest, files = self._latest, self._facts.repo.files
        if latest is None or latest[0] != brief or latest[1] is not files:
            latest = self._latest = (brief, files, _Drafts(self._facts, brief))
        return latest[2]


class _Drafts:
    """Each form's drafts for one brief, mined when they are first wanted."""

    def __init__(self, facts: Facts, brief: Brief) -> None:
        self.focus = [focus.evidence for focus in brief.focus]
        self._only_focus = brief.only_focus
        files = dict.fromkeys([*brief.topic.files, *(lines.path for lines in self.focus)])
        self.material = Material(facts, list(files), self.focus, brief.seed)
        self._mined: dict[str, list[Draft]] = {}

    def of(self, form: Form) -> list[Draft]:
        if form.name not in self._mined:
            self._mined[form.name] = sorted(self.as_mined(form), key=lambda draft: -draft.worth)
        return self._mined[form.name]

    def as_mined(self, form: Form) -> Iterator[Draft]:
        for draft in form.drafts(self.material):
            points = [point for point in draft.question.points if self._may_cite(point.evidence)]
            key = f"{form.name}-{digest(*draft.identity)}{_ERRORS * draft.about_errors}"
            question = replace(draft.question, points=tuple(points), author=f"mined:{form.name}", key=key)
            if points:
                yield replace(
                    draft, question=question, worth=draft.worth * self.material.standing(draft.function)
                )

    def _may_cite(self, lines: Citation) -> bool:
        return any(map(lines.overlaps, self.focus)) if self._only_focus else lines.path in self.material.files


def _openings(drafts: _Drafts, brief: Brief) -> Iterator[Draft]:
    """A first visit walks through the centre. A later one takes the most wanted angle that it can."""
    is_revisit = bool(brief.asked or brief.asked_texts)
    for angle in brief.angles if is_revisit else brief.angles[: brief.insists]:
        from coach.questions.mined.catalogue import FOLLOW_UPS

        is_insisted = brief.insists and angle == brief.angles[0]
        for form in (form for form in (WALK, *FOLLOW_UPS) if form.opens_for == angle):
            for draft in drafts.of(form):
                is_full = len(draft.question.points) >= 2 and draft.worth >= _GOOD
                if not draft.question.is_exact and (is_full or is_insisted):
                    yield replace(draft, question=replace(draft.question, kind="main", angle=angle))
    has_a_walk = False
    for draft in drafts.as_mined(WALK):  # one at a time, as the first is nearly always the one
        has_a_walk = True
        yield draft
    from coach.questions.mined.catalogue import FOLLOW_UPS, LAST_RESORTS

    # With no walk at all, or none that is new, the best of the other open questions opens.
    for form in (() if has_a_walk else LAST_RESORTS) + (FOLLOW_UPS if is_revisit else ()):
        others = (draft for draft in drafts.of(form) if not draft.question.is_exact)
        yield from (replace(draft, question=replace(draft.question, kind="main")) for draft in others)


def _follow_ups(
    drafts: _Drafts, brief: Brief, before: Sequence[Question], kinds: Sequence[Kind]
) -> list[Draft]:
    from coach.questions.mined.catalogue import FOLLOW_UPS

    earlier = [question for question in before if question.kind != "main"]
    lacks_exact = sum(question.is_exact for question in earlier) < _EXACT_WANTED
    lacks_design = not any(map(_is_on_design, earlier))
    waiting = [lines for lines in drafts.focus if not any(question.cites(lines) for question in before)]

    def is_lacking(question: Question) -> bool:
        return (lacks_design and _is_on_design(question)) or (lacks_exact and question.is_exact)

    def rank(draft: Draft) -> tuple[bool, bool, bool, float]:
        question = draft.question
        worth = draft.worth * drafts.material.dice(question.key).uniform(0.95, 1)
        worth *= 0.85 ** sum(other.author == question.author for other in earlier)
        worth *= 0.9 ** sum(other.subject == question.subject for other in earlier)
        worth *= 1 if question.kind in kinds else 0.95
        # Exact ones go first, as the code that an open one shows could hold their answers.
        worth *= 2 if lacks_exact and question.is_exact else 1
        return any(map(question.cites, waiting)), draft.worth >= _FAIR, is_lacking(question), worth

    def is_worth_asking(draft: Draft) -> bool:
        """A weaker one is asked only if the attempt lacks its sort, or would be too short without it."""
        question = draft.question
        repeats = sum(other.author == question.author for other in earlier)
        if question.is_exact and not any(other.is_exact for other in earlier):
            return True  # an easy choice is better than an attempt that the learner marks all alone
        if len(earlier) < _FEWEST_FOLLOW_UPS or any(map(question.cites, waiting)):
            return draft.worth >= _POOR
        if is_lacking(question):
            return draft.worth >= _FAIR
        if len(earlier) < _USUAL_FOLLOW_UPS:
            return draft.worth >= _THIRD
        return draft.worth >= _FOURTH and repeats < 2

    found = (draft for form in FOLLOW_UPS for draft in drafts.of(form))
    return sorted(filter(is_worth_asking, found), key=rank, reverse=True)


def _is_on_design(question: Question) -> bool:
    return question.kind in _DESIGN and (not question.is_exact or not question.author.startswith("mined:"))


def _is_fair(draft: Draft, before: Sequence[Question], repo: Repository) -> bool:
    """Whether its answer has not been on screen yet, and it is not a second question about errors."""
    question = draft.question
    if any(
        other.key == question.key or (draft.about_errors and other.key.endswith(_ERRORS)) for other in before
    ):
        return False
    shown = [any(_reveals(other, point.evidence, repo) for other in before) for point in question.points]
    is_given_away = shown[0] if len(shown) < 3 else 3 * sum(shown) > len(shown)
    is_the_same_trick = any(_is_the_same_change(question, other) for other in before)
    return question.kind == "main" or not (is_the_same_trick or (draft.is_read_off and is_given_away))


def _is_the_same_change(one: Question, other: Question) -> bool:
    """Whether two choices change like lines, so that the reason for one answers the other."""
    from rapidfuzz import fuzz

    is_a_pair = one.is_exact and one.author == other.author
    return is_a_pair and fuzz.ratio(one.points[0].proof, other.points[0].proof) > _ALIKE


def _reveals(earlier: Question, lines: Citation, repo: Repository) -> bool:
    """Whether these lines were on screen as they really are, or the same code from another place was."""
    first = repo.excerpt(lines).strip().partition("\n")[0]
    is_distinctive = len(first) > _DISTINCTIVE
    for shown in earlier.listings:
        on_screen = Citation(shown.path, shown.start, shown.start + shown.text.count("\n"))
        if (on_screen.overlaps(lines) or is_distinctive) and _bare(first) in shown.text:
            return True
    return earlier.cites(lines) or (is_distinctive and any(first in point.code for point in earlier.points))


def _bare(line: str) -> str:
    """A line of code without the comment at its end, which a listing may have hidden."""
    return without_comment(line).strip()


def _last_asked(question: Question, brief: Brief) -> int:
    """Its place among the questions of earlier attempts, or -1 if it is new."""
    keys = [*brief.asked_elsewhere, *brief.asked]
    if question.key in keys:
        return len(keys) - keys[::-1].index(question.key)
    texts = {one_line(question.text.en), one_line(question.text.zh)}
    return 0 if texts.intersection(map(one_line, brief.asked_texts)) else -1


def _without_secrets(question: Question) -> Question:
    def masked(text: Phrase) -> Phrase:
        return Phrase(redact(text.en), redact(text.zh))

    return replace(
        question,
        text=masked(question.text),
        points=tuple(replace(point, text=masked(point.text)) for point in question.points),
        listings=tuple(replace(shown, text=redact(shown.text)) for shown in question.listings),
    )
