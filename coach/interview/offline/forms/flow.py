"""In what order, and by what route? Steps, call paths, middleware, clean-up and annotations."""

import re
from collections.abc import Iterator
from dataclasses import replace

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.index import is_commonplace
from coach.codebase.facts.model import FAILURES, Call, FileFacts, Function
from coach.codebase.facts.outcomes import is_logging
from coach.codebase.facts.snippets import last_name, names_in, split_outside_brackets
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import (
    Draft,
    any_of,
    code,
    file_label,
    key_of,
    located,
    named,
    naming_point,
    new_ideas,
    purpose,
)
from coach.interview.offline.effects import status_in, status_ways
from coachkit.phrases import Phrase, join, say

_DOING_VERBS = re.compile(
    r"(?i)load|save|run|search|parse|send|execute|render|build|validate|encode|decode|handle|query|fetch"
)
_LOOKS_UP = re.compile(
    r"\w{1,4}$|_*(?i:is|has|can|should|get|to|as|with|set)(?:_|[A-Z])|record_stage|_*(?:print|log)"
)
_LONG_GETTER = 12  # lines
_NUMBERED = re.compile(r"(?i)(?:(?:step|stage|phase) ?\d+|第?[\d一二三四五六七]+[步.、)]|步骤 ?\d+)[:：.]? *")
_TITLE = re.compile(
    r"(?i)(?!(?:if|when|we|the|this|it|a|an|note|todo|see|for|only|no|not|do|don't|return|otherwise"
    r"|now|in|at|is)\b)(?:[a-z]+ \S+|[\u4e00-\u9fff]{3})"
)
_INSTALLS = ("use", "Use", "add_middleware", "layer", "wrap", "addFilter", "addInterceptor")
_ANNOTATIONS = {
    "transaction": r"Transactional|atomic",
    "cache": r"Cacheable|lru_cache|cache|memoize",
    "access": r"PreAuthorize|Secured|RolesAllowed|Authorize|UseGuards|login_required|permission_required",
    "retry": r"Retryable|retry|backoff",
    "background": r"Async|shared_task",
    "schedule": r"Scheduled|Cron",
}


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
    branching |= {
        c.name
        for c in function.calls
        if c.receiver in ("self", "this") and c.always and all(c.name != step.name for step, _ in found)
    }
    # And where the decisions outnumber the steps, it is no pipeline at all.
    decisions = sum(
        b.kind == "if" and not (b.ending and b.ending.kind in (*FAILURES, "reraise"))
        for b in function.branches
    )
    if not max(3, 2 * len(branching - {call.name for call, _ in found}) + 2, decisions) <= len(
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
        0 < len(title) <= 70 and (headings is numbered or (_TITLE.match(title) and not title[0].islower()))
        for title in titles
    )
    if (
        not (3 if headings is numbered else 4) <= len(headings) <= 7
        or not are_titles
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
    yield Draft(function.label, text, tuple(points), 0.9 if headings is numbered else 0.56, answer)


def path(facts: Facts, function: Function) -> Iterator[Draft]:
    """How a call travels to a function in another file."""
    first = _callees(facts, function)
    second = [(call, middle, *onward) for call, middle in first[:8] for onward in _callees(facts, middle)[:8]]
    direct = {call.name for call in function.calls}
    for call, middle, onward, target in second:
        only_route = sum(other is target for *_, other in second) == 1 and target.name not in direct
        if only_route and target.path != function.path and target.name != middle.name != function.name:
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
                say("hints.path_same" if middle.path == function.path else "hints.path_other"),
                [middle.name],
                target.name,
            )
            text = say("questions.path", name=located(facts, function), target=located(facts, target))
            yield Draft(
                function.label,
                text,
                (point,),
                0.38 + 0.15 * (middle.path != function.path) + 0.05 * call.always,
            )
            return


def cleanup(facts: Facts, function: Function) -> Iterator[Draft]:
    calls = [call for call in function.calls if call.cleanup and not is_logging(call.label)]
    if (
        0 < len(calls) <= 2
        and all(len(call.label) <= 45 for call in calls)
        and not any(c.name.endswith(("nlock", "recover")) for c in calls)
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
        yield Draft(function.label, say("questions.cleanup", name=located(facts, function)), points, 0.55)


def annotations(facts: Facts, function: Function) -> Iterator[Draft]:
    """Behaviour that comes from an annotation or a decorator, and so is not in the body."""
    for decorator in function.decorators:
        name = last_name(decorator)
        for effect in (key for key, pattern in _ANNOTATIONS.items() if re.fullmatch(pattern, name)):
            meaning = say(f"effects.annotation_{effect}")
            above = range(function.start, max(function.start - 12, 0), -1)
            line = next((n for n in above if name in facts.repo.lines(function.path)[n - 1]), function.start)
            point = naming_point(
                key_of(function.path, function.label, name),
                say(
                    "questions.annotation_fact",
                    name=named(facts, function),
                    annotation=code(decorator),
                    meaning=meaning,
                ),
                Citation(function.path, line, function.start),
                say("hints.annotation"),
                [name, effect],
                function.name,
            )
            yield Draft(
                function.label,
                say("questions.annotation", name=located(facts, function)),
                (point,),
                0.4 if effect == "cache" else 0.62,
            )


def statuses(facts: Facts, function: Function) -> Iterator[Draft]:
    """The HTTP status with which a handler or a middleware answers by itself."""
    found = {status_in(f"{call.label}({call.arguments})"): call for call in reversed(function.calls)}
    sent = {
        status: call
        for status, call in found.items()
        if status and status >= 300 and status not in (304, 500)
    }
    if 0 < len(sent) <= 2:
        points = tuple(
            Point(
                key_of(function.path, function.label, str(status.value)),
                say(
                    "questions.status_fact",
                    name=named(facts, function),
                    status=status.value,
                    phrase=status.phrase,
                ),
                Citation(function.path, max(call.line - 1, function.start), max(call.line, call.end)),
                say("hints.status"),
                Check(
                    status_ways(status), (function.name,), true_of_code=tuple(str(int(s)) for s in found if s)
                ),
            )
            for status, call in sent.items()
        )
        key = "questions.status" if len(points) == 1 else "questions.statuses"
        yield Draft(
            function.label,
            say(key, name=located(facts, function)),
            points,
            0.62
            if all(new_ideas(s.phrase, function.label) == new_ideas(s.phrase, "") for s in sent)
            else 0.4,
        )


def middleware(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    """The order in which a request meets the middleware."""
    for function, calls in [(None, file.calls), *((f, f.calls) for f in file.functions if not f.is_test)]:
        installs = [call for call in calls if call.name in _INSTALLS and call.always]
        layers = {_layer(call): call for call in installs if _layer(call)}
        if not 3 <= len(layers) == len(installs) <= 6:
            continue
        where = located(facts, function) if function else Phrase.same(code(file_label(file.path)))
        points = []
        for index, (name, call) in enumerate(layers.items()):
            fact = say("questions.layer_fact", name=where, number=index + 1, layer=code(name))
            evidence = Citation(file.path, call.line, call.line)
            hint = say("hints.step", number=index + 1, count=len(layers))
            point = naming_point(key_of(file.path, "layer", name), fact, evidence, hint, [name], "middleware")
            assert point.check
            points.append(replace(point, check=replace(point.check, after=index - 1 if index else None)))
        answer = say("questions.steps_answer", calls=join(map(code, layers), ", then ", "，然后是 "))
        text = say("questions.middleware", name=where, count=len(points))
        yield Draft(function.label if function else file_label(file.path), text, tuple(points), 0.85, answer)


def _layer(call: Call) -> str:
    argument = split_outside_brackets(call.arguments, ",")[-1 if call.name == "use" else 0]
    names = [name for name in names_in(argument.partition("(")[0]) if name not in ("new", "middleware")]
    is_a_value = call.name in ("layer", "wrap") and not any(name[0].isupper() for name in names)
    return names[-1] if names and "=>" not in argument and not is_a_value else ""


def _may_be_step(facts: Facts, function: Function, call: Call) -> bool:
    in_a_test = any(
        b.start == call.line and b.kind == "if" and call.name in b.condition for b in function.branches
    )
    return call.always and not (
        is_logging(call.label)
        or in_a_test
        or call.name == function.name
        or _only_looks_up(facts, function, call)
    )


def _only_looks_up(facts: Facts, function: Function, call: Call) -> bool:
    if not _LOOKS_UP.match(call.name) or is_commonplace(call.name):
        return False
    # A long `get_connection` is work, whatever its name says.
    callee = facts.callee(function, call) if call.name.lstrip("_").lower().startswith("get") else None
    return not (isinstance(callee, Function) and callee.end - callee.body_start >= _LONG_GETTER)


def _step_doc(facts: Facts, function: Function, call: Call) -> str | None:
    """What the step is for, which may be empty; None when the call is no step."""
    if call.receiver and is_commonplace(call.name):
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
