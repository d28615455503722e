"""What a project's build files ask for, beyond its code and its tests."""

import re
from collections.abc import Iterator

from grader.authoring.importing.projects.conventions import searchable, table
from grader.authoring.importing.projects.project import Files, Project
from grader.authoring.importing.source import listed


def dependencies(project: Project, notes: list[str]) -> tuple[list[str], list[str]]:
    """The Python packages that it needs, and the other libraries, which the kata lacks."""
    code = project.tests | project.hidden_tests | project.student | project.solution
    text = "\n".join(map(searchable, code.values()))
    jars = [name for name in project.supplied if name.endswith(".jar")]
    packages, missing = [], []
    for entry in table()["dependencies"]:
        for file, content in _matching(entry["file"], project.every):
            parts = re.findall(entry["within"], content) if "within" in entry else [content]
            names = re.findall(entry["find"], "\n".join(parts), re.MULTILINE)
            names = [n for n in dict.fromkeys(names) if not re.fullmatch(entry["supplied"], n)]
            names = [n for n in names if not any(n in jar for jar in jars)]
            if entry.get("only_if_imported"):
                names = [n for n in names if re.search(rf"""["']{re.escape(n)}["'/]""", text)]
            if entry.get("packages"):
                packages += names
            elif names:
                missing += names
                notes.append(
                    f"{file} asks for {listed(names)}, which the grader does not supply or "
                    "download. Put what the code needs of that in supplied/."
                )
    return packages, missing


def steps_left_out(project: Project) -> Iterator[str]:
    entry = table()["build_steps"]
    for file, content in _matching(entry["file"], project.every):
        steps = [step for step, sign in entry["steps"].items() if re.search(sign, content)]
        if re.search(entry["points"], content) and not project.cases:
            steps.append("the points of each step, which `weights` can set")
        if steps and not (project.command and file in project.supplied):
            yield f"Left out of {file}, so with no effect on the mark: {'; '.join(steps)}."


def _matching(wanted: str, files: Files) -> list[tuple[str, str]]:
    return [(name, searchable(files[name])) for name in files if re.search(wanted, name)]
