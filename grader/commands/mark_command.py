"""`mark`: the class page, on which staff can give points and comment on lines."""

import argparse
import sys
from pathlib import Path

from grader.classroom.by_hand.session import Session
from grader.console import serving
from grader.report.terminal import warn
from grader.web.guards import Application


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", type=Path, help="the --out of a run of `class`")
    serving.add_arguments(parser)


def main(arguments: argparse.Namespace) -> int:
    session = Session(arguments.out.resolve())
    sys.setswitchinterval(
        0.0005
    )  # Or a save would keep waiting for the thread that rewrites files.

    def application() -> Application:
        from grader.web import marking  # It needs the extra `web`.

        return marking.application(session)

    serving.serve(application, arguments)
    if session.rewriter.is_busy:
        warn("All is saved. Wait while the gradebook, upload and feedback are written.")
        session.rewriter.wait()
    for line in filter(None, (*session.rewriter.kept, session.rewriter.problem)):
        warn(line)
    return 2 if session.rewriter.problem else 0
