"""Key bindings that are described in both languages."""

from dataclasses import dataclass
from typing import Any

from textual.binding import Binding
from textual.dom import DOMNode
from textual.screen import Screen

from coachkit.phrases import Phrase, say

_PREFIX = "keys."
_NAMES = {"escape": "esc", "slash": "/", "delete": "del", "left": "←", "right": "→", "pageup": "pgup"}


def key(keys: str, action: str, name: str, *, show: bool = True, priority: bool = False) -> Binding:
    """`name` is its text in `locales/keys.yaml`. Those not shown in the footer are still in the help."""
    return Binding(keys, action, _PREFIX + name, show=show, priority=priority, id=name)


@dataclass
class ActiveKey:
    keys: list[str]
    label: Phrase
    in_footer: bool
    node: DOMNode
    action: str


def active_keys(screen: Screen[Any]) -> list[ActiveKey]:
    """Our keys that apply now, the focused widget's first."""
    found: dict[str, ActiveKey] = {}
    for node, binding, enabled, _ in screen.active_bindings.values():
        if enabled and binding.description.startswith(_PREFIX):
            fresh = ActiveKey([], say(binding.description), binding.show, node, binding.action)
            found.setdefault(binding.description, fresh).keys.append(binding.key)
    return list(found.values())


def key_name(pressed: str, *, short: bool = False) -> str:
    name = _NAMES.get(pressed, pressed.replace("pagedown", "pgdn"))
    return name.replace("ctrl+", "^") if short else name
