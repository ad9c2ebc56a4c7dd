from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.cluster import KMeans

import engine

SIX = [[1, 1], [1, 2], [2, 1], [8, 8], [8, 9], [9, 8]]


def kinds(trace):
    return [step.kind for step in trace.steps]


def test_the_six_points_by_hand():
    trace = engine.trace_kmeans(SIX, [[1, 1], [9, 9]])
    assert kinds(trace) == ["start", "assign", "update", "assign", "stop"]
    assert trace.labels.tolist() == [0, 0, 0, 1, 1, 1]
    assert trace.centroids == pytest.approx(np.array([[4, 4], [25, 25]]) / 3)
    assert [trace.state_after(i).sse for i in range(3)] == [None, 6, pytest.approx(8 / 3)]
    assert "A, B, C to c1; D, E, F to c2" in trace.steps[1].text
    assert "c1 = (1.333, 1.333)" in trace.steps[2].text


@pytest.mark.parametrize(("n", "d", "k"), [(12, 1, 2), (80, 2, 5), (60, 20, 3), (9000, 2, 4)])
def test_agrees_with_scikit_learn(n, d, k):
    points = np.random.RandomState(n).normal(size=(n, d))
    ours = engine.trace_kmeans(points, points[:k])
    theirs = KMeans(k, init=points[:k], n_init=1, tol=0, max_iter=1000).fit(points)
    assert ours.labels.tolist() == theirs.labels_.tolist()
    assert ours.centroids == pytest.approx(theirs.cluster_centers_)
    assert (ours.inertia, ours.rounds) == (pytest.approx(theirs.inertia_), theirs.n_iter_)


@given(
    st.lists(st.integers(0, 20), min_size=3, max_size=9, unique=True),
    st.sampled_from([0, 7, 1000, 10**9]),
)
def test_ties_fall_as_in_exact_arithmetic(tenths, offset):
    exact = [offset + Fraction(value, 10) for value in tenths]
    centres, labels = exact[:3], None
    while True:
        before = labels
        labels = [min(range(3), key=lambda j: abs(x - centres[j])) for x in exact]
        if labels == before:
            break
        groups = [[x for x, own in zip(exact, labels, strict=True) if own == j] for j in range(3)]
        centres = [sum(g) / len(g) if g else c for g, c in zip(groups, centres, strict=True)]
    points = [float(x) for x in exact]
    assert engine.trace_kmeans(points, points[:3], empty="keep").labels.tolist() == labels


def test_a_tie_is_narrated():
    trace = engine.trace_kmeans([0.3, 0.5, 0.1], [0.5, 0.1], max_iter=1)
    assert trace.labels.tolist() == [0, 0, 1]
    assert "a tie" in trace.steps[1].text


def test_an_empty_cluster_moves_to_the_farthest_point_or_stays():
    trace = engine.trace_kmeans([0, 1, 2, 10], [1, 100])
    assert trace.centroids.tolist() == [[1], [10]]
    assert (trace.steps[2].kind, trace.steps[2].point, trace.steps[2].cluster) == ("relocate", 3, 1)
    kept = engine.trace_kmeans([0, 1, 2, 10], [1, 100], empty="keep")
    assert kept.centroids.tolist() == [[3.25], [100]]


@given(st.lists(st.integers(0, 6), min_size=1, max_size=10), st.data())
def test_any_start_ends_with_k_clusters_and_a_falling_sse(points, data):
    starts = data.draw(st.lists(st.integers(-9, 20), min_size=1, max_size=len(set(points))))
    trace = engine.trace_kmeans(points, starts)
    assert (len(set(trace.labels)), trace.stopped) == (len(starts), "converged")
    errors = [trace.state_after(i).sse for i in range(1, len(trace.steps))]
    assert (np.diff(errors) <= 1e-9).all()


def test_far_from_the_origin():
    assert engine.trace_kmeans(1e9 + np.array([0, 1, 5, 6]), 2, restarts=3).inertia == 1


def test_the_three_stopping_rules():
    points, start = np.arange(20.0), [0, 1]
    assert engine.trace_kmeans(points, start).stopped == "converged"
    one = engine.trace_kmeans(points, start, max_iter=1)
    assert (one.stopped, one.centroids.tolist()) == ("max_iter", [[0], [10]])
    assert one.labels.tolist() == [0] + [1] * 19
    # The SSE after each round is 570, 245, 185, 170, 165.
    loose = engine.trace_kmeans(points, start, tol=20)
    assert (loose.stopped, loose.rounds, loose.inertia) == ("tol", 4, 170)


def test_plus_plus_draws_in_proportion_to_squared_distance():
    runs = [engine.trace_kmeans([0, 1, 3], 2, seed=seed, max_iter=1) for seed in range(900)]
    from_first = [run for run in runs if run.steps[0].point == 0]
    assert len(from_first) == pytest.approx(300, abs=45)
    assert np.mean([run.steps[1].point == 2 for run in from_first]) == pytest.approx(0.9, abs=0.05)
    assert from_first[0].pick_weights(1).tolist() == [0, 1, 9]


def test_weights_are_to_the_nearest_centre():
    weights = engine.d2_weights(engine.as_points([0, 1, 7, 10]), engine.as_points([0, 10]))
    assert weights.tolist() == [0, 1, 9, 0]


@pytest.mark.parametrize("start", engine.STARTS)
def test_random_starts_are_distinct_and_restarts_keep_the_best(start):
    repeated = engine.trace_kmeans([1] * 30 + [2, 3], start, k=3)
    assert "relocate" not in kinds(repeated)
    trace = engine.trace_kmeans(engine.dataset("uniform").points, start, k=6, restarts=6)
    assert trace.inertia == min(trace.restart_inertias) < max(trace.restart_inertias)
    assert trace.state_after(-1).sse == trace.inertia


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"k": 3}, "only 2 distinct points"),
        ({}, "needs k"),
        ({"k": 0}, "at least 1"),
        ({"init": [[1, 1]]}, "2 coordinates, but each point has 1"),
        ({"init": [1, 5], "k": 1}, "k is 1, but the start has 2"),
        ({"init": [1, 5], "restarts": 2}, "all end alike"),
        ({"k": 2, "metric": "manhattan"}, "needs Euclidean distance"),
        ({"k": 2, "metric": "precomputed"}, "needs coordinates"),
    ],
)
def test_refusals(settings, message):
    with pytest.raises(engine.EngineError, match=message):
        engine.trace_kmeans([1, 1, 5, 5], **settings)


def test_cluster_means_need_no_old_centroids():
    means = engine.cluster_means(np.array([[0.0, 1], [9, 9], [2, 4]]), np.array([0, 2, 0]))
    np.testing.assert_array_equal(means, [[1, 2.5], [np.nan, np.nan], [9, 9]])


def test_pick_weights_are_the_same_in_any_order_of_reading():
    points = np.random.default_rng(0).normal(size=(40, 2))
    trace = engine.trace_kmeans(points, "k-means++", k=6)
    for index in (1, 2, 5, 5, 3, 4, 1):
        centres = trace.state_after(index - 1).centroids
        nearest = ((points[:, None] - centres) ** 2).sum(axis=2).min(axis=1)
        assert np.allclose(trace.pick_weights(index), nearest)


def test_reading_every_pick_measures_to_each_centre_once(monkeypatch):
    trace = engine.trace_kmeans(np.arange(60.0), "k-means++", k=30)
    measured = []

    def counting(points, centres):
        measured.extend(centres)
        return engine.d2_weights(points, centres)

    monkeypatch.setattr("engine.kmeans_trace.d2_weights", counting)
    assert [step.kind for step in trace.steps].count("pick") == 30
    assert len(measured) == 29


def test_the_last_step_writes_a_large_sse_plainly_and_says_it_once():
    trace = engine.trace_kmeans([0, 1000.5, 50_000, 53_000], k=2, restarts=5)
    assert trace.steps[-1].text.endswith("SSE is 5,000,500. All 5 starts ended at that SSE.")
