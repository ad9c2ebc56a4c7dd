"""Reading eps and the core points off a k-distance plot."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from drills.problems.density.scan import EPS, MIN_SAMPLES
from drills.problems.framework import wording
from drills.problems.framework.asks import Ask
from drills.problems.framework.case import POINTS_OR_DISTANCES
from drills.problems.framework.drill import Drill
from drills.problems.framework.forms import COUNT, Numbers
from drills.problems.framework.recipe import Draw
from engine import k_distance_curve
from quizbank.figure import Curve, Figure
from quizbank.question import SolutionStep
from quizbank.text import counted

CLEARLY = 2  # how many times larger than any other step the jump must be


class KDistance(Drill):
    takes = POINTS_OR_DISTANCES.with_params(min_samples=MIN_SAMPLES, eps=EPS)
    tie_rule = "If two jumps are equally large, take either."
    moral = "Points at or below eps are core. Those above may still be border points, not noise."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        count, unit = draw.by_level(8, 11, 14), draw.pick(draw.by_level([1, 2], [1, 2, 5], [1, 5]))
        outliers = draw.integer(1, draw.by_level(3, 4, 4))
        gaps = [draw.integer(1, draw.by_level(3, 4, 4)) for _ in range(count - outliers)]
        line = [sum(gaps[: index + 1]) for index in range(len(gaps))]
        far = draw.integer(14, 20) * draw.by_level(1, 2, 2)
        for index in range(outliers):
            step = far + draw.integer(0, 2)
            line = [*line, line[-1] + step] if index % 2 else [line[0] - step, *line]
        points = [[unit * (value - line[0])] for value in line]
        least = draw.by_level(3, 3, 4)
        eps = draw.pick(k_distance_curve(points, least).y[: count - outliers].tolist())
        return {"points": points, "params": {"min_samples": least, "eps": eps}}

    def work(self) -> None:
        self.least: int = self.given["min_samples"]
        self.need(self.least > 1, "`min_samples` must be 2 or more.")
        self.eps: float = self.given["eps"]
        exact = k_distance_curve(self.table, self.least, metric=self.metric).y
        # The learner has only the values as they are printed.
        self.values = np.array([float(self.num(value, self.places)) for value in exact])
        self.core = int((exact <= self.blur.ceiling(self.eps)).sum())
        self.need(
            self.core == (self.values <= self.eps).sum(),
            "`eps` is too close to a plotted value to tell which is larger. Move it a little.",
        )
        jumps = np.diff(self.values).round(self.places)
        self.need(jumps.any(), "The plot is flat, so it has no knee. Add a point that lies apart.")
        places = [f"the jump after point {number}" for number in range(1, len(jumps) + 1)]
        margin = jumps.max() * (1 - 1 / CLEARLY)
        self.knees = list(map(places.index, self.winners(-jumps, places, "the largest", margin)))
        self.knee = self.knees[0]
        self.prefer(self.core > 1 and self.eps < self.values[self.knee])
        copied = self.values[self.most - 1] in (self.eps, self.values[self.knee])
        self.prefer(self.level < 3 or not copied)

    @property
    def most(self) -> int:
        """How many points are three quarters of them, or just over."""
        return math.ceil(0.75 * len(self.values))

    def asks(self) -> list[Ask]:
        values, knee, form = self.values, self.knee, Numbers(self.places)
        misread = {"top-of-the-jump": values[knee + 1], "position-for-distance": knee + 1}
        level = values[self.knees[1:]].tolist()
        miscounted = {
            "strict-eps": int((values < self.eps).sum()),
            "above-the-line": len(values) - self.core,
        }
        asks = [Ask("knee", "eps at the knee", form, values[knee], slips=misread, equally=level)]
        if self.level > 1:
            asks.append(Ask("core", "Core points", COUNT, self.core, slips=miscounted))
        if self.level == 3:
            slips = {"position-for-distance": self.most}
            asks.append(Ask("most", "eps for 75% core", form, values[self.most - 1], slips=slips))
        return asks

    def prompt(self) -> str:
        return wording.paragraphs(
            f"The plot shows, sorted, how far each of {len(self.values)} points must reach to "
            f"hold `min_samples` = {self.least} points, itself included: "
            f"{self.nums(self.values, places=self.places)}.",
            "Which eps does the knee suggest? Take the value just before the largest jump."
            + f" How many points are core at eps = {wording.given(self.eps)}? Neighbours are at "
            "distance ≤ eps."
            * (self.level > 1)
            + " What is the least eps that makes at least 75% of the points core?"
            * (self.level == 3),
        )

    def figure(self, highlight: int | None = None, level: float | None = None) -> Figure:
        ranks, axes = list(range(1, len(self.values) + 1)), ("point, sorted", "k-distance")
        return Curve(ranks, self.values.tolist(), axes, highlight, level, level_name="eps")

    def hints(self) -> Iterator[str]:
        yield "The flat part is points inside clusters. The steep part is points that lie apart."
        yield "Each value is the least eps that makes its point core: core means value ≤ eps."
        yield f"The steps from one value to the next are {self.nums(np.diff(self.values))}."

    def solution(self) -> Iterator[SolutionStep]:
        low, high = self.values[self.knee : self.knee + 2]
        text = (
            f"**Knee.** The largest jump is from {self.num(low)} to {self.num(high)}, so take "
            f"eps = **{self.num(low)}**. The {counted(self.knee + 1, 'point')} up to "
            "there are then core."
        )
        yield SolutionStep(text, self.figure(self.knee, low))
        if self.level > 1:
            text = (
                f"**Core points.** Count the values at or below {wording.given(self.eps)}: "
                f"**{self.core}** of {len(self.values)}."
            )
            yield SolutionStep(text, self.figure(level=self.eps))
        if self.level == 3:
            eps = self.values[self.most - 1]
            text = (
                f"**75% core.** That takes {self.most} of the {len(self.values)} points. Counting "
                f"{self.most} values along the plot ends at **{self.num(eps)}**."
            )
            yield SolutionStep(text, self.figure(self.most - 1, eps))


DRILL = KDistance
