"""The SSE of a given clustering."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Follows
from drills.problems.framework.case import POINTS
from drills.problems.framework.forms import Numbers
from drills.problems.framework.recipe import Draw
from drills.problems.framework.shapes import where
from drills.problems.kmeans.lloyd import SSE_MEANS, KMeansDrill, Round
from drills.problems.kmeans.rules import sse_routes, sse_slips
from engine import Mask, cluster_means, sse
from quizbank.figure import Figure
from quizbank.question import SolutionStep


class SSE(KMeansDrill):
    takes = POINTS.with_params(clusters=params.clusters())
    moral = "SSE (scikit-learn's inertia) is what K-Means lowers. Squares make far points costly."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        sizes = draw.by_level([2, 3], [2, 3], [2, 3, 4])
        dimensions, width = draw.by_level((1, 8), (2, 5), (2, 4))
        points, clusters = draw.blobs(sizes, dimensions, width, whole_means=draw.level < 3)
        return {"points": points, "params": {"clusters": clusters}}

    def work(self) -> None:
        self.labels = self.labels_of(self.given["clusters"])
        self.centroids = cluster_means(self.points, self.labels)
        self.by_cluster = self.level > 1 and len(self.centroids) > 1

    def ask(self, id: str, label: str, members: Mask, follows: Follows | None = None) -> Ask:
        clusters, labels = np.unique(self.labels[members], return_inverse=True)
        data = self.points[members], labels, self.centroids[clusters]
        form = Numbers(self.square_places)
        return Ask(id, label, form, sse(*data), sse_routes(*data), sse_slips(*data), follows)

    def asks(self) -> list[Ask]:
        each = [
            self.ask(f"sse{cluster + 1}", f"SSE of cluster {cluster + 1}", self.labels == cluster)
            for cluster in range(len(self.centroids) * self.by_cluster)
        ]
        added = Follows(tuple(ask.id for ask in each), lambda r, *theirs: sum(theirs))
        return [*each, self.ask("sse", "Total SSE", self.labels >= 0, added if each else None)]

    def prompt(self) -> str:
        wanted = "the SSE of each cluster, and the total" if self.by_cluster else "the total SSE"
        return wording.paragraphs(
            self.data_text(), f"{self.numbered_clusters()} Give {wanted}. {SSE_MEANS}"
        )

    def figure(self) -> Figure | None:
        return self.scatter(self.labels)

    def hints(self) -> Iterator[str]:
        yield "Find each cluster's centroid first: it is the mean of the cluster's points."
        yield "SSE = Σ (x − c)², over every point and every axis. There is no root and no average."
        members = where(self.labels == 0)
        yield (
            f"Cluster 1 has its centroid at {self.spot(self.centroids[0])}. "
            f"{self.say(members[0])} adds "
            f"{self.squared_sum(self.points[members[0]], self.centroids[0])}."
        )

    def solution(self) -> Iterator[SolutionStep]:
        yield self.update_step(Round(self.centroids, self.labels, self.centroids), "Centroids")
        yield self.sse_step(self.labels, self.centroids)


DRILL = SSE
