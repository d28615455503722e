"""What is told to programs that were written from the statements alone. They are model-labelled.

python -m benchmarks.blind [SET] [--bare] [--only PATTERN] [--list]
"""

import argparse
import fnmatch
import shutil
import statistics
import time
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from tabulate import tabulate

from grader import Result, grade
from grader.run.sandbox.box import scratch_folder

PROGRAMS = Path(__file__).parent / "programs" / "blind"
KATAS = Path(__file__).parent.parent / "katas"
NEAR = 2  # Lines.


class Trial(NamedTuple):
    name: str
    labels: dict[str, Any]
    result: Result
    wait: float  # From the mark to the last finding.

    @property
    def named(self) -> set[str]:
        return {trap.id for trap in self.result.traps}

    def lines(self, near: bool, *, searched: bool = False) -> bool:
        notes = [n for n in self.result.notes if n.line and (n.id == "line" or not searched)]
        gaps = [min(abs((n.line or 0) - line) for line in self.labels["lines"]) for n in notes]
        return bool(gaps) and (min(gaps) <= NEAR) == near


def run_set(name: str, katas: Path, only: str) -> list[Trial]:
    labels = yaml.safe_load((PROGRAMS / name / "labels.yaml").read_text(encoding="utf-8"))
    trials, marked = [], []
    programs = fnmatch.filter(labels, only)
    for kata in {katas / Path(program).parent for program in programs}:
        grade(kata, min(kata.glob("wrong/*/student.py")))  # This warms the kata's cache.
    for program in programs:
        kata, path = katas / Path(program).parent, PROGRAMS / name / program
        result = grade(kata, path, on_score=lambda _: marked.append(time.monotonic()))
        trials.append(Trial(program, labels[program], result, time.monotonic() - marked[-1]))
    return trials


def figures(trials: list[Trial], bare: bool) -> dict[str, list[bool]]:
    if bare:
        return {
            "A note": [bool(each.result.notes) for each in trials],
            "A line within two of a fault": [each.lines(True) for each in trials],
            "Only a line elsewhere": [each.lines(False) for each in trials],
            "... from the search for the line": [t.lines(False, searched=True) for t in trials],
        }
    likely = [(t, trap) for t in trials for trap in t.result.traps if trap.confidence == "likely"]
    trapped = [each for each in trials if each.labels["traps"]]
    return {
        "A trap that is present is named": [bool(t.named & {*t.labels["traps"]}) for t in trapped],
        "A trap that is absent is named": [bool(t.named - {*t.labels["traps"]}) for t in trials],
        "Any finding": [bool(each.result.findings) for each in trials],
        "`likely` traps that are right": [trap.id in t.labels["traps"] for t, trap in likely],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", default="held_out")
    parser.add_argument("--bare", action="store_true", help="without traps.yaml and model.py")
    parser.add_argument("--only", default="*", help="a pattern, such as `life/*`")
    parser.add_argument("--list", action="store_true", help="every finding; for the tuning set")
    arguments = parser.parse_args()
    with scratch_folder() as scratch:
        left_out = shutil.ignore_patterns(*(["traps.yaml", "model.py"] if arguments.bare else []))
        katas = shutil.copytree(KATAS, scratch / "katas", ignore=left_out)
        trials = run_set(arguments.set, katas, arguments.only)
    for each in trials if arguments.list else ():
        told = [f"{f.id} ({f.confidence}, line {f.line})" for f in each.result.findings]
        print(f"{each.name} {each.wait:.1f} s {each.labels}\n  {told} {each.result.warnings}")
    rows = [
        (label, f"{sum(hits)}/{len(hits)}", f"{100 * sum(hits) / len(hits):.1f}%")
        for label, hits in figures(trials, arguments.bare).items()
        if hits
    ]
    print(tabulate(rows, [arguments.set, "Programs", "Share"]))
    waits = [each.wait for each in trials]
    print(
        f"Explaining took {statistics.median(waits):.1f} s (median), {max(waits):.1f} s at worst."
    )


if __name__ == "__main__":
    main()
