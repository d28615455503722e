"""`generate`: seeded cases from model.py, the same bytes for the same seed."""

import argparse
import re
import secrets
from pathlib import Path
from typing import Any

from grader import cache
from grader.authoring.cautions import key_ignoring_end
from grader.authoring.writing import to_yaml
from grader.console.options import add_kata, add_sandbox
from grader.errors import Fault, KataError, UsageError, suggestion
from grader.judge.answers import solve
from grader.judge.judge import Judge, open_judge
from grader.kinds import KINDS, read_kata
from grader.load.kata.cases import Case, Input
from grader.load.kata.lookup import find_kata
from grader.parallel import in_parallel
from grader.places import PACKAGE, short, write_atomically
from grader.report.terminal import say
from grader.text import decode

BANNER = "# Written by `kata generate`"
KEYS = (
    "name",
    "group",
    "points",
    "large",
    "hidden",
    "input",
    *filter(None, (kind.key for kind in KINDS)),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)
    about = "(default: 0 or, for hidden cases, a fresh one that is kept in their file)"
    parser.add_argument("--seed", metavar="N", type=int, help=about)
    about = "outside the kata's folder, the cases are hidden (default: cases.generated.yaml)"
    parser.add_argument("--output", metavar="FILE", type=Path, help=about)
    add_sandbox(parser)


def main(arguments: argparse.Namespace) -> int:
    # Faults in the present cases do not matter here, and generating again may be their cure.
    kata = read_kata(find_kata(arguments.kata), [], [])
    if kata.parts:
        raise UsageError(f"{kata.name} has several programs. Name the folder of one of them.")
    path = (arguments.output or kata.folder / "cases.generated.yaml").resolve()
    if path.is_relative_to(PACKAGE):
        raise UsageError(f"{kata.name} is part of the installed grader. Give --output FILE.")
    banner = f"{BANNER} for {kata.name}, with seed"
    old_seed = _replaceable(path, banner if arguments.output else BANNER, kata.name)
    private = path.parent != kata.folder or not path.match("cases*.y*ml")
    fresh = private and arguments.seed is None
    seed = secrets.randbits(64) if fresh else arguments.seed or 0
    with open_judge(kata, arguments.sandbox) as judge:
        cases = generated_cases(judge, seed)
    public = {key_ignoring_end(case.input) for case in kata.cases if private and not case.hidden}
    known = [case for case in cases if key_ignoring_end(_input(case)) in public]
    if fresh:  # A generator may make some of its cases whatever the seed.
        cases = [case for case in cases if case not in known]
    if not cases:
        raise UsageError("model.py's `generate` makes no case that is not public already.")
    for number, case in enumerate(cases, 1):
        if private:  # The generator's own name for it may describe its input.
            case.update(name=f"hidden {number}", hidden=True)
        elif path.name != "cases.generated.yaml":
            case["name"] += f" (seed {seed})"
    ordered = [{key: case[key] for key in KEYS if key in case} | case for case in cases]
    body = to_yaml({"cases": ordered})
    header = f"{banner} {seed}. Change model.py, not this file.\n{_seal(body)}\n"
    write_atomically(path, (header + body).encode())
    say(f"Wrote {len(cases)} {'hidden ' if private else ''}cases to {short(path)}.")
    if known and fresh:
        say(f"Left out {len(known)} that the kata's public cases hold too.")
    elif known:
        say(f"Warning: {len(known)} of them are public too. Leave out --seed to get a fresh one.")
    if old_seed not in (None, seed):
        say(f"They replace those of --seed {old_seed}.")
    if private:
        say(f"To mark with them, add: --cases {short(path)}")
    return 0


def _replaceable(path: Path, banner: str, kata_name: str) -> int | None:
    """The seed of the file that is there, if any. Raises UsageError if a person wrote in it."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return None
    text = decode(path.read_bytes()).replace("\r\n", "\n") if path.is_file() else ""
    found = re.match(r".*with seed (-?\d+).*\n(?:(# Checksum .*)\n)?", text)
    if not (found and text.startswith(banner)):
        raise UsageError(f"{short(path)} was not generated for {kata_name}, so it was left alone.")
    if found[2] and found[2] != _seal(text[found.end() :]):
        advice = "Move your changes to a file of their own, then delete it."
        raise UsageError(f"{short(path)} has been edited, so it was left alone. {advice}")
    return int(found[1])


def _seal(body: str) -> str:
    return f"# Checksum {cache.digest(body.split())[:12]}"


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
        if (
            kata.scoring.groups
            and case.get("group", next(iter(kata.scoring.groups))) not in kata.scoring.groups
        ):
            problems.append(f"the group `{case['group']}`, which kata.yaml lacks.")
        if problems:
            raise KataError(Fault(model.path, 1, f"`generate` gives {problems[0]}"))
        names.add(name)
        if "input" in case:
            case["input"] = case["input"].removesuffix("\n") + "\n"

    def solved(case: dict[str, Any]) -> dict[str, Any]:
        unsolved = Case(case["name"], _input(case), None, file=model.path)
        answer = decode(solve(judge, unsolved)).replace("\r\n", "\n")
        return case | judge.kind(unsolved.input).answer_keys(answer)

    return in_parallel(solved, cases, judge.jobs)


def _input(case: dict[str, Any]) -> Input:
    kind = next((kind for kind in KINDS if kind.key in case), KINDS[0])
    code = case.get(kind.key, "").strip()
    return Input.of(case.get("input", ""))._replace(kind=kind.inputs, code=code)
