"""In a kata of many forms, a pair of them is run on only some probes."""

import pytest

from grader import grade
from grader.explain.probes import pool
from tests.support import make_kata, program

SOLUTION = "n = int(input())\nanswer = n + 1\nshown = answer\nprint(shown)\n"
TRAPS = """\
traps:
  - id: wide
    title: Wide
    hint: Wide.
    forms: [{edit: {"shown = answer": "shown = answer if n > 55 else -n"}}]
  - id: hidden
    title: Hidden
    hint: Hidden.
    forms: [{edit: {"n + 1": "n + 2"}}]
"""


@pytest.fixture
def sampled(monkeypatch):
    monkeypatch.setattr(pool, "FEW_FORMS", 0)
    cases = "".join(f"- {{name: n{n}, input: {n}}}\n" for n in range(30, 60))
    files = {"cases.yaml": f"cases:\n{cases}", "solution.py": SOLUTION, "traps.yaml": TRAPS}
    return make_kata(files)


def named(folder, answer):
    result = grade(folder, program(f"n = int(input())\nprint({answer})"))
    return {trap.id: trap.confidence for trap in result.traps}


def test_a_trap_is_found_in_the_few_probes_where_another_does_not_hide_it(sampled):
    assert named(sampled, "n + 2 if n > 55 else -n") == {"wide": "confirmed", "hidden": "confirmed"}


def test_a_pair_is_not_confirmed_by_probes_that_show_only_one_of_them(sampled):
    assert "hidden" not in named(sampled, "n + 1 if n > 56 else n + 9 if n == 56 else -n")
