"""How often the right traps are named, on the model-written, model-labelled programs.

python -m benchmarks.accuracy [SET...] [--only PATTERN] [--misses] [--handout FOLDER]
"""

import argparse
import fnmatch
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import yaml
from tabulate import tabulate

from grader import Result, grade
from grader.parallel import default_jobs, in_parallel

PROGRAMS = Path(__file__).parent / "programs"
KATAS = Path(__file__).parent.parent / "katas"


class Trial(NamedTuple):
    name: str
    labels: set[str]
    mistake: str
    result: Result

    @property
    def named(self) -> set[str]:
        return {trap.id for trap in self.result.traps}

    @property
    def falsely_confirmed(self) -> bool:
        traps = self.result.traps
        return any(t.confidence == "confirmed" and t.id not in self.labels for t in traps)

    @property
    def pieces_shown(self) -> float:
        example = self.result.counterexample
        return sum(map(example.input.count, "RBQNK")) if example else float("inf")


def run_set(name: str, katas: Path = KATAS, only: str = "*") -> list[Trial]:
    labels = yaml.safe_load((PROGRAMS / name / "labels.yaml").read_text(encoding="utf-8"))

    def attempt(program: str) -> Trial:
        result = grade(katas / Path(program).parent, PROGRAMS / name / program, jobs=1)
        return Trial(program, set(labels[program]["traps"]), labels[program]["mistake"], result)

    return in_parallel(attempt, fnmatch.filter(labels, only), default_jobs())


def figures(trials: Sequence[Trial]) -> dict[str, list[bool]]:
    def right(count: int) -> list[bool]:
        return [trial.named == trial.labels for trial in trials if len(trial.labels) == count]

    attacks = [trial for trial in trials if trial.result.kata == "attacks"]
    return {
        "One trap: exactly it named": right(1),
        "Two traps: exactly both named": right(2),
        "Unlisted bug: none named": right(0),
        "Told of a trap they lack": [bool(trial.named - trial.labels) for trial in trials],
        "... as confirmed": [trial.falsely_confirmed for trial in trials],
        "attacks: example of at most 4 pieces": [trial.pieces_shown <= 4 for trial in attacks],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["tuning", "held_out"])
    parser.add_argument("--only", default="*", help="a pattern, such as `dancing/*`")
    parser.add_argument("--misses", action="store_true", help="list them; for the tuning set")
    parser.add_argument("--handout", type=Path, help="compare this handout's traps with ours")
    arguments = parser.parse_args()
    for name in arguments.sets:
        trials = run_set(name, only=arguments.only)
        measured = figures(trials)
        if arguments.handout:
            theirs = run_set(name, arguments.handout / "katas", arguments.only)
            pairs = zip(trials, theirs, strict=True)
            measured["Handout: the same traps"] = [
                a.result.traps == b.result.traps for a, b in pairs
            ]
        rows = [
            (label, f"{sum(hits)}/{len(hits)}", f"{100 * sum(hits) / len(hits):.1f}%")
            for label, hits in measured.items()
            if hits
        ]
        print(tabulate(rows, [name, "Programs", "Share"]), end="\n\n")
        for trial in trials if arguments.misses else ():
            if trial.named != trial.labels:
                told = [f"{trap.id} ({trap.confidence})" for trap in trial.result.traps]
                print(f"{trial.name} {sorted(trial.labels)}: {trial.mistake}\n  told {told}")


if __name__ == "__main__":
    main()
