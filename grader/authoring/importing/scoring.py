"""A scoring problem's test data groups, as a kata's `groups` and the keys that go with them."""

import itertools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from grader.authoring.importing.source import CannotImport, Source, section, words

LEGACY_KEYS = {"accept_score", "reject_score", "grader_flags"}
CURRENT_KEYS = {"max_score", "score_aggregation"}
SPELLINGS = {
    "score": "max_score",
    "aggregation": "score_aggregation",
    "require-pass": "require_pass",
}
MODES = ("sum", "avg", "min", "max")
VERDICT_MODES = ("worst_error", "first_error", "always_accept")


class Group(NamedTuple):
    name: str  # Its folder, from data/.
    cases: list[str]  # Their paths from there.
    weight: float
    whole: bool  # Whether it earns nothing unless every case passes.
    needs: tuple[str, ...] = ()
    stops: bool = False  # Whether the cases after a failed one earn nothing.


class Subtree(NamedTuple):
    """A folder of the legacy format, with all that lies in it."""

    folder: str
    groups: list[Group]
    decided_by: list[str] | None  # It is accepted if these groups pass. None if no list says that.


def read_groups(
    source: Source, cases: Sequence[str], legacy: bool, defaults: dict[str, Any]
) -> list[Group]:
    """The cases are in the order of judging. `defaults` are problem.yaml's. Samples score 0."""
    samples = _within("sample", cases)
    secret = _within("secret", cases)
    if not secret:
        return []
    folders = {case.rpartition("/")[0] for case in secret}
    used = {key for folder in ("", "secret", *folders) for key in _scoring(source, folder)}
    if used & LEGACY_KEYS and used & CURRENT_KEYS:
        both = f"`{min(used & LEGACY_KEYS)}` with `{min(used & CURRENT_KEYS)}`"
        raise CannotImport(f"its scoring mixes two formats: {both}")
    if used & LEGACY_KEYS or (legacy and not used & CURRENT_KEYS):
        groups = _legacy(source, cases, defaults)
    else:
        groups = _current(source, secret)
    if samples:
        groups.insert(0, Group("sample", samples, 0, False))
    names = {group.name for group in groups}
    for group in groups:
        if not 0 <= group.weight <= 10**9:
            raise CannotImport(f"its scoring gives {group.name} no highest score")
        if unknown := sorted(set(group.needs) - names - {"sample"}):
            raise CannotImport(f"{group.name}'s `require_pass` names {unknown[0]}, no group of it")
    groups = [g._replace(needs=tuple(name for name in g.needs if name in names)) for g in groups]
    return groups if any(group.weight for group in groups) else []


def _legacy(source: Source, cases: Sequence[str], defaults: dict[str, Any]) -> list[Group]:
    """The samples are judged first, so failing one may end the judging."""
    root = defaults | _scoring(source, "")
    groups = _subtree(source, "secret", _within("secret", cases), root).groups
    flags = words(root.get("grader_flags"))
    counts_lowest = _mode(flags) == "min" and "ignore_sample" not in flags
    if not (_within("sample", cases) and (_breaks(root) or counts_lowest)):
        return groups
    own = words((root | _scoring(source, "sample")).get("grader_flags"))
    needed = ("sample",) if counts_lowest else _needed("sample", _decided_by(own, ["sample"]))
    return [group._replace(needs=(*needed, *group.needs)) for group in groups]


def _subtree(source: Source, folder: str, cases: list[str], inherited: dict[str, Any]) -> Subtree:
    """Groups nest to any depth, and each aggregates its own cases and its subgroups."""
    settings = inherited | _scoring(source, folder)
    flags, breaks = words(settings.get("grader_flags")), _breaks(settings)
    if _number(settings.get("reject_score", 0)):
        raise CannotImport(f"{folder} has a `reject_score`, and a failed case earns nothing")
    needs, each = words(settings.get("require_pass")), _number(settings.get("accept_score", 1))
    parts: list[Subtree] = []
    scores: list[float] = []
    for child, some in itertools.groupby(cases, lambda case: _subfolder(folder, case)):
        own = list(some)
        if child:
            parts.append(_subtree(source, child, own, settings))
            scores.append(sum(group.weight for group in parts[-1].groups))
        else:  # Its own cases may lie on both sides of a subgroup.
            name = f"{folder} from {own[0].rpartition('/')[2]}" if parts else folder
            group = Group(name, own, each * len(own), False, needs, breaks and len(own) > 1)
            parts.append(Subtree(folder, [group], [name]))
            scores += [each] * len(own)
    mode = _mode(flags) if len(scores) > 1 else "sum"
    if mode == "max":
        raise CannotImport(f"{folder} has `max` in its `grader_flags`: only its best score counts")
    if mode == "avg" and breaks:
        raise CannotImport(f"{folder} has `avg` in its `grader_flags`, with `on_reject: break`")
    if mode == "min":
        if any(part.folder != folder and _gives_part_marks(part.groups) for part in parts):
            raise CannotImport(f"{folder} has `min` in its `grader_flags`, over partial scores")
        whole = Group(folder, cases, min(scores), True, needs)
        return Subtree(folder, [whole], _decided_by(flags, [folder]))
    groups, share = [], 1 / len(scores) if mode == "avg" else 1
    for place, part in enumerate(parts):
        earlier = (
            _needed(each.folder, each.decided_by) for each in parts[: place if breaks else 0]
        )
        needed = tuple(itertools.chain(*earlier))
        groups += [
            group._replace(weight=share * group.weight, needs=(*needed, *group.needs))
            for group in part.groups
        ]
    deciding = [name for part in parts for name in part.decided_by or ()]
    is_known = all(part.decided_by is not None for part in parts)
    return Subtree(folder, groups, _decided_by(flags, deciding if is_known else None))


def _decided_by(flags: Sequence[str], groups: list[str] | None) -> list[str] | None:
    if ["", *(flag for flag in flags if flag in VERDICT_MODES)][-1] == "always_accept":
        return []
    return None if "accept_if_any_accepted" in flags else groups


def _needed(folder: str, decided_by: list[str] | None) -> tuple[str, ...]:
    if decided_by is None:
        raise CannotImport(
            f"whether judging goes on after {folder} depends on `accept_if_any_accepted`"
        )
    return tuple(decided_by)


def _gives_part_marks(groups: Sequence[Group]) -> bool:
    return len(groups) > 1 or not (groups[0].whole or len(groups[0].cases) == 1)


def _mode(flags: Sequence[str]) -> str:
    return ["sum", *(flag for flag in flags if flag in MODES)][-1]


def _breaks(settings: dict[str, Any]) -> bool:
    """`first_error` and `grade` are problem.yaml's older words for the two."""
    return settings.get("on_reject") not in ("continue", "grade")


def _current(source: Source, cases: list[str]) -> list[Group]:
    """2025-09 and its drafts: one level of groups, which inherit nothing from `secret`."""
    top = _scoring(source, "secret")
    folders = _subfolders("secret", cases)
    if not any(CURRENT_KEYS & _scoring(source, name).keys() for name in folders):
        folders = ["secret"]
    elif strays := [case for case in cases if case.rpartition("/")[0] == "secret"]:
        raise CannotImport(f"{strays[0]} lies beside the groups, so it has no score")
    groups = []
    for name in folders:
        settings = _scoring(source, name)
        if name != "secret" and any(
            _scoring(source, inner).keys() - {"on_reject"} for inner in _subfolders(name, cases)
        ):
            raise CannotImport(f"{name} holds further groups with scores of their own")
        mode = settings.get("score_aggregation", "sum" if name == "secret" else "pass-fail")
        if mode not in ("sum", "min", "pass-fail"):
            raise CannotImport(f"{name} has the unknown `score_aggregation` {mode}")
        needs = (*words(top.get("require_pass")), *words(settings.get("require_pass")))
        weight = _number(settings.get("max_score", 100 if name == "secret" else math.inf))
        groups.append(Group(name, _within(name, cases), weight, mode != "sum", needs))
    if len(groups) > 1 and top.get("score_aggregation") == "min":
        raise CannotImport("its `score_aggregation` counts only the lowest group's score")
    if top.get("score_aggregation") == "pass-fail":
        return [group._replace(needs=(*group.needs, *folders)) for group in groups]
    return groups


def _scoring(source: Source, folder: str) -> dict[str, Any]:
    """Older packages and the drafts keep these keys under `grading` or `scoring`."""
    settings = source.group_settings(f"data/{folder}".rstrip("/"))
    flat = settings | section(settings, "grading") | section(settings, "scoring")
    named = {SPELLINGS.get(key, key): value for key, value in flat.items()}
    known = {*LEGACY_KEYS, *CURRENT_KEYS, "require_pass", "on_reject"}
    return {key: named[key] for key in named.keys() & known}


def _within(folder: str, cases: Sequence[str]) -> list[str]:
    return [case for case in cases if case.startswith(f"{folder}/")]


def _subfolders(folder: str, cases: Sequence[str]) -> list[str]:
    return sorted({_subfolder(folder, case) for case in _within(folder, cases)} - {""})


def _subfolder(folder: str, case: str) -> str:
    """Empty if the case lies in the folder itself."""
    first, slash, _ = case.removeprefix(f"{folder}/").partition("/")
    return slash and f"{folder}/{first}"


def _number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        return math.inf
