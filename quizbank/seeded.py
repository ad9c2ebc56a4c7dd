"""Random choices that a seed fixes on every machine and Python version.

Only `random.Random(seed).random()` carries that promise, so everything here is built on it.
"""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    def __init__(self, *seed: object) -> None:
        self.random = random.Random("/".join(map(str, seed))).random

    def integer(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.random() * (high - low + 1))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.integer(0, len(items) - 1)]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.random())


def fresh_seed() -> int:
    """A seed that is short enough to type again."""
    return random.SystemRandom().randrange(1, 1_000_000)
