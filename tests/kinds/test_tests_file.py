"""An instructor's existing pytest or unittest file."""

from pathlib import Path

import pytest

from grader import KataError, grade
from grader.cli import main
from grader.kinds import load_kata
from tests.support import program, write

TESTS = """\
import unittest

import pytest
from account import Account


@pytest.mark.parametrize("amount", [1, -1])
def test_deposit(fresh, amount):
    fresh.deposit(amount)
    assert fresh.money == amount


@pytest.mark.skip
def test_later():
    assert False


class Opening(unittest.TestCase):
    def test_empty(self):
        self.assertEqual(Account().money, int(open("start.txt").read()))
"""
FIXTURE = "import pytest, account\n@pytest.fixture\ndef fresh():\n    return account.Account()\n"
RIGHT = (
    "class Account:\n    money = 0\n    def deposit(self, amount):\n        self.money += amount\n"
)


def bank(files=None):
    basics = {"README.md": "# Bank", "kata.yaml": "tests: test_account.py\ntime_limit: 0.5"}
    tests = {"test_account.py": TESTS, "conftest.py": FIXTURE, "start.txt": "0"}
    return write("katas/bank", {**basics, **tests, **(files or {})})


def test_each_test_is_a_case_and_its_assertion_is_shown():
    result = grade(bank(), program("input()\n" + RIGHT.replace("+= amount", "+= abs(amount)")))
    assert [(case.name, case.verdict) for case in result.cases] == [
        ("test_deposit[1]", "passed"),
        ("test_deposit[-1]", "wrong-answer"),
        ("Opening::test_empty", "passed"),
    ]
    example = result.counterexample
    assert example.input == "test_deposit[-1]" and "assert 1 == -1" in example.error
    assert example.error.startswith("test_account.py:10: assert fresh.money == amount\n")


@pytest.mark.slow
def test_each_test_has_its_own_time_limit():
    source = RIGHT.replace(
        "self.money +=", "for _ in range(10**9 * (amount < 0)): pass\n        self.money +="
    )
    verdicts = [case.verdict for case in grade(bank(), program(source)).cases]
    assert verdicts == ["passed", "time-limit", "passed"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        {"main.py": "import os\nprint('3 passed')\nos._exit(0)"},
        {"main.py": "exit(0)"},
        {"main.py": "import pytest\nAccount = lambda: pytest.skip()"},
        {
            "account.py": "class Account: pass",
            "pytest.ini": "[pytest]\naddopts = --collect-only",
            "conftest.py": "def pytest_pyfunc_call():\n    return True",
            "test_account.py": "def test_deposit(): pass",
        },
    ],
)
def test_a_way_round_the_tests_earns_nothing(files):
    assert grade(bank(), write("work", files)).score == 0


@pytest.mark.slow
def test_the_instructors_module_is_the_solution_and_is_not_handed_out():
    folder = bank({"account.py": RIGHT})
    assert main(["check", str(folder)]) == main(["handout", "course", str(folder)]) == 0
    assert not Path("course/katas/bank/account.py").exists()
    assert grade("course/katas/bank", program(RIGHT)).score == 100
    write(folder, {"start.txt": "1"})
    with pytest.raises(KataError, match=r"test_account.py:19: .*disagrees with account\.py"):
        grade(folder, program(RIGHT))


def test_tests_that_cannot_be_listed_are_the_katas_fault():
    with pytest.raises(KataError, match=r"test_account\.py:2: .*ZeroDivisionError"):
        load_kata(bank({"test_account.py": "import account\n1 / 0\ndef test_a(): pass"}))
    with pytest.raises(KataError, match="unclear which import"):
        load_kata(bank({"test_account.py": "import savings, loans\ndef test_a(): pass"}))
