"""The eps-neighbourhood of one point, and the role that follows."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from drills.problems.density.scan import (
    EPS,
    MIN_SAMPLES,
    DensityDrill,
    draw_dense,
    square_neighbourhoods,
)
from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Follows
from drills.problems.framework.case import POINTS_OR_DISTANCES
from drills.problems.framework.forms import NameSet, OneName
from drills.problems.framework.recipe import Draw, Redraw
from drills.problems.framework.rounding import Rounding
from drills.problems.framework.shapes import where
from engine import trace_dbscan
from quizbank.figure import Figure
from quizbank.question import SolutionStep

ROLES = ("core", "border", "noise")


class Neighbourhood(DensityDrill):
    takes = POINTS_OR_DISTANCES.with_params(eps=EPS, min_samples=MIN_SAMPLES, target=params.name())
    moral = "A neighbourhood is a closed ball: it holds its centre and the points on its edge."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        count = draw.by_level(7, 7, 10)
        data = draw_dense(draw, count)
        eps, least = data["params"]["eps"], draw.integer(3, draw.by_level(4, 5, 5))
        # Most points are core, so the role is drawn first, or "core" would be a good guess.
        role = draw.once("role", ROLES if draw.level > 1 else ["core"])
        fitting = getattr(trace_dbscan(data["points"], eps, least), role)
        if not fitting:
            raise Redraw
        data["params"] |= {"min_samples": least, "target": draw.pick(fitting)}
        return data

    def work(self) -> None:
        super().work()
        self.target = self.names.index(self.given["target"])
        self.row = self.within[self.target]
        self.prefer(1 < self.row.sum() < len(self.names) - 1)
        self.role = self.roles[self.target]

    def asks(self) -> list[Ask]:
        square = square_neighbourhoods(self.points, self.eps) if self.dimensions > 1 else {}
        rows = {name: within[self.target] for name, within in (self.misjudged | square).items()}
        rows["self-not-counted"] = self.row & (np.arange(len(self.row)) != self.target)
        slips = {name: self.chosen(row) for name, row in rows.items()}
        form = NameSet(self.names)
        asks = [Ask("neighbours", "Neighbourhood", form, self.chosen(self.row), slips=slips)]
        if self.level > 1:
            # With three words to choose from, a wrong one is too little to name a slip by.
            core = Follows(("neighbours",), self.role_from)
            asks.append(Ask("role", "Role", OneName(ROLES), self.role, follows=core))
        return asks

    def role_from(self, r: Rounding, theirs: frozenset[str]) -> str:
        if len(theirs) >= self.min_samples:
            return "core"
        cores = self.chosen(self.outcome.core) - {self.names[self.target]}
        return "border" if theirs & cores else "noise"

    def prompt(self) -> str:
        name = self.say(self.target)
        return wording.paragraphs(
            self.data_text(),
            f"{self.settings()} Which points are in the neighbourhood of {name}?"
            + f" Is {name} core, border or noise?" * (self.level > 1),
        )

    def figure(self) -> Figure | None:
        return self.scatter(highlight=[self.target])

    def hints(self) -> Iterator[str]:
        yield f"Measure from {self.say(self.target)} to every point, and compare with eps."
        yield (
            f"A point is a neighbour if d ≤ {wording.given(self.eps)}, or d² ≤ "
            f"{wording.given(self.eps**2)}. With {self.min_samples} or more, the point is core; "
            "with fewer, it is border if one of them is core."
        )
        other = int(self.target == 0)
        yield (
            f"{self.say(other)} is {self.num(self.distances[self.target, other])} away, so it is "
            f"{'in' if self.row[other] else 'out'}."
        )

    def solution(self) -> Iterator[SolutionStep]:
        name, neighbours = self.say(self.target), where(self.row)
        rows = (
            [self.located(at), self.num(distance), "yes" if self.row[at] else "no"]
            for at, distance in enumerate(self.distances[self.target])
        )
        text = wording.paragraphs(
            f"**Distances from {self.located(self.target)}.**",
            wording.table(["Point", "Distance", f"≤ {wording.given(self.eps)}"], rows),
            f"The neighbourhood is **{self.say_all(neighbours)}**.",
        )
        yield SolutionStep(text, self.circle_figure(self.target, self.eps, highlight=neighbours))
        if self.level > 1:
            cores = [] if self.role == "core" else where(self.row & self.outcome.core)
            why = {
                "core": "So",
                "border": f"But {self.say_all(cores[:1])} is core, with "
                f"{self.within[cores[:1]].sum()} in its own neighbourhood, so",
                "noise": "No neighbour is core either, so",
            }[self.role]
            counting = self.first_neighbourhood(self.target)
            text = f"**Role.** {counting} {why} {name} is **{self.role}**."
            decider = cores[0] if cores else self.target
            yield SolutionStep(text, self.circle_figure(decider, self.eps, roles=self.roles))


DRILL = Neighbourhood
