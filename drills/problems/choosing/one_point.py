"""The silhouette of one point."""

from collections.abc import Iterator, Sequence
from typing import Any

from drills.problems.choosing.silhouettes import Scoring, SilhouetteDrill, wrong_scorings
from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Follows
from drills.problems.framework.case import POINTS_OR_DISTANCES
from drills.problems.framework.forms import Numbers
from drills.problems.framework.recipe import Draw
from drills.problems.framework.rounding import Work
from drills.problems.framework.shapes import where
from engine import silhouette
from quizbank.figure import Figure
from quizbank.question import SolutionStep


class OnePoint(SilhouetteDrill):
    takes = POINTS_OR_DISTANCES.with_params(clusters=params.clusters(2), target=params.name())
    moral = (
        "Near 1 the point sits well, near 0 it is on a border, below 0 another cluster is nearer."
    )

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        sizes = draw.by_level([2, 3], [2, 2, 2], [3, 2, 3])
        points, clusters = draw.blobs(sizes, draw.by_level(1, 2, 2), draw.by_level(6, 5, 4))
        largest = max(draw.shuffled(clusters), key=len)
        target = draw.pick(largest)
        if draw.level > 1 and draw.once("misplaced", [False, False, True]):
            other = draw.pick([cluster for cluster in clusters if cluster is not largest])
            swapped = draw.pick(other)
            largest[largest.index(target)], other[other.index(swapped)] = swapped, target
        table = {"distances": draw.matrix(points)} if draw.level == 2 else {"points": points}
        return {**table, "params": {"clusters": list(map(sorted, clusters)), "target": target}}

    def work(self) -> None:
        self.labels = self.labels_of(self.given["clusters"])
        self.target = target = self.names.index(self.given["target"])
        self.mates = [at for at in where(self.labels == self.labels[target]) if at != target]
        self.need(self.mates, "The `target` is alone in its cluster, so it has no a. Take another.")
        trace = silhouette(self.table, self.labels, metric=self.metric)
        self.a, self.b, self.s = (float(row[target]) for row in (trace.a, trace.b, trace.samples))
        self.nearest = int(trace.nearest[target])
        self.prefer(abs(self.s) > 0.05)

    def workings(self, scoring: Scoring) -> dict[str, Work]:
        return {
            "a": lambda r: scoring.a_and_b(r)[0][self.target],
            "b": lambda r: scoring.a_and_b(r)[1][self.target],
            "s": lambda r: scoring.scores(r)[self.target],
        }

    def asks(self) -> list[Ask]:
        scoring = Scoring(self.distances, self.labels)
        right, slips = self.workings(scoring), wrong_scorings(scoring, self.off_a_line)
        wrong = {name: self.workings(one) for name, one in slips.items()}
        follows = Follows(("a", "b"), lambda r, a, b: (b - a) / max(a, b))
        return [
            Ask(
                part,
                label,
                Numbers(2 if part == "s" else self.places),
                value,
                [right[part]],
                {name: workings[part] for name, workings in wrong.items()},
                follows if part == "s" else None,
            )
            for part, label, value in (("a", "a", self.a), ("b", "b", self.b), ("s", "s", self.s))
        ]

    def prompt(self) -> str:
        return wording.paragraphs(
            self.data_text(),
            f"The clusters are {self.say_groups(self.labels)}. For {self.say(self.target)}, give "
            f"a (cohesion), b (separation) and the silhouette s. {self.plain_distances}",
        )

    def figure(self) -> Figure | None:
        return self.scatter(self.labels, highlight=[self.target])

    def hints(self) -> Iterator[str]:
        yield "Compare how far the point is from its own cluster with how far from the next best."
        yield (
            "a is the mean distance to the other points of its cluster. b is the least mean "
            "distance to another cluster. s = (b − a) / max(a, b)."
        )
        mean = self.mean_distance(self.target, self.mates)
        yield f"For a, average the distances to {self.say_all(self.mates)}: {mean}."

    def lines_to(self, others: Sequence[int]) -> Figure:
        pairs = [(self.target, other) for other in others]
        return self.pairs_figure(pairs, self.labels, highlight=[self.target])

    def solution(self) -> Iterator[SolutionStep]:
        target, name = self.target, self.say(self.target)
        text = (
            f"**a.** Average the distances from {name} to the rest of its cluster, "
            f"{self.say_all(self.mates)}: a = {self.mean_distance(target, self.mates)}."
        )
        yield SolutionStep(text, self.lines_to(self.mates))
        others = [where(self.labels == at) for at in range(self.labels.max() + 1)]
        lines = (
            f"{self.braces(members)}: {self.mean_distance(target, members)}"
            for members in others
            if target not in members
        )
        text = wording.paragraphs(
            f"**b.** Average the distances from {name} to each other cluster, and take the least.",
            wording.bullets(lines),
            f"b = {self.num(self.b)}.",
        )
        yield SolutionStep(text, self.lines_to(others[self.nearest]))
        a, b, larger = map(self.num, (self.a, self.b, max(self.a, self.b)))
        text = f"**s** = (b − a) / max(a, b) = ({b} − {a})/{larger} = **{self.num(self.s, 2)}**."
        if not max(self.a, self.b):
            text = "**s** is taken as **0** where a and b are both 0."
        if self.s < 0:
            text += f" It is negative: {name} is nearer to {self.braces(others[self.nearest])}."
        yield SolutionStep(text, self.figure() or self.lines_to(()))


DRILL = OnePoint
