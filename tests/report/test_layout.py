"""Text lines up by the columns that it takes, in the table of scores and elsewhere."""

import random
import re

import pytest
from wcwidth import wcswidth

from grader import columns
from grader.report import layout
from grader.report.escaping import encodable
from grader.result import GroupResult, Note
from tests.report.test_formats import FAIL, PASS, result, text
from tests.report.test_reports import report, wrong

NAMES = ["007", "1e3", "1.50", "True", "nan", "큰 입력", "e\u0301te\u0301", "a|b", "🐍"]


def score_table(names, **options):
    """Its lines as a terminal shows them, without their colours."""
    groups = tuple(GroupResult(name, 3 * n, 30, n / 2, 5) for n, name in enumerate(names))
    page = text("table", result((PASS, 1), (FAIL, 1), groups=groups), **options)
    page = encodable(re.sub(r"\x1b\[[\d;]*m", "", page), options.get("encoding", "utf-8"))
    assert max(map(wcswidth, page.splitlines())) <= options.get("width", 79)
    return [line for line in page.splitlines() if line.startswith("  ")]


@pytest.mark.parametrize("width", [79, 59, 49])
@pytest.mark.parametrize("colour", [False, True])
@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp949"])
def test_the_table_of_scores_lines_up_and_keeps_its_names(width, colour, encoding):
    heading, *rows = score_table(NAMES, width=width, colour=colour, encoding=encoding)
    parts = [re.fullmatch(r"(  .*?  +)([█░#.]+)( +\d+/30)( +[\d.]+/5)", row) for row in rows]
    assert len({tuple(map(wcswidth, each.groups())) for each in parts}) == 1
    assert wcswidth(heading) == wcswidth(rows[0])
    if width > 59 or encoding == "utf-8":  # Escapes make a name too long for the others.
        assert [each[1].strip() for each in parts] == [encodable(n, encoding) for n in NAMES]
    empty, half = parts[0][2], parts[5][2]
    assert len(set(empty)) == 1 and 2 * half.count(empty[0]) == len(empty)


@pytest.mark.parametrize("name", ["table", "markdown"])
def test_names_that_all_look_like_numbers_stay_as_typed(name):
    groups = tuple(GroupResult(each, 1, 1, 1, 1) for each in NAMES[:3])
    page = text(name, result((PASS, 1), groups=groups))
    assert re.findall(r"(?m)^[| ] (\d\S*) ", page) == NAMES[:3]


def test_a_name_is_cut_only_when_the_table_cannot_fit():
    assert "x" * 40 + " " in score_table(["x" * 40, "b"])[1]
    assert "x... " in score_table(["x" * 80, "b"])[1]
    assert "한... " in score_table(["a" + "한" * 80, "b"])[1].replace(" ...", "...")
    assert r"a\tb\x1b\n " in score_table(["a\tb\x1b\n", "b"])[1]
    assert score_table(["a", "b"], width=39) == []  # The groups are then listed in a line.


def test_a_short_screen_has_the_groups_side_by_side():
    rows = score_table(NAMES[:-1], height=6, colour=True)
    assert re.findall(r"(\S+(?: \w+)?) +[█░]{6} \d+/30", "\n".join(rows)) == NAMES[:-1]
    columns = [[wcswidth(row[: bar.start()]) for bar in re.finditer("[█░]+", row)] for row in rows]
    assert columns == [columns[0], columns[0], columns[0][:2]]


def test_colour_changes_nothing_else():
    groups = (GroupResult("a", 1, 2, 1, 2), GroupResult("b", 0, 2, 0, 2))
    failed = result((FAIL, 1), groups=groups)
    coloured = text("table", failed, colour=True)
    assert "\x1b[32m" + "█" * 10 + "\x1b[0m\x1b[31m" + "░" * 10 in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == text("table", failed)


def test_wide_text_is_measured_cut_and_wrapped_by_its_columns():
    rng = random.Random(0)
    for _ in range(200):
        line = "".join(rng.choices(["a", " ", "한", "e\u0301", "·", "🐍"], k=rng.randrange(60)))
        width = rng.randrange(4, 50)
        assert columns.width_of(line) == wcswidth(line)
        assert wcswidth(layout.cut(line, width)) == min(width, wcswidth(line))
        assert wcswidth(columns.pad(line, width)) == max(width, wcswidth(line))
        lines = layout.fill(line, "  ", width + 2)
        assert all(wcswidth(each) <= width + 2 for each in lines)
        assert "".join(lines).replace(" ", "") == line.replace(" ", "")


@pytest.mark.parametrize("width", [79, 45])
@pytest.mark.parametrize("length", [3, 30, 200])
def test_the_caret_is_under_a_wrong_wide_character(width, length):
    example = wrong("가" * length + "나" + "가" * length, "가" * length + "X" + "가" * length)
    lines = report("table", example, (Note("n", "긴 설명 " * 40),), width=width).splitlines()
    [caret] = [n for n, line in enumerate(lines) if line.strip() == "^"]
    assert wcswidth(lines[caret - 1].partition("X")[0]) == len(lines[caret]) - 1
    assert max(map(wcswidth, lines)) <= width


def test_wide_outputs_stand_in_columns():
    lines = report("table", wrong("가나다라마바\nb\nc\n", "가나다라마바\nb\nd\n")).splitlines()
    start = next(n for n, line in enumerate(lines) if line.startswith("Expected"))
    margins = {wcswidth(re.match(r"\S+ +", line)[0]) for line in lines[start : start + 4]}
    assert len(margins) == 1
