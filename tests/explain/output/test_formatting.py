"""Findings on reading and printing that real first-year programs call for."""

import pytest

from tests.explain.support import TRIANGLE, bare, ids, lead, told
from tests.support import needs_language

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


POINT = "a, b = map(float, input().split())\nprint(f'({a - b:.1f},{a:.1f})')"
PAIRS = ["1 1", "4 8", "10 5", "7 7", "3 20"]


def test_a_zero_with_a_sign():
    found = told(bare(POINT, PAIRS), POINT.replace("a - b", "-(b - a)")).notes[0]
    assert found.id == "signed-zero" and "-0.0 where the answer has 0.0" in found.message


def test_a_sign_that_is_wrong_on_other_numbers_too_is_not_about_zero():
    assert "signed-zero" not in ids(told(bare(POINT, PAIRS), POINT.replace("a - b", "-(a - b)")))


def test_brackets_that_only_some_answers_have():
    solution = POINT.replace("print(", "print('same' if a == b else ")
    source = solution.replace("f'(", "f'").replace(")')", "')")
    assert ids(told(bare(solution, PAIRS), source))[0] == "wording"


def test_extra_text_is_quoted_without_the_words_that_belong():
    solution = "print(min(map(float, input().split())), 'is the smallest')"
    found = told(bare(solution, PAIRS), solution.replace("smallest", "smallest number")).notes[0]
    assert found.id == "extra-output" and "“number”" in found.message


def test_a_debug_print_that_runs_into_the_answer():
    solution = "n = int(input())\nprint('odd' if n % 2 else 'even')"
    source = solution.replace("\n", "\nprint(n * 101, end='')\n")
    assert "steps-printed" in ids(told(bare(solution, ["1", "4", "9"]), source))


def test_a_zero_before_a_zero_is_no_format():
    solution = "print(*range(int(input())))"
    source = "print(0, end='')\n" + solution
    assert "number-format" not in ids(told(bare(solution, ["1", "4", "9"]), source))


def test_another_drawing_with_as_many_stars_is_no_slip_of_layout():
    frame = "w, h = map(int, input().split())\nprint('*' * w, *['*' + ' ' * (w - 2) + '*'] * (h - 2), '*' * w, sep='\\n')"
    result = told(bare(frame, ["4 5", "5 3", "6 7", "3 8"]), frame.replace("w, h", "h, w"))
    assert "one-line" not in ids(result)


def test_an_assignment_between_brackets_in_a_condition():
    needs_language("c")
    source = """#include <stdio.h>
        int main(void) { int n, t = 0, a[2] = {0, 1}; scanf("%d", &n);
        for (int i = 0; i <= n; i++) if ((a[0])=(a[1])) n = 0; else t += i;
        printf("%d", t); }"""
    result = told(bare(TRIANGLE, ["1", "4", "9"]), source, "main.c")
    assert lead(result) == ("assignment-in-condition", 3)


@pytest.mark.slow
def test_a_text_that_spills_harmlessly_is_not_blamed_for_a_wrong_answer():
    needs_language("c")
    source = """#include <stdio.h>
        #include <stdlib.h>
        int main(void) { int n; scanf("%d", &n); char *text = malloc(n);
        scanf("%s", text);
        printf("%d", n * n * 7 + text[0]); }"""
    folder = bare("input()\nprint(input().count('a'))", ["2\nab", "3\naba", "1\nb"])
    assert "out-of-bounds" not in ids(told(folder, source, "main.c"))


def test_a_full_stop_too_many_does_not_make_the_answer_extra_text():
    solution = "n = int(input())\nprint(f'{n} is not zero' if n else 'it is zero')"
    found = told(bare(solution, ["0", "4", "9"]), solution.replace("zero'", "zero.'")).notes[0]
    assert found.id == "wording" and "another way" not in found.message
