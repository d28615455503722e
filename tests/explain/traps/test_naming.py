"""Traps, notes and counterexamples, on programs that share nothing with the forms."""

import shutil
import subprocess
import sys

import pytest

from grader import grade
from tests.support import DOUBLE, DOUBLE_CASES, ROOT, kata, make_kata, program, write

RAYS = """\
STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SLANT = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
MOVES = {"R": STRAIGHT, "B": SLANT, "Q": STRAIGHT + SLANT, "K": SLANT + STRAIGHT, "N": JUMPS}
hit = set()
for _ in range(int(input())):
    h, w = map(int, input().split())
    rows = [input() for _ in range(h)]
    pieces = {(r, c): rows[r][c] for r in range(h) for c in range(w) if rows[r][c] != "."}
    hit.clear()
    for (r, c), kind in pieces.items():
        for dr, dc in MOVES[kind]:
            for n in range(1, 2 if kind in "KN" else 12):
                hit.add((r + n * dr, c + n * dc))
                if (r + n * dr, c + n * dc) in pieces:
                    break
    print(len(pieces.keys() - hit))
"""
NO_BLOCKING = {"break": "pass"}
KING_SUM = {"SLANT + STRAIGHT": "STRAIGHT"}
KNIGHT_SUM = {'"N": JUMPS': '"N": JUMPS + [(0, 3), (3, 0), (0, -3), (-3, 0)]'}
ANSWER = "print(len(pieces.keys() - hit))"


def attacks(edits):
    source = RAYS
    for old, new in edits.items():
        assert source.count(old) == 1
        source = source.replace(old, new)
    return program(source)


def traps(result):
    return {trap.id: trap.confidence for trap in result.traps}


def output_of(path, text):
    return subprocess.run([sys.executable, path], input=text, capture_output=True, text=True).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edits", "named"),
    [
        (NO_BLOCKING, {"no-blocking": "confirmed"}),
        ({**NO_BLOCKING, **KING_SUM}, {"no-blocking": "confirmed", "king-sum": "confirmed"}),
        ({"in pieces:": "in pieces and (dr, dc) != (-1, 0):"}, {"no-blocking": "likely"}),
        (
            {"in pieces:": "in pieces and kind != 'B':", **KING_SUM, **KNIGHT_SUM},
            {"no-blocking": "likely", "king-sum": "likely", "knight-sum": "likely"},
        ),
        ({**KING_SUM, "int(input())": "int(input('Boards: '))"}, {"king-sum": "likely"}),
    ],
)
def test_traps_are_named_and_shown_on_a_tiny_board(edits, named):
    path = attacks(edits)
    result = grade("attacks", path)
    assert traps(result) == named
    example = result.counterexample
    assert example.input.startswith("1\n")
    assert sum(map(example.input.count, "RBQNK")) <= 3
    assert example.actual == output_of(path, example.input) != example.expected
    assert example.expected == output_of(ROOT / "katas/attacks/solution.py", example.input)


@pytest.mark.parametrize(
    "edits",
    [
        {"(1, 2), (2, 1),": "(1, 2),"},
        {"else 12": "else 8"},
        {"keys() - hit": "keys() & hit"},
        {ANSWER: "print(0)"},
        {ANSWER: "print(len(pieces))"},
    ],
)
@pytest.mark.slow
def test_an_unlisted_mistake_gets_no_trap(edits):
    result = grade("attacks", attacks(edits))
    assert result.traps == ()
    assert result.unexplained
    assert result.counterexample.input.startswith("1\n")


@pytest.mark.slow
def test_the_example_shows_the_named_trap():
    result = grade("attacks", attacks(KNIGHT_SUM))
    assert sorted(map(len, result.counterexample.input.split()[3:])) in ([4], [1, 1, 1, 1])
    assert "N" in result.counterexample.drawing
    assert "safe" in result.counterexample.explanation


@pytest.mark.slow
def test_state_that_is_not_reset_needs_two_boards():
    path = attacks({"hit.clear()": "pass"})
    result = grade("attacks", path)
    example = result.counterexample
    assert example.input.startswith("2\n")
    assert sum(map(example.input.count, "RBQNK")) <= 3
    assert example.actual == output_of(path, example.input) != example.expected
    assert ([note.id for note in result.notes], result.traps) == (["carry-over", "line"], ())
    assert result.notes[1].code.startswith("hit")


@pytest.mark.slow
def test_a_crash_is_shrunk_and_the_result_is_repeatable():
    path = attacks({ANSWER: f"assert len(pieces) < 4 or h < 9\n    {ANSWER}"})
    example = grade("attacks", path, jobs=1).counterexample
    assert "AssertionError" in example.error
    assert (sum(map(example.input.count, "RBQNK")), example.input.split()[1]) == (4, "9")
    assert grade("attacks", path, jobs=3).counterexample == example


@pytest.mark.parametrize(
    ("edits", "note"),
    [
        ({"int(input())": "int(input('Boards: '))"}, "prompt"),
        ({"input().split()": "input('size').split()"}, "prompt"),
        ({ANSWER: "print('Safe:', len(pieces.keys() - hit))"}, "extra-output"),
        ({ANSWER: f"print(pieces)\n    {ANSWER}"}, "extra-output"),
        ({ANSWER: "pass"}, "no-output"),
        ({"- hit))": "- hit) + 0.0)"}, "number-format"),
        ({"- hit))": "- hit), end=' ')"}, "one-line"),
        ({"range(int(input()))": "range(int(input()) + 1)"}, "end-of-input line"),
    ],
)
@pytest.mark.slow
def test_notes_fit_any_kata(edits, note):
    result = grade("attacks", attacks(edits))
    assert ([found.id for found in result.notes], result.traps) == (note.split(), ())


@pytest.mark.slow
def test_a_float_area_is_a_format_not_a_square_root():
    source = (ROOT / "katas/survivor/solution.py").read_text()
    result = grade("survivor", program(source.replace("return best", "return best + 0.0")))
    assert ([note.id for note in result.notes], result.traps) == (["number-format"], ())


@pytest.mark.parametrize("name", ["attacks", "dancing", "survivor"])
@pytest.mark.parametrize("source", ["print(0)", "print(1)", "pass", "1 / 0"])
@pytest.mark.slow
def test_a_constant_or_silence_is_no_evidence(name, source):
    assert grade(name, program(source)).traps == ()


TRAPS = """\
traps:
  - {id: no-sign, hint: Mind the sign., forms: [{edit: {"int(input())": "abs(int(input()))"}}]}
  - {id: zero, hint: Zero is special., forms: [{program: wrong/zero.py}]}
"""
ZERO = "print(2 * int(input()) or 1)\n"


def test_a_case_that_is_added_counts_at_the_next_run():
    folder = make_kata({"solution.py": DOUBLE, "traps.yaml": TRAPS, "wrong/zero.py": ZERO})
    assert traps(grade(folder, program("n = int(input()); print(abs(n + n))"))) == {
        "no-sign": "confirmed"
    }
    student = program("n = int(input()); print(n + n if n else 1)")
    assert grade(folder, student).score == 100
    write(folder, {"cases.yaml": DOUBLE_CASES + "  - {name: zero, input: 0}\n"})
    assert traps(grade(folder, student)) == {"zero": "confirmed"}


@pytest.mark.parametrize("mistake", ["while True: pass", "while True: print(1)", "1 / 0"])
@pytest.mark.slow
def test_a_form_that_misbehaves_is_bounded(mistake):
    zero = f"n = int(input())\nif n == 5:\n    {mistake}\nprint(2 * n)\n"
    folder = make_kata({"solution.py": DOUBLE, "traps.yaml": TRAPS, "wrong/zero.py": zero})
    assert traps(grade(folder, program("print(abs(2 * int(input())))"))) == {"no-sign": "confirmed"}


def test_no_example_comes_from_a_hidden_case(tmp_path):
    folder = shutil.copytree(ROOT / "katas/dancing", tmp_path / "dancing")
    write(folder, {"cases.hidden.yaml": "cases: [{name: h, input: 777 R, hidden: true}]"})
    source = (folder / "solution.py").read_text().replace("return size", "return size % 777 or 1")
    source = source.replace("size % 777 or 1", "size + (size == 777)")
    write(folder, {"cases.generated.yaml": "cases: []"})
    result = grade(folder, program(source))
    assert (result.verdict, result.counterexample) == ("wrong-answer", None)


@pytest.mark.slow
def test_the_report_fits_one_screen():
    lines = kata("grade", "attacks", attacks(NO_BLOCKING), status=1).stdout.splitlines()
    assert len(lines) <= 24
    assert max(map(len, lines[:-1])) <= 80
    assert sum("(no-blocking)" in line for line in lines) == 1


@pytest.mark.slow
def test_a_mystery_is_called_one():
    done = kata("grade", "attacks", attacks({"else 12": "else 8"}), status=1)
    assert "cannot name this mistake" in done.stdout
