"""What the failing inputs have in common."""

import json

import pytest

from tests.explain.katas import (
    LARGEST,
    TRIPLES,
)
from tests.explain.support import bare, ids, told
from tests.support import make_kata


@pytest.mark.slow
def test_inputs_too_small_to_fail_prove_no_property():
    lists = [
        "[]",
        "[4]",
        "[7]",
        "[9]",
        "[1, 2]",
        "[3, 9, 5]",
        "[8, 2, 6, 4]",
        "[5, 3]",
        "[7, 1, 2]",
    ]
    solution = "def ordered(ages):\n    return sorted(ages)\n"
    folder = bare(solution, [f"ordered({ages})" for ages in lists], key="call")
    result = told(folder, "def ordered(ages):\n    return ages if len(ages) < 2 else [0]\n")
    assert result.verdict == "wrong-answer"
    assert not any(name.startswith("when-") for name in ids(result))


@pytest.mark.slow
def test_what_the_failing_inputs_share_is_confirmed_on_variations():
    source = """\
        a, b, c = map(int, input().split())
        print(max(a, b, c) if len({a, b, c}) == 3 else 99)
    """
    result = told(bare(LARGEST, TRIPLES), source)
    assert (result.notes[-1].id, result.notes[-1].confidence) == ("when-tie", "confirmed")
    # On the cases alone, this one too fails just where two are equal.
    by_chance = "t = input()\nprint(max(map(int, t.split())) + (t in ('4 4 2', '7 9 9')))"
    assert ids(told(bare(LARGEST, TRIPLES), by_chance)) == ["line"]


def test_what_one_problem_leaves_for_the_next_is_found_with_only_cases():
    cases = [
        {"name": f"c{n}", "input": "\n".join([str(len(rows)), *rows]), "output": "\n".join(rows)}
        for n, rows in enumerate([["5"], ["9", "4"], ["3", "8", "1"], ["7", "7", "2", "6"]])
    ]
    folder = make_kata({"cases.yaml": json.dumps({"cases": cases})})
    source = (
        "seen = set()\nfor _ in range(int(input())):\n    seen.add(input())\n    print(max(seen))"
    )
    assert ids(told(folder, source))[0] == "carry-over"
    assert "carry-over" not in ids(told(folder, source.replace("input())\n    p", "'9')\n    p")))


def test_a_missing_line_break_between_answers_is_no_carry_over():
    inputs = ["1\n5", "2\n9\n4", "3\n3\n8\n1", "4\n7\n7\n2\n6"]
    folder = bare("for _ in range(int(input())):\n    print(input())", inputs)
    source = "for n in range(int(input())):\n    print(input(), end='x' * (n > 2))"
    assert "carry-over" not in ids(told(folder, source))


def test_the_character_that_is_mishandled_is_told_from_those_beside_it():
    folder = bare("print(input().replace('&', ' and '))", ["a b", "one, two", "so: this&that?"])
    [found] = told(folder, "print(input().replace('&', '+'))\n" + "#" * 40_000).findings
    assert (found.id, "“&”" in found.message) == ("when-symbol", True)
