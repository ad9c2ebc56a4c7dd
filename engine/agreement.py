"""How well a clustering agrees with the true groups. Noise (-1) counts as one more group."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import EngineError, Ints, as_labels, renumber


class PairCounts(NamedTuple):
    """The pairs of points, by where they are together."""

    both: int
    only_truth: int
    only_clusters: int
    neither: int


def _cells(truth: ArrayLike, labels: ArrayLike) -> tuple[Ints, Ints, Ints]:
    """The group, cluster and count of each non-empty cell of the contingency table."""
    n = np.size(truth)
    if n == 0:
        raise EngineError("There are no labels to compare.")
    groups, clusters = (renumber(as_labels(each, n).tolist()) for each in (truth, labels))
    cells, counts = np.unique(groups * n + clusters, return_counts=True)
    return cells // n, cells % n, counts


def pair_counts(truth: ArrayLike, labels: ArrayLike) -> PairCounts:
    def pairs(sizes: ArrayLike) -> int:
        return sum(int(size) * (int(size) - 1) // 2 for size in np.ravel(sizes))

    groups, clusters, counts = _cells(truth, labels)
    both = pairs(counts)
    only_truth = pairs(np.bincount(groups, counts)) - both
    only_clusters = pairs(np.bincount(clusters, counts)) - both
    neither = pairs(counts.sum()) - both - only_truth - only_clusters
    return PairCounts(both, only_truth, only_clusters, neither)


def rand_index(truth: ArrayLike, labels: ArrayLike) -> float:
    """The share of pairs that are together in both or apart in both."""
    counts = pair_counts(truth, labels)
    return (counts.both + counts.neither) / sum(counts) if sum(counts) else 1.0


def adjusted_rand_index(truth: ArrayLike, labels: ArrayLike) -> float:
    """The Rand index corrected for chance: 1 for the same groups, about 0 for random ones."""
    both, only_truth, only_clusters, neither = pair_counts(truth, labels)
    if only_truth == only_clusters == 0:
        return 1.0
    excess = both * neither - only_truth * only_clusters
    most = (both + only_truth) * (only_truth + neither)
    most += (both + only_clusters) * (only_clusters + neither)
    return 2 * excess / most


def purity(truth: ArrayLike, labels: ArrayLike) -> float:
    """The share of points that belong to the commonest true group of their cluster."""
    _, clusters, counts = _cells(truth, labels)
    commonest = np.zeros(clusters.max() + 1, dtype=np.intp)
    np.maximum.at(commonest, clusters, counts)
    return float(commonest.sum() / counts.sum())
