"""Tests in no framework: files of input and output, GitHub Classroom's cases, or `make test`."""

import json
import re
from typing import Any

from grader.authoring.importing.drafts import unique
from grader.authoring.importing.projects.conventions import matches, pattern, searchable
from grader.authoring.importing.projects.project import Files
from grader.authoring.importing.source import CannotImport, listed
from grader.text import decode

CLASSROOM = ".github/classroom/autograding.json"
ANSWERS = (".ans", ".out", ".expected")
Cases = list[dict[str, Any]]


def makefile(files: Files) -> str:
    return next((name for name in files if matches("files.makefile", name)), "")


def make_command(files: Files) -> str:
    target = pattern("code.test_target").search(searchable(files.get(makefile(files), b"")))
    has_tests = any(matches("tests.named", name) for name in files)
    return f"make {target[1]}" if target and has_tests else ""


def made_program(files: Files) -> str:
    """The one program that the Makefile links, if the language's usual commands would not do."""
    text = searchable(files.get(makefile(files), b""))
    for name, value in pattern("code.make_variable").findall(text):
        text = text.replace(f"$({name})", value).replace(f"${{{name}}}", value)
    programs = {found[1] for found in pattern("code.program_target").finditer(text)}
    return programs.pop() if len(programs) == 1 and matches("code.own_flags", text) else ""


def paired_cases(files: Files) -> tuple[Cases, Files]:
    """With their files, by their places in the kata."""
    cases: Cases = []
    data: Files = {}
    for base in (name.removesuffix(".in") for name in files if name.endswith(".in")):
        if answer := next((base + end for end in ANSWERS if base + end in files), ""):
            case = {"name": base, "input_file": f"data/{base}.in", "output_file": f"data/{answer}"}
            cases.append(case | ({"hidden": True} if matches("tests.hidden", base) else {}))
            data |= {f"data/{name}": files[name] for name in (f"{base}.in", answer)}
    return cases, data


def classroom_cases(files: Files, notes: list[str]) -> Cases:
    """None unless all its tests that expect an output run the same program."""
    try:
        steps = json.loads(decode(files.get(CLASSROOM, b'{"tests": []}')))["tests"]
        tests = [step for step in steps if step.get("output")]
        commands = {test["run"].strip() for test in tests}
        if len(commands) != 1 or not matches("code.plain_run", commands.pop()):
            return []
        if others := [str(step["name"]) for step in steps if not step.get("output")]:
            notes.append(f"Left out, as they expect no output: the steps {listed(others)}.")
        names = unique(" ".join(test["name"].split()) or "test" for test in tests)
        return [_case(name, test) for name, test in zip(names, tests, strict=True)]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise CannotImport(f"its {CLASSROOM} cannot be read ({error!r:.80})") from error


def _case(name: str, test: dict[str, Any]) -> dict[str, Any]:
    output = test["output"].replace("\r\n", "\n")
    answers = {
        "exact": {"output": output},
        "regex": {"matches": output.strip()},
        "included": {"matches": re.escape(output.strip())},
    }
    case = {"name": name, "input": (test.get("input") or "").replace("\r\n", "\n")}
    points = {"points": test["points"]} if test.get("points") else {}
    return case | answers[test.get("comparison") or "included"] | points
