"""Inputs that the grader makes up keep what all the visible ones share."""

import datetime
import itertools
import re

import pytest

from grader.explain.probes.pool import Pool
from grader.explain.shape.answers import Answers
from grader.explain.shape.engine import Shape
from grader.explain.shape.invocation import InvocationFormat
from grader.judge.answers import with_answers
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.load.kata.cases import Case, Data, Expected, Input
from tests.explain.support import explainer_named, shape_of
from tests.support import ROOT

KATAS = sorted(path.parent.name for path in ROOT.glob("katas/*/model.py"))


def made_from(shape, inputs, count=16):
    variations = shape.variations(count)
    smaller = (itertools.islice(shape.smaller(each), 8) for each in (*inputs, *variations[:3]))
    return {*variations, *itertools.chain(*smaller)} - set(inputs)


def smallest(shape, given, still_fails=bool):
    while smaller := next(filter(still_fails, shape.smaller(given)), None):
        given = smaller
    return given


def numbers(line):
    return list(map(int, line.split()))


def is_balanced(text):
    while "()" in text:
        text = text.replace("()", "")
    return not text


def reached(edges):
    found = {1}
    for edge in map(numbers, edges * len(edges)):
        found |= set(edge) if found & set(edge) else set()
    return found


def is_date(text):
    return bool(datetime.date.fromisoformat(text))


# Visible inputs, with `/` between lines, and what holds of their lines.
RULES = {
    "a counted list, sorted and distinct": (
        ["3/1 5 9", "1/4", "5/2 3 8 13 40", "2/6 7"],
        lambda n, v: len(numbers(v)) == int(n) and numbers(v) == sorted(set(numbers(v)) - {0}),
    ),
    "tabs among numbers": (
        ["3/1\t5\t9", "1/4", "5/2  3 8 13 40", "2/6 7"],
        lambda n, v: len(v.split()) == int(n),
    ),
    "a count, with line breaks anywhere": (
        ["3 1 5 9", "1/4", "5/2 3/8 13 40", "2/6 7", "9/1"],
        lambda *lines: (words := numbers(" ".join(lines)))[0] == len(words) - 1,
    ),
    "an empty list without its line": (
        ["3/1 5 9", "0", "2/6 7"],
        lambda n, v="": len(v.split()) == int(n),
    ),
    "fields, with line breaks anywhere": (
        ["80 70/85", "90 60 45", "60/10/60"],
        lambda *lines: (words := numbers(" ".join(lines)))[0] > words[1] and len(words) == 3,
    ),
    "two lines are not two problems": (["1/20", "35/4", "7/7"], lambda a, b: int(a) and int(b)),
    "a number gives a length": (
        ["4 hehe", "6 abcabc", "1 a", "5 hello"],
        lambda line: int(line.split()[0]) == len(line.split()[1]),
    ),
    "equal lengths": (["cart/card", "z/a", "stone/shine", "go/go"], lambda a, b: len(a) == len(b)),
    "one letter more": (["cat/cart", "a/ab", "tone/stone"], lambda a, b: len(a) + 1 == len(b)),
    "one number fewer": (
        ["4/7 1 3", "2/9", "6/1 1 8 2 5"],
        lambda n, v: len(v.split()) == int(n) - 1,
    ),
    "twice as many": (
        ["2/7 1 3 9", "1/9 4", "3/1 1 8 2 5 6"],
        lambda n, v: len(v.split()) == 2 * int(n),
    ),
    "a permutation": (
        ["4/3 1 4 2", "1/1", "6/6 2 5 1 3 4", "3/1 2 3"],
        lambda n, v: sorted(numbers(v)) == list(range(1, int(n) + 1)),
    ),
    "an index": (
        ["4 2/30 10 4 2", "1 1/7", "6 6/6 2 5 19 3 4", "5 1/1 2 2 9 9"],
        lambda top, v: 1 <= numbers(top)[1] <= len(v.split()),
    ),
    "a triangle": (
        ["3 4 5", "9 9 2", "20 11 12", "7 13 8", "1 1 1"],
        lambda v: 2 * max(numbers(v)) < sum(numbers(v)),
    ),
    "two rectangles": (
        ["1 10 4 1/2 9 3 2", "3 7 7 3/4 5 5 4", "0 5 5 0/3 7 5 6", "5 3 6 0/-2 3 9 -4"],
        lambda *lines: all(a < c and b > d for a, b, c, d in map(numbers, lines)),
    ),
    "a total": (
        ["30 70/1", "55 45/4", "1 99/9", "80 20/30"],
        lambda v, _: sum(numbers(v)) == 100,
    ),
    "multiples": (["100", "2500", "700", "1300"], lambda n: int(n) % 100 == 0),
    "primes": (["2", "31", "13", "23", "19"], lambda n: all(int(n) % d for d in range(2, int(n)))),
    "binary": (["1011", "1", "110010", "10001", "0"], lambda n: set(n) <= {"0", "1"}),
    "octal": (
        ["7", "1234", "70651", "4420", "365", "2107", "51436"],
        lambda n: set(n) <= set("01234567"),
    ),
    "enough of a symbol": (
        ["3/oxoxoox", "1/xo", "2/ooxxxo", "4/ooxoo"],
        lambda k, text: text.count("o") >= int(k),
    ),
    "brackets": (["(())()", "()", "((()))", "(()(()))", "()()"], is_balanced),
    "dates": (["2019-02-28", "2020-12-31", "1999-04-01", "2004-01-30", "2011-11-19"], is_date),
    "times": (
        ["23:59", "00:00", "12:30", "07:45", "19:08"],
        lambda time: re.fullmatch(r"([01]\d|2[0-3]):[0-5]\d", time),
    ),
    "names": (
        ["Monday 3", "Friday 10", "Sunday 1", "Tuesday 25"],
        lambda line: line.split()[0] in ("Monday", "Friday", "Sunday", "Tuesday"),
    ),
    "a tree": (
        ["4/1 2/2 3/2 4", "2/2 1", "5/3 1/1 5/4 5/2 3", "3/1 3/3 2"],
        lambda n, *edges: len(edges) == int(n) - 1 and reached(edges) == {*range(1, int(n) + 1)},
    ),
    "one start in a grid": (
        ["2 3/S../.#.", "3 3/.../#S#/...", "1 2/.S", "3 4/#..#/..../..S#"],
        lambda top, *rows: (
            "".join(rows).count("S") == 1
            and {(len(rows), len(row)) for row in rows} == {tuple(numbers(top))}
        ),
    ),
}


@pytest.mark.parametrize("name", RULES)
def test_made_up_inputs_keep_the_rule(name):
    texts, holds = RULES[name]
    shape, inputs = shape_of(*(text.replace("/", "\n") + "\n" for text in texts))
    made = [given.text() for given in made_from(shape, inputs)]
    assert len(made) > 2
    assert [text for text in made if not holds(*text.splitlines())] == []


def test_lengths_that_are_tied_shrink_together():
    shape, inputs = shape_of("stone\nshine\n", "z\na\n", "abc\nabc\n")
    assert len(smallest(shape, inputs[0]).text()) == 4


def test_words_that_the_solution_looks_for_stay_whole():
    texts = "rock 3\n", "paper 10\n", "scissors 1\n"
    shape, inputs = shape_of(*texts, solution="beats = {'rock': 'paper'}")
    words = {given.text().split()[0] for given in made_from(shape, inputs)}
    assert words == {"rock", "paper", "scissors"}


def test_a_table_of_numbers_is_only_shrunk_if_the_kata_can_validate_it():
    edges = ["3\n1 2\n2 3\n3 1\n", "2\n1 2\n1 3\n", "4\n1 2\n2 3\n3 4\n1 4\n"]
    for is_validated in (False, True):
        shape, inputs = shape_of(*edges, is_validated=is_validated)
        assert any(shape.smaller(inputs[2])) == shape.certain == is_validated


def test_a_case_that_lacks_the_count_of_its_missing_line_can_be_varied():
    shape, _ = shape_of("5\nabcde\n", "4\nazpg\n", "7\nlabexam\n", "ab\n")
    assert shape.variations(4)


def test_a_menu_choice_is_left_out_along_with_its_amount():
    texts = ["1 50 2 20 1 75 3", "1 30 3", "3", "2 45 1 60 3", "1 15 1 80 2 35 3"]
    shape, inputs = shape_of(*(text.replace(" ", "\n") + "\n" for text in texts), is_dialogue=True)
    made = [given.text() for each in inputs for given in shape.smaller(each)]
    assert made and all(re.fullmatch(r"([12]\n\d+\n)*3\n", text) for text in made)
    assert smallest(shape, inputs[0], lambda given: "2\n" in given.text()).size < 8


def test_arguments_keep_their_order_and_their_names():
    shape, inputs = shape_of("f(2, [1, 4, 9], 'May')", "f(7, [], 'June')", "f(0, [3, 5], 'May')")
    made = made_from(shape, inputs)
    assert len(made) > 10
    for given in made:
        number, items, month = eval(given.code, {"f": lambda *arguments: arguments})
        assert 0 <= number <= 7 and items == sorted(set(items)) and month in ("May", "June")


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        (["A().f([9, 8, 70], k=20)", "A().f([1], k=1)", "A().f([2, 3], k=1)"], "A().f([1], k=1)"),
        (["v = {'a': 4, 'bc': 9}\nf(v)\nv", "v = {}\nf(v)\nv"], "v = {}\nv"),
        (["s = S(9)\ns.put(8)\ns.put(4)\ns.top()", "s = S(1)\ns.top()"], "s = S(1)\ns.top()"),
        (["f(5) if g(30) else None", "f(2) if g(7) else None"], "f(2) if g(7) else None"),
    ],
)
def test_methods_keywords_and_statements_are_shrunk(calls, expected):
    shape, inputs = shape_of(*calls)
    assert smallest(shape, inputs[0]).code == expected


def test_nothing_is_taken_off_a_stack_that_no_case_leaves_empty():
    steps = (["put(1)", "put(2)", "pop()", "pop()"], ["put(3)"], ["put(5)", "pop()", "put(4)"])
    calls = ("\ns.".join(["s = Stack()", *each, "size()"]) for each in steps)
    shape, inputs = shape_of(*calls)
    shrunk = smallest(shape, inputs[0], lambda given: "pop" in given.code)
    assert re.findall(r"put|pop", shrunk.code) == ["put", "pop"]


def test_arguments_and_files_are_shrunk_and_keep_their_options_and_names():
    def invocation(args, text):
        files = (("data.txt", Data.of(text.encode())),)
        return Input(Data.of(b""), tuple(args.split()), files)

    inputs = [
        invocation("-n 25 data.txt", "pear\nfig\nplum\nlime\n"),
        invocation("-n 1 data.txt", "kiwi\n"),
        invocation("--top 2 data.txt", "date\nfig\nnut\n"),
    ]
    shrunk = smallest(Shape(InvocationFormat(inputs), inputs), inputs[0])
    assert shrunk.args == ("-n", "1", "data.txt") and len(shrunk.files[0][1].text().split()) == 1


@pytest.mark.parametrize(
    ("visible", "answer", "is_allowed"),
    [
        (["Yes", "No", "Yes", "No"], "No", True),
        (["Yes", "No", "Yes", "No"], "Invalid choice", False),
        (["olleh", "cba", "oof"], "rab", True),
        (["olleh", "cba", "oof"], "None", False),
        (["4", "0", "19"], "250", True),
        (["4", "0", "19"], "-1", False),
        (["4", "0", "19"], "", False),
        (["4", "0", "19"], "3000000000", False),
    ],
)
def test_an_answer_must_be_like_the_visible_ones(visible, answer, is_allowed):
    *cases, new = (Case("", Input.of("1"), Expected.of(text)) for text in (*visible, answer))
    assert Answers(cases).allow(new) == is_allowed


@pytest.mark.parametrize("name", KATAS)
@pytest.mark.slow
def test_with_no_sight_of_its_model_only_valid_inputs_are_made_for_a_shipped_kata(name):
    kata = load_kata(name)
    with open_judge(kata, "auto") as judge:
        cases = [case for case in with_answers(judge, kata.cases) if case.small and not case.hidden]
        inputs = [case.input for case in cases]
        shape = Shape(Pool(judge, cases, ()).shape.format, inputs)
        made = made_from(shape, inputs[:4], 48) if shape.certain else []
        assert [given.text() for given in made if judge.model.complaint(given)] == []


def test_the_catalogue_has_a_sentence_for_just_the_properties_that_there_are():
    values = ["''", "'a'", "()", "(1,)", "{}", "{1: 2}", "set()", "{1}", "[]", "[1]", "[1, 1, 1]"]
    values += ["[[1], [2]]", "[[1, 2]]", "0", "1", "-2", str(2**40), "15", f"-1, {-(2**40)}"]
    values += ["0, 3", "3, 0", "1, 2, 3", "3, 2, 1", "1, 1, 1", "2, 3"]
    groups = [[f"f({each})", "f('other')"] for each in values]
    groups += [["0\n\n", "1\n7\n", "3\n1 2 3\n"], ["2\na\nb\n", "1\na\n", "3\nb\na\nb\n"]]
    found = set()
    for texts in groups:
        shape, inputs = shape_of(*texts, answers=texts)
        found |= {f"when-{each.name}" for given in inputs for each in shape.properties(given)}
    assert found == set(explainer_named("inputs.properties").findings)
