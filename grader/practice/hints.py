"""One more step of help each time, for as long as the failure stays the same."""

import contextlib
from collections.abc import Callable
from typing import NamedTuple

from grader import cache
from grader.errors import GraderError
from grader.kinds import load_kata, read_settings
from grader.load.kata.translation import label
from grader.load.submission import load_submission
from grader.load.yaml.tree import read_text
from grader.practice import grading, progress, running, starting, ungraded
from grader.practice.approach import approach_in
from grader.practice.parts import part_to_mend
from grader.practice.review import review_of
from grader.practice.work import Work
from grader.report import compiling, hints
from grader.report.blocks import Block, Step
from grader.result import Result, Verdict, in_part
from grader.run.compiler import CompileError


class Hint(NamedTuple):
    step: Step
    number: int  # From 1.
    total: int
    starts_again: bool  # Whether every hint for this failure has been given already.
    remarks: list[Block]


class Solved(NamedTuple):
    review: Step | None
    advice: list[Block]


def next_hint(
    work: Work, grade: Callable[[Work], Result] = grading.graded, sandbox: str = "auto"
) -> Hint | Solved:
    """`grade` is called only if the work or the kata has changed since the last grading."""
    kata = load_kata(work.kata)
    with work.offering_each_program("hint"):
        language = ungraded.language_meant(work)
        source = load_submission(work.path, kata, language) if work.exists else None
    result = source and (progress.current_result(work, kata, source) or grade(work))
    if source and result and result.verdict == Verdict.PASSED:
        advice = grading.advice(work, result, offers_review=False)
        return Solved(review_of(work, kata, source, sandbox), advice)

    commands = {name: work.command(name) for name in ("start", "grade", "run")}
    commands |= {"show": work.kata_command("show"), "try": work.command("run", "--input", "-")}
    commands["trace"] = work.command("run", "--trace")
    idea = label(work.kata, read_settings(work.kata, []).get("idea", ""))
    setting = hints.Setting(kata, idea, commands, work.shown_folder)
    whole = result
    if kata.parts:
        part, result = part_to_mend(kata, result)
        source, folder, _reason = source.parts[part.name] if source else (None, "", "")
        idea = label(part.folder, part.settings.get("idea", idea))
        setting = hints.Setting(part, idea, commands, work.shown_folder + folder)
    if (file := starting.statement_in(setting.kata.folder)).is_file():
        text = read_text(file)
        text = starting.in_own_words(text, setting.kata, source.language.id) if source else text
        setting = setting._replace(approach=approach_in(text))
    if source and result and whole and not source.untouched:
        steps, failure = hints.on_failure(setting, source, result), _failure_key(result)
        remarks = ungraded.remarks(work, whole).blocks
    else:
        steps, failure = hints.to_begin(setting, source), "nothing written"
        remarks = ungraded.misplaced(work, kata)
    if kata.parts:
        failure = in_part(setting.kata.name, failure)

    key = ("hints given", str(work.kata), str(work.path.resolve()))
    last_failure, given = cache.recall(key) or ("", 0)
    given = given if last_failure == failure else 0
    number = given % len(steps) + 1
    cache.store(key, [failure, number])
    step = steps[number - 1]
    if source and result and hints.lacks_trace(setting, result, step):
        step = hints.on_failure(setting, source, _traced(result, work, sandbox))[number - 1]
    if kata.parts:
        step = step._replace(title=in_part(setting.kata.name, step.title))
    return Hint(step, number, len(steps), given == len(steps) > 1, remarks)


def _traced(result: Result, work: Work, sandbox: str) -> Result:
    """Grading leaves the trace out where there is a finding, to be quick."""
    example = result.counterexample
    assert example
    with contextlib.suppress(GraderError, CompileError), running.built(work, sandbox) as runner:
        return result._replace(counterexample=example._replace(trace=runner.trace_of(example)))
    return result


def _failure_key(result: Result) -> str:
    """Stays the same through an edit that changes nothing, such as adding a debug print."""
    verdicts = [case.verdict.value for case in result.cases]
    error = compiling.complaint(result)
    return cache.digest(verdicts, [finding.id for finding in result.findings[:1]], error)
