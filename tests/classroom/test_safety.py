"""`class` loses nothing and leaks nothing, whatever happens to it or to its files."""

import json
import random
import shutil
import sys
import time
from pathlib import Path

import pytest

from grader.classroom.marks import executor
from grader.classroom.marks.out_folder import locked
from grader.result import Note
from tests.classroom.support import (
    RIGHT_FOR_POSITIVES,
    column,
    moves,
    on_the_page,
    results,
    run_class,
    sheet,
    start_class,
    text,
    wait_until,
)
from tests.support import DOUBLE, make_kata, write

TRIPLE = {"cases.yaml": "cases: [{name: a, input: 2, output: 6}]"}
SECRET = "cases: [{name: far, input: -777, output: -1554}]"


def kept():
    files = filter(Path.is_file, Path("out/kept").rglob("*"))
    return {"/".join(path.parts[3:]): path.read_text("utf-8-sig") for path in files}


def explain_with(monkeypatch, **fields):
    """Every result gains these fields. Returns the `quick` of each grading."""
    real, calls = executor.grade_loaded, []

    def grade(*arguments, quick, may_wait):
        calls.append(quick)
        return real(*arguments, quick=quick)._replace(**fields)

    monkeypatch.setattr(executor, "grade_loaded", grade)
    monkeypatch.setattr(executor, "add_explanation", lambda explained, *_: explained)
    return calls


def test_a_case_from_outside_the_kata_is_hidden_unless_it_says_otherwise():
    make_kata()
    write(".", {"in/ann.py": "n = int(input())\nprint(2 * n if n > -9 else 0)", "a.yaml": SECRET})
    run_class("--cases", "a.yaml")
    assert column() == {"ann": "75"} and "hidden cases" in text("feedback/ann.md")
    assert "-777" not in text("feedback/ann.md") + text("mail.csv")
    [lost] = on_the_page()[1]["ann"]["works"]["double"]["result"]["lost"]
    assert lost["isHidden"] and lost["failure"]["input"] == "-777\n"
    write(".", {"a.yaml": SECRET.replace("}", ", hidden: false}")})
    run_class("--cases", "a.yaml")
    assert "-1554" in text("feedback/ann.md")


def test_what_a_person_wrote_is_kept_and_nothing_else():
    make_kata()
    write(".", {"in/ann.py": DOUBLE, "out/gradebook.csv": "my own", "out/index.html": "my page"})
    assert "gradebook.csv, index.html" in run_class().stdout
    assert kept() == {"gradebook.csv": "my own", "index.html": "my page"}
    shutil.rmtree("out/kept")
    write("in", {"ann.py": RIGHT_FOR_POSITIVES})
    assert "kept" not in run_class().stdout and not kept()

    edits = {"gradebook.csv": "ann,85.25", "feedback/ann.md": "See me.", "upload.csv": "mine"}
    write("out", edits)
    assert "--adjust" in run_class().stdout
    assert kept() == edits and column() == {"ann": "66.6"}


def test_the_result_of_work_that_has_gone_is_kept():
    make_kata()
    write(".", {"in/ann.py": DOUBLE, "roster.csv": "id\nann\n"})
    run_class("--roster", "roster.csv")
    Path("in/ann.py").unlink()
    assert "Went down (1): ann 100 to no mark" in run_class("--roster", "roster.csv").stdout
    assert json.loads(kept()["results/ann/double.json"])["score"] == 100


def test_a_second_kata_keeps_the_firsts_final_marks_and_feedback():
    make_kata()
    make_kata(TRIPLE, "triple")
    write(".", {"in/ann.py": RIGHT_FOR_POSITIVES, "in/bo.py": DOUBLE, "two/ann.py": "print(6)"})
    write(".", {"two/cy.py": DOUBLE, "adjust.csv": "student,add,comment\nann,5,Neat\n"})
    run_class("--adjust", "adjust.csv")
    first = text("feedback/ann.md")
    run_class("--submissions", "two", katas=["triple"])
    rows = [list(row.values())[:3] for row in sheet()]
    assert rows == [["ann", "71.6", "100"], ["cy", "", "0"], ["bo", "100", ""]]
    assert text("feedback/ann.md").startswith(first) and "triple: 100%" in text("feedback/ann.md")
    assert "abs(int(input()))" in text("index.html") and not kept()

    write("out", {"state/double.json": "{}"})
    run_class("--submissions", "two", katas=["triple"])
    assert (column()["ann"], column("double raw")["ann"]) == ("", "66.6")
    assert "Grade this kata again" in column("double note")["ann"]


def test_a_second_run_on_one_folder_is_refused():
    make_kata()
    write("in", {"ann.py": DOUBLE})
    with locked(Path("out")):
        assert "Another run is writing to out" in run_class(status=2).stderr
    run_class()


def test_journal_lines_of_the_wrong_shape_are_passed_over():
    make_kata()
    write("in", {"ann.py": DOUBLE})
    run_class()
    good = json.loads(text("journal.jsonl"))
    wrong = [{"student": ["ann"]}, {"score": "A"}, {"score": float("nan")}, {"when": 1, "score": 1}]
    lines = [json.dumps(good | each) for each in wrong] + ["[1]", "null", "[" * 100_000]
    write("out", {"journal.jsonl": "\n".join([json.dumps(good), *lines]).encode() + b"\n\xff"})
    assert "1 unchanged" in run_class().stdout and moves() == []


def test_a_result_with_a_changed_digit_is_graded_again():
    make_kata()
    write("in", {"ann.py": RIGHT_FOR_POSITIVES})
    run_class()
    results()[0].write_text(results()[0].read_text().replace("66.6", "96.6"))
    run_class()
    assert column() == {"ann": "66.6"} and moves() == []
    assert "96.6" in kept()["results/ann/double.json"]


@pytest.mark.slow
def test_warnings_are_shown_once_and_the_work_is_explained_again(monkeypatch):
    make_kata()
    write("in", {"ann.py": RIGHT_FOR_POSITIVES, "bo.py": RIGHT_FOR_POSITIVES})
    with monkeypatch.context() as patch:
        explain_with(patch, warnings=("draw is broken",))
        assert run_class().stderr.count("draw is broken") == 1
    assert "draw is broken" not in text("feedback/ann.md")
    with monkeypatch.context() as patch:
        explain_with(patch, score=0)
        run_class()
    assert column() == {"ann": "66.6", "bo": "66.6"}
    done = run_class()
    assert "2 graded" in done.stdout and "broken" not in done.stderr


def test_a_quick_result_is_explained_in_full_when_that_is_asked(monkeypatch):
    make_kata()
    write("in", {"ann.py": RIGHT_FOR_POSITIVES})
    calls = explain_with(monkeypatch)
    for options in (["--quick"], ["--quick"], [], ["--quick"], []):
        run_class(*options)
    assert calls == [True, False]


def test_staff_see_every_finding_and_students_what_the_kata_allows(monkeypatch):
    make_kata({"kata.yaml": "hints: off"})
    write("in", {"ann.py": RIGHT_FOR_POSITIVES, "bo.py": RIGHT_FOR_POSITIVES})
    explain_with(monkeypatch, notes=(Note("sign", "The sign is lost.", file="ann.py", line=1),))
    assert "2 students: Gets the sign wrong (sign)" in run_class().stdout
    assert column("double findings") == {"ann": "sign", "bo": "sign"}
    assert "sign is lost" in text("results/ann/double.json")
    [found] = on_the_page()[1]["ann"]["works"]["double"]["result"]["findings"]
    assert (found["message"], found["file"], found["line"]) == ("The sign is lost.", "ann.py", 1)
    assert "sign is lost" not in text("feedback/ann.md") + text("mail.csv")


def test_control_characters_are_spelt_out_in_the_spreadsheets():
    make_kata()
    write(".", {"in/ann.py": DOUBLE, "roster.csv": "id,name\nann,A\x1b[31m\n"})
    run_class("--roster", "roster.csv")
    for name in ("gradebook.csv", "upload.csv", "mail.csv"):
        assert "A\\x1b[31m" in text(name) and "\x1b" not in text(name)


def damage(path, chance):
    content = path.read_bytes()
    cut = chance.randrange(len(content) + 1)
    digits = content.replace(b"6", b"9")
    path.write_bytes(chance.choice([content[:cut], content[cut:], digits, b"[1]", b"\0" * cut]))
    if chance.random() < 0.2:
        path.unlink()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("seed", range(2))
def test_a_class_that_is_killed_and_damaged_ends_with_the_marks_of_a_clean_run(seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setenv("KATA_CACHE", str(Path("cache").resolve()))
    make_kata({"solution.py": DOUBLE})
    programs = [DOUBLE, DOUBLE, RIGHT_FOR_POSITIVES, "print(2)", "print(("]
    write("in", {f"s{n}.py": f"# {n}\n{chance.choice(programs)}" for n in range(12)})
    write(".", {"roster.csv": "id\n" + "".join(f"s{n}\n" for n in range(13))})
    write(".", {"adjust.csv": "student,add,score\ns1,-5,\ns12,,50\n"})
    options = ("--roster", "roster.csv", "--adjust", "adjust.csv", "--quick")
    run_class(*options)
    names = ["gradebook.csv", "upload.csv", *(f"feedback/s{n}.md" for n in range(13))]
    clean = list(map(text, names))
    shutil.rmtree("out")

    kills = 0
    for _ in range(8):
        Path("out/state/lock").unlink(missing_ok=True)
        with start_class(*options, "--sandbox", "off", "--jobs", "2") as process:
            wait_until(Path("out/state/lock").exists, process)
            time.sleep(chance.uniform(0, 0.5))
            process.kill()
            assert "Traceback" not in process.communicate()[1]
        kills += process.returncode < 0
        files = sorted(filter(Path.is_file, Path("out").rglob("*")))
        for path in chance.sample(files, len(files) // 3):
            damage(path, chance)
    run_class(*options)
    assert kills and list(map(text, names)) == clean
    assert not list(Path("out").rglob("*.partial"))
