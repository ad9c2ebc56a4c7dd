"""K-Means by Lloyd's algorithm: assign, update, and repeat until no point changes cluster."""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import (
    MAX_K,
    UNASSIGNED,
    DataError,
    EngineError,
    Floats,
    Ints,
    Progress,
    as_points,
    as_table,
    check_count,
    check_size,
    portion,
    random_state,
    unwatched,
)
from engine.centroids import assign, d2_weights, sse, update_centroids
from engine.kmeans_trace import Change, KMeansTrace, replay
from engine.metrics import require_euclidean
from engine.ties import Blur
from engine.trace import as_names
from engine.words import counted

STARTS = ("k-means++", "random")
MAX_ROUNDS = 10_000


def plus_plus(points: Floats, k: int, rng: np.random.RandomState) -> Iterator[Change]:
    """Draw the first centre evenly, and each later one in proportion to D²."""
    weights = np.ones(len(points))
    for cluster in range(k):
        running = np.cumsum(weights)
        if running[-1] == 0:
            raise EngineError(f"The points are too close together to give {k} clusters. Lower k.")
        point = int(running.searchsorted(rng.random_sample() * running[-1], side="right"))
        yield Change("pick", 0, point=point, cluster=cluster)
        latest = d2_weights(points, points[[point]])
        weights = np.minimum(weights, latest) if cluster else latest


def random_start(points: Floats, k: int, rng: np.random.RandomState) -> Floats:
    """k distinct points, drawn evenly."""
    shuffled = points[rng.permutation(len(points))]
    return shuffled[_first_distinct(shuffled, k)]


def lloyd(
    points: Floats,
    centroids: Floats,
    max_iter: int,
    tol: float,
    relocate: bool,
    progress: Progress,
) -> Iterator[Change]:
    blur = Blur.of_means(points)
    labels = np.full(len(points), UNASSIGNED)
    error = np.inf
    for round_ in count(1):
        progress(max(round_ / (round_ + 30), round_ / (max_iter + 1)))  # the end is not known
        previous, labels = labels, assign(points, centroids, blur)
        moved = (labels != previous).nonzero()[0]
        yield Change("assign", round_, moved=moved, joined=labels[moved])
        if len(moved) == 0:
            reason = "converged"
            break
        if relocate:
            yield from _fill_empty(points, labels, centroids, blur, round_)
        centroids = update_centroids(points, labels, centroids)
        yield Change("update", round_, centroids=centroids)
        if tol:
            before, error = error, sse(points, labels, centroids)
            if before - error < tol:
                reason = "tol"
                break
        if round_ == max_iter:
            reason = "max_iter"
            break
    yield Change("stop", round_, reason=reason)


def _fill_empty(
    points: Floats, labels: Ints, centroids: Floats, blur: Blur, round_: int
) -> Iterator[Change]:
    """Give each empty cluster the point farthest from its own centroid. Changes `labels`."""
    sizes = np.bincount(labels, minlength=len(centroids))
    if np.count_nonzero(sizes) == len(sizes):
        return
    distances = np.linalg.norm(points - centroids[labels], axis=1)
    while not sizes.all() and distances.any():
        cluster, point = int(sizes.argmin()), blur.first_largest(distances)
        sizes[labels[point]] -= 1
        labels[point], sizes[cluster], distances[point] = cluster, 1, 0
        yield Change("relocate", round_, point=point, cluster=cluster)


def trace_kmeans(
    points: ArrayLike,
    init: ArrayLike | str | int = "k-means++",
    *,
    k: int | None = None,
    seed: int = 0,
    restarts: int = 1,
    max_iter: int | None = None,
    tol: float = 0.0,
    empty: str = "relocate",
    metric: str = "euclidean",
    names: Sequence[str] | None = None,
    progress: Progress = unwatched,
) -> KMeansTrace:
    """Run K-Means on (n, d) points.

    `init` is the (k, d) starting centroids, or "k-means++" or "random" with `k`; a number is
    short for k-means++ with that k. Of several `restarts`, the first with the lowest SSE is kept.
    The run stops when no point changes cluster, after `max_iter` rounds, or when a round lowers
    the SSE by less than `tol`. With `empty="keep"`, an empty cluster's centroid stays in place.
    """
    require_euclidean(metric, "K-Means moves centroids to means, which minimise squared distance")
    data = as_points(points)
    given_names = as_names(names, len(data))
    start, k = as_start(init, k, data)
    _check_distinct(data, k)
    max_iter = MAX_ROUNDS if max_iter is None else max_iter
    check_stopping(max_iter, tol)
    check_restarts(restarts, start)
    if empty not in ("relocate", "keep"):
        raise EngineError(f"empty must be 'relocate' or 'keep', not '{empty}'.")

    def run(rng: np.random.RandomState | None, watch: Progress) -> tuple[Change, ...]:
        if rng and start == "k-means++":
            opening = []
            for pick in plus_plus(data, k, rng):
                watch(0)
                opening.append(pick)
            centroids = data[[pick.point for pick in opening]]
        else:
            centroids = random_start(data, k, rng) if rng else np.asarray(start)
            opening = [Change("start", 0, centroids=centroids)]
        return (*opening, *lloyd(data, centroids, max_iter, tol, empty == "relocate", watch))

    rng = random_state(seed) if isinstance(start, str) else None
    inertias: list[float] = []
    for restart in range(restarts):
        changes = run(rng, portion(progress, restart / restarts, (restart + 1) / restarts))
        labels, centroids = replay(data, changes)
        inertias.append(sse(data, labels, centroids))
        if restart == 0 or inertias[-1] < min(inertias[:-1]) * (1 - 1e-12):
            best = labels, centroids, inertias[-1], changes
    how = start if isinstance(start, str) else "given"
    return KMeansTrace(data, given_names, *best, how, tuple(inertias), tol)


def as_start(init: ArrayLike | str | int, k: int | None, data: Floats) -> tuple[Floats | str, int]:
    """The checked start, as centres or the name of a way to draw them, and k."""
    if isinstance(init, int | np.integer):
        init, k = "k-means++", int(init)
    start: Floats | str
    if isinstance(init, str):
        if init not in STARTS:
            raise EngineError(f"There is no start '{init}'. Use k-means++, random or positions.")
        if k is None:
            raise EngineError(f"A {init} start needs k, the number of clusters.")
        start = init
    else:
        start = as_table(init, "starting centres")
        if start.shape[1] != data.shape[1]:
            raise EngineError(
                f"Each starting centre has {counted(start.shape[1], 'coordinate')}, but each "
                f"point has {data.shape[1]}. Give one for each column."
            )
        if k not in (None, len(start)):
            centres = counted(len(start), "centre")
            raise EngineError(f"k is {k}, but the start has {centres}. Make them agree.")
        k = len(start)
    check_count(k, "k")
    check_size(k, MAX_K, "clusters")
    return start, k


def check_stopping(max_iter: int, tol: float) -> None:
    check_count(max_iter, "max_iter")
    if not tol >= 0:
        raise EngineError(f"tol must be 0 or more, not {tol}.")


def check_restarts(restarts: int, start: Floats | str) -> None:
    check_count(restarts, "restarts")
    check_size(restarts, 1000, "restarts")
    if restarts > 1 and not isinstance(start, str):
        raise EngineError("Restarts from given centres would all end alike. Use a random start.")


def _check_distinct(points: Floats, k: int) -> None:
    distinct = len(_first_distinct(points, k))
    if distinct < k:
        raise DataError(
            f"k is {k}, but the data has only {counted(distinct, 'distinct point')}. "
            f"Use a k of at most {distinct}."
        )


def _first_distinct(points: Floats, k: int) -> list[int]:
    """The rows of the first k distinct points, or of all if there are fewer."""
    rows: dict[tuple[float, ...], int] = {}
    for row, point in enumerate(points):
        rows.setdefault(tuple(point.tolist()), row)
        if len(rows) == k:
            break
    return list(rows.values())
