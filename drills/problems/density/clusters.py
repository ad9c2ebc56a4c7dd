"""The clusters that DBSCAN ends with."""

from collections.abc import Iterator
from typing import Any

from drills.problems.density.scan import EPS, MIN_SAMPLES, DensityDrill, draw_dense, wrong_labels
from drills.problems.framework import wording
from drills.problems.framework.asks import Ask, Either
from drills.problems.framework.case import POINTS_OR_DISTANCES
from drills.problems.framework.forms import Grouping
from drills.problems.framework.recipe import Draw
from drills.problems.framework.shapes import where
from quizbank.question import SolutionStep


class Clusters(DensityDrill):
    takes = POINTS_OR_DISTANCES.with_params(eps=EPS, min_samples=MIN_SAMPLES)
    tie_rule = (
        "Scan the points in the order listed. "
        "A border point that two clusters reach joins the one that is started first."
    )
    moral = "A cluster is a chain of core points, with their border points hanging on."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        count = draw.by_level(draw.once("count", [6, 7, 8]), 8, 11)
        return draw_dense(draw, count, groups=2)

    def work(self) -> None:
        super().work()
        for name, clusters in zip(self.names, self.reached_by, strict=True):
            if len(clusters) > 1:
                self.tie(f"{name} is a border point of two clusters, so the scan order decides")
        self.count = int(self.outcome.labels.max()) + 1
        self.prefer(self.count and self.outcome.border.any() and self.outcome.noise.any())
        # Or "none" would earn the credit of those who do not count the point itself.
        self.prefer(self.within.sum(axis=1).max() > self.min_samples)

    def asks(self) -> list[Ask]:
        wrong = wrong_labels(self.within, self.misjudged, self.min_samples)
        slips = {name: Either(list(map(self.grouped, ways))) for name, ways in wrong.items()}
        form, groups = Grouping(self.names, whole=False), self.grouped(self.outcome.labels)
        return [Ask("clusters", "Clusters, without noise", form, groups, slips=slips)]

    def prompt(self) -> str:
        return wording.paragraphs(
            self.data_text(),
            f"{self.settings()} Give the clusters. Include border points, and leave out noise.",
        )

    def hints(self) -> Iterator[str]:
        yield "Find the core points. Only they can start a cluster or pass it on."
        yield (
            "Core points within eps of each other share a cluster. Any other point within eps of "
            "one of them joins as a border point, and brings nobody with it."
        )
        yield self.first_neighbourhood(0)

    def solution(self) -> Iterator[SolutionStep]:
        yield from self.role_steps()
        core, labels = self.outcome.core, self.outcome.labels
        lines = (
            f"Core {self.say_all(where(members & core))}"
            + f" with border {self.say_all(where(members & ~core))}" * bool((members & ~core).any())
            + f": **{self.braces(where(members))}**"
            for members in (labels == cluster for cluster in range(self.count))
        )
        text = wording.paragraphs(
            "**Clusters.** Link the core points that are neighbours, then add their border points.",
            wording.bullets(lines) or "No point is core, so there are **none**.",
        )
        yield SolutionStep(
            text, self.pairs_figure(self.links(core, core), labels, roles=self.roles)
        )


DRILL = Clusters
