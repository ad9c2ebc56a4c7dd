"""Reading the elbow of an SSE curve."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Follows
from drills.problems.framework.case import PARAMS_ONLY
from drills.problems.framework.drill import Drill
from drills.problems.framework.forms import COUNT, Numbers
from drills.problems.framework.recipe import Draw
from quizbank.figure import Curve, Figure
from quizbank.question import SolutionStep

CLEARLY = 1.5  # how many times sharper than any other bend the elbow must be


class Elbow(Drill):
    takes = PARAMS_ONLY.with_params(
        sse=params.list_of(params.number("90", positive=True), "[200, 110, 40, 34, 30]")
    )
    tie_rule = "If two values of k tie, name either."
    moral = "The best SSE falls as k grows. The elbow is a rule of thumb: many curves have none."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        count, unit = draw.by_level((9, 10), (8, 5), (8, 1))
        elbow = draw.integer(2, count - 2)
        low, high = draw.by_level((8, 20), (14, 45), (60, 190))
        steep = sorted(draw.integer(low, high) for _ in range(elbow - 1))
        flat = sorted(draw.integer(low // 8, low // 4) for _ in range(count - elbow))
        errors = [draw.integer(low // 2, low * 2)]
        for drop in [*flat, *steep]:
            errors.append(errors[-1] + drop)
        return {"params": {"sse": [unit * error for error in reversed(errors)]}}

    def work(self) -> None:
        self.errors = np.array(self.given["sse"], dtype=np.float64)
        self.need(4 <= len(self.errors) <= 12, "Give `sse` for k = 1 up to 4 at least, 12 at most.")
        self.drops = -np.diff(self.errors)  # into k = 2, 3, ...
        self.need((self.drops > 0).all(), "Each value of `sse` must be lower than the one before.")
        self.ratios = self.drops[:-1] / self.drops[1:]
        ks = [str(k) for k in range(2, len(self.errors))]
        margin = self.ratios.max() * (1 - 1 / CLEARLY)
        self.elbows = [int(k) for k in self.winners(-self.ratios, ks, "the elbow", margin)]
        self.k = self.elbows[0]
        # The other usual rule, the sharpest second difference, must find the same elbow.
        self.prefer(self.lowest(np.diff(self.drops)) == [self.k - 2])

    def left_at(self, k: float) -> float:
        return float(self.errors[int(k) - 1] / self.errors[0])

    def asks(self) -> list[Ask]:
        def from_their_k(work: Callable[[int], float]) -> Follows:
            bends = range(2, len(self.errors))
            return Follows(("k",), lambda r, k: work(int(k)) if k in bends else None)

        k, drops = self.k, self.drops
        slips = {
            "lowest-sse": len(self.errors),
            "biggest-drop": int(drops.argmax()) + 2,
            "past-the-elbow": k + 1,
        }
        asks = [Ask("k", "k at the elbow", COUNT, k, slips=slips, equally=self.elbows[1:])]
        if self.level > 1:
            asks.append(
                Ask(
                    "removed",
                    "Share removed, 0 to 1",
                    Numbers(2),
                    1 - self.left_at(k),
                    slips={"share-left": self.left_at(k)},
                    follows=from_their_k(lambda k: 1 - self.left_at(k)),
                )
            )
        if self.level == 3:
            follows = from_their_k(lambda k: drops[k - 1] / self.errors[k - 1])
            gain = drops[k - 1] / self.errors[k - 1]
            asks.append(Ask("next", "Next gain, 0 to 1", Numbers(2), gain, follows=follows))
        return asks

    def prompt(self) -> str:
        values = ", ".join(map(wording.given, self.errors))
        return wording.paragraphs(
            f"For k = 1 to {len(self.errors)}, K-Means ends with an SSE of {values}.",
            "Where is the elbow? Take the k where the drop into k, divided by the next drop, "
            "is largest."
            + " What share of the SSE at k = 1 has been removed there?" * (self.level > 1)
            + " What share of the SSE at the elbow would one more cluster remove?"
            * (self.level == 3),
        )

    def figure(self, highlight: int | None = None) -> Figure:
        ks = list(range(1, len(self.errors) + 1))
        return Curve(ks, self.errors.tolist(), ("k", "SSE"), highlight)

    def hints(self) -> Iterator[str]:
        yield "More clusters lower the best SSE. Find where one more stops being worth it."
        yield "The drop into k is SSE(k − 1) − SSE(k). The elbow is the last k with a large one."
        yield f"The drops into k = 2, 3, ... are {', '.join(map(wording.given, self.drops))}."

    def solution(self) -> Iterator[SolutionStep]:
        start = wording.given(self.errors[0])
        ratios = [*(self.num(ratio, 1) for ratio in self.ratios), ""]
        rows = (
            [str(k), wording.given(self.errors[k - 1]), wording.given(drop), ratio]
            for k, (drop, ratio) in enumerate(zip(self.drops, ratios, strict=True), 2)
        )
        text = wording.paragraphs(
            "**Drops.** See what each further cluster buys.",
            wording.table(["k", "SSE", "Drop", "÷ next"], [["1", start, "", ""], *rows]),
            f"The curve bends most at **k = {self.k}**.",
        )
        yield SolutionStep(text, self.figure(self.k - 1))
        first, at, drop = self.errors[0], self.errors[self.k - 1], self.drops[self.k - 1]
        if self.level > 1:
            text = (
                f"**Shares.** The elbow removes 1 − {wording.given(at)}/{wording.given(first)} = "
                f"**{self.num(1 - at / first, 2)}** of the SSE. One more cluster removes "
                f"{wording.given(drop)}/{wording.given(at)} = {self.num(drop / at, 2)} of the rest."
            )
            yield SolutionStep(text, self.figure(self.k - 1))


DRILL = Elbow
