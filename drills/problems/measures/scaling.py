"""Standardising, and how it changes a point's nearest neighbour."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Follows
from drills.problems.framework.case import POINTS
from drills.problems.framework.drill import Drill
from drills.problems.framework.forms import Numbers, OneName
from drills.problems.framework.recipe import Draw
from drills.problems.framework.rounding import Rounding, Work
from drills.problems.framework.shapes import places_for
from drills.problems.framework.wording import said
from engine import Floats, distances_between, fit_scaler
from quizbank.figure import Figure, Scatter
from quizbank.question import SolutionStep

# Offsets from the mean whose deviation is a whole number.
TIDY = [(-6, -3, 1, 3, 5), (-6, -2, 0, 2, 6), (-3, -1, 0, 1, 3)]


class Scaling(Drill):
    takes = replace(POINTS, most=12).with_params(target=params.name())
    tie_rule = "Of points that are equally near, name any one."
    moral = "Unscaled, the feature with the largest numbers decides who is near whom."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        def column(unit: int) -> list[int]:
            if draw.level == 3:
                return [unit * draw.integer(1, 9) for _ in range(5)]
            mean, sign = draw.integer(7, 12), draw.pick([-1, 1])
            return [unit * (mean + sign * offset) for offset in draw.shuffled(draw.pick(TIDY))]

        units = draw.by_level([draw.pick([1, 2, 10])], [1, 10], [1, draw.pick([10, 20, 50])])
        points = [list(row) for row in zip(*map(column, draw.shuffled(units)), strict=True)]
        return {"points": points, "params": {"target": draw.names(1, 5)[0]}}

    def work(self) -> None:
        self.need(np.ptp(self.points, axis=0).all(), "A feature is constant. Vary or remove it.")
        self.scaler = fit_scaler(self.points, "standard")
        self.scores = self.scaler.apply(self.points)
        self.target = self.names.index(self.given["target"])
        self.others = [at for at in range(len(self.names)) if at != self.target]
        self.prefer(self.scores[self.target].all())
        self.with_neighbours = self.dimensions > 1  # on a line, scaling changes no neighbour
        if self.with_neighbours:
            self.prefer(len(np.unique(self.points, axis=0)) == len(self.points))
            self.before = self.nearest(self.points, "before scaling")
            self.after = self.nearest(self.scores, "after scaling")
            self.prefer(self.before != self.after)

    def from_target(self, points: Floats) -> Floats:
        found: Floats = distances_between(points[[self.target]], points[self.others])[0]
        return found

    def nearest(self, points: Floats, when: str) -> list[str]:
        among = [self.names[at] for at in self.others]
        return self.winners(self.from_target(points), among, f"the nearest {when}", margin=0.1)

    def z(self, r: Rounding, deviations: Any) -> Any:
        return (self.points[self.target] - r(self.scaler.centre)) / r(np.ravel(deviations), 1)

    def asks(self) -> list[Ask]:
        def spread(r: Rounding, divisor: int) -> Any:
            squares = r((self.points - r(self.scaler.centre)) ** 2, 1)
            return np.sqrt(r(squares.sum(axis=0) / divisor, 2))

        n, deviations = len(self.names), self.scaler.spread
        wrong: dict[str, Work] = {
            "sample-deviation": lambda r: spread(r, n - 1),
            "variance-as-deviation": lambda r: spread(r, n) ** 2,
        }
        z_slips: dict[str, Any] = {
            "sample-deviation": lambda r: self.z(r, spread(r, n - 1)),
            "variance-as-deviation": lambda r: self.z(r, deviations**2),
            "not-centred": lambda r: self.points[self.target] / r(deviations),
        }
        s, places = "s" * self.with_neighbours, places_for(float(deviations.min()))
        order = {1: "", 2: ", x then y"}.get(self.dimensions, ", in feature order")
        asks = [
            Ask(
                "deviations",
                f"Standard deviation{s}{order}",
                Numbers(places),
                deviations,
                [partial(spread, divisor=n)],
                wrong,
            ),
            Ask(
                "z",
                f"z-score{s} of {self.names[self.target]}{order}",
                Numbers(2),
                self.scores[self.target],
                [lambda r: self.z(r, spread(r, n))],
                z_slips,
                Follows(("deviations",), self.z),
            ),
        ]
        if self.with_neighbours:
            form, (before, *level), (after, *tied) = OneName(self.names), self.before, self.after
            raw = {"unscaled-neighbour": before}
            asks.append(Ask("before", "Nearest before", form, before, equally=level))
            asks.append(Ask("after", "Nearest after", form, after, slips=raw, equally=tied))
        return asks

    def prompt(self) -> str:
        name = self.say(self.target)
        task = f"Standardise them. Give the standard deviation, and the z-score of {name}."
        if self.with_neighbours:
            task = (
                f"Standardise each feature. Give the standard deviations, the z-scores of {name}, "
                f"and the point nearest to {name} before and after. Distance is Euclidean."
            )
        return wording.paragraphs(self.data_text(), f"{task} The variance divides by n.")

    def figure(self) -> Figure | None:
        return self.scatter(highlight=[self.target])

    def hints(self) -> Iterator[str]:
        yield "Standardising measures each feature in its own deviations from its own mean."
        yield "σ = √(Σ (x − mean)² / n), and z = (x − mean) / σ, for each feature by itself."
        column = self.points[:, 0] - self.scaler.centre[0]
        yield (
            f"The {'first feature has' if self.with_neighbours else 'points have'} mean "
            f"{self.num(self.scaler.centre[0])}. The differences from it are {self.nums(column)}."
        )

    def scaled(self, highlight: Sequence[int]) -> Figure | None:
        if self.dimensions > 2:
            return None
        return Scatter(
            self.scores.tolist(), self.names, highlight=highlight, axes=("z of x", "z of y")
        )

    def solution(self) -> Iterator[SolutionStep]:
        n, name = len(self.names), self.say(self.target)
        features = list(zip(self.points.T, self.scaler.centre, self.scaler.spread, strict=True))
        lines = (
            f"Mean {self.num(mean)}, σ = √(({self.nums((column - mean) ** 2, ' + ')})/{n}) = "
            f"**{self.num(deviation, places_for(deviation))}**"
            for column, mean, deviation in features
        )
        opening = "**Deviation.** For each feature, average the squared differences from the mean."
        yield SolutionStep(wording.paragraphs(opening, wording.bullets(lines)), self.figure())
        lines = (
            f"({self.num(column[self.target])} − {wording.signed(self.num(mean))})/"
            f"{self.num(deviation)} = **{self.num((column[self.target] - mean) / deviation, 2)}**"
            for column, mean, deviation in features
        )
        text = wording.paragraphs(f"**{name}, as z = (x − mean) / σ.**", wording.bullets(lines))
        yield SolutionStep(text, self.scaled([self.target]))
        if self.with_neighbours:
            both = zip(self.others, *map(self.from_target, (self.points, self.scores)), strict=True)
            rows = (
                [
                    self.say(at),
                    self.spot(self.scores[at], 2),
                    self.num(raw, self.places),
                    self.num(z, 2),
                ]
                for at, raw, z in both
            )
            text = wording.paragraphs(
                f"**Distances from {name}**, before and after scaling.",
                wording.table(["Point", "z-scores", "Before", "After"], rows),
                f"The nearest was **{said(self.before[0])}**. Now it is **{said(self.after[0])}**.",
            )
            yield SolutionStep(text, self.scaled([self.target, self.names.index(self.after[0])]))


DRILL = Scaling
