"""The pieces of K-Means, on (n, d) points and (k, d) centroids."""

import numpy as np

from engine.arrays import Floats, Ints
from engine.metrics import BLOCK, squared_distances
from engine.ties import Blur


def assign(points: Floats, centroids: Floats, blur: Blur | None = None) -> Ints:
    """The nearest centroid of each point. A tie goes to the lower centroid."""
    blur = blur or Blur.of_means(points)
    width = max(256, BLOCK // len(centroids))
    if len(points) > width:
        blocks = (points[start : start + width] for start in range(0, len(points), width))
        return np.concatenate([assign(block, centroids, blur) for block in blocks])
    distances = np.sqrt(squared_distances(centroids, points))
    labels: Ints = (distances <= blur.ceilings(distances.min(axis=0))).argmax(axis=0)
    return labels


def update_centroids(points: Floats, labels: Ints, centroids: Floats) -> Floats:
    """The mean of each cluster. The centroid of an empty one stays where it is."""
    k = len(centroids)
    sizes = np.bincount(labels, minlength=k)
    sums = np.array([np.bincount(labels, column, k) for column in points.T])
    if np.count_nonzero(sizes) < k:
        return np.where(sizes, sums / np.maximum(sizes, 1), centroids.T).T
    means: Floats = (sums / sizes).T
    return means


def cluster_means(points: Floats, labels: Ints) -> Floats:
    """The mean of each cluster, for labels from 0. A label that no point has gets NaN."""
    return update_centroids(points, labels, np.full((labels.max() + 1, points.shape[1]), np.nan))


def sse(points: Floats, labels: Ints, centroids: Floats) -> float:
    """The sum of squared distances from each point to its own centroid."""
    errors = (points - centroids.take(labels, axis=0)).ravel()
    return float(errors @ errors)


def d2_weights(points: Floats, centres: Floats) -> Floats:
    """D²: each point's squared distance to its nearest centre. Not normalised."""
    weights = np.full(len(points), np.inf)
    for centre in centres:
        np.minimum(weights, squared_distances(centre[None], points)[0], out=weights)
    return weights
