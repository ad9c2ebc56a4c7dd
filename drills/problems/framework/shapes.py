"""A drill's data in the shapes that the engine and the answers take, and its precision."""

import math
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from drills.problems.framework.case import Case
from engine import NOISE, Blur, Floats, Ints, Mask, distances_between
from quizbank.answers.groups import Groups

ROUNDOFF = 1e-9  # the share by which floating point may move a score or a sum; see also `Blur`
MOST_EXTRA_PLACES = 6


class Shapes:
    def __init__(self, case: Case) -> None:
        self.case, self.names, self.given = case, case.names, case.params
        self.points: Floats = np.array(case.points or (), dtype=np.float64)

    @cached_property
    def blur(self) -> Blur:
        """How near two distances must be for the engine to take them as equal."""
        return Blur.between(self.table, self.metric) if self.table.size else Blur()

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

    @cached_property
    def span(self) -> float:
        """The size of the data."""
        return float(np.ptp(self.table, axis=0).max()) if self.table.size else 0.0

    @cached_property
    def places(self) -> int:
        """For a length: 2, or more for data that is smaller than 1."""
        return places_for(self.span)

    @property
    def square_places(self) -> int:
        return 2 * self.places - 2


def places_for(size: float) -> int:
    extra = -math.floor(math.log10(size) + ROUNDOFF) if 0 < size < 1 else 0
    return 2 + min(extra, MOST_EXTRA_PLACES)


def where(mask: Mask) -> list[int]:
    return [at for at, is_in in enumerate(mask.tolist()) if is_in]
