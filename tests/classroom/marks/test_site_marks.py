"""Marks that were typed on the course site."""

import os

import pytest

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks.final import Final
from grader.classroom.marks.mark import Mark
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.marks.site_marks import uploaded_cell, with_site_marks
from grader.classroom.sites.roster import Column
from tests.classroom.support import (
    ROSTER,
    canvas,
    column,
    on_the_page,
    roster_of,
    run_class,
    sheet,
    text,
    uploaded,
)
from tests.support import DOUBLE, write


def test_a_mark_that_we_did_not_give_is_kept_and_ours_is_replaced():
    canvas(ann="EX", bo="12")
    assert "1 (EX), 2 (12)" in run_class(*ROSTER).stdout
    assert uploaded() == ["20.00", "EX", "12"] and "Staff entered 12" in text("feedback/2.md")

    canvas()
    run_class(*ROSTER)
    canvas(ann="13.33", bo="20.00")
    write("in", {"ash_1_10_a.py": DOUBLE})
    for _ in range(2):
        assert "sets 1 mark. The site already has 1 other.\n" in run_class(*ROSTER).stdout
        assert uploaded() == ["20.00", "20", "20"]


def test_a_typed_mark_is_the_mark_everywhere():
    canvas(ann="ex", bo="12.00")
    run_class(*ROSTER)
    assert column() == {"1": "EX", "2": "60"} and column("double raw") == {"1": "66.6", "2": "100"}
    assert [row["double"] for row in sheet("mail.csv")] == ["excused", "12 of 20"]
    assert "12 of 20" in text("feedback/2.md") and "20 of 20" not in text("feedback/2.md")
    assert on_the_page()[1]["2"]["works"]["double"]["sums"] == [["Final mark", "12 of 20"]]
    assert "replaces 100%" in column("double note")["2"]


def last_upload(*runs):
    """Each run is the roster's cells, or None for the same file again, then everyone's mark."""
    entries = {}
    for number, (cells, percent) in enumerate(runs):
        if cells is not None:
            roster = roster_of("id,lab\n" + "".join(f"{n},{c}\n" for n, c in enumerate(cells)))
            os.utime("roster.csv", (number, number))
        final = Final(percent, percent) if percent != "EX" else Final(is_excused=True)
        for line in roster.sheet.rows:
            entry = Entry(Student(str(line), line=line), Mark("passed"), final)
            entries[line] = entry.after(entries[line]) if line in entries else entry
        lab = Column("lab", False, None)
        entries = with_site_marks(Marksheet("lab", "", entries), roster, lab).entries
    return [uploaded_cell(entry, roster, lab) for entry in entries.values()]


@pytest.mark.parametrize(
    ("runs", "cells"),
    [
        ([([""], 100), ([100], 90)], [90]),
        ([([""], 100), ([100], 90), (None, 80), (None, 80)], [80]),
        ([([""], "EX"), (["EX"], 90)], [90]),
        ([([""], 100), (None, 90), ([100], 90)], [None]),
        ([([""], 100), ([100], 90), ([100], 90), (None, 90)], [None]),
        ([([100], 100), ([100], 90)], [None]),
        ([([12], 100), ([""], 100)], [100]),
        ([([""] * 3, 50), ([50] * 3, 60), ([50] * 3, 70)], [70] * 3),
        ([([""] * 4, 50), ([50] * 4, 60), ([50, 50, 50, 60], 70)], [None, None, None, 70]),
    ],
    ids=[
        "our last offer",
        "the same export again",
        "our own excusal",
        "typed back to an offer never seen",
        "typed back to an offer seen before",
        "typed as we would have given it",
        "emptied",
        "an upload that was never imported",
        "an upload that was imported",
    ],
)
def test_only_our_own_marks_are_replaced(runs, cells):
    assert last_upload(*runs) == cells
