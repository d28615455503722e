"""`grade --watch`: grade again on every save, say what changed, and obey a few keys."""

import argparse
import contextlib
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from grader import report
from grader.commands import grading, hint_command, keys, progress, strays
from grader.commands.start_command import start
from grader.commands.work import Work
from grader.errors import GraderError
from grader.kinds import load_kata
from grader.report import layout, terminal
from grader.report.escaping import printable
from grader.report.wording import is_untouched
from grader.result import Result, Verdict

POLL_SECONDS = 0.15
KEYS = "Keys: h hint, s statement, r report, n next, q quit."
UNSOLVED = [
    "This kata is not solved yet. Press n again to leave it, or r to stay.",
    "Your work is kept. To come back to it later:",
]
Grade = Callable[[Work], Result]


def watch(first: Work, grade: Grade, arguments: argparse.Namespace) -> int:
    work: Work | None = first
    with keys.listening() as key:
        while work:
            work = _watch_one(work, grade, arguments, key)
    return 0


def _watch_one(
    work: Work, grade: Grade, arguments: argparse.Namespace, key: keys.Keys
) -> Work | None:
    """Returns the work to watch next, or None to quit."""
    paths = [work.path, work.kata, *arguments.cases]
    previous = None
    while True:
        graded = _stamps(paths)
        try:
            result = grade(work)
            page = _page(work, result, previous, arguments.verbose)
            previous = result
        except GraderError as error:  # Perhaps caught in the middle of a save.
            page = terminal.wrapped(str(error))
        _draw(work, page)
        last, pressed = graded, ""
        while (now := _stamps(paths)) == graded or now != last:  # Changed, and settled.
            last = now
            if not (new := key(POLL_SECONDS).lower()):
                continue
            is_sure = pressed == "n" or bool(previous and previous.verdict == Verdict.PASSED)
            match pressed := new:
                case "q":
                    return None
                case "n" if not is_sure:
                    _draw(work, [*UNSOLVED, printable(f"  {work.command('grade', '--watch')}")])
                case "n" if kata := progress.next_kata(work.kata, progress.in_order()):
                    return _begin(kata, previous)
                case "n":
                    _draw(work, ["There is no other kata left to solve."])
                case "h":
                    _draw(work, _hint(work, arguments.sandbox))
                case "s":
                    _statement(work, key)
                case "r" | "\n" | "\r":
                    _draw(work, page)


def _page(work: Work, result: Result, previous: Result | None, verbose: bool) -> list[str]:
    steps = strays.not_graded(work, result)
    if result.verdict == Verdict.PASSED or is_untouched(result):
        steps += grading.next_steps(work, result)
    steps += layout.fill(changes(previous, result)) if previous else []
    options = grading.screen_options(work, steps, terminal.rows() - 2)
    options = options._replace(verbose=verbose, colour=terminal.has_colour())
    return report.render("table", [result], options).splitlines()


def _hint(work: Work, sandbox: str) -> list[str]:
    try:
        return hint_command.next_hint(work, sandbox, again="press h")
    except GraderError as error:
        return terminal.wrapped(str(error))


def _statement(work: Work, key: keys.Keys) -> None:
    from grader.commands.show_command import statement

    try:
        lines = statement(work)
    except GraderError as error:
        lines = terminal.wrapped(str(error))
    terminal.clear()
    keys.page_through(lines, key)
    terminal.show(_footer(work))


def _begin(folder: Path, last: Result | None) -> Work:
    """The next kata is begun in the language of the last one."""
    work, kata = Work(folder, folder.name), load_kata(folder)
    if not work.exists:
        language = last.language if last and last.language in kata.allowed else None
        start(kata, work._replace(language=language))
    return work


def _draw(work: Work, page: list[str]) -> None:
    """What does not fit is cut from above the last line, which keeps the finding and the score."""
    if sys.stdout.isatty():
        terminal.clear()
        while len(page) > 2 and layout.rows(page, terminal.columns()) > terminal.rows() - 2:
            page = [*page[:-2], page[-1]]
    else:
        page = ["", *page]
    terminal.show("\n".join([*page, _footer(work)]))


def _footer(work: Work) -> str:
    ways = KEYS if keys.has_keyboard() else "Save to grade again; Ctrl-C to stop."
    return f"Watching {printable(work.path.resolve().name)}. {ways}"


def changes(before: Result, after: Result) -> str:
    was, now = ({c.name for c in r.cases if c.verdict == Verdict.PASSED} for r in (before, after))
    old, new = ({trap.id for trap in result.traps} for result in (before, after))
    facts = {
        f"{before.score:g}% → {after.score:g}%": before.score != after.score,
        f"newly passing: {len(now - was)}": now - was,
        f"newly failing: {len(was - now)}": was - now,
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
