"""Run the code shown in the K-Means, evaluation and failure-mode questions against their keys."""

import re
from functools import cache
from unittest import mock

import numpy as np
import pytest
from sklearn.cluster import DBSCAN, KMeans, _kmeans
from sklearn.datasets import make_blobs
from sklearn.metrics import (
    accuracy_score,
    adjusted_rand_score,
    pairwise_distances_argmin,
    silhouette_score,
)
from sklearn.preprocessing import StandardScaler

from quizbank.loading.load import load_pack
from quizbank.pack import BUILT_IN

TOPICS = {
    "basics", "kmeans", "kmeans-assumptions", "kmeans-plus-plus",
    "choosing-k", "evaluation", "failure-modes",
}  # fmt: skip
FENCE = re.compile(r"```python\n(.*?)```", re.DOTALL)
IMPORTS = {
    "np": np,
    "KMeans": KMeans,
    "DBSCAN": DBSCAN,
    "StandardScaler": StandardScaler,
    "accuracy_score": accuracy_score,
    "adjusted_rand_score": adjusted_rand_score,
    "silhouette_score": silhouette_score,
}


@cache
def code_questions():
    pack = load_pack(BUILT_IN)
    return {
        entry.id: entry
        for entry in pack.entries
        if entry.topic in TOPICS and FENCE.search(getattr(entry, "prompt", ""))
    }


@pytest.fixture
def question(request):
    """The question that the test is named after."""
    return code_questions()[request.node.name.removeprefix("test_").replace("_", "-")]


def key(question):
    return next(choice.text for choice in question.choices if choice.correct)


def run(question, fix=None, **given):
    """Run the block, after the replacement `fix` if there is one, and return its variables."""
    code = FENCE.search(question.prompt).group(1)
    if fix:
        assert fix[0] in code
        code = code.replace(*fix)
    variables = IMPORTS | given
    exec(code, variables)
    return variables


def blobs(count=300):
    centres = [[0, 0], [10, 0], [5, 9]]
    return make_blobs(count, centers=centres, cluster_std=0.5, random_state=0)[0]


def test_each_code_question_has_a_test_and_fits_the_screen():
    assert code_questions()
    for name, entry in code_questions().items():
        assert f"test_{name.replace('-', '_')}" in globals()
        assert max(map(len, FENCE.search(entry.prompt).group(1).splitlines())) < 70


def test_kmeans_code_axis(question):
    points = blobs(100)
    given = {"X": points, "C": points[:3]}
    assert run(question, **given)["labels"].shape == (3,)
    fixed = run(question, ("argmin(axis=0)", "argmin(axis=1)"), **given)
    assert np.array_equal(fixed["labels"], pairwise_distances_argmin(points, points[:3]))
    assert key(question) == "The `argmin` should be over axis 1"


def test_kmeans_code_empty(question):
    with pytest.warns(RuntimeWarning):
        after = run(question)
    assert np.isnan(after["C"][2, 0])
    assert list(((after["X"] - after["C"].T) ** 2).argmin(axis=1)) == [2, 2, 2]
    assert key(question) == "NaN, with a warning"


def test_kmeans_code_alias(question):
    def rounds_and_centroids(fix):
        assign = mock.Mock(wraps=pairwise_distances_argmin)
        points = np.array([[0.0], [1.0], [2.0], [10.0], [11.0]])
        after = run(question, fix, X=points, C=points[:2].copy(), assign=assign)
        return assign.call_count, after["C"].ravel().tolist()

    assert rounds_and_centroids(None) == (1, [0, 6])
    assert rounds_and_centroids(("old = C", "old = C.copy()")) == (3, [1, 10.5])
    assert key(question) == "It always stops after one round"


def test_kpp_code_default(question):
    def starts(fix):
        lloyd = _kmeans._kmeans_single_lloyd
        with mock.patch.object(_kmeans, "_kmeans_single_lloyd", wraps=lloyd) as loop:
            run(question, fix, X=blobs())
        return loop.call_count

    assert str(starts(None)) == key(question)
    assert starts(("n_clusters=5", "n_clusters=5, init='random'")) == 10


def test_kpp_code_weights(question):
    points = np.array([[0.0], [1.0], [3.0]])
    given = {"X": points, "C": points[:1], "rng": np.random.default_rng(0)}
    assert run(question, **given)["p"] == pytest.approx([0, 0.25, 0.75])
    fixed = run(question, ("d / d.sum()", "d**2 / (d**2).sum()"), **given)
    assert fixed["p"] == pytest.approx([0, 0.1, 0.9])
    assert key(question) == "The weights should be `d ** 2`"


def test_choose_k_code_one(question, capsys):
    with pytest.raises(ValueError, match="Number of labels is 1"):
        run(question, X=blobs())
    run(question, ("range(1, 7)", "range(2, 7)"), X=blobs())
    assert capsys.readouterr().out == "3\n"
    assert key(question) == "It raises an error at k = 1"


def test_eval_code_ari(question, capsys):
    run(question)
    assert capsys.readouterr().out.strip() == key(question).strip("`")


def test_eval_code_noise(question):
    clusters = make_blobs(60, centers=[[0, 0], [6, 0]], cluster_std=0.15, random_state=0)[0]
    points = np.vstack([clusters, [[-5, 5], [3, -7], [12, 4]]])
    after = run(question, X=points)
    labels, kept = after["labels"], after["labels"] != -1
    assert set(labels) == {-1, 0, 1}
    assert after["score"] == pytest.approx(silhouette_score(points, np.where(kept, labels, 2)))
    assert after["score"] < silhouette_score(points[kept], labels[kept])
    assert key(question) == "As one more cluster"


def test_fail_code_scaler(question):
    train = blobs() * [3, 5_000] + [25, 30_000]
    rich = train[:, 1] > 60_000
    after = run(question, train=train, new=train[rich])
    trained_labels = after["model"].labels_[rich]
    assert not np.array_equal(after["labels"], trained_labels)
    fix = ("StandardScaler().fit_transform(new)", "StandardScaler().fit(train).transform(new)")
    fixed = run(question, fix, train=train, new=train[rich])
    assert np.array_equal(fixed["labels"], fixed["model"].labels_[rich])
    assert key(question) == "`new` is scaled by its own mean and deviation"


def test_fail_code_contrast(question):
    rng = np.random.default_rng(0)
    ratios = [run(question, rng=rng, d=d)["ratio"] for d in (2, 20, 200, 10_000)]
    assert ratios == sorted(ratios)
    assert ratios[0] < 0.1
    assert 0.9 < ratios[-1] < 1
    assert key(question) == "It rises towards 1"
