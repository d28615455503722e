"""`grade --watch`: grade again on every save, and say what changed."""

import argparse
import contextlib
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from grader.commands import shared
from grader.errors import GraderError
from grader.places import short
from grader.report import terminal
from grader.result import Result, Verdict

POLL_SECONDS = 0.15
CLEAR_SCREEN = "\x1b[H\x1b[2J"


def watch(
    grade: Callable[[], Result], paths: Sequence[Path], arguments: argparse.Namespace
) -> NoReturn:
    previous = None
    while True:
        graded = _stamps(paths)
        try:
            result = grade()
        except GraderError as error:  # Perhaps caught in the middle of a save.
            terminal.warn(str(error))
        else:
            print(CLEAR_SCREEN if terminal.has_colour() else "\n", end="")
            shared.deliver([result], arguments)
            if previous:
                terminal.say(changes(previous, result))
            previous = result
        terminal.say(f"Watching {short(paths[0])}. Save to grade again; Ctrl-C to stop.")
        last = graded
        while (now := _stamps(paths)) == graded or now != last:  # Changed, and settled.
            last = now
            time.sleep(POLL_SECONDS)


def changes(before: Result, after: Result) -> str:
    was, now = ({c.name for c in r.cases if c.verdict == Verdict.PASSED} for r in (before, after))
    old, new = ({trap.id for trap in result.traps} for result in (before, after))
    facts = {
        f"{before.score:g}% → {after.score:g}%": before.score != after.score,
        f"now passing: {len(now - was)}": now - was,
        f"now failing: {len(was - now)}": was - now,
        f"gone: {', '.join(sorted(old - new))}": old - new and was <= now,
        f"new: {', '.join(sorted(new - old))}": new - old,
    }
    return f"Since the last run: {'; '.join(fact for fact in facts if facts[fact]) or 'no change'}."


def _stamps(paths: Sequence[Path]) -> dict[Path, tuple[int, int]]:
    stamps = {}
    for path in paths:
        # A lone file may import its neighbours.
        files = path.rglob("*") if path.is_dir() else path.parent.glob(f"*{path.suffix}")
        with contextlib.suppress(OSError):
            for file in files:
                if not file.name.startswith((".", "#")) and file.is_file():
                    stamps[file] = (file.stat().st_mtime_ns, file.stat().st_size)
    return stamps
