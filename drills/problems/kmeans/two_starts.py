"""Two runs of K-Means on the same points, and which to keep."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import BOTH, Ask, better_ask
from drills.problems.framework.case import POINTS
from drills.problems.framework.forms import Numbers
from drills.problems.framework.recipe import Draw
from drills.problems.kmeans.lloyd import SSE_MEANS, KMeansDrill
from drills.problems.kmeans.rules import sse_by_points, sse_routes, sse_slips
from engine import sse
from quizbank.question import SolutionStep


class TwoStarts(KMeansDrill):
    takes = POINTS.with_params(first=params.centres(), second=params.centres())
    tie_rule = f"{KMeansDrill.tie_rule} If the runs end level, name either."
    moral = "The start decides which local minimum you get. Restart, and keep the lowest SSE."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        if draw.level == 1:
            return _rectangle(draw)
        sizes, dimensions, width = draw.by_level(([], 0, 0), ([1, 2, 2], 1, 4), ([2, 2, 2], 2, 3))
        points, _ = draw.blobs(sizes, dimensions, width)
        starts = {name: sorted(draw.shuffled(points)[:2]) for name in BOTH}
        return {"points": points, "params": starts}

    def work(self) -> None:
        starts = [np.array(self.given[name], dtype=np.float64) for name in BOTH]
        self.need(len(starts[0]) == len(starts[1]), "Give both starts as many centroids.")
        self.runs = [self.run(start) for start in starts]
        self.prefer(max(map(len, self.runs)) <= 3)
        self.totals = [sse(self.points, run[-1].labels, run[-1].centroids) for run in self.runs]
        self.better = self.winners(self.totals, BOTH, "the better start", margin=1)
        self.to_work = list(zip(BOTH, self.runs, self.totals, strict=True))[self.level == 1 :]

    def asks(self) -> list[Ask]:
        asks = []
        for name, run, total in self.to_work:
            data = self.points, run[-1].labels, run[-1].centroids
            slips = sse_slips(*data)
            if len(run) > 2:
                slips["stopped-early"] = partial(
                    sse_by_points, self.points, run[-3].labels, run[-3].centroids
                )
            label, form = f"SSE from the {name} start", Numbers(self.square_places)
            asks.append(Ask(name, label, form, total, sse_routes(*data), slips))
        known = self.totals[:1] if self.level == 1 else []
        return [*asks, better_ask("Better start", self.better, asks, known, min)]

    def prompt(self) -> str:
        starts = (f"{name}: {self.say_centroids(self.given[name])}" for name in BOTH)
        task = "Run K-Means to the end from each start."
        if self.level == 1:
            task = (
                f"From the first start, K-Means ends with an SSE of {self.square(self.totals[0])}. "
                "Run it to the end from the second."
            )
        return wording.paragraphs(
            self.data_text(),
            f"{task} {self.euclidean}Which ends better? {SSE_MEANS}",
            wording.bullets(starts),
        )

    def hints(self) -> Iterator[str]:
        yield "Go on until no point changes cluster. The two runs may end differently."
        yield "The better run has the lower SSE: Σ (distance to own final centroid)²."
        name, run, _ = self.to_work[0]
        yield f"From the {name} start, round 1 gives {self.say_groups(run[0].labels)}."

    def solution(self) -> Iterator[SolutionStep]:
        for name, run, _ in self.to_work:
            title = f"{name.capitalize()} start"
            yield from self.run_steps(run, f"{title}, round")
            yield self.sse_step(run[-1].labels, run[-1].centroids, f"{title}, SSE")
        low, high = (self.num(total, self.square_places) for total in sorted(self.totals))
        verdict = f"{low} is lower than {high}, so keep the **{self.better[0]}** start."
        best = self.runs[BOTH.index(self.better[0])][-1]
        text = f"**Compare.** {verdict if len(self.better) == 1 else f'Both end at {low}.'}"
        yield SolutionStep(text, self.plot(best.centroids, best.labels))


def _rectangle(draw: Draw) -> dict[str, Any]:
    """Four corners: two starts on one short side split them the long way, and stay there."""
    width, height = draw.shuffled(range(2, 17))[:2]
    x, y = draw.integer(0, 3), draw.integer(0, 3)
    corners = [[x, y], [x + width, y], [x, y + height], [x + width, y + height]]
    starts = draw.shuffled([corners[:2], corners[::2]])
    return {"points": draw.shuffled(corners), "params": dict(zip(BOTH, starts, strict=True))}


DRILL = TwoStarts
