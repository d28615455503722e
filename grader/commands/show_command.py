"""`show`: a kata's statement."""

import argparse

from grader.console import keys, options
from grader.console.statement import statement_lines
from grader.messages import _
from grader.practice.work import find_work
from grader.report.escaping import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_current_kata(parser)
    options.add_language(parser)


def main(arguments: argparse.Namespace) -> int:
    work = find_work(arguments.kata, None, arguments.lang)
    if work.exists:
        onward = _("To grade your program: {command}", command=work.command("grade"))
    else:
        onward = _("To begin: {command}", command=work.command("start"))
    lines = [*statement_lines(work), "", printable(onward)]
    with keys.listening() as key:
        keys.page_through(lines, key)
    return 0
