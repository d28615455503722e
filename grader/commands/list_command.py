"""`list`: the katas in the order of the track."""

import argparse

from tabulate import tabulate

from grader.commands import shared
from grader.errors import Fault
from grader.load.kata import kata_folders, read_settings
from grader.report.terminal import say, warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def main(arguments: argparse.Namespace) -> int:
    faults: list[Fault] = []
    katas = [(folder, read_settings(folder, faults)) for folder in kata_folders().values()]
    katas.sort(key=lambda kata: kata[1].get("order", float("inf")))
    rows = []
    for folder, settings in katas:
        idea = settings.get("idea", settings.get("title", folder.name))
        status = "started" if shared.is_started(shared.submission_folder(folder)) else ""
        rows.append([folder.name, settings.get("difficulty", ""), idea, status])
    headers = ["Kata", "Difficulty", "Idea", "Status"]
    say(tabulate(rows, headers, disable_numparse=True, maxcolwidths=[None, None, 44, None]))
    if waiting := [row[0] for row in rows if not row[3]]:
        say(f"\nTo begin one: {shared.command_line('start', waiting[0])}")
    for fault in faults:
        warn(str(fault))
    return 2 if faults else 0
