"""What a package says about its cases, limits and judging, in the legacy format or in 2025-09."""

import re
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from grader.authoring.importing.scoring import Group, read_groups
from grader.authoring.importing.source import CannotImport, Source, section, words

INI = "domjudge-problem.ini"
# A link out of the package at any of these would change how programs are judged.
ESSENTIAL = re.compile(rf"(data|include|output_validators?|problem\.yaml|{INI}|\.timelimit)(/|$)")
MODES = ("default", "custom")
SCORING = re.compile(rb"score(_multiplier)?\.txt|accept_with_score")


class TestCase(NamedTuple):
    name: str
    input: str  # A name in the source, as is the answer.
    answer: str
    group: str
    hidden: bool
    flags: tuple[str, ...]


class Package(NamedTuple):
    source: Source
    about: dict[str, Any]  # problem.yaml, over the keys of the DOMjudge file.
    plain: bool  # Whether it is only test files.
    cases: list[TestCase]
    groups: list[Group]  # Only a scoring problem has any.
    validator: str | None
    limits: dict[str, float]  # Those that it states, by their keys in kata.yaml.
    multiplier: float
    resolution: float


def read_package(source: Source, notes: list[str]) -> Package:
    ini = re.findall(r"""(?m)^\s*(\w+)[ \t]*=[ \t]*['"]?(.+?)['"]?[ \t]*$""", source.text(INI))
    about = {key: value for key, value in ini if value.strip("'\" ")}
    about |= source.settings("problem.yaml")
    source = source._replace(constants=_constants(about))
    has_data = bool(source.under("data/secret") or source.under("data/sample"))
    plain = not (has_data or {"problem.yaml", INI} & source.files.keys())
    if plain and (inner := [name for name in source.files if name.endswith("/problem.yaml")]):
        raise CannotImport(f"it holds packages. Name one, such as {PurePosixPath(inner[0]).parent}")
    for name in source.skipped:
        if ESSENTIAL.match(name) or name.endswith((".in", ".ans", ".out")):
            raise CannotImport(
                f"{name} is a link out of it, or no ordinary file. Put the file there"
            )
        notes.append(f"{name} was left out: it is a link out of the package, or no ordinary file.")

    version = str(about.get("problem_format_version", "legacy"))
    legacy = version.startswith("legacy")
    if not (legacy or version.startswith(("2023-07", "2025-09", "draft"))):
        raise CannotImport(f"its format `{version}` is neither legacy nor 2025-09")
    kind = words([about.get(key) for key in ("type", "validation", "validator")])
    validator = _validator(source, about, legacy, "custom" in kind, notes)
    _refuse_the_unsupported(source, about, kind, validator)
    flags = words(about.get("validator_flags", about.get("validator")))  # The oldest spelling.
    flags = tuple(flag for flag in flags if "validator" not in about or flag not in MODES)
    cases = _cases(source, has_data, plain, flags)
    if not (plain or any(case.hidden for case in cases)):
        notes.append("It has no secret cases. Perhaps they have yet to be generated.")
    groups = []
    if "scoring" in kind:
        cases.sort(key=lambda case: case.name.split("/"))
        defaults = section(about, "grading") | section(about, "scoring")
        groups = read_groups(source, [case.name for case in cases], legacy, defaults)
    places = {name: group.name for group in groups for name in group.cases}
    cases = [case._replace(group=places.get(case.name, case.group)) for case in cases]

    limits = section(about, "limits")
    stated = limits.get("time_limit") or source.text(".timelimit").strip() or about.get("timelimit")
    given = {"time": stated, "memory": limits.get("memory"), "output": limits.get("output")}
    multiplier = section(limits, "time_multipliers").get("ac_to_time_limit", 5 if legacy else 2)
    return Package(
        source=source,
        about=about,
        plain=plain,
        cases=cases,
        groups=groups,
        validator=validator,
        limits={f"{key}_limit": _number(v, f"{key} limit") for key, v in given.items() if v},
        multiplier=_number(limits.get("time_multiplier") or multiplier, "time multiplier"),
        resolution=_number(limits.get("time_resolution") or 1, "time resolution"),
    )


def _constants(about: dict[str, Any]) -> dict[str, str]:
    found: dict[str, str] = {}
    for name, value in section(about, "constants").items():
        variants = value if isinstance(value, dict) else {"value": value}
        found |= {f"{name}.{key}": str(text) for key, text in variants.items()}
        found[name] = str(variants.get("value"))
    return found


def _number(value: Any, what: str) -> float:
    try:
        if 0 < float(value) <= 10**6:
            return float(value)
    except (TypeError, ValueError):
        pass
    raise CannotImport(f"its {what} must be a number above 0 and up to a million, not `{value}`")


def _validator(
    source: Source, about: dict[str, Any], legacy: bool, custom: bool, notes: list[str]
) -> str | None:
    folder = "output_validator" if source.under("output_validator") else "output_validators"
    programs = [name for name in source.children(folder) if not name.endswith((".md", ".txt"))]
    if not programs:
        return None
    # The legacy format uses its validator only when asked to.
    asked = custom or "special_compare" in about or "problem.yaml" not in source.files
    if folder == "output_validators" and legacy and not asked:
        notes.append(f"{folder}/ is not used, since problem.yaml lacks `validation: custom`.")
        return None
    if folder == "output_validators" and sum(name not in source.files for name in programs) > 1:
        raise CannotImport(f"it has several output validators ({', '.join(programs)})")
    return programs[0] if len(programs) == 1 and programs[0] not in source.files else folder


def _refuse_the_unsupported(
    source: Source, about: dict[str, Any], kind: tuple[str, ...], validator: str | None
) -> None:
    grading = section(about, "scoring") | section(about, "grading")
    # Stock headers can write a score whether or not the validator asks them to.
    code = [name for name in source.under(validator or "") if not name.endswith((".h", ".hpp"))]
    scores = "scoring" in kind and any(SCORING.search(source.read(name)) for name in code)
    reasons = {
        "it is an interactive problem": "interactive" in kind or "special_run" in about,
        "it is a multi-pass problem": "multi-pass" in kind,
        "it is a submit-answer problem": "submit-answer" in kind,
        "its validator gives scores, and a kata's case only passes or fails": (
            "score" in kind or scores or grading.get("custom_scoring") == "true"
        ),
        "its scoring objective is the lowest score": grading.get("objective") == "min",
        "it adds included code (include/) to each submission": source.under("include"),
        "it has a static validator, which judges source code": source.under("static_validator"),
        "it asks for a custom output validator, but holds none": (
            not validator and ("custom" in kind or "special_compare" in about)
        ),
    }
    if reason := next((reason for reason, holds in reasons.items() if holds), None):
        raise CannotImport(reason)


def _cases(source: Source, has_data: bool, plain: bool, flags: tuple[str, ...]) -> list[TestCase]:
    place = "data/(sample|secret)/" if has_data else "" if plain else "(data/)?[^/]*$"
    inherited: dict[PurePosixPath, dict[str, Any]] = {}
    cases = []
    for name in filter(re.compile(place).match, source.files):
        if has_data and ".files/" in name:
            raise CannotImport(f"its programs read files ({name}), not only standard input")
        if not name.endswith(".in"):
            continue
        base, path = name.removesuffix(".in"), PurePosixPath(name.removeprefix("data/"))
        answer = next((base + end for end in (".ans", ".out") if base + end in source.files), None)
        if not answer:
            raise CannotImport(f"{name} has no .ans or .out file beside it")
        settings: dict[str, Any] = {}
        for folder in reversed(PurePosixPath(name).parents):
            if folder not in inherited:
                inherited[folder] = source.group_settings(str(folder))
            settings |= inherited[folder]
        settings |= {} if plain else source.settings(f"{base}.yaml")
        if settings.get("grading") == "custom":
            raise CannotImport("it is scored by a custom grader")
        if settings.get("args"):
            raise CannotImport(f"its programs take command-line arguments (`args`, for {name})")
        own = settings.get("output_validator_args", settings.get("output_validator_flags"))
        own = tuple(map(str, own)) if isinstance(own, list) else words(own)
        hidden = "secret" in path.parts or not (plain or "sample" in name)
        group = "/".join(path.parent.parts[:2]) if has_data else ""
        title = (base.removeprefix("data/") if has_data else base).strip()
        cases.append(TestCase(title, name, answer, group, hidden, flags + own))
    if not cases:
        raise CannotImport("it has no test cases, which are .in files with .ans or .out files")
    return cases
