"""How much work a K-Means run does."""

from collections.abc import Iterator
from typing import Any

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Either, Follows
from drills.problems.framework.case import PARAMS_ONLY
from drills.problems.framework.drill import Drill
from drills.problems.framework.forms import COUNT
from drills.problems.framework.recipe import Draw
from quizbank.question import SolutionStep
from quizbank.text import counted


class Cost(Drill):
    takes = PARAMS_ONLY.with_params(
        n=params.count("200", least=2, most=10**7),
        k=params.count("4", most=1000),
        rounds=params.count("10", most=1000),
        restarts=params.count("10", most=100, default=1),
        d=params.count("8", most=1000, default=None),
    )
    moral = "K-Means costs n × k × d a round: linear in n, where comparing all pairs is quadratic."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        sizes = draw.by_level(range(20, 100, 10), range(100, 1000, 50), range(1000, 9500, 500))
        given = {
            "n": draw.pick(sizes),
            "k": draw.integer(2, draw.by_level(5, 8, 12)),
            "rounds": draw.pick(draw.by_level([4, 5, 6, 10], [5, 8, 10, 20], [12, 15, 20, 25])),
        }
        if draw.level > 1:
            given |= {"restarts": draw.pick([3, 4, 5, 10]), "d": draw.pick([2, 3, 4, 8, 16, 50])}
        return {"params": given}

    def work(self) -> None:
        self.n, self.k, self.rounds, self.restarts = (
            self.given[name] for name in ("n", "k", "rounds", "restarts")
        )
        self.d: int | None = self.given.get("d")
        self.need(self.k <= self.n, "`k` cannot be more than `n`.")
        self.total = self.n * self.k * self.rounds * self.restarts
        self.need(self.total * (self.d or 1) < 10**14, "That is over 10¹⁴ terms. Use less.")
        self.pairs = self.n * (self.n - 1) // 2

    def asks(self) -> list[Ask]:
        total, d = self.total, self.d
        slips = {"k-left-out": total // self.k, "rounds-left-out": total // self.rounds}
        if self.restarts > 1:
            slips["restarts-left-out"] = total // self.restarts
        asks = [Ask("distances", "Distances", COUNT, total, slips=slips)]
        if d:
            follows = Follows(("distances",), lambda r, theirs: theirs * d)
            asks.append(Ask("terms", "Squared differences", COUNT, total * d, follows=follows))
        if self.level == 3:
            twice = {"pairs-counted-twice": Either([2 * self.pairs, self.n**2])}
            asks.append(Ask("pairs", "Pairs of points", COUNT, self.pairs, slips=twice))
        return asks

    def prompt(self) -> str:
        features = f" with {counted(self.d, 'feature')}" if self.d else ""
        runs = f"It makes {self.restarts} starts, and each" if self.restarts > 1 else "It"
        return wording.paragraphs(
            f"Plain K-Means runs on {self.n} points{features}, with k = {self.k}. {runs} takes "
            f"{counted(self.rounds, 'round')}, with one assign step in each.",
            "How many point-to-centroid distances do the assign steps work out in all?"
            + " How many squared differences, (x − c)² on one feature, is that?" * bool(self.d),
            "For comparison, linkage needs the distance of every pair of different points, once. "
            "How many pairs are there?" * (self.level == 3),
        )

    def hints(self) -> Iterator[str]:
        yield "To find a point's nearest centroid, you must measure its distance to all of them."
        yield "Distances = n × k × rounds × starts. Each distance has one term for each feature."
        yield f"One round takes {self.n} × {self.k} = {self.n * self.k} distances."

    def solution(self) -> Iterator[SolutionStep]:
        a_round = self.n * self.k
        starts = f" × {self.restarts} starts" * (self.restarts > 1)
        lines = [
            f"**One round.** Every point meets every centroid: {self.n} × {self.k} = {a_round}.",
            f"**In all.** {a_round} × {self.rounds} rounds{starts} = **{self.total}** distances.",
        ]
        if self.d:
            lines.append(
                f"**Terms.** {self.total} × {self.d} features = **{self.total * self.d}**."
            )
        if self.level == 3:
            lines.append(
                f"**Pairs.** {self.n} × {self.n - 1}/2 = **{self.pairs}**. Ten times the points "
                "would make a round ten times dearer, but about a hundred times the pairs."
            )
        yield SolutionStep(wording.paragraphs(*lines))


DRILL = Cost
