"""The free parameters of a Gaussian mixture, and the BIC that charges for them."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Follows
from drills.problems.framework.case import PARAMS_ONLY
from drills.problems.framework.drill import Drill
from drills.problems.framework.forms import COUNT, Numbers
from drills.problems.framework.recipe import Draw
from drills.problems.framework.rounding import Rounding, Work
from quizbank.question import SolutionStep
from quizbank.text import counted

COVARIANCES = {
    "spherical": "each has one variance for all features",
    "diag": "each has a diagonal covariance matrix",
    "tied": "all share one full covariance matrix",
    "full": "each has a full covariance matrix",
}


class Parameters(Drill):
    takes = PARAMS_ONLY.with_params(
        k=params.count("3", most=1000),
        d=params.count("2", most=1000),
        covariance=params.one_of(list(COVARIANCES), default="full"),
        n=params.count("200", least=2, default=None),
        log_likelihood=params.number("-850", default=None),
    )
    moral = "Full covariances grow with d², so in many dimensions they need a great deal of data."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        kinds = draw.by_level(["spherical", "diag"], ["tied", "full", "full"], list(COVARIANCES))
        given = {
            "k": draw.integer(2, draw.by_level(6, 8, 6)),
            "d": draw.integer(2, draw.by_level(6, 10, 8)),
            "covariance": draw.once("covariance", kinds),
        }
        if draw.level == 3:
            n = 50 * draw.integer(4, 20)
            given |= {"n": n, "log_likelihood": -n * draw.integer(3, 9) - draw.integer(0, 99)}
        return {"params": given}

    def work(self) -> None:
        self.k, self.d, self.kind = (self.given[name] for name in ("k", "d", "covariance"))
        self.n, self.likelihood = self.given.get("n"), self.given.get("log_likelihood")
        self.need(
            (self.n is None) == (self.likelihood is None),
            "For a BIC, give both `n` and `log_likelihood`.",
        )
        self.spreads = self.in_covariances(self.d * (self.d + 1) // 2)
        self.total = self.with_the_rest(self.spreads)

    def in_covariances(self, a_matrix: int) -> int:
        k, d = self.k, self.d
        counts = {"spherical": k, "diag": k * d, "tied": a_matrix, "full": k * a_matrix}
        return int(counts[self.kind])

    def with_the_rest(self, spreads: float) -> Any:
        return spreads + self.k * self.d + self.k - 1

    def bic(self, r: Rounding, count: float, log: Callable[[float], float] = math.log) -> Any:
        return count * r(log(self.given["n"])) - 2 * self.given["log_likelihood"]

    def asks(self) -> list[Ask]:
        total, whole = self.total, self.in_covariances(self.d**2)
        unsymmetric = {"symmetry-ignored": whole} if self.kind in ("tied", "full") else {}
        slips = {"all-weights-free": total + 1, "weights-not-counted": total - self.k + 1}
        slips |= {name: self.with_the_rest(count) for name, count in unsymmetric.items()}
        follows = Follows(("covariances",), lambda r, theirs: self.with_the_rest(theirs))
        asks = [
            Ask("covariances", "In the covariances", COUNT, self.spreads, slips=unsymmetric),
            Ask("total", "In all", COUNT, total, slips=slips, follows=follows),
        ]
        if self.n is None:
            return asks
        wrong: dict[str, Work] = {
            "log-base-ten": lambda r: self.bic(r, total, math.log10),
            "aic-for-bic": lambda r: self.bic(r, total, lambda n: 2),
            "bic-sign": lambda r: -self.bic(r, total),
        }
        value, routes = self.bic(Rounding(), total), [lambda r: self.bic(r, total)]
        follows = Follows(("total",), self.bic)
        return [*asks, Ask("bic", "BIC", Numbers(2), value, routes, wrong, follows)]

    def prompt(self) -> str:
        return wording.paragraphs(
            f"A Gaussian mixture has {counted(self.k, 'component')} in "
            f"{counted(self.d, 'dimension')}, and {COVARIANCES[self.kind]} "
            f"(`{self.kind}`). How many free parameters are in the covariances, and how many in "
            "the whole model?",
            ""
            if self.likelihood is None
            else f"Fitted to {self.n} points, its total log-likelihood (natural log) is "
            f"{wording.given(self.likelihood)}. Give its BIC, in the form where lower is better "
            "and the fit counts as −2 ln L.",
        )

    def hints(self) -> Iterator[str]:
        yield "Count the means, the covariances and the weights. Leave out what the rest fixes."
        yield (
            "A mean has d numbers. A full covariance is symmetric, with d(d + 1)/2. The k weights "
            "sum to 1." + " BIC = p ln n − 2 ln L." * (self.n is not None)
        )
        yield f"The means have {self.k} × {self.d} = {self.k * self.d}."

    def solution(self) -> Iterator[SolutionStep]:
        k, d, matrix = self.k, self.d, f"{self.d} × {self.d + 1}/2"
        spreads = {
            "spherical": f"{k} × 1",
            "diag": f"{k} × {d}",
            "tied": f"one symmetric matrix, {matrix}",
            "full": f"{k} symmetric matrices, {k} × {matrix}",
        }[self.kind]
        lines = [
            f"Covariances: {spreads} = **{self.spreads}**",
            f"Means: {k} × {d} = {k * d}",
            f"Weights: {k - 1}, since the last is 1 minus the others",
        ]
        added = f"In all, p = {self.spreads} + {k * d} + {k - 1} = **{self.total}**."
        yield SolutionStep(wording.paragraphs("**Count.**", wording.bullets(lines), added))
        if self.likelihood is not None:
            yield SolutionStep(
                f"**BIC** = p ln n − 2 ln L = {self.total} × ln {self.n} − 2 × "
                f"{wording.signed(wording.given(self.likelihood))} = "
                f"**{self.num(self.bic(Rounding(), self.total), 2)}**."
            )


DRILL = Parameters
