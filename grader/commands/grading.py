"""Grading for a student who is waiting, and what to tell them to do next."""

import os
from pathlib import Path
from typing import Any

from grader.commands import progress, shared, strays
from grader.commands.work import Work
from grader.kinds import kind_named, read_settings
from grader.load.kata.kata import root_of
from grader.messages import _
from grader.pipeline import grade
from grader.places import short
from grader.report import Options, terminal
from grader.report.wording import is_untouched, score_said
from grader.result import Result, Verdict


def graded(work: Work, **options: Any) -> Result:
    """`options` are those of `grade`. The result is remembered for `list`, `hint` and `run`."""
    with work.choosing(), terminal.status_line("Running your program... (Ctrl-C stops)") as status:
        result = grade(
            work.kata,
            work.path,
            language=strays.language_meant(work),
            on_score=lambda first: status(_meanwhile(first)),
            **options,
        )
    progress.record_result(work.kata, work.path, result)
    if result.complete and not is_untouched(result):
        progress.record_score(work.kata, result.score)
    return result


def _meanwhile(result: Result) -> str:
    """Explaining a time-out takes longest, so the student is told of it first."""
    late = " Out of time." if result.verdict == Verdict.TIME_LIMIT else ""
    return f"{score_said(result)}.{late} Looking for the cause... (Ctrl-C stops)"


def source_folder(work: Work) -> Path:
    """What a result's file names are relative to."""
    return work.path if work.path.is_dir() else work.path.parent


def shown_folder(work: Work) -> str:
    """What to put before those names, such as `submissions/life/`."""
    folder = short(source_folder(work))
    return "" if folder == "." else os.path.join(folder, "")


def screen_options(work: Work, steps: list[str], height: int) -> Options:
    screen = Options(height=height, width=terminal.width(), encoding=terminal.encoding())
    return screen._replace(folder=shown_folder(work), next_steps=steps)


def next_steps(work: Work, result: Result) -> list[str]:
    if result.verdict == Verdict.PASSED:
        return worked_solution(work, result) + next_kata(work)
    if is_untouched(result):
        statement = shared.command_line("show", work.typed_kata)
        return [f"For the statement: {statement}", f"For help to begin: {work.command('hint')}"]
    steps = [f"For a hint:        {work.command('hint')}"]
    if result.counterexample:
        label = _(kind_named(result.counterexample.kind).try_again)
        steps.append(f"{label:18} {work.command('run')}")
    return steps


def next_kata(work: Work) -> list[str]:
    katas = progress.in_order()
    if work.kata not in katas:
        return []
    if kata := progress.next_kata(work.kata, katas):
        return [f"Next is {kata.name}: {progress.way_into(kata)}"]
    return ["You have solved every kata of the track."]


def worked_solution(work: Work, result: Result) -> list[str]:
    """One in the student's language if possible. A handout has none."""
    own = work.kata / read_settings(work.kata, []).get("solution", "solution.py")
    others = sorted((root_of(work.kata) / "reference" / work.kata.name).glob("[!.]*"))
    found = [path for path in (own, *others) if path.exists()]
    if not found or work.path.resolve() in found:
        return []
    alike = [path for path in found if path.suffix == Path(result.file).suffix]
    if alike:
        return [f"Compare yours with a worked solution: {short(alike[0])}"]
    return [f"There is a worked solution in another language: {short(found[0])}"]
