"""Every form of question, and the angles and follow-ups that it serves.

To add a form, write a function that yields drafts from a function's or a file's facts, and list it here.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from coach.codebase.facts import Facts
from coach.codebase.facts.model import FileFacts, Function
from coach.interview.attempt import Angle, Kind
from coach.interview.offline.drafting import Draft
from coach.interview.offline.forms import (
    cases,
    causes,
    changes,
    comparisons,
    decisions,
    flow,
    frameworks,
    manifests,
    purposes,
    reasons,
    remarks,
    rules,
    settings,
    state,
    suites,
    tests,
)


@dataclass(frozen=True)
class Form:
    angle: Angle
    kinds: tuple[Kind, ...]
    of_function: Callable[[Facts, Function], Iterator[Draft]] | None = None
    of_file: Callable[[Facts, FileFacts], Iterator[Draft]] | None = None
    reach: int = 60  # how many of a topic's functions it is tried on; few, where it reads other files

    @property
    def name(self) -> str:
        return getattr(self.of_function or self.of_file, "__name__", "")


FORMS = (
    Form("what", ("main", "edge"), cases.guards),
    Form("what", ("main", "edge"), causes.refusals),
    Form("debug", ("main", "edge"), causes.rejections),
    Form("what", ("main", "edge"), rules.promised),
    Form("what", ("main", "edge"), of_file=rules.declared),
    Form("how", ("main", "edge"), rules.commented),
    Form("what", ("main", "edge"), causes.early_exits),
    Form("what", ("main", "tradeoff"), frameworks.annotations),
    Form("what", ("main", "edge"), tests.pinned, reach=6),
    Form("what", ("edge",), cases.edge),
    Form("what", ("edge",), settings.defaults),
    Form("what", ("edge",), settings.omitted),
    Form("what", ("main", "edge"), of_file=tests.expectations),
    Form("what", ("main", "redesign"), of_file=settings.readers),
    Form("what", ("main", "edge"), of_file=manifests.lists),
    Form("what", ("main", "edge"), of_file=suites.fixtures),
    Form("what", ("main", "redesign"), of_file=suites.coverage),
    Form("what", ("main", "edge"), of_file=suites.scenarios),
    Form("what", ("main", "rationale"), of_file=purposes.documented),
    Form("what", ("main", "rationale"), of_file=purposes.in_documents),
    Form("what", ("main", "edge"), decisions.verdict),
    Form("how", ("main", "edge"), decisions.effect_hook),
    Form("how", ("main", "edge"), decisions.trigger, reach=20),
    Form("compare", ("main", "tradeoff"), decisions.fork, reach=20),
    Form("how", ("main",), flow.stages),
    Form("how", ("main",), flow.steps, reach=10),
    Form("how", ("main", "edge"), cases.chains),
    Form("how", ("main",), flow.path, reach=3),
    Form("how", ("edge",), flow.cleanup),
    Form("debug", ("main", "edge"), frameworks.statuses),
    Form("how", ("main", "redesign"), settings.environment),
    Form("how", ("main",), of_file=frameworks.middleware),
    Form("how", ("main", "redesign"), of_file=manifests.commands),
    Form("how", ("main", "tradeoff"), of_file=suites.fakes),
    Form("why", ("main", "rationale"), reasons.in_function),
    Form("why", ("main", "rationale", "edge"), remarks.special_case),
    Form("why", ("main", "rationale"), remarks.explained_line),
    Form("why", ("main", "rationale"), of_file=reasons.in_file),
    Form("why", ("main", "rationale"), reasons.in_commit, reach=2),
    Form("compare", ("main", "tradeoff"), comparisons.implementations, reach=10),
    Form("compare", ("main", "tradeoff"), comparisons.twins, reach=30),
    Form("compare", ("tradeoff",), cases.resilience),
    Form("compare", ("main", "tradeoff"), of_file=manifests.choices),
    Form("debug", ("main", "edge"), cases.failures),
    Form("debug", ("main", "tradeoff"), cases.recovery),
    Form("debug", ("main", "edge"), cases.failure),
    Form("debug", ("main", "edge"), causes.symptom),
    Form("debug", ("main", "edge"), causes.fallible),
    Form("how", ("main", "redesign"), state.writers, reach=20),
    Form("extend", ("main", "redesign"), remarks.removal),
    Form("extend", ("main", "redesign"), changes.callers, reach=14),
    Form("extend", ("main", "redesign"), changes.error_contract, reach=10),
    Form("extend", ("main", "redesign"), changes.result_contract, reach=12),
    Form("extend", ("main", "redesign"), of_file=manifests.dependants),
    Form("extend", ("main", "redesign"), of_file=changes.new_implementation),
    Form("extend", ("main", "redesign"), of_file=changes.constants),
)
