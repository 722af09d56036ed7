"""Asking a model: a prompt goes in, and a checked value or a fault comes out."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

from coachkit.models.calls import Watcher
from coachkit.models.client import Request
from coachkit.models.consent import Consent, NoConsent, Purpose
from coachkit.models.endpoint import Endpoint, endpoint_of
from coachkit.models.faults import ModelFault
from coachkit.models.prompts import Prompt, fenced, prompt_text
from coachkit.models.structure import Shape, Unusable, object_so_far, outline_of, parse, schema_of
from coachkit.models.usage import Meter, estimate
from coachkit.phrases import say
from coachkit.redaction import redact
from coachkit.settings import Settings
from coachkit.text import printable

Result = TypeVar("Result")

_LONGEST_REPLY = 16_000  # tokens, most of them for thinking
_REPLY_ROOM = 1000
_QUOTED_BACK = 3000  # characters of an unusable reply


class Model:
    """Several threads may ask at once, each with a watcher of its own."""

    def __init__(self, endpoint: Endpoint, meter: Meter, root: Path = Path()) -> None:
        """`root` is the studied repository, from which no program is ever started."""
        self.endpoint = endpoint
        self.meter = meter
        self.watcher = Watcher()
        from coachkit.models.service import Service  # a study with no model never needs it

        self.service = Service(endpoint, meter, root)

    @property
    def room(self) -> int:
        """The tokens that a prompt may take."""
        return self.service.context_tokens() - _REPLY_ROOM

    def preview(self, prompt: Prompt, shape: type) -> str:
        """All the text that `ask` would send."""
        request = self._request(prompt, shape)
        return "\n\n".join(filter(None, (request.system, request.material, request.task)))

    def ask(
        self,
        prompt: Prompt,
        shape: type[Shape],
        check: Callable[[Shape], Result],
        *,
        watcher: Watcher | None = None,
        on_partial: Callable[[dict[str, Any]], None] | None = None,
    ) -> Result:
        """Get a reply in this shape. `check` raises `Unusable` to have the reply repaired, once.

        `on_partial` gets the reply's object, unchecked, each time more of it has arrived. After a retry or a
        repair it starts again from the beginning.
        """
        watcher = watcher or self.watcher
        last: dict[str, Any] = {}

        def on_text(text: str) -> None:
            nonlocal last
            if on_partial and (partial := object_so_far(self.endpoint.masked(text))) and partial != last:
                last = partial
                on_partial(partial)

        def reply_to(prompt: Prompt) -> str:
            return self.endpoint.masked(self.service.reply(self._request(prompt, shape), watcher, on_text))

        sent = "\n".join((prompt.system, *prompt.material, prompt.task))
        text = reply_to(prompt)
        try:
            return check(parse(text, shape, sent))
        except Unusable as problem:
            watcher.on_notice(say("models.repairing"))
            repair = self._repair(prompt, text, str(problem))
        try:
            return check(parse(reply_to(repair), shape, sent))
        except Unusable as problem:
            raise ModelFault("unusable", self.endpoint, str(problem)) from None

    def _request(self, prompt: Prompt, shape: type) -> Request:
        """Build a redacted request. The end of the material is cut if it does not fit."""
        schema = schema_of(shape)
        task = f"{prompt.task}\n\n{prompt_text('common.shape', outline=outline_of(schema))}"
        system, task, *blocks = (
            _redacted(self.endpoint.masked(part)) for part in (prompt.system, task, *prompt.material)
        )
        room = self.room - estimate(system + task) - 2
        sizes = accumulate(estimate(block) + 1 for block in blocks)
        kept = blocks[: max(1, sum(size <= room for size in sizes))]
        return Request(system, "\n\n".join(kept), task, schema, _LONGEST_REPLY)

    def _repair(self, prompt: Prompt, text: str, problem: str) -> Prompt:
        """The same request with what went wrong."""
        quoted = fenced("reply", text[: min(_QUOTED_BACK, self.room // 4)])
        note = prompt_text("common.repair", reply=quoted, problem=problem)
        return replace(prompt, task=f"{prompt.task}\n\n{note}")


@lru_cache(maxsize=128)  # the same material goes with every request of an attempt
def _redacted(text: str) -> str:
    return redact(printable(text))


def is_agreed(settings: Settings, root: Path, purpose: Purpose) -> bool:
    """Whether the user has consented. A key is not consent, and `--allow-remote` covers code alone."""
    by_flag = settings.allow_remote and purpose == "code"
    return by_flag or Consent(root).covers(endpoint_of(settings).url, purpose)


def open_model(settings: Settings, root: Path, purpose: Purpose, meter: Meter | None = None) -> Model | None:
    """The user's model, if they chose one. It raises `NoConsent` until they agree to this use of it."""
    if settings.engine == "offline":
        return None
    endpoint = endpoint_of(settings)
    endpoint.require_key(root)
    if not is_agreed(settings, root, purpose):
        raise NoConsent(endpoint, purpose)
    return Model(endpoint, meter or Meter(settings.token_cap), root)
