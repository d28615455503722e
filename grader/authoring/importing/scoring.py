"""A scoring problem's test data groups, as a kata's `groups`, `all_or_nothing` and `needs`."""

import itertools
import math
from collections.abc import Iterator, Sequence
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


class Group(NamedTuple):
    name: str  # Its folder, from data/.
    cases: list[str]  # Their paths from there.
    weight: float
    whole: bool  # Whether it earns nothing unless every case passes.
    needs: tuple[str, ...] = ()


def read_groups(
    source: Source, cases: Sequence[str], legacy: bool, notes: list[str]
) -> list[Group]:
    """Samples score nothing."""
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
        groups = list(_legacy(source, "secret", secret, _scoring(source, ""), notes))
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


def _legacy(
    source: Source, folder: str, cases: list[str], inherited: dict[str, Any], notes: list[str]
) -> Iterator[Group]:
    """Groups nest to any depth, and each aggregates its own cases and its subgroups."""
    settings = inherited | _scoring(source, folder)
    mode = ["sum", *(flag for flag in words(settings.get("grader_flags")) if flag in MODES)][-1]
    if _number(settings.get("reject_score", 0)):
        raise CannotImport(f"{folder} has a `reject_score`, and a failed case earns nothing")
    needs = words(settings.get("require_pass"))
    each = _number(settings.get("accept_score", 1))
    children = _subfolders(folder, cases)
    inner = [
        list(_legacy(source, name, _within(name, cases), settings, notes)) for name in children
    ]
    own = [case for case in cases if case.rpartition("/")[0] == folder]
    scores = [sum(group.weight for group in groups) for groups in inner] + [each] * len(own)
    if mode == "max" and len(scores) > 1:
        raise CannotImport(f"{folder} has `max` in its `grader_flags`: only its best score counts")
    if mode == "min" and len(scores) > 1 and folder == "secret" and children:
        notes.append("secret has `min` in its `grader_flags`, which is taken for its groups alone.")
    elif mode == "min":
        if not all(group.whole or len(group.cases) == 1 for groups in inner for group in groups):
            raise CannotImport(f"{folder} has `min` in its `grader_flags`, over partial scores")
        yield Group(folder, cases, min(scores), True, needs)
        return
    share = 1 / len(scores) if mode == "avg" else 1
    if own:
        yield Group(folder, own, share * each * len(own), False, needs)
    for group in itertools.chain(*inner):
        yield group._replace(weight=share * group.weight)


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
        if name != "secret" and any(_scoring(source, n) for n in _subfolders(name, cases)):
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
    return {key: named[key] for key in named.keys() & {*LEGACY_KEYS, *CURRENT_KEYS, "require_pass"}}


def _within(folder: str, cases: Sequence[str]) -> list[str]:
    return [case for case in cases if case.startswith(f"{folder}/")]


def _subfolders(folder: str, cases: Sequence[str]) -> list[str]:
    tails = (case.removeprefix(f"{folder}/") for case in _within(folder, cases))
    return sorted({f"{folder}/{tail.partition('/')[0]}" for tail in tails if "/" in tail})


def _number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        return math.inf
