"""Keys take effect in the order that they were typed, however fast they come.

Textual hands each key on at once, and every widget has a queue of its own. In a burst, Enter can
overtake the answer typed before it, or the next answer can land in the field that is closing.
"""

import asyncio
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.dom import DOMNode

_PATIENCE = 1.0  # seconds; a widget that is removed meanwhile never answers


class TypeAhead:
    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._waiting: asyncio.Queue[events.Event] = asyncio.Queue()
        self._released: events.Event | None = None

    def holds_back(self, event: events.Event) -> bool:
        typed = isinstance(event, events.Key | events.Paste) and not event.is_forwarded
        if typed and event is not self._released:
            self._waiting.put_nowait(event)
            return True
        return False

    async def release_in_turn(self) -> None:
        while True:
            self._released = await self._waiting.get()
            self._app.post_message(self._released)
            # The key bubbles up to its binding, then what that posts, then a new screen mounts.
            for _ in range(3):
                for node in (self._app, *self._path()):
                    await _caught_up(node)

    def _path(self) -> list[DOMNode]:
        screens = self._app.screen_stack[-1:]
        return [node for s in screens for node in (s.focused or s).ancestors_with_self]


async def _caught_up(node: DOMNode) -> None:
    reached = asyncio.Event()
    if node.call_later(reached.set):
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                await reached.wait()
