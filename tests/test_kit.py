"""The library for kata authors."""

import random

import pytest

from grader.kit import grids
from grader.kit.counted import CountedGrids
from grader.kit.lines import smaller_numbers

INPUT = CountedGrids(3, ".#", rule=lambda grid: "." in "".join(grid), rule_in_words="it is full")


def test_splitting_and_joining_give_the_input_back():
    text = "2\n1 2\n.#\n2 1\n#\n.\n"
    assert INPUT.split(text) == ["1\n1 2\n.#\n", "1\n2 1\n#\n.\n"]
    assert INPUT.join(INPUT.split(text)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it ends where `t` should be"),
        ("1 1\n", "line 1: it should hold just the number `t`"),
        ("1\n4 1\n", "line 2: h must be a whole number from 1 to 3, not `4`"),
        ("1\n1\n", "line 2: it should hold a number for each of `h w`"),
        ("1\n1 2\n.\n", "line 3: a row must have 2 characters"),
        ("1\n1 1\nx\n", "line 3: a row may hold only `.#`"),
        ("1\n1 1\n#\n", "line 3: it is full"),
        ("1\n1 1\n.\n.\n", "line 4: the input should have ended"),
    ],
)
def test_an_invalid_input_is_explained(text, message):
    with pytest.raises(ValueError) as caught:
        INPUT.read(text)
    assert str(caught.value) == message


@pytest.mark.parametrize("square", [False, True])
def test_shrinking_keeps_the_shape_and_always_makes_progress(square):
    def size(grid):
        return len(grids.cells(grid)) + len(grids.cells(grid, "#"))

    rng = random.Random(0)
    for _ in range(60):
        height = rng.randint(2, 9)
        grid = grids.random_grid(
            rng, height, height if square else rng.randint(1, 9), {".": 3, "#": 1}
        )
        candidates = list(grids.simpler(grid, square=square))
        assert candidates
        for smaller in candidates:
            assert 0 < size(smaller) < size(grid)
            assert {len(row) for row in smaller} == {len(smaller if square else smaller[0])}


def test_smaller_numbers_start_boldly():
    assert (smaller_numbers(100, 1), smaller_numbers(1, 1)) == ([1, 25, 50, 76, 99], [])


def test_a_drawing_numbers_and_marks_its_cells():
    assert grids.draw(["R.", ".N"], {(1, 1): "[]"}) == "   1  2\n1│ R  .\n2│ . [N]"


def test_neighbours_stop_at_the_edge():
    assert grids.neighbours(["#.", ".#"], (0, 0)) == [(0, 1), (1, 0), (1, 1)]
    assert grids.neighbours(["#.", ".#"], (0, 0), "#") == [(1, 1)]


def test_drawings_stand_side_by_side_while_they_fit():
    assert grids.beside("a\nbb", "c") == "a     c\nbb"
    assert grids.beside("a\nbb", "c", width=6) == "a\nbb\n\nc"
