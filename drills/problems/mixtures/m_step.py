"""The M step: refitting one component to its share of the points."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Follows
from drills.problems.framework.case import Takes
from drills.problems.framework.drill import Drill
from drills.problems.framework.forms import Numbers
from drills.problems.framework.recipe import Draw, Redraw
from drills.problems.framework.rounding import Rounding, Work
from engine import m_step
from quizbank.figure import Figure, Marker
from quizbank.question import SolutionStep


class MStep(Drill):
    takes = Takes(least=2, dimensions=1).with_params(
        responsibilities=params.list_of(params.number("0.5", 0, 1), "[0.9, 0.6, 0.1]"),
        mean=params.number("2"),
    )
    moral = "The M step is the K-Means update with fractional members, plus a weight and a spread."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        count, steps = draw.by_level((3, 10), (4, 10), (6, 20))
        points = draw.points(count, 1, draw.by_level(8, 9, 12))
        shares = sorted((draw.integer(1, steps - 1) / steps for _ in points), reverse=True)
        if draw.level == 1:  # they add up to 1 or 2
            shares[1] = round(draw.pick([1, 2]) - shares[0] - shares[2], 1)
            if not shares[0] >= shares[1] >= shares[2]:
                raise Redraw
        mean = points[0][0] + draw.integer(0, 1)
        if draw.pick([False, True]):
            shares, mean = shares[::-1], points[-1][0] - draw.integer(0, 1)
        return {"points": points, "params": {"responsibilities": shares, "mean": mean}}

    def work(self) -> None:
        self.shares = np.array(self.given["responsibilities"], dtype=np.float64)
        self.need(len(self.shares) == len(self.names), "Give one responsibility for each point.")
        self.need(self.shares.sum() > 1e-6, "Give some point a responsibility above 0.")
        self.prefer(self.shares.max() > 0.5 > self.shares.min())
        self.xs, self.total = self.points[:, 0], float(self.shares.sum())
        fitted = m_step(self.points, self.shares[:, None], floor=0)
        self.weight, self.mean = float(fitted.weights[0]), float(fitted.means[0, 0])
        self.variance = float(fitted.covariances[0, 0, 0])
        self.prefer(abs(self.mean - self.given["mean"]) > 0.1)

    def spread_about(self, r: Rounding, mean: float) -> float:
        terms = r(self.shares * r((self.xs - r(mean)) ** 2, 1), 2)
        return float(terms.sum() / self.total)

    def variance_ask(self) -> Ask:
        def right(r: Rounding) -> float:
            return self.spread_about(r, self.mean)

        def by_moments(r: Rounding) -> float:
            return float(r(self.shares @ self.xs**2 / self.total, 1) - r(r(self.mean) ** 2, 1))

        def about_theirs(r: Rounding, mean: float) -> float | None:
            copied = mean == self.given["mean"] != self.mean
            return None if copied else self.spread_about(r, mean)

        slips: dict[str, Work] = {
            "variance-about-old-mean": lambda r: self.spread_about(r, self.given["mean"]),
            "n-for-nk": lambda r: right(r) * self.weight,
            "deviation-for-variance": lambda r: right(r) ** 0.5,
        }
        form, follows = Numbers(self.square_places), Follows(("mean",), about_theirs)
        return Ask(
            "variance", "New variance", form, self.variance, [right, by_moments], slips, follows
        )

    def asks(self) -> list[Ask]:
        own = self.shares > 0.5
        weight_slips = {"nk-as-weight": self.total, "hard-assignment": own.mean()}
        mean_slips = {
            "n-for-nk": self.mean * self.weight,
            "hard-assignment": self.xs[own].mean() if own.any() else None,
        }
        routes = [lambda r: r(self.shares * self.xs).sum() / self.total]
        asks = [
            Ask("weight", "New weight", Numbers(2), self.weight, slips=weight_slips),
            Ask("mean", "New mean", Numbers(self.places), self.mean, routes, mean_slips),
        ]
        return asks if self.level == 1 else [*asks, self.variance_ask()]

    def prompt(self) -> str:
        wanted = "weight and mean" if self.level == 1 else "weight, mean and variance"
        return wording.paragraphs(
            self.data_text(),
            "In a mixture of two Gaussians, the E step gave one of them, whose mean was "
            f"{wording.given(self.given['mean'])}, these responsibilities for the points in order: "
            f"{', '.join(map(wording.given, self.shares))}.",
            f"Do the M step: give its new {wanted}."
            + " Use maximum likelihood, with nothing added to the variance." * (self.level > 1),
        )

    def plot(self, marker: Marker) -> Figure | None:
        shares = self.shares.tolist()
        return self.scatter(
            markers=[marker], marker_name="mean", weights=shares, weight_name="responsibility"
        )

    def figure(self) -> Figure | None:
        return self.plot(Marker([self.given["mean"]], "μ", 0))

    def hints(self) -> Iterator[str]:
        yield "Each point counts as a fraction of a member: its responsibility r."
        yield (
            "Nₖ = Σ r. Weight = Nₖ / n. Mean = Σ r·x / Nₖ."
            + " Variance = Σ r·(x − new mean)² / Nₖ." * (self.level > 1)
        )
        yield f"Nₖ = {self.nums(self.shares, ' + ')} = {self.num(self.total)}."

    def solution(self) -> Iterator[SolutionStep]:
        total, figure = (
            self.num(self.total),
            self.plot(Marker([self.mean], "μ", 0, [self.given["mean"]])),
        )
        text = (
            f"**Weight.** The component holds Nₖ = {self.nums(self.shares, ' + ')} = {total} of "
            f"the {len(self.xs)} points: {total}/{len(self.xs)} = **{self.num(self.weight, 2)}**."
        )
        yield SolutionStep(text, self.figure())
        products = (self.nums(pair, " × ") for pair in zip(self.shares, self.xs, strict=True))
        text = (
            "**Mean.** Weight each point by its responsibility: Σ r·x / Nₖ = "
            f"({' + '.join(products)})/{total} = "
            f"**{self.num(self.mean, self.places)}**."
        )
        yield SolutionStep(text, figure)
        if self.level > 1:
            squares = (self.xs - self.mean) ** 2
            rows = (
                [
                    self.located(at),
                    wording.given(share),
                    *map(self.square, (square, share * square)),
                ]
                for at, (share, square) in enumerate(zip(self.shares, squares, strict=True))
            )
            text = wording.paragraphs(
                f"**Variance.** Measure from the new mean, {self.num(self.mean)}.",
                wording.table(["Point", "r", "(x − μ)²", "Product"], rows),
                f"Divide the sum by Nₖ: {self.square(self.variance * self.total)}/{total} = "
                f"**{self.num(self.variance, self.square_places)}**.",
            )
            yield SolutionStep(text, figure)


DRILL = MStep
