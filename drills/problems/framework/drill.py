"""What a drill states, and what it can lean on."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from drills.problems.framework import wording
from drills.problems.framework.asks import Ask
from drills.problems.framework.case import Case, Takes
from drills.problems.framework.forms import Groups
from drills.problems.framework.recipe import Draw, Redraw
from engine import NOISE, Floats, Ints, Mask, distances_between
from quizbank.answers.number import fixed
from quizbank.errors import CheckFailed
from quizbank.figure import Figure, Matrix, Ring, Scatter
from quizbank.markup import escape
from quizbank.question import SolutionStep

NEAR_TIE = 0.05  # two values this close could change places when rounded
TIE = 1e-9  # as a share of the values
MOST_EXTRA_PLACES = 6


class Drill(ABC):
    """One drill on one set of data. Nothing here depends on a seed but `draw`."""

    takes: ClassVar[Takes]
    tie_rule: ClassVar[str] = ""  # added to the prompt where given data holds a tie
    moral: ClassVar[str]  # what to remember

    def __init__(self, case: Case, level: int, *, drawn: bool) -> None:
        self.case, self.level, self.drawn = case, level, drawn
        self.names, self.given = case.names, case.params
        self.points: Floats = np.array(case.points or (), dtype=np.float64)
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

    def lowest(self, values: Iterable[float], margin: float = NEAR_TIE) -> list[int]:
        """Where the least value is. Only given data can have it in several places."""
        listed = list(map(float, values))
        least = min(listed)
        self.prefer(sum(value < least + margin for value in listed) == 1)
        return [at for at, value in enumerate(listed) if value <= least + TIE * abs(least)]

    def winners(
        self, values: Iterable[float], among: Sequence[str], role: str, margin: float = NEAR_TIE
    ) -> list[str]:
        """Those with the least value. More than one is a tie for the role."""
        found = [among[at] for at in self.lowest(values, margin)]
        if len(found) > 1:
            self.tie(f"{wording.in_words(found)} tie as {role}")
        return found

    # The data in other shapes

    @cached_property
    def distances(self) -> Floats:
        if self.case.distances:
            return np.array(self.case.distances, dtype=np.float64)
        return distances_between(self.points, self.points)

    @property
    def table(self) -> Floats:
        """What the engine takes, along with `metric`."""
        return self.distances if self.case.distances else self.points

    @property
    def metric(self) -> str:
        return "precomputed" if self.case.distances else "euclidean"

    @property
    def dimensions(self) -> int:
        """0 for a distance matrix."""
        return len(self.case.points[0]) if self.case.points else 0

    def indices(self, names: Iterable[str]) -> list[int]:
        return sorted(map(self.names.index, names))

    def labels_of(self, groups: Iterable[Iterable[str]]) -> Ints:
        labels = np.full(len(self.names), NOISE)
        for label, group in enumerate(groups):
            labels[self.indices(group)] = label
        return labels

    def chosen(self, mask: Mask) -> frozenset[str]:
        return frozenset(
            name for name, is_in in zip(self.names, mask.tolist(), strict=True) if is_in
        )

    def grouped(self, labels: Ints) -> Groups:
        return frozenset(self.chosen(labels == label) for label in set(labels.tolist()) - {NOISE})

    # Precision

    @cached_property
    def span(self) -> float:
        """The size of the data."""
        return float(np.ptp(self.table, axis=0).max()) if self.table.size else 0.0

    @property
    def places(self) -> int:
        """For a length: 2, or more for data that is smaller than 1."""
        return places_for(self.span)

    @property
    def square_places(self) -> int:
        return 2 * self.places - 2

    # Words, in Markdown

    def num(self, value: float, places: int | None = None) -> str:
        """A value of the working, with one place more than a length's answer."""
        return fixed(float(value), self.places + 1 if places is None else places)

    def square(self, value: float) -> str:
        return self.num(value, self.square_places + 1)

    def nums(self, values: Iterable[float], between: str = ", ", places: int | None = None) -> str:
        texts = [self.num(value, places) for value in values]
        return between.join(texts if between == ", " else map(wording.signed, texts))

    def spot(self, point: Iterable[float], places: int | None = None) -> str:
        return wording.bracketed([self.num(value, places) for value in point])

    def say(self, point: int) -> str:
        return said(self.names[point])

    def say_all(self, points: Iterable[int]) -> str:
        return ", ".join(map(self.say, points)) or "none"

    def braces(self, points: Iterable[int]) -> str:
        return f"{{{self.say_all(points)}}}"

    def say_groups(self, labels: Ints) -> str:
        found = sorted(set(labels.tolist()) - {NOISE})
        return wording.in_words([self.braces(where(labels == label)) for label in found])

    def data_text(self) -> str:
        """All the points, or the matrix."""
        names = [said(name) for name in self.names]
        if self.case.distances:
            rows = zip(names, self.case.distances, strict=True)
            return wording.table(["Dist.", *names], ([n, *map(wording.given, r)] for n, r in rows))
        listed = ", ".join(map(wording.placed, names, self.case.points or ()))
        return f"Points{' on a line' if self.dimensions == 1 else ''}: {listed}."

    @property
    def euclidean(self) -> str:
        """Names the metric, where there is a choice of one."""
        return "Distance is Euclidean. " if self.dimensions > 1 else ""

    # Figures

    def scatter(self, groups: Ints | None = None, **marks: Any) -> Scatter | None:
        """The points, if they can be plotted. `marks` are further fields of `Scatter`."""
        if self.case.points is None or self.dimensions > 2:
            return None
        labels = () if groups is None else groups.tolist()
        return Scatter(self.case.points, self.names, labels, **marks)

    def pairs_figure(
        self, pairs: Iterable[Sequence[int]], groups: Ints | None = None, **marks: Any
    ) -> Figure:
        """Some distances: as lines between the points, or as cells of the matrix."""
        cells = [(int(one), int(other)) for one, other in pairs]
        if self.dimensions not in (1, 2):
            return Matrix(self.names, self.distances.tolist(), cells)
        points = self.points.tolist()
        lines = [(points[one], points[other]) for one, other in cells]
        figure = self.scatter(groups, segments=lines, **marks)
        assert figure is not None
        return figure

    def circle_figure(self, centre: int, radius: float, **marks: Any) -> Figure:
        """What lies within a radius of a point: a circle, or cells of the matrix."""
        if self.dimensions not in (1, 2):
            inside = where(self.distances[centre] <= radius * (1 + TIE))
            return self.pairs_figure((centre, at) for at in inside if at != centre)
        at = self.points[centre]
        corners = [(at - radius).tolist(), (at + radius).tolist()]
        ring = Ring(at.tolist(), (radius, radius))
        return self.pairs_figure((), rings=[ring], ring_name="eps", extent=corners, **marks)


def places_for(size: float) -> int:
    extra = -math.floor(math.log10(size) + TIE) if 0 < size < 1 else 0
    return 2 + min(extra, MOST_EXTRA_PLACES)


def said(name: str) -> str:
    """A name, as Markdown that shows it unchanged."""
    return name if name.isalnum() else escape(name)


def where(mask: Mask) -> list[int]:
    return [at for at, is_in in enumerate(mask.tolist()) if is_in]
