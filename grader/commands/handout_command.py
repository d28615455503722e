"""`handout`: write or update the repository that students get."""

import argparse
from pathlib import Path

from grader.authoring.handout import MANIFEST, released_katas, update_handout, write_handout
from grader.authoring.public_kata import extra_files
from grader.console.options import add_jobs, add_sandbox
from grader.errors import UsageError
from grader.kinds import load_kata
from grader.load.kata.lookup import kata_folders
from grader.parallel import default_jobs
from grader.report.terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="a new or empty folder")
    about = "(default: every kata or, with --update, those already handed out)"
    parser.add_argument("katas", metavar="KATA", nargs="*", help=about)
    about = "add or refresh katas in an existing handout, leaving submissions/ alone"
    parser.add_argument("--update", action="store_true", help=about)
    add_jobs(parser)
    add_sandbox(parser)


def main(arguments: argparse.Namespace) -> int:
    folder = arguments.folder
    if not arguments.update and (folder / MANIFEST).exists():
        raise UsageError(f"{folder} is not empty. To release into that handout, add --update.")
    everything = released_katas(folder) if arguments.update else list(kata_folders())
    katas = [load_kata(name) for name in dict.fromkeys(arguments.katas or everything)]
    if not katas:
        raise UsageError("Name the katas to hand out.")
    if any(kata.folder.is_relative_to(folder.resolve()) for kata in katas):
        raise UsageError("Run this from the full repository, not from inside the handout.")
    say("Working out the hints. The first time, this can take a while.")
    how = arguments.sandbox, arguments.jobs or default_jobs()
    if arguments.update:
        for name in update_handout(katas, folder, *how):
            say(f"Not updated, as it has been edited: {name}. Delete it to take the new one.")
    else:
        write_handout(katas, folder, *how)
    names = ", ".join(kata.name for kata in katas)
    say(f"{'Updated' if arguments.update else 'Wrote'} {folder}: {names}.")
    for kata in katas:
        if extra := extra_files(kata):
            say(f"Students also get these files of {kata.name}. Check that none holds an answer:")
            say("\n".join(f"  {name}" for name in extra))
    return 0
