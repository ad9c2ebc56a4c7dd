"""The first split of divisive clustering (DIANA)."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from drills.problems.framework import wording
from drills.problems.framework.asks import Ask, Either
from drills.problems.framework.drill import NEAR_TIE, Drill
from drills.problems.framework.forms import NameSet, Numbers, OneName
from drills.problems.framework.recipe import Draw
from drills.problems.framework.shapes import where
from drills.problems.hierarchy.merging import SMALL_TREE, draw_table
from engine import Blur, Floats, splinter, splinter_distances
from quizbank.figure import Figure
from quizbank.question import SolutionStep


class Split(Drill):
    takes = SMALL_TREE
    tie_rule = "In a tie, the point that is listed first goes. A gain of 0 moves nobody."
    moral = "DIANA grows one splinter group, since there are 2ⁿ⁻¹ − 1 ways to split n points."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        if draw.level == 1:
            return {"points": draw.shuffled(draw.points(4, 1, 14))}
        return draw_table(draw, draw.level + 3, "matrix", 7)

    def work(self) -> None:
        self.gone = [move.point for move in splinter(self.distances, self.blur)]
        self.rest = [at for at in range(len(self.names)) if at not in self.gone]
        self.apart = self.mean_distances(0)[1]
        self.founders = self.winners(
            -self.apart, self.names, "the farthest from the others", blur=self.blur
        )
        of_gains = Blur(2 * self.blur.around(self.apart.max()))
        for moved in range(1, min(len(self.gone), len(self.names) - 2) + 1):
            staying, to_rest, to_gone = self.mean_distances(moved)
            gains = to_rest - to_gone
            self.prefer(abs(gains.max()) > NEAR_TIE)
            if moved < len(self.gone):
                self.winners(
                    -gains, [self.names[at] for at in staying], "the next to move", blur=of_gains
                )
        self.prefer(len(self.gone) >= 2 and len(self.rest) > 1)

    def mean_distances(self, moved: int) -> tuple[list[int], Floats, Floats]:
        """After so many moves: who is left, and how far they are from each other and the group."""
        gone = np.isin(np.arange(len(self.names)), self.gone[:moved])
        return where(~gone), *splinter_distances(self.distances, gone)

    def asks(self) -> list[Ask]:
        def group(points: Sequence[int]) -> frozenset[str]:
            return frozenset(self.names[at] for at in points)

        distances, founder = self.distances, self.gone[0]
        pole = int(distances[founder].argmax())
        slips: dict[str, Any] = {}
        if len(self.gone) > 1:
            slips["splinter-stopped-early"] = Either([group(self.gone[:-1]), group(self.gone[:1])])
        if distances[founder, pole] == distances.max():
            slips["split-by-farthest-pair"] = self.chosen(distances[founder] < distances[pole])
        gap = {"gap-for-diameter": distances[np.ix_(self.gone, self.rest)].min()}
        first, *level = self.founders
        return [
            Ask("founder", "First to leave", OneName(self.names), first, equally=level),
            Ask("splinter", "Splinter group", NameSet(self.names), group(self.gone), slips=slips),
            Ask("height", "Height", Numbers(self.places), distances.max(), slips=gap),
        ]

    def prompt(self) -> str:
        return wording.paragraphs(
            self.data_text(),
            f"Make DIANA's first split. {self.euclidean}The point farthest on average from the "
            "others starts a splinter group. While any point is on average nearer to that group "
            "than to the others left, the one that is nearer by the most (its gain) joins "
            "it. The split's height is the diameter of the cluster that it splits.",
        )

    def hints(self) -> Iterator[str]:
        yield "Add up each point's distances to find who leaves first. Then move one at a time."
        yield (
            "Gain = mean distance to the others left − mean distance to the splinter group. "
            "The diameter is the largest distance in a cluster."
        )
        yield f"The mean distances to the others are {self.nums(self.apart)}, in the order listed."

    def parted(self, moved: int, pairs: Sequence[tuple[int, int]] = ()) -> Figure:
        gone = self.gone[:moved]
        labels = np.isin(np.arange(len(self.names)), gone).astype(np.intp)
        if not pairs and not self.dimensions:  # a matrix shows no groups, so mark the mover's row
            pairs = [(gone[-1], at) for at in where(labels == 0)]
        return self.pairs_figure(pairs, labels, highlight=gone[-1:])

    def solution(self) -> Iterator[SolutionStep]:
        rows = ([self.located(at), self.num(mean)] for at, mean in enumerate(self.apart))
        text = wording.paragraphs(
            "**First to leave.** Average each point's distances to the others.",
            wording.table(["Point", "Mean"], rows),
            f"**{self.say(self.gone[0])}** is farthest, and starts the splinter group.",
        )
        yield SolutionStep(text, self.parted(1))
        for moved in range(1, min(len(self.gone), len(self.names) - 2) + 1):
            rows = (
                [self.located(at), *map(self.num, (to_rest, to_gone, to_rest - to_gone))]
                for at, to_rest, to_gone in zip(*self.mean_distances(moved), strict=True)
            )
            moves = moved < len(self.gone)
            text = wording.paragraphs(
                f"**Who follows {self.braces(self.gone[:moved])}?** Compare mean distances.",
                wording.table(["Point", "To rest", "To group", "Gain"], rows),
                f"{self.say(self.gone[moved])} gains most, and moves."
                if moves
                else "Nobody gains.",
            )
            yield SolutionStep(text, self.parted(moved + moves))
        a, b = divmod(int(self.distances.argmax()), len(self.names))
        text = (
            f"**The split** is **{self.braces(sorted(self.gone))}** from {self.braces(self.rest)}. "
            f"Its height is the largest distance, {self.say(a)} to {self.say(b)}: "
            f"**{self.num(self.distances[a, b], self.places)}**."
        )
        yield SolutionStep(text, self.parted(len(self.gone), [(a, b)]))


DRILL = Split
