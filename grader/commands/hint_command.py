"""`hint`: one more step of help each time, for as long as the failure stays the same."""

import argparse

from grader.console import options
from grader.console.hints import hint_lines
from grader.messages import _
from grader.practice.work import find_work
from grader.report import terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_work(parser)
    options.add_sandbox(parser)


def main(arguments: argparse.Namespace) -> int:
    work = find_work(arguments.kata, arguments.submission, arguments.lang)
    if work.named:
        work.require()
    for_more = _("For the next hint: {command}", command=work.command("hint"))
    terminal.show("\n".join(hint_lines(work, arguments.sandbox, for_more)))
    return 0
