"""What the silhouette drills share: a, b and s of every point, right and wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from drills.problems.framework.drill import Drill
from drills.problems.framework.rounding import Rounding, Work
from engine import Floats, Ints, cluster_means, distances_between


@dataclass(frozen=True)
class Scoring:
    """The silhouette as it is worked by hand. Each slip changes one field."""

    distances: Floats
    labels: Ints
    to_centroids: Floats | None = None  # (n, k), in place of mean distances
    count_self: bool = False
    outside: str = "cluster"  # b is from the nearest "cluster" or "point", or from "all"
    divide_by_a: bool = False
    alone: float = 0.0

    def a_and_b(self, r: Rounding) -> tuple[Floats, Floats]:
        own = self.labels[:, None] == np.arange(self.labels.max() + 1)
        distances, sizes = r(self.distances), own.sum(axis=0)
        if self.to_centroids is not None:
            means = r(self.to_centroids)
            return means[own], np.where(own, np.inf, means).min(axis=1)
        totals = distances @ own
        a = totals[own] / np.maximum(sizes[self.labels] - (not self.count_self), 1)
        if self.outside == "point":
            b = np.where(own[:, self.labels], np.inf, distances).min(axis=1)
        elif self.outside == "all":
            b = (totals.sum(axis=1) - totals[own]) / (len(own) - sizes[self.labels])
        else:
            b = np.where(own, np.inf, totals / sizes).min(axis=1)
        return r(a, 1), r(b, 1)

    def scores(self, r: Rounding) -> Floats:
        a, b = self.a_and_b(r)
        divisor = a if self.divide_by_a else np.maximum(a, b)
        found = np.divide(b - a, divisor, out=np.zeros(len(a)), where=divisor > 0)
        return np.where(np.bincount(self.labels)[self.labels] == 1, self.alone, found)

    def mean(self, r: Rounding) -> float:
        return float(r(self.scores(r), 2).mean())


def wrong_scorings(right: Scoring, points: Floats | None) -> dict[str, Scoring]:
    found = {
        "self-inside-a": replace(right, count_self=True),
        "b-nearest-point": replace(right, outside="point"),
        "divided-by-a": replace(right, divide_by_a=True),
        "silhouette-squared": replace(right, distances=right.distances**2),
    }
    if right.labels.max() > 1:
        found["b-all-others"] = replace(right, outside="all")
    if points is not None:
        to_centroids = distances_between(points, cluster_means(points, right.labels))
        found["silhouette-by-centroids"] = replace(right, to_centroids=to_centroids)
    return found


def wrong_means(right: Scoring, points: Floats | None) -> dict[str, Work]:
    return {name: scoring.mean for name, scoring in wrong_scorings(right, points).items()} | {
        "singleton-scores-one": replace(right, alone=1).mean,
        "mean-of-cluster-means": lambda r: cluster_means(
            r(right.scores(r), 2)[:, None], right.labels
        ).mean(),
    }


class SilhouetteDrill(Drill):
    @property
    def off_a_line(self) -> Floats | None:
        """The points, for the slip by centroids. On a line it mostly gives what others give."""
        return self.points if self.dimensions > 1 else None

    def mean_distance(self, point: int, others: Sequence[int]) -> str:
        """(2 + 3)/2 = 2.5"""
        row = self.distances[point, list(others)]
        if len(others) == 1:
            return self.num(row[0])
        return f"({self.nums(row, ' + ')})/{len(others)} = {self.num(row.mean())}"

    @property
    def plain_distances(self) -> str:
        return "Use plain Euclidean distances." if self.dimensions > 1 else "Use plain distances."
