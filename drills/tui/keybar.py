"""The keys that work now, on one line.

Textual's Footer mounts a widget for each key whenever they change, and scrolls keys out of sight
on a narrow screen. This redraws one line, drops the last keys and keeps Help.
"""

from typing import Any, NamedTuple

from textual import events
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget

from drills.legible import for_screen

_AFTER_A_MISS = ("enter", "left", "ctrl+y", "ctrl+r")  # the keys that get room first


class KeyHint(NamedTuple):
    key: str
    shown: str
    description: str


def key_hints(screen: Screen[Any], *, hidden_too: bool = False) -> list[KeyHint]:
    """One hint for each description, nearest to the focus first."""
    hints: dict[str, KeyHint] = {}
    for node, binding, enabled, _ in screen.active_bindings.values():
        ours = type(node).__module__.startswith("drills.") and _declared_here(node, binding.action)
        if enabled and binding.description and (binding.show or (hidden_too and ours)):
            hint = KeyHint(
                binding.key, for_screen(screen.app.get_key_display(binding)), binding.description
            )
            hints.setdefault(binding.description, hint)
    return list(hints.values())


def _declared_here(node: object, action: str) -> bool:
    """Whether the binding is the product's own, and not one of Textual's many editing keys."""
    return any(
        action == (binding[1] if isinstance(binding, tuple) else binding.action)
        for owner in type(node).__mro__
        if owner.__module__.startswith("drills.")
        for binding in vars(owner).get("BINDINGS", ())
    )


class KeyBar(Widget):
    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; background: $panel; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._ends: list[tuple[int, str]] = []  # the column where each hint ends, and its key

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        hints = key_hints(self.screen)
        kept = [hint for hint in hints if hint.key in ("escape", "f1")]
        room = self.size.width - sum(_label(hint).cell_length for hint in kept)
        fitting = []
        first = _AFTER_A_MISS if any(hint.key == "ctrl+y" for hint in hints) else ()
        for hint in sorted((h for h in hints if h not in kept), key=lambda h: h.key not in first):
            if _label(hint).cell_length <= room:
                room -= _label(hint).cell_length
                fitting.append(hint)
        line, self._ends = Content(), []
        for hint in sorted(fitting, key=hints.index) + sorted(kept):
            line += _label(hint)
            self._ends.append((line.cell_length, hint.key))
        return line

    def on_click(self, event: events.Click) -> None:
        if key := next((key for end, key in self._ends if event.x < end), None):
            self.app.simulate_key(key)


def _label(hint: KeyHint) -> Content:
    return Content.assemble(" ", (hint.shown, "bold $text-accent"), f" {hint.description} ")
