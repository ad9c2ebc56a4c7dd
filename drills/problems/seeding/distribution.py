"""The chance of every point to be the next k-means++ centre."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from drills.problems.framework import wording
from drills.problems.framework.asks import Ask, Either, Follows
from drills.problems.framework.case import POINTS
from drills.problems.framework.forms import Numbers
from drills.problems.framework.recipe import Draw
from drills.problems.framework.rounding import Work
from drills.problems.seeding.weights import (
    CHANCE_PLACES,
    CHOSEN,
    SeedingDrill,
    Weigh,
    draw_seeding,
    shares,
)
from quizbank.question import SolutionStep


class Distribution(SeedingDrill):
    takes = POINTS.with_params(chosen=CHOSEN)
    moral = "Squaring favours far points strongly: twice as far is four times as likely."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        return draw_seeding(draw, counts=(4, 6, 8), chosen=(1, 2, 3))

    def asks(self) -> list[Ask]:
        def weights(weigh: Weigh) -> Work:
            return lambda r: weigh(r)[self.others]

        def chances(weigh: Weigh) -> Work:
            return lambda r: shares(weigh(r))[self.others]

        right, wrong = self.right_weights(), self.wrong_weighings(self.centres)
        raw = self.weights[self.others]
        return [
            Ask(
                "weights",
                "Weights",
                Numbers(self.square_places),
                raw,
                list(map(weights, right)),
                {
                    name: Either(list(map(weights, ways)))
                    for name, ways in wrong.items()
                    if name != "always-farthest"
                },
            ),
            Ask(
                "probabilities",
                "Probabilities",
                Numbers(CHANCE_PLACES),
                shares(raw),
                list(map(chances, right)),
                {name: Either(list(map(chances, ways))) for name, ways in wrong.items()}
                | {"not-normalised": raw},
                Follows(("weights",), lambda r, theirs: shares(np.atleast_1d(theirs))),
            ),
        ]

    def prompt(self) -> str:
        return (
            f"{self.situation()}It now makes one draw for the next centre. For "
            f"{self.say_all(self.others)}, in that order, give the weights that it draws by "
            "(before they are scaled to sum to 1), and then the probabilities."
        )

    def hints(self) -> Iterator[str]:
        yield "A point's weight comes from its distance to the nearest centre chosen so far."
        yield "The weight is that distance squared. The probability is weight / the total weight."
        yield self.first_weight(self.others[0])

    def solution(self) -> Iterator[SolutionStep]:
        yield self.weights_step(self.centres)
        sums = wording.bullets(map(self.chance_sum, self.others))
        text = wording.paragraphs("**Divide each by the total.**", sums)
        yield SolutionStep(text, self.chances_plot(self.centres))


DRILL = Distribution
