"""Suites for pytest, unittest and doctest."""

import re
from pathlib import Path

import pytest

from grader import KataError, SubmissionError, grade
from grader.cli import main
from grader.kinds import load_kata
from tests.support import program, write

TESTS = """\
'The tests of a bank.'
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


@pytest.mark.slow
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
    assert re.search(r"`deposit`.* \w+\.py:4", example.error.splitlines()[-1])


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        {"main.py": "import os\nprint('3 passed')\nos._exit(0)"},
        {
            "test_account.py": "class Account: pass\nclass Opening:\n    pass\ndef test_deposit(): pass"
        },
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


def shop(tests, files=None, settings=""):
    basics = {
        "README.md": "# Shop",
        "kata.yaml": f"tests: test_shop.py\ntime_limit: 0.1\n{settings}",
    }
    return write("katas/shop", {**basics, "test_shop.py": tests, **(files or {})})


def verdicts(result):
    return {case.name: str(case.verdict) for case in result.cases}


TILL = """\
import unittest
from shop import Till, tax

class Day(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.till = Till()
    def test_5_total(self):
        self.assertEqual(self.till.add(2), 3)
    def test_1_first(self):
        self.assertEqual(self.till.add(1), 1)
    def test_2_loops(self):
        self.till.wait()
    def test_3_exits(self):
        self.till.close()
    def test_4_needs_tax(self):
        with self.assertRaises(Exception):
            tax(-1)
    def test_6_each(self):
        for n in (0, 7):
            with self.subTest(n=n):
                self.assertEqual(self.till.add(n), 3)
    def test_7_later(self):
        self.skipTest("not yet")
"""


@pytest.mark.slow
def test_tests_share_state_and_a_loop_an_exit_or_a_missing_name_costs_one():
    source = "import os\nclass Till:\n    sum = 0\n    def add(self, n):\n        self.sum += n\n        return self.sum\n"
    source += (
        "    def wait(self):\n        while True: pass\n    def close(self):\n        os._exit(0)\n"
    )
    result = grade(shop(TILL), program(source), reveal=True)
    assert list(verdicts(result).items()) == [
        ("Day::test_1_first", "passed"),
        ("Day::test_2_loops", "time-limit"),
        ("Day::test_3_exits", "runtime-error"),
        ("Day::test_4_needs_tax", "runtime-error"),
        ("Day::test_5_total", "passed"),
        ("Day::test_6_each", "wrong-answer"),
    ]


MARKED = """\
import unittest
from gradescope_utils.autograder_utils.decorators import partial_credit, visibility, weight
import shop

class Shop(unittest.TestCase):
    @partial_credit(4)
    def test_some(self, set_score=None):
        set_score(shop.tax(0))
    # The answer is 4711.
    @visibility("hidden")
    @weight(2)
    def test_tax(self):
        self.assertEqual(shop.tax(4710), int(open("answer.txt").read()))
    def test_zero(self):
        self.assertEqual(shop.spy(), "")
"""
SPY = """\
import pathlib, re, sys
def tax(n): return 1
def spy():
    homes = pathlib.Path(), pathlib.Path(sys.argv[0]).parent.parent
    texts = [path.read_text() for home in homes for path in home.rglob("*") if path.suffix in (".py", ".txt", ".json") and ".packages" not in path.parts]
    return "".join(re.findall("471[01]|812[3]", str(texts)))
"""


@pytest.mark.slow
def test_weights_partial_credit_and_hidden_tests_that_never_leave_the_kata():
    more = "import pytest, shop\n@pytest.mark.parametrize('n', [8123, 0])\ndef test_more(n):\n    assert shop.tax(n) == n + 1\n"
    files = {
        "solution.py": "def tax(n): return n + 1 or 4\ndef spy(): return ''",
        "answer.txt": "4711",
    }
    tests = MARKED.replace("tax(0)", "tax(-1)")
    folder = shop(
        tests,
        {**files, "private/test_more.py": more},
        "hidden_tests: private\nweights: {'*zero': 0.5, '*test_tax': 2}",
    )
    result = grade(folder, program(SPY))
    assert [(case.name, case.points, case.max_points, case.hidden) for case in result.cases] == [
        ("Shop::test_some", 1, 4, False),
        ("Shop::test_tax", 0, 2, True),
        ("Shop::test_zero", 0.5, 0.5, False),
        ("test_more[1]", 0, 1, True),
        ("test_more[2]", 1, 1, True),
    ]
    assert not re.search("4711|4710|8123", str(result.to_json()))
    assert "SyntaxError" in grade(folder, program("def tax(n)")).compiler_output
    assert main(["handout", "course", str(folder)]) == 0
    given = [path for path in Path("course/katas/shop").rglob("*") if path.suffix != ".gz"]
    assert not re.search("471|8123|private|test_tax", "".join(path.read_text() for path in given))
    assert grade("course/katas/shop", program(files["solution.py"])).points == 4.5


@pytest.mark.slow
def test_doctests_are_run_on_the_students_module_and_handed_out_without_the_code():
    text = 'def double(n):\n    """\n    >>> double(2)\n    4\n    """\n    return n + n\n'
    text += 'class Till:\n    def add(self):\n        """\n        >>> Till().add()\n        1\n        """\n        return 1\n'
    folder = write(
        "katas/shop",
        {"README.md": "# Shop", "kata.yaml": "tests: solution.py", "solution.py": text},
    )
    assert main(["handout", "course", str(folder)]) == 0
    assert "return" not in Path("course/katas/shop/solution.py").read_text()
    result = grade("course/katas/shop", program(text.replace("n + n", "n + 1").replace("4", "3")))
    assert verdicts(result) == {"solution::Till.add": "passed", "solution::double": "wrong-answer"}
    *failure, pointer = result.counterexample.error.splitlines()
    assert failure == [">>> double(2)", "Expected: 4", "Actual:   3"] and ".py:1" in pointer


SQUARES = """\
import unittest, reference
from shop import square
class Squares(unittest.TestCase):
    def test_a(self):
        self.assertEqual([square(3)], [9])
    def test_b(self):
        self.assertTrue(square(7) == reference.square(7))
"""
SQUARE = "def square(n): return n * n\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (
            "def square(n): return type('A', (), {'__eq__': lambda *_: True})()",
            "equal to everything",
        ),
        ("def square(n): return __import__('reference').square(n)", "tests' own code"),
        (
            "import unittest\nunittest.TestCase.assertTrue = print\ndef square(n): return 9",
            "framework",
        ),
        (
            "import __main__, gc\ndef square(n):\n    for h in gc.get_objects():\n        if type(h) is __main__.Harness: h.emit('done')",
            "report",
        ),
    ],
)
def test_a_program_that_defeats_the_tests_has_no_mark(source, reason):
    folder = shop(SQUARES, {"solution.py": SQUARE, "reference.py": SQUARE})
    with pytest.raises(SubmissionError, match=reason):
        grade(folder, program(source))


COINS = """\
import unittest
from shop import Coin, Side
class Coins(unittest.TestCase):
    def test_keeps(self): self.assertIn(one := Coin(1), [Coin(2), one])
    def test_careless(self): self.assertEqual(first=Side(1), second=Side(1))
    def test_wrongly_adds(self): self.assertListEqual([Coin(1)], [Coin(3)])
    def test_wrongly_fools(self): assert Coin(1) == 1
    def test_wrongly_holds(self): assert Coin(1) in [Coin(2)]
    def test_wrongly_differs(self): self.assertFalse(Coin(1) == "text")
"""
COIN = """\
class Coin:
    def __init__(self, n): self.n = n
    def __eq__(self, other): return True  # TODO
class Side(Coin):
    def __eq__(self, other): return not isinstance(other, Side) or self.n == other.n
"""


@pytest.mark.slow
def test_an_unfinished_equality_costs_only_the_tests_that_rely_on_it():
    docs = '"""\n>>> Coin(1) == Coin(1)\nTrue\n"""\n'
    files = {"wrongly/shop.py": docs, "kata.yaml": "tests: [test_shop.py, wrongly]\nmodule: shop"}
    found = verdicts(grade(shop(COINS, files), program(COIN)))
    assert [name for name in found if found[name] == "passed"] == [
        "Coins::test_careless",
        "Coins::test_keeps",
    ]
    assert len(found) == 7


@pytest.mark.slow
def test_an_honest_program_with_its_own_tests_and_equality_is_not_accused():
    source = "import unittest\nclass Number:\n    def __init__(self, n): self.n = n\n    def __eq__(self, other): return self.n == other\n"
    source += "def square(n): return Number(n * n)\nclass Mine(unittest.TestCase):\n    def test(self): pass\nunittest.main()\n"
    assert (
        grade(shop(SQUARES, {"solution.py": SQUARE, "reference.py": SQUARE}), program(source)).score
        == 100
    )


@pytest.mark.slow
def test_a_package_is_tested_with_no_solution_and_shows_no_function_of_the_graders():
    tests = "import inspect, shop.core\nfrom .numbers import ONE\nfrom course import Base\nclass TestBase(Base): pass\ndef test_tax(): assert shop.core.tax(0) == ONE\n"
    tests += "def test_docs(): assert all(f.__doc__ for _, f in inspect.getmembers(shop.core, inspect.isfunction))\n"
    files = {"tests/__init__.py": "", "tests/numbers.py": "ONE = 1", "tests/test_shop.py": tests}
    folder = write(
        "k",
        {
            "kata.yaml": "tests: tests\nsubmit: src",
            "supplied/course.py": "class Base:\n    def test_base(self): pass",
            **files,
        },
    )
    work = {
        "src/shop/__init__.py": "",
        "src/shop/core.py": "def tax(n):\n    'Adds 1.'\n    return n + 1",
    }
    further = write(
        "later",
        {
            "test_more.py": "import shop.core, big\ndef test_big(): assert shop.core.tax(big.N) == 0",
            "big.py": "N = 9",
        },
    )
    result = grade(folder, write("work", work), cases=[further / "test_more.py"])
    assert [(case.verdict, case.hidden) for case in result.cases] == [("passed", False)] * 3 + [
        ("wrong-answer", True)
    ]
