"""The E step: how much of a point each component claims."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Follows
from drills.problems.framework.case import Takes
from drills.problems.framework.drill import Drill
from drills.problems.framework.forms import Numbers
from drills.problems.framework.recipe import Draw
from drills.problems.framework.rounding import Rounding, Work
from drills.problems.framework.shapes import places_for
from engine import Floats, as_mixture, e_step, log_densities
from quizbank.figure import Figure, Marker
from quizbank.question import SolutionStep

PLACES = 3
DENSITY = "exp(−(x − μ)²/(2σ²)) / √(2πσ²)"


class EStep(Drill):
    takes = Takes(least=1, most=3, dimensions=1).with_params(
        weights=params.list_of(params.number("0.5", positive=True), "[0.3, 0.7]"),
        means=params.list_of(params.number("0"), "[0, 4]"),
        variances=params.list_of(params.number("1", least=1e-6), "[1, 4]"),
    )
    moral = "A responsibility is Bayes' rule: weight × density, divided by the sum of them all."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        count = draw.by_level(2, 2, 3)
        cuts = [0, *sorted(draw.shuffled(range(2, 9))[: count - 1]), 10]
        variances: list[float] = draw.by_level([1, 4], [0.25, 1, 4, 9], [0.5, 1, 2, 3, 4])
        given = {
            "weights": [(high - low) / 10 for low, high in pairwise(cuts)],
            "means": [mean for (mean,) in draw.points(count, 1, 6)],
            "variances": draw.shuffled(variances)[:count],
        }
        return {"points": [[draw.integer(1, 5)]], "params": given}

    def work(self) -> None:
        lists = [np.array(self.given[name], float) for name in ("weights", "means", "variances")]
        self.need(
            len(set(map(len, lists))) == 1 and 2 <= len(lists[0]) <= 4,
            "Give `weights`, `means` and `variances` for the same 2 to 4 components.",
        )
        self.weights, self.means, self.variances = lists
        mixture = as_mixture(*lists)
        self.densities = np.exp(log_densities(self.points, mixture))
        self.shares = e_step(self.points, mixture)[0]
        # Enough places to see the smallest density that matters, and no sum of zeros.
        least = float((self.densities * self.weights).sum(axis=1).min())
        self.need(least > 1e-7, "A point is too far from every mean. Move it nearer.")
        self.density_places = places_for(10 * least) + 1 + (self.level > 1)
        self.prefer(self.shares.min() > 0.06 and least > 0.06)
        self.prefer(np.abs(self.shares - self.weights).max() > 0.01)
        if self.level == 1:  # the prompt gives the densities, so the key follows from those
            self.densities = Rounding({0: self.density_places})(self.densities)
            self.shares = np.array([self.normalised(row, Rounding()) for row in self.densities])

    def bell(self, x: float, variances: Floats, r: Rounding) -> Floats:
        """The density without its factor."""
        found: Floats = r(np.exp(-r((x - self.means) ** 2 / (2 * variances))))
        return found

    def density(self, x: float, variances: Floats, r: Rounding) -> Floats:
        found: Floats = self.bell(x, variances, r) / r(np.sqrt(2 * math.pi * variances))
        return found

    def normalised(self, densities: Floats, r: Rounding) -> Floats:
        joint: Floats = r(self.weights * r(densities, 1), 2)
        return joint / float(joint.sum())

    def point_asks(self, at: int) -> list[Ask]:
        def shared_out(density: Work) -> Work:
            return lambda r: self.normalised(density(r), r)

        x, exact = float(self.points[at, 0]), self.densities[at]
        number, name = (at + 1, f" at {self.names[at]}") if len(self.names) > 1 else ("", "")
        right = partial(self.density, x, self.variances)
        wrong: dict[str, Work] = {}
        if self.level > 1:
            wrong["variance-as-deviation"] = partial(self.density, x, self.variances**2)
            wrong["sigma-dropped"] = lambda r: self.bell(x, self.variances, r) / math.sqrt(math.tau)
        slips = {slip: shared_out(density) for slip, density in wrong.items()}
        slips["weights-left-out"] = lambda r: r(exact) / r(exact).sum()
        slips["product-as-responsibility"] = lambda r: self.weights * r(exact)
        densities = Ask(
            f"densities{number}",
            f"Densities{name}",
            Numbers(self.density_places),
            exact,
            [right],
            wrong,
        )
        follows = Follows((densities.id,), lambda r, theirs: self.normalised(np.array(theirs), r))
        shares = Ask(
            f"responsibilities{number}",
            f"Responsibilities{name}",
            Numbers(PLACES),
            self.shares[at],
            [shared_out(right), partial(self.normalised, exact)],
            slips,
            follows if self.level > 1 else None,
        )
        return [densities, shares] if self.level > 1 else [shares]

    def asks(self) -> list[Ask]:
        return [ask for at in range(len(self.names)) for ask in self.point_asks(at)]

    def prompt(self) -> str:
        columns = zip(self.weights, self.means, self.variances, strict=True)
        rows = ([str(number), *map(wording.given, row)] for number, row in enumerate(columns, 1))
        places = wording.in_words(list(map(self.located, range(len(self.names)))))
        task = "give each component's density (without its weight), and then its responsibility"
        if self.level == 1:
            known = "; ".join(self.nums(row, places=self.density_places) for row in self.densities)
            task = f"their densities, without the weights, are {known}. Give each responsibility"
        return wording.paragraphs(
            wording.table(["Gaussian", "Weight", "Mean", "Variance"], rows),
            f"These make a mixture on a line. At the point{'s' * (len(self.names) > 1)} {places}, "
            f"{task}, in order.",
        )

    def figure(self, **marks: Any) -> Figure | None:
        markers = [Marker([mean], f"μ{n + 1}", n) for n, mean in enumerate(self.means.tolist())]
        return self.scatter(markers=markers, marker_name="mean", **marks)

    def hints(self) -> Iterator[str]:
        yield "A component claims more of a point if it is dense there, and if it is heavy."
        yield (
            f"The density is {DENSITY}, where σ² is the variance. " * (self.level > 1)
            + "Responsibility = weight × density, divided by the sum of those over the components."
        )
        weight, density = self.weights[0], self.densities[0, 0]
        yield (
            f"For component 1, weight × density = {wording.given(weight)} × {self.fine(density)} "
            f"= {self.fine(weight * density)}."
        )

    def fine(self, value: float) -> str:
        return self.num(value, max(self.density_places, 4))

    def solution(self) -> Iterator[SolutionStep]:
        for at, densities in enumerate(self.densities):
            figure, x = self.figure(highlight=[at]), self.points[at, 0]
            if self.level > 1:
                lines = (
                    f"exp(−{wording.given((x - mean) ** 2)}/{wording.given(2 * variance)}) / "
                    f"√(2π × {wording.given(variance)}) = **{self.fine(density)}**"
                    for mean, variance, density in zip(
                        self.means, self.variances, densities, strict=True
                    )
                )
                opening = f"**Densities at {self.located(at)}.** Each is {DENSITY}."
                yield SolutionStep(wording.paragraphs(opening, wording.bullets(lines)), figure)
            joint = self.weights * densities
            lines = (
                f"{wording.given(weight)} × {self.fine(density)} = {self.fine(product)}"
                for weight, density, product in zip(self.weights, densities, joint, strict=True)
            )
            text = wording.paragraphs(
                "**Responsibilities.** Multiply each density by its weight.",
                wording.bullets(lines),
                f"Divide each by their sum, {self.fine(joint.sum())}: "
                f"**{self.nums(self.shares[at], places=PLACES)}**.",
            )
            yield SolutionStep(text, figure)


DRILL = EStep
