import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.cluster import DBSCAN

import engine


@pytest.mark.parametrize(
    ("points", "eps", "min_samples", "labels"),
    [
        ([0.1, 0.4], 0.3, 2, [0, 0]),
        ([0.1, 0.40000000001], 0.3, 2, [-1, -1]),
        ([0, 1, 2], 1, 3, [0, 0, 0]),
        ([0, 1, 2, 3, 7, 11, 12, 13, 14], 4, 4, [0, 0, 0, 0, 0, 1, 1, 1, 1]),
        ([1e9, 1e9 + 1, 1e9 + 5, 1e9 + 6], 1, 2, [0, 0, 1, 1]),
        ([0.5, 1.5001, 1e20], 1, 2, [-1, -1, -1]),
        ([3], 1, 1, [0]),
    ],
)
def test_by_hand(points, eps, min_samples, labels):
    assert engine.trace_dbscan(points, eps, min_samples).labels.tolist() == labels


def test_early_noise_becomes_border():
    trace = engine.trace_dbscan([0, 1, 2, 9], 1, 3)
    assert (trace.core, trace.border, trace.noise) == (("B",), ("A", "C"), ("D",))
    kinds = [step.kind for step in trace.steps]
    assert kinds == ["start", "noise", "seed", "border", "border", "noise", "stop"]
    assert trace.state_after(1).labels.tolist() == [-1, -2, -2, -2]
    assert trace.state_after(2).labels.tolist() == [0, 0, 0, -2]
    assert trace.state_after(3).is_border.tolist() == [True, False, False, False]
    assert "no longer noise" in trace.steps[3].text
    assert "no longer noise" not in trace.steps[4].text


@pytest.mark.parametrize("metric", engine.METRICS)
@pytest.mark.parametrize(("n", "d", "eps"), [(40, 2, 0.5), (900, 2, 0.12), (700, 3, 0.3)])
def test_agrees_with_scikit_learn(n, d, eps, metric):
    points = np.random.RandomState(n).normal(size=(n, d))
    eps = eps**3 / 20 if metric == "cosine" else eps
    theirs = DBSCAN(eps, min_samples=4, metric=metric).fit(points)
    ours = engine.trace_dbscan(points, eps, 4, metric=metric)
    assert ours.labels.tolist() == theirs.labels_.tolist()
    assert np.flatnonzero(ours.is_core).tolist() == theirs.core_sample_indices_.tolist()
    matrix = engine.distance_matrix(points, metric)
    assert (engine.trace_dbscan(matrix, eps, 4, metric="precomputed").labels == ours.labels).all()


@given(
    st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), min_size=1, max_size=25),
    st.integers(1, 5),
    st.integers(1, 5),
    st.sampled_from([0, 50, 10**5, 10**10]),
)
def test_decimals_behave_as_whole_numbers_do(tenths, eps, min_samples, offset):
    whole = np.array(tenths)
    within = ((whole[:, None] - whole) ** 2).sum(axis=2) <= eps**2
    expected = DBSCAN(eps + 1e-9, min_samples=min_samples).fit(whole).labels_
    points = (whole + offset) / 10
    trace = engine.trace_dbscan(points, eps / 10, min_samples)
    assert (engine.neighbourhoods(points, eps / 10) == within).all()
    assert (trace.labels == expected).all()
    assert (engine.grow_clusters(within, within.sum(axis=1) >= min_samples) == expected).all()
    last = trace.state_after(-1)
    assert (last.labels == expected).all()
    assert (last.is_core == trace.is_core).all() and (last.is_border == trace.is_border).all()


def test_growth_follows_the_given_core_points():
    within = engine.neighbourhoods([0, 1, 2, 3], 1)
    assert engine.grow_clusters(within, np.array([1, 0, 0, 0], bool)).tolist() == [0, 0, -1, -1]


@pytest.mark.parametrize(("eps", "min_samples"), [(0, 2), (-1, 2), (np.nan, 2), (1, 0), (1, 1.5)])
def test_bad_settings(eps, min_samples):
    with pytest.raises(engine.EngineError, match="must be"):
        engine.trace_dbscan([0, 1], eps, min_samples)
