"""Rosters as people save them, and whose work is whose."""

from pathlib import Path

import pytest

from grader.classroom.course import Course
from grader.classroom.intake.download import find_uploads
from grader.classroom.intake.enrolment import enrol
from grader.classroom.intake.roster import read_roster
from grader.classroom.sites.site import Upload
from grader.errors import UsageError
from grader.files import Tree
from grader.kinds import load_kata
from tests.classroom.support import OTHER, column, run_class, taken_in, text
from tests.support import DOUBLE, make_kata, write


def test_file_names_are_safe_and_distinct():
    names = ["Lee", "lee", "../x", "..", "a/b", "a:b", "CON", "가" * 200, "Zoë"]
    students = enrol([Upload(str(n), name) for n, name in enumerate(names)], None).students
    files = [student.file_name for student in students]
    assert len({file.casefold() for file in files}) == len(names) and files[-1] == "Zoë"
    assert not any("/" in f or f[0] == "." or f == "CON" or len(f.encode()) > 200 for f in files)


def matched(roster, folders):
    kata = load_kata(make_kata())
    write(".", {"roster.csv": roster.encode() if isinstance(roster, str) else roster})
    tree = Tree.on_disk(write("in", {f"{name}/a.py": "" for name in folders}))
    uploads = find_uploads(tree, Course.around([kata]))
    students = enrol(uploads, read_roster(Path("roster.csv"))).students
    return {student.name: [each.entry for each in student.uploads] for student in students}


@pytest.mark.parametrize(
    "roster",
    [
        "id\n007\n8\n",
        "\ufeffid,name\r\n007,Lee\r\n8,Kim\r\n",
        "name;id\nLee, Sam;007\nKim, Min;8\n",
        "sep=;\nname;id\nLee;007\n;\n\nKim;8",
        "name\tid\nLee\t007\nKim\t8\n",
        "Class list,\n\nName , Student ID\nLee , 007 \nKim , 8\n",
        "id,name\n007,Lee\n8,Kim\n007,Lee\n",
        "quiz,id\n100,007\n7,8\n",
        "id,name,\n007\n8,Kim,,\n",
    ],
)
def test_rosters_as_people_save_them(roster):
    assert matched(roster, ["7"]) == {"007": ["7"], "8": []}


@pytest.mark.parametrize(
    ("roster", "folder"),
    [
        ("username\nZoë\n", "zoe\u0308"),
        ("username\nann\n", "double-ann"),
        ("Email address\nann@example.org\n", "ann"),
        ("First name,Last name,ID number\nSam,Lee,5\n", "Sam Lee_7_assignsubmission_file"),
    ],
)
def test_other_ways_to_name_a_student(roster, folder):
    assert [len(own) for own in matched(roster, [folder]).values()] == [1]


@pytest.mark.parametrize(
    ("roster", "message"),
    [
        ("id,name\n7,Lee\n7,Kim\n", r"roster.csv:3: `7` is also on line 2"),
        ("id,name\n7,Zoë\n".encode("cp1252"), "CSV UTF-8"),
        ("id,name\n7,Lee\n".encode("utf-16-le"), "CSV UTF-8"),
        ('id,name\n7,"Lee\n8,Kim\n', "not a CSV file"),
        ("", "needs a row of headings"),
        ("7,Lee\n8,Kim\n", "Add a row of headings"),
    ],
)
def test_rosters_that_cannot_be_trusted(roster, message):
    with pytest.raises(UsageError, match=message):
        matched(roster, ["7"])


def test_the_roster_decides_whether_a_katas_name_is_part_of_an_id():
    files = {"s1_knight.py": DOUBLE, "s2.py": OTHER}
    found, enrolment = taken_in(files, "id\ns1\ns1_knight\ns2\n")
    assert set(found) == {"s1_knight", "s2"}
    assert enrolment.doubts == ["s1_knight.py is taken as s1_knight's, but may be s1's."]
    assert taken_in({**files, "s1.py": OTHER}, "id\ns1\ns2\n")[0]["s1"] == {"s1.py": OTHER}
    assert set(taken_in({"knight.py": DOUBLE}, "id\nknight\n")[0]) == {"knight"}
    assert set(taken_in(files, "id\ns1\ns2\n", ["knight"])[0]) == {"s1", "s2"}


def test_a_row_that_is_no_student_is_named_and_not_marked():
    make_kata()
    roster = "id,name,role\nann,Ann,Student\nmo,Mo,Teacher\n,Bo,\nid,name,role\nTotal,3,\n"
    write(".", {"in/ann.py": DOUBLE, "roster.csv": roster + "Exported on 1 May 2027\n"})
    said = run_class("--roster", "roster.csv").stdout
    assert column() == {"ann": "100"} and all(f"Row {n} of the roster" in said for n in range(3, 8))
    assert text("upload.csv").split() == ["id,name,double", "ann,Ann,100"]


@pytest.mark.parametrize(
    ("row", "is_student_without_work"),
    [
        ("Sum,Kelly,x,", True),
        ("Muted,Al,x,", True),
        ("Total,Mo,x,", False),
        ("Lee,Sam,x,TA", False),
        ('"Student, Test",,x,', False),
    ],
)
def test_a_row_with_a_submission_is_a_student(row, is_student_without_work):
    roster = f"Last Name,First Name,Username,Role\nAsh,Ann,ann,\n{row}\nMean,,3.5,\n"
    assert set(matched(roster, ["ann"])) == {"ann", *"x" * is_student_without_work}
    assert matched(roster, ["x"]) == {"ann": ["ann"], "x": ["x"]}


def test_a_total_never_takes_a_students_id():
    assert matched("name,id\nTotal,2\nAnn,1\nBo,2\n", ["2"]) == {"1": [], "2": ["2"]}
