"""The list of drills. Reading it loads neither NumPy nor any drill."""

from dataclasses import dataclass

from drills.problems.slips import RULES


@dataclass(frozen=True)
class DrillInfo:
    title: str
    topic: str
    minutes: dict[int, float]  # by level, for a learner with pencil and paper
    module: str  # holds `DRILL`


# By topic, in the order to learn them: name, module, title, and the minutes of each level.
_TOPICS: dict[str, list[tuple[str, str, str, float, float, float]]] = {
    "kmeans": [
        ("kmeans-round", "kmeans.one_round", "K-Means: one round", 1.5, 4, 7),
    ],
    "kmeans-plus-plus": [
        ("kmeanspp-next", "seeding.next_centre", "k-means++: one probability", 1, 2.5, 4),
    ],
    "dbscan": [
        ("dbscan-roles", "density.roles", "DBSCAN: core, border and noise", 1, 4, 7),
    ],
    "hierarchical": [
        ("linkage-merges", "hierarchy.merges", "Linkage: all the merges", 1, 4, 9),
    ],
}

DRILLS = {
    name: DrillInfo(title, topic, dict(enumerate(minutes, 1)), f"drills.problems.{module}")
    for topic, drills in _TOPICS.items()
    for name, module, title, *minutes in drills
}


def slip_title(name: str) -> str:
    """A slip in a few words. A stored name that is no longer known reads as itself."""
    return RULES[name].title if name in RULES else name.replace("-", " ").capitalize()
