"""What the page adds to a grading: from pressing Grade to seeing the report, beside `kata grade`.

python -m benchmarks.page [--rounds N]

Each round's source is new to the grader, and on the page it has just been typed, so the time
includes saving it. Between rounds the page rests, as it does while a student thinks.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from tabulate import tabulate

from grader.run.sandbox.box import scratch_folder

ROOT = Path(__file__).resolve().parent.parent
KATA = [sys.executable, "-m", "grader"]
PROGRAMS = {
    "Python, right": ("main.py", "#", ROOT / "katas/attacks/solution.py"),
    "Python, wrong": ("main.py", "#", min(ROOT.glob("katas/attacks/wrong/*/*.py"))),
    "Java, right": ("Solution.java", "//", ROOT / "reference/attacks/Solution.java"),
}
REST_SECONDS = 2
# Timed in the browser, up to the frame that shows the whole report.
PRESS_GRADE = """() => new Promise((resolve) => {
  const output = document.querySelector("#report .output");
  const started = performance.now();
  output.replaceChildren();
  new MutationObserver((_, observer) => {
    if (!output.querySelector(".source")) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve((performance.now() - started) / 1000));
  }).observe(output, { childList: true });
  document.querySelector(".actions [data-action=grade]").click();
})"""


def by_command(file: Path, text: str, home: Path) -> float:
    file.write_text(text, encoding="utf-8")
    started = time.perf_counter()
    done = subprocess.run([*KATA, "grade", "attacks"], cwd=home, capture_output=True)
    assert done.returncode in (0, 1), done.stderr
    return time.perf_counter() - started


def on_page(page: Page, address: str, text: str) -> float:
    page.goto(address)
    page.click("#editor .cm-content")
    page.keyboard.press("ControlOrMeta+a")
    time.sleep(REST_SECONDS)
    page.keyboard.insert_text(text)
    seconds = float(page.evaluate(PRESS_GRADE))
    page.goto("about:blank")
    time.sleep(REST_SECONDS)
    return seconds


def measure(page: Page, address: str, home: Path, rounds: int) -> list[list[object]]:
    """They take turns, so that a slow spell hits both. The first round only warms caches."""
    rows: list[list[object]] = []
    for title, (name, comment, source) in PROGRAMS.items():
        shutil.rmtree(folder := home / "submissions/attacks", ignore_errors=True)
        folder.mkdir(parents=True)
        text = f"{source.read_text(encoding='utf-8')}{comment} "
        pairs = [
            (
                by_command(folder / name, f"{text}a{n}\n", home),
                on_page(page, address, f"{text}b{n}\n"),
            )
            for n in range(1 + rounds)
        ]
        command, served = (statistics.median(each) for each in zip(*pairs[1:], strict=True))
        rows.append([title, command, served, served - command])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    with scratch_folder() as home, sync_playwright() as playwright:
        os.environ.update(PYTHONPATH=str(ROOT), KATA_CACHE=str(home / ".cache"))
        serve = [*KATA, "serve", "attacks", "--no-browser", "--port", "0"]
        with subprocess.Popen(serve, cwd=home, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                assert server.stdout
                page = playwright.chromium.launch(
                    executable_path=shutil.which("chromium")
                ).new_page()
                rows = measure(page, server.stdout.readline().strip(), home, rounds)
            finally:
                server.terminate()
    headings = ["Median seconds", "`kata grade`", "The page", "Added"]
    print(tabulate(rows, headings, "github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
