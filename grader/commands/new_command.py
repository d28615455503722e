"""`new`: a small working kata, in which each file says what it is for."""

import argparse
from pathlib import Path

from grader.authoring.writing import copy_files, new_folder
from grader.errors import UsageError
from grader.places import PACKAGE
from grader.practice.work import command_line
from grader.report.terminal import say

TEMPLATE = PACKAGE / "authoring" / "template"
KINDS = sorted(readme.parent.name for readme in TEMPLATE.glob("*/README.md"))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="such as katas/warmest")
    about = "what students write (default: program, which reads standard input)"
    parser.add_argument("--kind", choices=KINDS or None, default="program", help=about)


def main(arguments: argparse.Namespace) -> int:
    if not TEMPLATE.is_dir():
        raise UsageError("A handout has no template for new katas. Use the full repository.")
    with new_folder(arguments.folder) as draft:
        copy_files(TEMPLATE / arguments.kind, draft)
    say(f"Created a working kata in {arguments.folder}. Each file says what it is for.")
    say(f"Change it, then: {command_line('check', arguments.folder)}")
    return 0
