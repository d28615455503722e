"""Canvas's names, its gradebook, and what it takes back."""

from pathlib import Path

import pytest

from grader.classroom.sites.canvas import Canvas
from grader.errors import SubmissionError
from tests.classroom.support import (
    OTHER,
    RIGHT_FOR_POSITIVES,
    ROSTER,
    USES_HELPER,
    canvas,
    column,
    moves,
    results,
    roster_of,
    run_class,
    sheet,
    taken_in,
    text,
    uploaded,
)
from tests.support import DOUBLE, make_kata, write

UUID = "0f8fad5b-d9cb-469f-a165-70867728950e"


@pytest.mark.parametrize(
    ("uploaded", "main", "helper"),
    [
        (["main-1.py", f"helper-{UUID}.py"], "main.py", "helper.py"),
        (["main-2-1.py", "helper-1-3.py"], "main.py", "helper.py"),
        (["main.py", "helper-1.py", "helper-2.py"], "main.py", "helper.py"),
    ],
)
def test_canvas_helpers_get_their_names_back(uploaded, main, helper):
    texts = [USES_HELPER, *(f"N = {n}" for n in range(2, len(uploaded) + 1))]
    files = {f"lee_1_{n}_{name}": texts[n] for n, name in enumerate(uploaded)}
    assert taken_in(files)[0] == {"lee_1": {main: USES_HELPER, helper: texts[-1]}}


def test_files_that_a_student_numbered_are_not_one_file():
    files = {"lee_1_2_hw-3.py": DOUBLE, "lee_1_3_hw-4.py": OTHER}
    with pytest.raises(SubmissionError, match=r"hw-3\.py and hw-4\.py"):
        taken_in(files)
    assert taken_in(files, katas=["hw-3", "hw-4"])[0] == {"lee_1": {"hw-3.py": DOUBLE}}


def test_a_number_in_the_katas_name_is_not_a_resubmission():
    files = {"lee_1_2_lab-1.py": DOUBLE, "kim_3_4_lab-1-2.py": DOUBLE}
    found, _ = taken_in(files, katas=["lab-1", "knight"])
    assert found["lee_1"] == found["kim_3"] == {"lab-1.py": DOUBLE}


@pytest.mark.slow
def test_a_canvas_roster_comes_back_in_its_own_layout():
    make_kata()
    roster = """\
        Student,ID,SIS User ID,Section,double (77)
        ,,,,Manual Posting
            Points Possible,,,,10.00
        "Lee, Sam",123,0042,A,
        "Kim, Min",124,123,A,EX
        """
    write(".", {"roster.csv": roster, "in/lee_LATE_123_456_double-1.py": RIGHT_FOR_POSITIVES})
    write("in", {"stranger_9_10_double.py": DOUBLE})
    done = run_class("--roster", "roster.csv")
    assert column() == {"123": "66.6", "124": "EX"}
    assert column("SIS User ID") == {"123": "0042", "124": "123"}
    assert column("double note") == {
        "123": "Late.",
        "124": "No submission. The site's mark, EX, is kept.",
    }
    assert "No submission (1): 124" in done.stdout and "stranger_9_10" in done.stdout
    assert ",".join(sheet("upload.csv")[0]) == roster.splitlines()[0].strip()
    assert [r["double (77)"] for r in sheet("upload.csv")][1:] == ["10.00", "6.67", "EX"]
    Path("in/lee_LATE_123_456_double-1.py").rename("in/kim_124_457_double.py")
    run_class("--roster", "roster.csv")
    assert sorted(move[:4] for move in moves()) == [
        ("123", "double", "66.6", ""),
        ("124", "double", "", "66.6"),
    ]
    assert [path.parent.name for path in results()] == ["124"]


def test_a_data_file_keeps_the_name_that_the_program_opens():
    make_kata()
    main = "print(int(open('n.txt').read()) * int(open('m-1.txt').read()) * int(input()))"
    write("in", {"lee_1_2_main.py": main, "lee_1_3_n-1.txt": "2", "lee_1_4_m-1-2.txt": "1"})
    run_class()
    assert column() == {"lee_1": "100"}


@pytest.mark.parametrize(
    ("heading", "uploaded_as"),
    [("Final Grade (7)", "Final-Grade (7)"), ("My Current Score (7)", "My Current-Score (7)")],
)
def test_a_heading_that_the_import_would_drop_is_respelt(heading, uploaded_as):
    canvas(heading)
    make_kata({"kata.yaml": f"title: {heading[:-4]}"})
    run_class(*ROSTER)
    assert uploaded(uploaded_as) == ["20.00", "13.33", "20"]


def test_a_total_takes_no_marks_even_with_a_number_for_its_period():
    roster = roster_of("Student,ID,Section,Final Score (2027)\nPoints Possible,,,(nur lesen)\n")
    assert roster.site == "Canvas" and roster.assignment(3) is None


def test_columns_that_were_moved_go_back_in_the_order_that_the_import_needs():
    canvas()
    roster = 'double (7),Section,Name,ID,Student\n20.00,,,,Points Possible\n,A,x,2,"Birch, Bo"'
    write(".", {"roster.csv": roster})
    run_class(*ROSTER)
    rows = ["Student,ID,Section,double (7)", "Points Possible,,,20.00", '"Birch, Bo",2,A,20']
    assert text("upload.csv").splitlines() == rows


def test_a_new_column_has_its_points():
    canvas("Essay (7)")
    run_class(*ROSTER, "--points", "10")
    assert uploaded("double") == ["10", "6.67", "10"]


def test_no_mark_is_written_where_the_assignment_is_not_the_students():
    canvas(ann="N/A")
    assert "from a file (1): 1 (66.6)" in run_class(*ROSTER).stdout
    assert uploaded() == ["20.00", "N/A", "20"]


def reply(*names, full_name="Lee, Sam"):
    site = Canvas()
    uploads = [site.read_entry(name, name, False) for name in names]
    return site.returned_file(uploads, "1", full_name, {".py"})


@pytest.mark.parametrize(
    ("names", "returned_as"),
    [
        (["leesam_1_5_a.py", "leesam_1_6_report.pdf"], "leesam_1_5_feedback.md"),
        (["leesam_1_5_README.md", "leesam_1_6_a.py"], "leesam_1_5_feedback.md"),
        (["leesam_LATE_1_5_a.zip", "leesam_LATE_1_6_b.docx"], "leesam_LATE_1_5_feedback.zip"),
        (["4_1_5_a.py"], "n4_1_5_feedback.md"),
        (["LATE_anon_Xy12z_5_a.py"], "LATE_anon_Xy12z_5_feedback.md"),
    ],
)
def test_feedback_takes_the_number_of_an_attachment_of_its_own_type(names, returned_as):
    assert reply(*names).name == returned_as


def test_no_feedback_goes_back_as_a_file_that_cannot_be_opened():
    assert reply("leesam_1_6_report.pdf") is None and reply("leesam_1_text.html") is None


@pytest.mark.parametrize(
    ("prefix", "full_name", "is_private"),
    [
        ("leesam_1", "Lee, Sam", True),
        ("oneilzoë_LATE_1", "Zoe O'Neil", True),
        ("labgroup4_1", "Lee, Sam", False),
        ("lee_1", "Lee, Sam", False),
        ("leesam_1", "", False),
        ("anon_Xy12z", "", False),
    ],
)
def test_a_file_is_private_only_if_it_bears_the_students_name(prefix, full_name, is_private):
    assert reply(f"{prefix}_5_a.py", full_name=full_name).is_private == is_private
