"""One round of K-Means: assign, update, and the SSE that results."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask
from drills.problems.framework.case import POINTS
from drills.problems.framework.recipe import Draw
from drills.problems.kmeans.lloyd import KMeansDrill, Round
from drills.problems.kmeans.rules import sse_by_points
from engine import cluster_means, sse
from quizbank.figure import Figure
from quizbank.question import SolutionStep


class OneRound(KMeansDrill):
    takes = POINTS.with_params(init=params.centres())
    moral = "A round is assign, then update. Neither step can raise the SSE."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        if draw.level == 1:
            points = draw.shuffled(draw.blobs([2, 2], 1, 8, whole_means=True)[0])
            init = draw.points(2, 1, max(map(max, points)))
        else:
            points = draw.points(draw.by_level(0, 5, 8), 2, 9)
            init = draw.points(draw.level, 2, 8, low=1)
        return {"points": points, "params": {"init": init}}

    def work(self) -> None:
        start = np.array(self.given["init"], dtype=np.float64)
        labels = self.assigned(start)
        self.prefer(np.bincount(labels).min() > 1)
        self.done = Round(start, labels, cluster_means(self.points, labels))
        self.prefer(self.done.all_moved)
        self.prefer(self.level > 1 or not (self.done.centroids % 1).any())

    def asks(self) -> list[Ask]:
        done = self.done
        manhattan = (
            {"manhattan-assignment": self.by_manhattan(done.start)} if self.dimensions > 1 else {}
        )
        centroids = [
            self.centroid_ask("New", done, at, self.mean_slips(done, at))
            for at in range(len(done.start))
        ]
        to_old = partial(sse_by_points, self.points, done.labels, done.start)
        total = sse(self.points, done.labels, done.centroids)
        return [
            self.clusters_ask("Clusters", done.labels, manhattan),
            *centroids,
            self.sse_ask(done, total, {"sse-to-old-centroids": to_old}),
        ]

    def prompt(self) -> str:
        return wording.paragraphs(
            self.data_text(),
            f"Run one round of K-Means from {self.say_centroids(self.given['init'])}: assign, "
            f"then update. {self.euclidean}Give the clusters, the new centroids, and the SSE "
            "(sum of squared distances) of those clusters to the **new** centroids.",
        )

    def figure(self) -> Figure | None:
        return self.plot(self.done.start)

    def hints(self) -> Iterator[str]:
        yield "First each point joins its nearest centroid. Only then do the centroids move."
        yield "New centroid = the mean of its points. SSE = Σ (distance to own new centroid)²."
        yield self.first_assignment(self.done.start)

    def solution(self) -> Iterator[SolutionStep]:
        yield self.assign_step(self.done.start, self.done.labels)
        yield self.update_step(self.done)
        yield self.sse_step(self.done.labels, self.done.centroids)


DRILL = OneRound
