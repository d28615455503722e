"""Writing the kata that a package or an exercise describes."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

from grader.authoring.cautions import ignored_spacing
from grader.authoring.importing import coderunner, exercism, statement, vpl
from grader.authoring.importing.drafts import Imported, saved, write_text
from grader.authoring.importing.package import Package, TestCase, read_package
from grader.authoring.importing.projects import import_project, is_project
from grader.authoring.importing.source import CannotImport, Source, opened, words
from grader.authoring.importing.timing import Timing, measure
from grader.authoring.importing.trials import validator_language
from grader.authoring.writing import new_folder, to_yaml
from grader.files import Item
from grader.judge.compare import comparison_from
from grader.load.kata.kata import Kata
from grader.load.languages.table import load_languages
from grader.places import workspace
from grader.run.sandbox.modes import contained

USUAL_LIMITS = {"memory_limit": 2048, "output_limit": 8}
KEPT = re.compile(r"(?i)(licen[cs]e|copying|notice|authors)[^/]*|problem\.yaml|attachments/.*")


def import_kata(path: Path, target: Path, sandbox: str, notes: list[str]) -> list[Imported]:
    """What the instructor should know about the result is added to `notes`."""
    with new_folder(target) as folder, opened(path) as source:
        if exercism.is_exercise(source):
            return [Imported(saved(exercism.write_exercise(source, folder, notes), folder))]
        if coderunner.is_export(source):
            return coderunner.import_questions(source, folder, sandbox, notes)
        if vpl.cases_file(source):
            return vpl.import_cases(source, folder, notes)
        if is_project(source):
            return [import_project(source, folder, sandbox, notes)]
        return [Imported(_import_package(source, folder, sandbox, notes))]


def _import_package(source: Source, folder: Path, sandbox_setting: str, notes: list[str]) -> Kata:
    package = read_package(source, notes)
    flags = Counter(case.flags for case in package.cases).most_common(1)[0][0]
    settings = _settings(package, flags)
    _write_cases(package, flags, folder)
    _write_documents(package, folder)
    if package.validator:
        package.source.copy(package.validator, folder / "validator", fill=True)
    kata = saved(settings, folder)
    timing = Timing(package.limits.get("time_limit"))
    with contained(sandbox_setting, kata.secrets) as sandbox:
        if sandbox.mode != "none":
            if kata.validator and (language := validator_language(kata, sandbox, notes)):
                settings["validator_language"] = language
            timing = measure(package, saved(settings, folder), sandbox, notes)
        elif kata.validator:
            raise CannotImport("its output validator only runs in a sandbox, and none is in force")
        elif source.under("submissions"):
            notes.append("No sandbox is in force, so none of its programs was run.")
    if timing.limit:
        settings["time_limit"] = timing.limit
    if timing.solution:
        name = f"solution/{Path(timing.solution).name}"
        package.source.copy(timing.solution, folder / name, fill=True)
        settings |= {"solution": name, "solution_language": timing.language}
    elif not package.plain:
        unmeasured = "" if timing.limit else ", and the default time limit"
        notes.append(f"No accepted solution passed, so the kata has no reference{unmeasured}.")
    kata = saved(settings, folder)
    notes += [f"The {fault.message}" for fault in ignored_spacing(kata, kata.cases)]
    return kata


def _settings(package: Package, flags: tuple[str, ...]) -> dict[str, Any]:
    settings: dict[str, Any] = {"title": statement.title_of(package), "imported": True}
    if package.plain:
        return settings
    settings |= USUAL_LIMITS | package.limits
    settings["output_limit"] = min(settings["output_limit"], 1024)
    if package.validator:
        settings |= {"validator": "validator", "validator_args": list(flags) or None}
    else:
        try:
            how = {case.flags: comparison_from(case.flags) for case in package.cases}[flags]
        except ValueError as error:
            raise CannotImport(f"of its validator flags, {error}") from error
        settings |= {
            "compare": how.mode,
            "ignore_case": how.ignore_case,
            "match_spaces": how.match_spaces or None,
            "float_absolute_tolerance": how.absolute,
            "float_relative_tolerance": how.relative,
        }
    if (codes := words(package.about.get("languages", "all"))) != ("all",):
        known = load_languages(workspace()).by_id  # The format calls one of them `python3`.
        settings["languages"] = [name for name in known if {name, f"{name}3"} & set(codes)]
        if not settings["languages"]:
            raise CannotImport(f"the grader knows none of its languages ({', '.join(codes)})")
    groups = package.groups
    settings["groups"] = {group.name: round(group.weight, 9) for group in groups} or None
    settings["all_or_nothing"] = [group.name for group in groups if group.whole] or None
    settings["stop_at_failure"] = [group.name for group in groups if group.stops] or None
    settings["needs"] = {g.name: list(dict.fromkeys(g.needs)) for g in groups if g.needs} or None
    return {key: value for key, value in settings.items() if value is not None}


def _write_cases(package: Package, usual_flags: tuple[str, ...], folder: Path) -> None:
    stored: dict[tuple[Item, bool], str] = {}

    def store(name: str, case: TestCase) -> str:
        """Groups often link to each other's cases. One copy serves them all."""
        key = package.source.files[name], case.hidden
        if key not in stored:
            stored[key] = name if case.group else f"data/{name}"
            package.source.copy(name, folder / stored[key])
        return stored[key]

    entries = []
    for case in package.cases:
        entry: dict[str, Any] = {"name": case.name}
        entry |= {"group": case.group} if case.group else {}
        entry |= {"hidden": True} if case.hidden else {}
        entry |= {"validator_args": list(case.flags)} if case.flags != usual_flags else {}
        entry["input_file"] = store(case.input, case)
        entry["output_file"] = store(case.answer, case)
        entries.append(entry)
    write_text(folder / "cases.yaml", to_yaml({"cases": entries}))
    write_text(folder / ".gitattributes", "# Test data is kept byte for byte.\ndata/** -text\n")


def _write_documents(package: Package, folder: Path) -> None:
    kept = {name: name for name in package.source.files if KEPT.fullmatch(name)}
    for name, place in (kept | statement.originals(package)).items():
        package.source.copy(name, folder / place)
    write_text(folder / "README.md", statement.readme(package))
