"""What the test files share."""

import functools
import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from grader.errors import MachineError
from grader.load.languages.table import load_languages
from grader.run.sandbox.modes import Sandbox, choose_mode, why_not_bubblewrap
from grader.run.toolchain import find_toolchain

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "tests" / "programs"
# A tiny kata that prints twice the number it reads, and a right program for it.
DOUBLE_CASES = """\
cases:
  - {name: one, input: 1, output: 2}
  - {name: five, input: 5, output: 10}
  - {name: minus three, input: -3, output: -6}
"""
DOUBLE = "print(2 * int(input()))\n"
WEEK_WORK = {
    "double.py": DOUBLE,
    "words.py": "def count(text):\n    return len(text.split())\n",
    "test_words.py": "from words import count\ndef test_one():\n    assert count('ab') == 1\n",
}


def kata(*arguments, status=None, env=None, cwd=None):
    """Run the real command in the test's own folder. It must never show a traceback."""
    done = subprocess.run(
        [sys.executable, "-m", "grader", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", **(env or {})},
        stdin=subprocess.DEVNULL,
        cwd=cwd,
        timeout=600,
    )
    assert f"{os.sep}grader{os.sep}cli.py" not in done.stderr, done.stderr
    assert status is None or done.returncode == status, done.stdout + done.stderr
    return done


def graded(*arguments, **options):
    """The JSON report of `kata grade`."""
    done = kata("grade", *arguments, "--format", "json", **options)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def write(folder, files):
    """Create files from {name: text or bytes}. Text is dedented."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(textwrap.dedent(content).encode() if isinstance(content, str) else content)
    return Path(folder).resolve()


def make_kata(files=None, name="double"):
    """katas/<name> in the test's folder: the doubling kata, with these files added or replaced."""
    basics = {"README.md": "# Double\n", "cases.yaml": DOUBLE_CASES}
    return write(Path("katas", name), {**basics, **(files or {})})


def make_week():
    """katas/week: a program and the student's own tests, with one mark. WEEK_WORK earns 70."""
    files = {
        "README.md": "# Week\n",
        "kata.yaml": "includes: {double: 40, words: 60}\n",
        "double/cases.yaml": DOUBLE_CASES,
        "words/kata.yaml": "student_tests: test_words.py\n",
        "words/solution.py": "def count(text):\n    return len(text.split())\n",
        "words/wrong/letters.py": "count = len\n",
        "words/wrong/spaces.py": "def count(text):\n    return text.count(' ') + 1\n",
    }
    return write("katas/week", files)


def program(source, name="main.py"):
    return write("work", {name: source}) / name


def missing(reason):
    """Skip, except where CI has promised to install everything."""
    if os.environ.get("KATA_REQUIRE_TOOLS"):
        pytest.fail(reason)
    pytest.skip(reason)


def needs_language(*ids):
    for language_id in ids:
        if reason := _why_not(language_id):
            missing(reason)


def use_newest_java():
    """Writes a languages.yaml that chooses it."""
    if not Path(javac := "/opt/kata/newest-java/lib/jvm/bin/javac").exists():
        missing("needs JDK 25, which .ci/run installs")
    write(".", {"languages.yaml": f"languages: {{java: {{find: {{javac: [{javac}]}}}}}}"})


def needs_bubblewrap():
    if reason := why_not_bubblewrap():
        missing(f"needs bubblewrap: {reason}")


@functools.cache
def _why_not(language_id):
    try:
        find_toolchain(load_languages().named(language_id), Sandbox(choose_mode("auto")))
    except MachineError as error:
        return str(error).splitlines()[0]
    return ""
