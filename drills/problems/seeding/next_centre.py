"""The chance that k-means++ picks one given point next."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any

from drills.problems.framework import params
from drills.problems.framework.asks import Ask, Either
from drills.problems.framework.case import POINTS
from drills.problems.framework.forms import Numbers
from drills.problems.framework.recipe import Draw
from drills.problems.framework.rounding import Work
from drills.problems.framework.shapes import places_for
from drills.problems.seeding.weights import (
    CHANCE_PLACES,
    CHOSEN,
    SeedingDrill,
    Weigh,
    draw_seeding,
    shares,
)
from quizbank.question import SolutionStep


class NextCentre(SeedingDrill):
    takes = POINTS.with_params(chosen=CHOSEN, target=params.name())
    moral = "k-means++ draws in proportion to squared distance. Far points are only more likely."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        data = draw_seeding(draw, counts=(4, 6, 8), chosen=(1, 2, 3))
        names = ascii_uppercase[: len(data["points"])]
        data["params"]["target"] = draw.pick(
            [n for n in names if n not in data["params"]["chosen"]]
        )
        return data

    def work(self) -> None:
        super().work()
        self.target = self.names.index(self.given["target"])
        self.chance = float(shares(self.weights)[self.target])
        self.prefer(0.05 < self.chance < 0.95)
        self.chance_places = max(CHANCE_PLACES, places_for(self.chance) - 1)

    def asks(self) -> list[Ask]:
        def chance(weigh: Weigh) -> Work:
            return lambda r: shares(weigh(r))[self.target]

        slips: dict[str, Any] = {
            name: Either(list(map(chance, ways)))
            for name, ways in self.wrong_weighings(self.centres).items()
        }
        slips["not-normalised"] = self.weights[self.target]
        routes = [chance(weigh) for weigh in self.right_weights()]
        return [
            Ask(
                "probability",
                "Probability",
                Numbers(self.chance_places),
                self.chance,
                routes,
                slips,
            )
        ]

    def prompt(self) -> str:
        return (
            f"{self.situation()}What is the probability that it picks {self.say(self.target)} "
            "as the next centre? It makes one draw, as in the original algorithm."
        )

    def hints(self) -> Iterator[str]:
        yield "The farther a point is from its nearest centre, the likelier it is to be picked."
        yield "Weight = (distance to the nearest centre)². Chance = weight / the total weight."
        yield self.first_weight(self.target)

    def solution(self) -> Iterator[SolutionStep]:
        yield self.weights_step(self.centres)
        text = f"**Divide by the total.** {self.chance_sum(self.target, self.chance_places)}."
        yield SolutionStep(text, self.chances_plot(self.centres, [self.target]))


DRILL = NextCentre
