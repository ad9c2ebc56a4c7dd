"""The update step of K-Means."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask
from drills.problems.framework.case import POINTS
from drills.problems.framework.recipe import Draw
from drills.problems.kmeans.lloyd import KMeansDrill, Round
from engine import assign, cluster_means, default_names
from quizbank.figure import Figure
from quizbank.question import SolutionStep
from quizbank.text import counted


class Update(KMeansDrill):
    takes = POINTS.with_params(centroids=params.centres(), clusters=params.clusters(2))
    moral = "The mean is the place with the least squared distance to a cluster's points."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        sizes = draw.by_level([2, 3], [3, 4], [3, 3, 4])
        dimensions, width = draw.by_level((1, 8), (2, 4), (2, 4))
        points, clusters = draw.blobs(sizes, dimensions, width, whole_means=draw.level == 1)
        members = [points[default_names(len(points)).index(draw.pick(one))] for one in clusters]
        old = [[max(0, value + draw.integer(-2, 2)) for value in point] for point in members]
        return {"points": points, "params": {"centroids": old, "clusters": clusters}}

    def work(self) -> None:
        old = np.array(self.given["centroids"], dtype=np.float64)
        self.need(len(old) == len(self.given["clusters"]), "Give one cluster for each centroid.")
        labels = self.labels_of(self.given["clusters"])
        self.prefer((assign(self.points, old) == labels).all())
        self.done = Round(old, labels, cluster_means(self.points, labels))
        self.prefer(self.done.all_moved)

    def asks(self) -> list[Ask]:
        return [
            self.centroid_ask("New", self.done, at, self.mean_slips(self.done, at), follows=False)
            for at in range(len(self.done.start))
        ]

    def prompt(self) -> str:
        held = (
            f"{wording.placed(f'c{number}', centroid)}: {self.say_all(self.indices(names))}"
            for number, (centroid, names) in enumerate(
                zip(self.given["centroids"], self.given["clusters"], strict=True), 1
            )
        )
        return wording.paragraphs(
            self.data_text(),
            "K-Means has assigned them to its centroids like this. "
            "Where does the update step move each centroid?",
            wording.bullets(held),
        )

    def figure(self) -> Figure | None:
        return self.plot(self.done.start, self.done.labels)

    def hints(self) -> Iterator[str]:
        yield "A centroid moves to the middle of its points. Where it was does not matter."
        yield "On each axis, add up the cluster's points and divide by their number."
        members = self.points[self.done.labels == 0]
        yield (
            f"c1 has {counted(len(members), 'point')}, and on the first axis they add up "
            f"to {self.num(members[:, 0].sum())}."
        )

    def solution(self) -> Iterator[SolutionStep]:
        yield self.update_step(self.done)


DRILL = Update
