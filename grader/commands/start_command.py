"""`start`: copy a starter into submissions/, never over a student's file."""

import argparse

from grader.console import options, pages
from grader.kinds import load_kata
from grader.messages import _
from grader.practice.starting import EARLIER_WORK, start
from grader.practice.work import find_work
from grader.report.terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_current_kata(parser)
    options.add_language(parser)
    about = _("begin again; your work so far is kept in {folder}/", folder=EARLIER_WORK)
    parser.add_argument("--fresh", action="store_true", help=about)


def main(arguments: argparse.Namespace) -> int:
    work = find_work(arguments.kata, language=arguments.lang)
    started = start(load_kata(work.kata), work, arguments.fresh)
    say("\n".join(pages.started_lines(work, started)))
    return 0
