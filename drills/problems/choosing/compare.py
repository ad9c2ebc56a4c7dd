"""The mean silhouettes of two clusterings of the same points."""

from collections.abc import Iterator
from itertools import starmap
from typing import Any

import numpy as np

from drills.problems.choosing.silhouettes import Scoring, SilhouetteDrill, wrong_means
from drills.problems.framework import params, wording
from drills.problems.framework.asks import BOTH, Ask, better_ask
from drills.problems.framework.case import POINTS_OR_DISTANCES
from drills.problems.framework.forms import Numbers
from drills.problems.framework.recipe import Draw, named
from engine import SilhouetteTrace, silhouette
from quizbank.question import SolutionStep


class Compare(SilhouetteDrill):
    takes = POINTS_OR_DISTANCES.with_params(first=params.clusters(2), second=params.clusters(2))
    tie_rule = "If they score the same, name either."
    moral = (
        "The higher mean silhouette is evidence, not proof: it favours round, separate clusters."
    )

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        count = draw.by_level(3, 4, 5)
        points = draw.points(count, 1, draw.by_level(16, 14, 18))
        cuts = draw.shuffled(range(1, count))
        both = [cuts[:1], cuts[1:2] if draw.level < 3 else cuts[:2]]
        if draw.level == 1:  # the cut at the wider gap is better, and is as often first as second
            both.sort(key=lambda cut: points[cut[0]][0] - points[cut[0] - 1][0])
        clusterings = [
            named([sum(at >= cut for cut in chosen) for at in range(count)])
            for chosen in both[:: draw.once("order", [1, -1])]
        ]
        return {"points": points, "params": dict(zip(BOTH, clusterings, strict=True))}

    def work(self) -> None:
        self.traces = [
            silhouette(self.table, self.labels_of(self.given[name]), metric=self.metric)
            for name in BOTH
        ]
        scores = [-trace.mean for trace in self.traces]
        self.better = self.winners(scores, BOTH, "the better clustering")
        self.to_work = list(zip(BOTH, self.traces, strict=True))[self.level == 1 :]
        self.score_places = 2 if self.level == 1 else 3

    def mean_ask(self, name: str, trace: SilhouetteTrace) -> Ask:
        right, form = Scoring(self.distances, trace.labels), Numbers(self.score_places)
        slips = wrong_means(right, self.off_a_line)
        return Ask(name, f"Mean of the {name}", form, trace.mean, [right.mean], slips)

    def asks(self) -> list[Ask]:
        means = list(starmap(self.mean_ask, self.to_work))
        known = [self.traces[0].mean] * (self.level == 1)
        return [*means, better_ask("Better one", self.better, means, known, max)]

    def prompt(self) -> str:
        task = "Give each clustering's mean silhouette over all the points."
        if self.level == 1:
            task = (
                "Over all the points, the first clustering has a mean silhouette of "
                f"{self.num(self.traces[0].mean, 3)}. Give the second's."
            )
        return wording.paragraphs(
            self.data_text(),
            f"{task} Which is better by it? {self.plain_distances} A point alone in its cluster "
            "scores 0.",
            wording.bullets(
                f"{name}: {self.say_groups(trace.labels)}"
                for name, trace in zip(BOTH, self.traces, strict=True)
            ),
        )

    def hints(self) -> Iterator[str]:
        yield "Score every point in the clustering, then average. Higher is better."
        yield (
            "s = (b − a) / max(a, b). a is the mean distance to the rest of the point's cluster, "
            "and b the least mean distance to another cluster."
        )
        name, trace = self.to_work[0]
        at = int(trace.a.argmax())
        yield (
            f"In the {name}, {self.say(at)} has a = {self.num(trace.a[at])} and "
            f"b = {self.num(trace.b[at])}, and scores {self.num(trace.samples[at], 3)}."
        )

    def solution(self) -> Iterator[SolutionStep]:
        for name, trace in self.to_work:
            alone = np.bincount(trace.labels)[trace.labels] == 1
            rows = (
                [self.located(at), "alone", "", "0"]
                if alone[at]
                else [
                    self.located(at),
                    self.num(trace.a[at]),
                    self.num(trace.b[at]),
                    self.num(s, 3),
                ]
                for at, s in enumerate(trace.samples)
            )
            text = wording.paragraphs(
                f"**The {name} clustering**, {self.say_groups(trace.labels)}. For each point, "
                "s = (b − a) / max(a, b).",
                wording.table(["Point", "a", "b", "s"], rows),
                f"The mean is {self.num(trace.samples.sum(), 4)}/{len(self.names)} = "
                f"**{self.num(trace.mean, self.score_places)}**.",
            )
            yield SolutionStep(text, self.pairs_figure((), trace.labels))
        low, high = (self.num(mean, 3) for mean in sorted(trace.mean for trace in self.traces))
        verdict = f"{high} is higher than {low}, so the **{self.better[0]}** is better."
        best = self.traces[BOTH.index(self.better[0])]
        text = f"**Compare.** {verdict if len(self.better) == 1 else f'Both score {low}.'}"
        yield SolutionStep(text, self.pairs_figure((), best.labels))


DRILL = Compare
