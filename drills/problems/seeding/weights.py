"""What the k-means++ drills share: the weights of the next draw, right and wrong."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.drill import Drill
from drills.problems.framework.recipe import Draw
from drills.problems.framework.rounding import Rounding
from drills.problems.framework.shapes import ROUNDOFF, where
from engine import Floats, d2_weights, squared_distances
from quizbank.figure import Figure, Marker
from quizbank.question import SolutionStep

CHANCE_PLACES = 3
CHOSEN = params.several(params.name(), "[A]")
Weigh = Callable[[Rounding], Floats]


def draw_seeding(draw: Draw, counts: Sequence[int], chosen: Sequence[int]) -> dict[str, Any]:
    """Points and chosen centres, so many of each at each level."""
    count = draw.by_level(*counts)
    points = draw.points(count, draw.by_level(1, 2, 2), draw.by_level(9, 7, 9))
    return {"points": points, "params": {"chosen": draw.names(draw.by_level(*chosen), count)}}


def shares(weights: Floats) -> Floats:
    found: Floats = weights / weights.sum()
    return found


def wrong_weights(points: Floats, centres: Floats, stale: int = 0) -> dict[str, list[Floats]]:
    """`stale` is how many of the centres there were when the weights were last worked out."""
    weights = d2_weights(points, centres)
    farthest = weights >= weights.max() * (1 - ROUNDOFF)
    found = {"d-for-d-squared": [np.sqrt(weights)]}
    if farthest.sum() == 1:
        found["always-farthest"] = [farthest.astype(np.float64)]
    if len(centres) > 1:
        latest = d2_weights(points, centres[-1:])
        found["latest-centre"] = [latest * (weights > 0), latest]  # without the others, or with
    if stale:
        found["weights-not-updated"] = [d2_weights(points, centres[:stale])]
    return found


class SeedingDrill(Drill):
    def work(self) -> None:
        self.centres = [self.names.index(name) for name in self.given["chosen"]]
        self.others = [at for at in range(len(self.names)) if at not in self.centres]
        self.weights = self.d2(self.centres)
        self.need(self.weights.any(), "Every point lies on a chosen centre. Add another point.")

    def d2(self, centres: Sequence[int]) -> Floats:
        return d2_weights(self.points, self.points[list(centres)])

    def right_weights(self) -> list[Weigh]:
        """D² directly, or as a distance that is then squared."""
        if self.places > 2:  # small data, whose squares would be rounded away
            return []
        return [lambda r: r(self.weights), lambda r: r(r(np.sqrt(self.weights)) ** 2, 1)]

    def wrong_weighings(self, centres: Sequence[int], stale: int = 0) -> dict[str, list[Weigh]]:
        def written(weights: Floats) -> Weigh:
            return lambda r: r(weights)

        wrong = wrong_weights(self.points, self.points[list(centres)], stale)
        return {name: list(map(written, ways)) for name, ways in wrong.items()}

    def situation(self) -> str:
        if len(self.centres) == 1:
            chosen = f"{self.say(self.centres[0])} as its first centre"
        else:
            chosen = f"the centres {', then '.join(map(self.say, self.centres))}"
        return f"{self.data_text()}\n\nk-means++ has chosen {chosen}. {self.euclidean}"

    def plot(self, centres: Sequence[int], **marks: Any) -> Figure | None:
        markers = [Marker(self.points[at].tolist(), group=n) for n, at in enumerate(centres)]
        return self.scatter(markers=markers, marker_name="centre", **marks)

    def figure(self) -> Figure | None:
        return self.plot(self.centres)

    def first_weight(self, point: int) -> str:
        row = squared_distances(self.points[[point]], self.points[self.centres])[0]
        each = [
            f"{self.square(d)} to {self.say(at)}" for d, at in zip(row, self.centres, strict=True)
        ]
        return (
            f"The squared distance from {self.say(point)} is {wording.in_words(each)}, "
            f"so its weight is {self.square(self.weights[point])}."
        )

    def weights_step(self, centres: Sequence[int], title: str = "Weights") -> SolutionStep:
        weights, squared = self.d2(centres), squared_distances(self.points, self.points[centres])
        others = [at for at in range(len(self.names)) if at not in centres]
        header = ["d² to", *map(self.say, centres), "Weight"]
        rows = ([self.located(at), *map(self.square, [*squared[at], weights[at]])] for at in others)
        text = wording.paragraphs(
            f"**{title}.** A point's weight is its squared distance to the nearest centre so far: "
            f"{', '.join(map(self.located, centres))}. A centre has 0.",
            wording.table(header, rows),
            f"The total is {self.square(weights.sum())}.",
        )
        points, nearest = self.points.tolist(), squared.argmin(axis=1)
        lines = [(points[at], points[centres[nearest[at]]]) for at in where(weights > 0)]
        return SolutionStep(text, self.plot(centres, segments=lines))

    def chances_plot(self, centres: Sequence[int], highlight: Sequence[int] = ()) -> Figure | None:
        chances = shares(self.d2(centres)).tolist()
        return self.plot(centres, weights=chances, weight_name="chance", highlight=highlight)

    def chance_sum(self, point: int, places: int = CHANCE_PLACES) -> str:
        weight, total = self.weights[point], self.weights.sum()
        return (
            f"The chance of {self.say(point)} is {self.square(weight)}/{self.square(total)} = "
            f"**{self.num(weight / total, places)}**"
        )
