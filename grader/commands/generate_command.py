"""`generate`: seeded cases from model.py, the same bytes for the same seed."""

import argparse
import re
from pathlib import Path
from typing import Any

from grader.authoring.writing import to_yaml
from grader.commands import shared
from grader.errors import Fault, KataError, UsageError, suggestion
from grader.judge.answers import solve
from grader.judge.judge import Judge, open_judge
from grader.load.cases import Case, Input, as_text
from grader.load.kata import find_kata, read_kata
from grader.load.yamlfile import read_text
from grader.parallel import in_parallel
from grader.places import PACKAGE, short, write_atomically
from grader.report.terminal import say

BANNER = "# Written by `kata generate`"
KEYS = ("name", "group", "points", "large", "hidden", "input")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_kata(parser)
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="(default: 0)")
    about = "outside the kata's folder, the cases are hidden (default: cases.generated.yaml)"
    parser.add_argument("--output", metavar="FILE", type=Path, help=about)
    shared.add_sandbox(parser)


def main(arguments: argparse.Namespace) -> int:
    # Faults in the present cases do not matter here, and generating again may be their cure.
    kata = read_kata(find_kata(arguments.kata), [], [])
    path = (arguments.output or kata.folder / "cases.generated.yaml").resolve()
    if path.is_relative_to(PACKAGE):
        raise UsageError(f"{kata.name} is part of the installed grader. Give --output FILE.")
    banner = f"{BANNER} for {kata.name}, with seed"
    before = read_text(path).partition("\n")[0] if path.exists() else ""
    if before and not before.startswith(banner if arguments.output else BANNER):
        raise UsageError(f"{short(path)} was not generated for {kata.name}, so it was left alone.")
    private = path.parent != kata.folder or not path.match("cases*.y*ml")
    with open_judge(kata, arguments.sandbox) as judge:
        cases = generated_cases(judge, arguments.seed)
    for case in cases:
        if private:
            case.update(name=f"hidden {case['name']}", hidden=True)
        if private or path.name != "cases.generated.yaml":
            case["name"] += f" (seed {arguments.seed})"
    header = f"{banner} {arguments.seed}. Change model.py, not this file.\n"
    ordered = [{key: case[key] for key in (*KEYS, "output") if key in case} for case in cases]
    write_atomically(path, (header + to_yaml({"cases": ordered})).encode())
    say(f"Wrote {len(cases)} {'hidden ' if private else ''}cases to {short(path)}.")
    if (old := re.search(r"with seed (-?\d+)", before)) and int(old[1]) != arguments.seed:
        say(f"They replace those of --seed {old[1]}.")
    if private:
        say(f"To mark with them, add: --cases {short(path)}")
    return 0


def generated_cases(judge: Judge, seed: int) -> list[dict[str, Any]]:
    kata, model = judge.kata, judge.model
    if not (model.has("generate") and kata.solution):
        raise UsageError(f"{kata.name} needs a solution.py, and a model.py with `generate`.")
    cases = model.generate(seed)
    names = set()
    for number, case in enumerate(cases, 1):
        name = case.setdefault("name", f"generated {number}")
        problems = [f"the key `{key}`. {suggestion(key, KEYS)}" for key in case if key not in KEYS]
        if name in names:
            problems.append(f"the name `{name}` twice.")
        if kata.groups and case.get("group", next(iter(kata.groups))) not in kata.groups:
            problems.append(f"the group `{case['group']}`, which kata.yaml lacks.")
        if problems:
            raise KataError(Fault(model.path, 1, f"`generate` gives {problems[0]}"))
        names.add(name)
        case["input"] = case["input"].removesuffix("\n") + "\n"

    def solved(case: dict[str, Any]) -> dict[str, Any]:
        unsolved = Case(case["name"], Input.of(case["input"]), None, file=model.path)
        return {**case, "output": as_text(solve(judge, unsolved)).replace("\r\n", "\n")}

    return in_parallel(solved, cases, judge.jobs)
