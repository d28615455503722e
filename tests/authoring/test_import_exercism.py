"""`import`, on exercises made here in Exercism's format."""

import json
from pathlib import Path

import pytest

from grader import grade
from grader.cli import main
from grader.kinds import load_kata
from tests.support import program, write


def case(description, given, expected, **more):
    return {
        "description": description,
        "property": "shareOut",
        "input": given,
        "expected": expected,
        **more,
    }


def exercise(*cases):
    files = {"metadata.toml": 'title = "Fair Shares"', "instructions.md": "# Instructions\nShare."}
    return str(write("fair", {**files, "canonical-data.json": json.dumps({"cases": cases})}))


def test_an_exercise_becomes_calls_with_credits(capsys):
    source = exercise(
        case("old", {"total": 1, "from": ["a"]}, 0, uuid="1"),
        {
            "description": "thirds",
            "cases": [case("é", {"total": 1, "from": ["a", "b'", "c"]}, 0.33)],
        },
        case("new", {"total": 1, "from": ["a"]}, 1, reimplements="1"),
        case("nobody", {"total": 1, "from": []}, {"error": "no one is there"}),
        case("lucky", {"total": 9, "from": ["a"]}, "any number", scenarios=["random"]),
    )
    assert main(["import", source, "made"]) == main(["check", "made"]) == 0
    assert "no fixed answer: 1" in capsys.readouterr().err
    kata = load_kata("made")
    assert (kata.title, [each.name for each in kata.cases]) == (
        "Fair Shares",
        ["thirds: é", "new", "nobody"],
    )
    right = "def share_out(a, b):\n    if not b:\n        raise ValueError\n    return a / len(b)"
    assert grade("made", program(right)).score == 100
    statement = Path("made/README.md").read_text(encoding="utf-8")
    assert all(
        text in statement for text in ("Share.", "share_out(total, from_)", "Exercism", "MIT")
    )
    assert "Exercism" in Path("made/LICENSE").read_text()


@pytest.mark.parametrize(
    ("cases", "words"),
    [
        ([case("a", {"by": "(x) -> x + 1"}, 1)], "takes a function"),
        ([case("a", {"operations": [{"expected": 1}]}, {})], "script of operations"),
        ([case("a", {"x": 1}, 1), case("b", {"y": 2}, 1)], "no one order"),
        ([case("a", {"x": 1}, 1), case("b", {"x": 1}, 2)], "another answer"),
        ([{"description": "a"}], "not in Exercism's format"),
        ([], "none of its cases"),
    ],
)
def test_an_exercise_that_cannot_be_calls_is_refused_with_the_reason(cases, words, capsys):
    assert main(["import", exercise(*cases), "made"]) == 2
    assert words in capsys.readouterr().err and not Path("made").exists()


@pytest.mark.parametrize(
    ("comment", "free"),
    [
        ("The shares may come in any order.", True),
        ("The order of the shares doesn't matter.", True),
        ("The shares are in decreasing order.", False),
        ("The order matters.", False),
    ],
)
def test_a_comment_on_a_group_can_free_the_order(comment, free, capsys):
    cases = [case("flat", {"n": 1}, [1, 2]), case("nested", {"n": 2}, {"shares": [1, 2]})]
    group = {"description": "some", "comments": comment.split(), "cases": cases}
    assert main(["import", exercise(group, case("other", {"n": 3}, [1, 2])), "made"]) == 0
    orders = [each.any_order for each in load_kata("made").cases]
    assert orders == ([True, None] if free else [None] * 3)
    assert ("Left out" in capsys.readouterr().err) == free


def test_placeholders_become_numbers():
    source = exercise(case("a", {"x": "-pi/4"}, -1), case("b", {"x": 0.5}, ["ln(e)", "sqrt(2)"]))
    assert main(["import", source, "made"]) == 0
    code = "import math\nshare_out = lambda x: math.tan(x) if x < 0 else [1, 2 ** x]"
    assert grade("made", program(code)).score == 100


def test_a_letter_stays_a_letter_and_keys_become_integers_on_request():
    given = {"legacy": {"1": ["e", "pi", "x"]}}
    assert main(["import", exercise(case("a", given, 1, comments=["Use integer keys."])), "k"]) == 0
    assert load_kata("k").cases[0].input.text() == "share_out({1: ['e', 'pi', 'x']})"
