"""Inputs that the grader makes up keep what all the visible ones share."""

import itertools

import pytest

from grader.explain.inputs.properties import of_answer
from grader.explain.probes.pool import Pool
from grader.explain.shape.calls import CallShape
from grader.explain.shape.properties import of_arguments, of_grid
from grader.explain.shape.text import TextShape
from grader.judge.answers import with_answers
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.kinds.calls.entries import call_input
from grader.load.kata.cases import Case, Expected, Input
from tests.explain.support import explainer_named
from tests.support import ROOT

KATAS = sorted(path.parent.name for path in ROOT.glob("katas/*/model.py"))


def made_from(shape):
    variations = shape.variations()
    smaller = (itertools.islice(shape.smaller(given), 20) for given in variations[:10])
    return [*variations, *itertools.chain(*smaller)]


def texts_like(*texts):
    shape = TextShape([Case("", Input.of(text), Expected.of("0\n")) for text in texts])
    made = [given.text() for given in made_from(shape)]
    assert len(made) > 10
    return made


def test_a_count_still_matches_and_a_list_stays_sorted_distinct_and_positive():
    for text in texts_like("3\n1 5 9\n", "1\n4\n", "5\n2 3 8 13 40\n", "2\n6 7\n"):
        [count], numbers = ([*map(int, line.split())] for line in text.splitlines())
        assert count == len(numbers) and numbers == sorted(set(numbers)) and numbers[0] > 0


def test_two_lines_are_not_taken_for_two_problems():
    assert {text.count("\n") for text in texts_like("1\n20\n", "35\n4\n", "7\n7\n")} == {2}


def test_records_are_never_edited_for_show():
    edges = ["3\n1 2\n2 3\n3 1\n", "2\n1 2\n1 3\n", "4\n1 2\n2 3\n3 4\n1 4\n"]
    shape = TextShape([Case("", Input.of(text), Expected.of("0\n")) for text in edges])
    assert list(shape.smaller(Input.of(edges[2]))) == []


def test_arguments_keep_their_order_and_their_names():
    calls = ["f(2, [1, 4, 9], 'May')", "f(7, [], 'June')", "f(0, [3, 5], 'May')"]
    made = made_from(CallShape([Case("", call_input(text), Expected.of("0")) for text in calls]))
    assert len(made) > 10
    for given in made:
        number, items, month = eval(given.code, {"f": lambda *arguments: arguments})
        assert 0 <= number <= 7 and items == sorted(set(items)) and month in ("May", "June")


@pytest.mark.parametrize("name", KATAS)
@pytest.mark.slow
def test_with_no_sight_of_its_model_only_valid_inputs_are_made_for_a_shipped_kata(name):
    kata = load_kata(name)
    with open_judge(kata, "auto") as judge:
        cases = [case for case in with_answers(judge, kata.cases) if case.small]
        shape = Pool(judge, cases, ()).shape
        made = made_from(shape) if shape.certain else []
        assert [given.text() for given in made if judge.model.complaint(given)] == []


def test_a_case_that_lacks_the_count_of_its_missing_line_can_be_varied():
    texts = ["5\nabcde\n", "4\nazpg\n", "7\nlabexam\n", "ab\n"]
    cases = [Case("", Input.of(text), Expected.of("yes\n")) for text in texts]
    assert TextShape(cases).variations()


def test_a_number_still_gives_the_length_of_its_text():
    for text in texts_like("4 hehe\n", "6 abcabc\n", "1 a\n", "5 hello\n"):
        assert int(text.split()[0]) == len(text.split()[1])


def test_tabs_and_extra_spaces_among_numbers_do_not_hide_a_count():
    for text in texts_like("3\n1\t5\t9\n", "1\n4\n", "5\n2  3 8 13 40\n", "2\n6 7\n"):
        assert int(text.split()[0]) == len(text.split()) - 1


def test_the_catalogue_has_a_sentence_for_just_the_properties_that_there_are():
    numbers = [-2, 0, 1, 2.5, 4, 10, 2**40]
    values = [*numbers, "", "a", "Aa &oo", (), (1,), {}, {1: 2}, {1}, [[1]], [[1], [2]], [[0] * 10]]
    values += [list(each) for size in range(4) for each in itertools.product(numbers, repeat=size)]
    found = {p for v in values for more in ([], [1], [4], [-9]) for p in of_arguments([v, *more])}
    found |= {
        *of_arguments([set()]),
        *of_grid([["#"]], symbols=True),
        *of_answer("0"),
        *of_answer("-0.5"),
    }
    for texts in (
        ["0\n", "1\n07\n", "3\n1 2 3\n"],
        ["2\na 1\nb 2\n", "1\na 3\n", "3\nb 1\na 1\nb 5\n"],
    ):
        shape = TextShape([Case("", Input.of(text), Expected.of(text)) for text in texts])
        found |= {each for text in texts for each in shape.properties(Input.of(text))}
    shape = TextShape(
        [Case("", Input.of(text), Expected.of("0")) for text in ("\n", "1 2\n", "1\n")]
    )
    found |= set(shape.properties(Input.of("\n")))
    declared = explainer_named("inputs.properties").findings
    assert {f"when-{each.name}" for each in found} == set(declared)
