"""What a framework does around the code: annotations, middleware and statuses."""

import re
from collections.abc import Iterator
from dataclasses import replace

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import Call, FileFacts, Function
from coach.codebase.facts.snippets import last_name, names_in, split_outside_brackets
from coach.interview.attempt import Point
from coach.interview.grading.check import Check
from coach.interview.offline.drafting import (
    Draft,
    code,
    file_label,
    key_of,
    located,
    named,
    naming_point,
    new_ideas,
)
from coach.interview.offline.points.values import status_in, status_ways
from coachkit.phrases import Phrase, join, say

_INSTALLS = ("use", "Use", "add_middleware", "layer", "wrap", "addFilter", "addInterceptor")
_INERT = re.compile(
    r"(?i)override|staticmethod|classmethod|route|get|post|put|patch|delete|\w+Mapping|Api\w*"
)
_ANNOTATIONS = {
    "transaction": r"Transactional|atomic",
    "cache": r"Cacheable|lru_cache|cache|memoize",
    "access": r"PreAuthorize|Secured|RolesAllowed|Authorize|UseGuards|login_required|permission_required",
    "retry": r"Retryable|retry|backoff",
    "background": r"Async|shared_task",
    "schedule": r"Scheduled|Cron",
}


def annotations(facts: Facts, function: Function) -> Iterator[Draft]:
    """Behaviour that comes from an annotation or a decorator, and so is not in the body."""
    acting = [d for d in function.decorators if not _INERT.fullmatch(last_name(d))]
    for decorator in acting if len(acting) == 1 else ():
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
            0.46
            if all(new_ideas(s.phrase, function.label) == new_ideas(s.phrase, "") for s in sent)
            else 0.2,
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
