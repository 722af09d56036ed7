"""What decides? From an action, a choice of routes or a verdict, back to the condition behind it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.index import is_commonplace
from coach.codebase.facts.model import Branch, Call, Function
from coach.codebase.facts.snippets import is_logging, last_name, names_in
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
    share_told,
)
from coach.interview.offline.points.conditions import Condition, condition_of, truth_of
from coach.interview.offline.points.values import Ways
from coachkit.phrases import Phrase, join, say
from coachkit.words import words

# A call whose name has one of these changes something, so that it matters when it is made.
_ACTS = re.compile(
    r"abort|activate|archive|authenticate|cancel|clean|cleanup|clear|close|commit|compact|connect|delete|destroy"
    r"|disable|disconnect|dispatch|download|drain|drop|enqueue|evict|execute|expire|fetch|flush|install"
    r"|invalidate|kill|load|lock|migrate|notify|pause|persist|prune|publish|purge|rebuild|reconnect|recover"
    r"|redirect|refresh|register|release|reload|remove|requeue|reset|restart|restore|resume|retry|rollback"
    r"|rotate|run|save|schedule|send|shutdown|sleep|spawn|start|stop|store|submit|sync|terminate|truncate"
    r"|unregister|update|upload|validate|verify|wait"
)
_PRESENCE = ("set", "not_null", "not_empty", "not_fails", "type")
_MOST_EFFORT = 0.25


def trigger(facts: Facts, function: Function) -> Iterator[Draft]:
    """An action that a function takes in one situation only."""
    for branch in function.branches:
        if branch.kind != "if" or branch.earlier or not branch.outcomes or _otherwise(function, branch):
            continue
        acts = [call for call in _own_calls(function, branch) if _is_an_act(facts, function, call)]
        condition = _condition(facts, function, branch) if acts else None
        if condition is None or _goes_without_saying(condition, function, acts[-1]):
            continue
        act, name = code(_shown(acts[-1])), named(facts, function)
        fact = say("questions.trigger_fact", situation=condition.text, name=name, call=act)
        text = say("questions.trigger", name=located(facts, function), call=act)
        # "If it is there" is seldom the whole story; a limit, a state or a mode is.
        is_bare = set(condition.shapes) <= {*_PRESENCE, "true", "not_true", "not_set"}
        interest = 0.72 - 0.25 * is_bare - condition.effort
        yield Draft(function.label, text, (_point(function, branch, condition, fact),), interest)


def fork(facts: Facts, function: Function) -> Iterator[Draft]:
    """Two routes, of which a function takes one."""
    for branch, other in pairwise(sorted(function.branches, key=lambda b: (b.group, b.start))):
        if branch.kind != "if" or branch.earlier or other is not _otherwise(function, branch):
            continue
        routes = [_route(facts, function, side) for side in (branch, other)]
        one, two = routes
        condition = _condition(facts, function, branch) if one and two else None
        if not (one and two and condition) or _goes_without_saying(condition, function, one, two):
            continue
        if condition.shapes[-1] in ("set", "true") and not branch.note:
            continue  # a flag decides, which says nothing of what the flag stands for
        calls = {"one": code(_shown(one)), "other": code(_shown(two))}
        fact = say("questions.fork_fact", situation=condition.text, name=named(facts, function), **calls)
        lines = Citation(function.path, branch.start, other.end)
        check = Check(_either_way(condition), (function.name,))
        point = Point(
            key_of(function.path, function.label, "fork", one.name),
            fact,
            lines,
            _hint(function, branch),
            check,
        )
        text = say("questions.fork", name=located(facts, function), **calls)
        yield Draft(function.label, text, (point,), 0.84 - condition.effort)


def verdict(facts: Facts, function: Function) -> Iterator[Draft]:
    """A yes or no that rests on several tests."""
    if function.branches or function.private or not re.search(r"&&|\|\|| and | or ", function.result):
        return
    condition = truth_of(function.result, function, facts.repo.files[function.path].language or "")
    parts = condition.parts if condition else ()
    are_tests = any(part.shapes[0] in ("greater", "less", "not_greater", "not_less", "in") for part in parts)
    subjects = [part.about[0] for part in parts]
    if condition is None or not (are_tests and all(part.ways for part in parts)):
        return
    if len(set(subjects)) < len(parts) or any(share_told(part.about, function.label) > 0.5 for part in parts):
        return
    joint = "all" if condition.needs_all else "any"
    name = named(facts, function)
    points = tuple(
        Point(
            key_of(function.path, function.label, part.text.en),
            say(f"questions.verdict_{joint}_fact", name=name, situation=part.text),
            Citation(function.path, function.body_start, function.end),
            say("hints.verdict"),
            Check(part.ways, (function.name,)),
        )
        for part in parts
    )
    text = say(f"questions.verdict_{joint}", name=located(facts, function), count=len(parts))
    yield Draft(function.label, text, points, 0.8 - sum(part.effort for part in parts))


def effect_hook(facts: Facts, function: Function) -> Iterator[Draft]:
    """What makes one of a component's effects run again."""
    for hook in (call for call in function.calls if call.name in ("useEffect", "useLayoutEffect")):
        listed = re.search(r"\}, \[([\w.?, ]+)\]\)", facts.repo.lines(function.path)[hook.end - 1])
        names = [call.name for call in function.calls]
        acts = [c for c in function.calls if hook.line < c.line < hook.end and names.count(c.name) == 1]
        act = next(
            (
                call
                for call in acts
                if len(words(call.name)) > 1
                and "EventListener" not in call.name
                and not is_commonplace(call.name)
            ),
            None,
        )
        watched = listed[1].split(", ") if listed else []
        if act is None or not 0 < len(watched) <= 3:
            continue
        points = tuple(
            naming_point(
                key_of(function.path, function.label, "effect", act.name, name),
                say("questions.effect_fact", call=code(_shown(act)), value=code(name)),
                Citation(function.path, hook.line, hook.end),
                say("hints.effect_hook"),
                [last_name(name)],
                act.name,
            )
            for name in watched
        )
        text = say("questions.effect", name=located(facts, function), call=code(_shown(act)))
        yield Draft(function.label, text, points, 0.66)


def _condition(facts: Facts, function: Function, branch: Branch) -> Condition | None:
    condition = condition_of(branch, function, facts.repo.files[function.path].language or "")
    return condition if condition and condition.ways and condition.effort <= _MOST_EFFORT else None


def _otherwise(function: Function, branch: Branch) -> Branch | None:
    return next(
        (
            b
            for b in function.branches
            if b.group == branch.group and b is not branch and b.kind == "else" and len(b.earlier) == 1
        ),
        None,
    )


def _own_calls(function: Function, branch: Branch) -> list[Call]:
    """Those that run whenever the branch does, and nowhere else in the function."""
    names = [call.name for call in function.calls]
    return [
        call
        for call in function.calls
        if branch.start <= call.line <= branch.end and call.depth == len(branch.within) + 1
        if names.count(call.name) == 1 and not is_logging(call.label) and call.name != function.name
    ]


def _is_an_act(facts: Facts, function: Function, call: Call) -> bool:
    verb, *rest = words(call.name) or [""]
    if not _ACTS.fullmatch(verb) or "(" in call.receiver:
        return False
    if not rest:  # one word says what is done only where it is one of these
        return verb in ("commit", "rollback", "retry", "reconnect", "execute") and call.receiver != ""
    callee = facts.callee(function, call)
    return isinstance(callee, Function) and callee.end - callee.body_start > 4


def _route(facts: Facts, function: Function, branch: Branch) -> Call | None:
    """The one function of the project's to which a branch hands its work."""
    calls = [call for call in _own_calls(function, branch) if not is_commonplace(call.name)]
    own = [call for call in calls[:4] if isinstance(facts.callee(function, call), Function)]
    return own[0] if len(own) == 1 and branch.end - branch.start < 15 else None


def _goes_without_saying(condition: Condition, function: Function, *calls: Call) -> bool:
    """As in "close it if it is there", or "call `flush` if `should_flush`"."""
    parts = condition.parts or (condition,)
    handled = set(names_in(" ".join(f"{call.receiver} {call.arguments}" for call in calls[:1])))
    told = " ".join([function.name, *(call.label for call in calls)])
    return any(
        (part.shapes[0] in _PRESENCE and not handled.isdisjoint(part.about))
        or re.search("(?i)empty", part.about[0])
        or share_told(part.about[:1], told) >= 0.5
        for part in (parts[-1:] if condition.needs_all else parts)
    )


def _point(function: Function, branch: Branch, condition: Condition, fact: Phrase) -> Point:
    lines = Citation(function.path, branch.start, min(branch.end, branch.start + 20))
    noted = 15 < len(branch.note) <= 140
    note = say("questions.note", note=branch.note) if noted else ""
    in_its_words = any_of(
        "prose", [branch.note] if noted and len(new_ideas(branch.note, fact.en)) > 1 else []
    )
    key = key_of(function.path, function.label, "trigger", branch.condition)
    ways = (*condition.ways, *in_its_words)
    return Point(key, join([fact, note]), lines, _hint(function, branch), Check(ways, (function.name,)))


def _either_way(condition: Condition) -> Ways:
    """A fork can be told from either side, so naming what is tested is enough."""
    return (*condition.ways, *any_of("name", condition.about[:2]))


def _hint(function: Function, branch: Branch) -> Phrase:
    passed = any(parameter.name in names_in(branch.condition) for parameter in function.parameters)
    return say("hints.decided_by_argument" if passed else "hints.decided_by_state")


def _shown(call: Call) -> str:
    return call.label if len(call.label) <= 45 and "(" not in call.label else call.name
