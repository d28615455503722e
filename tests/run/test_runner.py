"""Limits and ordinary programs, under each way of running them."""

import os
import sys
import time

import psutil
import pytest

from grader import grade
from grader.run.sandbox import modes
from tests.support import DOUBLE, kata, make_kata, needs_bubblewrap, program, write

ONE_CASE = "cases: [{name: one, input: 21, output: 42}]"


@pytest.fixture(params=["bubblewrap", "native", "portable"])
def setting(request, monkeypatch):
    """The value for `sandbox`, with the runner chosen."""
    if request.param == "portable":
        monkeypatch.setenv("KATA_RUNNER", "portable")
    elif modes.is_portable():
        pytest.skip("needs the Linux runner")
    elif request.param == "bubblewrap":
        needs_bubblewrap()
        return "required"
    return "off"


def run(source, setting, cases=ONE_CASE, limits="time_limit: 2", **files):
    folder = make_kata({"cases.yaml": cases, "kata.yaml": limits, **files})
    return grade(folder, program(source), sandbox=setting)


def survivors(mark):
    deadline = time.monotonic() + 10
    while True:
        found = [p for p in psutil.process_iter(["cmdline"]) if mark in (p.info["cmdline"] or [])]
        if not found or time.monotonic() > deadline:
            return found
        time.sleep(0.05)


PASSING = {
    "crlf": "import sys; sys.stdout.buffer.write(b'42  \\r\\n')",
    "no newline": "print(42, end='')",
    "debugging": "import os\nfor _ in range(999): os.write(2, b'x' * 99999)\nprint(42)",
    "descriptor": "print(2 * int(open(0).read()))",
    "size": "import os; print(2 * int(os.read(0, os.fstat(0).st_size)))",
    "exit": "print(42)\nexit()",
    "future": '"Doc."\nfrom __future__ import annotations\nprint(len(__doc__) + 38)\nquit(0)',
    "thread": "import threading; threading.Thread(target=lambda: print(42)).start()",
    "scratch file": "open('x', 'w').write('42'); print(open('x').read())",
}
if os.name == "posix":
    PASSING["devices"] = "open('/dev/stdout', 'w').write(str(2 * int(open('/dev/stdin').read())))"


@pytest.mark.parametrize("name", PASSING)
def test_ordinary_programs_pass(name, setting):
    assert run(PASSING[name], setting).verdict == "passed"


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("print(42); raise SystemExit(3)", "runtime-error"),
        ("print(42", "compile-error"),
        ("for _ in range(10**9): pass", "time-limit"),
        ("import time; time.sleep(20)", "time-limit"),
        ("for _ in range(10**5): print('x' * 999)", "output-limit"),
        ("import time; x = b'x' * (200 << 20); time.sleep(0.3); print(42)", "memory-limit"),
    ],
)
def test_each_limit_has_its_verdict(source, verdict, setting):
    limits = f"{{time_limit: {0.2 if verdict == 'time-limit' else 4}, memory_limit: 16}}"
    result = run(source, setting, limits=limits)
    assert (result.verdict, result.score) == (verdict, 0)


def test_a_large_input_need_not_be_read_and_is_not_the_programs_memory(setting):
    cases = "cases: [{name: big, input_file: big.in, output: 42}]"
    result = run("print(42)", setting, cases, "memory_limit: 1", **{"big.in": b"1\n" * 20_000_000})
    assert result.verdict == "passed"


def test_a_child_that_holds_the_output_is_killed(setting):
    mark = os.urandom(8).hex()
    source = f"""\
        import subprocess, sys
        child = [sys.executable, "-S", "-c", "import time; time.sleep(30)", "{mark}"]
        subprocess.Popen(child, start_new_session=True)
        print(42)
    """
    assert run(source, setting).verdict == "passed"
    assert survivors(mark) == []


def test_no_file_is_left_for_the_next_case(setting):
    source = "import os; print(2 * int(input()) + os.path.exists('seen')); open('seen', 'w')"
    assert grade(make_kata(), program(source), sandbox=setting, jobs=1).score == 100


def test_the_callers_environment_is_not_passed_on(setting, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "secret")
    assert run("import os; print(os.environ.get('GITHUB_TOKEN', 42))", setting).verdict == "passed"


def test_a_stall_is_tried_once_more(tmp_path):
    tally = tmp_path / "tally"
    source = f"""\
        import time
        with open({str(tally)!r}, "a") as tally:
            first = tally.tell() == 0
            tally.write("x")
        time.sleep(20 * first)
        print(42)
    """
    assert run(source, "off", limits="time_limit: 0.5").verdict == "passed"
    assert tally.read_text() == "xx"


def test_a_crash_names_the_students_file_and_line(setting):
    error = run("n = int(input())\nprint(n // 0)\n", setting).counterexample.error
    assert 'File "main.py", line 2' in error
    assert "print(n // 0)" in error
    assert error.endswith("by zero")


@pytest.mark.skipif(sys.platform != "linux", reason="needs the Linux runner")
def test_time_and_memory_are_the_programs_own():
    ballast = b"x" * (200 << 20)
    source = "import time\nx = b'x' * (60 << 20)\nwhile time.process_time() < 0.3: pass\nprint(42)"
    [case] = run(source, "auto").cases
    assert 60 < case.memory_mb < 90 < len(ballast) >> 20
    assert case.seconds >= 0.3


def test_spaces_and_accents_in_paths(setting):
    work = write("My Katas/é 한", {"main (1).py": "\ufeff# 두 배\n" + DOUBLE})
    report = kata("grade", make_kata(), work, "--sandbox", setting, env={"LC_ALL": "C"}, status=0)
    assert report.stdout.isascii()
