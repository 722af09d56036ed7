"""With a model, candidates are written better. What it writes must rest on quotes that we can find."""

import functools
import re
from dataclasses import dataclass, replace

from coachkit.models.faults import ModelFault
from coachkit.models.model import Model
from coachkit.models.prompts import Prompt, fenced, prompt_text
from coachkit.models.structure import Unusable
from coachkit.phrases import Phrase, say
from coachkit.text import one_line
from coachkit.words import terms
from learner.extraction.candidate import Candidate
from learner.extraction.prose import code_names

_MOST = 15  # requests for one transcript
_WORTH_ASKING = 0.45
_SHORTEST_QUOTE = 8


@dataclass(frozen=True)
class Rewrite:
    worth_keeping: bool
    title: str
    cause_quote: str
    cause: str
    fix_quote: str
    fix: str


def rewrite(model: Model, warnings: list[Phrase], candidates: list[Candidate]) -> None:
    """Improve the candidates in place. Where the model fails, the offline wording stands."""
    for candidate in worth_asking(candidates):
        try:
            reply = model.ask(prompt_for(candidate), Rewrite, functools.partial(_checked, candidate))
        except ModelFault as fault:
            warnings.append(say("learner.model_failed", cause=fault.phrase))
            if fault.kind != "unusable":
                return
        else:
            _apply(candidate, reply)


def worth_asking(candidates: list[Candidate]) -> list[Candidate]:
    hopeful = [c for c in candidates if c.evidence and not c.excluded and c.quality >= _WORTH_ASKING]
    return sorted(hopeful, key=lambda candidate: -candidate.quality)[:_MOST]


def prompt_for(candidate: Candidate) -> Prompt:
    view = candidate.view()
    draft = f"type: {view.type}\nwhen: {view.trigger}\ncause: {view.cause}\nfix: {view.fix}"
    lines = "\n".join(f"[line {line}] {text}" for line, text in candidate.evidence.items())
    task = prompt_text("patterns.rewrite", draft=fenced("draft", draft), line=candidate.last_try_from)
    return Prompt(prompt_text("patterns.system"), task, (fenced("transcript", lines),))


def _checked(candidate: Candidate, reply: Rewrite) -> Rewrite:
    if not reply.worth_keeping:
        return reply
    if not reply.title.strip() or not reply.fix.strip():
        raise Unusable("A lesson worth keeping needs a title and a fix.")
    everything = _squeezed(" ".join(candidate.evidence.values()))
    for name, text, quote in (("cause", reply.cause, reply.cause_quote), ("fix", reply.fix, reply.fix_quote)):
        if not text.strip():
            continue
        if not (line := _line_of(candidate, quote)):
            raise Unusable(f"{name}_quote is not in the transcript from line {candidate.last_try_from} on.")
        said = set(terms(text))
        if len(said & set(terms(candidate.evidence[line]))) * 3 < len(said):
            raise Unusable(f"{name} says more than the line that it quotes.")
    written = f"{reply.title}\n{reply.cause}\n{reply.fix}"
    for fact in code_names(written) + re.findall(r"\d+", written):
        if _squeezed(fact.removesuffix("()")) not in everything and fact not in ("e.g", "i.e"):
            raise Unusable(f"{fact} does not occur in the transcript.")
    return reply


def _apply(candidate: Candidate, reply: Rewrite) -> None:
    if not reply.worth_keeping:
        candidate.excluded = say("learner.skip_by_model")
        return
    view = candidate.view()
    if reply.cause.strip():
        view.set_cause(one_line(reply.cause, 700))
        # It found a stated cause that our cue words missed. The other factors are not its to raise.
        candidate.factors = replace(
            candidate.factors, root_cause_depth=max(candidate.factors.root_cause_depth, 0.8)
        )
    if candidate.type != "debugging_technique":  # whose steps are the commands that were really run
        view.set_fix(reply.fix.strip()[:900])
    candidate.title = one_line(reply.title, 110)
    quoted = (_line_of(candidate, quote) for quote in (reply.cause_quote, reply.fix_quote))
    candidate.lines = sorted({*candidate.lines, *filter(None, quoted)})


def _line_of(candidate: Candidate, quote: str) -> int:
    """0 if it is not there. What was said before the last failure may be what did not work."""
    wanted = _squeezed(quote)
    late = (
        line
        for line, text in candidate.evidence.items()
        if line >= candidate.last_try_from and wanted in _squeezed(text)
    )
    return next(late, 0) if len(wanted) >= _SHORTEST_QUOTE else 0


def _squeezed(text: str) -> str:
    return re.sub(r"[\s`*]+", "", text).lower()
