"""The rules that compare two texts, on their own."""

import itertools

import pytest

from grader.explain.output.formatting import Pair, layout, letter_case, number_format, signed_zero
from grader.explain.output.return_values import other_type
from grader.explain.output.vocabulary import Vocabulary
from grader.explain.resolver import word
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.kata import Comparison
from grader.result import Verdict
from tests.explain.support import explainer_named

LAYOUTS = {
    "spaces-for-tabs": ("a\tb", "a b"),
    "tabs-for-spaces": ("a b", "a\tb"),
    "split-word": ("ab", "a b"),
    "no-space": ("a b", "ab"),
    "no-tab": ("a\tb", "ab"),
    "many-spaces": ("a b", "a  b"),
    "few-spaces": ("a  b", "a b"),
    "many-tabs": ("a\tb", "a\t\tb"),
    "few-tabs": ("a\t\tb", "a\tb"),
    "no-last-break": ("a\n", "a"),
    "no-last-empty-line": ("a\n\n", "a\n"),
    "no-break": ("a\nb", "a b"),
    "no-empty-line": ("a\n\nb", "a\nb"),
    "extra-break": ("a b", "a\nb"),
    "extra-empty-line": ("a\nb", "a\n\nb"),
    "extra-first-empty-line": ("a", "\na"),
    "extra-last-empty-line": ("a\n", "a\n\n"),
    "trailing-space": ("a\n", "a \n"),
    "trailing-tab": ("a\n", "a\t\n"),
    "no-trailing-space": ("a \n", "a\n"),
    "no-trailing-tab": ("a\t\n", "a\n"),
    "many-leading-spaces": ("a", " a"),
    "few-leading-spaces": (" a", "a"),
}


def pair(expected, actual, mode="exact"):
    return Pair(expected, actual, Comparison(mode), Vocabulary())


def test_every_difference_of_layout_has_its_own_finding():
    found = {f"one-line/{name}": layout(pair(*texts)).name for name, texts in LAYOUTS.items()}
    declared = [
        name for name in explainer_named("output.formatting").findings if "one-line/" in name
    ]
    assert list(found) == list(found.values()) == declared


def test_only_the_layout_that_the_comparison_minds_is_told():
    texts = "a b\nc\n", "a  b c \n"
    exact, by_lines = layout(pair(*texts)), layout(pair(*texts, mode="lines"))
    assert (exact.name, exact.details[0].name) == ("one-line/many-spaces", "one-line/no-break")
    assert (by_lines.name, by_lines.details) == ("one-line/no-break", ())


@pytest.mark.parametrize(
    ("rule", "expected", "actual"),
    [
        (layout, "ab\nc", "a\nbc"),
        (layout, "**\n*\n**", "***\n*\n*"),
        (number_format, "2.50", "2.6"),
        (number_format, "2.5", "2"),
        (number_format, "0.5", "0.4545"),
        (number_format, "0 1", "00 1"),
        (signed_zero, "0.0 1.0", "-0.0 -1.0"),
    ],
)
def test_another_answer_is_no_slip_of_writing(rule, expected, actual):
    assert rule(pair(expected, actual)) is None


def type_finding(expected, actual):
    case = Case("", Input.of(""), Expected.of(expected))
    return other_type(Outcome(case, Verdict.WRONG_ANSWER, output=actual))


def test_every_type_has_a_sentence_as_returned_and_as_wanted():
    plain = ["True", "1", "'a'", "[]", "(1,)", "{1: 2}", "{1}"]
    values = [*plain, *(f"[{each}]" for each in plain)]
    explainer = explainer_named("output.return_values")
    found = list(filter(None, itertools.starmap(type_finding, itertools.permutations(values, 2))))
    assert len({word(explainer, each).summary for each in found}) == 14 * 13 - 2 * 7
    assert {each.name for each in found} == {n for n in explainer.findings if "wrong-type/" in n}


@pytest.mark.parametrize(("expected", "actual"), [("1", "2.5"), ("[1]", "[]"), ("[1, 'a']", "[2]")])
def test_values_of_one_type(expected, actual):
    assert type_finding(expected, actual) is None


@pytest.mark.parametrize(
    ("rule", "expected", "actual", "values"),
    [
        (letter_case, "the mean", "the Mean", ("“Mean”", "“mean”")),
        (number_format, "1 2.50", "1 2.5", ("2.5", "2.50")),
        (signed_zero, "1.0 0.0", "1.0 -0.0", ("-0.0", "0.0")),
    ],
)
def test_the_first_difference_is_quoted(rule, expected, actual, values):
    assert rule(pair(expected, actual)).values == {"actual": values[0], "expected": values[1]}
