"""Findings on printing that real first-year programs call for."""

import pytest

from tests.explain.katas import (
    LEAP,
    LISTS,
    NUMBER_PAIRS,
    SORT,
    TRIPLES,
    YEARS,
)
from tests.explain.support import TRIANGLE, bare, ids, lead, told
from tests.support import ROOT, make_kata, needs_language

POINT = "a, b = map(float, input().split())\nprint(f'({a - b:.1f},{a:.1f})')"
PAIRS = ["1 1", "4 8", "10 5", "7 7", "3 20"]


@pytest.mark.slow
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


@pytest.mark.slow
def test_another_drawing_with_as_many_stars_is_no_slip_of_layout():
    frame = "w, h = map(int, input().split())\nprint('*' * w, *['*' + ' ' * (w - 2) + '*'] * (h - 2), '*' * w, sep='\\n')"
    result = told(bare(frame, ["4 5", "5 3", "6 7", "3 8"]), frame.replace("w, h", "h, w"))
    assert "one-line" not in ids(result)


@pytest.mark.slow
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


@pytest.mark.slow
def test_spacing_beside_a_crash_does_not_hide_it():
    source = "n = int(input())\nprint(*sorted(map(int, input().split())), sep='\\n')\n1 / (n - 3)"
    result = told(bare(SORT, LISTS), source)
    assert ids(result)[:2] == ["one-line", "crash-zero"]
    assert "also fail in another way" in result.notes[0].message


def test_where_output_does_not_count_nothing_is_said_of_it():
    cases = (
        "cases: [{name: a, input: '', writes: {out.txt: a}}, {name: b, input: '', writes: {b: b}}]"
    )
    assert ids(told(make_kata({"cases.yaml": cases}), "open('out.txt', 'w').write('x')")) == []


OPENING = "The year that was given is"


@pytest.mark.slow
def test_two_answers_are_not_taken_for_other_wording():
    source = f"if int(input()) % 4 == 0:\n    print('{OPENING} a leap year', end='')\nprint('{OPENING} common')"
    found = ids(told(bare(LEAP, YEARS), source))
    assert found[0] == "two-answers" and not {"wording", "extra-output"} & set(found)


def test_a_difference_at_the_end_of_a_long_phrase_is_shown_with_its_line():
    source = f"if int(input()) % 4:\n    print('{OPENING} commen')\nelse:\n    print('{OPENING} a leap year')"
    [found] = told(bare(LEAP, YEARS), source).findings
    assert (found.id, found.line) == ("wording", 2)
    assert "commen” for “..." in found.message


PIZZA = """\
guests = int(input("How many guests? "))
while guests < 1 or guests > 50:
    print("That will not work.")
    guests = int(input("How many guests? "))
total = guests * int(input("Slices each? "))
pizzas = (total + 7) // 8
print("Pizzas:", pizzas)
print("Left over:", pizzas * 8 - total)
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "name", "line"),
    [
        ("pizzas = ", 'print("total is", total)\npizzas = ', "extra-output", 6),
        ("// 8", "/ 8", "float-division", 6),
        ("1 or", "1 and", "line", 2),
    ],
)
def test_a_dialogue_is_explained_without_its_prompts(old, new, name, line):
    result = told(ROOT / "katas/pizza", PIZZA.replace(old, new))
    assert (name, line) in [(note.id, note.line) for note in result.notes]
    assert "unread" not in ids(result) and "another way" not in result.findings[0].message


@pytest.mark.slow
def test_a_sign_that_every_answer_has_is_missed_even_beside_wrong_numbers():
    folder = bare("a, b = input().split()\nprint(f'{a} to {b}')", NUMBER_PAIRS)
    source = "a, b = map(int, input().split())\nprint(a * 7, b * 9)"
    assert "“to”" in told(folder, source).findings[0].message


ASKS = "print('Enter 3 whole numbers > ', end='')\na, b, c = map(int, input().split())\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("printing", "name"),
    [
        ("if len({a, b, c}) == 3:\n    print(max(a, b, c), 'is the top')", "no-output"),
        ("print(max(a, b, c), 'is the top')\nif a == b or b == c:\n    print(a, 'is the top')", "two-answers"),
        ("print(f'{max(a, b, c)} is the top' if len({a, b, c}) == 3 else 'No idea.')", "when-tie"),
    ],
)  # fmt: skip
def test_a_prompt_that_the_cases_hold_hides_no_finding(printing, name):
    folder = bare(ASKS + "print(max(a, b, c), 'is the top')", TRIPLES, "hints: symptom")
    found = ids(told(folder, ASKS + printing))
    assert name in found and not {"extra-output", "wording", "stops-early"} & set(found)


def test_a_prompt_in_other_words_is_not_called_extra_text():
    source = ASKS.replace("3 whole", "three") + "print(a, 'is the top')"
    found = told(bare(ASKS + "print(max(a, b, c), 'is the top')", TRIPLES), source).notes[0]
    assert (found.id, found.line) == ("wording", 1) and "Enter 3 whole numbers >" in found.message


SIGN = "print('Your sign is', chr(65 + len(input()) * 7 % 20))"
NAMES = ["ann", "bo", "we the people", "x y", "hello"]


@pytest.mark.slow
def test_a_wrong_value_inside_a_right_sentence_is_not_called_wording():
    assert "wording" not in ids(
        told(bare(SIGN, NAMES), SIGN.replace("input()", "input().split()[0]"))
    )
