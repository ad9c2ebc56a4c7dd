import pytest

from quizbank.typos import counterparts, is_same_but_for_typos


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Which methd finds noise", "Which  method finds *noise*?"),
        ("teh mean of the the points", "the mean of the points"),
        ("with k=3, DBSACN", "With k = 3 DBSCAN"),
        ("its kmeans", "it's k-means"),
    ],
)
def test_a_typo_put_right_is_the_same_text(old, new):
    assert is_same_but_for_typos(old, new) and is_same_but_for_typos(new, old)


@pytest.mark.parametrize(
    "pair",
    [
        "eps is 1.5|eps is 15", "x > 5|x < 5", "5|-5", "5|5!", "point A|point B", "min|max",
        "It is core|It is not core", "It can stop|It can't stop", "inter-cluster|intra-cluster",
        "typical|atypical", "DBSCAN|HDBSCAN", "Henry VII|Henry VIII", "CO|Co", "x[1:]|x[:1]",
    ],
)  # fmt: skip
def test_another_meaning_is_another_text(pair):
    old, new = pair.split("|")
    assert not is_same_but_for_typos(old, new) and not is_same_but_for_typos(new, old)


def test_choices_are_paired_only_where_there_is_no_doubt():
    assert counterparts(["sulfate", "sulfite"], ["sulfite", "sulfate"]) == [1, 0]
    assert counterparts(["sulfate", "oxde"], ["oxide", "sulfate"]) == [1, 0]
    assert counterparts(["sulfate", "sulfte"], ["sulfate", "sulfite"]) is None
    assert counterparts(["sulfate", "sulfite"], ["sulfate", "oxide"]) is None
    assert counterparts([], ["oxide"]) is None
