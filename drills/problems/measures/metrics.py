"""The same points under two metrics."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Either, Follows
from drills.problems.framework.case import POINTS
from drills.problems.framework.drill import NEAR_TIE, Drill
from drills.problems.framework.forms import Numbers, OneName
from drills.problems.framework.recipe import Draw
from drills.problems.framework.rounding import Rounding, Work
from engine import METRICS, distances_between
from quizbank.question import SolutionStep

FORMULAS = {
    "euclidean": "Euclidean distance is √(Σ difference²).",
    "manhattan": "Manhattan distance is Σ |difference|.",
    "chebyshev": "Chebyshev distance is the largest |difference|.",
    "cosine": "Cosine distance is 1 − x·y / (‖x‖ ‖y‖).",
}
TRIPLES = [(3, 4), (6, 8), (5, 12), (9, 12), (8, 15)]  # whose Euclidean distance is whole


def title(metric: str) -> str:
    return metric.capitalize()


class Metrics(Drill):
    takes = replace(POINTS, least=2, most=12).with_params(
        metrics=params.several(params.one_of(METRICS), "[euclidean, manhattan]"),
        target=params.name(),
    )
    tie_rule = "Of points that are equally near, name any one."
    moral = "Which point is nearest depends on the metric, and so do the clusters."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        if draw.level == 1:
            across, up = draw.shuffled(draw.pick(TRIPLES))
            x, y = draw.integer(0, 5), draw.integer(0, 5)
            points = draw.shuffled([[x, y + up], [x + across, y]])
        else:
            points = draw.points(4, draw.level, draw.by_level(0, 9, 6), low=draw.level - 2)
        pairs = draw.by_level(
            [["euclidean", "manhattan"]],
            [["euclidean", "manhattan"], ["manhattan", "chebyshev"]],
            [["euclidean", "cosine"], ["manhattan", "cosine"]],
        )
        given = {"metrics": draw.once("metrics", pairs), "target": draw.names(1, len(points))[0]}
        return {"points": points, "params": given}

    def work(self) -> None:
        self.metrics: list[str] = self.given["metrics"]
        self.need(len(self.metrics) == 2, "Give two `metrics`.")
        self.need(
            "cosine" not in self.metrics or self.points.any(axis=1).all(),
            "A point that is all zeros has no cosine distance. Move it.",
        )
        self.target = self.names.index(self.given["target"])
        self.others = [at for at in range(len(self.names)) if at != self.target]
        self.rows, self.nearest = {}, {}
        for metric in self.metrics:
            self.rows[metric] = row = distances_between(self.points, self.points, metric)[
                self.target
            ]
            self.nearest[metric] = self.winners(
                row[self.others],
                [self.names[at] for at in self.others],
                f"the nearest by {title(metric)} distance",
                margin=0.01 if metric == "cosine" else NEAR_TIE,
            )
            self.prefer(row[self.others].min() > 0.01)
        one, other = self.nearest.values()
        self.prefer(len(self.others) == 1 or one != other)

    def cosine(self, at: int, r: Rounding) -> float:
        x, y = self.points[self.target], self.points[at]
        return float(r(x @ y / r(r(np.linalg.norm(x)) * r(np.linalg.norm(y)), 1), 2))

    def metric_asks(self, metric: str, other: str) -> list[Ask]:
        nearest, *level = self.nearest[metric]
        at, row = self.names.index(nearest), self.rows[metric]
        differences = self.points[at] - self.points[self.target]
        routes: list[Work] = []
        slips: dict[str, Any] = {}
        if "cosine" not in self.metrics:
            slips["other-metric"] = self.rows[other][at]
        if metric == "euclidean":
            slips["no-square-root"] = row[at] ** 2
        elif metric == "manhattan":
            slips["signed-differences"] = Either([differences.sum(), -differences.sum()])
        elif metric == "cosine":
            slips["similarity-for-distance"] = partial(self.cosine, at)
            routes.append(lambda r: 1 - self.cosine(at, r))
        form = Numbers(3 if metric == "cosine" else self.places)
        distance = Ask(metric, f"{title(metric)} distance", form, row[at], routes, slips)
        if len(self.others) == 1:
            return [distance]
        id, among = f"nearest-{metric}", OneName([self.names[at] for at in self.others])
        follows = Follows((id,), lambda r, name: float(row[self.names.index(name)]))
        return [
            Ask(id, f"{title(metric)} nearest", among, nearest, equally=level),
            replace(distance, follows=follows),
        ]

    def asks(self) -> list[Ask]:
        one, other = self.metrics
        return [*self.metric_asks(one, other), *self.metric_asks(other, one)]

    def prompt(self) -> str:
        one, other = map(title, self.metrics)
        task = f"Give the {one} and the {other} distance between them."
        if len(self.others) > 1:
            task = (
                f"Which point is nearest to {self.say(self.target)} by {one} distance, and how "
                f"far is it? Then the same by {other} distance."
            )
        cosine = " Cosine distance is 1 − the cosine of the angle at the origin."
        return wording.paragraphs(self.data_text(), task + cosine * ("cosine" in self.metrics))

    def working(self, metric: str, at: int) -> str:
        x, y = self.points[self.target], self.points[at]
        sizes = np.abs(x - y)
        sums = {
            "euclidean": f"√({' + '.join(f'{self.num(size)}²' for size in sizes)})",
            "manhattan": self.nums(sizes, " + "),
            "chebyshev": f"max({self.nums(sizes)})",
            "cosine": f"1 − {wording.signed(self.square(x @ y))}"
            f"/(√{self.square(x @ x)} × √{self.square(y @ y)})",
        }[metric]
        return f"{sums} = {self.num(self.rows[metric][at])}"

    def hints(self) -> Iterator[str]:
        yield "Each metric combines the coordinates in its own way. Work them one at a time."
        yield " ".join(FORMULAS[metric] for metric in self.metrics)
        at = self.others[0]
        yield (
            f"From {self.say(self.target)} to {self.say(at)}, the coordinates differ by "
            f"{self.nums(self.points[at] - self.points[self.target])}."
        )

    def solution(self) -> Iterator[SolutionStep]:
        for metric in self.metrics:
            nearest = self.names.index(self.nearest[metric][0])
            text = wording.paragraphs(
                f"**{title(metric)}.** {FORMULAS[metric]} From {self.say(self.target)}:",
                wording.bullets(
                    f"{self.say(at)}: {self.working(metric, at)}" for at in self.others
                ),
                f"**{self.say(nearest)}** is nearest." * (len(self.others) > 1),
            )
            start, end = self.points[[self.target, nearest]].tolist()
            path = [start, [end[0], *start[1:]], end] if metric == "manhattan" else [start, end]
            figure = self.scatter(segments=list(pairwise(path)), highlight=[self.target, nearest])
            yield SolutionStep(text, figure)


DRILL = Metrics
