"""A finding suits the kind of kata that it is told of."""

import re

import pytest

from grader.explain.catalogue import load_catalogue, parse_catalogue
from grader.explain.finding import Finding
from grader.explain.resolver import Resolver
from tests.explain.support import TRIANGLE, bare, ids, told
from tests.support import write

TRAITS = {"interactive", "echoes", "judges_itself", "returns_value", "is_test_code"}
ENTRIES = [entry for each in load_catalogue() for entry in each.findings.values()]


@pytest.mark.parametrize(
    ("traits", "messages"),
    [((), ["Plain. Why."]), (["interactive"], ["Typed. Why."]), (["interactive", "echoes"], [])],
)
def test_a_finding_is_reworded_or_left_out(traits, messages):
    [explainer] = parse_catalogue(
        "- {explainer: one, findings: {a: {message: Plain., explanation: Why., not_for: [echoes],"
        " worded_for: {interactive: {message: Typed.}}}}}"
    )
    resolver = Resolver(traits)
    resolver.offer(explainer, [Finding("a")])
    assert [each.message for each in resolver.told()] == messages


def test_the_catalogue_names_only_traits_that_there_are():
    assert {name for entry in ENTRIES for name in (*entry.not_for, *entry.worded_for)} == TRAITS


@pytest.mark.parametrize(
    ("trait", "words"),
    [
        ("interactive", "without asking|everything that you print|must ask|prints nothing\\."),
        ("echoes", "without asking|print only the answers|just the input again"),
    ],
)
def test_no_dialogue_is_told_that_its_questions_are_a_mistake(trait, words):
    suited = (each.suited_to([trait]) for each in ENTRIES if trait not in each.not_for)
    assert [e.name for e in suited if re.search(words, e.message + e.explanation, re.I)] == []


@pytest.mark.slow
def test_a_dialogue_that_crashes_after_a_question_is_told_of_the_crash():
    folder = bare(TRIANGLE, ["1", "4"], "prompts: ignore")
    source = "print('Number: ', end='')\nprint(int(reader.readline()))"
    assert ids(told(folder, source))[0] == "crash-name"


@pytest.mark.slow
def test_under_a_suite_the_shortest_test_is_shown_and_nothing_is_said_of_typing():
    tests = """\
        from twice import f
        def test_long():
            a, b = f(3), f(4)
            assert a + b == 14
        def test_short():
            assert f(1) == 2
    """
    settings = "tests: test_twice.py\nmodule: twice"
    solution = "def f(n):\n    return 2 * n"
    files = {"kata.yaml": settings, "test_twice.py": tests, "solution.py": solution}
    folder = write("katas/twice", {"README.md": "# Twice", **files})
    result = told(folder, "def f(n):\n    return 2 * int(input())", "twice.py")
    assert result.counterexample.case == "test_short"
    assert ids(result)[0] == "end-of-input" and "parameters" in result.findings[0].message


@pytest.mark.slow
def test_a_program_whose_output_follows_the_input_is_not_said_never_to_read_it():
    source = "n = int(getattr(__builtins__, 'in' + 'put')())\nprint(n * n * n % 7)"
    assert "unread" not in ids(told(bare(TRIANGLE, ["2", "4", "5"]), source))
