"""The centres that k-means++ picks for given random numbers."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from drills.problems.framework import params, wording
from drills.problems.framework.asks import Ask, Either, Follows
from drills.problems.framework.case import POINTS
from drills.problems.framework.forms import Numbers, OneName
from drills.problems.framework.recipe import Draw
from drills.problems.framework.rounding import Rounding, Work
from drills.problems.framework.shapes import ROUNDOFF
from drills.problems.seeding.weights import (
    CHANCE_PLACES,
    CHOSEN,
    SeedingDrill,
    Weigh,
    draw_seeding,
    shares,
)
from engine import Floats
from quizbank.question import SolutionStep

CLEAR_OF_AN_END = 0.02  # more than rounded probabilities can add up to


def landing(weights: Floats, u: float) -> int:
    """The first point at which the running probability passes u."""
    return int((shares(weights).cumsum() > u + ROUNDOFF).argmax())


class Pick(SeedingDrill):
    takes = POINTS.with_params(
        chosen=CHOSEN, draws=params.list_of(params.number("0.4", 0), "[0.4]")
    )
    tie_rule = "A sum that equals u has not passed it."
    moral = "Lay the probabilities end to end from 0 to 1. The draw lands in one point's stretch."

    @staticmethod
    def draw(draw: Draw) -> dict[str, Any]:
        data = draw_seeding(draw, counts=(5, 6, 7), chosen=(1, 2, 1))
        data["params"]["draws"] = [draw.integer(1, 19) / 20 for _ in range(draw.by_level(1, 1, 2))]
        return data

    def work(self) -> None:
        super().work()
        self.draws: list[float] = self.given["draws"]
        self.need(max(self.draws) <= 0.999, "Each of `draws` must be from 0 to 0.999.")
        self.need(len(self.draws) <= 4, "Give at most 4 `draws`.")
        self.before = [self.centres]  # the centres before each draw, and after the last
        for u in self.draws:
            weights = self.d2(self.before[-1])
            self.need(weights.any(), "There are more `draws` than points to pick. Give fewer.")
            from_an_end = np.abs(shares(weights).cumsum() - u).min()
            self.prefer(from_an_end > CLEAR_OF_AN_END)
            if u and from_an_end <= ROUNDOFF:
                self.tie(f"The draw {u} lands exactly between two points")
            self.before.append([*self.before[-1], landing(weights, u)])

    def pick_ask(self, turn: int) -> Ask:
        centres, u = self.before[turn], self.draws[turn]

        def after_theirs(r: Rounding, *picks: str) -> str | None:
            theirs = [*self.centres, *self.indices(picks)]
            repeated = len(set(theirs)) < len(theirs)
            return None if repeated else self.names[landing(self.d2(theirs), u)]

        slips: dict[str, Any] = {
            name: Either([self.names[landing(weigh(Rounding()), u)] for weigh in ways])
            for name, ways in self.wrong_weighings(centres, turn and len(centres) - 1).items()
        }
        earlier = tuple(f"pick{number + 1}" for number in range(turn))
        return Ask(
            f"pick{turn + 1}",
            f"Pick for u = {wording.given(u)}",
            OneName(self.names),
            self.names[self.before[turn + 1][-1]],
            slips=slips,
            follows=Follows(earlier, after_theirs) if turn else None,
        )

    def asks(self) -> list[Ask]:
        def total(weigh: Weigh) -> Work:
            return lambda r: weigh(r).sum()

        wrong = self.wrong_weighings(self.centres)
        wrong.pop("always-farthest", None)
        return [
            Ask(
                "total",
                "Total weight" + " at first" * (len(self.draws) > 1),
                Numbers(self.square_places),
                self.weights.sum(),
                list(map(total, self.right_weights())),
                {name: Either(list(map(total, ways))) for name, ways in wrong.items()},
            ),
            *map(self.pick_ask, range(len(self.draws))),
        ]

    def prompt(self) -> str:
        numbers = ", then ".join(f"u = {wording.given(u)}" for u in self.draws)
        wanted = "the next centre" if len(self.draws) == 1 else "the next centres"
        return (
            f"{self.situation()}A draw adds up the probabilities in the order listed, and picks "
            f"the first point where the sum passes a random u. Give the total of the weights "
            f"(before they are scaled to sum to 1), and {wanted} for {numbers}."
        )

    def hints(self) -> Iterator[str]:
        yield "Each point owns a stretch of the line from 0 to 1, as long as its probability."
        yield (
            "A weight is the squared distance to the nearest centre. Pick the first point where "
            "their running sum passes u × their total. A new centre changes the weights."
        )
        yield self.first_weight(self.others[0])

    def solution(self) -> Iterator[SolutionStep]:
        for turn, u in enumerate(self.draws):
            centres, picked = self.before[turn], self.before[turn + 1][-1]
            yield self.weights_step(centres, "New weights" if turn else "Weights")
            weights = self.d2(centres)
            chances = np.column_stack([shares(weights), shares(weights).cumsum()])
            rows = (
                [self.say(at), self.square(weights[at]), *(self.num(v, CHANCE_PLACES) for v in row)]
                for at, row in enumerate(chances)
                if at not in centres
            )
            text = wording.paragraphs(
                f"**Draw.** Divide each weight by {self.square(weights.sum())}, and add in order.",
                wording.table(["Point", "Weight", "Chance", "Sum"], rows),
                f"The sum first passes {wording.given(u)} at **{self.say(picked)}**.",
            )
            yield SolutionStep(text, self.chances_plot(centres, [picked]))


DRILL = Pick
