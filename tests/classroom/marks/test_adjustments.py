"""--adjust."""

from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from tests.classroom.support import ROSTER, canvas, run_class, text, uploaded
from tests.support import DOUBLE, make_kata, write


def test_a_column_of_remarks_is_named_and_changes_nothing():
    canvas()
    write(".", {"adjust.csv": "Student,Why,Handed in,Score\n1,Ill,,19/20\n"})
    assert "`Why` of adjust.csv is not used" in run_class(*ROSTER, "--adjust", "adjust.csv").stdout
    assert uploaded() == ["20.00", "19", "20"]


@pytest.mark.parametrize(
    ("adjust", "message"),
    [
        ('student,comment\n1,"two\nlines"\n9,Hi', "adjust.csv:3: there is no student `9`"),
        ("student,kata,score\n1,,50\n1,double,1/2\n1,double,60", "adjust.csv:4: row 2 gives 1"),
        ("student,scroe\n1,50", "Did you mean `score`"),
        ("student,style\n1,5", "needs --rubric"),
        ("student,kata,add\n1,duoble,5", "Did you mean `double`"),
        ("student,score\n1,10-May", "adjust.csv:2: `score` is `10-May`"),
        ("student,score\n1,nan", "from 0 to 100"),
        ("student,extension\n1,3", "such as 3d"),
        ("student,handed_in\n1,2/1/2027 10:00", "year first"),
        ("student,comment\n1,Good, but slow", "under no heading"),
        ("score\n50", "heading `student`"),
    ],
)
def test_a_mistake_in_the_adjustments_stops_the_run_before_it_starts(adjust, message):
    canvas()
    write(".", {"adjust.csv": adjust})
    assert message in run_class(*ROSTER, "--adjust", "adjust.csv", status=2).stderr
    assert not Path("out").exists()


def test_a_roster_and_adjustments_may_be_workbooks():
    make_kata()
    write("in", {"7.py": DOUBLE, "8.py": DOUBLE})
    late = [8, None, datetime(2027, 2, 3, 9), datetime(2027, 2, 2, 23, 59)]
    for name, rows in {
        "roster.xlsx": [["id", "name"], [7, "José"], [8, "민수"]],
        "adjust.xlsx": [["student", "score", "handed_in", "extension"], ["José", 87.5], late],
    }.items():
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(name)
    lateness = ("--due", "2027-02-01", "--late", "10%/day")
    run_class("--roster", "roster.xlsx", "--adjust", "adjust.xlsx", *lateness)
    assert text("upload.csv").split() == ["id,name,double", "7,José,87.5", "8,민수,90"]
