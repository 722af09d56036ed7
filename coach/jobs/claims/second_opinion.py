"""A model reads the code that the search found, and says which of it does what the claim says."""

from dataclasses import dataclass, replace

from coach.codebase.repository import Repository
from coach.jobs.claims.audit import Audited, Doubt
from coachkit.models.faults import ModelFault
from coachkit.models.model import Model
from coachkit.models.prompts import Prompt, fenced, prompt_text
from coachkit.models.structure import Unusable
from coachkit.phrases import Lang, Phrase, say
from coachkit.text import one_line

_LINES = 45
_MOST_CHARACTERS = 2200  # of one excerpt


@dataclass(frozen=True)
class Unsupported:
    quote: str
    why: str


@dataclass(frozen=True)
class Opinion:
    backing: list[int]
    unsupported: list[Unsupported]


def preview(model: Model, repo: Repository, audits: list[Audited], lang: Lang) -> str:
    """Every request, whole."""
    prompts = (_prompt(repo, audited, lang) for audited in audits if audited.candidates)
    return "\n\n────────\n\n".join(model.preview(prompt, Opinion) for prompt in prompts)


def second_opinions(
    model: Model, repo: Repository, audits: list[Audited], lang: Lang
) -> tuple[list[Audited], list[Phrase]]:
    """After a fault the remaining claims stay as they were, and the phrases say why."""
    done: list[Audited] = []
    for audited in audits:
        try:
            done.append(_second_opinion(model, repo, audited, lang))
        except ModelFault as fault:
            return [*done, *audits[len(done) :]], [fault.phrase, say("claims.rest_offline")]
    return done, []


def _second_opinion(model: Model, repo: Repository, audited: Audited, lang: Lang) -> Audited:
    """It chooses among real places, and cannot talk away a missing technology or an unmeasured figure."""
    if not audited.candidates:
        return audited
    prompt = _prompt(repo, audited, lang)
    sent = model.preview(prompt, Opinion)
    shown = {n: found for n, found in enumerate(audited.candidates, 1) if f"[{n}] {found.citation}" in sent}

    def check(opinion: Opinion) -> Audited:
        if not shown.keys() >= set(opinion.backing):
            raise Unusable(f'"backing" may hold only these numbers: {sorted(shown)}')
        if not all(part.quote.strip() and part.quote in audited.claim.text for part in opinion.unsupported):
            raise Unusable('each "quote" must be words of the claim, letter for letter')
        doubts = [doubt for doubt in audited.doubts if doubt.kind != "code"]
        for part in opinion.unsupported[:3]:
            if not any(doubt.subject in part.quote for doubt in doubts):
                why = Phrase.same(one_line(part.why, 300))
                doubts.append(
                    Doubt("model", part.quote, say("claims.model_doubts", quote=part.quote, why=why))
                )
        code = [shown[number] for number in dict.fromkeys(opinion.backing)][:4]
        others = [evidence for evidence in audited.evidence if not evidence.is_code]
        if not (code or doubts or (others and not audited.code and not audited.doubts)):
            doubts.append(Doubt("code", "", say("claims.no_code")))
        return replace(audited, evidence=(*code, *others), doubts=tuple(doubts), engine=model.endpoint.engine)

    return model.ask(prompt, Opinion, check)


def _prompt(repo: Repository, audited: Audited, lang: Lang) -> Prompt:
    blocks = []
    for number, found in enumerate(audited.candidates, 1):
        code = "\n".join(repo.excerpt(found.citation).split("\n")[:_LINES])[:_MOST_CHARACTERS]
        blocks.append(fenced("source", f"[{number}] {found.citation} {found.name}\n{code}"))
    tools = ", ".join(evidence.name for evidence in audited.evidence if not evidence.is_code)
    task = prompt_text("claims.check", claim=fenced("claim", audited.claim.text), tools=tools or "none")
    language = "Simplified Chinese" if lang == "zh" else "English"
    return Prompt(prompt_text("claims.system", language=language), task, tuple(blocks))
