"""`grade`: score one submission and explain it."""

import argparse
import functools
import os
import sys

from grader.commands import grading, report_files, shared, strays
from grader.commands.work import Work, add_work, find_work
from grader.errors import UsageError
from grader.kinds import load_kata
from grader.report import terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_work(parser)
    shared.add_report(parser)
    shared.add_cases(parser)
    shared.add_jobs(parser)
    shared.add_sandbox(parser)
    add = parser.add_argument
    add("--watch", action="store_true", help="grade again whenever you save")
    add("--problems", action="store_true", help="also print FILE:LINE lines, for an editor")
    add("--reveal", action="store_true", help="show failing hidden cases (staff)")


def main(arguments: argparse.Namespace) -> int:
    work = find_work(arguments.kata, arguments.submission, arguments.lang)
    on_screen = arguments.format == "table" and not arguments.output
    if arguments.watch and not on_screen:
        raise UsageError("--watch shows the table on the screen. Leave out --format and --output.")
    report_files.require_replaceable(arguments.output)
    welcome = _start_if_new(work)
    work.require()
    grade = functools.partial(
        grading.graded,
        cases=arguments.cases,
        sandbox=arguments.sandbox,
        jobs=arguments.jobs,
        reveal=arguments.reveal,
        may_skip=on_screen and _is_only_a_look(arguments),
    )
    if arguments.watch:
        from grader.commands.watching import watch

        return watch(work, grade, arguments)

    result = grade(work)
    remarks = strays.not_graded(work, result) + welcome
    if arguments.problems:
        from grader.report.problems import problems

        for line in problems(result, grading.source_folder(work)):
            terminal.warn(line)
    if on_screen:
        steps = remarks if welcome else remarks + grading.next_steps(work, result)
        options = grading.screen_options(work, steps, max(terminal.rows(), 24) - 1)
        shown = result._replace(counterexample=None) if welcome else result
        status = shared.deliver([shown], arguments, options)
    else:
        status = shared.deliver([result], arguments)
        for line in remarks:
            terminal.warn(line)
    return 0 if welcome else status


def _is_only_a_look(arguments: argparse.Namespace) -> bool:
    """Whether someone is waiting, and neither a file nor the exit status needs the whole score."""
    is_waiting = arguments.watch or (sys.stdout.isatty() and not _in_ci())
    return is_waiting and not arguments.verbose and arguments.fail_under == 100


def _in_ci() -> bool:
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def _start_if_new(work: Work) -> list[str]:
    if work.exists or _in_ci():
        return []
    from grader.commands.start_command import start

    return start(load_kata(work.kata), work)
