"""What was typed in a round and not submitted. It comes back with its question and numbers."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from drills.study.ask import Ask, Turn
from drills.study.database import StoreError
from drills.study.store import Store

KIND = "round-draft"
FORMAT = 1


class Draft(msgspec.Struct, frozen=True):
    ask: Ask  # with its seed and level settled
    data: dict[str, Any] | None
    typed: tuple[str, ...]
    hints: int
    format: int = FORMAT


class Drafts:
    """Changes wait for `save`, so that no key press waits for the disk."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._now: dict[str, Draft] = {}
        with suppress(StoreError):  # the first save says what is wrong
            for name, document in store.documents(KIND).items():
                with suppress(msgspec.ValidationError):  # another version's stays in the store
                    if (draft := msgspec.convert(document, Draft)).format == FORMAT:
                        self._now[name] = draft
        self._saved = dict(self._now)
        self._skipped: set[str] = set()

    def find(self, ask: Ask) -> Draft | None:
        """The latest draft with the seed and level asked for, if any are."""
        for name, draft in reversed(self._now.items()):
            own = draft.ask
            fits = ask.seed in (None, own.seed) and ask.level in (None, own.level)
            if own.ref == ask.ref and fits and name not in self._skipped:
                return draft
        return None

    def keep(self, turn: Turn) -> None:
        if turn.has_work:
            data = None if turn.question.data is None else dict(turn.question.data)
            ask = replace(turn.ask, level=turn.question.level)
            self._now[_name(turn)] = Draft(ask, data, turn.typed, turn.hints)
        else:
            self.drop(turn)

    def skip(self, turn: Turn) -> None:
        """Leave its draft for another round, or a drill would come straight back."""
        self._skipped.add(_name(turn))

    def drop(self, turn: Turn) -> None:
        self._now.pop(_name(turn), None)

    def save(self) -> None:
        """Raises `StoreError`."""
        for name, draft in self._now.items():
            if self._saved.get(name) is not draft:
                self._store.put_document(KIND, name, msgspec.to_builtins(draft))
                self._saved[name] = draft
        for name in self._saved.keys() - self._now.keys():
            self._store.drop_document(KIND, name)
            del self._saved[name]


def _name(turn: Turn) -> str:
    return f"{turn.ask.ref} {turn.question.level} {turn.ask.seed}"
