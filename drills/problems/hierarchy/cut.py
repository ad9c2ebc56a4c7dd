"""Reading clusters and heights off a dendrogram."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Either
from drills.problems.framework.forms import COUNT, Grouping, Numbers
from drills.problems.framework.recipe import Draw, Redraw
from drills.problems.hierarchy.merging import METHOD, SMALL_TREE, LinkageDrill, draw_table
from engine import trace_linkage
from quizbank.figure import Figure
from quizbank.question import SolutionStep
from quizbank.text import counted


class Cut(LinkageDrill):
    takes = SMALL_TREE.with_params(
        method=METHOD,
        height=params.number("4.5", 0),
        k=params.count("3", least=2, default=None),
        pair=params.several(params.name(), "[A, D]", default=None),
    )
    tie_rule = ""  # the learner reads one given tree
    moral = "Read the branches and their heights. Leaves drawn side by side need not be alike."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        count = draw.by_level(5, 7, 9)
        points = draw.shuffled(draw_table(draw, count, "line", 2 * count + 4)["points"])
        method = draw.pick(["complete", "complete", "single"])
        heights = trace_linkage(points, method).heights.tolist()
        if len(set(heights)) < len(heights):
            raise Redraw
        kept = draw.once("kept", range(draw.by_level(1, 2, 3), count - 1))
        low, high = heights[kept - 1 : kept + 1]
        given: dict[str, Any] = {"method": method, "height": (low + high) / 2}
        if draw.level > 1:
            given["k"] = draw.pick([k for k in range(2, 6) if k != count - kept])
        if draw.level == 3:
            given["pair"] = sorted(draw.names(2, count))
        return {"points": points, "params": given}

    def work(self) -> None:
        self.tree = tree = self.trace.tree
        self.refuse_tied_merges()
        self.height: float = self.given["height"]
        self.count = tree.clusters_at(self.height)
        printed = [float(self.num(height, self.places)) for height in tree.heights]
        self.need(
            sum(height > self.height for height in printed) == self.count - 1,
            "`height` is too close to a merge to tell which is higher. Move it a little.",
        )
        self.k: int | None = self.given.get("k")
        if self.k:
            self.need(self.k < tree.n, "`k` must be less than the number of points.")
            self.need(
                printed[-self.k] < printed[1 - self.k],
                f"Two merges tie in height, so no cut leaves {self.k} clusters. Change `k`.",
            )
        self.pair = self.indices(self.given.get("pair", ()))
        self.need(len(self.pair) in (0, 2), "`pair` must name two points.")
        self.prefer(sorted(self.pair) not in tree.pairs.tolist())

    def merges_holding(self, *points: int) -> list[int]:
        tree = self.tree
        return [at for at in range(tree.n - 1) if set(points) <= set(tree.members(tree.n + at))]

    def groups_ask(self, id: str, label: str, count: int) -> Ask:
        too_high = self.grouped(self.tree.cut(count - 1)) if count > 1 else None
        groups = self.grouped(self.tree.cut(count))
        return Ask(id, label, Grouping(self.names), groups, slips={"cut-one-merge-off": too_high})

    def asks(self) -> list[Ask]:
        tree, at = self.tree, f"at {wording.given(self.height)}"
        sizes = np.bincount(tree.cut(self.count))
        slips = {"merges-for-clusters": self.count - 1, "lone-leaves-left-out": (sizes > 1).sum()}
        asks = [
            Ask("count", f"Number {at}", COUNT, self.count, slips=slips),
            self.groups_ask("clusters", f"Clusters {at}", self.count),
        ]
        if self.k:
            asks.append(self.groups_ask("k-clusters", f"The {self.k} clusters", self.k))
        if self.pair:
            firsts = Either([tree.heights[self.merges_holding(point)[0]] for point in self.pair])
            height = tree.heights[self.merges_holding(*self.pair)[0]]
            form, early = Numbers(self.places), {"first-merge-for-join": firsts}
            asks.append(Ask("joined", "Height of the pair", form, height, slips=early))
        return asks

    def prompt(self) -> str:
        pair = " and ".join(map(self.say, self.pair))
        return wording.paragraphs(
            f"The dendrogram of {self.say_all(range(len(self.names)))} has merges at heights "
            f"{self.nums(self.tree.heights, places=self.places)}.",
            f"Cut it at height {wording.given(self.height)}, keeping the merges at or below that. "
            "How many clusters are there, and which? A lone point is a cluster."
            + f" Which clusters does a cut into {self.k} give?" * bool(self.k)
            + f" At what height do {pair} first share a cluster?" * bool(pair),
        )

    def figure(self) -> Figure:
        return self.dendrogram()

    def hints(self) -> Iterator[str]:
        yield "Draw a line across the tree at that height. Each branch it crosses is a cluster."
        yield "Each merge that is undone adds one cluster: k clusters undo the top k − 1 merges."
        above = self.tree.heights[self.tree.n - self.count :]
        yield f"The merges above the cut: {self.nums(above, places=self.places) or 'none'}."

    def solution(self) -> Iterator[SolutionStep]:
        tree, labels = self.tree, self.tree.cut(self.count)
        text = (
            f"**Cut at {wording.given(self.height)}.** That undoes "
            f"{counted(self.count - 1, 'merge')}, and leaves **{self.count}**: "
            f"{self.say_groups(labels)}."
        )
        yield SolutionStep(text, self.dendrogram(cut=self.height, groups=labels.tolist()))
        if self.k:
            low, high = tree.heights[-self.k], tree.heights[1 - self.k]
            labels = tree.cut(self.k)
            text = (
                f"**Cut into {self.k}.** Undo the top {counted(self.k - 1, 'merge')}, by "
                f"a cut between {self.num(low)} and {self.num(high)}: {self.say_groups(labels)}."
            )
            cut = float(low + high) / 2
            yield SolutionStep(text, self.dendrogram(cut=cut, groups=labels.tolist()))
        if self.pair:
            merge = self.merges_holding(*self.pair)[0]
            text = (
                f"**{' and '.join(map(self.say, self.pair))}.** Follow both towards the root. They "
                f"meet at **{self.num(tree.heights[merge], self.places)}**: their cophenetic "
                "distance."
            )
            yield SolutionStep(text, self.dendrogram(highlight=merge))


DRILL = Cut
