"""Single, complete and average linkage between two given clusters."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from drills.problems.framework import wording
from drills.problems.framework.asks import Ask
from drills.problems.framework.forms import Numbers
from drills.problems.hierarchy.merging import SWAPPED, LinkageDrill
from engine import Floats
from quizbank.question import SolutionStep

OVER_PAIRS: dict[str, Callable[[Floats], Any]] = {
    "single": np.min,
    "complete": np.max,
    "average": np.mean,
}


class Between(LinkageDrill):
    """Working on the distances from the points of one cluster to those of another."""

    one: list[int]
    other: list[int]

    @property
    def across(self) -> Floats:
        return self.distances[np.ix_(self.one, self.other)]

    def distance_ask(self, method: str) -> Ask:
        across, measure = self.across, OVER_PAIRS[method]
        slips: dict[str, Any] = {}
        if method in SWAPPED:
            slips["single-complete-swapped"] = OVER_PAIRS[SWAPPED[method]](across)
        else:
            slips["sum-for-mean"] = lambda r: r(across).sum()
        if self.dimensions > 1:
            slips["no-square-root"] = measure(across**2)
        if self.dimensions > 1 and method == "average":
            one, other = (self.points[side].mean(axis=0) for side in (self.one, self.other))
            slips["centroid-for-average"] = lambda r: np.linalg.norm(r(one) - r(other))
        form, routes = Numbers(self.places), [lambda r: measure(r(across))]
        return Ask(method, method.capitalize(), form, measure(across), routes, slips)

    def pair_steps(self, methods: Sequence[str]) -> Iterator[SolutionStep]:
        across, labels = self.across, np.full(len(self.names), -1)
        labels[self.one], labels[self.other] = 0, 1
        pairs = [(a, b) for a in self.one for b in self.other]
        rows = ([self.say(a), *map(self.num, row)] for a, row in zip(self.one, across, strict=True))
        text = wording.paragraphs(
            "**Cross pairs.** Only distances from one cluster to the other matter.",
            wording.table(["Dist.", *map(self.say, self.other)], rows),
        )
        yield SolutionStep(text, self.pairs_figure(pairs, labels))
        for method in methods:
            value = f"**{self.num(OVER_PAIRS[method](across), self.places)}**"
            if method == "average":
                used, how = pairs, f"all {across.size}: {self.num(across.sum())}/{across.size} ="
            else:
                used = [pairs[across.argmin() if method == "single" else across.argmax()]]
                which = "closest" if method == "single" else "farthest"
                how = f"the {which} pair, {self.say(used[0][0])} and {self.say(used[0][1])}:"
            text = f"**{method.capitalize()}** linkage takes {how} {value}."
            yield SolutionStep(text, self.pairs_figure(used, labels))
