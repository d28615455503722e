"""`class` from the command line: its outputs, its reruns and its faults."""

import json
import shutil
import signal
import sys
from pathlib import Path

import pytest

from grader.result import Result
from tests.classroom.support import (
    FOLDERS,
    RIGHT_FOR_POSITIVES,
    ROSTER,
    SLOWLY_RIGHT,
    canvas,
    column,
    moves,
    results,
    run_class,
    sheet,
    start_class,
    text,
    uploaded,
    wait_until,
)
from tests.support import DOUBLE, DOUBLE_CASES, kata, make_kata, needs_bubblewrap, write

ONE_MORE_CASE = DOUBLE_CASES + "  - {name: minus one, input: -1, output: -2}\n"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


def test_everyone_gets_a_row_and_feedback():
    make_kata()
    write("in", {"ann/main.py": DOUBLE, "bo.py": RIGHT_FOR_POSITIVES, "cy/main.py": "print(("})
    write("in", {"di/a.py": DOUBLE, "di/b.py": DOUBLE, "notes.pdf": "", ".DS_Store": ""})
    done = run_class()
    assert list(sheet()[0])[:2] == ["student", "double"]
    assert column() == {"ann": "100", "bo": "66.6", "cy": "0", "di": ""}
    assert column("double status")["cy"] == "compile-error"
    assert "a.py and b.py" in column("double note")["di"]
    assert "a.py and b.py" in Path("out/feedback/di.md").read_text("utf-8")
    assert "66.6%" in Path("out/feedback/bo.md").read_text("utf-8")
    stored = Result.from_json(json.loads(Path("out/results/bo/double.json").read_bytes()))
    assert stored.score == 66.6 and stored.source_hash
    assert Path("out/unmatched.txt").read_text() == "notes.pdf\n"
    assert "left" in done.stderr and "4/4 done" in done.stderr
    assert moves() == []


def test_several_katas():
    make_kata()
    make_kata({"cases.yaml": "cases: [{name: a, input: 2, output: 6}]"}, "triple")
    write("in", {"ann/double/x.py": DOUBLE, "ann/triple/x.py": DOUBLE, "bo/double.py": DOUBLE})
    run_class(katas=("double", "triple"))
    assert [list(row.values())[:3] for row in sheet()] == [["ann", "100", "0"], ["bo", "100", ""]]


@pytest.mark.slow
def test_a_rerun_grades_only_what_changed_and_lists_the_moves():
    make_kata()
    write("in", {"ann.py": DOUBLE, "bo.py": RIGHT_FOR_POSITIVES, "cy.py": RIGHT_FOR_POSITIVES})
    run_class()
    write("in", {"bo.py": DOUBLE})
    assert "1 graded, 2 unchanged" in run_class().stdout
    write(".", {"more.yaml": "cases: [{name: more, input: -1, output: -2}]"})
    assert "3 graded, 0 unchanged" in run_class("--cases", "more.yaml").stdout
    assert moves() == [
        ("bo", "double", "66.6", "100", "submission"),
        ("cy", "double", "66.6", "50", "kata"),
    ]


def test_damaged_results_are_graded_again():
    make_kata()
    write("in", {f"{name}.py": DOUBLE for name in "abcd"})
    run_class()
    good = results()[0].read_text()
    damaged = (good.replace('"score": 100', '"score": "A"'), good[:50], "[]", good)
    for path, content in zip(results(), damaged, strict=True):  # The last is another student's.
        path.write_text(content)
    with Path("out/journal.jsonl").open("a") as journal:
        journal.write('\n{"schema": 1, "stud')
    write("in", {"b.py": RIGHT_FOR_POSITIVES})
    assert "4 graded" in run_class().stdout
    assert moves() == [("b", "double", "100", "66.6", "submission")]


def test_a_move_survives_a_kill_between_the_result_and_the_journal():
    make_kata()
    write("in", {"ann.py": RIGHT_FOR_POSITIVES})
    run_class()
    journal = Path("out/journal.jsonl").read_bytes()
    write("in", {"ann.py": DOUBLE})
    run_class()
    Path("out/journal.jsonl").write_bytes(journal)
    assert "0 graded" in run_class().stdout
    assert moves() == [("ann", "double", "66.6", "100", "submission")]


def test_the_first_format_of_the_journal_is_still_read():
    make_kata()
    line = {"schema": 1, "student": "ann", "kata": "double", "score": 12.5}
    line |= {"source_hash": "0", "kata_hash": "0", "when": "2026-01-01T00:00:00Z"}
    write(".", {"in/ann.py": DOUBLE, "out/journal.jsonl": json.dumps(line)})
    run_class()
    assert moves() == [("ann", "double", "12.5", "100", "submission and kata")]


def test_a_missing_toolchain_is_nobodys_zero():
    make_kata()
    entry = "languages: {odd: {endings: [.odd], run: 'no-such-interpreter {main}'}}"
    write(".", {"languages.yaml": entry, "in/ann.py": DOUBLE, "in/bo.odd": DOUBLE})
    assert "not installed" in run_class(status=2).stderr
    assert column() == {"ann": "100", "bo": ""}
    assert "no fault of yours" in Path("out/feedback/bo.md").read_text("utf-8")
    write(".", {"languages.yaml": "languages: {odd: {like: python, endings: [.odd]}}"})
    assert "1 graded, 1 unchanged" in run_class().stdout
    assert column() == {"ann": "100", "bo": "100"}


@pytest.mark.slow
def test_a_mistyped_case_empties_the_mark_without_moving_it():
    make_kata({"solution.py": DOUBLE})
    write("in", {"ann.py": RIGHT_FOR_POSITIVES})
    run_class()
    make_kata({"cases.yaml": ONE_MORE_CASE.replace("-2", "-20")})
    assert "disagrees with solution.py" in run_class(status=2).stderr
    assert column() == {"ann": ""} and moves() == []
    assert [json.loads(path.read_bytes())["score"] for path in results()] == [66.6]
    make_kata({"cases.yaml": ONE_MORE_CASE})
    run_class()
    assert moves() == [("ann", "double", "66.6", "50", "kata")]


def test_the_sandbox_is_the_default_and_hides_the_class():
    needs_bubblewrap()
    make_kata()
    paths = [str(Path(name).resolve()) for name in ("in", "out", "katas")]
    write("in", {"ann.py": f"import os\nassert not any(map(os.path.exists, {paths}))\n{DOUBLE}"})
    run_class()
    assert column() == {"ann": "0"}
    kata("class", "double", *FOLDERS, status=0)
    assert column() == {"ann": "100"}


def test_names_open_correctly_in_a_spreadsheet():
    make_kata()
    write("in", {f"{name}/notes.txt": "" for name in ("=1+1", "김민준", "Zoe\u0308", "@x", "-2+3")})
    run_class()
    assert Path("out/gradebook.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,")
    assert set(column()) == {"'=1+1", "김민준", "Zoë", "'@x", "'-2+3"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--submissions", "nowhere"], "no folder at nowhere"),
        (["--submissions", "empty"], "holds no student's"),
        (["--out", "in"], "among the submissions"),
        (["--out", "in/ann.py"], "holds no student's"),
        (["--out", "empty/.keep"], ".keep"),
        (["--roster", "nowhere.csv"], "nowhere.csv"),
        (["--roster", "out/gradebook.csv"], "would overwrite"),
    ],
)
def test_bad_usage(arguments, message):
    make_kata()
    write(".", {"in/ann.py": DOUBLE, "empty/.keep": ""})
    assert message in run_class(*arguments, status=2).stderr


def test_a_missing_extra_is_named():
    make_kata()
    write(".", {"in/ann.py": DOUBLE, "distributed.py": "raise ImportError"})
    done = kata("class", "double", *FOLDERS, "--scheduler", "unused", status=2)
    assert "pip install distributed" in done.stderr


@posix_only
@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_stopped_run_is_resumed_with_nothing_lost(name):
    make_kata()
    students = [f"s{n}" for n in range(6)]
    write("in", {f"{student}.py": "print(2)" for student in students})
    run_class()
    shutil.rmtree("out/results")
    write("in", {f"{student}.py": SLOWLY_RIGHT for student in students})
    with start_class("--sandbox", "off", "--jobs", "2") as process:
        wait_until(results, process)
        process.send_signal(getattr(signal, name))
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == (130 if name == "SIGINT" else -9)
    finished = [json.loads(path.read_bytes())["score"] for path in results()]
    assert set(finished) == {100} and len(finished) < 6
    assert f"{len(finished)} unchanged" in run_class().stdout
    assert sorted(moves()) == [(s, "double", "33.3", "100", "submission") for s in students]


def test_from_a_file_of_options_to_the_upload_and_the_feedback():
    canvas()
    adjust = "student;style;add;comment;private\n1;15;-2,5;=Good *names*;ill\nBirch, Bo;20;;;\n"
    options = "# Week 3\n--roster roster.csv --late 10%\n--adjust 'my marks.csv'\n--rubric style=20"
    write(".", {"my marks.csv": adjust, "week.txt": options})
    said = run_class("@week.txt").stdout
    assert (column(), column("double raw")) == ({"1": "65.8", "2": "90"}, {"1": "66.6", "2": "100"})
    assert ",".join(sheet("upload.csv")[0]) == "Student,ID,SIS User ID,Section,double (7)"
    assert uploaded() == ["20.00", "13.17", "18"]
    assert "`double (7)`, out of 20" in said
    assert "sets 2 marks.\n" in said and "Kept, as" not in said
    ann, bo = (" ".join(text(f"feedback/{n}.md").split()) for n in (1, 2))
    assert "| Your program | 10.67 | | style | +3 | | Taken off by staff | -0.5 |" in ann
    assert "| Late | -2 | | Final mark | 18 of 20 |" in bo
    assert bo.endswith("**Score: 100%** **Final mark: 18 of 20**")
    assert "Late (1): 2 (Birch, Bo)\n" in said and "no penalty" not in said
    assert (
        "=Good \\*names\\*" in ann
        and "ill" not in ann.split()
        and column("double note")["1"] == "ill"
    )
    assert '"score": 66.6' in text("journal.jsonl")


@pytest.mark.slow
def test_a_rerun_says_which_options_differ_and_who_went_down():
    canvas()
    write(".", {"more.yaml": "cases: [{name: more, input: -1, output: -2}]"})
    run_class(*ROSTER, "--cases", "more.yaml")
    said = run_class(*ROSTER, "--late", "10%").stdout
    assert "This time --cases is not given. In the last run it was more.yaml." in said
    assert "This time --late is 10%. In the last run it was not given." in said
    assert "Went down (1): 2 100 to 90" in said and "Went up (1): 1 50 to 66.6" in said
    assert moves() == [("1", "double", "50", "66.6", "options")]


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


def test_a_file_of_options_may_be_unicode_text_and_name_another():
    canvas()
    write(".", {"a.txt": "@b.txt --points 10\r\n".encode("utf-16"), "b.txt": "--late 10%"})
    run_class("@a.txt")
    assert "9 of 10" in text("mail.csv")
    write(".", {"b.txt": "@a.txt"})
    assert "inside itself" in run_class("@a.txt", status=2).stderr
