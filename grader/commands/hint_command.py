"""`hint`: one more step of help each time, for as long as the failure stays the same."""

import argparse

from grader import cache
from grader.commands import grading, progress, shared, strays
from grader.commands.work import Work, add_work, find_work
from grader.kinds import load_kata, read_settings
from grader.load.kata.kata import Kata
from grader.load.submission import Submission, load_submission
from grader.report import compiling, hints, screen, terminal, wording
from grader.report.escaping import printable
from grader.report.layout import BOLD, fill, paint
from grader.result import Result, Verdict

LAST = (
    "That is the last hint. If you are still stuck, take a break, then show a classmate or your "
    "instructor your program, the report, and what you have tried."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_work(parser)
    shared.add_sandbox(parser)


def main(arguments: argparse.Namespace) -> int:
    work = find_work(arguments.kata, arguments.submission, arguments.lang)
    if work.named:
        work.require()
    terminal.show("\n".join(next_hint(work, arguments.sandbox, work.command("hint"))))
    return 0


def next_hint(work: Work, sandbox: str, again: str) -> list[str]:
    """Printable lines. `again` is how to ask for more."""
    kata = load_kata(work.kata)
    with work.choosing("hint"):
        language = strays.language_meant(work)
        source = load_submission(work.path, kata, language) if work.exists else None
    result = _present_result(work, kata, source, sandbox) if source else None
    if result and result.verdict == Verdict.PASSED:
        return [wording.all_pass(), *map(printable, grading.next_steps(work, result))]

    settings = read_settings(work.kata, [])
    names = {name: work.command(name) for name in ("start", "grade", "run")}
    names["show"] = shared.command_line("show", work.typed_kata)
    names["try"] = work.command("run", "--input", "-")
    setting = hints.Setting(kata, settings.get("idea", ""), names, grading.shown_folder(work))
    if source and result and not source.untouched:
        steps, failure = hints.on_failure(setting, source, result), _failure(result)
        remarks = strays.not_graded(work, result)
    else:
        steps, failure = hints.to_begin(setting, source), "nothing written"
        remarks = strays.misplaced(work, kata)

    key = ("hints given", str(work.kata), str(work.path.resolve()))
    last_failure, given = cache.recall(key) or ("", 0)
    number = given % len(steps) + 1 if last_failure == failure else 1
    cache.store(key, [failure, number])
    title, lines = steps[number - 1].title, screen.step_lines(steps[number - 1], terminal.width())
    heading = paint(f"Hint {number} of {len(steps)}: {title}", BOLD, terminal.has_colour())
    ending = fill(LAST) if number == len(steps) else [f"For the next hint: {again}"]
    if last_failure == failure and given == len(steps) > 1:
        lines = ["There are no new hints for this failure, so they start again.", "", *lines]
    return [heading, *lines, "", *map(printable, remarks + ending)]


def _present_result(work: Work, kata: Kata, source: Submission, sandbox: str) -> Result:
    last = progress.last_result(work.kata, work.path)
    if last and (last.kata_hash, last.source_hash) == (kata.hash, source.hash):
        return last
    return grading.graded(work, sandbox=sandbox, may_skip=True)


def _failure(result: Result) -> str:
    """Stays the same through an edit that changes nothing, such as adding a debug print."""
    verdicts = [case.verdict.value for case in result.cases]
    error = compiling.complaint(result)
    return cache.digest(verdicts, [finding.id for finding in result.findings[:1]], error)
