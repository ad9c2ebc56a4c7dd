"""What the DBSCAN drills share: data with dense parts, and the scan under right and wrong rules."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.drill import Drill
from drills.problems.framework.recipe import Draw, Point, Redraw
from drills.problems.framework.shapes import where
from engine import NOISE, Blur, Floats, Ints, Mask, grow_clusters, neighbourhoods, trace_dbscan
from quizbank.question import SolutionStep

EPS = params.number("2", positive=True)
MIN_SAMPLES = params.count("3", most=30)
GRID = 12


def draw_dense(draw: Draw, count: int, groups: int = 1) -> dict[str, Any]:
    """Points that lie about eps from one another, on a line at level 1."""
    if draw.level == 1:
        eps: float = draw.pick([3, 4, 5])
        gaps = [draw.integer(1, int(eps) + 3) for _ in range(count)]
        points = [[sum(gaps[: index + 1])] for index in range(count)]
    else:
        eps = draw.pick([3, 3, 3, 2.5])
        points = draw.shuffled(_grown(draw, count, groups))
    least = draw.once("min_samples", draw.by_level([3], [3, 3, 4], [3, 4]))
    return {"points": points, "params": {"eps": eps, "min_samples": least}}


def _grown(draw: Draw, count: int, groups: int) -> list[Point]:
    corners = draw.pick([[[2, 3], [10, 9]], [[2, 9], [10, 3]]])
    points = corners if groups == 2 else [[GRID // 2, GRID // 2]]
    for _ in range(20 * count):
        parent, reach = draw.pick(points[len(points) % groups :: groups]), draw.pick([2, 3, 3, 4])
        point = [value + draw.integer(-reach, reach) for value in parent]
        if point not in points and all(0 <= value <= GRID for value in point):
            points.append(point)
        if len(points) == count:
            return points
    raise Redraw


class Outcome(NamedTuple):
    core: Mask
    labels: Ints

    @property
    def noise(self) -> Mask:
        return np.asarray(self.labels == NOISE)

    @property
    def border(self) -> Mask:
        return ~self.core & ~self.noise


def scan(within: Mask, min_samples: int) -> Outcome:
    core = within.sum(axis=1) >= min_samples
    return Outcome(core, grow_clusters(within, core))


def wrong_neighbourhoods(distances: Floats, eps: float, blur: Blur) -> dict[str, Mask]:
    return {
        "strict-eps": blur.ceilings(distances) < eps,
        "squared-against-eps": distances <= blur.ceiling(eps**0.5),
    }


def square_neighbourhoods(points: Floats, eps: float) -> dict[str, Mask]:
    return {"square-neighbourhood": neighbourhoods(points, eps, "chebyshev")}


def wrong_outcomes(
    within: Mask, misjudged: dict[str, Mask], min_samples: int
) -> dict[str, Outcome]:
    """The scans of wrong neighbourhoods, and the wrong scans of the right ones."""
    (core, labels), chains = scan(within, min_samples), scan(within, 1).labels
    started = np.maximum.accumulate(np.where(core, labels, NOISE))
    has_core = np.bincount(chains, core)[chains] > 0
    return {name: scan(other, min_samples) for name, other in misjudged.items()} | {
        "self-not-counted": scan(within, min_samples + 1),
        "non-core-as-noise": Outcome(core, np.where(core, labels, NOISE)),
        "noise-never-relabelled": Outcome(core, np.where(labels <= started, labels, NOISE)),
        "growing-through-border": Outcome(core, np.where(has_core, chains, NOISE)),
    }


def wrong_labels(
    within: Mask, misjudged: dict[str, Mask], min_samples: int
) -> dict[str, list[Ints]]:
    """The labels of each wrong outcome, and of the slips that change no point's role."""
    labels, chains = scan(within, min_samples).labels, scan(within, 1).labels
    each_alone = np.where(labels == NOISE, len(labels) + np.arange(len(labels)), labels)
    outcomes = wrong_outcomes(within, misjudged, min_samples)
    large = np.bincount(chains)[chains] >= min_samples
    return {name: [outcome.labels] for name, outcome in outcomes.items()} | {
        "min-samples-as-size": [np.where(large, chains, NOISE)],
        "noise-as-cluster": [labels + 1, each_alone],
    }


class DensityDrill(Drill):
    def work(self) -> None:
        self.eps: float = self.given["eps"]
        self.min_samples: int = self.given["min_samples"]
        trace = trace_dbscan(self.table, self.eps, self.min_samples, metric=self.metric)
        self.outcome = Outcome(trace.is_core, trace.labels)
        self.within = neighbourhoods(self.table, self.eps, self.metric)
        # The clusters whose core points reach each point.
        self.reached_by = [
            sorted(set(trace.labels[row].tolist())) for row in self.within & self.outcome.core
        ]
        self.prefer(max(map(len, self.reached_by)) < 2)

    @property
    def misjudged(self) -> dict[str, Mask]:
        return wrong_neighbourhoods(self.distances, self.eps, self.blur)

    def settings(self) -> str:
        return (
            f"DBSCAN has eps = {wording.given(self.eps)} and `min_samples` = {self.min_samples}. "
            f"{self.euclidean}Neighbours are at distance ≤ eps, and a point counts itself."
        )

    def first_neighbourhood(self, point: int) -> str:
        neighbours = where(self.within[point])
        enough = "enough" if self.outcome.core[point] else "too few"
        return (
            f"Within eps of {self.say(point)}: {self.say_all(neighbours)}. "
            f"That is {len(neighbours)}, {enough} to be core."
        )

    def links(self, among: Mask, others: Mask) -> list[list[int]]:
        """The pairs of neighbours that have one point in each set."""
        linked = self.within & among[:, None] & others
        pairs: list[list[int]] = np.argwhere(np.triu(linked | linked.T, 1)).tolist()
        return pairs

    @property
    def roles(self) -> list[str]:
        each = np.where(self.outcome.noise, "noise", "border")
        return list(map(str, np.where(self.outcome.core, "core", each)))

    def role_steps(self) -> Iterator[SolutionStep]:
        core, outcome = self.outcome.core, self.outcome
        anyone = np.ones_like(core)
        rows = (
            [self.located(at), self.say_all(where(row)), f"{row.sum()}{' ✓' * int(core[at])}"]
            for at, row in enumerate(self.within)
        )
        shortcut = f" To skip the roots, test d² ≤ {wording.given(self.eps**2)}."
        text = wording.paragraphs(
            "**Core points.** List each point's neighbours, itself included."
            + shortcut * (self.dimensions > 1),
            wording.table(["Point", "Neighbours", "Count"], rows),
            f"A count of {self.min_samples} or more is core: **{self.say_all(where(core))}**.",
        )
        yield SolutionStep(
            text, self.pairs_figure(self.links(anyone, anyone), highlight=where(core))
        )

        lines = (
            f"{self.say(at)}: border, within eps of core {self.say_all(cores)}."
            if (cores := where(self.within[at] & core))
            else f"{self.say(at)}: noise, with no core point within eps."
            for at in where(~core)
        )
        text = wording.paragraphs(
            "**The rest.** A point that is not core is border if a core point is its neighbour.",
            wording.bullets(lines),
            f"Border: **{self.say_all(where(outcome.border))}**. "
            f"Noise: **{self.say_all(where(outcome.noise))}**.",
        )
        yield SolutionStep(text, self.pairs_figure(self.links(core, ~core), roles=self.roles))
