"""The CPU time of `grade` at a terminal on programs that fail, with their sandboxes. For Linux.

python -m benchmarks.failing java|endless [--count N]
"""

import argparse
import contextlib
import fnmatch
import os
import pty
import resource
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

import yaml
from tabulate import tabulate

from grader.kinds import load_kata
from grader.load.submission import load_submission
from grader.run.sandbox.box import scratch_folder
from grader.run.sandbox.kernel import prctl
from grader.run.sandbox.linux import PR_SET_CHILD_SUBREAPER

PROGRAMS = Path(__file__).resolve().parent / "programs"
KATAS = PROGRAMS.parent.parent / "katas"
BLIND, ENDLESS = PROGRAMS / "blind" / "tuning", PROGRAMS / "endless"


def graded(kata: Path, program: Path) -> tuple[float, str]:
    """The seconds, and what was shown. The program is new to the cache, as after an edit."""
    before = _children_seconds()
    reader, terminal = pty.openpty()
    with scratch_folder() as folder, open(reader, "rb", buffering=0) as screen:
        with Path(shutil.copy(program, folder)).open("a", encoding="utf-8") as file:
            file.write(f"\n{'#' if program.suffix == '.py' else '//'} {os.urandom(8).hex()}\n")
        command = [sys.executable, "-m", "grader", "grade", str(kata), file.name, "--jobs", "2"]
        environment = {**os.environ, "CI": "", "NO_COLOR": "1", "KATA_LANG": "en"}
        process = subprocess.Popen(command, stdout=terminal, stderr=terminal, env=environment)
        os.close(terminal)
        shown = b""
        with contextlib.suppress(OSError):  # It is how a terminal says that it has been closed.
            while chunk := screen.read(4096):
                shown += chunk
        if process.wait() != 1:
            sys.exit(f"{program} was not graded as expected:\n{shown.decode()}")
    with contextlib.suppress(ChildProcessError):
        while True:  # A sandbox that is killed leaves its launcher to us.
            os.wait()
    return _children_seconds() - before, shown.decode()


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def java_beside_python(count: int) -> None:
    """Each kata's first blind programs in the two languages, once its cache is warm."""
    labels = yaml.safe_load((BLIND / "labels.yaml").read_text(encoding="utf-8"))
    katas = sorted({Path(name).parent.name for name in labels})[:count]
    graded(ENDLESS / "kata", PROGRAMS.parent / "total" / "Main.java")  # Prepares Java's tools.
    times = {}
    for kata in katas:
        graded(KATAS / kata, min((KATAS / kata).glob("wrong/*/student.py")))
        firsts = (min(fnmatch.filter(labels, f"{kata}/*.{ending}")) for ending in ("py", "java"))
        times[kata] = [graded(KATAS / kata, BLIND / name)[0] for name in firsts]
    python, java = map(statistics.median, zip(*times.values(), strict=True))
    rows = [[kata, *pair] for kata, pair in times.items()]
    print(tabulate([*rows, ["median", python, java]], ["CPU s", "Python", "Java"], floatfmt=".1f"))
    print(f"Java takes {java / python:.1f} times as long as Python.")


def endless() -> None:
    """The same endless loop in each language, on 12 cases."""
    kata, rows = load_kata(ENDLESS / "kata"), []
    graded(ENDLESS / "kata", ENDLESS / "main.py")  # Warms the kata's cache.
    for program in sorted(ENDLESS.glob("[Mm]ain.*")):
        graded(ENDLESS / "kata", PROGRAMS.parent / "total" / program.name)  # Prepares the tools.
        language = load_submission(program, kata, None).language
        seconds, shown = graded(ENDLESS / "kata", program)
        limit = kata.limits.time_limit * language.time_factor
        rows.append([language.name, seconds, seconds / limit, "never ends" in shown])
    print(tabulate(rows, ["Language", "CPU s", "Time limits", "Loop named"], floatfmt=".1f"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("which", choices=["java", "endless"])
    parser.add_argument("--count", type=int, default=12, help="katas, for `java`")
    arguments = parser.parse_args()
    prctl(PR_SET_CHILD_SUBREAPER, 1)
    if arguments.which == "java":
        java_beside_python(arguments.count)
    else:
        endless()


if __name__ == "__main__":
    main()
