"""An exercise of one of Exercism's tracks, whose config.json says what each file is."""

import json
import re
from posixpath import basename, dirname, join
from typing import Any

from grader.authoring.importing.projects.conventions import matches, switched_on
from grader.authoring.importing.projects.project import (
    Files,
    Project,
    ending,
    is_code,
    language_of,
    needed,
)
from grader.authoring.importing.source import CannotImport
from grader.load.languages.table import Languages
from grader.text import decode

CONFIGS = (".meta/config.json", ".exercism/config.json")  # In the track, and in a download.
STATEMENT = ("introduction", "introduction.append", "instructions", "instructions.append")
ROLES = ("solution", "test", "example", "exemplar", "editor")


def read_exercise(name: str, files: Files, languages: Languages, notes: list[str]) -> Project:
    config, listed = _config(files)
    student = {path: files[path] for path in listed["solution"]}
    language = language_of(student, languages)
    has_optional = bool(config["custom"].get("flag.tests.includes-optional"))
    if has_optional:
        notes.append("The tests that the exercise calls optional are still skipped.")
    tests = {path: switched_on(files[path], has_optional) for path in listed["test"]}
    given = {path: files[path] for path in listed["editor"] if path not in student}
    examples = [*listed["example"], *listed["exemplar"]]
    # An example lies one folder below the exercise, and may import the given files from there.
    moved = {
        path: re.sub(rb"""(\bfrom\s+["']\.)\.(?=/)""", rb"\1", files[path]) for path in examples
    }
    solution = {_place(path, examples, list(student)): moved[path] for path in examples}
    solution = {path: content for path, content in solution.items() if path not in given}
    taken = {*student, *tests, *given, *examples}
    rest = {path: files[path] for path in files if path not in taken and path[0] != "."}
    users = [*student.values(), *tests.values(), *solution.values()]
    code = [content for path, content in given.items() if is_code(path, language)]
    return Project(
        title=(title := name.replace("-", " ").title()),
        statement=_statement(title, files, config),
        language=language,
        student=student,
        solution=student | solution if solution else {},
        tests=tests,
        hidden_tests={},
        supplied=needed(rest, [*users, *code], language)
        | {path: files[path] for path in given if not matches("files.never_supplied", path)},
        documents={path: files[path] for path in files if matches("files.licence", path)},
        every=files,
        is_stub=bool(solution),  # A download has no example, and may have been solved.
    )


def _config(files: Files) -> tuple[dict[str, Any], dict[str, list[str]]]:
    name = next(name for name in CONFIGS if name in files)
    try:
        config = json.loads(decode(files[name]))
        config["custom"] = dict(config.get("custom") or {})
        listed = {role: list(map(str, config["files"].get(role, ()))) for role in ROLES}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise CannotImport(f"its {name} is not in Exercism's format ({error!r:.80})") from error
    for role in ("example", "exemplar", "editor"):
        listed[role] = [path for path in listed[role] if path in files]
    for role in ("solution", "test"):
        if not listed[role]:
            raise CannotImport(f"its {name} lists no `{role}` file")
        if missing := [path for path in listed[role] if path not in files]:
            raise CannotImport(f"its {name} lists {missing[0]}, which is not there")
    return config, listed


def _place(example: str, examples: list[str], stubs: list[str]) -> str:
    """That of the stub with its name, or else of the only one with its ending."""
    alike = [stub for stub in stubs if ending(stub) == ending(example)]
    if named := [stub for stub in alike if basename(stub) == basename(example)]:
        return named[0]
    if len(alike) == 1 and [ending(each) for each in examples].count(ending(example)) == 1:
        return alike[0]
    return join(dirname((alike or stubs)[0]), basename(example))


def _statement(title: str, files: Files, config: dict[str, Any]) -> str:
    texts = [decode(files.get(f".docs/{part}.md", b"")) for part in STATEMENT]
    if not any(texts):
        return decode(files.get("README.md", b""))
    texts = [re.sub(r"(?i)^# \w+ append\s*\n", "", text) for text in texts]
    parts = [f"# {title}", *(re.sub(r"^# ", "## ", text).strip() for text in texts)]
    origin = f" Exercism gives its source as: {config['source']}" if config.get("source") else ""
    parts += ["## Credits", f"This exercise is from [Exercism](https://exercism.org).{origin}"]
    return "\n\n".join(filter(None, parts)) + "\n"
