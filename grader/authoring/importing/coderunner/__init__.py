"""An export of CodeRunner's questions becomes one kata for each question."""

import re
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import quote

from grader.authoring.importing.coderunner.export import Question, Test, read_questions
from grader.authoring.importing.coderunner.templates import TWIG, Plan, inherited, plan_for, table
from grader.authoring.importing.drafts import (
    Imported,
    copy_helper,
    saved,
    slug,
    try_on,
    unique,
    write_cases,
    write_files,
    write_text,
)
from grader.authoring.importing.source import CannotImport, Source, listed
from grader.load.kata.project import SUPPLIED
from grader.load.languages.table import load_languages
from grader.places import workspace
from grader.report.markdown import fenced

MOST_MB, MOST_QUESTIONS = 64, 2000
USUAL_SECONDS = 5
VALIDATOR = "coderunner_match.py"
NO_QUESTION = ("category", "description")


def is_export(source: Source) -> bool:
    return len(source.files) == 1 and next(iter(source.files)).lower().endswith(".xml")


def import_questions(
    source: Source, folder: Path, sandbox: str, notes: list[str]
) -> list[Imported]:
    [(name, item)] = source.files.items()
    if item.size > MOST_MB << 20:
        raise CannotImport(f"it passes the limit of {MOST_MB} MB. Export fewer questions")
    every = [each for each in read_questions(source.text(name)) if each.type not in NO_QUESTION]
    if len(every) > MOST_QUESTIONS:
        raise CannotImport(f"it passes the limit of {MOST_QUESTIONS:,} questions")
    is_prototype = {each: each["prototypetype"].strip() not in ("", "0") for each in every}
    prototypes = {each["coderunnertype"].strip(): each for each in every if is_prototype[each]}
    questions = [each for each in every if not is_prototype[each]]
    places = unique([slug(each.name) for each in questions], "-{}")
    made, reasons = [], []
    for question, place in zip(questions, places, strict=True):
        own: list[str] = []
        try:
            prototype = prototypes.get(question["coderunnertype"].strip())
            made.append(_import(question, prototype, folder / place, sandbox, own))
            notes += [f"{place}: {note}" for note in own]
        except CannotImport as reason:
            shutil.rmtree(folder / place, ignore_errors=True)
            reasons.append(f"“{question.name}” is left out, as {reason}")
    if not made:
        raise CannotImport(". ".join(["it has no question that can be kept", *reasons[:8]]))
    notes += [f"{reason}." for reason in reasons]
    notes.append("Penalties for further tries are left out, so each try earns its full mark.")
    return made


def _import(
    question: Question, prototype: Question | None, folder: Path, sandbox: str, notes: list[str]
) -> Imported:
    if question.type != "coderunner":
        raise CannotImport(f"it is a question of the type `{question.type}`")
    plan, tests = plan_for(question, prototype), question.tests()
    texts = [question["questiontext"], *(str(part) for test in tests for part in test)]
    if question["twigall"].strip() == "1" and any(map(TWIG.search, texts)):
        raise CannotImport("Twig fills in its text or its tests")
    if not tests:
        raise CannotImport("it has no tests")
    folder.mkdir()
    settings: dict[str, Any] = {"title": question.name, "imported": True}
    settings["languages"] = list(plan.languages)
    settings |= _comparison(inherited(question, prototype, "grader"), tests, folder)
    seconds = inherited(question, prototype, "cputimelimitsecs")
    settings["time_limit"] = (
        int(seconds) if re.fullmatch("[1-9][0-9]{0,2}", seconds) else USUAL_SECONDS
    )
    if question["allornothing"].strip() != "0":
        settings |= {"groups": {"tests": 100}, "all_or_nothing": ["tests"]}
    cases = [_case(number, test, plan, folder) for number, test in enumerate(tests, 1)]
    if plan.echoes and any("code" not in case for case in cases):
        settings |= table()["echo_settings"]
    support = (prototype.files("testcases") if prototype else {}) | question.files("testcases")
    _write_support(support, cases, folder, notes)
    write_cases(cases, folder)
    examples = [case for case, test in zip(cases, tests, strict=True) if test.is_example]
    _write_statement(question, examples, folder)
    kata = saved(settings | dict(plan.rules) | _write_programs(question, plan, folder), folder)
    if plan.left_out:
        notes.append(f"Left out: {'; '.join(plan.left_out)}.")
    if not kata.solution:
        notes.append("It has no sample answer, so its cases could not be tried.")
    elif (attempt := try_on(kata, kata.solution, sandbox)).score is None:
        notes.append(f"Its sample answer could not be tried: {attempt.problem}.")
    elif not attempt.is_right:
        raise CannotImport(f"its sample answer would lose marks: {attempt.problem}")
    return Imported(kata, subfolder=folder.name)


def _comparison(grader: str, tests: list[Test], folder: Path) -> dict[str, Any]:
    if grader in ("", "EqualityGrader"):
        return {"compare": "trimmed"}
    if grader not in ("NearEqualityGrader", "RegexGrader"):
        raise CannotImport(f"it is marked by a `{grader}`")
    for test in tests if grader == "RegexGrader" else ():
        try:
            re.compile(test.expected.rstrip().encode())
        except (re.error, RecursionError, OverflowError) as error:
            raise CannotImport(f"Python cannot read one of its patterns ({error})") from error
    copy_helper(VALIDATOR, folder)
    return {"validator": VALIDATOR, "validator_args": [grader]}


def _case(number: int, test: Test, plan: Plan, folder: Path) -> dict[str, Any]:
    case: dict[str, Any] = {"name": f"Test {number}"}
    if code := plan.code_of(test):
        if plan.echoes and test.stdin:
            module = table()["languages"][plan.languages[0]]["echo_module"]
            copy_helper(module["file"], folder / SUPPLIED)
            code = f"{module['line']}\n{code}"
        case["code"] = code
    case |= {"input": test.stdin} if test.stdin or not code else {}
    case |= {"output": test.expected} | ({"hidden": True} if test.is_hidden else {})
    return case | ({"points": test.mark} if test.mark != 1 else {})


def _write_support(
    files: dict[str, bytes], cases: list[dict[str, Any]], folder: Path, notes: list[str]
) -> None:
    """A file that only hidden tests name stays with those."""
    shared = {}
    for name, content in files.items():
        users = [case for case in cases if name in f"{case.get('code')} {case.get('input')}"]
        if users and all(case.get("hidden") for case in users):
            write_files({name: content}, folder / "data")
            for case in users:
                case.setdefault("files", {})[name] = {"from": f"data/{name}"}
        else:
            shared[name] = content
    write_files(shared, folder / SUPPLIED)
    if shared:
        notes.append(f"Students will get the support files {listed(shared)}. Read them first.")


def _write_programs(question: Question, plan: Plan, folder: Path) -> dict[str, Any]:
    """The sample answer and the starter. Returns their settings."""
    answer, preload = question["answer"], question["answerpreload"]
    facts = table()["languages"]
    fitting = [
        name
        for name in facts
        if name in plan.languages and re.search(facts[name]["sign"], answer, re.MULTILINE)
    ]
    language = (fitting or plan.languages)[0]
    named = re.search(facts[language].get("file", "(?!)"), answer or preload)
    ending = load_languages(workspace()).by_id[language].endings[0]
    file = f"{named[1][:100] if named else 'answer'}{ending}"
    settings: dict[str, Any] = {}
    if answer.strip():
        write_files({file: f"{plan.heading}{answer.rstrip()}\n".encode()}, folder / "solution")
        settings |= {"solution": f"solution/{file}", "solution_language": language}
    if (plan.heading or preload.strip()) and len(plan.languages) == 1:
        write_files({file: f"{plan.heading}{preload.rstrip()}\n".encode()}, folder / SUPPLIED)
        settings["submit"] = [file]
    return settings


def _write_statement(question: Question, examples: list[dict[str, Any]], folder: Path) -> None:
    from markdownify import markdownify  # No other import needs it.

    text, pictures = question["questiontext"], question.files("questiontext")
    try:
        text = markdownify(re.sub(r"<(/?)tt\b", r"<\1code", text)) if question.is_html else text
    except RecursionError as error:
        raise CannotImport("its text is nested too deeply") from error
    for name, content in pictures.items():
        place = f"statement/{name.replace(' ', '-')}"
        text = text.replace(f"@@PLUGINFILE@@/{quote(name)}", place)
        write_files({place: content}, folder)
    parts = [f"# {question.name}", re.sub(r"\n{3,}", "\n\n", text.replace("\xa0", " ")).strip()]
    for case in examples:
        parts.append(f"## Example: {case['name']}")
        labels = {"code": "Test code", "input": "Input", "output": "Output"}
        parts += [f"{labels[k]}:\n\n{fenced(case[k].rstrip())}" for k in labels if case.get(k)]
    write_text(folder / "README.md", "\n\n".join(parts) + "\n")
