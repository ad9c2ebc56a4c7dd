"""What a drill states, and what it asks of its data."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from drills.problems.framework.asks import Ask
from drills.problems.framework.case import Case, Takes
from drills.problems.framework.figures import Figures
from drills.problems.framework.recipe import Draw, Redraw
from drills.problems.framework.shapes import ROUNDOFF
from drills.problems.framework.wording import Words, in_words
from engine import Blur
from quizbank.errors import CheckFailed
from quizbank.figure import Figure
from quizbank.question import SolutionStep

NEAR_TIE = 0.05  # two values this close could change places when rounded


class Drill(Words, Figures, ABC):
    """One drill on one set of data. Nothing here depends on a seed but `draw`."""

    takes: ClassVar[Takes]
    tie_rule: ClassVar[str] = ""  # added to the prompt where given data holds a tie
    moral: ClassVar[str]  # what to remember

    def __init__(self, case: Case, level: int, *, drawn: bool) -> None:
        super().__init__(case)
        self.level, self.drawn = level, drawn
        self.ties: list[str] = []
        self.work()

    @staticmethod
    @abstractmethod
    def draw(draw: Draw) -> dict[str, Any]:
        """The recipe: `points` or `distances`, and `params`. May raise `Redraw`."""

    @abstractmethod
    def work(self) -> None:
        """Run the engine, and say what the data must be like."""

    @abstractmethod
    def asks(self) -> list[Ask]: ...

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def hints(self) -> Iterable[str]:
        """The idea, the formula, and the first step with these numbers."""

    @abstractmethod
    def solution(self) -> Iterable[SolutionStep]: ...

    def figure(self) -> Figure | None:
        return self.scatter()

    # What the data must be like

    def prefer(self, condition: object) -> None:
        """Drawn data must meet this; an instructor's need not."""
        if self.drawn and not condition:
            raise Redraw

    def need(self, condition: object, fix: str) -> None:
        """Without this there is no question."""
        self.prefer(condition)
        if not condition:
            raise CheckFailed(fix)

    def tie(self, what: str) -> None:
        self.prefer(False)
        self.ties.append(f"{what}. Change a number a little.")

    def lowest(
        self, values: Iterable[float], margin: float = NEAR_TIE, blur: Blur | None = None
    ) -> list[int]:
        """Where the least value is. Only given data can have it in several places.

        Where the engine makes the same choice, pass its `blur`, so that both see the same ties.
        """
        listed = list(map(float, values))
        least = min(listed)
        if self.drawn:
            self.prefer(sum(value < least + margin for value in listed) == 1)
            return [listed.index(least)]
        tied = (blur or Blur(self.blur.storage + ROUNDOFF * abs(least))).ceiling(least)
        return [at for at, value in enumerate(listed) if value <= tied]

    def winners(
        self,
        values: Iterable[float],
        among: Sequence[str],
        role: str,
        margin: float = NEAR_TIE,
        blur: Blur | None = None,
    ) -> list[str]:
        """Those with the least value. More than one is a tie for the role."""
        found = [among[at] for at in self.lowest(values, margin, blur)]
        if len(found) > 1:
            self.tie(f"{in_words(found)} tie as {role}")
        return found
