"""The list of drills. Reading it loads neither NumPy nor any drill."""

from dataclasses import dataclass

from drills.problems.slips import RULES
from quizbank.errors import WrongUsage, did_you_mean
from quizbank.text import quoted


@dataclass(frozen=True)
class DrillInfo:
    title: str
    topic: str
    minutes: dict[int, float]  # by level, for a learner with pencil and paper
    module: str  # holds `DRILL`


# By topic, in the order to learn them: name, module, title, and the minutes of each level.
_TOPICS: dict[str, list[tuple[str, str, str, float, float, float]]] = {
    "basics": [
        ("distance-metrics", "measures.metrics", "Distances under two metrics", 1, 3, 6),
    ],
    "kmeans": [
        ("kmeans-assign", "kmeans.assign", "K-Means: the assign step", 1, 2, 4),
        ("kmeans-update", "kmeans.update", "K-Means: the update step", 1, 2, 3),
        ("kmeans-sse", "kmeans.sse", "K-Means: the SSE of a clustering", 1, 3, 5),
        ("kmeans-round", "kmeans.one_round", "K-Means: one round", 1.5, 4, 7),
        ("kmeans-converge", "kmeans.converge", "K-Means: run to the end", 1.5, 5, 9),
        ("kmeans-two-starts", "kmeans.two_starts", "K-Means: which start ends better", 2, 5, 9),
        ("kmeans-cost", "kmeans.cost", "K-Means: the cost of a run", 1, 1.5, 3),
    ],
    "kmeans-plus-plus": [
        ("kmeanspp-next", "seeding.next_centre", "k-means++: one probability", 1, 2.5, 4),
        (
            "kmeanspp-distribution",
            "seeding.distribution",
            "k-means++: the whole distribution",
            1,
            3,
            5,
        ),
        ("kmeanspp-pick", "seeding.pick", "k-means++: the pick for a draw", 1, 3, 6),
    ],
    "choosing-k": [
        ("elbow-read", "choosing.elbow", "Read an elbow", 1, 1.5, 3),
        ("silhouette-point", "choosing.one_point", "Silhouette of one point", 1, 2.5, 5),
        ("silhouette-compare", "choosing.compare", "Mean silhouette of two clusterings", 2, 5, 9),
    ],
    "dbscan": [
        ("dbscan-neighbourhood", "density.neighbourhood", "DBSCAN: a neighbourhood", 1, 2, 3),
        ("dbscan-roles", "density.roles", "DBSCAN: core, border and noise", 1, 4, 7),
        ("dbscan-clusters", "density.clusters", "DBSCAN: the final clusters", 1.5, 4, 8),
        (
            "dbscan-least-eps",
            "density.least_eps",
            "DBSCAN: the least eps for a core point",
            1,
            2,
            5,
        ),
        ("dbscan-k-distance", "density.k_distance", "DBSCAN: read a k-distance plot", 1, 1.5, 2.5),
    ],
    "hierarchical": [
        (
            "linkage-distance",
            "hierarchy.distance",
            "Linkage: the distance between clusters",
            1,
            2,
            4,
        ),
        ("linkage-update", "hierarchy.update", "Linkage: update the matrix", 1, 2, 5),
        ("linkage-merges", "hierarchy.merges", "Linkage: all the merges", 1, 4, 9),
        ("ward-rise", "hierarchy.ward", "Ward: the rise in SSE", 1, 3, 6),
        ("dendrogram-cut", "hierarchy.cut", "Cut a dendrogram", 1, 1.5, 2.5),
        ("linkage-name", "hierarchy.name", "Name the linkage from its tree", 1, 2, 4),
        ("divisive-split", "hierarchy.split", "Divisive: one split", 1.5, 4, 7),
    ],
    "gmm": [
        ("gmm-e-step", "mixtures.e_step", "Mixtures: one E step", 1, 4, 7),
        ("gmm-m-step", "mixtures.m_step", "Mixtures: one M step", 1, 3, 5),
        ("gmm-parameters", "mixtures.parameters", "Mixtures: count the parameters", 1, 1.5, 3),
    ],
    "evaluation": [
        ("purity-rand", "measures.agreement", "Purity and the Rand index", 1, 3, 5),
    ],
    "failure-modes": [
        (
            "scaling-neighbour",
            "measures.scaling",
            "Standardising and the nearest neighbour",
            1,
            4,
            7,
        ),
    ],
}

DRILLS = {
    name: DrillInfo(title, topic, dict(enumerate(minutes, 1)), f"drills.problems.{module}")
    for topic, drills in _TOPICS.items()
    for name, module, title, *minutes in drills
}


def drill_name(typed: str) -> str:
    name = typed.casefold().removeprefix("drill/").replace("_", "-")
    if name in DRILLS:
        return name
    fix = did_you_mean(name, DRILLS) or f" The drills are: {', '.join(DRILLS)}."
    if family := [known for known in DRILLS if known.startswith(f"{name}-")]:
        fix = f" Use one of: {', '.join(family)}."
    raise WrongUsage(f"There is no drill {quoted(typed)}.{fix}")


def slip_title(name: str) -> str:
    """A slip in a few words. A stored name that is no longer known reads as itself."""
    return RULES[name].title if name in RULES else name.replace("-", " ").capitalize()
