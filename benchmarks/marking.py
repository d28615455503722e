"""How quickly the class page opens, filters and saves, with a large class and three katas.

python -m benchmarks.marking [--students N] [--rounds N]

A small class is graded. Its programs and results are then copied for the rest of the students, so
that `class` finds them unchanged. Saves are timed while the outputs are being rewritten.
"""

import argparse
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from tabulate import tabulate

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks import out_folder
from grader.classroom.marks.records import Records
from grader.run.sandbox.box import scratch_folder

ROOT = Path(__file__).resolve().parent.parent
KATA = [sys.executable, "-m", "grader"]
KATAS = "attacks", "dancing", "survivor"
WRONG, RIGHT = 6, 3  # Of the small class.
SECTIONS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday"
# Each is timed in the browser, up to the end of the frame that shows the outcome.
SHOWN = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
FILTER = f"""async ([name, value]) => {{
  const box = document.getElementById("filters").elements[name];
  const started = performance.now();
  box.value = value;
  box.dispatchEvent(new Event("input", {{ bubbles: true }}));
  await {SHOWN};
  return (performance.now() - started) / 1000;
}}"""
SAVE = f"""async (points) => {{
  const box = document.querySelector("[name=style]");
  const sums = document.querySelector(".sums").parentNode;
  const changed = new Promise((done) =>
    new MutationObserver(done).observe(sums, {{ childList: true }}));
  const started = performance.now();
  box.value = points;
  box.dispatchEvent(new Event("change"));
  await changed;
  await {SHOWN};
  return (performance.now() - started) / 1000;
}}"""
FILTERS = ("in section", "Monday"), ("in section", ""), ("text", "kin"), ("text", "")


def grade(home: Path, size: int) -> None:
    rows = (f"s{n},Student {n},{SECTIONS[n % len(SECTIONS)]}\n" for n in range(size))
    (home / "roster.csv").write_text("id,name,section\n" + "".join(rows))
    options = ["--submissions", "in", "--roster", "roster.csv", "--out", "out", "--quick"]
    command = [*KATA, "class", *KATAS, *options, "--rubric", "style=20"]
    subprocess.run(command, cwd=home, check=True, capture_output=True)


def build_class(home: Path, size: int) -> None:
    for kata in KATAS:
        wrong = sorted(ROOT.glob(f"benchmarks/programs/tuning/{kata}/*.py"))[:WRONG]
        for n, program in enumerate([*wrong, *[ROOT / f"katas/{kata}/solution.py"] * RIGHT]):
            (home / f"in/s{n}").mkdir(parents=True, exist_ok=True)
            shutil.copy(program, home / f"in/s{n}/{kata}.py")
    grade(home, WRONG + RIGHT)
    with out_folder.locked(home / "out") as out:
        records = Records(out)
        for n in range(WRONG + RIGHT, size):
            name, model = f"s{n}", f"s{n % (WRONG + RIGHT)}"
            shutil.copytree(home / "in" / model, home / "in" / name)
            for kata in KATAS:
                stored = records.read(Student(model, file_name=model), kata)
                assert stored
                records.store(Student(name, file_name=name), stored._replace(student=name))
    grade(home, size)


def timings(page: Page, address: str, rounds: int) -> Iterator[tuple[str, list[float]]]:
    def open_page() -> float:
        page.goto("about:blank")
        started = time.perf_counter()
        page.goto(address)
        page.evaluate(SHOWN)
        assert page.locator("#students tbody tr").count()
        return time.perf_counter() - started

    yield "opens", [open_page() for _ in range(rounds)]
    yield "a filter", [page.evaluate(FILTER, each) for each in FILTERS * rounds]
    if address.startswith("http"):
        page.locator("#students tbody button").first.click()
        page.locator(".sums").wait_for()
        points = itertools.islice(itertools.cycle(range(20)), 4 * rounds)
        yield "a save", [page.evaluate(SAVE, each) for each in points]
        started = time.perf_counter()
        page.get_by_text("are up to date").wait_for(timeout=0)
        yield "every output has followed", [time.perf_counter() - started]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    os.environ["PYTHONPATH"] = str(ROOT)
    with scratch_folder() as home, sync_playwright() as playwright:
        build_class(home, arguments.students)
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        file = home / "out/index.html"
        print(f"index.html has {file.stat().st_size / 1e6:.1f} MB.")
        found = [("index.html", *each) for each in timings(page, file.as_uri(), arguments.rounds)]
        command = [*KATA, "mark", "out", "--no-browser", "--port", "0"]
        with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = server.stdout.readline().strip()
                found += [("mark", *each) for each in timings(page, address, arguments.rounds)]
            finally:
                server.terminate()
    rows = [[where, what, statistics.median(each), max(each)] for where, what, each in found]
    print(tabulate(rows, ["Seconds", "", "Median", "Worst"], "github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
