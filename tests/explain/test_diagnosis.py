"""Explaining as a whole, for katas that have only cases and a solution."""

from pathlib import Path

import pytest

from grader import grade
from grader.explain import diagnosis
from grader.explain.catalogue import load_catalogue, parse_catalogue
from tests.explain.katas import LARGEST, TRIPLES
from tests.explain.support import TRIANGLE, bare, ids, lead, told
from tests.support import kata, program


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
        "line": ([("crash-zero", 2)], True),
        "symptom": ([("crash-zero", None)], False),
        "off": ([], False),
    }
    assert lead(told(folder, source, reveal=True)) == ("crash-zero", 2)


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
        (PLACE, TRIPLES, (" + 1", ""), "one-way", "exactly 1 too small"),
        (PLACE, TRIPLES, ("print", "str"), "no-output", "no line of it prints"),
    ],
)
@pytest.mark.slow
def test_a_first_term_mistake(solution, inputs, edit, name, words):
    result = told(bare(solution, inputs, "hints: symptom"), solution.replace(*edit))
    assert words in next((note.message for note in result.notes if note.id == name), ids(result))
