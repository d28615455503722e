"""The order of a class's runs, and what a rerun keeps."""

import json
from pathlib import Path

import pytest

from grader.classroom.marks import executor
from grader.classroom.marks.out_folder import OutFolder
from grader.errors import MachineError
from tests.classroom.support import RIGHT_FOR_POSITIVES, column, run_class, text
from tests.support import DOUBLE, make_kata, write

SECRET = "cases: [{name: far, input: -777, output: -1554}]"


def test_without_a_sandbox_no_hidden_input_reaches_another_students_feedback():
    make_kata()
    make_kata({"cases-more.yaml": SECRET.replace("}", ", hidden: true}")}, "again")
    stash = Path("stash").resolve()
    keeps = f"n = input()\nopen({str(stash)!r}, 'a').write(n + ' ')\nprint(2 * int(n))"
    shows = f"print(input(), open({str(stash)!r}).read())"
    write("in", {"ann/again/a.py": keeps, "bo/again/a.py": shows, "bo/double/a.py": shows})
    run_class("--jobs", "1", katas=["again", "double"])
    assert column("again") == {"ann": "100", "bo": "0"} and "-777" in stash.read_text()
    assert "5 -3" in text("feedback/bo.md")
    assert "-777" not in text("feedback/bo.md") + text("mail.csv")


def test_a_changed_data_file_is_a_new_submission():
    make_kata()
    main = "print(int(open('n.txt').read()) * int(input()))"
    write("in", {"ann/a.py": main, "ann/n.txt": "3"})
    run_class()
    write("in", {"ann/n.txt": "2"})
    run_class()
    assert column() == {"ann": "100"}


def test_findings_are_worded_again_in_another_language():
    make_kata()
    write("in", {"ann.py": RIGHT_FOR_POSITIVES})
    run_class()
    korean = "--feedback-language=ko"
    assert "1 graded" in run_class(korean).stdout and "1 unchanged" in run_class(korean).stdout


@pytest.mark.slow
def test_a_rerun_reads_each_result_once(monkeypatch):
    make_kata()
    make_kata(name="again")
    write("in", {"ann_1_2_a.py": RIGHT_FOR_POSITIVES, "bo_3_4_a.py": DOUBLE})
    run_class(katas=["again"])
    run_class()
    real, names = OutFolder.recall, []
    monkeypatch.setattr(
        OutFolder, "recall", lambda out, name: names.append(name) or real(out, name)
    )
    run_class("--similar")
    results = [name for name in names if name.startswith("results/")]
    assert len(results) == len(set(results)) == 4


@pytest.mark.slow
def test_a_classmates_program_finds_the_line_and_is_never_shown():
    solution = "text = input()\nprint(text.replace('a', 'b').upper())"
    inputs = ["abc", "banana", "cab", "xyz", "aaa", "bead", "gala", "dad"]
    cases = [{"name": each, "input": each} for each in inputs]
    make_kata({"solution.py": solution, "cases.yaml": json.dumps({"cases": cases})}, "loud")
    write("in", {"ann.py": "s = input()\nout = ''.join(c.upper() for c in s)\nprint(out)"})
    run_class(katas=["loud"])
    assert "line 2" not in text("feedback/ann.md").lower()
    right = "t = input()\nloud = ''.join(k.upper() if k != 'a' else 'B' for k in t)\nprint(loud)"
    write("in", {"bo.py": right})
    run_class(katas=["loud"])
    feedback = text("feedback/ann.md")
    assert "line 2" in feedback.lower() and "!=" not in feedback
    assert column("loud") == {"ann": "12.5", "bo": "100"}
    assert "2 unchanged" in run_class(katas=["loud"]).stdout


def test_a_mark_is_stored_before_it_is_explained(monkeypatch):
    def fail(*arguments):
        raise MachineError("No room.")

    make_kata()
    write("in", {"ann.py": RIGHT_FOR_POSITIVES})
    with monkeypatch.context() as patch:
        patch.setattr(executor, "add_explanation", fail)
        run_class()
    stored = json.loads(text("results/ann/double.json"))
    assert stored["score"] > 0 and stored["classmates"] == "awaited" and not stored["notes"]
    run_class()
    again = json.loads(text("results/ann/double.json"))
    assert again["score"] == stored["score"] and again["counterexample"]
