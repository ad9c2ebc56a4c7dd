"""Which points are core, border and noise."""

from collections.abc import Iterator
from typing import Any

from drills.problems.density.scan import EPS, MIN_SAMPLES, DensityDrill, draw_dense, wrong_outcomes
from drills.problems.framework import wording
from drills.problems.framework.asks import Ask, Follows
from drills.problems.framework.case import POINTS_OR_DISTANCES
from drills.problems.framework.forms import NameSet
from drills.problems.framework.recipe import Draw
from drills.problems.framework.rounding import Rounding
from quizbank.question import SolutionStep


class Roles(DensityDrill):
    takes = POINTS_OR_DISTANCES.with_params(eps=EPS, min_samples=MIN_SAMPLES)
    moral = (
        "Core depends on a count, border on a core neighbour, and noise is what is left. "
        "The order of the points changes no role."
    )

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        return draw_dense(draw, draw.by_level(6, 7, 10), groups=draw.by_level(1, 1, 2))

    def work(self) -> None:
        super().work()
        self.prefer(self.outcome.border.any() and self.outcome.noise.any())

    def asks(self) -> list[Ask]:
        def reached(core: frozenset[str]) -> frozenset[str]:
            return self.chosen(self.within[self.indices(core)].sum(axis=0) > 0)

        def border(r: Rounding, core: frozenset[str]) -> frozenset[str]:
            return reached(core) - core

        def noise(r: Rounding, core: frozenset[str]) -> frozenset[str]:
            return frozenset(self.names) - reached(core)

        # Noise follows from the core points alone: naming the leftovers takes no work.
        follows = {"border": Follows(("core",), border), "noise": Follows(("core",), noise)}
        wrong = wrong_outcomes(self.within, self.misjudged, self.min_samples)
        return [
            Ask(
                role,
                f"{role.capitalize()} points",
                NameSet(self.names),
                self.chosen(getattr(self.outcome, role)),
                slips={name: self.chosen(getattr(found, role)) for name, found in wrong.items()},
                follows=follows.get(role),
            )
            for role in ("core", "border", "noise")
        ]

    def prompt(self) -> str:
        return wording.paragraphs(
            self.data_text(), f"{self.settings()} Which points are core, border and noise?"
        )

    def hints(self) -> Iterator[str]:
        yield "Find all the core points first. The other two roles depend on them."
        yield (
            f"Core: {self.min_samples} or more points within eps, itself included. "
            "Border: not core, but within eps of a core point. Noise: the rest."
        )
        yield self.first_neighbourhood(0)

    def solution(self) -> Iterator[SolutionStep]:
        return self.role_steps()


DRILL = Roles
