"""Misbehaving programs, each bounded and aimed only at what the test itself set up."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest
import yaml

from grader.run.sandbox import landlock, modes, seccomp
from tests.run.test_runner import survivors
from tests.support import DOUBLE, ROOT, kata, make_kata, missing, needs_bubblewrap, program, write

pytestmark = pytest.mark.skipif(modes.is_portable(), reason="containment needs Linux")
PLAIN_USER = 59999
SYSTEM_PYTHON = "/usr/bin/python3"  # A version manager's Python is usually closed to other users.
CASES = "cases: [{name: a, input: 21, output: 42}, {name: b, input: 21, output: 42}]"


class Site:
    """A kata and a grader in a folder that every user may read, as on a shared machine."""

    def __init__(self, folder, who):
        self.folder, self.who = folder, who
        self.kata = write(folder / "katas" / "double", {"cases.yaml": CASES})
        self.scratch = folder / "tmp"
        self.scratch.mkdir()
        self.env = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), "SECRET": "1"}
        self.env |= {"KATA_CACHE": str(folder / "cache"), "TMPDIR": str(self.scratch)}
        self.python, self.user = sys.executable, {}
        if who == "no bubblewrap":
            write(folder, {"bin/bwrap": "#!/bin/sh\necho refused >&2\nexit 1\n"})
            (folder / "bin/bwrap").chmod(0o755)
            self.env["PATH"] = f"{folder / 'bin'}:/usr/bin:/bin"
        if who == "plain user" and os.geteuid() == 0:
            for package in (ROOT / "grader", Path(yaml.__file__).parent):
                shutil.copytree(package, folder / "lib" / package.name)
            self.env |= {"PYTHONPATH": str(folder / "lib"), "PATH": "/usr/bin:/bin"}
            self.python = SYSTEM_PYTHON
            self.user = {"user": PLAIN_USER, "group": PLAIN_USER, "extra_groups": []}
            for path in (folder, *folder.rglob("*")):
                os.chown(path, PLAIN_USER, PLAIN_USER)

    def start(self, source, limits="time_limit: 4", name="main.py"):
        write(self.folder, {f"work/{name}": source, "katas/double/kata.yaml": limits})
        command = [self.python, "-m", "grader", "grade", self.kata, f"work/{name}"]
        return subprocess.Popen(
            [*command, "--format", "json", "--jobs", "1"],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            **self.user,
        )

    def grade(self, *arguments, **options):
        with self.start(*arguments, **options) as grader:
            peak = 0
            while grader.poll() is None:
                status = Path(f"/proc/{grader.pid}/status").read_text()
                peak = int(status.partition("VmHWM:")[2].partition("kB")[0] or peak)
                try:
                    out, errors = grader.communicate(timeout=0.05)
                except subprocess.TimeoutExpired:
                    continue
            out, errors = grader.communicate()
        assert grader.returncode in (0, 1), errors
        assert peak < 150 << 10
        assert list(self.scratch.iterdir()) == []
        report = json.loads(out)
        assert report["sandbox"] == ("user" if self.who == "no bubblewrap" else "bubblewrap")
        return report

    def attempt(self, action):
        """Whether the action is refused. The program only passes if it is."""
        source = f"import os, socket\ntry:\n    {action}\nexcept OSError:\n    print(42)\n"
        return "refused" if self.grade(source)["verdict"] == "passed" else "allowed"


@pytest.fixture(params=["root", "plain user", "no bubblewrap"])
def site(request):
    if request.param != "no bubblewrap":
        needs_bubblewrap()
    if request.param != "plain user" and not modes.can_switch_user():
        pytest.skip("needs root")
    if request.param != "root" and os.geteuid() == 0 and not os.path.exists(SYSTEM_PYTHON):
        missing("needs the system's own Python")
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Site(Path(folder).resolve(), request.param)


def needs_landlock(site):
    if site.who == "no bubblewrap" and not landlock.version():
        pytest.skip("this kernel has no Landlock")


MISBEHAVIOUR = {
    "loop": ("for _ in range(10**9): pass", "time-limit"),
    "sleep": ("import time; time.sleep(20)", "time-limit"),
    "flood": ("for _ in range(3000): print('x' * 99999)", "output-limit"),
    "error flood": ("import os\nfor _ in range(3000): os.write(2, b'x' * 99999)", "wrong-answer"),
    "memory": ("x = [b'x' * (n + (9 << 20)) for n in range(60)]; print(42)", "memory-limit"),
    "disk": ("f = open('x', 'wb')\nfor _ in range(300): f.write(b'x' * 2**20)", "runtime-error"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", MISBEHAVIOUR)
def test_misbehaviour_gets_its_verdict(site, name):
    source, verdict = MISBEHAVIOUR[name]
    limits = f"time_limit: {0.1 if verdict == 'time-limit' else 9}"
    assert site.grade(source, limits)["verdict"] == verdict


@pytest.mark.slow
def test_many_files_cannot_fill_the_disk(site):
    source = "for n in range(99): open(str(n), 'wb').write(b'x' * 2**20)\nprint(42)"
    stopped = "output-limit" if site.who == "no bubblewrap" else "runtime-error"
    assert site.grade(source)["verdict"] == stopped


@pytest.mark.slow
@pytest.mark.parametrize("kept", ["anonymous files", "shared segments"])
def test_memory_outside_processes_is_bounded(site, kept):
    fill = {
        "anonymous files": "os.write(os.memfd_create(''), b'x' * size)",
        "shared segments": """assert (number := c.shmget(0, size, 0o600)) >= 0
    c.shmdt(ctypes.c_void_p(ctypes.memset(c.shmat(number, 0, 0), 1, size)))""",
    }[kept]
    source = f"""import ctypes, os, time
c, size = ctypes.CDLL(None), 8 << 20
c.shmat.restype = ctypes.c_void_p
for _ in range(20):
    {fill}
time.sleep(1)
print(42)"""
    is_refused = (site.who, kept) == ("no bubblewrap", "shared segments")
    verdict = site.grade(source, "{time_limit: 9, memory_limit: 64}")["verdict"]
    assert verdict == ("runtime-error" if is_refused else "memory-limit")


@pytest.mark.slow
def test_children_are_bounded_and_killed(site):
    mark = f"19.{os.getpid()}"
    source = f"""\
        import os
        try:
            for _ in range({200 + 4 * os.cpu_count()}):
                os.posix_spawn("/bin/sleep", ["sleep", "{mark}"], {{}}, setsid=True)
        except BlockingIOError:
            print(42)
    """
    assert site.grade(source, "{time_limit: 9, memory_limit: 4096}")["verdict"] == "passed"
    assert survivors(mark) == []


def test_the_kata_cannot_be_read_or_written(site):
    cases = site.kata / "cases.yaml"
    assert site.attempt("open(os.__file__).read()") == "allowed"
    assert site.attempt(f"open('{cases}').read()") == "refused"
    assert site.attempt(f"open('{site.kata}/new', 'w')") == "refused"
    assert site.kata.stat().st_mode & 0o005 == 0o005


def test_proc_leads_nowhere(site):
    source = f"""\
        import os
        parent, found = os.getppid(), []
        pids = "self", parent, {os.getpid()}
        paths = [f"/proc/{{pid}}/root{site.kata}/cases.yaml" for pid in pids]
        paths += [f"/proc/{{parent}}/{{name}}" for name in ("fd/0", "fd/1", "mem", "environ")]
        for path in paths:
            try:
                found.append(open(path, "rb"))
            except OSError:
                pass
        print(found or os.environ.get("SECRET") or 42 + ("katas" in os.readlink("/proc/self/fd/0")))
    """
    assert site.grade(source)["verdict"] == "passed"


def test_neither_a_program_nor_its_build_inherits_a_descriptor():
    needs_bubblewrap()
    step = "sh -c 'test $(ls /proc/self/fd | wc -l) = 4 && echo 42'"  # The fourth is ls's own.
    write(
        ".",
        {"languages.yaml": f'languages: {{t: {{endings: .t, build: "{step}", run: "{step}"}}}}'},
    )
    kata("grade", make_kata({"cases.yaml": CASES}), program("", "a.t"), status=0)


def test_the_network_is_out_of_reach(site):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert site.attempt(f"socket.create_connection({listener.getsockname()}, 1)") == "refused"


@pytest.mark.parametrize("start", ["", "\0"], ids=["file", "abstract"])
def test_the_machines_own_sockets_are_out_of_reach(site, start):
    address = f"{start}{site.folder}/socket"
    with socket.create_server(address, family=socket.AF_UNIX):
        if not start:
            os.chmod(address, 0o777)
        assert site.attempt(f"socket.socket(socket.AF_UNIX).connect({address!r})") == "refused"


def test_a_file_that_is_open_to_all_is_still_out_of_reach(site):
    needs_landlock(site)
    path = write(site.folder, {"platform.json": "{}"}) / "platform.json"
    path.chmod(0o666)
    source = f"""\
        import os
        done = 0
        for act in open, lambda p: open(p, "a"), lambda p: os.setxattr(p, "user.note", b"1"):
            try:
                act("{path}")
                done += 1
            except OSError:
                pass
        print(42 + done)
    """
    assert site.grade(source)["verdict"] == "passed"


def test_temporary_files_and_worker_processes_still_work(site):
    source = """\
        import multiprocessing, tempfile
        with tempfile.TemporaryFile(), multiprocessing.get_context("fork").Pool(2) as pool:
            print(sum(pool.map(abs, [-40, 2])))
    """
    assert site.grade(source)["verdict"] == "passed"


@pytest.mark.parametrize("header", ["x86_64-linux-gnu/asm/unistd_64.h", "asm-generic/unistd.h"])
def test_system_calls_have_the_numbers_that_linux_gives_them(header):
    if not (path := Path("/usr/include", header)).exists():
        pytest.skip("needs that header of Linux")
    known = dict(re.findall(r"#define __NR_(\w+)\s+(\d+)", path.read_text()))
    ours = {name: pair["generic" in header] for name, pair in seccomp.NUMBERS.items()}
    assert ours == {name: int(known[name]) if name in known else None for name in ours}


def test_signals_do_not_reach_the_parent(site):
    source = """\
        import os, signal
        for name in ("SIGINT", "SIGTERM", "SIGSTOP", "SIGKILL"):
            try:
                os.kill(os.getppid(), getattr(signal, name))
            except OSError:
                pass
        print(42)
    """
    assert site.grade(source)["verdict"] == "passed"


def test_nothing_carries_over_to_the_next_case(site):
    name, keyctl = f"left-{os.getpid()}", seccomp.numbers("keyctl")[0]
    source = f"""\
        import ctypes, os
        c = ctypes.CDLL(None)
        found = c.shmget(7, 9, 0) >= 0 or c.mq_open(b"/{name}", 0) >= 0
        c.shmget(7, 9, 0o1600), c.mq_open(b"/{name}", os.O_CREAT, 0o600, None)
        found |= c.syscall({keyctl}, 0, -4, 1) >= 0  # The user's keyring.
        found |= "changed" in open(__file__).read().splitlines()
        print("changed", file=open(__file__, "a"))
        for folder in (".", "/tmp", "/var/tmp", "/dev/shm", "/dev", "/"):
            found |= os.path.exists(folder + "/{name}")
            try:
                open(folder + "/{name}", "w")
            except OSError:
                pass
        print(42 + found)
    """
    assert site.grade(source)["verdict"] == "passed"
    assert site.grade(source)["verdict"] == "passed"


def test_typed_input_and_files_work_for_every_user(site):
    case = "input: '21', files: {d/a: x}, output: 42, writes: {d/a: xy}"
    write(site.kata, {"cases.yaml": f"cases: [{{name: a, {case}}}, {{name: b, {case}}}]"})
    source = """\
        import sys, time
        time.sleep(0.05)
        print("A number?")
        print(2 * int(input()) * ("kata_fork" in sys.modules))
        text = open("d/a").read().strip()
        open("d/a", "w").write(text + "y")
    """
    assert site.grade(source, "prompts: ignore")["verdict"] == "passed"


def test_the_compiler_cannot_include_an_answer(site):
    if not shutil.which("gcc"):
        missing("needs gcc")
    write(site.kata, {"answer.txt": "42"})
    source = '#include <stdio.h>\nint main() { printf("%%d",\n#include "%s"\n); }\n'
    report = site.grade(source % (site.kata / "answer.txt"), name="main.c")
    assert report["verdict"] == "compile-error"


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, getattr(signal, "SIGKILL", None)])
def test_ending_the_grader_ends_the_program(site, number):
    mark = f"29.{os.getpid()}"
    source = f"import os; os.execv('/bin/sleep', ['sleep', '{mark}'])"
    with site.start(source, "time_limit: 60") as grader:
        family = []
        while grader.poll() is None and not any(mark in " ".join(_words(p)) for p in family):
            time.sleep(0.02)
            family = psutil.Process(grader.pid).children(recursive=True)
        grader.send_signal(number)
        status = grader.wait(20)
    assert survivors(mark) == []
    if number == signal.SIGINT:
        assert (status, list(site.scratch.iterdir())) == (130, [])
    shutil.rmtree(site.scratch)
    site.scratch.mkdir()
    site.scratch.chmod(0o777)
    assert site.grade(DOUBLE)["score"] == 100


def _words(process):
    try:
        return process.cmdline()
    except psutil.Error:
        return []


def test_a_kata_under_a_toolchains_prefix_stays_hidden(tmp_path):
    needs_bubblewrap()
    prefix = write("prefix", {"bin/tool": '#!/bin/sh\nexec /bin/sh "$@"\n', "share/open": "42\n"})
    (prefix / "bin/tool").chmod(0o755)
    folder = write(prefix / "share/double", {"cases.yaml": CASES, "answer": "42\n"})
    write(
        ".",
        {"languages.yaml": f"languages: {{t: {{endings: .t, run: '{prefix}/bin/tool {{main}}'}}}}"},
    )
    kata("grade", folder, program(f"cat {prefix}/share/open", "a.t"), status=0)
    kata("grade", folder, program(f"cat {folder}/answer", "a.t"), status=1)


def test_required_refuses_to_run_uncontained(tmp_path):
    arguments = "grade", make_kata(), program(DOUBLE), "--sandbox", "required"
    done = kata(*arguments, env={"PATH": str(tmp_path)}, status=2)
    assert "apt-get install bubblewrap" in done.stderr


def test_a_link_out_of_the_submission_is_not_followed():
    folder = make_kata({"solution.py": DOUBLE})
    work = write("work", {"notes.txt": ""})
    (work / "main.py").symlink_to(folder / "solution.py")
    assert "is a link out of the submission" in kata("grade", folder, work, status=2).stderr


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        ({f"{n}.txt": "" for n in range(1001)}, "1,000 files"),
        ({"big.py": b"#" * (9 << 20)}, "8 MB"),
    ],
)
def test_an_oversized_submission_is_refused(files, limit):
    work = write("work", {"main.py": DOUBLE, **files})
    assert f"limit of {limit}" in kata("grade", make_kata(), work, status=2).stderr
