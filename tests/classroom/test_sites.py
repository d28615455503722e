"""Downloads as the course sites name them, archives, and whose work is whose."""

import zipfile
from datetime import datetime
from pathlib import Path

import pytest

from grader.classroom.course import Course
from grader.classroom.intake import download
from grader.classroom.intake import work as intake
from grader.classroom.intake.enrolment import enrol
from grader.classroom.intake.roster import read_roster
from grader.classroom.sheets.times import read_time
from grader.errors import SubmissionError
from grader.kinds import load_kata
from tests.classroom.support import column, run_class, sheet, text, zipped
from tests.support import DOUBLE, make_kata, write

OTHER = "print(input())\n"
USES_HELPER = "import helper\nprint(helper.N * int(input()))\n"
UUID = "0f8fad5b-d9cb-469f-a165-70867728950e"
WORKSHEET = """\
Identifier,Full name,Status,Group,Grade,Maximum Grade
Participant 5,Ann Ash,Submitted,Team A,,20.00
Participant 6,Bo Birch,Submitted,Team A,,20.00
Participant 7,Cy Cedar,No submission,Team B,,20.00
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator
#31,#mo,O'Neil,Mary-Ann,#
#77,#sl1,Lee,Sam,#
#78,#sl2,Lee,Sam,#
"""


def taken_in(files, roster=None, katas=("double",)):
    """Each student's files for the first kata, and the enrolment, from the download as a zip."""
    make_kata(name="knight")
    course = Course.around([load_kata(make_kata(name=name)) for name in katas])
    write(".", {"all.zip": zipped(files), "roster.csv": roster or ""})
    with download.opened(Path("all.zip")) as tree:
        uploads = download.find_uploads(tree, course)
        found = enrol(uploads, roster and read_roster(Path("roster.csv")))
        works = {
            s.name: intake.load_work(tree, s.uploads, course.graded[0], course)
            for s in found.students
        }
    sources = {who: work.submission.files for who, work in works.items() if work.submission}
    return {who: {n: t.decode() for n, t in own.items()} for who, own in sources.items()}, found


@pytest.mark.parametrize(
    ("files", "student"),
    [
        ({"all/ann.zip": zipped({"a.py": DOUBLE})}, "ann"),
        ({"ann.zip": zipped({"a.py": OTHER}), "ann/a.py": DOUBLE}, "ann"),
        ({"ann/a.py": DOUBLE, "ann/old.zip": "damaged", "notes.txt": ""}, "ann"),
        ({"lee_1_2_hw-1.zip": zipped({"hw/a.py": DOUBLE, "__MACOSX/hw/._a.py": "x"})}, "lee_1"),
        ({"lee_1_2_hw.zip": zipped({"inner.zip": zipped({"a.py": DOUBLE})})}, "lee_1"),
        (
            {"lee_1_2_r.zip": zipped({"r/noxfile.py": "", "r/submissions/double/a.py": DOUBLE})},
            "lee_1",
        ),
        ({f"lee_1_2_a-1-{UUID}.py": DOUBLE, "lee_1_text.html": ""}, "lee_1"),
        ({"LATE_anon_Xy12z_9_a-2-1.py": DOUBLE}, "anon_Xy12z"),
        ({"Zoë Li_7_assignsubmission_file/a.zip": zipped({"a.py": DOUBLE})}, "Zoë Li_7"),
        ({"5-90 - Sam Lee - Feb 1, 2027 926 PM - a.py": DOUBLE, "index.html": ""}, "Sam Lee_5"),
        (
            {
                "5-90 - Sam Lee - Jan 31, 2027 1159 PM/old.py": OTHER,
                "5-90 - Sam Lee - Feb 1, 2027 926 AM/a.py": DOUBLE,
                "5-90 - Sam Lee - Feb 1, 2027 101 PM/report.pdf": "",
            },
            "Sam Lee_5",
        ),
        (
            {
                "Lab_1_s1_attempt_2027-02-01-09-00-00_old.py": OTHER,
                "Lab_1_s1_attempt_2027-02-01-10-00-00_a.py": DOUBLE,
                "Lab_1_s1_attempt_2027-02-01-10-00-00.txt": "Name: S",
            },
            "s1",
        ),
    ],
)
def test_layouts(files, student):
    assert taken_in(files)[0] == {student: {"a.py": DOUBLE}}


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


def test_a_helper_may_have_another_katas_name():
    main = USES_HELPER.replace("helper", "knight")
    found, _ = taken_in({"lee_1_2_double.py": main, "lee_1_3_knight.py": "N = 2"})
    assert set(found["lee_1"]) == {"double.py", "knight.py"}


def test_one_zip_may_hold_several_katas():
    files = {"lee_1_2_week.zip": zipped({"week/double.py": DOUBLE, "week/knight.py": OTHER})}
    assert taken_in(files, katas=["double", "knight"])[0] == {"lee_1": {"double.py": DOUBLE}}


def test_brightspace_keeps_the_files_that_were_not_handed_in_again():
    first, second = (f"5-90 - Sam Lee - Feb {day}, 2027 926 PM" for day in (9, 10))
    files = {f"{first}/a.py": USES_HELPER, f"{first}/helper.py": "", f"{second}/helper.py": "N = 2"}
    assert taken_in(files)[0] == {"Sam Lee_5": {"a.py": USES_HELPER, "helper.py": "N = 2"}}


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.zip", b"not a zip", "not a readable zip"),
        ("a.zip", zipped({"a.py": DOUBLE}, zipfile.ZIP_STORED).replace(b"2 *", b"3 *"), "damaged"),
        ("a.zip", zipped({"../a.py": DOUBLE}), "No file can be called"),
        ("a.zip", zipped({"a.py": DOUBLE, "big": "0" * (2 << 20)}), "limit of 1 MB"),
        ("a.zip", zipped({str(n): "" for n in range(11)}), "10 files"),
        ("a.zip", zipped({"b.zip": zipped({"c.zip": zipped({"a.py": DOUBLE})})}), "2 nested"),
        ("a.zip", zipped({"a/" * 2000 + "a.txt": ""}), "limit"),
        ("a.rar", b"Rar!", "Hand in a zip"),
    ],
    ids=range(8),
)
def test_a_bad_archive_is_unusable_with_the_reason(name, content, reason, monkeypatch):
    monkeypatch.setattr(intake, "ZIP_MB", 1)
    monkeypatch.setattr(intake, "ZIP_FILES", 10)
    with pytest.raises(SubmissionError, match=reason):
        taken_in({f"lee_1_2_{name}": content})


def test_a_download_that_is_no_zip_is_an_error():
    make_kata()
    write(".", {"all.zip": "<html>Please log in"})
    assert "not a readable zip" in run_class("--submissions", "all.zip", status=2).stderr


def test_every_member_of_a_moodle_team_gets_its_work_and_nobody_else():
    files = {"Team A_7_assignsubmission_file/a.py": DOUBLE}
    assert set(taken_in(files, WORKSHEET)[0]) == {"Participant 5", "Participant 6"}
    german = WORKSHEET.replace("Participant ", "Teilnehmer/in").replace("20.00", '"20,00"')
    german = german.replace(german.splitlines()[0], "ID,Name,Status,Mannschaft,Note,Bestwertung")
    assert set(taken_in(files, german)[0]) == {"Teilnehmer/in5", "Teilnehmer/in6"}
    found, enrolment = taken_in(files, "id,name\n7,Cy Cedar\n")
    assert not found and "7 is Cy Cedar" in enrolment.strays["Team A_7_assignsubmission_file"]


@pytest.mark.parametrize("person", ["Cy Cedar", "Cedar Cy", "Team B-Cy Cedar", "Participant"])
def test_a_moodle_participant_is_known_by_number_if_the_name_agrees(person):
    files = {f"{person}_7_assignsubmission_file/a.py": DOUBLE}
    assert set(taken_in(files, WORKSHEET.replace("Group", "Room"))[0]) == {"Participant 7"}


def test_brightspace_is_matched_by_name_and_namesakes_are_not_guessed():
    names = ("77-9 - Mary-Ann ONeil", "5-9 - Sam Lee")
    found, enrolment = taken_in(
        {f"{n} - Feb 1, 2027 926 PM/a.py": DOUBLE for n in names}, BRIGHTSPACE
    )
    assert set(found) == {"31"} and list(enrolment.strays.values()) == [
        "two students have this name"
    ]


def test_blackboards_user_names_may_hold_underscores():
    files = {f"Lab_1_{user}_attempt_2027-02-01-10-00-00_a.py": DOUBLE for user in ("a_lee", "bo")}
    assert set(taken_in(files)[0]) == {"a_lee", "bo"}
    assert set(taken_in(files, "Username\nlee\nbo\n")[0]) == {"bo"}


def test_the_roster_decides_whether_a_katas_name_is_part_of_an_id():
    files = {"s1_knight.py": DOUBLE, "s2.py": OTHER}
    found, enrolment = taken_in(files, "id\ns1\ns1_knight\ns2\n")
    assert set(found) == {"s1_knight", "s2"}
    assert enrolment.doubts == ["s1_knight.py is taken as s1_knight's, but may be s1's."]
    assert set(taken_in(files, "id\ns1\ns2\n")[0]) == {"s2"}
    assert set(taken_in({"knight.py": DOUBLE}, "id\nknight\n")[0]) == {"knight"}
    assert set(taken_in(files, "id\ns1\ns2\n", ["knight"])[0]) == {"s1", "s2"}


def test_work_for_another_kata_is_listed_and_never_a_zero():
    make_kata()
    make_kata(name="knight")
    write("in", {"s1.py": DOUBLE, "s1_knight.py": OTHER, "s2/knight.py": OTHER})
    assert "s2/knight.py" in run_class().stdout
    assert column("double status") == {"s1": "passed", "s2": "missing"}
    assert text("unmatched.txt") == "s1_knight.py\ns2/knight.py\n"


def test_a_folder_for_another_kata_is_listed_and_a_document_decides_nothing():
    make_kata()
    make_kata(name="knight")
    write("in", {"ann/knight/a.py": OTHER, "bo/src/a.py": DOUBLE, "bo/knight.pdf": ""})
    run_class()
    assert column() == {"ann": "", "bo": "100"} and text("unmatched.txt") == "ann/knight\n"


def test_a_row_that_is_no_student_is_named_and_not_marked():
    make_kata()
    roster = "id,name,role\nann,Ann,Student\nmo,Mo,Teacher\n,Bo,\nid,name,role\nTotal,3,\n"
    write(".", {"in/ann.py": DOUBLE, "roster.csv": roster + "Exported on 1 May 2027\n"})
    said = run_class("--roster", "roster.csv").stdout
    assert column() == {"ann": "100"} and all(f"Row {n} of the roster" in said for n in range(3, 8))
    assert text("upload.csv").split() == ["id,name,double", "ann,Ann,100"]


def test_feedback_goes_back_under_the_names_that_the_sites_take():
    make_kata()
    write("in", {"lee_LATE_1_20_a.py": DOUBLE, "Cy Cedar_7_assignsubmission_file/a.py": DOUBLE})
    run_class()
    with zipfile.ZipFile("out/feedback.zip") as archive:
        assert archive.read("lee_LATE_1_20_feedback.md").decode() == text("feedback/lee_1.md")
        assert b"100%" in archive.read("Cy Cedar_7_assignsubmission_file/feedback.md")


def test_a_teams_file_holds_no_members_own_comment_but_their_mail_does():
    make_kata()
    roster = WORKSHEET.replace("Status", "Email address").replace("Submitted", "a@example.org", 1)
    write(".", {"in/Team A_7_assignsubmission_file/a.py": DOUBLE, "roster.csv": roster})
    write(".", {"adjust.csv": "student,comment,private\nAnn Ash,Well led,Ill in May\n"})
    run_class("--roster", "roster.csv", "--adjust", "adjust.csv")
    with zipfile.ZipFile("out/feedback.zip") as archive:
        (returned,) = map(archive.read, archive.namelist())
    assert b"100%" in returned and b"Well led" not in returned
    mail = sheet("mail.csv")[0]
    assert (mail["name"], mail["email"], mail["double"]) == ("Ann Ash", "a@example.org", "20 of 20")
    assert "Well led" in mail["feedback"] and "Ill in May" not in text("mail.csv")


@pytest.mark.parametrize(
    "written",
    [
        "2027-02-01 21:26",
        "2027-02-01T21:26:00",
        "2027-02-01-21-26-00",
        "Feb 1, 2027 926 PM",
        "1 February, 2027 9_26 PM",
        "Monday, 1 February 2027, 9:26 PM",
        "Montag, 1. Februar 2027, 21:26",
        "lundi 1 février 2027, 21:26",
        "lunes, 1 de febrero de 2027, 21:26",
        "2027년 2월 1일(월요일) 오후 9:26",
        "01.02.2027 21:26",
    ],
)
def test_times(written):
    assert read_time(written) == datetime(2027, 2, 1, 21, 26)


def test_a_spreadsheets_own_dates_are_read_where_they_are_clear():
    assert (
        read_time("2/13/2027 9:05") == read_time("13/02/2027 09:05") == datetime(2027, 2, 13, 9, 5)
    )


@pytest.mark.parametrize(
    "written", ["2/1/2027 21:26", "2027-02-01 21:26+01:00", "2027-02-01T21:26Z", "2027-02-30", "-"]
)
def test_a_time_in_doubt_is_not_read(written):
    assert read_time(written) is None
