"""Several programs, one mark."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from grader import KataError, SubmissionError, UsageError, grade
from grader.cli import main
from grader.kinds import load_kata
from grader.load.submission import load_submission
from grader.pipeline import Grading, grade_loaded
from grader.result import Result
from grader.run.sandbox.modes import Sandbox, contained
from tests.support import DOUBLE, write

GREET = "print('Hi', input())\n"
FILES = {
    "README.md": "# Week one\n",
    "kata.yaml": "includes: {double: 40, greet: 60}\n",
    "double/kata.yaml": "submit: [double.py]\n",
    "double/solution.py": DOUBLE,
    "double/cases.yaml": """\
        cases:
          - {name: one, input: 1, output: 2}
          - {name: two, input: 2, output: 4}
          - {name: secret, input: 7777, hidden: true}
        """,
    "greet/README.md": "# Greet them\n",
    "greet/kata.yaml": "submit: [greet.py]\nhints: off\n",
    "greet/cases.yaml": "cases: [{name: one, input: Al, output: Hi Al}]\n",
}


def week(files=None):
    return write("katas/week", {**FILES, **(files or {})})


@pytest.mark.parametrize(
    ("submit", "files", "found"),
    [
        ("greet.py", ["double.py", "notes.py"], ["double.py", None]),
        ("greet.py", ["ann/Double (1).py", "ann/greet.py"], ["ann/double.py", "ann/greet.py"]),
        ("double.py", ["greet/double.py"], [None, "greet/double.py"]),
        ("double.py", ["double.py"], ["double.py", "double.py"]),
        ("'*.py'", ["double.py", "hi.py"], ["double.py", "hi.py"]),
        ("", ["double.py", "greet.py"], ["double.py", "greet.py"]),
        ("", ["double.py", "greet/a.py"], ["double.py", "greet/a.py"]),
    ],
)
def test_each_part_finds_its_own_files(submit, files, found):
    kata = load_kata(week({"greet/kata.yaml": f"submit: [{submit}]\n"}))
    parts = load_submission(write("work", dict.fromkeys(files, DOUBLE)), kata).parts.values()
    assert [each.source and each.folder + " ".join(each.source.files) for each in parts] == found


def test_no_work_at_all_is_no_mark():
    with pytest.raises(SubmissionError, match=r"double\.py, greet\.py"):
        load_submission(write("work", {"other.py": DOUBLE}), load_kata(week()))


@pytest.mark.parametrize(
    ("greet", "says"), [({}, "part-missing"), ({"greet.py": "def"}, "greet.py")]
)
def test_a_part_that_is_missing_or_broken_costs_only_its_share(greet, says):
    result = grade(week(), write("work", {"double.py": DOUBLE, **greet}), jobs=1)
    assert (result.score, result.points, result.max_points) == (40, 40, 100)
    assert [group[:3] for group in result.groups] == [("double", 3, 3), ("greet", 0, 1)]
    assert result.cases[-1][:2] == ("greet: one", "compile-error")
    assert says in (result.compiler_output or result.notes[0].id)
    assert result.parts[0].cases[2].seconds is None
    assert Result.from_json(json.loads(json.dumps(result.to_json()))) == result


def test_without_isolation_every_visible_run_comes_before_a_hidden_one(monkeypatch):
    steps = []
    for name in ("run_visible", "explain", "run_hidden"):
        real = getattr(Grading, name)

        def step(self, *given, name=name, real=real):
            steps.append(name)
            return given[0] if name == "explain" else real(self, *given)

        monkeypatch.setattr(Grading, name, step)
    monkeypatch.setattr(Sandbox, "isolates", lambda self: False)
    kata = load_kata(week())
    work = load_submission(write("work", {"double.py": DOUBLE, "greet.py": DOUBLE}), kata)
    with contained("auto", kata.secrets) as box:
        assert grade_loaded(kata, work, box, 1).score == 40
    assert steps == 2 * ["run_visible"] + 2 * ["explain"] + 2 * ["run_hidden"]


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"kata.yaml": "includes:\n  double: 1\n  gret: 1\n"}, r"kata\.yaml:3: .*`greet`"),
        ({"kata.yaml": "includes: {double: 0}\n"}, r"kata\.yaml:1: .*plain number"),
        ({"kata.yaml": "includes: {}\n"}, r"kata\.yaml:1: .*needs a part"),
        ({"kata.yaml": "includes: {double: 1}\ntime_limit: 1\n"}, r"kata\.yaml:2: .*each part"),
        ({"cases.yaml": "cases: []\n"}, r"cases\.yaml:1: .*each part"),
        ({"greet/kata.yaml": "includes: {a: 1}\n"}, r"kata\.yaml:1: .*parts of its own"),
        ({"greet/cases.yaml": "cases: [{name: a}]\n"}, r"greet.cases\.yaml:1: "),
    ],
)
def test_bad_settings_are_told_with_their_place(files, told):
    with pytest.raises(KataError, match=told):
        load_kata(week(files))


def test_further_cases_go_to_the_part_that_they_name():
    cases = "cases: [{name: more, input: Bo, output: Hi Bo}]\n"
    private = write("private", {"greet-final.yaml": cases, "final.yaml": cases})
    last = load_kata(week(), [private / "greet-final.yaml"]).cases[-1]
    assert (last.name, last.hidden) == ("greet: more", True)
    with pytest.raises(UsageError, match="which part"):
        load_kata(week(), [private / "final.yaml"])


@pytest.mark.slow
def test_the_students_commands(capsys):
    def printed(*words, status=0):
        assert main([*words]) == status
        return "".join(capsys.readouterr())

    week()
    assert "4 cases, no faults" in printed("check", "week")
    assert "greet" not in printed("list")
    assert "Greet them" in printed("show", "week")
    printed("start", "week")
    assert {path.name for path in Path("submissions/week").iterdir()} == {"double.py", "greet.py"}
    write("submissions/week", {"double.py": DOUBLE, "greet.py": "print('Ho', input())\n"})
    report = printed("grade", "week", status=1)
    assert "greet: one" in report
    assert "40%" in report
    assert "greet: " in printed("hint", "week")
    assert "Ho Al" in printed("run", "week")
    assert "Right" in printed("run", "week", "--case", "double: two")
    write(".", {"in.txt": "21\n"})
    assert "several programs" in printed("run", "week", "--input", "in.txt", status=2)
    assert "42" in printed("run", "week", "double.py", "--input", "in.txt")


@pytest.mark.slow
def test_it_is_handed_out_bundled_and_marked_as_one():
    week()
    right = write("class/ann", {"double.py": DOUBLE, "greet.py": GREET})
    write("class/bob", {"greet.py": GREET})
    assert main(["handout", "course", "week"]) == 0
    files = [path for path in Path("course/katas").rglob("*") if path.is_file()]
    assert not [path for path in files if b"7777" in path.read_bytes() or "solution" in path.name]
    assert grade("course/katas/week", right).points == 100

    assert main(["class", "week", "--submissions", "class", "--out", "out", "--jobs", "1"]) == 0
    results = sorted(Path("out").glob("results/*/week.json"))
    assert [json.loads(path.read_bytes())["score"] for path in results] == [100, 60]

    assert main(["bundle", "gradescope", "week", "--output", "bundle.zip"]) == 0
    with zipfile.ZipFile("bundle.zip") as archive:
        archive.extractall("bundle")
    words = [sys.executable, "grade_submission.py", right.parent / "bob", "results.json"]
    subprocess.run(words, cwd="bundle", check=True, timeout=300)
    tests = json.loads(Path("bundle/results.json").read_bytes())["tests"]
    assert {test["name"]: test["score"] for test in tests if test["score"]} == {"greet: one": 60}
    assert sum(test["max_score"] for test in tests) == pytest.approx(100)
