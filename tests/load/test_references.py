"""Which of a kata's files its checker or tests take with them."""

import pytest

from grader.authoring.public_kata import extra_files
from grader.kinds import load_kata
from grader.load.kata.listing import needed_by_tests
from grader.load.languages.table import load_languages
from tests.support import DOUBLE, make_kata, write

FILES = {
    "answers.py": "",
    "tools.py": "import lib.inner",
    "lib/__init__.py": "",
    "lib/inner.py": "",
    "lib/solver.py": "",
    "words.txt": "",
    "data/1.in": "",
    "data/2.in": "",
    "data/key.txt": "",
    "data/exam.yaml": "cases: []",
    "worked/m.py": "",
}
HERE = "HERE = Path(__file__).resolve().parent\n"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("# from answers import all; see 'words.txt'\n'''import answers\n\"data\"'''", ""),
        ("x = {'data': 1, 'words.txt': 2}\nf(x['data'], x['words.txt'], x.get('words.txt'))", ""),
        ("assert f('data', 'lib', 'answers.py', '*') == 'words.txt', 'words.txt'", ""),
        ("print('words.txt')\nraise ValueError('words.txt')", ""),
        (HERE + "f(HERE)\nopen(name)\nopen(HERE / name)\nopen(f'{a}/{b}')", ""),
        ("open('data/exam.yaml')\nopen('worked/m.py')", ""),
        ("import os, tools", "lib/__init__.py lib/inner.py tools.py"),
        ("from lib import solver", "lib/__init__.py lib/solver.py"),
        (HERE + "sys.path.insert(0, str(HERE / 'lib'))\nimport inner", "lib/inner.py"),
        ("importlib.import_module('answers')", "answers.py"),
        ("assert count_words('words.txt') == 3", "words.txt"),
        ("Path(__file__).with_name('words.txt').read_text()", "words.txt"),
        ("open(os.path.join(os.path.dirname(__file__), 'data', 'key.txt'))", "data/key.txt"),
        (HERE + "def load(n): return (HERE / 'data' / n).read_text()\nload('1.in')", "data/1.in"),
        ("@mark.parametrize('n', ['2.in'])\ndef test(n): open('data/' + n)", "data/2.in"),
        ("for n in range(3): open(f'data/{n}.in')", "data/1.in data/2.in"),
        ("for n in range(3): open('data/%d.in' % n)", "data/1.in data/2.in"),
        (HERE + "for p in (HERE / 'data').glob('*.in'): p.read_text()", "data/1.in data/2.in"),
        ("os.listdir('data')", "data/1.in data/2.in data/key.txt"),
        ("count_files(Path('data'))", "data/1.in data/2.in data/key.txt"),
        ('// "tools.py"\n#include "words.txt"\nint x = m["answers.py"];', "words.txt"),
    ],
)
def test_only_what_the_code_imports_or_opens_is_taken(code, expected):
    home = write("kata", {**FILES, "test_m.py": code})
    private = [home / "worked"]
    _tests, *taken = needed_by_tests([home / "test_m.py"], home, private, load_languages(), {})
    assert sorted(path.relative_to(home).as_posix() for path in taken) == expected.split()


def test_a_handout_lists_what_the_checker_and_the_statement_take():
    checker = "# Ported from answers\nimport tools\nopen('alias.txt')\ndef check(*_): pass"
    readme = "# K\n![](words.txt) <!-- [key](data/key.txt) -->"
    own = {"kata.yaml": "checker: checker.py", "checker.py": checker, "solution.py": DOUBLE}
    folder = make_kata({**FILES, **own, "README.md": readme})
    (folder / "alias.txt").symlink_to(folder / "solution.py")
    expected = ["lib/__init__.py", "lib/inner.py", "tools.py", "words.txt"]
    assert extra_files(load_kata(folder)) == expected
