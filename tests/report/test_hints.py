"""What each step of a hint holds, before any renderer lays it out."""

import pytest

from grader.kinds import load_kata
from grader.load.submission import load_submission
from grader.report import hints, screen
from grader.report.blocks import Code, Command, Listing, Paragraph, Quotation, Texts
from grader.report.example import Example
from grader.result import Note, Verdict
from tests.report.test_formats import FAIL, PASS, result
from tests.report.test_reports import wrong
from tests.support import make_kata, program

SOURCE = "n = int(input())\nif n < 0:\n    print('너무 작다')\nelse:\n    print(2 * n)  # TODO\n"
COMMANDS = {name: f"kata {name}" for name in ("start", "grade", "run", "show", "try")}
CASES = """\
    cases:
      - {name: case 0, input: 41, output: 82}
      - {name: case 1, input: -3, output: -6}
      - {name: case 2, input: 7, output: 14, hidden: true}
"""
FAILED = result((PASS, 1), (FAIL, 1), (PASS, 1), counterexample=wrong("-6\n", "너무 작다\n"))
BROKEN = result(
    (Verdict.COMPILE_ERROR, 1), verdict=Verdict.COMPILE_ERROR, compiler_output="main.py:2: error: x"
)


def steps(graded, level="line"):
    kata = load_kata(make_kata({"cases.yaml": CASES, "kata.yaml": f"hints: '{level}'"}))
    setting = hints.Setting(kata, "The idea.", COMMANDS, "work/")
    source = load_submission(program(SOURCE), kata, None)
    return hints.on_failure(setting, source, graded) if graded else hints.to_begin(setting, source)


def blocks(some_steps, kind):
    sections = (section for step in some_steps for section in step.sections)
    return [block for section in sections for block in section if isinstance(block, kind)]


def test_a_step_holds_whole_texts_and_the_renderer_wraps_and_escapes_them():
    message = "\x1b<b>" + " word" * 60
    symptom, where, how, idea = steps(FAILED._replace(notes=(Note("n", message, line=3),)))
    assert blocks([symptom], Paragraph)[0].text == message
    lines = screen.step_lines(symptom, 40)
    assert lines[0].startswith(r"\x1b<b> word") and max(map(len, lines)) <= 40
    assert blocks([where], Listing) == [
        Listing("main.py", list(enumerate(SOURCE.splitlines()[:4], 1)), marked=3)
    ]
    assert [each.outputs[1].text for each in blocks([how], Example)] == ["너무 작다\n"]
    assert [(each.name, each.command) for each in blocks([how], Command)] == [("run", "kata run")]
    assert blocks([idea], Quotation) == [Quotation("The idea.")]


def test_the_input_to_compare_with_is_never_a_hidden_one():
    [contrast] = blocks(steps(FAILED), Texts)
    assert [each.text.strip() for each in contrast.texts] == ["41"]


@pytest.mark.parametrize(("graded", "line"), [(FAILED, 3), (BROKEN, 2)])
def test_a_line_is_shown_only_where_the_kata_allows_it(graded, line):
    assert [each.marked for each in blocks(steps(graded), Listing)] == [line]
    assert blocks(steps(graded, "symptom"), Listing) == []
    assert len(steps(graded, "off")) == 1


def test_a_compile_error_begins_with_what_the_compiler_printed():
    assert blocks(steps(BROKEN)[:1], Code) == [Code("main.py:2: error: x")]


def test_to_begin_there_is_a_case_to_work_out_and_the_places_to_write():
    first, where, *_ = steps(None)
    assert [each.text.strip() for each in blocks([first], Texts)[0].texts] == ["41", "82"]
    assert blocks([where], Listing) == [Listing("main.py", [(5, "print(2 * n)  # TODO")])]
