"""The figures of a hierarchical run: its tree so far, and its clusters on the plot."""

from dataclasses import replace

import numpy as np

import engine
from drills.figures.plane import Plane
from engine import DivisiveTrace, Ints, LinkageTrace
from quizbank.figure import XY, Dendrogram, Figure, Scatter

TreeTrace = LinkageTrace | DivisiveTrace
MOST_LIT = 12
MOST_PAIRS = 250_000


def whole_tree(trace: TreeTrace) -> Dendrogram:
    """The finished tree and its cut line, with no cluster marked."""
    pairs, heights = trace.tree.pairs.tolist(), trace.heights.tolist()
    merges = [(left, right, height) for (left, right), height in zip(pairs, heights, strict=True)]
    return Dendrogram(trace.names, merges, cut=cut_height(trace))


def cut_height(trace: TreeTrace) -> float | None:
    """The height that was asked for, or a round one that gives k clusters, if any does."""
    if trace.cut_height is not None or trace.labels is None or not len(trace.heights):
        return trace.cut_height
    levels = [0.0, *trace.heights.tolist(), 1.2 * float(trace.heights[-1])]
    merges = trace.tree.n - int(trace.labels.max()) - 1
    below, above = levels[merges], levels[merges + 1]
    if above <= trace.tree.blur.ceiling(below):
        return None
    middle = (below + above) / 2
    rounded = (float(f"{middle:.{digits}g}") for digits in range(1, 18))
    return next(height for height in rounded if abs(height - middle) <= (above - below) / 4)


def tree_scene(trace: TreeTrace, step: int = -1) -> Dendrogram:
    """The tree after a step: the merges made, or the splits found, so far."""
    step = range(len(trace.steps))[step]
    groups = _groups(trace, step)
    if _is_cut(trace, step):
        return replace(whole_tree(trace), groups=groups)
    tree = replace(whole_tree(trace), cut=None, groups=groups)
    if isinstance(trace, LinkageTrace):
        return replace(tree, shown=step, highlight=step - 1 if step else None)
    state = trace.state_after(step)
    just_split = state.splits and not len(state.splinter)
    highlight = len(tree.merges) - state.splits if just_split else None
    return replace(tree, splits=state.splits, highlight=highlight)


def without_foresight(figure: Figure) -> Figure:
    """A growing tree laid out by its merges so far. The whole tree's order hints at the rest."""
    if isinstance(figure, Dendrogram) and figure.shown is not None:
        return replace(figure, merges=figure.merges[: figure.shown])
    return figure


def hierarchy_scene(trace: TreeTrace, step: int, plane: Plane) -> Scatter:
    figure = replace(plane.bare, groups=_groups(trace, step), plain_name="alone")
    if _is_cut(trace, step) or step == 0:
        return figure
    if isinstance(trace, DivisiveTrace):
        return replace(figure, highlight=trace.state_after(step).splinter.tolist())
    left, right = sorted(map(trace.tree.members, trace.tree.pairs[step - 1]), key=len)
    lit = [*left.tolist(), *right.tolist()]
    lit = lit if len(lit) <= MOST_LIT else lit[: len(left)]
    return replace(figure, highlight=lit, segments=_deciding_pair(trace, left, right, plane))


def _is_cut(trace: TreeTrace, step: int) -> bool:
    return trace.labels is not None and step == len(trace.steps) - 1


def _deciding_pair(
    trace: LinkageTrace, left: Ints, right: Ints, plane: Plane
) -> list[tuple[XY, XY]]:
    """The two points whose distance is the merge's height, where there are such."""
    pairs = len(left) * len(right)
    if pairs > MOST_PAIRS or (pairs > 1 and trace.method not in ("single", "complete")):
        return []
    between = engine.distances_between(trace.points[left], trace.points[right], trace.metric)
    i, j = divmod(
        int(between.argmin() if trace.method == "single" else between.argmax()), len(right)
    )
    return [(plane.bare.points[left[i]], plane.bare.points[right[j]])]


def _groups(trace: TreeTrace, step: int) -> list[int | None]:
    """Each point's cluster, numbered so that a cluster keeps its look from step to step.

    The larger side of a merge passes its number on, and the clusters of the cut end up with the
    numbers of their labels.
    """
    tree, n = trace.tree, trace.tree.n
    if trace.labels is not None and _is_cut(trace, step):
        return list(trace.labels.tolist())
    sizes, numbers = tree.sizes.tolist(), [0] * (2 * n - 1)
    for merge, children in reversed(list(enumerate(tree.pairs.tolist()))):
        larger, smaller = sorted(children, key=sizes.__getitem__, reverse=True)
        numbers[larger], numbers[smaller] = numbers[n + merge], n - 1 - merge

    def numbered(merges: int) -> Ints:
        later = tree.pairs[merges:].ravel()
        nodes = later[later < n + merges] if len(later) else np.array([2 * n - 2])
        nodes = nodes[np.argsort(tree.offsets[nodes])]
        return np.repeat(np.array(numbers)[nodes], tree.sizes[nodes])[tree.offsets[:n]]

    renumbered = np.arange(n)
    if trace.labels is not None:
        renumbered[numbered(n - 1 - int(trace.labels.max()))] = trace.labels
    if isinstance(trace, DivisiveTrace):
        return list(renumbered[numbered(n - 1 - trace.state_after(step).splits)].tolist())
    groups = renumbered[numbered(step)]
    alone = np.bincount(groups)[groups] == 1
    return [None if one else group for group, one in zip(groups.tolist(), alone, strict=True)]
