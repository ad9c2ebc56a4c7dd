import numpy as np
import pytest

import engine


def ari(name, algorithm):
    data = engine.dataset(name)
    runs = {
        "kmeans": lambda: engine.trace_kmeans(data.points, data.k, restarts=10),
        "scaled kmeans": lambda: engine.trace_kmeans(engine.scale(data.points, "standard"), data.k),
        "dbscan": lambda: engine.trace_dbscan(data.points, data.eps, data.min_samples),
        "gmm": lambda: engine.trace_gmm(data.points, data.k),
    }
    run = runs.get(algorithm, lambda: engine.trace_linkage(data.points, algorithm, k=data.k))
    return engine.adjusted_rand_index(data.groups, run().labels)


@pytest.mark.parametrize(
    ("name", "succeed", "fail"),
    [
        ("blobs", ["kmeans", "dbscan", "gmm", "ward"], []),
        ("moons", ["dbscan", "single"], ["kmeans"]),
        ("rings", ["dbscan"], ["kmeans"]),
        ("stretched", ["gmm"], ["kmeans"]),
        ("uneven-size", ["dbscan"], ["kmeans"]),
        ("outliers", ["dbscan"], ["kmeans"]),
        ("bridge", ["complete", "average", "ward"], ["single"]),
        ("unscaled", ["scaled kmeans"], ["kmeans"]),
    ],
)
def test_the_lesson_holds(name, succeed, fail):
    assert all(ari(name, algorithm) > 0.85 for algorithm in succeed)
    assert all(ari(name, algorithm) < 0.4 for algorithm in fail)


@pytest.mark.parametrize(("name", "best"), [("uneven-density", 0.75), ("many-dimensions", 0.1)])
def test_no_eps_fits(name, best):
    data = engine.dataset(name)
    for eps in data.eps * np.geomspace(0.3, 8, 80):
        labels = engine.trace_dbscan(data.points, eps, data.min_samples).labels
        assert engine.adjusted_rand_index(data.groups, labels) < best


@pytest.mark.parametrize("name", engine.DATASETS)
def test_sizes_and_seeds(name):
    for size in (12, 13, 501):
        data = engine.dataset(name, size)
        assert data.points.shape == (size, len(data.columns))
        assert len(set(data.groups) - {engine.NOISE}) == (1 if name == "uniform" else data.k)
    assert (engine.dataset(name).points == engine.dataset(name).points).all()
    assert (engine.dataset(name).points != engine.dataset(name, seed=1).points).any()
