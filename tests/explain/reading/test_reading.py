"""What is told of the way in which a program reads."""

import pytest

from tests.explain.katas import (
    LARGEST,
    TRIPLES,
)
from tests.explain.support import bare, ids, told


@pytest.mark.slow
def test_a_first_number_that_counts_nothing_is_not_said_to():
    solution = "print(max(map(int, input().split()[1:])))"
    assert "reads-otherwise" not in ids(told(bare(solution, [*TRIPLES, "9 1 2", "8 0 3"]), LARGEST))


BOX = "a, b, c = map(int, input().split())\nprint(a * 100 + b * 10 - c)"
SIDES = ["1 2 3", "6 2 1", "5 3 1", "4 4 2", "7 9 8"]


@pytest.mark.parametrize(
    ("names", "words"),
    [("b, a, c", "position 1 moved to position 2"), ("b, c, a", "position 1 moved to position 3")],
)
def test_values_that_are_read_in_another_order(names, words):
    found = told(bare(BOX, SIDES), BOX.replace("a, b, c", names)).notes[0]
    assert found.id == "reads-otherwise" and words in found.message


def test_no_order_is_blamed_for_a_wrong_formula():
    assert "reads-otherwise" not in ids(told(bare(BOX, SIDES), BOX.replace("- c", "+ c")))


@pytest.mark.slow
def test_no_order_is_blamed_where_the_order_does_not_matter():
    solution = "a, b = map(int, input().split())\nprint(min(a, b))"
    folder = bare(solution, ["5 2", "9 4", "7 1", "30 8", "12 11"])
    assert "reads-otherwise" not in ids(told(folder, solution.replace("min(a, b)", "a")))
