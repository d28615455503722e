"""Points, groups, hidden cases, and faults of the kata that must not cost marks."""

import json

import pytest

from grader import KataError, Result, grade
from tests.support import DOUBLE, DOUBLE_CASES, graded, kata, make_kata, program, write

ABSOLUTE = "print(2 * abs(int(input())))\n"


def with_points(*points):
    inputs = (1, -1)
    return "cases:\n" + "".join(
        f"  - {{name: c{n}, input: {n}, output: {2 * n}, points: {worth}}}\n"
        for n, worth in zip(inputs, points, strict=True)
    )


def test_the_json_report_has_the_documented_fields():
    report = graded(make_kata(), program(ABSOLUTE), status=1)
    assert (report["schema"], report["kata"], report["language"]) == (1, "double", "python")
    assert (report["verdict"], report["score"]) == ("wrong-answer", 66.6)
    assert (report["points"], report["max_points"]) == (2, 3)
    assert [case["verdict"] for case in report["cases"]] == ["passed", "passed", "wrong-answer"]
    assert {"name", "points", "max_points", "seconds", "memory_mb"} <= report["cases"][0].keys()
    example = report["counterexample"]
    assert (example["input"], example["expected"], example["actual"]) == ("-3\n", "-6", "6\n")
    assert Result.from_json(report).to_json() == report


def test_tenths_add_up():
    assert grade(make_kata({"cases.yaml": with_points(0.1, 0.2)}), program(DOUBLE)).points == 0.3


@pytest.mark.parametrize(("right", "score"), [(199, 99.5), (9999, 99.9), (999999, 99.9)])
def test_only_full_marks_show_100(right, score):
    folder = make_kata({"cases.yaml": with_points(right, 1)})
    assert grade(folder, program(ABSOLUTE)).score == score
    assert f" {score}%" in kata("grade", folder, program(ABSOLUTE), status=1).stdout


def test_a_case_may_be_worth_nothing():
    report = graded(make_kata({"cases.yaml": with_points(1, 0)}), program(ABSOLUTE), status=0)
    assert (report["score"], report["verdict"]) == (100, "wrong-answer")


def test_a_group_keeps_its_weight_and_a_case_without_one_joins_the_last():
    cases = DOUBLE_CASES.replace("name: one", "group: first, name: one")
    folder = make_kata({"cases.yaml": cases, "kata.yaml": "groups: {first: 40, rest: 60}"})
    result = grade(folder, program(ABSOLUTE))
    assert [case.max_points for case in result.cases] == [40, 30, 30]
    assert result.score == 70


@pytest.mark.slow
def test_fail_under_sets_the_exit_status():
    arguments = "grade", make_kata(), program(ABSOLUTE), "--fail-under"
    assert kata(*arguments, "66.6").returncode == 0
    assert kata(*arguments, "66.7").returncode == 1
    assert kata(*arguments, "nan").returncode == 2


HIDDEN = """\
cases:
- {name: a, input: 1, output: 2}
- {name: b, input: 7771, output: 15542, hidden: yes}
"""
LEAK = """\
import sys
n = int(input())
print(2 * n if n < 9 else f"saw {n}")
print("saw", n, file=sys.stderr)
sys.exit(n > 9 and %d)
"""


@pytest.mark.parametrize("exit_status", [0, 1])
@pytest.mark.parametrize("name", ["table", "json", "markdown", "junit", "gradescope"])
def test_a_hidden_case_shows_only_its_verdict(name, exit_status):
    folder = make_kata({"cases.yaml": HIDDEN})
    done = kata("grade", folder, program(LEAK % exit_status), "-v", "--format", name, status=1)
    for secret in ("saw", "7771\n", "7771\\n", "15542"):
        assert secret not in done.stdout + done.stderr


def test_staff_can_reveal_a_hidden_case():
    done = kata("grade", make_kata({"cases.yaml": HIDDEN}), program(LEAK % 0), "--reveal")
    assert "saw 7771" in done.stdout
    assert "15542" in done.stdout


def test_a_mistyped_output_is_the_katas_fault():
    folder = make_kata({"cases.yaml": DOUBLE_CASES.replace("10", "11"), "solution.py": DOUBLE})
    done = kata("grade", folder, program(DOUBLE), status=2)
    assert "cases.yaml:3: case `five`: its output disagrees with solution.py" in done.stderr
    write(folder, {"cases.yaml": DOUBLE_CASES})
    assert grade(folder, program(DOUBLE)).score == 100


def test_a_mistyped_hidden_case_is_not_given_away():
    folder = make_kata({"cases.yaml": HIDDEN.replace("15542", "15543"), "solution.py": DOUBLE})
    with pytest.raises(KataError, match="case `b`") as caught:
        grade(folder, program(DOUBLE))
    assert "1554" not in str(caught.value)


def test_an_invalid_input_is_the_katas_fault():
    model = "def validate(text):\n    if int(text) < 0:\n        raise ValueError('negative')\n"
    with pytest.raises(KataError, match="`minus three`: its input is not valid: negative"):
        grade(make_kata({"model.py": model}), program(ABSOLUTE))


def test_a_missing_output_follows_the_solution():
    folder = make_kata({"cases.yaml": "cases: [{name: a, input: 4}]", "solution.py": DOUBLE})
    assert grade(folder, program("print(8)")).score == 100
    write(folder, {"solution.py": "print(3 * int(input()))"})
    assert grade(folder, program("print(8)")).counterexample.expected == "12\n"


ANY_EVEN = """\
def check(given, output, answer):
    return None if int(output) % 2 == 0 else "That is odd."
"""


def test_a_checker_decides_and_gives_its_reason():
    folder = make_kata({"kata.yaml": "checker: checker.py", "checker.py": ANY_EVEN})
    assert grade(folder, program("print(4)")).score == 100
    assert grade(folder, program("print(3)")).counterexample.error == "That is odd."


@pytest.mark.parametrize("checker", [ANY_EVEN, "def check(*_): return True", "x = 1", "def ("])
def test_a_checkers_own_failure_is_an_error(checker):
    folder = make_kata({"kata.yaml": "checker: checker.py", "checker.py": checker})
    done = kata("grade", folder, program("print('four')"), "--format", "json", status=2)
    assert "checker.py:" in done.stderr
    assert done.stdout == ""


def test_a_report_can_go_to_a_file(tmp_path):
    done = kata("grade", make_kata(), program(DOUBLE), "--format", "json", "--output", "out/r.json")
    assert done.stdout == ""
    assert json.loads((tmp_path / "out/r.json").read_text())["score"] == 100


def test_an_imported_solution_never_runs_uncontained(tmp_path):
    solution = f"open({str(tmp_path / 'ran')!r}, 'w')\n{DOUBLE}"
    folder = make_kata({"kata.yaml": "imported: true", "solution.py": solution})
    assert grade(folder, program(ABSOLUTE), sandbox="off").score == 66.6
    write(folder, {"cases.more.yaml": "cases: [{name: no answer, input: 4}]"})
    assert "only run in a sandbox" in kata("grade", folder, "work", "--sandbox", "off").stderr
    kata("check", folder, "--sandbox", "off", status=2)
    assert not (tmp_path / "ran").exists()
