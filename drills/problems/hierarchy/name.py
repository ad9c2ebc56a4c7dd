"""Telling from a tree which linkage built it."""

from collections.abc import Iterator
from typing import Any

from drills.problems.framework import wording
from drills.problems.framework.asks import Ask
from drills.problems.framework.forms import OneName
from drills.problems.framework.recipe import Draw
from drills.problems.hierarchy.between import Between
from drills.problems.hierarchy.merging import METHOD, SMALL_TREE, draw_table
from engine import LINKAGES
from quizbank.figure import Figure
from quizbank.question import SolutionStep


class Name(Between):
    takes = SMALL_TREE.with_params(method=METHOD)
    tie_rule = "If more than one linkage fits, name any of them."
    moral = (
        "Two points merge at their distance under every linkage (Ward on SciPy's scale). "
        "Later merges give it away."
    )

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        table = draw_table(draw, draw.by_level(4, 5, 5), draw.by_level("line", "matrix", "plane"))
        method = draw.once("method", list(LINKAGES)[: draw.by_level(3, 3, 4)])
        return {**table, "params": {"method": method}}

    def work(self) -> None:
        self.method: str = self.given["method"]
        self.tree = tree = self.trace.tree
        self.refuse_tied_merges()
        self.one, self.other = (tree.members(node).tolist() for node in tree.pairs[-1])
        with_ward = self.method == "ward" or (self.level == 3 and self.dimensions)
        self.options = list(LINKAGES)[: 4 if with_ward else 3]
        self.top = float(tree.heights[-1])
        self.tops = [self.apart(method, self.distances) for method in self.options]
        # The height is printed rounded, so a rival within that rounding fits as well.
        off = [max(abs(top - self.top), 10.0**-self.places) for top in self.tops]
        fitting = self.winners(off, self.options, "the linkage of the last merge", margin=0.2)
        self.rivals = [method for method in fitting if method != self.method]

    def asks(self) -> list[Ask]:
        form = OneName(self.options)
        return [
            *map(self.distance_ask, ("single", "complete")),
            Ask("method", "Linkage used", form, self.method, equally=self.rivals),
        ]

    def prompt(self) -> str:
        ward = " Ward's height is √(2 × rise in SSE)." * ("ward" in self.options)
        return wording.paragraphs(
            self.data_text(),
            f"Their tree last joins {self.braces(self.one)} and {self.braces(self.other)}, at "
            f"height {self.num(self.top, self.places)}. {self.euclidean}How far apart are these "
            "two clusters under single and under complete linkage? Which linkage built the tree: "
            f"{', '.join(self.options[:-1])} or {self.options[-1]}?{ward}",
        )

    def figure(self) -> Figure:
        return self.dendrogram()

    def hints(self) -> Iterator[str]:
        yield "A merge's height is the distance between its two branches, as the linkage sees it."
        yield (
            "Over the pairs with one point in each branch, single takes the least distance, "
            "complete the greatest, and average the mean."
            + " Ward gives √(2·n₁n₂/(n₁ + n₂)) × the distance between centroids."
            * ("ward" in self.options)
        )
        yield self.first_row()

    def solution(self) -> Iterator[SolutionStep]:
        yield from self.pair_steps()
        rows = (
            [method, self.num(top, self.places)]
            for method, top in zip(self.options, self.tops, strict=True)
        )
        text = wording.paragraphs(
            "**Compare** what each linkage gives for the last merge.",
            wording.table(["Linkage", "Height"], rows),
            f"The tree has {self.num(self.top, self.places)}, which fits **{self.method}**.",
        )
        yield SolutionStep(text, self.dendrogram(highlight=len(self.names) - 2))


DRILL = Name
