"""In what order, and by what route? Steps, stages, call paths and clean-up."""

import re
from collections.abc import Iterator
from itertools import pairwise

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.index import is_commonplace
from coach.codebase.facts.model import FAILURES, Branch, Call, Function
from coach.codebase.facts.reasons import is_decision
from coach.codebase.facts.snippets import is_logging, last_name
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import (
    Draft,
    any_of,
    code,
    key_of,
    located,
    named,
    naming_point,
    new_ideas,
    purpose,
)
from coachkit.phrases import Phrase, join, say
from coachkit.words import words

_DOING_VERBS = re.compile(
    r"(?i)load|save|run|search|parse|send|execute|render|build|validate|encode|decode|handle|query|fetch"
)
_LOOKS_UP = re.compile(
    r"\w{1,4}$|_*(?i:is|has|can|should|get|to|as|with|set|use)(?:_|[A-Z])|record_stage|_*(?:print|log)"
)
_HELPER = re.compile(r"(?i)util|helper|common| new")
_LONG_GETTER = 12  # lines
_NUMBERED = re.compile(r"(?i)(?:(?:step|stage|phase) ?\d+|第?[\d一二三四五六七]+[步.、)]|步骤 ?\d+)[:：.]? *")
_TITLE = re.compile(
    r"(?i)(?!(?:if|when|we|the|this|it|a|an|note|todo|see|for|only|no|not|do|don't|return|otherwise"
    r"|now|in|at|is)\b)(?:[a-z]+ \S+|[\u4e00-\u9fff]{3})"
)
_NO_STAGE = re.compile(r"(?i)^(?:if|let|assert|otherwise|log)\b|following|如果|日志")
_TIDIES = re.compile(
    r"(?i)close|release|delete|remove|stop|cancel|pop|reset|restore|clear|shutdown|unlink|rollback|dispose"
    r"|destroy|clean|flush|disconnect|decrement|finish"
)


def steps(facts: Facts, function: Function) -> Iterator[Draft]:
    """The project's own functions that one function runs through."""
    calls = list(
        {
            call.label: call for call in reversed(function.calls) if _may_be_step(facts, function, call)
        }.values()
    )[::-1]
    found = [(call, doc) for call in calls[:14] if (doc := _step_doc(facts, function, call)) is not None]
    # Where much of the work is in branches or in calls that we left out, these do not tell the story.
    branching = {
        c.name
        for c in function.calls
        if not c.always and c.receiver in ("self", "this", function.self_name or "self")
    }
    left_out = [c for c in function.calls if c.always and all(c.name != step.name for step, _ in found)]
    if any(_is_own_work(facts, function, call) for call in left_out):
        return
    # And where the decisions outnumber the steps, it is no pipeline at all.
    decisions = sum(
        b.kind == "if" and not (b.ending and b.ending.kind in (*FAILURES, "reraise", "skip"))
        for b in function.branches
    )
    if not max(3, 3 * len(branching - {call.name for call, _ in found}) + 2, decisions) <= len(
        found
    ) <= 6 or len({call.name for call, _ in found}) < len(found):
        return
    work = {
        call.name
        for call in function.calls
        if call.always and not (is_commonplace(call.name) or is_logging(call.label))
    }
    if 3 * len(found) < 2 * len({name for name in work if not name.endswith(("Error", "Exception"))}):
        return  # a few calls among many are not the story either
    if len({words(call.name)[0] for call, _ in found}) == 1:
        return  # `check_this`, `check_that`: a list, whose order is an accident
    if any(call.end >= later.line for (call, _), (later, _) in pairwise(found)):
        return  # one is an argument of another
    if 2 * found[-1][0].line < function.body_start + function.end:
        return  # they only prepare for the work
    if sum(f"{call.name}(" in function.result for call, _ in found) > 1:
        return  # the parts of one result come in no order that matters
    if any(sum(other.label == call.label for other in function.calls) > 2 for call, _ in found):
        return  # helpers that are called again and again are not stages
    name = named(facts, function)
    called = {call.name for call in function.calls}
    rivals = tuple(
        f.name for f in facts.of(function.path).functions if f.name not in called and len(f.name) > 6
    )
    points = []
    for index, (call, doc) in enumerate(found):
        holder = last_name(call.receiver)
        names = [f"{holder}_{call.name}", holder] if is_commonplace(call.name) else [call.name]
        ways = (
            *any_of("name", names),
            *any_of("prose", [doc] if len(new_ideas(doc, function.label)) > 1 else []),
        )
        label = code(call.label if len(call.label) <= 45 else call.name)
        points.append(
            Point(
                key_of(function.path, function.label, "step", call.name),
                say("questions.step_fact", name=name, number=index + 1, call=label),
                Citation(function.path, call.line, max(call.line, min(call.end, call.line + 8))),
                say("hints.step", number=index + 1, count=len(found)),
                Check(ways, (function.name,), after=index - 1 if index else None, rivals=rivals[:40]),
            )
        )
    text = say("questions.steps", name=located(facts, function), count=len(points))
    answer = say(
        "questions.steps_answer",
        calls=join(
            (code(c.label, 45) if len(c.label) <= 45 else code(c.name) for c, _ in found),
            ", then ",
            "，然后是 ",
        ),
    )
    yield Draft(function.label, text, tuple(points), 0.65 + 0.06 * len(points), answer)


def stages(facts: Facts, function: Function) -> Iterator[Draft]:
    """The stages into which a function's own comments divide it."""
    numbered = [heading for heading in function.headings if _NUMBERED.match(heading.name)]
    headings = numbered if len(numbered) > 2 else function.headings
    titles = [_NUMBERED.sub("", heading.name).partition(" (")[0] for heading in headings]
    are_titles = all(
        0 < len(title) <= 70
        and not _NO_STAGE.search(title)
        and (headings is numbered or (_TITLE.match(title) and is_decision(title)))
        for title in titles
    )
    counted = [int(found[0]) for heading in numbered if (found := re.search(r"\d+", heading.name[:10]))]
    if any(later != number + 1 for number, later in pairwise(counted)) or counted[:1] > [1]:
        return  # some stand deeper in the function, so these are not all
    if (
        not (3 if headings is numbered else 4) <= len(headings) <= 7
        or not are_titles
        or 4 * (headings[0].line - function.body_start) > function.end - function.body_start
        or function.end - function.body_start < 18
        or function.is_constructor
    ):
        return
    text = say("questions.stages", name=located(facts, function), count=len(headings))
    points = []
    for index, (heading, title) in enumerate(zip(headings, titles, strict=True)):
        end = headings[index + 1].line - 1 if index + 1 < len(headings) else function.end
        calls = [
            c.name
            for c in function.calls
            if heading.line <= c.line <= end
            and not (is_commonplace(c.name) or is_logging(c.label) or _LOOKS_UP.match(c.name))
        ]
        own = [
            name for name in calls if sum(call.name == name for call in function.calls) == calls.count(name)
        ]
        ways = (*any_of("name", [title]), *any_of("name", own[:3]), *any_of("prose", [title]))
        fact = say("questions.stage_fact", name=named(facts, function), number=index + 1, title=title)
        hint = say("hints.step", number=index + 1, count=len(headings))
        check = Check(ways, (function.name,), after=index - 1 if index else None)
        points.append(
            Point(
                key_of(function.path, function.label, title),
                fact,
                Citation(function.path, heading.line, min(end, heading.line + 14)),
                hint,
                check,
            )
        )
    answer = join((Phrase.same(title) for title in titles), "; ", "；")
    yield Draft(function.label, text, tuple(points), 0.9 if headings is numbered else 0.44, answer)


def path(facts: Facts, function: Function) -> Iterator[Draft]:
    """How a call travels to a function in another file."""
    first = _callees(facts, function)
    second = [(call, middle, *onward) for call, middle in first[:8] for onward in _callees(facts, middle)[:8]]
    direct = {call.name for call in function.calls}
    for call, middle, onward, target in second:
        only_route = sum(other is target for *_, other in second) == 1 and target.name not in direct
        crosses = len({function.path, middle.path, target.path}) == 3
        is_certain = call.always and onward.always and not _HELPER.search(f"{target.path} {target.name}")
        if only_route and crosses and is_certain and target.name != middle.name != function.name:
            fact = say(
                "questions.path_fact",
                name=named(facts, function),
                middle=code(middle.label),
                target=code(target.label),
            )
            point = naming_point(
                key_of(function.path, function.label, "path", middle.label),
                fact,
                Citation(middle.path, onward.line, onward.line),
                say("hints.path"),
                [middle.name],
                target.name,
            )
            text = say("questions.path", name=located(facts, function), target=located(facts, target))
            yield Draft(function.label, text, (point,), 0.62)
            return


def cleanup(facts: Facts, function: Function) -> Iterator[Draft]:
    calls = [
        call for call in function.calls if call.cleanup and call.depth == 1 and not is_logging(call.label)
    ]
    if (
        0 < len(calls) <= 2
        and all(len(call.label) <= 45 for call in calls)
        and all(_TIDIES.search(call.name) for call in calls)
    ):
        points = tuple(
            naming_point(
                key_of(function.path, function.label, "cleanup", call.name),
                say(
                    "questions.cleanup_fact",
                    name=named(facts, function),
                    call=code(f"{call.label}({call.arguments})"),
                ),
                Citation(function.path, call.line, max(call.line, call.end)),
                say("hints.cleanup"),
                [call.name],
                function.name,
            )
            for call in calls
        )
        yield Draft(function.label, say("questions.cleanup", name=located(facts, function)), points, 0.5)


def _is_own_work(facts: Facts, function: Function, call: Call) -> bool:
    if is_logging(call.label) or re.match(r"_*(?i:is|has|can|should|log|print|record)", call.name):
        return False
    if call.name.lstrip("_").lower().startswith("get"):
        callee = facts.callee(function, call)
        return isinstance(callee, Function) and callee.end - callee.body_start > 3
    on_itself = call.receiver in ("self", "this", function.self_name or "self")
    return on_itself or (not is_commonplace(call.name) and isinstance(facts.callee(function, call), Function))


def _may_be_step(facts: Facts, function: Function, call: Call) -> bool:
    in_a_test = any(
        b.start == call.line and call.name in b.condition and not _is_a_gate(b, call)
        for b in function.branches
    )
    return call.always and not (
        is_logging(call.label)
        or in_a_test
        or call.name == function.name
        or _only_looks_up(facts, function, call)
    )


def _is_a_gate(branch: Branch, call: Call) -> bool:
    """`if not self.check(x): ...` makes a step of the check."""
    return re.fullmatch(rf"(?:!|not )(?:self|this)\.{call.name}\(.*\)", branch.condition) is not None


def _only_looks_up(facts: Facts, function: Function, call: Call) -> bool:
    if not _LOOKS_UP.match(call.name) or is_commonplace(call.name):
        return False
    # A long `get_connection` is work, whatever its name says.
    callee = facts.callee(function, call) if call.name.lstrip("_").lower().startswith("get") else None
    return not (isinstance(callee, Function) and callee.end - callee.body_start >= _LONG_GETTER)


def _step_doc(facts: Facts, function: Function, call: Call) -> str | None:
    """What the step is for, which may be empty; None when the call is no step."""
    if not call.receiver and is_commonplace(call.name):
        return None
    if is_commonplace(call.name):
        on_a_field = re.fullmatch(
            r"(?:self|this)\.\w{4,}|[a-z_]{5,}(?:er|or|line|store|client|search)", call.receiver
        )
        return "" if on_a_field and _DOING_VERBS.fullmatch(call.name) else None
    callee = facts.callee(function, call)
    is_work = isinstance(callee, Function) and (
        callee.abstract or callee.owner == function.owner != "" or callee.end - callee.body_start >= 3
    )
    return purpose(callee.doc) if callee and is_work else None


def _callees(facts: Facts, function: Function) -> list[tuple[Call, Function]]:
    calls = {
        call.name: call
        for call in function.calls
        if not is_commonplace(call.name) and not _LOOKS_UP.match(call.name)
    }
    found = [
        (call, facts.callee(function, call))
        for call in list(calls.values())[:10]
        if not is_logging(call.label)
    ]
    return [
        (call, callee)
        for call, callee in found
        if isinstance(callee, Function) and callee.end - callee.body_start >= 5
    ]
