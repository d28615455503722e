"""A checker or a model.py that prints, raises or never ends."""

import json

import pytest

from grader import KataError, grade
from grader.load.kata import scripts
from tests.support import DOUBLE, kata, make_kata, program

ABSOLUTE = "print(2 * abs(int(input())))\n"
HIDDEN = "cases: [{name: h, input: 918273, output: 1836546, hidden: true}]"


def test_nothing_that_kata_code_prints_is_shown():
    loud = """\
        import os, sys
        print("loading")
        def check(given, output, answer):
            print(given); print(answer, file=sys.stderr); os.write(1, given.encode())
            return None if output.split() == answer.split() else "No."
    """
    folder = make_kata({"kata.yaml": "checker: c.py", "c.py": loud, "cases.h.yaml": HIDDEN})
    done = kata("grade", folder, program(DOUBLE), "--format", "json", status=0)
    assert json.loads(done.stdout)["score"] == 100
    assert "918273" not in done.stdout and done.stderr == ""


@pytest.mark.slow
@pytest.mark.parametrize("name", ["draw", "explain", "probes", "shrink", "split"])
def test_an_exception_while_explaining_is_a_warning_and_the_mark_stands(name):
    folder = make_kata({"solution.py": DOUBLE, "model.py": f"def {name}(_):\n    1 / 0\n"})
    result = grade(folder, program(ABSOLUTE))
    assert (result.score, result.counterexample.input[0]) == (66.6, "-")
    [warning] = result.warnings
    assert f"model.py:2: `{name}` failed with ZeroDivisionError" in warning


@pytest.mark.slow
def test_code_that_never_ends_is_named_and_waited_for_once(monkeypatch, tmp_path):
    monkeypatch.setattr(scripts, "MOST_SECONDS", 3.0)
    tally = tmp_path / "tally"
    model = (
        f"import time\ndef shrink(_):\n    open({str(tally)!r}, 'a').write('x')\n    time.sleep(60)"
    )
    folder = make_kata({"solution.py": DOUBLE, "model.py": model})
    for _ in range(2):
        result = grade(folder, program(ABSOLUTE))
        assert result.score == 66.6
        assert "model.py:4: `shrink` did not end" in result.warnings[0]
    assert tally.read_text() == "x"


def test_a_shrink_may_yield_for_ever():
    model = "def shrink(_):\n    while True:\n        yield '-1\\n'\n"
    result = grade(make_kata({"solution.py": DOUBLE, "model.py": model}), program(ABSOLUTE))
    assert (result.counterexample.input, result.warnings) == ("-1\n", ())


@pytest.mark.slow
def test_a_checker_that_never_ends_gives_no_mark(monkeypatch):
    monkeypatch.setattr(scripts, "MOST_SECONDS", 2.0)
    checker = "import time\ndef check(*_):\n    time.sleep(60)\n"
    with pytest.raises(KataError, match=r"c\.py:3: `check` did not end"):
        grade(make_kata({"kata.yaml": "checker: c.py", "c.py": checker}), program(DOUBLE))
