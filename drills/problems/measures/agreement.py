"""How well clusters agree with true classes: purity and the Rand index."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Follows
from drills.problems.framework.case import MOST_POINTS, PARAMS_ONLY, check_names
from drills.problems.framework.drill import Drill
from drills.problems.framework.forms import COUNT, Numbers
from drills.problems.framework.recipe import Draw, named
from engine import pair_counts, purity, rand_index
from quizbank.question import SolutionStep


class Agreement(Drill):
    takes = PARAMS_ONLY.with_params(clusters=params.clusters(), classes=params.clusters())
    moral = (
        "Purity is 1 if every point is alone. The Rand index can be high by chance; "
        "the adjusted Rand index corrects for that."
    )

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        count, k = draw.by_level((draw.integer(7, 11), 2), (draw.integer(5, 7), 2), (10, 3))
        clusters = sorted(draw.integer(1, k) for _ in range(count))
        classes = [one if draw.random() < 0.45 else draw.integer(1, 3) for one in clusters]
        return {"params": {"clusters": named(clusters), "classes": named(classes)}}

    def work(self) -> None:
        clusters, classes = self.given["clusters"], self.given["classes"]
        self.names = [name for cluster in clusters for name in cluster]
        self.need(2 <= len(self.names) <= MOST_POINTS, f"Give 2 to {MOST_POINTS} points.")
        check_names(self.names)
        odd = sorted(set(self.names) ^ {name for group in classes for name in group})
        self.need(not odd, f"Put {', '.join(odd)} in both `clusters` and `classes`.")
        self.case = replace(self.case, names=self.names)
        self.labels, self.truth = self.labels_of(clusters), self.labels_of(classes)
        self.counts = np.zeros((len(clusters), len(classes)), dtype=np.intp)
        np.add.at(self.counts, (self.labels, self.truth), 1)
        self.purity, self.pairs = (
            purity(self.truth, self.labels),
            pair_counts(self.truth, self.labels),
        )
        self.prefer(min(self.counts.shape) > 1 and self.counts.sum(axis=1).min() > 1)
        self.prefer(self.purity < 1 and self.pairs.both > 1)
        self.digits = 2 if self.level == 1 else 3
        self.rand = rand_index(self.truth, self.labels)

    def asks(self) -> list[Ask]:
        counts, pairs, form = self.counts, self.pairs, Numbers(self.digits)
        slips = {
            "mean-of-purities": lambda r: r(counts.max(axis=1) / counts.sum(axis=1)).mean(),
            "purity-by-class": counts.max(axis=0).sum() / counts.sum(),
        }
        routes = [
            lambda r: r(counts.max(axis=1) / counts.sum(axis=1)) @ counts.sum(axis=1) / counts.sum()
        ]
        asks = [Ask("purity", "Purity", form, self.purity, routes, slips)]
        if self.level == 1:
            return asks
        twice = [{"pairs-counted-twice": 2 * count} for count in (pairs.both, pairs.neither)]
        follows = Follows(("together", "apart"), lambda r, a, b: (a + b) / sum(pairs))
        partly = {"apart-pairs-left-out": pairs.both / sum(pairs)}
        return [
            *asks,
            Ask("together", "Pairs together in both", COUNT, pairs.both, slips=twice[0]),
            Ask("apart", "Pairs apart in both", COUNT, pairs.neither, slips=twice[1]),
            Ask("rand", "Rand index", form, self.rand, slips=partly, follows=follows),
        ]

    def prompt(self) -> str:
        return wording.paragraphs(
            f"A clustering gives {self.say_groups(self.labels)}.",
            f"The true classes are {self.say_groups(self.truth)}.",
            "Give the purity of the clustering, from 0 to 1."
            + " Count the pairs of points that are together in both and those apart in both, and "
            "give the Rand index (not adjusted)." * (self.level > 1),
        )

    def hints(self) -> Iterator[str]:
        yield "Make a table: how many points of each class are in each cluster."
        yield (
            "Purity = the sum of each cluster's largest class count, divided by n."
            + " Rand = (together in both + apart in both) / (n(n − 1)/2)." * (self.level > 1)
        )
        yield (
            f"The first cluster has {self.nums(self.counts[0])} points of the classes in order, "
            f"so it adds {self.counts[0].max()}."
        )

    def solution(self) -> Iterator[SolutionStep]:
        counts, pairs, n = self.counts, self.pairs, len(self.names)
        header = ["Class", *(str(number + 1) for number in range(counts.shape[1]))]
        rows = ([f"Cluster {number}", *map(str, row)] for number, row in enumerate(counts, 1))
        table = wording.table(header, rows)
        opening = "**Purity.** Count each class in each cluster, and take each cluster's largest."
        largest = self.nums(counts.max(axis=1), " + ")
        sums = f"({largest})/{n} = **{self.num(self.purity, self.digits)}**."
        yield SolutionStep(wording.paragraphs(opening, table, sums))
        if self.level > 1:
            clustered, classed = pairs.both + pairs.only_clusters, pairs.both + pairs.only_truth
            lines = [
                f"All pairs: {n} × {n - 1}/2 = {sum(pairs)}",
                f"Together in both, from the cells: **{pairs.both}**",
                f"In one cluster, from the row totals: {clustered}",
                f"In one class, from the column totals: {classed}",
                f"Apart in both: {sum(pairs)} − {clustered} − {classed} + {pairs.both} = "
                f"**{pairs.neither}**",
            ]
            yield SolutionStep(
                wording.paragraphs(
                    "**Pairs.** m points make m(m − 1)/2 pairs.",
                    table,
                    wording.bullets(lines),
                    f"Rand = ({pairs.both} + {pairs.neither})/{sum(pairs)} = "
                    f"**{self.num(self.rand, self.digits)}**.",
                )
            )


DRILL = Agreement
