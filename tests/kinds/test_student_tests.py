"""The student writes the tests, which the kata's wrong programs judge."""

import json
from pathlib import Path

import pytest

from grader import KataError, grade
from grader.cli import main
from grader.kinds import load_kata
from grader.kinds.student_tests.disguise import disguised, looks_at_code
from tests.support import write

SOLUTION = "def count(text):\n    return len(text.split())  # SECRET\n"
FILES = {
    "README.md": "# Words\n",
    "kata.yaml": "student_tests: test_words.py\ntime_limit: 0.1\n",
    "solution.py": SOLUTION,
    "cases.yaml": "cases: [{name: SECRET, call: 'count(\"a  b\")', returns: 2}]\n",
    "traps.yaml": """\
        traps:
          - {id: spaces, title: Two spaces, hint: SECRET, forms: [{edit: {split(): "split(' ')"}}]}
        """,
    "wrong/letters/one.py": "def count(text):\n    return len(text)\n",
}
WEAK = "from words import count\ndef test_one():\n    assert count('ab') == 1\n"
STRONG = WEAK + "def test_two():\n    assert count('a  b') == 2\n"


def words(files=None):
    return write("katas/words", {n: text for n, text in {**FILES, **(files or {})}.items() if text})


def marked(tests):
    return grade(words(), write("work", {"test_words.py": tests, "words.py": "oops"}), jobs=1)


def test_the_wrong_programs_are_its_only_cases():
    kata = load_kata(words({"wrong/letters/copy.py": FILES["wrong/letters/one.py"]}))
    assert [(case.name, case.points, case.hidden) for case in kata.cases] == [
        ("wrong program 1", 1, True),
        ("wrong program 2", 1, True),
    ]
    assert load_kata(words({"wrong/letters/copy.py": "count = id\n"})).hash != kata.hash


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"kata.yaml": "title: a\nstudent_tests: Words.java\n"}, r"kata\.yaml:2: .*test_words\.py"),
        ({"kata.yaml": "student_tests: checks.py\n"}, r"kata\.yaml:1: .*`module: words`"),
        ({"solution.py": "", "traps.yaml": ""}, r"kata\.yaml:1: .*need a solution"),
        ({"traps.yaml": "", "wrong/letters/one.py": ""}, r"kata\.yaml:1: .*wrong programs"),
        ({"wrong/same.py": SOLUTION}, r"same\.py:1: .*same as the solution"),
        ({"wrong/bad.py": "x = 1\ndef\n"}, r"bad\.py:2: .*not valid Python"),
    ],
)
def test_bad_settings_are_told_with_their_place(files, told):
    with pytest.raises(KataError, match=told):
        load_kata(words(files))


def test_a_disguised_program_does_the_same_and_shows_nothing(monkeypatch):
    monkeypatch.setattr("random.seed", int)
    one, other, names = disguised(SOLUTION, "1"), disguised(SOLUTION, "2"), {}
    exec(one, names)
    assert names["count"]("a b") == 2
    assert b"split" not in one
    assert len(one) != len(other)


@pytest.mark.parametrize(
    ("text", "looks"),
    [
        ("assert 'split' in count.__code__.co_names", True),
        ("from inspect import getsource", True),
        ("getattr(count, '__code__')", True),
        ("import dis", True),
        ("assert count('import dis') == 2  # __code__", False),
    ],
)
def test_taking_a_function_apart_is_seen(text, looks):
    assert looks_at_code([text.encode()]) == looks


@pytest.mark.slow
def test_each_catch_earns_its_share_and_a_miss_gives_only_its_title():
    result = marked(WEAK + "def test_noisy():\n    print(open('words.py').read())\n")
    assert (result.score, result.counterexample, result.traps) == (50, None, ())
    assert [(note.id, note.message[-10:]) for note in result.notes] == [
        ("missed-trap", "Two spaces")
    ]
    assert "SECRET" not in json.dumps(result.to_json())


@pytest.mark.slow
@pytest.mark.parametrize(
    "more",
    [
        "def test_all():\n    assert False, 'LEAK'\n",
        "def test_source():\n    assert 'split()' in open('words.py').read()\n",
    ],
)
def test_tests_that_fail_on_the_solution_earn_nothing(more):
    result = marked(STRONG + more)
    assert (result.score, [note.id for note in result.notes]) == (0, ["tests-refused"])
    assert "LEAK" not in json.dumps(result.to_json())


@pytest.mark.slow
def test_check_proves_that_each_wrong_program_can_be_caught(capsys):
    assert main(["check", str(words()), "--jobs", "1"]) == 0
    assert main(["check", str(words({"test_words.py": WEAK})), "--jobs", "1"]) == 1
    assert "traps.yaml:2: test_words.py does not catch" in capsys.readouterr().out


@pytest.mark.slow
def test_a_handout_runs_them_on_the_students_program_and_gives_no_mark(capsys):
    assert main(["handout", "course", str(words({"test_words.py": STRONG}))]) == 0
    assert sorted(p.name for p in Path("course/katas/words").iterdir()) == [
        "README.md",
        "kata.yaml",
    ]
    work = write("work", {"test_words.py": STRONG, "words.py": SOLUTION})
    capsys.readouterr()
    assert main(["grade", "course/katas/words", str(work), "--format", "json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["score"], report["max_points"], report["verdict"]) == (None, 0, "passed")
    write("work", {"words.py": FILES["wrong/letters/one.py"]})
    assert main(["grade", "course/katas/words", str(work)]) == 1
    assert "count('ab') == 1" in (printed := capsys.readouterr().out)
    assert "No mark" in printed


@pytest.mark.slow
def test_tests_that_fail_by_chance_or_by_a_programs_size_earn_nothing():
    tests = """\
        import random, words, zlib
        def test_dice():
            assert random.random() > 0.5
        def test_size():
            assert zlib.crc32(open(words.__file__, "rb").read()) % 8
        """
    assert marked(tests).score == 0
