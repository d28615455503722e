"""What staff enter in `mark`, and how the files follow."""

import json
import shutil
from pathlib import Path

import pytest

from grader.classroom.by_hand.edits import Refused
from grader.classroom.by_hand.session import Session
from grader.classroom.marks.out_folder import locked
from grader.errors import UsageError
from tests.classroom.support import (
    CANVAS,
    ROSTER,
    canvas,
    column,
    on_the_page,
    returned,
    run_class,
    sheet,
    text,
    uploaded,
)
from tests.support import DOUBLE, ROOT, make_kata, write

RELEASED = ROOT / "tests" / "released"
OPTIONS = (*ROSTER, "--quick", "--rubric", "style=20", "--late", "10%")
slow = pytest.mark.slow


class Staff:
    def __init__(self, kata="double"):
        self.session, self.kata = Session(Path("out").resolve()), kata

    def work(self, student):
        return self.session.details(student)["works"][self.kata]

    def edit(self, name, /, **arguments):
        answer = self.session.edit(self.kata, name, arguments)
        self.session.rewriter.wait()
        assert not self.session.rewriter.problem
        return answer["kata"]

    def give(self, student, name, text, was=""):
        version = self.work(student)["version"]
        return self.edit(
            "set_field", student=student, version=version, name=name, text=text, was=was
        )

    def comment(self, student, line, **comment):
        work = self.work(student)
        place = {"version": work["version"], "file": next(iter(work["source"])), "line": line}
        return self.edit("comment_on_line", student=student, **place, comment=comment)

    def left(self):
        rows = self.session.overview()["katas"][0]["rows"]
        self.session.rewriter.wait()
        return [name for name, row in rows.items() if "to mark" in row["statuses"]]


def released():
    shutil.copytree(RELEASED / "2" / "course", ".", dirs_exist_ok=True)
    Path("marks").rename("out")
    Path("class").rename("in")
    return Staff()


def files():
    return {path: path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}


@slow
def test_every_output_follows_and_class_agrees():
    canvas()
    Path("in/ash_1_10_a.py").rename("in/ashann_1_10_a.py")  # Her own name, and so no team's.
    run_class(*OPTIONS)
    staff = Staff()
    assert staff.left() == ["1", "2"]
    staff.give("1", "style", "15")
    staff.give("2", "style", "20")
    assert column() == {"1": "68.3", "2": "90"} and staff.left() == []
    staff.give("2", "extension", "2d")
    staff.comment("1", 1, text="Why `abs`? <b>", points="-5")
    staff.comment("1", 1, text="Copied from a forum", is_private=True)
    staff.give("1", "private", "Seen in the lab")
    assert column() == {"1": "63.3", "2": "100"} and uploaded() == ["20.00", "12.67", "20"]
    told = text("feedback/1.md")
    assert "line 1:\n\n```text\nprint(2 * abs(int(input())))\n```\n\nWhy `abs`? &lt;b&gt;" in told
    assert "Points: -1" in told and "Why `abs`" in sheet("mail.csv")[0]["feedback"]
    sent = told + text("mail.csv") + text("upload.csv") + str(returned())
    assert "forum" not in sent and "lab" not in sent and "Why `abs`" in str(returned())
    assert on_the_page()[1]["1"]["works"]["double"]["sums"][-1] == ["Final mark", "12.67 of 20"]

    before = files()
    write(".", {"roster.csv": CANVAS.format("double (7)", "20.00", "12.67", "20")})  # Imported.
    assert "0 graded, 2 unchanged" in run_class(*OPTIONS).stdout
    same = ("upload.csv", "mail.csv", "feedback/1.md", "marking/double.json")
    assert all(Path("out", name).read_bytes() == before[Path("out", name)] for name in same)
    staff.give("1", "score", "EX")
    assert uploaded() == ["20.00", "EX", "20"] and not Path("out/kept").exists()


@slow
def test_a_comment_on_replaced_code_is_kept_and_flagged():
    canvas()
    run_class(*OPTIONS)
    staff = Staff()
    staff.give("1", "style", "20")
    staff.comment("1", 1, text="The sign is lost.", points="-5")
    old = staff.work("1")["version"]
    write("in", {"ash_1_12_a.py": f"# Mended.\n{DOUBLE}"})
    assert "since staff commented; see them in `mark` (1): 1" in run_class(*OPTIONS).stdout
    assert staff.left() == ["1", "2"] and column()["1"] == "95"
    assert "handed in earlier:\n\n```text\nprint(2 * abs(" in text("feedback/1.md")
    with pytest.raises(Refused, match="other code"):
        staff.edit("comment_on_line", student="1", version=old, file="a.py", line=1, comment={})
    staff.edit("set_done", student="1", version=staff.work("1")["version"], is_done=True)
    assert staff.left() == ["2"]


@slow
def test_a_disagreement_with_adjust_names_both_and_changes_nothing():
    canvas()
    run_class(*OPTIONS)
    staff = Staff()
    staff.give("1", "style", "15")
    staff.give("1", "comment", "From the page.")
    write(".", {"adjust.csv": "student,style,comment\n2,20,\n1,16,From the file."})
    before = files()
    said = run_class(*OPTIONS, "--adjust", "adjust.csv", status=2).stderr
    assert "adjust.csv:3" in said and "marking/double.json" in said and files() == before
    assert "--rubric" in run_class(*ROSTER, status=2).stderr

    write(".", {"adjust.csv": "student,style,comment\n2,20,\n1,3/4,From the file."})
    run_class(*OPTIONS, "--adjust", "adjust.csv")
    assert "From the file.\n\nFrom the page." in text("feedback/1.md")
    with pytest.raises(Refused, match=r"adjust\.csv:2 gives `20`"):
        staff.give("2", "style", "19")


@slow
def test_a_teams_file_holds_no_comment_and_an_earlier_kata_can_be_marked():
    make_kata()
    make_kata(name="again")
    write(".", {"in/Team A_1_assignsubmission_file/a.py": DOUBLE})
    write(".", {"roster.csv": "id,team\nann,Team A\nbo,Team A\n"})
    run_class(*ROSTER, katas=["again"])
    run_class(*ROSTER)
    Staff().comment("ann", 1, text="Yours alone.", points="-10")
    earlier = Staff("again")
    earlier.give("bo", "score", "50")
    assert "Yours alone" not in str(returned()) + text("feedback/bo.md")
    assert (column()["ann"], column("again")["bo"]) == ("90", "50")
    team, upload = earlier.session.status()["notices"]
    assert "files of 2 students" in team and "upload.csv does not cover again" in upload


def test_the_second_release_opens_whole_and_opening_it_writes_nothing():
    staff, before = released(), files()
    overview = staff.session.overview()
    rows = overview["katas"][0]["rows"]
    assert [row["final"] for row in rows.values()] == [65.8, 90, 60, None]
    assert rows["1"]["note"] == "Ask about the sign." and rows["2"]["statuses"] == [
        "passed",
        "late",
    ]
    assert [each["facts"]["Section"] for each in overview["students"]] == list("AABB")
    work = staff.work("1")
    assert "abs(" in work["source"]["main.py"] and work["result"]["example"]["input"] == "-3\n"
    assert work["adjusted"]["style"] == ["15", "adjust.csv"] and files() == before


def test_the_second_release_can_be_marked():
    staff = released()
    gradebook, upload = sheet(), text("upload.csv")
    staff.give("2", "extension", "1d")
    assert text("upload.csv") == upload.replace("bo,A,18", "bo,A,20")
    ann, bo, cy, di = sheet()
    assert [ann, bo, di] == [
        gradebook[0],
        gradebook[1] | {"double": "100", "double note": ""},
        gradebook[3],
    ]
    assert (cy["double"], cy["Section"]) == ("60", "B")  # The site's own mark.
    [kept] = Path("out/kept").glob("*/*")
    assert kept.name == "feedback.zip" and "kept/" in staff.session.status()["notices"][0]


def test_the_first_release_can_be_marked():
    shutil.copytree(RELEASED / "1/course/marks", "out")
    before = {student: mark for student, mark in column("mean").items() if mark}
    Staff("mean").give("bo", "add", "4")
    assert {student: mark for student, mark in column("mean").items() if mark} == before | {
        "bo": "50"
    }
    assert "The mean: 46%" in text("feedback/bo.md")


def test_a_stored_markbook_opens_whole():
    staff = released()
    shutil.copytree(RELEASED / "marking", "out/marking")
    work = staff.work("1")
    staff.session.rewriter.wait()
    assert [(each["line"], each["text"]) for each in work["comments"]] == [
        (1, "Why `abs`?"),
        (0, "Ask."),
    ]
    assert column() == {"1": "63.8", "2": "100", "3": "60", "4": "EX"}


def test_two_tabs_never_overwrite_each_other_unseen():
    one, other = released(), Staff()
    one.give("1", "extension", "1d")
    other.give("2", "add", "5")
    with pytest.raises(Refused, match="changed to “1d” in another tab"):
        other.give("1", "extension", "2d")
    [saved] = one.edit("comment_to", students=["1", "2"], comment={"text": "Tidy.", "points": "1"})[
        "comments"
    ]
    other.edit(
        "change_comment", id=saved["id"], comment={"text": "Neat.", "points": "2"}, was=saved
    )
    with pytest.raises(Refused, match="Neat"):
        one.edit("change_comment", id=saved["id"], comment={"text": "Messy."}, was=saved)
    with pytest.raises(Refused, match="in use"):
        one.edit("delete_comment", id=saved["id"])
    assert column() == {"1": "67.8", "2": "97", "3": "60", "4": "EX"}
    assert all("Neat." in text(f"feedback/{student}.md") for student in "12")


def test_a_save_does_not_wait_for_a_run_of_class():
    staff = released()
    with locked(Path("out")):
        asked = {"student": "2", "version": "", "name": "add", "text": "5", "was": ""}
        staff.session.edit("double", "set_field", asked)
        assert '"add": "5"' in text("marking/double.json") and column()["2"] == "90"
    staff.session.rewriter.wait()
    assert column()["2"] == "95"


@pytest.mark.parametrize(
    ("comment", "message"),
    [
        ({"text": " "}, "Write the comment"),
        ({"text": "a", "points": "lots"}, "a number"),
        ({"text": "a", "points": "-1", "is_private": True}, "private comment has no points"),
        ({"text": "a" * 5000}, "too long"),
    ],
)
def test_a_wrong_comment_is_refused(comment, message):
    with pytest.raises(Refused, match=message):
        released().comment("1", 1, **comment)
    assert not Path("out/marking").exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda good: good[:-5], "this is not JSON"),
        (lambda good: good.replace('"line": 1', '"line": "1"'), "`line` is"),
        (lambda good: good.replace("-2.0", "NaN"), "`points` is"),
        (lambda good: good.replace("-2.0", "null"), "`points` is null"),
        (lambda good: good.replace('"text": "Ask.", ', ""), "`text` is"),
        (lambda good: good.replace('"id": "a', '"id": "z'), "there is no comment"),
        (lambda good: good.replace("1d", "soon"), "such as 3d"),
        (lambda good: json.dumps({"schema": 2}), "later release"),
    ],
)
def test_a_damaged_markbook_is_an_error_that_names_it(change, message):
    released()
    write("out", {"marking/double.json": change((RELEASED / "marking/double.json").read_text())})
    with pytest.raises(UsageError, match=rf"double\.json.*{message}"):
        Staff()


def test_a_folder_without_results_is_refused_and_not_made():
    with pytest.raises(UsageError, match="holds no results"):
        Staff()
    assert not Path("out").exists()
