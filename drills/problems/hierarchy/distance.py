"""The distance between two clusters under each linkage."""

from collections.abc import Iterator
from typing import Any

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask
from drills.problems.framework.case import POINTS_OR_DISTANCES
from drills.problems.framework.recipe import Draw
from drills.problems.hierarchy.between import OVER_PAIRS, Between
from drills.problems.hierarchy.merging import NAMED
from quizbank.figure import Figure
from quizbank.question import SolutionStep


class Distance(Between):
    takes = POINTS_OR_DISTANCES.with_params(clusters=params.clusters(2, 2))
    moral = "Single ≤ average ≤ complete, always. One odd point can decide single or complete."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        sizes, dimensions, width = draw.by_level(([2, 2], 1, 6), ([2, 3], 2, 6), ([2, 3], 2, 4))
        points, clusters = draw.blobs(sizes, dimensions, width)
        table = {"distances": draw.matrix(points)} if draw.level == 2 else {"points": points}
        return {**table, "params": {"clusters": clusters}}

    def work(self) -> None:
        self.one, self.other = map(self.indices, self.given["clusters"])

    def asks(self) -> list[Ask]:
        return list(map(self.distance_ask, OVER_PAIRS))

    def prompt(self) -> str:
        return wording.paragraphs(
            self.data_text(),
            f"How far is {self.braces(self.one)} from {self.braces(self.other)} under single, "
            f"complete and {NAMED['average']}? {self.euclidean}".strip(),
        )

    def figure(self) -> Figure | None:
        return self.scatter(self.labels_of(self.given["clusters"]))

    def hints(self) -> Iterator[str]:
        yield f"List the {self.across.size} distances from a point of one to a point of the other."
        yield "Single takes the smallest of them, complete the largest, and average their mean."
        yield self.first_row()

    def solution(self) -> Iterator[SolutionStep]:
        return self.pair_steps()


DRILL = Distance
