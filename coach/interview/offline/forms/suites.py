"""What is a suite of tests made of? Its stand-ins, fixtures and titles."""

import re
from collections.abc import Iterator

from coach.codebase.citation import Citation
from coach.codebase.facts import Facts
from coach.codebase.facts.model import FileFacts, Function
from coach.codebase.facts.snippets import last_name, strings_in
from coach.interview.attempt import Point
from coach.interview.grading.check import Check, Need
from coach.interview.offline.drafting import (
    Draft,
    any_of,
    code,
    codes,
    file_label,
    key_of,
    located,
    naming_point,
    new_ideas,
    purpose,
    share_told,
)
from coach.interview.offline.points.effects import stated_ways
from coach.interview.offline.points.values import value_ways
from coachkit.phrases import Phrase, say
from coachkit.words import words

_UNHAPPY = re.compile(r"(?i)error|fail|invalid|empty|missing|raise|throw|reject|without|not")
_SCENARIO = re.compile(
    r"(?i)(?:(?:tests?|verify|ensure|check)(?: that)? )?(?:it )?(?:should )?(?P<result>.+?) "
    r"(?<!even )(?<!only )(?P<case>(?:when|if|after|without) .+)"
)


def fakes(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    for test in [function for function in file.functions if function.is_test][:80]:
        patches = [
            (c.arguments, c.line)
            for c in test.calls
            if re.search(
                r"^(?:mock\w*\.)?patch(?:\.object)?$|(?:monkeypatch\.setattr|spyOn|\.stub)$", c.label
            )
        ]
        patches += [(text, test.start) for text in test.decorators if re.match(r"@(?:mock\.)?patch", text)]
        targets = {strings_in(text)[0]: line for text, line in patches if strings_in(text)}
        if 0 < len(targets) == len(patches) <= 2:
            points = tuple(
                naming_point(
                    key_of(file.path, "fakes", target),
                    say("questions.fake_fact", test=code(test.name), target=code(target)),
                    Citation(
                        file.path, max(line - len(test.decorators), 1) if line == test.start else line, line
                    ),
                    say("hints.fake"),
                    [last_name(target)],
                    test.name,
                )
                for target, line in targets.items()
            )
            yield Draft(test.name, say("questions.fake", test=located(facts, test)), points, 0.4)


def fixtures(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    """What a shared fixture hands to the tests that ask for it."""
    for function in file.functions:
        if not any("fixture" in decorator for decorator in function.decorators):
            continue
        question = say("questions.fixture", name=located(facts, function))
        ways, _ = value_ways(function.result, question.en) if len(function.result) <= 100 else ((), 0)
        if ways and not function.result.isidentifier():
            fact = say("questions.fixture_fact", name=code(function.name), value=code(function.result, 100))
            evidence = Citation(file.path, function.start, function.end)
            point = Point(
                key_of(file.path, function.name),
                fact,
                evidence,
                say("hints.fixture"),
                Check(ways, (function.name,)),
            )
            yield Draft(function.name, question, (point,), 0.36)


def coverage(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    """Which behaviours a group of tests would defend against a rewrite. Their titles say."""
    groups: dict[str, list[Function]] = {}
    helpers = ("Bench", "Fuzz", "test") if file.path.endswith(".go") else ()
    for test in file.functions if facts.repo.files[file.path].role == "test" else ():
        if test.is_test and not test.name.startswith(helpers):
            groups.setdefault(test.owner, []).append(test)
    for owner, tests in groups.items():
        where = (
            say("questions.located", name=code(owner), place=file_label(file.path))
            if owner
            else Phrase.same(code(file_label(file.path)))
        )
        text = say("questions.coverage", where=where)
        titles = {test.name: test for test in tests if len(new_ideas(test.name, text.en)) >= 2}
        if len(titles) >= 3 and 3 * len(titles) > len(tests):
            ways = ((Need("name", tuple(titles)[:150], count=2),),)
            shown = sorted(titles, key=lambda title: not _UNHAPPY.search(title))[:4]
            fact = say("questions.coverage_fact", where=where, titles=codes(shown))
            evidence = Citation(file.path, tests[0].start, tests[-1].end)
            point = Point(
                key_of(file.path, owner, "coverage"),
                fact,
                evidence,
                say("hints.coverage"),
                Check(ways, (owner or file.path,)),
            )
            yield Draft(owner or file_label(file.path), text, (point,), 0.3)


def scenarios(facts: Facts, file: FileFacts) -> Iterator[Draft]:
    """A test whose title names a situation and an outcome."""
    for test in [function for function in file.functions if function.is_test][:200]:
        title = purpose(test.doc) or (test.name if " " in test.name else " ".join(words(test.name)))
        found = _SCENARIO.fullmatch(title.rstrip("."))
        if found is None or len(title) > 130 or not new_ideas(found["case"], ""):
            continue
        text = say("questions.scenario", suite=code(test.owner or file_label(file.path)), case=found["case"])
        ideas = new_ideas(found["result"], text.en)
        stated = stated_ways(found["result"], text.en)
        if (
            len(found["case"].split()) >= 4
            and (len(ideas) >= 2 or stated)
            and not re.search(
                r"(?i)\b(?:works?|succeed|handles?|correct|n.t (?:fail|throw))", found["result"]
            )
        ):
            ways = (*stated, *any_of("prose", [found["result"]] if len(ideas) > 1 else []))
            evidence = Citation(file.path, test.start, min(test.end, test.start + 30))
            fact = say("questions.scenario_fact", title=title)
            point = Point(
                key_of(file.path, title), fact, evidence, say("hints.effect"), Check(ways, (found["case"],))
            )
            yield Draft(
                test.owner or file_label(file.path),
                text,
                (point,),
                0.4 if len(ideas) > 1 and share_told([found["result"]], text.en) < 0.4 else 0.3,
            )
