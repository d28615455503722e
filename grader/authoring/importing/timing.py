"""A reference solution, and a time limit that sorts the submissions as their folders do.

A contest's limit suited its own machines and interpreters, so even a stated one is put to the test.
"""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from grader.authoring.importing.package import Package
from grader.authoring.importing.trials import Trial, languages_for, try_program
from grader.judge.judge import Judge
from grader.load.kata.kata import Kata
from grader.parallel import default_jobs
from grader.run.sandbox.box import scratch_folder
from grader.run.sandbox.modes import Sandbox

SLOW_FOLDERS = ("time_limit_exceeded", "partially_accepted", "brute_force", "rejected")
HEADROOM, OVERRUN = 2, 1.5  # The margins that 2025-09 asks for, below and above the limit.
SHORTEST, LONG, LONGEST = 0.2, 10, 30  # Seconds.
STRETCH = 5  # An accepted program that needs more stated limits than this is not catered for.
BUDGET = 15  # CPU seconds for timing one more program, which meets the hardest cases first.


class Timing(NamedTuple):
    limit: float | None
    solution: str | None = None  # A name in the source.
    language: str = ""


def measure(package: Package, kata: Kata, sandbox: Sandbox, notes: list[str]) -> Timing:
    stated = package.limits.get("time_limit")
    cases = sorted(kata.cases, key=lambda case: -case.input.size)
    right: dict[str, Trial] = {}
    complete: list[str] = []
    with scratch_folder() as scratch:

        def programs(*folders: str) -> dict[str, Path]:
            source = package.source
            names = [name for each in folders for name in source.children(f"submissions/{each}")]
            paths = {name: source.copy(name, scratch / name, fill=True) for name in names}
            leanest = sorted(paths, key=lambda name: _weight(paths[name], kata))
            return {name: paths[name] for name in leanest}

        def judge_with(limit: float) -> Judge:
            return Judge(
                kata._replace(limits=kata.limits._replace(time_limit=limit)),
                sandbox,
                default_jobs(),
            )

        with judge_with(STRETCH * stated if stated else LONGEST) as judge:
            for name, path in programs("accepted").items():
                trial = try_program(path, judge, cases, BUDGET if complete else math.inf, True)
                if trial.problem:
                    notes.append(f"{name} does not pass here: {trial.problem}.")
                    continue
                right[name] = trial
                if len(trial.seconds) == len(cases):
                    complete.append(name)
                cases.sort(key=lambda c: -max(t.seconds.get(c.name, 0) for t in right.values()))
        if not right:
            return Timing(stated)
        needs = [trial.slowest for trial in right.values()]
        wanted = stated or derived_limit(max(needs), package.multiplier, package.resolution)
        with judge_with(OVERRUN * max(wanted, HEADROOM * max(needs))) as judge:
            budget = BUDGET + 4 * judge.kata.limits.time_limit
            paths = programs(*SLOW_FOLDERS)
            tried = {n: try_program(p, judge, cases, budget, False) for n, p in paths.items()}

    slow = {name: trial.slowest for name, trial in tried.items() if not trial.problem}
    limit = best_limit(wanted, needs, list(slow.values()))
    if limit != wanted:
        origin = "stated" if stated else "derived"
        notes.append(
            f"The time limit is {limit:g} s, not the {origin} {wanted:g} s, so that the package's "
            "submissions pass or fail on this machine as their folders say."
        )
    notes.extend(f"{n} is too slow for the limit." for n in right if right[n].slowest > limit)
    notes.extend(f"{name} should fail, but may pass here." for name in slow if slow[name] <= limit)
    fastest = min(complete, key=lambda name: sum(right[name].seconds.values()))
    return Timing(limit, fastest, right[fastest].language)


def derived_limit(slowest: float, multiplier: float, resolution: float) -> float:
    """As the format says, except that a long limit keeps no more than the usual headroom."""
    seconds = min(slowest * multiplier, max(LONG, slowest * HEADROOM))
    return round(math.ceil(round(seconds / resolution, 6)) * resolution, 6)


def best_limit(wanted: float, right: Sequence[float], slow: Sequence[float]) -> float:
    """Of the limits that put most programs safely on their own side, the nearest to `wanted`."""

    def credit(ratio: float, margin: float) -> float:
        return 0 if ratio <= 1 else 1 + math.sqrt(min(1, math.log(ratio, margin)))

    def merit(limit: float) -> tuple[bool, float, float]:
        total = sum(credit(limit / each, HEADROOM) for each in right)
        total += sum(credit(each / limit, OVERRUN) for each in slow)
        # The reference must have its headroom, whatever else is lost.
        return limit >= HEADROOM * min(right), round(total, 6), -abs(math.log(limit / wanted))

    top = math.ceil(10 * max(wanted, HEADROOM * max(right)))
    return max([wanted, *(tenths / 10 for tenths in range(int(10 * SHORTEST), top + 1))], key=merit)


def _weight(path: Path, kata: Kata) -> list[tuple[float, float]]:
    """Programs in languages with little runtime tend to be the fast ones."""
    return [(each.time_factor, each.memory_allowance) for each in languages_for(path, kata)[:1]]
