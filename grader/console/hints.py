"""The next hint, laid out as printable lines."""

import functools

from grader.console import pages
from grader.messages import _
from grader.practice.hints import Solved, next_hint
from grader.practice.work import Work
from grader.report import screen, terminal, wording
from grader.report.blocks import Step
from grader.report.escaping import printable
from grader.report.layout import BOLD, fill, paint


def hint_lines(work: Work, sandbox: str, for_more: str) -> list[str]:
    """`for_more` says how to ask for the one after."""
    hint = next_hint(work, functools.partial(pages.graded, sandbox=sandbox, may_skip=True), sandbox)
    if isinstance(hint, Solved):
        return [wording.all_pass(), *_review_lines(hint.review), *pages.advice_lines(hint.advice)]
    heading = _(
        "Hint {number} of {total}: {title}",
        number=hint.number,
        total=hint.total,
        title=hint.step.title,
    )
    lines = [paint(heading, BOLD, terminal.has_colour())]
    if hint.starts_again:
        lines += [_("There are no new hints for this failure, so they start again."), ""]
    lines += [
        *screen.step_lines(hint.step, terminal.width()),
        "",
        *pages.advice_lines(hint.remarks),
    ]
    if hint.number < hint.total:
        return [*lines, printable(for_more)]
    last = _(
        "That is the last hint. If you are still stuck, take a break, then show a classmate or "
        "your instructor your program, the report, and what you have tried."
    )
    return [*lines, *fill(last, "", terminal.width())]


def _review_lines(review: Step | None) -> list[str]:
    if not review:
        return []
    heading = paint(review.title, BOLD, terminal.has_colour())
    return ["", heading, *screen.step_lines(review, terminal.width()), ""]
