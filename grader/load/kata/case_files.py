"""Reading a kata's cases*.yaml files."""

import functools
import re
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from pathlib import Path

from grader.errors import Fault, KataError, suggestion
from grader.load.kata import formats
from grader.load.kata.case_entry import CaseEntry
from grader.load.kata.cases import Case
from grader.load.kata.kata import KindFormat
from grader.load.yaml.shapes import read_node
from grader.load.yaml.tree import read_text, read_yaml

GENERATED = r"hidden \d+"  # Every private file that `generate` writes counts from 1.
Kinds = Mapping[str, type[KindFormat]]


def case_files(folder: Path) -> list[Path]:
    files = [*folder.glob("cases*.yaml"), *folder.glob("cases*.yml")]
    return sorted(files, key=lambda path: (path.stem != "cases", path.name))


def read_cases(
    files: Iterable[Path],
    private: Collection[Path],
    groups: Collection[str],
    kinds: Kinds,
    faults: list[Fault],
) -> list[Case]:
    """A case in one of the `private` files is hidden unless it says otherwise."""
    cases: dict[str, Case] = {}
    for number, path in enumerate(files, 1):
        earlier = set(cases)
        for entry in _entries(path, kinds.values(), faults):
            entry.keys.setdefault("hidden", path in private)
            case = _case(entry, groups, kinds)
            if case and re.fullmatch(GENERATED, case.name) and case.name in earlier:
                case = case._replace(name=f"{case.name} of file {number}")
            if case and (first := cases.setdefault(case.name, case)) is not case:
                place = f"{first.file.name}, line {first.line}"
                faults.append(case.fault(f"that name is already used ({place}). Rename one."))
    return list(cases.values())


def _entries(
    path: Path, kinds: Collection[type[KindFormat]], faults: list[Fault]
) -> list[CaseEntry]:
    try:
        text = read_text(path)
        try:
            root = read_yaml(path)
        except KataError:
            text = functools.reduce(lambda text, kind: kind.mend_yaml(text), kinds, text)
            root = read_yaml(path, text)
    except KataError as error:
        faults += error.faults
        return []
    shape = formats.cases_file(kind.case_keys for kind in kinds)
    entries = read_node(root, path, shape, faults).get("cases", [])
    return [CaseEntry(keys, path, text, faults) for keys in entries]


def _case(entry: CaseEntry, groups: Collection[str], kinds: Kinds) -> Case | None:
    keys, known = entry.keys, len(entry.faults)
    kind = next((each for each in kinds.values() if each.key in keys), kinds[""])
    given, expected = kind.read(entry)
    owners = {key: other for other in kinds.values() for key in other.case_keys}
    for key in (key for key in keys if key in owners and key not in kind.case_keys):
        if kind.key:
            entry.require_one_of(kind.key, key)
        elif len(entry.faults) == known and not keys.damaged:
            advice = "A whole program has an `output`."
            entry.complain(key, f"`{key}` goes with a `{owners[key].key}`. {advice}")
    group = keys.get("group", list(groups)[-1] if groups else "")
    if groups and group not in groups:
        entry.complain("group", f"kata.yaml has no group `{group}`. {suggestion(group, groups)}")
    if len(entry.faults) > known or keys.damaged:
        return None
    return Case(
        name=keys["name"],
        input=given,
        expected=expected,
        points=keys.get("points", Fraction(1)),
        group=group,
        hidden=keys["hidden"],
        large=keys.get("large", given.is_large),
        validator_args=tuple(keys["validator_args"]) if "validator_args" in keys else None,
        file=entry.path,
        line=keys.line,
        any_order=keys.get("any_order"),
    )
