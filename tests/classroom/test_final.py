"""Final marks, and the upload that carries them to the course site."""

from datetime import datetime, timedelta
from pathlib import Path

import pytest

from grader.classroom.marks.final import Adjustment, Penalty, Policy, final_mark, in_points
from grader.classroom.marks.marking import Mark
from tests.classroom.support import RIGHT_FOR_POSITIVES, column, moves, run_class, sheet, text
from tests.support import DOUBLE, make_kata, write

DUE = datetime(2027, 2, 1, 23, 59)
DAILY, FLAT = Policy(DUE, Penalty(10, True)), Policy(DUE, Penalty(10, False))
EARNED = Mark("wrong-answer", score=86.6, exact=100 * 13 / 15)
CANVAS = """\
Student,ID,SIS User ID,Section,Quiz (1),{},Current Score
    Points Possible,,,,5,{},(read only)
"Ash, Ann",1,,A,4,{},80
"Birch, Bo",2,,B,3,{},60
"""
ROSTER = ("--roster", "roster.csv")


def canvas(heading="double (7)", most="20.00", ann="", bo=""):
    make_kata()
    write("in", {"ash_1_10_a.py": RIGHT_FOR_POSITIVES, "birch_LATE_2_11_a.py": DOUBLE})
    write(".", {"roster.csv": CANVAS.format(heading, most, ann, bo)})


def uploaded(heading="double (7)"):
    return [row[heading] for row in sheet("upload.csv")]


@pytest.mark.parametrize(
    ("after", "policy", "own", "percent"),
    [
        (timedelta(seconds=59), DAILY, {}, 86.6),
        (timedelta(minutes=1), DAILY, {}, 76.6),
        (timedelta(days=1, seconds=59), DAILY, {}, 76.6),
        (timedelta(days=1, minutes=1), DAILY, {}, 66.6),
        (timedelta(days=5), FLAT, {}, 76.6),
        (timedelta(days=50), DAILY, {"add": 5}, 0),
        (timedelta(days=4), DAILY, {"extension": timedelta(days=3)}, 76.6),
        (timedelta(days=4), DAILY, {"extension": datetime(2027, 2, 9)}, 86.6),
        (timedelta(days=4), DAILY, {"handed_in": DUE}, 86.6),
        (timedelta(days=4), DAILY, {"score": 95, "add": 10}, 105),
        (timedelta(), Policy(rubric={"style": 20}), {}, None),
        (timedelta(), Policy(rubric={"style": 20}), {"score": 50}, 50),
        (timedelta(days=1), FLAT._replace(rubric={"style": 20}), {"rubric": {"style": 15}}, 74.3),
        (timedelta(), Policy(rubric={"style": 20}), {"rubric": {"style": 0}}, 69.3),
    ],
)
def test_the_final_mark(after, policy, own, percent):
    assert final_mark(EARNED, DUE + after, None, policy, Adjustment(**own)).percent == percent


@pytest.mark.parametrize(
    ("is_late", "policy", "extension", "percent", "is_unknown"),
    [
        (True, FLAT, None, 76.6, False),
        (True, FLAT, timedelta(hours=1), 86.6, False),
        (True, DAILY, None, 86.6, True),
        (False, DAILY, None, 86.6, False),
        (None, FLAT, None, 86.6, True),
    ],
)
def test_lateness_with_no_time(is_late, policy, extension, percent, is_unknown):
    final = final_mark(EARNED, None, is_late, policy, Adjustment(extension=extension))
    assert (final.percent, final.is_time_unknown) == (percent, is_unknown)


def test_points_are_rounded_once_and_only_full_marks_look_full():
    assert [in_points(each, 20) for each in (EARNED.exact, 99.99, 100, 0)] == [17.33, 19.99, 20, 0]


def test_from_a_file_of_options_to_the_upload_and_the_feedback():
    canvas()
    adjust = "student;style;add;comment;private\n1;15;-2,5;=Good *names*;ill\nBirch, Bo;20;;;\n"
    options = "# Week 3\n--roster roster.csv --late 10%\n--adjust 'my marks.csv'\n--rubric style=20"
    write(".", {"my marks.csv": adjust, "week.txt": options})
    said = run_class("@week.txt").stdout
    assert (column(), column("double raw")) == ({"1": "65.8", "2": "90"}, {"1": "66.6", "2": "100"})
    assert ",".join(sheet("upload.csv")[0]) == "Student,ID,SIS User ID,Section,double (7)"
    assert uploaded() == ["20.00", "13.17", "18"]
    assert "`double (7)`, out of 20" in said and "2 change, 0 already right, 0 kept" in said
    ann, bo = (" ".join(text(f"feedback/{n}.md").split()) for n in (1, 2))
    assert "| Your program | 10.67 | | style | +3 | | Taken off by staff | -0.5 |" in ann
    assert "| Late | -2 | | Final mark | 18 of 20 |" in bo
    assert (
        "=Good \\*names\\*" in ann
        and "ill" not in ann.split()
        and column("double note")["1"] == "ill"
    )
    assert '"score": 66.6' in text("journal.jsonl")


def test_a_rerun_says_which_options_differ_and_who_went_down():
    canvas()
    write(".", {"more.yaml": "cases: [{name: more, input: -1, output: -2}]"})
    run_class(*ROSTER, "--cases", "more.yaml")
    said = run_class(*ROSTER, "--late", "10%").stdout
    assert "--cases was more.yaml, and is now not given" in said and "--late was not given" in said
    assert "Went down (1): 2 100 to 90" in said and "Went up (1): 1 50 to 66.6" in said
    assert moves() == [("1", "double", "50", "66.6", "options")]


def test_a_column_of_remarks_is_named_and_changes_nothing():
    canvas()
    write(".", {"adjust.csv": "Student,Why,Handed in,Score\n1,Ill,,19/20\n"})
    assert "`Why` of adjust.csv is not used" in run_class(*ROSTER, "--adjust", "adjust.csv").stdout
    assert uploaded() == ["20.00", "19", "20"]


def test_times_come_from_blackboards_names_and_never_from_files():
    make_kata()
    write("in", {"Lab_ann_attempt_2027-02-03-00-00-00_a.py": DOUBLE, "bo.py": DOUBLE})
    roster = (
        "Username,Availability,Lab: double [Total Pts: 50 Score] |9\nann,Yes,Needs Grading\nbo,Yes,"
    )
    write(".", {"roster.csv": roster})
    options = ("--due", "2027-02-01", "--late", "10%/day", "--column", "9")
    assert "`handed_in` in --adjust (1): bo" in run_class(*ROSTER, *options).stdout
    assert [list(row.values()) for row in sheet("upload.csv")] == [["ann", "40"], ["bo", "50"]]


def test_a_german_worksheet_gives_times_and_goes_back_as_it_came():
    make_kata()
    roster = """\
        ID,Name,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Texteingabe,Bewertet,Kommentar
        Teilnehmer/in7,Zoë Li,,,"10,00",Ja,"Dienstag, 2. Februar 2027, 00:00",=1+1,-,- good names
        Teilnehmer/in8,Bo Oh,,,"10,00",Ja,-,,-,
        """
    write(".", {"roster.csv": roster, "in/Zoë Li_7_assignsubmission_file/a.py": DOUBLE})
    write(".", {"adjust.csv": "student,score\nBo Oh,EX\n"})
    options = ("--due", "2027-02-01 23:59", "--late", "25%", "--adjust", "adjust.csv")
    assert "Enter by hand" in run_class(*ROSTER, *options).stdout
    assert uploaded("Bewertung") == ["7.5", ""] and list(column().values()) == ["75", "EX"]
    assert (uploaded("Kommentar")[0], uploaded("Texteingabe")[0]) == ("- good names", "'=1+1")


def test_brightspaces_export_keeps_its_end_of_line():
    make_kata()
    heading = "double Points Grade <Numeric MaxPoints:8 Weight:5>"
    roster = f"Username,Last Name,First Name,{heading},Quiz Points Grade,End-of-Line Indicator\n"
    write(".", {"roster.csv": roster + "#sl,Lee,Sam,,3,#\n"})
    write("in", {"5-9 - Sam Lee - Feb 1, 2027 926 PM/a.py": DOUBLE})
    run_class(*ROSTER)
    assert text("upload.csv").splitlines()[1] == "#sl,Lee,Sam,8,#"


def test_a_mark_that_we_did_not_give_is_kept_and_ours_is_replaced():
    canvas(ann="EX", bo="12")
    assert "1 (EX), 2 (12)" in run_class(*ROSTER).stdout
    assert uploaded() == ["20.00", "EX", "12"] and "Staff entered 12" in text("feedback/2.md")

    canvas(ann="13.33", bo="20.00")
    write("in", {"ash_1_10_a.py": DOUBLE})
    for _ in range(2):
        assert "1 change, 1 already right, 0 kept" in run_class(*ROSTER).stdout
        assert uploaded() == ["20.00", "20", "20"]


@pytest.mark.parametrize(
    ("heading", "most", "message", "remedy"),
    [
        ("HW3: Double (7)", "20", "may be `HW3: Double (7)`", ["--column", "HW3: Double"]),
        ("double (6),double (7)", "20,20", "`double (6)` or `double (7)`", ["--column", "7"]),
        ("double (7)", "", "is not in the roster", ["--points", "20"]),
        ("double (7)", "A-F", "is `A-F`", ["--points", "double=20"]),
    ],
)
def test_doubt_about_the_column_holds_back_the_upload(heading, most, message, remedy):
    canvas(heading, most, *["," * heading.count(",")] * 2)
    run_class(*ROSTER, *remedy)
    assert uploaded(heading.split(",")[-1])[1:] == ["13.33", "20"]
    assert message in run_class(*ROSTER, status=2).stderr
    assert not Path("out/upload.csv").exists() and column() == {"1": "66.6", "2": "100"}


def test_two_katas_never_share_a_column():
    canvas("Sums (7)")
    for name in ("double", "triple"):
        make_kata({"kata.yaml": "title: Sums"}, name)
    assert (
        "would share `Sums (7)`" in run_class(*ROSTER, katas=["double", "triple"], status=2).stderr
    )
    run_class(*ROSTER)
    assert "would share `Sums (7)`" in run_class(*ROSTER, katas=["triple"], status=2).stderr
    assert "no column is called `Summs`" in run_class(*ROSTER, "--column", "Summs", status=2).stderr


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


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--late", "10%/day"], "needs --due"),
        (["--late", "ten"], "as 10% or"),
        (["--due", "2/1/2027"], "2027-02-01 23:59"),
        (["--rubric", "a=60", "--rubric", "b=60"], "100 points at most"),
        (["--rubric", "score=5"], "a name of your own"),
        (["--column", "Lab"], "--roster too"),
    ],
)
def test_bad_options(options, message):
    canvas()
    assert message in run_class(*options, status=2).stderr
