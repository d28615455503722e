"""The grader beside `oj test` and a bare loop, on the 30 `attacks` inputs, two at once.

python -m benchmarks.speed [--rounds N] [--only one|class|calls|handout|growth|diagnosis ...]
"""

import argparse
import functools
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from importlib import metadata
from pathlib import Path

import psutil
from tabulate import tabulate

from grader.kinds import load_kata
from grader.parallel import in_parallel
from grader.run.sandbox.box import scratch_folder

ROOT = Path(__file__).resolve().parent.parent
TOOLS = Path(sys.executable).parent
SOURCES = {
    "Python": ROOT / "katas/attacks/solution.py",
    "C++": ROOT / "reference/attacks/solution.cpp",
    "Java": ROOT / "reference/attacks/Solution.java",
}
KATA = [sys.executable, "-m", "grader"]
OPTIONS = ["--sandbox", "required", "--jobs", "2"]
STUDENTS = 20
FOUNDING_KATAS = "attacks", "dancing", "survivor"
Command = Sequence[str | Path]


def run(command: Command, cwd: Path = ROOT) -> None:
    subprocess.run(command, cwd=cwd, check=True, capture_output=True, stdin=subprocess.DEVNULL)


def medians(contenders: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """They take turns, so that a slow spell hits them all. The first round only warms caches."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(1 + rounds):
        for name, action in contenders.items():
            started = time.perf_counter()
            action()
            times[name].append(time.perf_counter() - started)
    return {name: statistics.median(seconds[1:]) for name, seconds in times.items()}


def bare_loop(command: Command, inputs: Sequence[Path]) -> None:
    def start(path: Path) -> None:
        with path.open("rb") as file:
            subprocess.run(command, stdin=file, stdout=subprocess.DEVNULL, check=True)

    in_parallel(start, inputs, 2)


def built_by_hand(language: str, folder: Path) -> list[str]:
    """The command that a student would give to oj."""
    source = SOURCES[language]
    if language == "C++":
        run(["g++", "-O2", "-std=gnu++20", source, "-o", folder / "program"])
        return [str(folder / "program")]
    if language == "Java":
        run(["javac", "-d", folder, source])
        return ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", str(folder), "Solution"]
    return [sys.executable, str(source)]


def prepare_oj(folder: Path) -> list[Path]:
    """Writes the cases where oj looks, and tells it that it need not look for updates."""
    names = ("online-judge-tools", "online-judge-api-client")
    fresh = {name: {"time": 1 << 40, "version": metadata.version(name)} for name in names}
    (folder / "online-judge-tools").mkdir()
    (folder / "online-judge-tools/pypi.json").write_text(json.dumps(fresh))
    (folder / "test").mkdir()
    for number, case in enumerate(load_kata(ROOT / "katas/attacks").cases):
        (folder / f"test/{number:02}.in").write_bytes(case.input.stdin.read())
        (folder / f"test/{number:02}.out").write_bytes(case.answer.output.read())
    return sorted(folder.glob("test/*.in"))


def one_submission(language: str, folder: Path, inputs: list[Path], rounds: int) -> list[object]:
    command = built_by_hand(language, folder)
    arguments: Command = ["katas/attacks", SOURCES[language], *OPTIONS]
    oj: Command = [TOOLS / "oj", "test", "-c", shlex.join(command), "-j", "2", "-t", "2"]
    took = medians(
        {
            "floor": lambda: bare_loop(command, inputs),
            "oj": lambda: run([*oj, "--gnu-time", "false"], folder),
            "kata": lambda: run([*KATA, "grade", *arguments]),
            "nox": lambda: run([TOOLS / "nox", "-s", "grade", "--", *arguments]),
        },
        rounds,
    )
    return [language, *took.values(), took["kata"] / took["oj"], took["nox"] / took["oj"]]


def whole_class(folder: Path, inputs: list[Path], rounds: int) -> list[list[object]]:
    """Each round's sources are new to the grader, so every one is built, as in a real class."""

    def grade_all() -> None:
        for number in range(STUDENTS):
            path = folder / f"class/student{number}/main.py"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{SOURCES['Python'].read_text()}# {os.urandom(8).hex()}\n")
        shutil.rmtree(folder / "marks", ignore_errors=True)
        places: Command = ["--submissions", folder / "class", "--out", folder / "marks"]
        run([*KATA, "class", "katas/attacks", *places, *OPTIONS])

    def floor(*flags: str) -> Callable[[], None]:
        return lambda: bare_loop([sys.executable, *flags, SOURCES["Python"]], inputs * STUDENTS)

    took = medians({"class": grade_all, "floor": floor(), "floor, python -S": floor("-S")}, rounds)
    return [[name, seconds, took["class"] / seconds] for name, seconds in took.items()]


def sum_katas(folder: Path) -> dict[str, Path]:
    """The same 30 sums, as calls and on standard input."""
    entries: dict[str, list[object]] = {"calls": [], "input": []}
    for count in range(1, 31):
        numbers, name = list(range(count)), f"{count} numbers"
        line = " ".join(map(str, numbers))
        entries["calls"].append(
            {"name": name, "call": f"total({numbers})", "returns": sum(numbers)}
        )
        entries["input"].append({"name": name, "input": line, "output": sum(numbers)})
    for kind, cases in entries.items():
        (folder / kind).mkdir()
        (folder / kind / "cases.yaml").write_text(json.dumps({"cases": cases}))
    return {kind: folder / kind for kind in entries}


def calls(folder: Path, rounds: int) -> list[list[object]]:
    """Each program has the function and a main part, so that it solves both katas."""
    katas = sum_katas(folder)
    rows: list[list[object]] = []

    def times(program: Path, is_edited: bool, rounds: int) -> list[float]:
        def grade(kata: Path) -> None:
            if is_edited:
                program.write_text(program.read_text() + "\n")
            run([*KATA, "grade", kata, program, *OPTIONS])

        took = medians({kind: functools.partial(grade, katas[kind]) for kind in katas}, rounds)
        return [*took.values(), took["calls"] / took["input"]]

    for source in sorted(ROOT.glob("benchmarks/total/[Mm]ain.*")):
        program = Path(shutil.copy(source, folder / source.name))
        edited = times(program, True, max(1, rounds // 3))
        rows.append([program.name, *times(program, False, rounds), edited[-1]])
    return rows


def first_handout(folder: Path) -> list[list[object]]:
    """With an empty cache. One round."""
    command: Command = [*KATA, "handout", folder / "handout", *FOUNDING_KATAS]
    env = {**os.environ, "KATA_CACHE": str(folder / "empty-cache")}
    started = time.perf_counter()
    subprocess.run(command, cwd=ROOT, env=env, check=True, capture_output=True)
    return [[", ".join(FOUNDING_KATAS), time.perf_counter() - started]]


def peak_megabytes(command: Command) -> float:
    """Of the grader's own process; the programs that it runs have their own limits."""
    peak = 0
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as process:
        measured = psutil.Process(process.pid)
        while process.poll() is None:
            peak = max(peak, measured.memory_info().rss)
            time.sleep(0.002)
    return peak / (1 << 20)


def growth(folder: Path, rounds: int) -> list[list[object]]:
    """On a kata that sums its input, as `attacks` allows no larger inputs."""
    (folder / "sum.py").write_text("import sys\nprint(sum(map(int, sys.stdin)))\n")
    commands: dict[str, Command] = {}
    for cases, lines in ((30, 20_000), (300, 20_000), (30, 200_000)):
        kata = folder / f"sum-{cases}-{lines}"
        kata.mkdir()
        (kata / "numbers.in").write_text("1234\n" * lines)
        entry = f"input_file: numbers.in, output: {1234 * lines}"
        entries = "".join(f"- {{name: case {n}, {entry}}}\n" for n in range(cases))
        (kata / "cases.yaml").write_text(f"cases:\n{entries}")
        name = f"{cases} cases of {lines * 5 // 1000} kB"
        commands[name] = [*KATA, "grade", kata, folder / "sum.py", *OPTIONS]
    took = medians({name: functools.partial(run, each) for name, each in commands.items()}, rounds)
    base = next(iter(took.values()))
    return [[name, took[name], took[name] / base, peak_megabytes(commands[name])] for name in took]


def diagnosis(folder: Path, rounds: int) -> list[list[object]]:
    """What a wrong Python program waits for, beyond what a right one does."""

    def grade(name: str, program: Path, cold: bool) -> Callable[[], None]:
        def action() -> None:
            cache = folder / ("cold" if cold else "warm")
            shutil.rmtree(folder / "cold", ignore_errors=True)
            command: Command = [*KATA, "grade", name, program, *OPTIONS, "--fail-under", "0"]
            env = {**os.environ, "KATA_CACHE": str(cache)}
            subprocess.run(command, cwd=ROOT, env=env, check=True, capture_output=True)

        return action

    rows: list[list[object]] = []
    for name, trap in (
        ("attacks", "no-blocking"),
        ("dancing", "king-nine"),
        ("survivor", "only-45"),
    ):
        kata = ROOT / "katas" / name
        programs = {"right": kata / "solution.py", "wrong": kata / f"wrong/{trap}/student.py"}
        if name == "attacks":  # Two traps take the longest search.
            programs["two traps"] = ROOT / "benchmarks/programs/tuning/attacks/48.py"
        warm, cold = (
            medians({key: grade(name, path, cold) for key, path in programs.items()}, rounds)
            for cold in (False, True)
        )
        rows += [
            [f"{name}, {key}", warm[key] - warm["right"], cold[key] - cold["right"]]
            for key in list(programs)[1:]
        ]
    return rows


def main() -> None:
    parts = "one", "class", "calls", "handout", "growth", "diagnosis"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    rounds, few = arguments.rounds, max(1, arguments.rounds // 3)
    if not (TOOLS / "oj").exists():
        sys.exit("oj needs Python 3.11 or older. Run nox with one of those.")

    def show(part: str, headers: list[str], measure: Callable[[], list[list[object]]]) -> None:
        if part in arguments.only:
            print(tabulate(measure(), headers, floatfmt=".2f"), end="\n\n", flush=True)

    with scratch_folder() as folder:
        os.environ["XDG_CACHE_HOME"] = str(folder)
        inputs = prepare_oj(folder)
        show(
            "one",
            ["Seconds", "floor", "oj", "kata", "nox", "kata/oj", "nox/oj"],
            lambda: [one_submission(language, folder, inputs, rounds) for language in SOURCES],
        )
        show(
            "class",
            [f"{STUDENTS} students", "Seconds", "class/this"],
            lambda: whole_class(folder, inputs, few),
        )
        show(
            "calls",
            ["Seconds", "calls", "input", "calls/input", "after an edit"],
            lambda: calls(folder, rounds),
        )
        show("handout", ["First handout", "Seconds"], lambda: first_handout(folder))
        show("growth", ["Growth", "Seconds", "Ratio", "Grader's MB"], lambda: growth(folder, few))
        show(
            "diagnosis",
            ["Seconds added by diagnosis", "Warm", "Cold"],
            lambda: diagnosis(folder, few),
        )


if __name__ == "__main__":
    main()
