"""`drills list`, `show` and `mark`."""

import json

import pytest


def as_json(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_every_key_that_show_prints_is_accepted_by_mark(drills, cases, home):
    pack = ("--pack", cases / "sample-pack.yaml", "--seed", 3)
    for item in as_json(drills("list", *pack[:2], "--json")):
        parts = as_json(drills("show", item["ref"], *pack, "--key", "--json"))["parts"]
        answers = [f"--answer={part['answer']}" for part in parts]
        marked = as_json(drills("mark", item["ref"], *pack, *answers, "--json"))
        expected = "unconfirmed" if item["type"] == "open" else "correct"
        assert {part["verdict"] for part in marked["parts"]} == {expected}, item["ref"]
    assert not home.exists()


def test_show_keeps_the_key_to_itself(drills):
    shown = as_json(drills("show", "drill/kmeans-round", "--json"))
    assert "solution" not in shown
    assert [set(part) for part in shown["parts"]] == [{"id", "prompt"}] * len(shown["parts"])


def test_the_worked_example_names_its_slip(drills):
    answers = [f"--answer={text}" for text in ("ABC|DEF", "4/3, 4/3", "25/3, 25/3", "3.92")]
    marked = as_json(drills("mark", "clustering/six-points", *answers, "--json"))
    assert marked["score"] == 0.75
    assert marked["parts"][3]["feedback"] == "You summed distances (3.92). SSE sums their squares."


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (["show", "six-points"], "clustering/six-points"),
        (["mark", "clustering/six-points", "--answer", "1"], "clusters, c1, c2, sse"),
        (["list", "--topic", "dbscn"], "Did you mean 'dbscan'?"),
    ],
)
def test_wrong_usage_names_the_fix(drills, arguments, fix):
    result = drills(*arguments)
    assert result.exit_code == 2
    assert fix in result.stderr


@pytest.mark.parametrize(
    ("words", "field", "first"),
    [("db-shuffle-fixed", "ref", "clustering/db-shuffle-fixed"), ("MATCH", "type", "match")],
)
def test_search_puts_what_it_names_first(drills, words, field, first):
    assert as_json(drills("list", "--search", words, "--json"))[0][field] == first
