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
    SLOWLY_RIGHT,
    column,
    moves,
    results,
    run_class,
    sheet,
    start_class,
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
    for path, text in zip(results(), damaged, strict=True):  # The last is another student's.
        path.write_text(text)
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
    assert column() == {"123": "66.6", "124": ""}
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


def test_a_moodle_worksheet_gets_its_grade_column_filled():
    make_kata()
    roster = "Identifier,Full name,Grade,Maximum Grade\nParticipant 7,Sam Lee,,20.00\n"
    write(".", {"roster.csv": roster, "in/Sam Lee_7_assignsubmission_file/a.py": DOUBLE})
    run_class("--roster", "roster.csv")
    assert [row["Grade"] for row in sheet("upload.csv")] == ["20"]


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
