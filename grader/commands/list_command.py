"""`list`: the katas in the order of the track, and how far the student has come."""

import argparse
from pathlib import Path

from tabulate import tabulate

from grader.commands import progress, shared
from grader.errors import Fault
from grader.report.terminal import say, warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def main(arguments: argparse.Namespace) -> int:
    faults: list[Fault] = []
    katas = progress.track(faults)
    rows = []
    for folder, settings in katas.items():
        idea = settings.get("idea", settings.get("title", folder.name))
        rows.append([folder.name, settings.get("difficulty", ""), idea, _status(folder)])
    headers = ["Kata", "Level", "Idea", "Status"]
    say(tabulate(rows, headers, disable_numparse=True, maxcolwidths=[None, None, 40, None]))
    waiting = [kata for kata in katas if progress.best_score(kata) != 100]
    onward = f"Next: {progress.way_into(waiting[0])}" if waiting else "That is the whole track!"
    say(f"\nSolved: {len(katas) - len(waiting)} of {len(katas)}. {onward}")
    for fault in faults:
        warn(str(fault))
    return 2 if faults else 0


def _status(kata: Path) -> str:
    if (best := progress.best_score(kata)) is not None:
        return "done, 100%" if best == 100 else f"best {best:g}%"
    return "started" if shared.is_started(shared.submission_folder(kata)) else ""
