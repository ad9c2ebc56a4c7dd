"""The slips that code can make: those of the drills, and some of its own."""

from drills.problems.slips import RULES

# A scorecard shows the name itself as the title, so each reads as a phrase.
_OF_CODE = {
    "wrong-metric": "You added up the absolute differences, which is Manhattan distance. "
    "Euclidean distance squares them first.",
    "only-two-columns": "You used only the first two columns. Points may have any number.",
    "transposed-result": "Rows and columns are swapped. Row i belongs to point i of `X`.",
    "truncated-to-integers": "Your numbers lost their fractions. They were stored in an array of "
    "integers, as a copy or `zeros_like` of integer input is. Convert with `astype(float)` first.",
    "farthest-centroid": "You took the farthest centroid. Take the nearest, with `argmin`.",
    "wrong-axis": "You reduced along the wrong axis. With one row for each point, "
    "the nearest centroid lies along `axis=1`.",
    "labels-from-one": "You numbered the centroids from 1. A label is a row index, from 0.",
    "mean-of-all-coordinates": "You averaged all of a cluster's coordinates into one number. "
    "Average each column, with `axis=0`.",
    "mean-of-no-points": "You took the mean of an empty cluster, which is NaN. "
    "Test for no members, and keep that centroid.",
    "empty-cluster-zeroed": "You put an empty cluster's centroid at the origin. It stays put.",
    "empty-cluster-dropped": "You dropped the centroid of an empty cluster. It stays put.",
    "empty-cluster-reset": "You sent an empty cluster's centroid back to its start. "
    "It stays where the last round left it.",
    "one-round-only": "You stopped after one round. If you compare old and new centroids, make "
    "sure that the old ones are a copy, and not the same array.",
    "too-few-rounds": "You stopped while points were still changing cluster. "
    "Go on until none does, or for `max_iter` rounds.",
    "max-iter-ignored": "You ran on until nothing changed. Stop after `max_iter` rounds.",
    "max-iter-off-by-one": "You ran one round more or fewer than `max_iter`. "
    "A round is one assignment and one update.",
    "stopped-before-update": "You stopped before the first update. Labels that start as zeros "
    "look unchanged when every point joins cluster 0. Start them at -1 or `None`.",
    "results-swapped": "You returned the two results in the other order.",
    "all-centres-summed": "You added up the squared distances to all the centres. "
    "Only the nearest centre counts.",
    "farthest-centre": "You measured to the farthest centre. Measure to the nearest one.",
    "cluster-not-grown": "You stopped at the first core point's own neighbours. "
    "Each core point among them brings in its neighbours too.",
    "always-single-linkage": "You used single linkage whatever `method` was.",
    "always-complete-linkage": "You used complete linkage whatever `method` was.",
    "always-average-linkage": "You used average linkage whatever `method` was.",
    "squared-heights": "You measured with squared distances. Take the square root first.",
    "one-merge-off": "You made one merge too many or too few. k clusters take n − k merges.",
    "duplicates-left-out": "You left every zero distance out of a. Leave out only the point "
    "itself: another point in the same place still counts.",
    "singleton-left-out": "You left a point that is alone in its cluster out of the mean. "
    "It scores 0, and counts.",
    "sign-flipped": "You worked a − b. The silhouette is (b − a) / max(a, b).",
    "scores-not-averaged": "You returned each point's silhouette. Return their mean.",
}


def slip_message(name: str) -> str:
    """Markdown. A drill's message quotes the learner's answer, which a check shows apart."""
    return _OF_CODE.get(name) or RULES[name].in_general
