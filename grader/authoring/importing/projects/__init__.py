"""A course's project, with its tests, becomes a kata."""

import re
from pathlib import Path
from posixpath import basename, dirname, join
from typing import Any

from grader.authoring.importing.drafts import (
    Attempt,
    Imported,
    saved,
    try_on,
    verify,
    write_cases,
    write_files,
)
from grader.authoring.importing.projects import build_files, repository, track
from grader.authoring.importing.projects.conventions import matches, pattern, searchable
from grader.authoring.importing.projects.project import Files, Project, ending, is_code
from grader.authoring.importing.projects.starters import is_unfinished
from grader.authoring.importing.source import CannotImport, Source, listed
from grader.load.kata.project import SUPPLIED
from grader.load.languages.table import Languages, load_languages
from grader.places import workspace
from grader.run.sandbox.box import scratch_folder
from grader.run.sandbox.modes import choose_mode

MOST_FILES, MOST_MB = 5000, 200
SOLUTION, WITHHELD = "solution", "withheld"


def is_project(source: Source) -> bool:
    """A folder of .in files is one only if it also has a Makefile, or tests in a framework."""
    if source.files.keys() & set(track.CONFIGS):
        return True
    if any(re.search(r"(^|/)problem\.(yaml|ini)$|^data/(secret|sample)/", n) for n in source.files):
        return False
    endings = load_languages(workspace()).endings
    code = [name for name in source.files if ending(name) in endings]
    has_makefile = any(matches("files.makefile", name) for name in source.files)
    if has_makefile or not any(name.endswith(".in") for name in source.files):
        return bool(code)
    return any(repository.is_test(name, source.files[name].read(1 << 20)) for name in code)


def read_project(source: Source, notes: list[str]) -> Project:
    languages = load_languages(workspace())
    files = _read(source, languages)
    if links := [name for name in source.skipped if not _is_built(name, languages)]:
        notes.append(f"Left out, as a link out of it or no ordinary file: {listed(links)}.")
    read = track.read_exercise if files.keys() & set(track.CONFIGS) else repository.read_repository
    return read(source.name, files, languages, notes)


def import_project(source: Source, folder: Path, sandbox: str, notes: list[str]) -> Imported:
    project = read_project(source, notes)
    if choose_mode(sandbox) == "none" and not project.cases:
        raise CannotImport("its tests only run in a sandbox, and none is in force")
    packages, missing = build_files.dependencies(project, notes)
    project = build_files.without_unmet_tests(project, missing, notes)
    notes += build_files.steps_left_out(project)
    if project.command:
        notes.append(
            f"It has no tests in a framework that the grader knows, so `{project.command}` is one "
            "case, which passes if it ends with exit status 0. Check that a wrong program fails."
        )
    elif project.program:
        notes.append(f"Its Makefile has flags of its own, so `make {project.program}` builds it.")
    elif project.cases and any(matches("files.makefile", name) for name in project.every):
        notes.append("Its Makefile is left out. If it is needed, set `build` and `run`.")
    if not project.statement.strip():
        notes.append("It has no statement. Write one in README.md.")
    settings = write_project(project, folder) | ({"packages": packages} if packages else {})
    kata = saved(settings, folder)
    if project.is_stub or not any(map(bytes.strip, project.student.values())):
        return verify(kata, sandbox, notes)
    with scratch_folder() as scratch:
        write_files(project.student, scratch)
        role = role_of_sources(project, try_on(kata, scratch, sandbox), notes)
    if role != SUPPLIED:
        write_files(_blank(project), folder / SUPPLIED)
        write_files(project.student, folder / (WITHHELD if project.solution else role))
        if role == SOLUTION and not project.solution:
            return Imported(saved(settings | {"solution": SOLUTION}, folder))
        kata = saved(settings, folder)
    return verify(kata, sandbox, notes)


def write_project(project: Project, folder: Path) -> dict[str, Any]:
    """Writes all but kata.yaml, and returns its settings."""
    statement = project.statement.strip() or f"# {project.title}\n\nMake the tests pass."
    statement = re.sub(r"(?m)^(`{3,})(in|out)put\b", r"\1text", statement)  # Those mark samples.
    tests = project.tests | project.hidden_tests
    if taken := [n for n in tests if n.split("/")[0] in (SOLUTION, SUPPLIED, WITHHELD)]:
        raise CannotImport(f"a kata has another use for the folder of {taken[0]}. Rename it")
    write_files(project.documents | tests | {"README.md": f"{statement}\n".encode()}, folder)
    write_files(project.solution, folder / SOLUTION)
    write_files(project.supplied | project.student, folder / SUPPLIED)
    settings: dict[str, Any] = {
        "title": project.title,
        "imported": True,
        "languages": [project.language.id],
        "submit": submit_entries(project),
        "tests": sorted(project.tests),
        "hidden_tests": sorted(project.hidden_tests),
        "solution": project.solution and SOLUTION,
    }
    if project.cases:
        write_cases(project.cases, folder)
        if any("output" in case for case in project.cases):  # As GitHub Classroom's `exact`.
            settings["compare"] = "trimmed"
    if project.program:
        settings |= {"build": f"make {project.program}", "run": f"./{project.program}"}
    if project.command:
        settings["tests"] = {"command": project.command}
    return {key: value for key, value in settings.items() if value}


def submit_entries(project: Project) -> list[str]:
    """The files that need work, by name. Beside them a student may change or add others."""
    student, language = project.student, project.language
    if project.solution:
        named = [name for name in student if student[name] != project.solution[name]]
    else:
        named = [name for name in student if matches("code.unfinished", searchable(student[name]))]
    named = [name for name in named if ending(name) not in language.headers]
    own = student | project.solution
    named += [n for n in student if len(student) == 1 or not is_code(n, language)]
    code = [name for name in own if is_code(name, language)]
    endings = {*(map(ending, code) if code else language.endings[:1]), *language.headers[:1]}
    homes = {pattern("files.source_tree").sub(r"\1/**", dirname(name)) for name in code}
    homes |= {pattern("files.source_tree").sub(r"\1/**", home) for home in project.homes}
    globs = sorted(join(home, f"*{end}") for home in homes for end in endings)
    given = project.tests | project.supplied
    others = {basename(name) for name in given if ending(name) in endings}
    others -= set(map(basename, own))
    return [*dict.fromkeys(named), *globs, *(f"!{name}" for name in sorted(others))]


def role_of_sources(project: Project, trial: Attempt, notes: list[str]) -> str:
    """The folder for the student's files as the project has them. In doubt, they are withheld."""
    if trial.is_right:
        notes.append(
            "Its sources already pass every test, so they are not handed out. Students start "
            f"from empty files. To give them more, fill those in under {SUPPLIED}/."
        )
        return SOLUTION
    if project.solution and project.solution != project.student:
        return SUPPLIED
    if trial.score is None:
        why = f"could not be tried ({trial.problem})"
    elif is_unfinished(project.student.values()):
        return SUPPLIED
    else:
        why = f"score {trial.score:g}, but do not look unfinished"
    notes.append(
        f"Its sources {why}, so they may be a solution. They are in {WITHHELD}/, which is never "
        f"handed out. If students should start from them, move them to {SUPPLIED}/."
    )
    return WITHHELD


def _blank(project: Project) -> Files:
    """Only a header that defines no function gives nothing away."""
    return {
        name: content
        if ending(name) in project.language.headers
        and not matches("code.function_body", searchable(content))
        else b""
        for name, content in project.student.items()
    }


def _read(source: Source, languages: Languages) -> Files:
    items = {n: item for n, item in source.files.items() if not _is_built(n, languages)}
    if len(items) > MOST_FILES or sum(item.size for item in items.values()) > MOST_MB << 20:
        raise CannotImport(
            f"it passes a project's limit of {MOST_FILES:,} files or {MOST_MB} MB. "
            "Name the folder of one assignment"
        )
    return {name: item.read() for name, item in items.items()}


def _is_built(name: str, languages: Languages) -> bool:
    top = name.split("/")[0]
    is_folder = top != name and top[0] != "."
    return is_folder and (languages.ignores(top) or top in ("build", "out", "dist", "coverage"))
