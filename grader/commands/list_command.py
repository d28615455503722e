"""`list`: the katas in the order of the track, and how far the student has come."""

import argparse

from grader.errors import Fault
from grader.messages import _
from grader.practice.progress import Standing, track
from grader.practice.work import Work
from grader.report import layout, tables
from grader.report.terminal import say, warn

IDEA_COLUMNS = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def main(arguments: argparse.Namespace) -> int:
    faults: list[Fault] = []
    katas = track(faults)
    rows = []
    for each in katas:
        first, *rest = layout.fill(each.idea, width=IDEA_COLUMNS) or [""]
        rows.append([each.kata.name, each.difficulty, first, each.status])
        rows += [["", "", line] for line in rest]
    headers = [_("Kata"), _("Level"), _("Idea"), _("Status")]
    say(tables.draw(headers, rows, "simple"))
    say(f"\n{_summary(katas)}")
    for fault in faults:
        warn(str(fault))
    return 2 if faults else 0


def _summary(katas: list[Standing]) -> str:
    waiting = [each for each in katas if not each.is_solved]
    if not waiting:
        return _("Solved: {total} of {total}. That is the whole track!", total=len(katas))
    return _(
        "Solved: {solved} of {total}. Next: {command}",
        solved=len(katas) - len(waiting),
        total=len(katas),
        command=Work.on(waiting[0].kata).command(waiting[0].way_in),
    )
