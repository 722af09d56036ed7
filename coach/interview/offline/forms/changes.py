"""You change something: what else has to change?"""

import re
from collections.abc import Iterator
from dataclasses import replace

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.index import CallSite
from coach.codebase.facts.model import Class, FileFacts, Function
from coach.codebase.facts.snippets import last_name, names_in
from coach.interview.attempt import Point
from coach.interview.offline.drafting import (
    Draft,
    code,
    file_label,
    key_of,
    located,
    naming_point,
    share_told,
)
from coach.interview.offline.points.cases import Case, case_of, point_of
from coach.interview.offline.points.effects import GENERIC_ERRORS, effect_of
from coach.interview.offline.points.places import place_point, uses_of
from coach.interview.offline.points.values import literal_cue
from coachkit.phrases import Phrase, say

MOST_PLACES = 4
_HELPER = re.compile(
    r"(?i:util|helper|common|\blog(?:ger|ging)?\b)[^/]* "
    r"| (?:[Nn]ew|[Dd]ecode|[Ee]ncode|from|to|is|use)(?:_|[A-Z])"
)
_EMBEDDED = re.compile(r"(?m)^\s+[\w.]+\s*$")
_SIDE_SHOW = re.compile(r"(?i)(?:^|/)_?(?:examples?|samples?|demos?|bench\w*|docs?|\w*testing)[/.]")


def callers(facts: Facts, function: Function) -> Iterator[Draft]:
    size = function.end - function.body_start
    if function.nested or size < 4 or not (function.is_constructor or _are_plain(function.decorators)):
        return
    target = function.owner if function.is_constructor else function.name
    if len(facts.repo.mentioning(target)) > MOST_PLACES + 2:
        return  # too many to name, which is known without parsing them
    sites = [site for site in facts.call_sites(function) or [] if site.caller is not function]
    places = {(site.path, site.caller.label if site.caller else ""): site for site in sites}
    if len(places) < len({(site.path, site.caller and site.caller.start) for site in sites}):
        return  # namesakes call it, so neither the count nor the names would be clear
    if not 0 < len(places) <= MOST_PLACES or any(not s.caller or _SIDE_SHOW.search(s.path) for s in sites):
        return
    is_component = target[0].isupper() and function.path.endswith((".jsx", ".tsx")) and not function.owner
    role = "renderer" if is_component else "caller"
    points = tuple(
        place_point(facts, s.path, s.caller, s.call.line, f"questions.{role}_fact", target, function.path)
        for s in places.values()
    )
    role = "consumer" if role == "caller" and names_in(function.result)[1:] else role
    key = f"questions.{role}" if len(points) == 1 else f"questions.{role}s"
    text = say(key, name=located(facts, function), count=len(points))
    if any(label == "exports" for _, label in places):
        return  # a module's one function has no name to give
    across = any(site.path != function.path for site in sites)
    names = [site.caller.name for site in places.values() if site.caller]
    if share_told(names, function.label) >= (0.9 if across else 0.5):
        return  # they have much the same name as it has
    # Who calls a part of the design is worth knowing. Who happens to use a helper is for a search to find.
    is_a_helper = size < 10 or _HELPER.search(f"{function.path} {function.name}") is not None
    is_incidental = is_a_helper or any(site.caller and site.caller.nested for site in sites)
    interest = 0.46 + 0.18 * across + 0.05 * (len(points) > 1) - 0.11 * is_incidental
    yield Draft(function.label, text, points, interest - 0.08 * function.is_constructor)


def error_contract(facts: Facts, function: Function) -> Iterator[Draft]:
    """A caller that relies on the kind of error that this function raises."""
    raised = {b.ending.name for b in function.branches if b.ending and b.ending.kind == "raise"} - set(
        GENERIC_ERRORS
    )
    sites = (facts.call_sites(function) or []) if raised else []
    catching = [
        (site, site.caller, b)
        for site in sites
        if site.caller
        for b in site.caller.branches
        if _catches(site, b.group, b.start, b.condition, raised) and b.kind == "catch"
    ]
    if len(catching) != 1:
        return
    site, caller, branch = catching[0]
    if case := case_of(facts, caller, branch):
        error = min(raised.intersection(branch.condition.split(", ")))
        who = place_point(
            facts, site.path, caller, site.call.line, "questions.caller_fact", function.name, function.path
        )
        what = replace(point_of(facts, caller, case), hint=say("hints.effect"))
        text = say("questions.error_contract", name=located(facts, function), error=code(error))
        yield Draft(function.label, text, (who, what), 0.95)


def result_contract(facts: Facts, function: Function) -> Iterator[Draft]:
    """A caller that relies on being handed nothing, or a no."""
    values = [
        function.result,
        *(b.ending.value for b in function.branches if b.ending and b.ending.kind == "return"),
    ]
    signal = next(
        (value for value in values if literal_cue(value) in ("none", "false") and value != "nil"), None
    )
    sites = (
        [site for site in facts.call_sites(function) or [] if site.caller is not function] if signal else []
    )
    if len(sites) != 1 or (caller := sites[0].caller) is None:
        return
    for branch in caller.branches:
        tests_it = f"{function.name}(" in " ".join(
            [branch.condition, *(origin for _, origin in branch.origins)]
        )
        is_absent = re.fullmatch(
            r"(?:not |!)[\w.#$]+(?:\(.*\))?|\S+ (?:is|===?) (?:None|null|undefined)", branch.condition
        )
        effect = effect_of(branch, caller, f"{function.label} {signal}") if tests_it and is_absent else None
        if (
            effect
            and branch.ending
            and effect.surprise > 0.3
            and not re.search(r"&&|\|\|| and | or ", branch.condition)
        ):
            situation = say("conditions.gives", call=code(function.name), value=code(signal or ""))
            what = point_of(facts, caller, Case(branch, situation, (function.name,), effect, 0))
            who = place_point(
                facts,
                sites[0].path,
                caller,
                sites[0].call.line,
                "questions.caller_fact",
                function.name,
                function.path,
            )
            text = say("questions.result_contract", name=located(facts, function), value=code(signal or ""))
            yield Draft(function.label, text, (who, replace(what, hint=say("hints.effect"))), 0.8)
            return


def new_implementation(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    """What a new class must provide, and where it must be made known."""
    inherited = [found for c in file.classes for name in c.bases[:2] if (found := facts.class_named(name))]
    for base in {found.name: found for found in (*file.classes, *inherited[:4])}.values():
        methods = facts.methods(base)
        required = list({method.name: method for method in methods if method.abstract}.values())
        if base.name.endswith("Ext"):  # an extension trait is there to be called, not implemented
            continue
        family = (facts.subclasses(base.name) or []) if 0 < len(required) <= MOST_PLACES else []
        is_go = facts.repo.files[base.path].language == "go"
        if not (family or (is_go and 1 < len(required) <= MOST_PLACES)) or any(
            facts.class_named(name) for name in base.bases
        ):
            continue
        if is_go and _EMBEDDED.search(facts.repo.excerpt(Citation(base.path, base.start, base.end))):
            continue  # another interface adds methods of its own
        points = [_method_point(base, method) for method in required]
        # A method that only raises may be one that few need; the existing classes show which.
        provided = [{method.name for method in facts.methods(member)} for member in family]
        if provided and any(
            sum(method.name in names for names in provided)
            < len(provided) * (1 if _only_raises(facts, method) else 0.51)
            for method in required
        ):
            continue
        registry = _registry(facts, base, family)
        if not registry and (len(required) == 1 or len(facts.of(base.path).functions) == len(required)):
            continue  # one name, or reading out its file, would be the answer
        key = "questions.implement_and_register" if registry else "questions.implement"
        text = say(key, base=code(base.name), file=file_label(base.path))
        interest = 0.38 + 0.28 * (len(required) > 1) + 0.25 * bool(registry) - 0.08 * (base.path != file.path)
        yield Draft(base.name, text, (*points, *filter(None, [registry])), interest)


def constants(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    for constant in [c for c in file.constants if len(c.name) > 5 and len(c.value) > 0][:6]:
        paths = facts.repo.mentioning(constant.name)
        if (
            len(paths) > MOST_PLACES
            or sum(c.name == constant.name for p in paths for c in facts.of(p).constants) > 1
        ):
            continue
        uses = [
            use
            for use in uses_of(facts, paths, rf"\b{constant.name}\b")
            if use[::2] != (file.path, constant.line)
        ]
        inside = {(path, function.label): (path, function, line) for path, function, line in uses if function}
        outside = [
            use for use in uses if use[1] is None and not _is_import(facts.repo.lines(use[0])[use[2] - 1])
        ]
        if len(inside) == 1 and not outside:
            yield from _limit(facts, constant.name, file.path, next(iter(inside.values()))[1])
        elif 2 <= len(inside) <= 3 and not outside:
            points = tuple(
                place_point(facts, *use, "questions.user_fact", constant.name, file.path)
                for use in inside.values()
            )
            text = say("questions.constant", name=code(constant.name), file=file_label(file.path))
            yield Draft(constant.name, text, points, 0.3 + 0.1 * (len(paths) > 1))


def _limit(facts: Facts, name: str, home: str, function: Function) -> Iterator[Draft]:
    """A constant that one branch compares against."""
    branches = [b for b in function.branches if name in b.condition and re.search(r" [<>]=? ", b.condition)]
    case = case_of(facts, function, branches[0]) if len(branches) == 1 else None
    if case and case.effect.surprise > 0.3 and not re.search(r" and | or |&&|\|\|", case.branch.condition):
        who = place_point(
            facts, function.path, function, case.branch.start, "questions.user_fact", name, home
        )
        what = replace(point_of(facts, function, case), hint=say("hints.effect"))
        yield Draft(name, say("questions.limit", name=code(name), file=file_label(home)), (who, what), 0.8)


def _only_raises(facts: Facts, method: Function) -> bool:
    is_marked = any("abstract" in decorator for decorator in method.decorators)
    return not is_marked and "NotImplementedError" in facts.repo.excerpt(method.citation)


def _method_point(base: Class, method: Function) -> Point:
    return naming_point(
        key_of(base.path, base.name, "requires", method.name),
        say("questions.implement_fact", base=code(base.name), method=code(method.name)),
        Citation(base.path, method.start, min(method.end, method.start + 6)),
        say("hints.implement"),
        [method.name],
        base.name,
    )


def _registry(facts: Facts, base: Class, family: list[Class]) -> Point | None:
    """The one place, if there is one, that names most of the existing classes."""
    names = list(dict.fromkeys(member.name for member in family))
    if len(names) < 2 or any(len(facts.repo.mentioning(name)) > 10 for name in names[:2]):
        return None
    homes = {member.path for member in family}
    shared = [
        p for p in facts.repo.mentioning(names[0]) if p not in homes and p in facts.repo.mentioning(names[1])
    ]
    pattern = rf"(?<![\"'\w])(?:{'|'.join(map(re.escape, names))})\b(?![\"'])"
    uses = [
        use
        for use in uses_of(facts, shared[:6], pattern)
        if not _is_import(facts.repo.lines(use[0])[use[2] - 1])
    ]
    lines = [facts.repo.lines(path)[line - 1] for path, _, line in uses]
    if not all(re.search(r"[(=]|[\"']: |=>", line) and not re.search(r"\bclass\b", line) for line in lines):
        return None  # a list of names alone is an export, and registers nothing
    registered = sum(any(name in line for line in lines) for name in names)
    if len({path for path, _, _ in uses}) != 1 or registered < max(2, len(names) / 2):
        return None
    path, function, first = uses[0]
    stem = path.rpartition("/")[2].partition(".")[0]
    through = [last_name(line) for line in lines if "(" in line and "=" not in line.partition("(")[0]]
    assigned = [c.name for c in facts.of(path).constants if first - 3 <= c.line <= first]
    known_as = [
        stem,
        *([function.name] if function else []),
        *assigned,
        *(name for name in through if name not in names),
    ]
    in_one_place = function and all(other is function for _, other, _ in uses)
    where = located(facts, function) if function and in_one_place else Phrase.same(code(path))
    fact = say("questions.registry_fact", base=code(base.name), where=where)
    evidence = Citation(path, first, min(uses[-1][2], first + 20))
    return naming_point(
        key_of(base.path, base.name, "registry"), fact, evidence, say("hints.registry"), known_as, base.name
    )


def _catches(site: CallSite, start: int, end: int, caught: str, raised: set[str]) -> bool:
    return start <= site.call.line < end and not raised.isdisjoint(caught.split(", "))


def _are_plain(decorators: list[str]) -> bool:
    """Other decorators may call the function themselves, or hand it to a framework."""
    return all(
        last_name(d) in ("staticmethod", "classmethod", "inline", "must_use", "Nullable", "SuppressWarnings")
        for d in decorators
    )


def _is_import(line: str) -> bool:
    return (
        re.match(r"\s*(?:import |from |(?:pub )?use |export \{|[\w\"']+,?\s*$|.*\brequire\()", line)
        is not None
    )
