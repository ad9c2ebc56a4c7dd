"""The list of drills. Reading it loads neither NumPy nor any drill."""

from dataclasses import dataclass

from drills.problems.slip_titles import SLIP_TITLES


@dataclass(frozen=True)
class DrillInfo:
    title: str
    topic: str
    minutes: dict[int, float]  # by level, for a learner with pencil and paper
    module: str  # holds `DRILL`


def _drill(module: str, topic: str, title: str, *minutes: float) -> DrillInfo:
    return DrillInfo(title, topic, dict(enumerate(minutes, 1)), f"drills.problems.{module}")


# In the order to learn them.
DRILLS: dict[str, DrillInfo] = {}


def slip_title(name: str) -> str:
    """A slip in a few words. A stored name that is no longer known reads as itself."""
    return SLIP_TITLES.get(name, name.replace("-", " ").capitalize())
