"""How `class` grows: a small and a large class of the same mix, each graded with a cold cache.

Run as `python -m benchmarks.classes [--sizes 300 3000] [--jobs N]`, on Linux with bubblewrap.
Exits with 1 if a student is lost or gets the wrong verdict.
"""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
RIGHT = "n = int(input())\nprint(2 * n)\n"
KATA = {
    "README.md": "# Double\n",
    "kata.yaml": "time_limit: 0.25\nmemory_limit: 32\n",
    "solution.py": RIGHT,
    "cases.yaml": """\
cases:
  - {name: one, input: 1, output: 2}
  - {name: five, input: 5, output: 10}
  - {name: minus three, input: -3, output: -6}
""",
    "traps.yaml": """\
traps:
  - {id: squared, hint: Multiply by two., forms: [{edit: {"2 * n": "n * n"}}]}
""",
}
# The grader's own peak. `wait4` would give that of the greediest program under it.
MEASURED = """\
import sys
from grader.cli import main
status = main(sys.argv[1:])
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
sys.exit(status)"""


class Kind(NamedTuple):
    verdict: str
    source: str
    students: int = 1  # In each round of the mix.


class Measure(NamedTuple):
    seconds: float
    megabytes: float
    mistakes: list[str]


def on_five(action: str) -> str:
    """A program that is right but for one case. Each action ends by itself if nothing stops it."""
    return f"import os, time\nn = int(input())\nif n == 5:\n    {action}\nprint(2 * n)\n"


KINDS = {
    "loop": Kind("time-limit", on_five("while time.process_time() < 10: pass")),
    "sleep": Kind("time-limit", on_five("time.sleep(10)")),
    "flood": Kind("output-limit", on_five("for _ in range(20_000): print('x' * 1000)")),
    "hog": Kind("memory-limit", on_five("heap = b'x' * (80 << 20)")),
    "children": Kind(
        "passed", on_five("for _ in range(15): os.posix_spawnp('sleep', ['sleep', '5'], {})")
    ),
    "snoop": Kind("runtime-error", on_five("open(CASES).read()")),
    "trapped": Kind("wrong-answer", RIGHT.replace("2 * n", "n * n"), 10),
    "unexplained": Kind("wrong-answer", RIGHT.replace("2 * n", "2 * abs(n)"), 8),
    "broken": Kind("compile-error", RIGHT.replace("))", ")"), 6),
    "right": Kind("passed", RIGHT, 120),
}
# 150 students, with each kind spread evenly and the first of every kind at the start.
MIX = sorted(
    (n / kind.students, name) for name, kind in KINDS.items() for n in range(kind.students)
)


def build_class(folder: Path, size: int) -> dict[str, str]:
    """Writes the kata and the submissions, and returns the verdict that each student should get."""
    (folder / "double").mkdir()
    for name, text in KATA.items():
        (folder / "double" / name).write_text(text)
    verdicts = {}
    for number in range(size):
        name = MIX[number % len(MIX)][1]
        home = folder / "in" / f"{number:05}-{name}"
        home.mkdir(parents=True)
        source = KINDS[name].source.replace("CASES", repr(str(folder / "double" / "cases.yaml")))
        (home / "main.py").write_text(f"# {home.name}\n{source}")  # No two share a cached build.
        verdicts[home.name] = KINDS[name].verdict
    return verdicts


def measure(size: int, jobs: int) -> Measure:
    with tempfile.TemporaryDirectory(prefix="kata-class-") as name:
        folder = Path(name)
        wanted = build_class(folder, size)
        command = [sys.executable, "-c", MEASURED, "class", "double", "--jobs", str(jobs)]
        command += ["--submissions", "in", "--out", "out"]
        env = {**os.environ, "PYTHONPATH": str(ROOT), "KATA_CACHE": str(folder / "cache")}
        start = time.perf_counter()
        done = subprocess.run(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True)
        seconds = time.perf_counter() - start
        if done.returncode:
            sys.exit(f"`class` exited with {done.returncode}.")
        with (folder / "out/gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
            got = {row["student"]: row["double status"] for row in csv.DictReader(file)}
        mistakes = [
            f"{student}: {got.get(student, 'no row')}, not {verdict}"
            for student, verdict in wanted.items()
            if got.get(student) != verdict
        ]
        files = (f for s in wanted for f in (f"results/{s}/double.json", f"feedback/{s}.md"))
        mistakes += [f"{file} is lost" for file in files if not (folder / "out" / file).is_file()]
        return Measure(seconds, int(done.stdout.split()[-1]) / 1024, mistakes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    about = f"multiples of {len(MIX)} have the same mix (default: 300 3000)"
    parser.add_argument("--sizes", nargs=2, type=int, default=[300, 3000], metavar="N", help=about)
    parser.add_argument("--jobs", type=int, default=2, metavar="N", help="(default: 2)")
    arguments = parser.parse_args()
    measures = []
    for size in arguments.sizes:
        measures.append(each := measure(size, arguments.jobs))
        figures = f"{each.seconds:.1f} s, {each.megabytes:.1f} MB at the peak"
        print(f"{size:,} students: {figures}, {len(each.mistakes)} lost or misjudged", flush=True)
        for mistake in each.mistakes[:20]:
            print(f"  {mistake}")
    small, large = measures
    print(
        f"{arguments.sizes[1] / arguments.sizes[0]:g} times the students took "
        f"{large.seconds / small.seconds:.2f} times as long, "
        f"in {large.megabytes / small.megabytes:.2f} times the memory."
    )
    return int(bool(small.mistakes or large.mistakes))


if __name__ == "__main__":
    sys.exit(main())
