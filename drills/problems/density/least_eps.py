"""The least eps that makes a point core, or takes it out of the noise."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from drills.problems.density.scan import MIN_SAMPLES
from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask
from drills.problems.framework.case import POINTS_OR_DISTANCES
from drills.problems.framework.drill import Drill
from drills.problems.framework.forms import Numbers
from drills.problems.framework.recipe import Draw
from engine import core_distances
from quizbank.figure import Figure
from quizbank.question import SolutionStep


class LeastEps(Drill):
    takes = POINTS_OR_DISTANCES.with_params(min_samples=MIN_SAMPLES, target=params.name())
    moral = "This is the point's core distance. Sorted for all points, it is the k-distance plot."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        count = draw.by_level(6, 7, 6)
        points = draw.points(count, draw.by_level(1, 2, 2), draw.by_level(30, 9, 14))
        table = {"distances": draw.matrix(points)} if draw.level == 3 else {"points": points}
        given = {"min_samples": draw.integer(3, 4), "target": draw.names(1, count)[0]}
        return {**table, "params": given}

    def work(self) -> None:
        self.least: int = self.given["min_samples"]
        self.need(
            2 <= self.least <= len(self.names),
            f"`min_samples` must be from 2 to {len(self.names)}, the number of points.",
        )
        self.target = self.names.index(self.given["target"])
        self.row = self.distances[self.target]
        self.reach = core_distances(self.table, self.least, metric=self.metric)
        self.eps = float(self.reach[self.target])
        # Through point j it joins a cluster once j is core and it is within eps of j.
        self.through = np.maximum(self.reach, self.row)
        self.prefer(self.level < 3 or self.through.min() < self.eps)

    def ask(self, id: str, label: str, eps: float, slips: dict[str, Any]) -> Ask:
        # A value that was rounded down would fall short, so rounding up is right too.
        unit = 10**self.places
        up = math.ceil((eps - self.blur.around(eps)) * unit) / unit
        return Ask(id, label, Numbers(self.places), eps, slips=slips, equally=[up])

    def asks(self) -> list[Ask]:
        slips: dict[str, Any] = {"no-square-root": self.eps**2} if self.dimensions > 1 else {}
        joined: dict[str, Any] = {"non-core-as-noise": self.eps}
        if self.least < len(self.names):
            one_more = core_distances(self.table, self.least + 1, metric=self.metric)
            slips["self-not-counted"] = one_more[self.target]
            joined["self-not-counted"] = np.maximum(one_more, self.row).min()
        asks = [self.ask("core", "Least eps to be core", self.eps, slips)]
        if self.level == 3:
            asks.append(self.ask("joined", "Least eps not to be noise", self.through.min(), joined))
        return asks

    def prompt(self) -> str:
        return wording.paragraphs(
            self.data_text(),
            f"DBSCAN has `min_samples` = {self.least}. {self.euclidean}Neighbours are at distance "
            "≤ eps, and a point counts itself. What is the least eps that makes "
            f"{self.say(self.target)} a core point?"
            + " And the least at which it is not noise?"
            * (self.level == 3),
        )

    def figure(self) -> Figure | None:
        return self.scatter(highlight=[self.target])

    def hints(self) -> Iterator[str]:
        yield "Grow a circle around the point until it holds enough points."
        yield (
            f"Sort its distances to all points, with 0 for itself. Count {self.least} along that "
            "list, and take the distance that you reach."
            + " To be a border point, it needs a neighbour that is core at that eps."
            * (self.level == 3)
        )
        nearest = next(at for at in self.row.argsort(kind="stable").tolist() if at != self.target)
        yield f"After itself, the nearest is {self.say(nearest)}, at {self.num(self.row[nearest])}."

    def circled(self, centre: int, eps: float) -> Figure:
        return self.circle_figure(centre, eps, highlight=[self.target])

    def solution(self) -> Iterator[SolutionStep]:
        name, order = self.say(self.target), self.row.argsort(kind="stable").tolist()
        rows = ([self.located(at), self.num(self.row[at]), str(n)] for n, at in enumerate(order, 1))
        text = wording.paragraphs(
            f"**Sort the distances from {self.located(self.target)}.** It counts itself.",
            wording.table(["Point", "Distance", "Count"], rows),
            f"The count reaches {self.least} at eps = **{self.num(self.eps, self.places)}**.",
        )
        yield SolutionStep(text, self.circled(self.target, self.eps))
        if self.level == 3:
            best = int(self.through.argmin())
            rows = (
                [self.say(at), *map(self.num, (self.reach[at], self.row[at], self.through[at]))]
                for at in order
            )
            text = wording.paragraphs(
                f"**Out of the noise.** Some point must be core and have {name} within eps. "
                f"Each needs the larger of its core distance and its distance to {name}.",
                wording.table(["Point", "Core at", "Distance", "Needs"], rows),
                f"The least is **{self.num(self.through[best], self.places)}**, "
                f"through {self.say(best)}.",
            )
            yield SolutionStep(text, self.circled(best, float(self.through[best])))


DRILL = LeastEps
