"""A student's whole way on Windows' own Python, under Wine: a handout, nox, and no UTF-8."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from grader import grade
from tests.support import DOUBLE, ROOT, kata, make_kata, missing, write

pytestmark = pytest.mark.slow
# 3.11, because later ones copy files with a function that Debian 12's Wine lacks.
PYTHON = Path("/opt/kata/windows-python/python.exe")
FOR_WINDOWS = "--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:"
WRONG = [
    ("dancing", (ROOT / "katas/dancing/wrong/king-nine/student.py").read_text("utf-8")),
    ("double", "número = int(input())\nprint([0, 2][número])\n"),
    ("double", "n = int(input('Número: '))\nprint(2 * n)\n"),
    # No one change mends this. Under Wine, starting Python uses up the budget for finding one.
    ("double", "n = int(input())\nprint(2 * abs(n))\nwhile n < 0:\n    n -= 1\n"),
]


def steady(*command):
    """With random addresses, Debian's Wine fails to start one process in a few thousand."""
    fixed = "setarch", "--addr-no-randomize"
    is_allowed = subprocess.run([*fixed, "true"], capture_output=True).returncode == 0
    return [*fixed, *command] if is_allowed else list(command)  # Docker refuses it.


class Windows:
    def __init__(self, folder, env):
        self.options = {"cwd": folder, "env": env, "encoding": "cp1252"}
        self.options |= {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}

    def words(self, name, *arguments):
        return steady("wine", PYTHON, "-m", "nox", "-s", name, "--", *arguments)

    def nox(self, *words, typed=""):
        return subprocess.run(self.words(*words), input=typed, timeout=300, **self.options).stdout


@pytest.fixture
def windows(tmp_path):
    if sys.platform != "linux" or not (shutil.which("wine") and PYTHON.is_file()):
        missing("needs Wine and a Python for Windows, which .ci/run installs")
    folder = tmp_path / "Zoë's katas"
    make_kata({"kata.yaml": "time_limit: 1\n", "solution.py": DOUBLE})
    kata("handout", folder, "dancing", "katas/double", status=0)

    # pip decides on markers as for Linux, so they are dropped, and colorama is asked for by name.
    listed = re.search(r"(?s)\ndependencies = \[(.*?)\n\]", (ROOT / "pyproject.toml").read_text())
    needs = re.findall(r'(?m)^ +"([^";]+)', listed[1])
    for words in (["download", "--dest=wheels", *needs], ["install", "--target=nox", "nox"]):
        pip = [sys.executable, "-m", "pip", *words, "colorama", "--quiet", *FOR_WINDOWS]
        subprocess.run(pip, check=True, capture_output=True)

    env = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path),
        "LANG": "C.UTF-8",  # For Wine, to read the folder's name. Python still writes cp1252.
        "WINEPREFIX": str(tmp_path / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "PYTHONPATH": f"Z:{tmp_path / 'nox'}",
        "PIP_NO_INDEX": "1",
        "PIP_NO_COMPILE": "0",  # pip reads this as the value of `compile`.
        "PIP_FIND_LINKS": f"Z:{tmp_path / 'wheels'}",
    }
    quiet = {"env": env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    (tmp_path / "wine").mkdir()
    subprocess.run(["wineserver", "--persistent=300"], check=True, **quiet)
    try:
        subprocess.run(steady("wineboot", "--init"), timeout=300, **quiet)
        yield Windows(folder, env)
    finally:
        subprocess.run(["wineserver", "--kill"], **quiet)  # Only this prefix's.
        shutil.rmtree(tmp_path / "wine", ignore_errors=True)  # It takes 700 MB.


def essence(report):
    """All that a student is told, but for times and the runtime's own words."""
    example = {**report["counterexample"], "error": ""}
    verdicts = [case["verdict"] for case in report["cases"]]
    return report["score"], verdicts, report["traps"], report["notes"], example


def test_a_student_on_windows_is_told_the_same_as_on_linux(windows):
    folder = windows.options["cwd"]
    assert "submissions\\double\\main.py" in windows.nox("start", "double")

    for name, source in WRONG:
        work = write(folder / "submissions" / name, {"main.py": source.replace("\n", "\r\n")})
        there = json.loads(windows.nox("grade", name, "--format=json"))
        assert there["score"] < 100
        assert essence(there) == essence(grade(folder / "katas" / name, work).to_json())

    assert "Hint 1 of 4" in windows.nox("hint", "double")
    assert "\n16\n" in windows.nox("run", "double", "--input", "-", typed="8\r\n")
    assert "-- Sample" in windows.nox("show", "dancing")

    # This pipe's code page has no Korean, so the grader writes UTF-8.
    korean = {"env": windows.options["env"] | {"KATA_LANG": "ko"}, "encoding": "utf-8"}
    listed = subprocess.run(windows.words("list"), timeout=300, **windows.options | korean).stdout
    assert "난이도" in listed

    words = windows.words("grade", "double", "--watch")
    write(work, {"main.py": "print('é', 2)"})
    with subprocess.Popen(words, stdin=subprocess.DEVNULL, **windows.options) as watcher:
        try:
            assert re.search(r"(?s)é 2.*Score: 0%  \.{20}", next_report(watcher))
            write(work, {"main.py": DOUBLE})
            assert "0% > 100%" in next_report(watcher)
        finally:
            watcher.kill()


def next_report(watcher):
    lines = []
    for line in watcher.stdout:
        if line.startswith("Watching"):
            break
        lines.append(line)
    return "".join(lines)
