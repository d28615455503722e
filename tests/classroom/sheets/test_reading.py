"""Sheets as Excel saves them."""

from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest

from grader.classroom.sheets.reading import read_sheet
from grader.errors import UsageError
from tests.classroom.support import zipped


def workbook(*rows, formats=()):
    book = openpyxl.Workbook()
    book.active.append(["Read the next sheet"])
    table = book.create_sheet()
    for row in rows:
        table.append(row)
    for cell, number_format in zip(table[len(rows)], formats, strict=False):
        cell.number_format = number_format
    book.save("a.xlsx")
    return read_sheet(Path("a.xlsx"), "id".__eq__)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_unicode_text(encoding):
    Path("a.txt").write_bytes('id\tname\r\n7\t"Kim, 민수"\r\n'.encode(encoding))
    assert read_sheet(Path("a.txt"), "id".__eq__)[1:] == (["id", "name"], {2: ["7", "Kim, 민수"]})


def test_a_workbook_under_a_title_keeps_its_rows_numbers():
    sheet = workbook(["Class list"], [], [None, "id", "name"], [None, 20271234567, "José"])
    assert sheet[1:] == (["id", "name"], {4: ["20271234567", "José"]})


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (7, "00000", "00007"),
        (10, "0.00", "10.00"),
        (0.1 + 0.2, "General", "0.3"),
        (0.57, "0%", "57%"),
        (0.95, "# ??/??", "95%"),
        (date(2027, 2, 1), "m/d/yy", "2027-02-01"),
        (datetime(2027, 2, 1), "m/d/yy h:mm", "2027-02-01 00:00:00"),
        (datetime(2027, 2, 1, 21, 26), "d/m/yy", "2027-02-01 21:26:00"),
    ],
)
def test_a_cell_means_what_it_shows(value, number_format, text):
    assert workbook(["id"], [value], formats=[number_format]).rows == {2: [text]}


def test_a_formula_with_no_value_is_not_an_empty_cell():
    with pytest.raises(UsageError, match="formula in B2"):
        workbook(["id", "score"], [1, "=19/20"])


def test_another_kind_of_archive_is_refused():
    Path("a.ods").write_bytes(zipped({"content.xml": ""}))
    with pytest.raises(UsageError, match=r"a\.ods is not a readable \.xlsx"):
        read_sheet(Path("a.ods"), "id".__eq__)
