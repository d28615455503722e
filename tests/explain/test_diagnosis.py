"""Explaining as a whole, for katas that have only cases and a solution."""

from pathlib import Path

import pytest

from grader import grade
from grader.explain import diagnosis
from grader.explain.catalogue import load_catalogue, parse_catalogue
from tests.explain.katas import LARGEST, MEAN, NUMBER_PAIRS, TRIPLES
from tests.explain.support import TRIANGLE, bare, ids, lead, told
from tests.support import kata, program, write


@pytest.mark.slow
def test_hints_say_how_much_a_student_is_told():
    source = "n = int(input())\nprint(n * (n + 1) // (n - n))"
    seen = {}
    for level in ("line", "symptom", "off"):
        folder = bare(TRIANGLE, ["1", "4", "9"], f"hints: {level}")
        result = told(folder, source)
        seen[level] = (
            [(n.id, n.line) for n in result.notes],
            "line 2" in result.counterexample.error,
        )
    assert seen == {
        "line": ([("crash-zero", 2), ("line", 2)], True),
        "symptom": ([("crash-zero", None)], False),
        "off": ([], False),
    }
    assert lead(told(folder, source, reveal=True)) == ("crash-zero", 2)


@pytest.mark.slow
def test_a_handout_explains_as_the_kata_does():
    folder = bare(LARGEST, TRIPLES)
    source = "a, b, c = map(int, input().split())\nprint(a if a > b and a > c else b if b > a and b > c else c)"
    kata("handout", "course", folder, status=0)
    assert not list(Path("course/katas").rglob("*.py"))
    full, handed = (told(each, source) for each in (folder, "course/katas/double"))
    assert handed.notes == full.notes != ()


def test_an_explainer_that_fails_loses_neither_the_mark_nor_the_others(monkeypatch):
    absent = parse_catalogue("[{explainer: absent, findings: {absent: Absent.}}]")
    monkeypatch.setattr(diagnosis, "load_catalogue", lambda: [*absent, *load_catalogue()])
    result = grade(bare(TRIANGLE, ["1", "4"]), program("input()"))
    assert (result.score, ids(result)) == (0, ["no-output"])
    assert "`absent` failed" in result.warnings[0]


PRIMES = "a, b = map(int, input().split())\nprint(*(n for n in range(a, b) if n > 1 and all(n % d for d in range(2, n))))"
CALENDAR = "y = int(input())\nprint('leap year' if y % 4 == 0 and (y % 100 or y % 400 == 0) else 'common year')"
SHIFT = "word, by = input(), int(input())\nprint(''.join(chr((ord(c) - 97 + by) % 26 + 97) for c in word))"
PLACE = "words = input().split()\nprint(words.index(min(words)) + 1)"
SPANS = ["1 20", "3 23", "1 9", "2 30", "1 40", "5 12"]
CENTURIES = ["1000", "2009", "2012", "2000", "1900", "1004"]
WORDS = ["xyz\n3", "abc\n1", "hello\n13", "zebra\n2"]


@pytest.mark.parametrize(
    ("solution", "inputs", "edit", "name", "words"),
    [
        (PRIMES, SPANS, ("n > 1 and ", ""), "value-extra", "also has “1”"),
        (PRIMES, SPANS, ("n > 1 and ", "n & 1 and n != 1 and "), "value-missing", "lacks “2”"),
        (
            CALENDAR,
            CENTURIES,
            (" and (y % 100 or y % 400 == 0)", ""),
            "when-multiple",
            "multiple of 100",
        ),
        (
            CALENDAR,
            CENTURIES,
            ("'common year'", "'leap year'[:9 - y % 2]"),
            "missing-answer",
            "“common”",
        ),
        (SHIFT, WORDS, ("(ord(c) - 97 + by) % 26 + 97", "ord(c) + by"), "past-the-alphabet", "`z`"),
        (PLACE, TRIPLES, (" + 1", ""), "off-by-one", "exactly 1 too small"),
        (PLACE, TRIPLES, ("print", "str"), "no-output", "no line of it prints"),
    ],
)
@pytest.mark.slow
def test_a_first_term_mistake(solution, inputs, edit, name, words):
    result = told(bare(solution, inputs, "hints: symptom"), solution.replace(*edit))
    assert words in next((note.message for note in result.notes if note.id == name), ids(result))


def test_a_failure_on_a_hidden_case_alone_gets_no_finding():
    hidden = {"cases.h.yaml": "cases: [{name: h, input: 77, hidden: true, large: true}]"}
    traps = {"traps.yaml": "traps: [{id: deep, hint: Deep., verdict: runtime-error}]"}
    result = told(bare(TRIANGLE, ["1", "4"], **hidden, **traps), TRIANGLE + "\n1 / (n - 77)")
    assert (result.verdict, ids(result), result.counterexample) == ("runtime-error", [], None)


def test_a_trap_that_only_a_large_case_shows_is_a_guess():
    large = {"cases.l.yaml": "cases: [{name: l, input: 77, large: true}]"}
    traps = {"traps.yaml": "traps: [{id: deep, hint: Deep., verdict: runtime-error}]"}
    result = told(bare(TRIANGLE, ["1", "4"], **large, **traps), TRIANGLE + "\n1 / (n - 77)")
    assert [(trap.id, trap.confidence) for trap in result.traps] == [("deep", "likely")]


def test_a_broken_guide_is_a_warning_and_the_rest_is_still_told():
    write(
        ".", {"languages.yaml": "languages: {python: {explain: mine.yaml}}", "mine.yaml": "slip: 1"}
    )
    result = grade(bare(TRIANGLE, ["1", "4"]), program("input()"))
    assert ids(result) == ["no-output"] and result.counterexample
    assert ["unknown key `slip`" in each for each in result.warnings] == [True]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("printing", "name"),
    [
        ("print(f'mean {m:.2f} ')", "one-line"),
        ("print(f'Mean {m:.2f}')", "letter-case"),
        ("print('mean', m)", "number-format"),
        ("print(f'average {m:.2f}')", "wording"),
        ("print(f'Result:\\nmean {m:.2f}')", "extra-output"),
        ("print(f'mean {m:.2f} \\b')", "stray-byte"),
        ("print(f'mean {m // 1:.2f}')", "whole-division"),
        ("print(f'mean {-m:.2f}')", "sign"),
        ("print(print(f'mean {m:.2f}'))", "prints-none"),
        ("print(a, b)", "echo"),
        ("input()", "end-of-input"),
    ],
)
def test_no_other_finding_hides_a_plain_one(printing, name):
    source = f"a, b = map(int, input().split())\nm = (a + b) / 2\n{printing}\n"
    assert name in ids(told(bare(MEAN, NUMBER_PAIRS, "compare: exact"), source))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("print(max(map(int, input().split()[:2])))", "unread"),
        ("print(3)", "unread"),
        ("print(max(int(input()) for _ in range(3)))", "reads-otherwise"),
        ("import sys\nwhile sys.stdin.readline() != '0\\n':\n    pass", "reads-for-ever"),
    ],
)
def test_no_other_finding_hides_a_mistake_in_reading(source, name):
    assert name in ids(told(bare(LARGEST, TRIPLES), source, may_skip=True))
