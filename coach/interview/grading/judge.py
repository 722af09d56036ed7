"""From what an answer mentions to a verdict on each point."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from coach.interview.attempt import Judgement, Point, Question
from coach.interview.grading.answer import Answer, Clause
from coach.interview.grading.bluffs import is_echo, is_scattershot, own_words
from coach.interview.grading.check import Check, Need
from coach.interview.grading.cues import compatible_with, cue, light_terms, outcome_cues
from coach.interview.grading.mentions import Mention, Reader, number_key
from coachkit.phrases import LANGUAGES, say
from coachkit.text import has_chinese
from coachkit.words import terms

_HIT = 0.7
_PARTIAL = 0.33
_MOST_STRAY_CLAIMS = 2
_SUBSTANTIAL = 3  # content words


@dataclass(frozen=True)
class _Match:
    """How well one way of being right was met."""

    way: tuple[Need, ...]
    share: float
    found: tuple[Mention, ...]  # the best for each need that was met, the weightiest first
    denied: tuple[Mention, ...]


def judge(question: Question, answer: str, sources: Sequence[str] = ()) -> list[Judgement]:
    checks = [check_of(point) for point in question.points]
    texts = [text[lang] for text in (question.model_answer, question.text) for lang in LANGUAGES]
    reference = " ".join([*texts, *(form for check in checks for way in check.ways for form in way[0].forms)])
    own = own_words(answer, "", sources, reference)
    if not own.strip() or is_scattershot(own, reference, sources, len(checks)):
        return [Judgement("missed", note=say("grading.not_own_words")) for _ in question.points]
    said = Answer(answer, own)
    if not said.clauses or any(is_echo(own, question.text[lang]) for lang in LANGUAGES):
        return [Judgement("missed") for _ in question.points]
    given = f"{question.text.en} {question.text.zh}" if has_chinese(own) else question.text.en
    reader = Reader(said, given)
    scopes = reader.answer.scopes(checks)
    judgements = [_verdict(reader, check, scope, checks) for check, scope in zip(checks, scopes, strict=True)]
    return _in_order(reader, checks, judgements)


def judge_volunteered(question: Question, answer: str, sources: Sequence[str] = ()) -> list[Judgement]:
    """An answer to another question counts only where it is plainly about this one."""
    judgements = judge(question, answer, sources)
    back = cue("earlier").search(answer.lower())

    def is_about(check: Check, quote: str) -> bool:
        subject = set(terms(" ".join(check.about))) - light_terms() or set(terms(" ".join(check.about)))
        named = len(subject.intersection(terms(quote))) >= 0.75 * len(subject) > 0
        if len(check.about) == 1 and check.about[0].isidentifier() and not check.is_outcome:
            named = (
                re.search(rf"(?i)(?<![a-z]){re.escape(check.about[0].strip('_'))}(?![a-z])", quote)
                is not None
            )
        return named or (back is not None and answer.find(quote) + len(quote) > back.start())

    return [
        judgement if is_about(check_of(point), judgement.quote) else Judgement("missed")
        for point, judgement in zip(question.points, judgements, strict=True)
    ]


def gives_away(text: str, point: Point, question: str = "", *, outright: bool = False) -> bool:
    """Whether saying `text` back would earn something on this point, or all of it."""
    reader = Reader(Answer(text), question)
    return _best(reader, check_of(point), reader.answer.clauses).share >= (_HIT if outright else _PARTIAL)


def without_given(point: Point, question: str) -> Point:
    """The same point, less the names that the question itself says, or that any answer might."""
    reader = Reader(Answer(question), question)

    def trimmed(need: Need) -> Need:
        is_a_name = need.kind in ("name", "exact")
        forms = (f for f in need.forms if not (is_a_name and any(reader.exactly(f, reader.answer.clauses))))
        kept = tuple(forms)
        telling = tuple(
            f for f in kept if not (is_a_name and len(terms(f)) == 1 and terms(f)[0] in light_terms())
        )
        return replace(need, forms=telling or kept)

    check = check_of(point)
    ways = tuple(
        way for way in (tuple(map(trimmed, way)) for way in check.ways) if all(need.forms for need in way)
    )
    return replace(point, check=replace(check, ways=ways or check.ways))


def check_of(point: Point) -> Check:
    return point.check or Check(((Need("prose", (point.text.en,)),),), about=(point.text.en,))


def _verdict(reader: Reader, check: Check, scope: list[Clause], checks: list[Check]) -> Judgement:
    answer, points = reader.answer, len(checks)
    match = _best(reader, check, scope) if scope else None
    if match and match.share < _PARTIAL and check.is_outcome:
        for other in (_best(reader, other, scope) for other in checks if other.ways != check.ways):
            if (
                other.share >= _HIT and other.found[0].exact and other.way[0].kind == "name"
            ):  # the cases are swapped
                return Judgement("wrong", answer.quote(other.found[0].start))
    if match is None or (match.share < _HIT and not _contradiction(reader, check, match, scope, sure=True)):
        # Telling the parts apart is guesswork, so what stands elsewhere counts unless this part denies it.
        anywhere = _best(reader, check, answer.clauses)
        if match is None or (anywhere.share > match.share and not _belongs_elsewhere(check, anywhere, scope)):
            match, scope = anywhere, answer.clauses

    if match.share >= _PARTIAL and _is_hedged(reader, check, match, scope, points):
        return Judgement("missed", answer.quote(match.found[0].start), say("grading.hedged"))
    if match.share >= _HIT:
        return Judgement("hit", answer.quote(match.found[0].start))
    sure = scope is not answer.clauses or (points == 1 and answer.clauses[-1].sentence < 2)
    if against := _contradiction(reader, check, match, scope, sure=sure):
        return Judgement("wrong", answer.quote(against.start))
    if match.share >= _PARTIAL:
        return Judgement("partial", answer.quote(match.found[0].start))
    open_to_wording = any(need.kind in ("prose", "name", "cue", "subject") for need in match.way[:1])
    new_words = len(reader.new_terms(scope))
    if open_to_wording and new_words >= _SUBSTANTIAL and not cue("dont_know").search(answer.folded):
        return Judgement("unverified", answer.quote(scope[0].start), say("grading.unverified"))
    return Judgement("missed")


def _belongs_elsewhere(check: Check, match: _Match, scope: list[Clause]) -> bool:
    """A feature credited to the other of two things is no feature of this one."""
    return (
        check.exclusive
        and len(scope) > 0
        and match.share > 0
        and not any(clause.start <= mention.start < clause.end for clause in scope for mention in match.found)
    )


def _best(reader: Reader, check: Check, scope: Sequence[Clause]) -> _Match:
    first, *others = (_meet(reader, way, scope) for way in check.ways)
    # Half of a comment on the side is no half of the answer.
    whole = (match for match in others if match.way[0].kind != "prose" or match.share >= _HIT)
    return max((first, *whole), key=lambda match: match.share)


def _meet(reader: Reader, way: tuple[Need, ...], scope: Sequence[Clause]) -> _Match:
    """The first need leads: the others count only in or beside a sentence where it is met."""
    mentions = [reader.mentions(need, scope) for need in way]
    denied = tuple(mention for mention in mentions[0] if mention.denied)
    said = [
        [mention for mention in listed if not mention.denied or (len(way) > 1 and _negative(way))]
        for listed in mentions
    ]
    total = sum(need.weight for need in way)
    best = _Match(way, 0, (), denied)
    leads: Sequence[Mention | None] = said[0] or [None]
    for lead in leads:
        near = [
            [m for m in listed if lead is None or _are_near(reader.answer, lead, m)] for listed in said[1:]
        ]
        chosen = [lead, *(max(listed, key=lambda m: m.strength, default=None) for listed in near)]
        share = sum(need.weight * m.strength for need, m in zip(way, chosen, strict=True) if m) / total
        if lead is None and way[0].kind != "error":
            share = 0
        if share > best.share:
            best = _Match(way, share, tuple(filter(None, chosen)), denied)
    return best


def _negative(way: tuple[Need, ...]) -> bool:
    """In "when there is no key", the denial of `key` is the very condition."""
    return any(need.kind == "cue" and need.forms[0] in ("absent", "differs") for need in way)


def _are_near(answer: Answer, one: Mention, other: Mention) -> bool:
    sentences = [answer.sentence_at(mention.start)[0].sentence for mention in (one, other)]
    return abs(sentences[0] - sentences[1]) <= (
        0 if other.what in ("absent", "differs", "greater", "less") else 2
    )


def _expected(check: Check) -> set[str]:
    """The outcomes and errors that agree with the check; empty when it is not about an outcome."""
    needs = [need for way in check.ways for need in way]
    cues = {form for need in needs if need.kind == "cue" for form in need.forms if form in outcome_cues()}
    errors = {form for need in needs if need.kind == "error" for form in need.forms}
    return errors.union(*map(compatible_with, cues | ({"raises"} if errors else set())))


def _contradiction(
    reader: Reader, check: Check, match: _Match, scope: Sequence[Clause], *, sure: bool
) -> Mention | None:
    """When `sure`, the scope is about this point alone: a true claim about a neighbour is no excuse."""
    if match.denied and not match.found:
        return match.denied[0]
    excused = set() if sure else set(check.true_of_code)
    wanted = [number_key(form) for need in match.way if need.kind == "number" for form in need.forms]
    if wanted and (match.found or match.way[0].kind == "number"):
        numbers = list(reader.numbers(scope))
        if not any(number.what in wanted for number in numbers):
            stray = (n for n in numbers if n.what not in excused and not reader.is_given(n.what))
            if wrong := next(stray, None):
                return wrong
    if opposite := _opposite_comparison(reader, match):
        return opposite
    if not check.is_outcome:
        return None
    agreeing = _expected(check) or {"carries_on", "skips", "nothing"}
    return next((claim for claim in reader.claims(scope) if claim.what not in agreeing | excused), None)


def _opposite_comparison(reader: Reader, match: _Match) -> Mention | None:
    opposites = {"greater": "less", "less": "greater"}
    for need in match.way if match.found else ():
        if (
            need.kind == "cue"
            and need.forms[0] in opposites
            and need.forms[0] not in [m.what for m in match.found]
        ):
            sentence = reader.answer.sentence_at(match.found[0].start)
            return next(iter(reader.mentions(Need("cue", (opposites[need.forms[0]],)), sentence)), None)
    return None


def _is_hedged(reader: Reader, check: Check, match: _Match, scope: Sequence[Clause], points: int) -> bool:
    everything = reader.answer.clauses
    named = sum(any(not m.denied for m in reader.exactly(name, everything)) for name in check.rivals)
    if named > max(3, points + 1):
        return True
    lead = match.found[0]
    agreeing = _expected(check) | {mention.what for mention in match.found}
    claims = [claim for claim in reader.claims(everything) if claim.what not in agreeing]
    stray = (
        {claim.what for claim in claims}
        - set(check.true_of_code)
        - {"raises", "skips", "carries_on", "nothing"}
    )
    is_outcome = check.is_outcome or (match.way[0].kind in ("cue", "error") and not check.rivals)
    if len(stray) > _MOST_STRAY_CLAIMS + (0 if is_outcome else 3):
        return True
    if match.way[0].kind == "number":
        claims += [number for number in reader.numbers(scope) if number.what != lead.what]
    for claim in claims if is_outcome else ():
        between = reader.answer.folded[min(lead.end, claim.end) : max(lead.start, claim.start)]
        after = reader.answer.folded[max(lead.end, claim.end) :][:12]
        conditional = re.search(
            r"[.;。\n]|\b(?:if|when|for|on|otherwise)\b|如果|若|时", between + "|" + after.split(".")[0]
        )
        if len(between) < 40 and cue("hedge").search(between) and not conditional:
            return True
    return False


def _in_order(reader: Reader, checks: list[Check], judgements: list[Judgement]) -> list[Judgement]:
    def places(index: int) -> list[Mention]:
        found = [m for way in checks[index].ways for m in reader.mentions(way[0], reader.answer.clauses)]
        return [mention for mention in found if mention.exact] or [m for m in found if m.strength == 1]

    result = list(judgements)
    for index, check in enumerate(checks):
        before = check.after
        while before is not None and judgements[before].verdict != "hit":
            before = checks[before].after
        if before is None or judgements[index].verdict != "hit":
            continue
        pairs = [(first, second) for first in places(before) for second in places(index)]
        if pairs and not any(_comes_first(reader.answer, first, second) for first, second in pairs):
            for swapped in (before, index):
                result[swapped] = replace(judgements[swapped], verdict="wrong", note=say("grading.swapped"))
    return result


def _comes_first(answer: Answer, first: Mention, second: Mention) -> bool:
    """In time, that is: "b after a" and "before b, a" both put a first."""
    left, right = sorted((first, second), key=lambda mention: mention.start)
    if left.start == right.start:
        return True
    between = answer.folded[left.end : right.start]
    ahead = answer.folded[max(0, left.start - 25) : left.start]
    turned = not re.search(r"[.;。\n]\s|[。\n]", between) and (
        re.search(
            r"(?<!and )(?<!then )\b(?:after|once) (?!that|which|this|it\b)[\w ]{0,20}$|^[^,]{0,12}之前",
            between,
        )
        or re.search(r"(?:^|[.;] *)before [\w ]*$", ahead)
    )
    return (left is first) != bool(turned)
