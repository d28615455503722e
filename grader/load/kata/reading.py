"""Reading a kata's folder into one record."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from grader import cache
from grader.errors import Fault, UsageError
from grader.load.kata import formats
from grader.load.kata.case_files import case_files, read_cases
from grader.load.kata.cases import Case
from grader.load.kata.kata import Comparison, FoundCases, Kata, KindFormat, Validator, root_of
from grader.load.kata.listing import STORED_HINTS, STUBS, fingerprint, list_files
from grader.load.kata.project import read_project
from grader.load.kata.settings import Settings
from grader.load.kata.traps import read_traps
from grader.load.languages.table import load_languages
from grader.load.yaml.shapes import Entry, fields_of, read_file
from grader.messages import _
from grader.places import short, workspace

Table = Sequence[type[KindFormat]]


def read_settings(folder: Path, table: Table, faults: list[Fault]) -> Entry:
    path = folder / "kata.yaml"
    shape = formats.kata_file(kind.kata_keys for kind in table)
    return read_file(path, shape, faults) if path.exists() else Entry(1)


def read_kata(
    folder: Path, extra_cases: Sequence[Path], table: Table, faults: list[Fault], whole: bool = True
) -> Kata:
    """As much of the kata as is right. What is wrong is added to `faults`.

    Unless it is `whole`, nothing is run, and so a suite's tests are not listed.
    """
    for path in extra_cases:
        if not path.is_file():
            raise UsageError(_("There is no cases file at {path}.", path=short(path)))
    settings = read_settings(folder, table, faults)
    languages = load_languages(root_of(folder), workspace())
    checks = Settings(folder, settings, languages, faults)
    groups = settings.get("groups", {})
    own = case_files(folder)
    known = {kind.inputs.name: kind for kind in table if kind.applies(checks)}
    given = list(dict.fromkeys(map(Path.resolve, extra_cases)))
    claimed = {kind: [p for p in given if kind.claims(p, checks)] for kind in known.values()}
    given = [path for path in given if not any(path in paths for paths in claimed.values())]
    extra = [path for path in given if path not in map(Path.resolve, own)]
    private = [path for path in (*own, *extra) if path.resolve() in given]
    cases = read_cases([*own, *extra], private, groups, known, faults)
    solution = checks.path("solution", "solution.py")
    offers = (kind.find_cases(checks, solution, [*cases], claimed[kind]) for kind in claimed)
    found = next(filter(None, offers), FoundCases())
    cases += found.cases
    solution = found.solution if found.cases else solution
    has_points = any(case.points * groups.get(case.group, 1) for case in cases)
    if not (faults or has_points or "includes" in settings):
        advice = "Give some case points." if cases else "Add a case under `cases:`."
        faults.append(Fault(folder / "cases.yaml", 1, f"nothing to grade. {advice}"))
    checks.check_groups(cases)
    checks.check_order(cases)
    if not solution:
        for case in (case for case in cases if case.expected is None):
            key = known[case.input.kind.name].answer_key
            message = f"it has no `{key}`, and the kata has no solution.py to take it from."
            faults.append(case.fault(message))
        cases = [case for case in cases if case.expected]
    used = {case.input.kind.name for case in cases}
    kinds = tuple(kind for name, kind in known.items() if name in used)
    traps = read_traps(folder / "traps.yaml", faults) if (folder / "traps.yaml").exists() else []

    def keys_of(part: type) -> dict[str, Any]:
        return {key: settings[key] for key in fields_of(part) if key in settings}

    checker, validator = checks.path("checker"), checks.path("validator")
    listing = list_files(folder, cases, solution, checker or validator, languages, found.files)
    code_hash = cache.digest(settings, _contents(listing.marking))
    if supplied := [(p.relative_to(folder).as_posix(), fingerprint(p)) for p in listing.supplied]:
        code_hash = cache.digest(code_hash, supplied)
    deciding = {*listing.marking, *listing.supplied, *own, *extra, *folder.glob("kata.yaml")}
    hints = [trap.identity for trap in traps]
    stored = _contents([*folder.glob(STORED_HINTS), *folder.glob(STUBS)])
    packages = [name for name in settings.get("packages", ()) if name not in found.provided]
    kata = Kata(
        name=folder.name,
        folder=folder,
        title=settings.get("title", folder.name),
        cases=tuple(cases),
        kinds=kinds,
        known_kinds=known,
        settings=dict(settings),
        traps=tuple(traps),
        scoring=formats.Scoring(**keys_of(formats.Scoring)),
        rules=formats.Rules(**keys_of(formats.Rules)),
        further_cases=settings.get("further_cases", False),
        limits=formats.CaseLimits(**{k: float(v) for k, v in keys_of(formats.CaseLimits).items()}),
        comparison=_comparison(settings),
        languages=languages,
        allowed=_one_language(_allowed(checks, kinds, found), checks, solution, cases, known),
        solution=solution,
        solution_language=settings.get("solution_language"),
        checker=checker,
        validator=_validator(validator, settings) if validator else None,
        imported=settings.get("imported", False),
        hints=settings.get("hints", "line"),
        packages=tuple(dict.fromkeys([*packages, *found.packages])),
        module=found.module,
        project=(project := read_project(checks)),
        found=found._replace(tools=[*found.tools, *project.tools]),
        files=listing,
        fingerprints=[(path, fingerprint(path)) for path in listing.every if path in deciding],
        code_hash=code_hash,
        hash="",
    )
    if found.complete and whole:
        kata = _completed(kata, faults)
    if found.remake:
        kata = found.remake(kata)
    identities = [case.identity for case in kata.cases]
    return kata._replace(hash=cache.digest(code_hash, identities, hints, stored)[:12])


def _completed(kata: Kata, faults: list[Fault]) -> Kata:
    """With the cases that can only be listed once the rest is right."""
    assert kata.found.complete
    found = kata.found._replace(cases=()) if faults else kata.found.complete(kata)
    cases = (*(case for case in kata.cases if case not in kata.found.cases), *found.cases)
    if not faults and not any(
        case.points * kata.scoring.groups.get(case.group, 1) for case in cases
    ):
        message = "nothing to grade. Every test is skipped, or worth no points."
        faults.append(
            Fault(found.files[0] if found.files else kata.folder / "kata.yaml", 1, message)
        )
    public = [path for path in kata.files.public if path not in found.private]
    found = found._replace(complete=None)
    return kata._replace(cases=cases, found=found, files=kata.files._replace(public=public))


def _comparison(settings: Entry) -> Comparison:
    def tolerance(kind: str) -> float | None:
        value = settings.get(f"float_{kind}_tolerance", settings.get("float_tolerance"))
        return None if value is None else float(value)

    is_from_kattis = settings.get("imported") and settings.get("compare") == "tokens"
    trims = settings.get("compare") == "trimmed"
    return Comparison(
        mode="lines" if trims else settings.get("compare", "lines"),
        trims=trims,
        ignore_case=settings.get("ignore_case", False),
        match_spaces=trims or settings.get("match_spaces", False),
        absolute=tolerance("absolute"),
        relative=tolerance("relative"),
        every_alphabet=settings.get("ignore_case", False) and not is_from_kattis,
        any_order=settings.get("any_order", False),
    )


def _validator(path: Path, settings: Entry) -> Validator:
    arguments = tuple(settings.get("validator_args", ()))
    return Validator(path, settings.get("validator_language"), arguments)


def _contents(files: Iterable[Path]) -> list[bytes]:
    """The same however git checked out their line ends."""
    return [file.read_bytes().replace(b"\r\n", b"\n") for file in files]


def _one_language(
    allowed: tuple[str, ...],
    settings: Settings,
    solution: Path | None,
    cases: Sequence[Case],
    kinds: Mapping[str, type[KindFormat]],
) -> tuple[str, ...]:
    """Where a case is written in the student's language: the one listed, else the solution's."""
    case = next((c for c in cases if kinds[c.input.kind.name].needs_one_language), None)
    if not case:
        return allowed
    files = [solution, *solution.rglob("*")] if solution else []
    endings, named = {file.suffix.lower() for file in files}, settings.keys.get("solution_language")
    fitting = (each for each in settings.languages.by_id.values() if endings & {*each.endings})
    own = [named] if named else [language.id for language in fitting]
    if "languages" not in settings.keys and own:
        allowed = tuple(name for name in allowed if name in own)
    if len(allowed) != 1:
        advice = "Name it in kata.yaml, as in `languages: [c]`."
        settings.faults.append(case.fault(f"its code needs a kata with one language. {advice}"))
    elif own and allowed[0] not in own:
        message = f"its code is in `{allowed[0]}`, so the solution must be too."
        settings.faults.append(case.fault(message))
    return allowed


def _allowed(settings: Settings, kinds: Table, found: FoundCases) -> tuple[str, ...]:
    """The languages that it lists, or else all, if they can take these kinds of case."""
    listed = settings.keys.get("languages", ())
    allowed = tuple(listed or settings.languages.by_id)
    ends = {Path(name).suffix.lower() for name in settings.keys.get("submit", ())}
    by_id = settings.languages.by_id
    known = (by_id[name] for name in allowed if name in by_id)
    fitting = [each.id for each in known if (ends - {""}) & {*each.endings, each.notebook}]
    if ends.isdisjoint({"", ".*"}) or len(ends) > 1:
        allowed = tuple(fitting) or allowed
    for kind in reversed(kinds):
        is_theirs = found.languages and found.cases[0].input.kind == kind.inputs
        if (able := found.languages if is_theirs else kind.languages()) is not None:
            for name in (name for name in allowed if name in listed and name not in able):
                message = f"{kind.wrong_language} in `{name}`. Choose from: {', '.join(able)}."
                settings.complain("languages", message)
            allowed = tuple(name for name in allowed if name in able)
    if settings.keys.get("memory_errors") == "fail":
        checked = (by_id[name].memory_check for name in allowed if name in by_id)
        if not any(checked):
            settings.complain("memory_errors", "none of the kata's languages can be checked.")
    return allowed
