"""The student's commands, run as a student runs them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from grader import grade
from grader.console.pages import changes_line
from grader.kinds import load_kata
from grader.load.submission import load_submission
from grader.practice.grading import changes
from grader.result import Verdict
from tests.support import DOUBLE, ROOT, graded, kata, make_kata, program, write


@pytest.mark.slow
def test_the_first_grade_creates_and_grades_a_starter():
    first = kata("grade", "dancing", status=0).stdout
    assert str(Path("submissions/dancing/main.py")) in first
    assert "README.md" in first
    assert "grade dancing" in first
    report = graded("dancing", status=1)
    assert ([note["id"] for note in report["notes"]], report["traps"]) == (["starter"], [])


def test_the_first_grade_keeps_json_clean():
    assert graded("dancing", status=0)["score"] < 100


def test_in_ci_a_missing_submission_is_an_error():
    assert "no submission" in kata("grade", "dancing", env={"CI": "true"}, status=2).stderr
    assert not Path("submissions").exists()


def test_start_never_overwrites():
    work = write("submissions/dancing", {"main.py": "mine"})
    assert "left as they are" in kata("start", "dancing", status=0).stdout
    kata("start", "dancing", "--lang", "python", status=0)
    kata("grade", "dancing", "--output", work / "main.py", status=2)
    assert (work / "main.py").read_text() == "mine"


def test_a_language_may_be_given_by_its_name():
    kata("start", "dancing", "--lang", "C++", status=0)
    assert Path("submissions/dancing/.language").read_text() == "cpp\n"


def test_list_shows_the_track_and_what_is_started():
    kata("start", "attacks", status=0)
    rows = {line.split()[0]: line for line in kata("list", status=0).stdout.splitlines() if line}
    assert list(rows).index("dancing") < list(rows).index("attacks") < list(rows).index("survivor")
    assert "medium" in rows["attacks"]
    assert [name for name, row in rows.items() if "started" in row] == ["attacks"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["grade", "atacks"], "Did you mean `attacks`?"),
        (["grade", "attacks", "gone.py"], "no file or folder at gone.py"),
        (["grade", "attacks", "work/main.py", "--cases", "gone.yaml"], "no cases file"),
        (["grade", "attacks", "work/main.py", "--lang", "pyton"], "Did you mean `python`?"),
        (["grade", "attacks", "work/main.py", "--jobs", "0"], "whole number"),
        (["grade", "work/main.py"], "Name the kata first"),
        (["grade", "work"], "is not a kata"),
        (["grade", "dancing", "work/main.py", "--output", "work"], "work: "),
        (["grade", "dancing", "work", "--output", "work/main.py"], "would overwrite"),
        (["garde"], "Did you mean `grade`?"),
        (["run", "attacks", "work/main.py", "--case", "sampel"], "Did you mean `sample`?"),
        (["run", "attacks", "work/main.py", "--input", "gone.txt"], "gone.txt"),
    ],
)
def test_bad_usage_gets_a_message(arguments, words):
    program(DOUBLE)
    assert words in kata(*arguments, status=2).stderr


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"main.py.txt": DOUBLE}, "Rename it to main.py"),
        ({"main.py": DOUBLE.encode("utf-16")}, "UTF-16"),
        ({"a.py": DOUBLE, "b.py": DOUBLE}, "a.py and b.py"),
    ],
)
def test_a_submission_that_cannot_be_graded_says_why(files, words):
    assert words in kata("grade", make_kata(), write("work", files), status=2).stderr


def test_a_folder_as_students_keep_it():
    files = {
        "answer.py": "from helper import twice\nprint(twice(int(input())))\n",
        "helper.py": "def twice(n):\n    return 2 * n\n",
        "main.py": (ROOT / "student_templates/generic/python/main.py").read_text(),
        "test_answer.py": "import answer\n",
        **dict.fromkeys(
            [".DS_Store", "._answer.py", "answer.py~", "#answer.py#", "__pycache__/x.py"], b"\0\1"
        ),
    }
    work = write("work", files)
    before = sorted(work.rglob("*"))
    assert graded(make_kata(), work)["score"] == 100
    assert graded(make_kata(), work / "answer.py")["score"] == 100
    assert sorted(work.rglob("*")) == before


@pytest.mark.slow
def test_a_students_text_stays_text():
    source = r"import os; os.write(1, b'\x1b[2J\xff\r\n::error::x\n ##[error]y\n\xe2\x80\xae')"
    table = kata("grade", make_kata(), program(source), status=1).stdout
    assert r"\x1b[2J\xff" in table
    assert all(line.isprintable() for line in table.splitlines())
    assert not any(line.lstrip().startswith("::") for line in table.splitlines())
    done = kata("grade", make_kata(), program(source), "--format", "json")
    assert "##[" not in table + done.stdout
    assert "##[error]y" in graded(make_kata(), program(source))["counterexample"]["actual"]


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal_unless_refused(no_colour, coloured):
    screen, terminal = os.openpty()
    env = {**os.environ, "PYTHONPATH": str(ROOT), "TERM": "xterm", "NO_COLOR": no_colour}
    command = [sys.executable, "-m", "grader", "grade", make_kata(), program(DOUBLE)]
    subprocess.run(command, stdout=terminal, env=env, check=True)
    assert (b"\x1b[" in os.read(screen, 9999)) == coloured
    os.close(screen)
    os.close(terminal)


@pytest.mark.slow
def test_run_shows_output_and_debug_prints():
    folder = make_kata()
    path = program(
        "import sys; n = int(input()); print('n is', n, file=sys.stderr); print(abs(2 * n))"
    )
    first = kata("run", folder, path, status=0)
    assert (first.stdout, "n is 1" in first.stderr) == ("2\n", True)
    assert kata("run", folder, path, "--case", "five").stdout == "10\n"
    write(".", {"mine.txt": b"\xef\xbb\xbf8\r\n"})
    assert kata("run", folder, path, "--input", "mine.txt").stdout == "16\n"
    kata("grade", folder, path, status=1)
    assert "n is -3" in kata("run", folder, path).stderr


def test_run_refuses_a_hidden_case():
    folder = make_kata(
        {"cases.more.yaml": "cases: [{name: h, input: 7, output: 14, hidden: true}]"}
    )
    assert "no visible case" in kata("run", folder, program(DOUBLE), "--case", "h", status=2).stderr


def test_watch_grades_each_save_and_says_what_changed():
    def next_report():
        return "".join(iter(lambda: _until_watching(watcher.stdout.readline()), None))

    command = [sys.executable, "-m", "grader", "grade", make_kata(), program("print(2)"), "--watch"]
    env = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as watcher:
        try:
            assert "33.3%" in next_report()
            Path("new").write_text(DOUBLE)
            Path("new").replace("work/main.py")
            assert "100%; newly passing: 2" in next_report()
        finally:
            watcher.terminate()


def test_watch_does_not_take_a_skipped_case_for_a_newly_failing_one():
    folder = make_kata()
    right = grade(folder, program(DOUBLE))
    skipped = tuple(each._replace(verdict=Verdict.SKIPPED) for each in right.cases)
    assert changes(right, right._replace(cases=skipped)) is None
    assert changes(right._replace(cases=skipped), right) is None


def _until_watching(line):
    return line if line and not line.startswith("Watching") else None


@pytest.mark.parametrize(
    ("first_line", "language"),
    [
        ("#!/usr/bin/env python2", "python2"),
        ("#!/usr/bin/python3", "python"),
        ("# python2", "python"),
    ],
)
def test_a_first_line_can_choose_among_languages_with_one_ending(first_line, language):
    path = program(f"{first_line}\n{DOUBLE}")
    assert load_submission(path, load_kata(make_kata())).language.id == language


@pytest.mark.slow
def test_watch_does_not_call_a_trap_gone_when_a_crash_hides_it():
    trapped = grade("dancing", ROOT / "katas/dancing/wrong/king-nine/student.py")
    solved = changes(trapped, grade("dancing", ROOT / "katas/dancing/solution.py"))
    assert solved.traps_gone == ["king-nine"] and "gone: king-nine" in changes_line(solved)
    assert changes(trapped, grade("dancing", program("1 / 0"))).traps_gone == []
