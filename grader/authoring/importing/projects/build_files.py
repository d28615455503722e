"""What a project's build files ask for, beyond its code and its tests."""

import re
from collections.abc import Iterator

from grader.authoring.importing.projects.conventions import matches, pattern, searchable, table
from grader.authoring.importing.projects.project import Files, Project
from grader.authoring.importing.projects.repository import is_test
from grader.authoring.importing.source import CannotImport, listed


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


def without_unmet_tests(project: Project, missing: list[str], notes: list[str]) -> Project:
    """A test that imports a library which is not there would fail every student."""
    code = project.tests | project.hidden_tests | project.student | project.solution
    texts = {name: searchable(content) for name, content in (code | project.supplied).items()}
    own = {
        f"{p}." for text in texts.values() for p in pattern("code.package_declared").findall(text)
    }
    has_jars = any(matches("files.other_library", name) for name in project.supplied)
    starts = {tuple(each.split(".")[:2]) for each in own}

    def unmet(text: str) -> list[str]:
        used = [] if has_jars else pattern("code.package_used").findall(text)
        used = [p for p in used if p not in own and not matches("code.package_supplied", p)]
        # One whose name is a single word, or starts as the project's do, is the student's to write.
        used = [p for p in used if p.count(".") > 1 and tuple(p.split(".")[:2]) not in starts]
        quoted = [name for name in missing if re.search(rf"""["']{re.escape(name)}["'/]""", text)]
        return [each.rstrip(".") for each in used] + quoted

    tests = project.tests | project.hidden_tests
    if not (lacking := {name: found[0] for name in tests if (found := unmet(texts[name]))}):
        return project
    libraries = listed(dict.fromkeys(lacking.values()))
    why = f"{libraries}, which the grader does not supply or download"
    if not any(is_test(name, tests[name]) for name in tests if name not in lacking):
        raise CannotImport(f"its tests need {why}. Add the jar or the code, and import it again")
    notes.append(f"Left out, as they need {why}: {listed(lacking)}.")
    return project._replace(
        tests={name: tests[name] for name in project.tests if name not in lacking},
        hidden_tests={name: tests[name] for name in project.hidden_tests if name not in lacking},
    )


def steps_left_out(project: Project) -> Iterator[str]:
    entry = table()["build_steps"]
    for file, content in _matching(entry["file"], project.every):
        steps = [step for step, sign in entry["steps"].items() if re.search(sign, content)]
        if re.search(entry["points"], content) and not project.cases:
            steps.append("the points of each step, which `weights` can set")
        if steps and not ((project.command or project.program) and file in project.supplied):
            yield f"Left out of {file}, so with no effect on the mark: {'; '.join(steps)}."


def _matching(wanted: str, files: Files) -> list[tuple[str, str]]:
    return [(name, searchable(files[name])) for name in files if re.search(wanted, name)]
