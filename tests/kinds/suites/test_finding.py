"""Which files make up a suite, and who gets them. Nothing here runs a framework."""

import pytest

from grader.kinds import outline_kata, read_kata
from grader.kinds.suites.adapter import Test as Listed
from grader.kinds.suites.listing import _names
from tests.support import write

PLAIN = "import shop\ndef test_a(): pass\n"
CLASS = "import unittest, shop\nclass A(unittest.TestCase):\n    def test_a(self): pass\n"
DOCTEST = 'def test_prime(n):\n    """\n    >>> test_prime(2)\n    True\n    """\n'


def suite_of(files, settings="tests: tests"):
    return outline_kata(write("k", {"kata.yaml": settings, **files}).resolve()).found.own


@pytest.mark.parametrize(
    ("files", "framework"),
    [
        ({"tests/a.py": PLAIN}, "pytest"),
        ({"tests/a.py": CLASS}, "unittest"),
        ({"tests/a.py": CLASS, "tests/conftest.py": ""}, "pytest"),
        ({"tests/a.py": CLASS, "tests/b.py": PLAIN}, "pytest"),
        ({"tests/shop.py": DOCTEST}, "doctest"),
        ({"tests/shop.py": DOCTEST, "tests/a.py": CLASS}, "unittest"),
    ],
)
def test_the_framework_is_recognised_from_the_files(files, framework):
    suite = suite_of(files)
    assert (suite.adapter.framework.id, suite.module) == (framework, "shop")


def test_what_only_hidden_tests_need_is_hidden_too_and_the_solution_goes_nowhere():
    files = {
        "tests/test_shop.py": f"{PLAIN}open('tests/both.txt')",
        "tests/test_final.py": f"{PLAIN}import solution, kit\nopen('tests/both.txt'), open('tests/final.txt')",
        **dict.fromkeys(
            ("tests/both.txt", "tests/final.txt", "tests/spare.txt", "kit.py", "solution.py"), ""
        ),
    }
    suite = suite_of(files, "tests: tests\nhidden_tests: tests/test_final.py")
    shown = suite.files(with_hidden=False)
    assert [*shown.tests, *shown.support] == [
        "tests/test_shop.py",
        "tests/both.txt",
        "tests/spare.txt",
    ]
    assert suite.hidden_files == {"tests/test_final.py", "tests/final.txt", "kit.py"}


@pytest.mark.parametrize(
    ("settings", "line", "words"),
    [
        ("title: A\ntests: [a.py, gone.py]", 2, "no `gone.py`"),
        ("tests: notes.txt", 1, "no file here has tests"),
        ("tests: a.py\nhidden_tests: supplied/b.py", 2, "students get all"),
        ("weights: {a: 2}", 1, "is for `tests`"),
        ("tests: a.py\nweights: {adds: 2}", 2, "`adds` fits no test"),
        ("tests: {command: make && ./check}", 1, "needs a shell"),
        ("tests: {command: make, report: ../a.xml}", 1, "inside the folder"),
        ("tests: {command: make, report: a.xml}", 1, "needs a `solution`"),
    ],
)
def test_a_wrong_setting_is_told_with_its_line(settings, line, words):
    files = {"kata.yaml": settings, "a.py": PLAIN, "notes.txt": "", "supplied/b.py": PLAIN}
    faults = []
    read_kata(write("k", files).resolve(), (), faults)
    assert [(fault.line, words in fault.message) for fault in faults] == [(line, True)]


def test_hidden_tests_are_cut_with_their_comments_and_no_other_line_moves():
    text = "class A:\n    # 4711\n    @hidden\n    def test(self):\n        pass\n        # 4712\ndef test_b(): pass\n"
    adapter = suite_of({"tests/a.py": PLAIN}).adapter
    copy = adapter.visible_copy("a.py", text.encode(), [Listed("", "", "a.py", line=3)])
    assert copy == b"class A:\n    pass\n\n\n\n\ndef test_b(): pass\n"
    assert adapter.visible_copy("a.py", text.encode(), [Listed("", "", "a.py", line=1)]) is None


def test_names_differ_and_hold_no_hidden_parameters():
    tests = [
        Listed("1", "adds", "secret/a.py", hidden=True),
        Listed("2", "adds", "b.py"),
        Listed("3", "adds", "b.py"),
        Listed("4", "each[4711]", "c.py", hidden=True, function="c.py::each"),
    ]
    assert _names(tests) == ["a.py::adds", "adds", "adds (2)", "each[1]"]
