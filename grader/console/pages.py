"""A student's grading, advice and hints, laid out as printable lines."""

from collections.abc import Sequence
from typing import Any

from grader.columns import pad, width_of
from grader.messages import _
from grader.places import short
from grader.practice import grading, starting
from grader.practice.work import Work
from grader.report import Options, terminal, wording
from grader.report.blocks import Block, Command, Paragraph
from grader.report.escaping import printable
from grader.report.layout import wrap
from grader.result import Result, Verdict


def graded(work: Work, **options: Any) -> Result:
    """With a line that says what is going on meanwhile."""
    with terminal.status_line(_("Running your program... (Ctrl-C stops)")) as status:
        return grading.graded(work, on_score=lambda first: status(_meanwhile(first)), **options)


def _meanwhile(result: Result) -> str:
    """Explaining a time-out takes longest, so the student is told of it first."""
    score = wording.score_said(result)
    if result.verdict == Verdict.TIME_LIMIT:
        return _("{score}. Out of time. Looking for the cause... (Ctrl-C stops)", score=score)
    return _("{score}. Looking for the cause... (Ctrl-C stops)", score=score)


def screen_options(work: Work, steps: list[str], height: int) -> Options:
    screen = Options(height=height, width=terminal.width(), encoding=terminal.encoding())
    return screen._replace(folder=work.shown_folder, next_steps=steps)


def advice_lines(advice: Sequence[Block]) -> list[str]:
    """Short labels are padded, so that their commands line up. No path or command is broken."""
    widths = [width_of(each.purpose) for each in advice if isinstance(each, Command)]
    margin = max((width for width in widths if width < 20), default=0) + 1
    lines = []
    for block in advice:
        if isinstance(block, Command):
            lines.append(printable(f"{pad(f'{block.purpose}:', margin)} {block.command}"))
        elif isinstance(block, Paragraph):
            lines += wrap(printable(block.text), terminal.width(), break_long_words=False)
    return lines


def started_lines(work: Work, started: starting.Started) -> list[str]:
    lines = []
    if earlier := started.earlier_work:
        lines.append(_("Your earlier work is safe in {folder}.", folder=short(earlier)))
    if started.is_new:
        lines.append(_("Created a {language} starter for you.", language=started.language.name))
    else:
        again = work.command("start", "--fresh")
        lines.append(_("You have already started, so your files were left as they are."))
        lines.append(_("To begin again, and keep a copy: {command}", command=again))
    statement, show = short(starting.statement_in(work.kata)), work.kata_command("show")
    steps = [
        _("Read:  {file}, or type: {command}", file=statement, command=show),
        _("Edit:  {files}", files=", ".join(map(short, started.files))),
        _("Then:  {command}", command=work.kata_command("grade")),
    ]
    return [*lines, *(f"  {step}" for step in steps)]


def changes_line(changes: grading.Changes) -> str:
    facts = {
        f"{changes.before:g}% → {changes.after:g}%": changes.before != changes.after,
        _("newly passing: {count}", count=changes.newly_passing): changes.newly_passing,
        _("newly failing: {count}", count=changes.newly_failing): changes.newly_failing,
        _("gone: {traps}", traps=", ".join(changes.traps_gone)): changes.traps_gone,
        _("new: {traps}", traps=", ".join(changes.traps_new)): changes.traps_new,
    }
    if listed := "; ".join(fact for fact in facts if facts[fact]):
        return _("Since the last run: {changes}.", changes=listed)
    return _("Since the last run: no change.")
