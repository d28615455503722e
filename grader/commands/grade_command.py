"""`grade`: score one submission and explain it."""

import argparse
import functools
import os
import sys

from grader.console import options, pages, report_files
from grader.console.delivery import deliver
from grader.errors import UsageError
from grader.kinds import load_kata
from grader.messages import _
from grader.practice.grading import advice
from grader.practice.starting import start
from grader.practice.work import Work, find_work
from grader.report import terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_work(parser)
    options.add_report(parser)
    options.add_cases(parser)
    options.add_jobs(parser)
    options.add_sandbox(parser)
    add = parser.add_argument
    add("--watch", action="store_true", help=_("grade again whenever you save"))
    add("--problems", action="store_true", help=_("also print FILE:LINE lines, for an editor"))
    add("--reveal", action="store_true", help=_("show failing hidden cases (staff)"))


def main(arguments: argparse.Namespace) -> int:
    work = find_work(arguments.kata, arguments.submission, arguments.lang)
    on_screen = arguments.format == "table" and not arguments.output
    if arguments.watch and not on_screen:
        message = _("--watch shows the table on the screen. Leave out --format and --output.")
        raise UsageError(message)
    report_files.require_replaceable(arguments.output)
    welcome = _start_if_new(work)
    work.require()
    grade = functools.partial(
        pages.graded,
        cases=arguments.cases,
        sandbox=arguments.sandbox,
        jobs=arguments.jobs,
        reveal=arguments.reveal,
        may_skip=on_screen and _is_only_a_look(arguments),
    )
    if arguments.watch:
        from grader.console.watching import watch  # It is slow to import.

        return watch(work, grade, arguments)

    result = grade(work)
    steps = pages.advice_lines(advice(work, result, on_screen and not welcome)) + welcome
    if arguments.problems:
        from grader.report.problems import problems

        for line in problems(result, work.source_folder):
            terminal.warn(line)
    if on_screen:
        screen = pages.screen_options(work, steps, max(terminal.rows(), 24) - 1)
        shown = result._replace(counterexample=None) if welcome else result
        status = deliver([shown], arguments, screen)
    else:
        status = deliver([result], arguments)
        for line in steps:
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
    return pages.started_lines(work, start(load_kata(work.kata), work))
