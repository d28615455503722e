"""What users wrote for, and stored with, an earlier release still works. See released/README.md."""

import csv
import inspect
import json
import os
import pkgutil
import re
import shutil
from pathlib import Path

import pytest

import grader
from tests.support import DOUBLE, ROOT, graded, kata, needs_language, program

FIRST = ROOT / "tests" / "released" / "1"
INTERFACE = json.loads((FIRST / "interface.json").read_bytes())
CLASS = "class mean --submissions class --out marks --roster roster.csv --sandbox off"


@pytest.fixture
def course():
    shutil.copytree(FIRST / "course", ".", dirs_exist_ok=True)


def holds(new, old):
    """Whether all of an old JSON value is in the new one. Measurements need only be numbers."""
    if isinstance(old, dict):
        measured = {"seconds", "memory_mb"} & old.keys()
        assert all(isinstance(new[key], int | float) for key in measured)
        return all(holds(new[key], old[key]) for key in old.keys() - measured)
    if isinstance(old, list) and old:
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("command", INTERFACE["flags"])
def test_every_flag_is_still_taken(command):
    taken = re.findall(r"--?[\w-]+", kata(command, "--help", status=0).stdout)
    assert set(INTERFACE["flags"][command]) <= set(taken)


def test_the_python_api_is_only_added_to():
    assert set(INTERFACE["names"]) <= {name for name in grader.__all__ if hasattr(grader, name)}
    assert set(INTERFACE["verdicts"]) <= {verdict.value for verdict in grader.Verdict}
    for name, old in INTERFACE["signatures"].items():
        new = list(inspect.signature(pkgutil.resolve_name(name)).parameters.values())
        assert [each.name for each in new[: len(old)]] == old, name
        assert all(each.default is not each.empty for each in new[len(old) :]), name


def test_a_kata_with_every_key_gives_the_same_report(course):
    report = graded("mean", "class/bo.py", "--reveal", "--sandbox", "off", status=1)
    assert holds(report, INTERFACE["report"]), report
    assert grader.Result.from_json(INTERFACE["report"]).score == 46


@pytest.mark.parametrize(("name", "right"), [("even", "print(8)"), ("echo", "print(4)")])
def test_a_checker_and_a_validator_still_decide(course, name, right):
    assert [grader.grade(name, program(text)).score for text in (right, "print(3)")] == [100, 0]


def test_a_users_languages_may_lean_on_the_shipped_helpers(course):
    assert graded("mean", "class/ann", status=0)["language_name"] == "Snake"
    assert graded("even", program(DOUBLE), status=0)["language"] == "python"
    needs_language("c")
    source = program('#include <stdio.h>\nint main(void) { puts("2"); }\n', "a.c")
    graded("even", source, "--lang", "c99", status=0)


@pytest.mark.slow
def test_a_class_keeps_its_marks_and_its_journal(course):
    kata(*CLASS.split(), status=0)
    before = FIRST / "course" / "marks"
    assert Path("marks/journal.jsonl").read_bytes() == (before / "journal.jsonl").read_bytes()
    assert holds(table(Path("marks/changes.csv")), table(before / "changes.csv"))
    old = [{**row, "mean note": ""} for row in table(before / "gradebook.csv")]
    assert holds([{**row, "mean note": ""} for row in table(Path("marks/gradebook.csv"))], old)


@pytest.mark.slow
def test_a_handout_still_names_traps_and_takes_an_update(course):
    handout = shutil.copytree(FIRST / "handout", "handout")
    for update in (False, True):
        if update:
            assert "Not updated" not in kata("handout", handout, "--update", status=0).stdout
        report = graded(Path(handout, "katas/mean"), "class/bo.py", status=1)
        assert [trap["id"] for trap in report["traps"]] == ["whole"]
        assert report["counterexample"]["explanation"] == "There are 2 numbers."
        assert graded(Path(handout, "katas/even"), program("print(8)"))["score"] == 100
    assert os.path.isfile("handout/grader/cli.py")


def test_a_handout_with_untried_probes_still_names_a_pair():
    source = program("n = int(input())\nprint(n + 2 if n > 55 else -n)")
    report = graded(FIRST.with_name("many-forms") / "next", source, status=1)
    named = {trap["id"]: trap["confidence"] for trap in report["traps"]}
    assert named == {"negative": "confirmed", "too-far": "confirmed"}
