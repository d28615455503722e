"""Whatever is wrong with the machine, it does not become a student's mark."""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from grader import KataError, MachineError, cache, grade, machine
from grader.load.languages.table import load_languages
from grader.load.yaml.tree import read_yaml
from grader.parallel import default_jobs
from grader.run import blame
from grader.run.program import self_test
from grader.run.sandbox import modes
from grader.run.sandbox.box import MB, Run
from tests.language_samples import one_case
from tests.run.test_program import LIMITS, built, given, linux_only
from tests.run.test_runner import run, setting  # noqa: F401
from tests.support import DOUBLE, ROOT, kata, make_kata, needs_bubblewrap, program, write


def script(name, text):
    path = write("tools", {name: f"#!/bin/sh\n{text}\n"}) / name
    path.chmod(0o755)
    return path


def awk_with(keys):
    write(
        ".",
        {"languages.yaml": f"languages: {{t: {{endings: .t, run: 'awk -f {{main}}', {keys}}}}}"},
    )


@linux_only
@pytest.mark.parametrize(
    "death",
    ["kill -9 $$", "echo 'g++: fatal error: Killed signal terminated program cc1plus' >&2; exit 1"],
)
def test_a_killed_compiler_is_tried_again_and_never_gives_a_zero(death, tmp_path):
    right = program("{print 2}", "a.t")
    once = script("once", f"echo a.t; [ -e {tmp_path}/seen ] && exit; : > {tmp_path}/seen; {death}")
    awk_with(f"build: {once}")
    assert grade(one_case(), right, sandbox="off").score == 100
    awk_with(f"build: {script('always', death)}")
    with pytest.raises(MachineError, match="killed, twice"):
        grade(one_case(), right, sandbox="off")


def test_a_source_line_that_speaks_of_killing_is_a_compile_error():
    source = "print('g++: fatal error: Killed signal terminated program cc1plus'"
    assert grade(one_case(), program(source)).verdict == "compile-error"


@linux_only
def test_old_tools_may_pass_a_program_but_not_fail_it():
    old, new = script("old", "echo v12.22.9"), script("new", "echo v20.1")
    keys = "version: tool, minimum: {tool: 18}, find: {tool: [%s]}"
    awk_with(keys % old)
    assert grade(one_case(), program("{print 2}", "a.t")).score == 100
    crash = program("{exit 1}", "a.t")
    with pytest.raises(MachineError, match=r"too old.*12\.22\.9, and 18 or newer"):
        grade(one_case(), crash)
    with pytest.raises(MachineError, match="too old"):
        self_test(load_languages(Path.cwd()).named("t"), modes.Sandbox("none"))
    awk_with(keys % f"{old}, {new}")
    assert grade(one_case(), crash).verdict == "runtime-error"


def test_every_language_of_today_has_a_minimum():
    assert [each.id for each in load_languages().by_id.values() if not each.minimum] == ["cpp03"]


@linux_only
@pytest.mark.parametrize(
    ("ulimit", "source", "status"),
    [
        ("-v 900000", "x = bytearray(240 << 20); import mmap; mmap.mmap(-1, 700 << 20)", 2),
        ("-S -v 900000", "import mmap; mmap.mmap(-1, 900 << 20)", 0),
        ("-n 64", "files = [open('/dev/null') for _ in range(99)]", 2),
        ("-s 8192", "import os; os.kill(os.getpid(), 11)", 2),
        ("-s 8192", "1 / 0", 1),
    ],
)
def test_a_low_ulimit_is_named(ulimit, source, status):
    arguments = (
        "-m",
        "grader",
        "grade",
        one_case("memory_limit: 256"),
        program(f"{source}\n{DOUBLE}"),
    )
    done = subprocess.run(
        ["sh", "-c", f'ulimit {ulimit}; exec "$@"', "sh", sys.executable, *arguments],
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == status, done.stderr
    assert (f"`ulimit {ulimit[:2]}`" in done.stderr) == (status == 2)


@pytest.mark.parametrize(
    ("membership", "files", "jobs"),
    [
        ("0::/", {"cpu.max": "max 100000", "memory.max": "max"}, 8),
        ("0::/", {"cpu.max": "50000 100000"}, 1),
        ("0::/a/b", {"a/b/cpu.max": "600000 100000", "a/cpu.max": "300000 100000"}, 3),
        ("0::/", {"memory.max": str(768 * MB)}, 1),
        ("3:cpu,cpuacct:/x", {"cpu/cpu.cfs_quota_us": "2000", "cpu/cpu.cfs_period_us": "1000"}, 2),
        ("3:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "1000"}, 8),
        ("4:memory:/x", {"memory/memory.limit_in_bytes": str(2048 * MB)}, 4),
    ],
)
def test_a_containers_limits_bound_the_jobs(membership, files, jobs, monkeypatch):
    folder = write("groups", {"membership": membership, **files})
    monkeypatch.setattr(machine, "GROUPS", folder)
    monkeypatch.setattr(machine, "MEMBERSHIP", folder / "membership")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    assert default_jobs() == jobs


def test_a_kill_in_a_small_container_is_the_machines(monkeypatch):
    monkeypatch.setattr(machine, "memory", lambda: 256 * MB)
    with pytest.raises(MachineError, match="only 256 MB"):
        blame.require_room(Run(-9, "", b"", b"", 0, 0), LIMITS)


@pytest.fixture
def bubblewrap_without(monkeypatch):
    needs_bubblewrap()

    def install(option):
        complain = f'echo "bwrap: Unknown option {option}" >&2; exit 1'
        refuse = f'case " $* " in *" {option} "*) {complain};; esac'
        shim = script("bwrap", f'{refuse}\nexec {shutil.which("bwrap")} "$@"')
        monkeypatch.setenv("PATH", f"{shim.parent}{os.pathsep}{os.environ['PATH']}")

    return install


def test_bubblewrap_0_6_works_and_still_bounds_the_disk(bubblewrap_without):
    bubblewrap_without("--size")
    assert run("print(42)", "required").verdict == "passed"
    filler = "for n in range(99): open(f'/tmp/{n}', 'wb').write(bytes(2**20))\nprint(42)"
    assert run(filler, "required").verdict == "output-limit"


def test_an_older_bubblewrap_is_told_the_version(bubblewrap_without):
    bubblewrap_without("--perms")
    with pytest.raises(MachineError, match=r"Version 0\.5 or newer"):
        run("print(42)", "required")


@linux_only
@pytest.mark.parametrize(
    ("before", "after", "verdict"), [(40, 0, "passed"), (0, 40, "memory-limit")]
)
@pytest.mark.slow
def test_what_workers_share_counts_once(before, after, verdict, setting):  # noqa: F811
    source = f"""\
        import os, time
        shared = b"a" * ({before} << 20)
        for _ in range(5):
            if os.fork() == 0:
                own = b"b" * ({after} << 20)
                time.sleep({1 if after else 0.2})
                os._exit(0)
        for _ in range(5): os.wait()
        print(42)
    """
    assert run(source, setting, limits="{memory_limit: 100, time_limit: 5}").verdict == verdict


@linux_only
@pytest.mark.slow
def test_waiting_for_a_core_is_not_the_programs_time():
    """The work is done by a chain of short processes, on a core that others nearly fill."""
    core = min(os.sched_getaffinity(0))
    source = f"""if True:
        import os, time
        os.sched_setaffinity(0, [{core}])
        for _ in range(10):
            if os.fork() == 0:
                while time.process_time() < 0.02: pass
                os._exit(0)
            os.wait()
    """
    hog = f"import os, time\nos.sched_setaffinity(0, [{core}])\nwhile time.process_time() < 1: pass"
    with built(source) as slowed, contextlib.ExitStack() as stack:
        for _ in range(12):
            busy = subprocess.Popen([sys.executable, "-S", "-c", hog], start_new_session=True)
            stack.callback(stack.enter_context(busy).kill)
        done = slowed.run(given(), LIMITS._replace(cpu=0.4))
    assert done.ok, done


DAMAGE = {
    "truncated": lambda path: path.write_bytes(path.read_bytes()[:40]),
    "other JSON": lambda path: path.write_text("[1]"),
    "last bytes": lambda path: path.write_bytes(path.read_bytes()[:-3] + b"0]]"),
    "deleted": Path.unlink,
    "a folder": lambda path: (path.unlink(), path.mkdir()),
}


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_costs_only_time_and_mends(damage, monkeypatch):
    monkeypatch.setenv("KATA_CACHE", "cache")
    folder, right = make_kata(), program(DOUBLE)
    assert grade(folder, right).score == 100
    cache.store("key", [1, [2]])
    for path in list(Path("cache").rglob("*")):
        if path.is_file() and path.name != cache.CHECKSUM:
            DAMAGE[damage](path)
    assert cache.recall("key") in (None, [1, [2]])
    assert grade(folder, right).score == 100
    monkeypatch.setattr("grader.run.compiler._compile", None)
    assert grade(folder, right).score == 100


def test_ctrl_c_removes_a_scratch_folder_that_nobody_is_looking_after(tmp_path):
    source = """if True:
        import os, threading, time
        from grader.parallel import WORKER
        from grader.run.sandbox.box import scratch_folder, stop_everything
        held = scratch_folder()
        folder = held.__enter__()
        late = lambda: time.sleep(0.1) or (folder / "late").mkdir(parents=True)
        worker = threading.Thread(target=late, name=WORKER)
        worker.start()
        stop_everything()
        worker.join()
        os._exit(0)
    """
    env = {**os.environ, "PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", source], env=env, check=True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_a_yaml_file_on_one_line_is_refused_at_the_limit():
    path = write(".", {"wide.yaml": "[" + "a," * 10_000_000 + "]"}) / "wide.yaml"
    with pytest.raises(KataError, match="1,000,000 values"):
        read_yaml(path)


@linux_only
def test_the_longest_file_name_is_graded():
    kata("grade", make_kata(), program(DOUBLE, "y" * 252 + ".py"), status=0)
