"""Why a lesson is not worth keeping, whatever its score."""

from coachkit.phrases import Phrase, say
from learner.extraction import edits, hindsight, last_word, worth
from learner.extraction.commit_messages import is_a_fix, is_commit, message_of
from learner.extraction.episodes import last_pass
from learner.extraction.errors import main_error
from learner.extraction.lessons import Lesson
from learner.extraction.prose import HEDGE, headline, sentences
from learner.extraction.wording import subject_terms
from learner.transcripts.entry import Entry

_A_SUMMARY = 200  # characters; a bare "Fixed." leaves nothing out


def doubt_about(lesson: Lesson, entries: list[Entry]) -> Phrase | None:
    if _is_taken_back(lesson, entries):
        return say("learner.skip_taken_back")
    if excluded := worth.exclusion(lesson.episode.error, lesson.cause, lesson.behaviour):
        return excluded
    if not _is_proven(lesson):
        return say("learner.skip_unproven")
    if _fell_short(lesson, entries):
        return say("learner.skip_fell_short")
    return say("learner.skip_in_passing") if _is_a_passing_remark(lesson, entries) else None


def _is_taken_back(lesson: Lesson, entries: list[Entry]) -> bool:
    episode, fix, remedy = lesson.episode, lesson.fix, lesson.fix.remedy
    fixed_at = max((part.line for part in (*fix.changes[:1], episode.diagnosis) if part), default=0)
    is_plan = remedy and not (remedy.called_the_fix or remedy.is_done)
    return bool(
        fix.is_undone
        or (lesson.cause and hindsight.is_disproved(lesson.cause, fixed_at, entries))
        or (remedy and is_plan and hindsight.is_rethought(remedy.text, remedy.line, episode.last_try))
    )


def _is_proven(lesson: Lesson) -> bool:
    """The fix was made, it is the one that the words tell, and then it was seen to work."""
    episode, fix, remedy = lesson.episode, lesson.fix, lesson.fix.remedy
    if lesson.is_committed:
        return not _is_a_guess(lesson)
    if not episode.proof or _is_a_chat(lesson):
        return bool(episode.proof)
    if not (remedy and fix.changes):  # an edit alone can stand for the fix only of a fault that was seen
        return bool(fix.changes) and bool(lesson.trigger or not lesson.is_a_way_round)
    is_a_report = remedy.is_done or remedy.line > fix.changes[0].line
    is_another_try = episode.failures[0].kind == "result" and fix.calls[0].action == "run"
    return is_a_report or is_another_try or any(edits.carries_out(c, remedy.text) for c in fix.calls)


def _fell_short(lesson: Lesson, entries: list[Entry]) -> bool:
    episode, fix = lesson.episode, lesson.fix
    if not (episode.diagnosis and episode.proof):
        return False
    reported = main_error(episode.request.text) if episode.request else ""
    errors = [*filter(None, (lesson.error, reported))]
    told_at = max(part.line for part in (*fix.changes, fix.remedy, episode.diagnosis) if part)
    if last_word.comes_back(errors, lesson.cause, episode.proof.line, entries):
        return True
    # A commit's body has so many words that it shares some with any later fault.
    words = headline(fix.words) if lesson.is_committed else fix.words
    return last_word.is_explained_anew(lesson.cause, words, told_at, entries)


def _is_a_passing_remark(lesson: Lesson, entries: list[Entry]) -> bool:
    """What is said along the way may be a guess or a trifle. The closing summary tells which."""
    episode, remedy, diagnosis = lesson.episode, lesson.fix.remedy, lesson.episode.diagnosis
    summary = hindsight.summary_after(entries, diagnosis.line) if diagnosis else None
    if not (diagnosis and summary) or lesson.is_committed or _is_a_chat(lesson):
        return False
    failed_runs = sum(failure.kind == "result" for failure in episode.failures)
    if failed_runs > 1 or (len(summary.text) < _A_SUMMARY and (failed_runs or lesson.error)):
        return False  # the runs speak for themselves
    is_named = remedy and remedy.called_the_fix and diagnosis.announced
    if (is_named and failed_runs) or _is_told_in_a_commit(lesson, entries):
        return False
    is_named = is_named and remedy and remedy.line == summary.line
    is_reported = is_named or (remedy and remedy.is_done)
    return not (is_reported and last_word.retells(summary.text, lesson.cause))


def _is_told_in_a_commit(lesson: Lesson, entries: list[Entry]) -> bool:
    """A commit of the fix sums the work up as well as a closing message does."""
    later = hindsight.following(entries, lesson.fix.remedy.line) if lesson.fix.remedy else []
    message = next(map(message_of, filter(is_commit, later)), "")
    return is_a_fix(message) and all(
        last_word.retells(message, told) for told in (lesson.cause, lesson.fix.words)
    )


def _is_a_guess(lesson: Lesson) -> bool:
    """A commit states as fact what was a guess a moment before. Only a run can settle that."""
    work = lesson.episode.last_try
    said = (s for entry in work if entry.kind == "assistant" for s in sentences(entry.text)[:20])
    subject = set(subject_terms(lesson.cause))
    guessed = any(
        HEDGE.search(s) and len(subject & set(subject_terms(s))) >= max(4, len(subject) / 4) for s in said
    )
    return guessed and not last_pass(work)


def _is_a_chat(lesson: Lesson) -> bool:
    """With no tool calls in the transcript, words are all the evidence that there can be."""
    return not any(entry.call for entry in lesson.episode.last_try)
