"""`serve`: the whole track in the browser."""

import argparse
from urllib.parse import quote

from grader.console import options, serving
from grader.messages import _
from grader.practice.work import find_work
from grader.web.guards import Application


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = _("the kata to open first (default: the list of katas)")
    parser.add_argument("kata", metavar="KATA", nargs="?", help=about)
    serving.add_arguments(parser)
    options.add_sandbox(parser)


def main(arguments: argparse.Namespace) -> int:
    first = find_work(arguments.kata)._replace(named=None) if arguments.kata else None

    def application() -> Application:
        from grader.web.student.routes import Workspace  # It is slow to import.

        return Workspace(first, arguments.sandbox).application()

    path = f"/kata/{quote(first.kata.name)}" if first else "/"
    return serving.serve(application, arguments, path)
