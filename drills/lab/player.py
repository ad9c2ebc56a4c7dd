"""Playing a run: which step is due after so many seconds."""

from drills.lab.session import Lab

SLOWEST = 0.9  # seconds a step
LONGEST = 20.0  # seconds for a whole run


class Player:
    """Each run goes at its own pace. One that is at its end starts over."""

    def __init__(self, lab: Lab, now: float) -> None:
        self._lab, self._began = lab, now
        if self.has_ended:
            lab.steps = [0] * len(lab.steps)
        self._firsts = list(lab.steps)

    @property
    def has_ended(self) -> bool:
        return self._lab.steps == [pane.last for pane in self._lab.results.panes]

    def advance(self, now: float) -> bool:
        """Go to the steps that are due, and say whether any is new."""
        lab, before = self._lab, self._lab.steps
        lab.steps = [
            min(
                pane.last,
                first + int((now - self._began) / min(SLOWEST, LONGEST / (pane.last + 1))),
            )
            for pane, first in zip(lab.results.panes, self._firsts, strict=True)
        ]
        return lab.steps != before
