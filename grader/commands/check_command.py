"""`check`: every fault of a kata, and which groups of cases catch which traps."""

import argparse
from pathlib import Path

from grader.authoring.check import check
from grader.authoring.check_translations import faults_in_catalogue
from grader.console.options import add_cases, add_jobs, add_sandbox
from grader.errors import KataError, UsageError
from grader.kinds import listed_packages, outline_kata
from grader.load.kata.lookup import find_kata, kata_folders
from grader.messages import course_catalogues
from grader.parallel import default_jobs
from grader.report import tables
from grader.report.terminal import say
from grader.report.wording import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("katas", metavar="KATA", nargs="*", help="(default: every kata)")
    add_cases(parser)
    parser.add_argument(
        "--list-packages", action="store_true", help="only print the katas' Python packages"
    )
    parser.add_argument(
        "--list-languages", action="store_true", help="likewise, what their tests need installed"
    )
    add_jobs(parser)
    add_sandbox(parser)


def main(arguments: argparse.Namespace) -> int:
    folders = [find_kata(name) for name in arguments.katas] or list(kata_folders().values())
    if arguments.list_packages:
        say(" ".join(sorted({name for folder in folders for name in listed_packages(folder)})))
        return 0
    if arguments.list_languages:
        say(" ".join(sorted({name for folder in folders for name in _tools(folder)})))
        return 0
    if arguments.cases and len(folders) != 1:
        raise UsageError("With --cases, name the one kata that they belong to.")
    of_course = [fault for path in course_catalogues() for fault in faults_in_catalogue(path)]
    for fault in of_course:
        say(str(fault))
    total = len(of_course)
    for folder in folders:
        review = check(folder, arguments.sandbox, arguments.jobs or default_jobs(), arguments.cases)
        total += len(review.faults)
        say(f"{folder.name}: {counted(review.cases, 'case')}, {_faults(len(review.faults))}")
        if review.matrix:
            groups = [group or "cases" for group in next(iter(review.matrix.values()))]
            rows = [
                [trap, *(str(n or ".") for n in row.values())]
                for trap, row in review.matrix.items()
            ]
            say(tables.draw(["Cases that catch", *groups], rows, "simple"))
        for what in review.skipped:
            say(f"Not checked: {what}")
        for caution in review.cautions:
            say(f"Warning: {caution}")
        for fault in review.faults:
            say(str(fault))
        say("")
    if len(folders) > 1:
        say(f"{len(folders)} katas, {_faults(total)}")
    return 1 if total else 0


def _tools(folder: Path) -> list[str]:
    try:
        kata = outline_kata(folder)
    except KataError:
        return []  # Checking it will say why.
    return (
        [*kata.allowed[:1], *kata.found.tools] if kata.found.languages or kata.found.tools else []
    )


def _faults(count: int) -> str:
    return f"{counted(count, 'fault') if count else 'no faults'}."
