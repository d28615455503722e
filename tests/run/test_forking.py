"""A forked Python program does just what a freshly started one does."""

import os
import re
from pathlib import Path

import pytest

from grader.load.languages.table import load_languages
from grader.load.submission import Submission
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox import modes
from grader.run.sandbox.forking import AT_ONCE
from tests.run.test_program import LIMITS, built, given, source_of
from tests.support import write

pytestmark = pytest.mark.skipif(modes.is_portable(), reason="forking needs Linux")
IS_FORKED = "import sys; print('kata_fork' in sys.modules)"
PROGRAMS = {
    "names": "import sys; print(__name__, __file__, __spec__, sorted(globals()), sys.argv)",
    "settings": "import sys; print(sys.path, sys.flags, sys.orig_argv, sys.warnoptions, hash('a'))",
    "environment": "import os; print(sorted(os.environ.items())); os.system('env | sort')",
    "streams": """import sys
for s in sys.stdin, sys.stdout, sys.stderr:
    print(s, s.errors, s.line_buffering, s.write_through, s.seekable(), s.isatty())""",
    "buffering": "import os; print('late'); os.write(1, b'early')",
    "lost output": "import os; print('lost'); os._exit(4)",
    "descriptors": "import os; print(os.listdir('/proc/self/fd'), os.get_inheritable(0))",
    "open(0)": "print(open(0).read())",
    "devices": "open('/dev/stdout', 'w').write(open('/dev/stdin').read())",
    "past the end": "while True: print(input('> '))",
    "atexit": "import atexit; atexit.register(print, 'bye'); print('hi')",
    "unclosed file": "def f(): pass\nout = open('out', 'w'); out.write('kept')",
    "finalizer": "class A:\n    def __del__(self): print('gone')\na = A()",
    "own stream": "import sys; sys.stdout = open(1, 'w'); print('kept')",
    "closed stream": "import os; print('lost'); os.close(1)",
    "generator": "def f():\n try: yield\n finally: print('tidied')\ng = f(); next(g)",
    "weak reference": """import _weakref, sys
a = set(); sys.r = _weakref.ref(a, eval('lambda _: p("freed")', {'p': print}))""",
    "C's own buffer": "import ctypes; ctypes.CDLL(None).puts(b'kept')",
    "failing exit function": "import atexit; atexit.register(lambda: 1 / 0)",
    "run by itself": """if __name__ == '__main__':
    exec(open(__file__).read(), {'__name__': 'again'}); exit(3)""",
    "threads": """import threading, time
threading.Thread(target=lambda: time.sleep(.05) or print(threading.main_thread().name)).start()""",
    "pool": "import multiprocessing as m\nif __name__ == '__main__':\n"
    "    with m.get_context('fork').Pool(2) as p: print(p.map(abs, [-1]))",
    "no children": "import os; print(os.getsid(0) == os.getpid()); os.wait()",
    "exit status": "exit(3)",
    "exit past a finally": "import sys\ntry: sys.exit(3)\nfinally: print('last')",
    "exit from a function": "def f(): raise SystemExit(4)\nwith open(0): f()",
    "tracing": "import sys; print(sys.gettrace(), sys._getframe().f_trace)",
    "exit message": "raise SystemExit('why')",
    "interrupt": "raise KeyboardInterrupt",
    "signal": "import os; os.kill(os.getpid(), 11)",
    "handlers": "import signal as s; print(*map(s.getsignal, range(1, 32)), s.set_wakeup_fd(-1))",
    "traceback": "def f(): 1 / 0\ntry: f()\nexcept Exception as e: raise ValueError from e",
    "stack": "import sys, traceback; traceback.print_stack(); print(sys._getframe().f_back)",
    "recursion": "def f(n):\n try: f(n + 1)\n except RecursionError: print(n)\nf(0)",
    "limits": "import os; print(open('/proc/self/limits').read(), os.umask(0), os.listdir())",
    "warning": "import warnings; warnings.warn('now'); warnings.warn('old', DeprecationWarning)",
    "compiler's warning": "import sys; print(sys.stderr is sys.__stderr__, 'é' is 1)",
    "declared encoding": "# coding: cp1252\nprint('é')",
    "seeded": "import random, dataclasses, typing; random.seed(1); print(random.random())",
}


def both_ways(source, case):
    sandbox, seen = modes.Sandbox(modes.choose_mode("auto")), []
    for language in (source.language, source.language._replace(fork={})):
        with Program(source._replace(language=language), sandbox) as program:
            run = program.run(case, LIMITS)
        # Without bubblewrap, each has folders of its own.
        texts = [
            re.sub(rb"kata-\w+(/\w{16})?|0x\w+", b"", each) for each in (run.stdout, run.stderr)
        ]
        seen.append((run.status, run.exceeded, *texts, run.files, run.reads))
    return seen


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_cannot_tell(name):
    case = given("1\né\n", args=("-x", "é"), collect=("out",))
    forked, plain = both_ways(source_of(PROGRAMS[name]), case)
    assert forked == plain
    assert forked != (0, "", b"", b"", {"out": ("missing", b"")}, ())


@pytest.mark.parametrize("name", ["streams", "past the end", "open(0)", "descriptors"])
def test_nor_with_typed_input(name):
    forked, plain = both_ways(source_of(PROGRAMS[name]), given("1\n2\n", typed=True))
    assert forked == plain


def test_nor_with_packages():
    source = source_of(PROGRAMS["environment"] + "; import sys, yaml; print(sys.path)")
    forked, plain = both_ways(source._replace(packages=("yaml",)), given())
    assert forked == plain
    assert forked[0] == 0


def test_a_students_module_comes_before_a_standard_one():
    files = {"main.py": b"import random; print(random.mine)", "random.py": b"mine = 7"}
    forked, plain = both_ways(Submission(source_of("").language, "main.py", files), given())
    assert forked == plain
    assert forked[2] == b"7\n"


@pytest.mark.parametrize("mode", ["auto", "off"])
@pytest.mark.parametrize("typed", [False, True])
def test_python_is_forked(mode, typed):
    with built(IS_FORKED, mode=mode) as program:
        assert [program.run(given(typed=typed), LIMITS).stdout for _ in "ab"] == [b"True\n"] * 2


def test_a_script_that_has_changed_since_it_was_compiled_is_compiled_again():
    with built("") as program:
        command = *program.command[:-1], "{dir}/given.py"
        cases = (given(files={"given.py": text.encode()}) for text in (IS_FORKED, "print(2)"))
        outputs = [program.run_command(case, LIMITS, command).stdout for case in cases]
    assert outputs == [b"True\n", b"2\n"]


def test_each_run_starts_afresh():
    source = "import math, random; print(hasattr(math, 'seen'), random.random()); math.seen = 1"
    with built(source) as program:
        rows = [program.run(given(), LIMITS).stdout.split() for _ in range(AT_ONCE + 2)]
    seen, numbers = zip(*rows, strict=True)
    assert set(seen) == {b"False"}
    assert len(set(numbers)) == len(rows)


def test_the_sandbox_that_compiled_a_program_is_as_good_as_a_new_one():
    source = f"""import os, sys  # {os.urandom(8).hex()}, so that it is built.
print(os.listdir(), os.listdir('/proc/self/fd'), os.statvfs('.').f_blocks)
try: open(sys.path[1] + '/new', 'w')
except OSError: print('read only')"""
    outputs = []
    for is_built_now in (True, False):
        with built(source) as program:
            assert len(program._idle) == is_built_now
            outputs.append(program.run(given(), LIMITS).stdout)
    assert outputs[0] == outputs[1]
    assert outputs[0].startswith(b"['main.py'] ")


@pytest.mark.parametrize(
    "action",
    [
        "os.kill(pid, 9)",
        "os.kill(pid, 19)",
        "os.kill(pid, 2)",
        "resource.prlimit(pid, resource.RLIMIT_NOFILE, (77, 77))",
        "os.setpriority(os.PRIO_PROCESS, pid, 19)",
        "print(open(f'/proc/{pid}/mem', 'r+b'))",
    ],
)
@pytest.mark.parametrize("which", [":", ":1", "-1:"], ids=["all", "interpreter", "waiting child"])
def test_a_run_cannot_reach_the_next_through_the_interpreter(action, which):
    if modes.choose_mode("auto") != "bubblewrap":
        pytest.skip("it would see the machine's other processes")
    source = f"""import os, resource, sys
print('kata_fork' in sys.modules, os.nice(0), resource.getrlimit(resource.RLIMIT_NOFILE))
others = {{int(name) for name in os.listdir('/proc') if name.isdigit()}} - {{1, os.getpid()}}
print(len(others), file=sys.stderr)
for pid in sorted(others)[{which}]:
    try: {action}
    except (PermissionError, ProcessLookupError): pass"""
    with built(source) as program:
        runs = [program.run(given(), LIMITS) for _ in range(AT_ONCE + 2)]
    # A later run may find no others: a new fork drops the signal that has ended its siblings.
    assert int(runs[0].stderr) >= AT_ONCE
    [(ok, printed)] = {(run.ok, run.stdout) for run in runs}
    assert ok
    assert re.fullmatch(rb"True \d+ \(\d+, \d+\)\n", printed)


@pytest.mark.parametrize(
    ("entry", "forks"),
    [
        ("time_factor: 2", True),
        ("run: 'python {main}'", False),
        ("build: []", False),
        ("find: {python: [pypy3]}", False),
    ],
)
def test_an_entry_that_may_be_another_interpreter_does_not_fork(entry, forks):
    write(".", {"languages.yaml": f"languages: {{python: {{{entry}}}, b: {{like: python}}}}"})
    table = load_languages(Path.cwd())
    assert table.named("python").forks == table.named("b").forks == forks


@pytest.mark.parametrize(
    ("changes", "printed"),
    [
        ({"run": "python -S {main}"}, b"False\n"),
        ({"run": "python -W i::kata_start.Started {main}", "variant_forks": True}, b"True\n"),
        ({"run": "python -I {main}", "variant_forks": True}, b"False\n"),
        ({"env": {"PYTHONPATH": "/usr/share"}}, b"True\n"),
    ],
)
def test_a_variant_forks_only_if_it_asks_and_can(changes, printed):
    with built(IS_FORKED, **changes) as program:
        assert program.run(given(), LIMITS).stdout == printed


@pytest.mark.parametrize("ending", ["", "sys.exit(3)", "1 / 0"])
def test_a_build_script_ends_alike_whether_or_not_the_launcher_runs_it(ending):
    script = f"import os, sys; print(sys.argv, __name__, os.listdir('/proc/self/fd')); {ending}"
    files, told = {**source_of("").language.files, "own.py": script}, []
    for flags in ("-I -S", "-S -I"):  # Only the first is known to be the launcher's own.
        steps = (f"python {flags} own.py {{main}}", *source_of("").language.build)
        try:
            with built("", build=steps, files=files) as program:
                told.append(program.warnings)
        except CompileError as error:
            lines = str(error).splitlines()
            told.append(("failed", lines[0], lines[-1]))
    assert told[0] == told[1]
    assert "'main.py'] __main__" in str(told[0])
    assert ("failed" in told[0]) == bool(ending)
