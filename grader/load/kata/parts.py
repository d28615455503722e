"""A kata of several programs: those that it `includes` are its parts, each a kata of its own."""

import re
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from grader import cache
from grader.errors import Fault, UsageError, suggestion
from grader.load.kata import reading
from grader.load.kata.case_files import case_files
from grader.load.kata.formats import Scoring
from grader.load.kata.kata import Kata
from grader.load.kata.lookup import is_kata
from grader.load.kata.project import SUPPLIED
from grader.load.yaml.shapes import Entry
from grader.messages import _
from grader.places import short
from grader.result import in_part

OWN_KEYS = ("includes", "format", "title", "idea", "difficulty", "order")
MOVE_IT = "belongs in each part that needs it, as this kata has `includes`."


def read_kata(
    folder: Path, extra_cases: Sequence[Path], table: reading.Table, faults: list[Fault]
) -> Kata:
    """With or without parts. The whole has their cases, under its own names, but runs none."""
    settings = reading.read_settings(folder, table, [])
    if "includes" not in settings:
        return reading.read_kata(folder, extra_cases, table, faults)
    whole = reading.read_kata(folder, [], table, faults)
    shares = _shares(folder, settings, table, faults)
    owners = {path: _owner(path, folder, list(shares)) for path in extra_cases if shares}
    parts = tuple(
        reading.read_kata(folder / name, [p for p in owners if owners[p] == name], table, faults)
        for name in shares
    )
    cases = tuple(
        case._replace(name=in_part(part.name, case.name), group=part.name)
        for part in parts
        for case in part.cases
    )
    private = {path for part in parts for path in {*part.files.every} - {*part.files.public}}
    return whole._replace(
        parts=tuple(part._replace(project=part.project._replace(is_part=True)) for part in parts),
        cases=cases,
        scoring=Scoring(groups=shares),
        allowed=tuple(dict.fromkeys(name for part in parts for name in part.allowed)),
        packages=tuple(dict.fromkeys(name for part in parts for name in part.packages)),
        files=whole.files._replace(
            every=sorted({path for each in (whole, *parts) for path in each.files.every}),
            public=[path for path in whole.files.public if path not in private],
        ),
        hash=cache.digest([(part.name, shares[part.name], part.hash) for part in parts])[:12],
    )


def _shares(
    folder: Path, settings: Entry, table: reading.Table, faults: list[Fault]
) -> dict[str, Fraction]:
    """Of the parts that are there."""
    path, listed, shares = folder / "kata.yaml", settings["includes"], {}
    for key in (key for key in settings if key not in OWN_KEYS):
        faults.append(Fault(path, settings.lines[key], f"`{key}` {MOVE_IT}"))
    strays = (*case_files(folder), *folder.glob("traps.yaml"), *folder.glob(SUPPLIED))
    faults += [Fault(each, 1, f"it {MOVE_IT}") for each in strays]
    if not (listed or listed.damaged):
        faults.append(Fault(path, listed.line, "`includes` needs a part, as in `{hello: 40}`."))
    present = sorted(each.name for each in folder.iterdir() if each.is_dir() and is_kata(each))
    for name, share in listed.items():
        if name not in present:
            advice = suggestion(name, present) if present else "Make one, with its cases."
            problem = f"there is no kata in a subfolder `{name}`. {advice}"
        elif name == folder.name:
            problem = f"`{name}` is also the whole kata's name. Rename one of them."
        elif "includes" in reading.read_settings(folder / name, table, []):
            problem = f"`{name}` has parts of its own. List those here instead."
        else:
            shares[name] = share
            continue
        faults.append(Fault(path, listed.lines[name], problem))
    return shares


def _owner(path: Path, folder: Path, names: Sequence[str]) -> str:
    """The part in whose folder a further file of cases lies, or whose name it has."""
    found = [name for name in names if path.resolve().is_relative_to(folder / name)]
    named = [n for n in names if re.search(rf"(?<![^\W_]){re.escape(n)}(?![^\W_])", path.stem)]
    found = found or [name for name in named if not any(name in o for o in named if o != name)]
    if len(found) != 1:
        message = _(
            "The name of {path} must say which part its cases are for: one of {names}.",
            path=short(path),
            names=", ".join(names),
        )
        raise UsageError(message)
    return found[0]
