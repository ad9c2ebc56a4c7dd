"""A question's place in a round, before and after it is put."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from quizbank.question import Question


@dataclass(frozen=True)
class Ask:
    """A place in the queue. What is left open is settled when its turn comes."""

    ref: str
    reason: str = ""  # a word for the learner, such as "review" or "new"
    seed: int | None = None
    level: int | None = None
    data: Mapping[str, Any] | None = None
    provoke: str | None = None
    attempt: int = 1

    def is_return_of(self, ref: str) -> bool:
        return self.ref == ref and self.reason == "again"


@dataclass(frozen=True)
class Turn:
    """A question, and the state of the round when it was put."""

    ask: Ask
    question: Question
    position: int
    queue: tuple[Ask, ...]
    hints: int = 0  # taken before an undo, which does not make them unseen
