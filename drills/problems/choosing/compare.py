"""The mean silhouettes of two clusterings of the same points."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from drills.problems.choosing.silhouettes import Scoring, SilhouetteDrill
from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Follows
from drills.problems.framework.case import POINTS_OR_DISTANCES
from drills.problems.framework.forms import Numbers, OneName
from drills.problems.framework.recipe import Draw, named
from drills.problems.framework.rounding import Rounding, Work
from engine import Ints, silhouette
from quizbank.question import SolutionStep

CLUSTERINGS = ("first", "second")


class Compare(SilhouetteDrill):
    takes = POINTS_OR_DISTANCES.with_params(first=params.clusters(2), second=params.clusters(2))
    tie_rule = "If they score the same, name either."
    moral = (
        "The higher mean silhouette is evidence, not proof: it favours round, separate clusters."
    )

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        count = draw.by_level(3, 4, 5)
        points = draw.points(count, 1, draw.by_level(12, 14, 18))
        cuts = draw.shuffled(range(1, count))
        both = [cuts[:1], cuts[1:2] if draw.level < 3 else cuts[:2]]
        clusterings = [
            named([sum(at >= cut for cut in chosen) for at in range(count)])
            for chosen in draw.shuffled(both)
        ]
        return {"points": points, "params": dict(zip(CLUSTERINGS, clusterings, strict=True))}

    def work(self) -> None:
        self.traces = [
            silhouette(self.table, self.labels_of(self.given[name]), metric=self.metric)
            for name in CLUSTERINGS
        ]
        scores = [-trace.mean for trace in self.traces]
        self.better = self.winners(scores, CLUSTERINGS, "the better clustering")

    def mean_ask(self, name: str, labels: Ints, mean: float) -> Ask:
        def over_points(scoring: Scoring) -> Work:
            return lambda r: r(scoring.scores(r), 2).mean()

        def over_clusters(r: Rounding) -> float:
            return float((np.bincount(labels, r(right.scores(r), 2)) / np.bincount(labels)).mean())

        right = Scoring(self.distances, labels)
        wrong = self.wrong_scorings(labels) | {"singleton-scores-one": replace(right, alone=1)}
        slips = {slip: over_points(scoring) for slip, scoring in wrong.items()}
        slips["mean-of-cluster-means"] = over_clusters
        return Ask(name, f"Mean of the {name}", Numbers(3), mean, [over_points(right)], slips)

    def asks(self) -> list[Ask]:
        means = [
            self.mean_ask(name, trace.labels, trace.mean)
            for name, trace in zip(CLUSTERINGS, self.traces, strict=True)
        ]
        higher = Follows(CLUSTERINGS, lambda r, a, b: None if a == b else CLUSTERINGS[b > a])
        best, *level = self.better
        form = OneName(CLUSTERINGS)
        return [*means, Ask("better", "Better one", form, best, follows=higher, equally=level)]

    def prompt(self) -> str:
        return wording.paragraphs(
            self.data_text(),
            "Give each clustering's mean silhouette over all the points. Which is better by it? "
            f"{self.plain_distances} A point alone in its cluster scores 0.",
            wording.bullets(
                f"{name}: {self.say_groups(trace.labels)}"
                for name, trace in zip(CLUSTERINGS, self.traces, strict=True)
            ),
        )

    def hints(self) -> Iterator[str]:
        yield "Score every point under each clustering, then average. Higher is better."
        yield (
            "s = (b − a) / max(a, b). a is the mean distance to the rest of the point's cluster, "
            "and b the least mean distance to another cluster."
        )
        trace = self.traces[0]
        at = int(trace.a.argmax())
        yield (
            f"In the first, {self.say(at)} has a = {self.num(trace.a[at])} and "
            f"b = {self.num(trace.b[at])}, and scores {self.num(trace.samples[at], 3)}."
        )

    def solution(self) -> Iterator[SolutionStep]:
        for name, trace in zip(CLUSTERINGS, self.traces, strict=True):
            alone = np.bincount(trace.labels)[trace.labels] == 1
            rows = (
                [self.say(at), "alone", "", "0"]
                if alone[at]
                else [self.say(at), self.num(trace.a[at]), self.num(trace.b[at]), self.num(s, 3)]
                for at, s in enumerate(trace.samples)
            )
            text = wording.paragraphs(
                f"**The {name} clustering.** For each point, s = (b − a) / max(a, b).",
                wording.table(["Point", "a", "b", "s"], rows),
                f"The mean is {self.num(trace.samples.sum(), 4)}/{len(self.names)} = "
                f"**{self.num(trace.mean, 3)}**.",
            )
            yield SolutionStep(text, self.pairs_figure((), trace.labels))
        verdict = f"The **{self.better[0]}** has the higher mean."
        best = self.traces[CLUSTERINGS.index(self.better[0])]
        text = f"**Compare.** {verdict if len(self.better) == 1 else 'They score the same.'}"
        yield SolutionStep(text, self.pairs_figure((), best.labels))


DRILL = Compare
