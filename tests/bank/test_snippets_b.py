"""The code in the questions on DBSCAN, linkage, mixtures and their uses does what the keys say."""

import re

import numpy as np
import pytest
from scipy.cluster.hierarchy import ClusterWarning, linkage
from scipy.spatial.distance import pdist, squareform
from sklearn.cluster import DBSCAN
from sklearn.mixture import GaussianMixture

from quizbank.loading.load import load_pack
from quizbank.pack import BUILT_IN

TOPICS = {"dbscan", "dbscan-vs-kmeans", "hierarchical", "gmm", "applications", "beyond"}
BLOCK = re.compile(r"```python\n(.*?)```", re.DOTALL)
IMPORTS = {
    "np": np,
    "DBSCAN": DBSCAN,
    "GaussianMixture": GaussianMixture,
    "linkage": linkage,
    "pdist": pdist,
    "squareform": squareform,
}


@pytest.fixture(scope="module")
def entries():
    pack = load_pack(BUILT_IN)
    return {entry.id: entry for entry in pack.entries if entry.topic in TOPICS}


def run(entry, edit=("", ""), **given):
    """The variables that the question's code leaves, after one optional replacement in it."""
    code = BLOCK.search(entry.prompt)[1]
    assert edit[0] in code
    variables = IMPORTS | given
    exec(code.replace(*edit), variables)
    return variables


def key(entry):
    return next(choice.text for choice in entry.choices if choice.correct)


def test_each_snippet_has_a_test_and_fits_the_screen(entries):
    for name, entry in entries.items():
        if block := BLOCK.search(getattr(entry, "prompt", "")):
            assert "test_" + name.replace("-", "_") in globals()
            assert max(map(len, block[1].splitlines())) < 70


def test_db_shared_border(entries):
    entry = entries["db-shared-border"]
    ran = run(entry)
    label = dict(zip(ran["X"].ravel(), ran["labels"], strict=True))
    assert label[7] == label[3] != label[10]
    assert key(entry).startswith("That of 3")

    ran = run(entry, ("(-1, 1)", "(-1, 1)[::-1]"))
    label = dict(zip(ran["X"].ravel(), ran["labels"], strict=True))
    assert label[7] == label[10] != label[3]


def test_db_count_bug(entries, capsys):
    entry = entries["db-count-bug"]
    assert run(entry)["labels"].tolist() == [0, 0, 0, 1, 1, 1, -1, -1]
    assert key(entry).startswith(capsys.readouterr().out.strip() + ",")


def test_vs_predict_code(entries):
    entry = entries["vs-predict-code"]
    with pytest.raises(AttributeError, match="predict"):
        run(entry)
    assert "raises an error" in key(entry)


def test_hc_scipy_row(entries, capsys):
    entry = entries["hc-scipy-row"]
    merges = run(entry)["Z"]
    assert f"`{capsys.readouterr().out.strip()}`" in entry.prompt
    assert merges[:2].tolist() == [[0, 1, 1, 2], [2, 4, 4, 3]]
    assert key(entry) == "Point 2 joins the first merge's cluster, at height 4"


def test_hc_square_matrix_bug(entries):
    entry = entries["hc-square-matrix-bug"]
    points = np.random.RandomState(0).normal(size=(8, 2))
    with pytest.warns(ClusterWarning):
        ran = run(entry, X=points)
    assert np.allclose(ran["Z"], linkage(pdist(ran["D"]), "average"))
    assert not np.allclose(ran["Z"][:, 2], linkage(points, "average")[:, 2])
    assert "read as a point" in key(entry)


def test_gmm_floor_code(entries, capsys):
    entry = entries["gmm-floor-code"]
    model = run(entry)["model"]
    assert float(capsys.readouterr().out) == pytest.approx(model.reg_covar)
    assert sorted(model.covariances_.ravel()) == pytest.approx([1e-6, 1.25], rel=1e-4)
    assert "1e-6" in key(entry)


def test_gmm_far_point_code(entries, capsys):
    entry = entries["gmm-far-point-code"]
    model = run(entry)["model"]
    assert float(capsys.readouterr().out) == pytest.approx(1)
    assert sorted(model.means_.ravel()) == pytest.approx([0, 10], abs=1e-6)
    assert model.score_samples([[100.0]])[0] == pytest.approx(-6000, rel=0.02)
    assert key(entry).startswith("1,")


def test_app_haversine_eps(entries):
    entry = entries["app-haversine-eps"]
    # Three stands on one meridian: the second is 189 m from the first, the third 211 m further.
    coords = np.repeat([[50, 8], [50.0017, 8], [50.0036, 8]], 5, axis=0)
    assert set(run(entry, coords=coords)["labels"]) == {0}
    fix = re.search(r"`(eps=.*)`", key(entry))[1]
    assert run(entry, ("eps=0.2", fix), coords=coords)["labels"].tolist() == [0] * 10 + [1] * 5


def test_bey_online_update(entries):
    entry = entries["bey-online-update"]
    centroids, counts, won = np.array([[-1.0, 0], [1, 0]]), [0, 0], [[], []]
    for point in np.random.RandomState(0).normal(size=(40, 2)):
        won[run(entry, C=centroids, counts=counts, x=point)["j"]].append(point)
    assert np.allclose(centroids, [np.mean(points, axis=0) for points in won])
    assert "plain mean" in key(entry)
