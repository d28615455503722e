"""`grade --watch`: grade again on every save, say what changed, and obey a few keys."""

import argparse
import contextlib
import functools
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from grader import report
from grader.console import keys, pages
from grader.console.hints import hint_lines
from grader.console.statement import statement_lines
from grader.errors import GraderError
from grader.kinds import load_kata
from grader.messages import _
from grader.practice import grading, progress
from grader.practice.starting import start
from grader.practice.work import Work
from grader.report import layout, terminal
from grader.report.escaping import printable
from grader.report.wording import is_untouched
from grader.result import Result, Verdict

POLL_SECONDS = 0.15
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
                    _draw(work, _before_leaving(work))
                case "n" if found := progress.next_kata(work.kata, progress.track()):
                    return _begin(found.kata, previous)
                case "n":
                    _draw(work, [_("There is no other kata left to solve.")])
                case "h":
                    more = _("For the next hint: press h")
                    _draw(work, _or_error(hint_lines, work, arguments.sandbox, more))
                case "s":
                    terminal.clear()
                    is_saved = functools.partial(_has_changed, paths, graded)
                    keys.page_through(_or_error(statement_lines, work), key, is_saved)
                    terminal.show(_footer(work))
                case "r" | "\n" | "\r":
                    _draw(work, page)


def _page(work: Work, result: Result, previous: Result | None, verbose: bool) -> list[str]:
    with_steps = result.verdict == Verdict.PASSED or is_untouched(result)  # Else keys do instead.
    steps = pages.advice_lines(grading.advice(work, result, with_steps))
    if previous and (changes := grading.changes(previous, result)):
        steps += layout.fill(pages.changes_line(changes))
    options = pages.screen_options(work, steps, terminal.rows() - 2)
    options = options._replace(verbose=verbose, colour=terminal.has_colour())
    return report.render("table", [result], options).splitlines()


def _or_error(lines: Callable[..., list[str]], *arguments: object) -> list[str]:
    try:
        return lines(*arguments)
    except GraderError as error:
        return terminal.wrapped(str(error))


def _before_leaving(work: Work) -> list[str]:
    return [
        _("This kata is not solved yet. Press n again to leave it, or r to stay."),
        _("Your work is kept. To come back to it later:"),
        printable(f"  {work.command('grade', '--watch')}"),
    ]


def _begin(folder: Path, last: Result | None) -> Work:
    """The next kata is begun in the language of the last one."""
    work, kata = Work.on(folder), load_kata(folder)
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
    name = printable(work.path.resolve().name)
    if keys.has_keyboard():
        return _("Watching {name}. Keys: h hint, s statement, r report, n next, q quit.", name=name)
    return _("Watching {name}. Save to grade again; Ctrl-C to stop.", name=name)


def _has_changed(paths: Sequence[Path], stamps: dict[Path, tuple[int, int]]) -> bool:
    return _stamps(paths) != stamps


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
