"""Putting a report where the options say: on the screen, or in a file."""

import argparse
from collections.abc import Sequence

from grader import report
from grader.console.report_files import write_report
from grader.messages import _
from grader.places import short
from grader.report import terminal
from grader.result import Result, Verdict


def deliver(
    results: Sequence[Result], arguments: argparse.Namespace, options: report.Options | None = None
) -> int:
    """Write the report that `add_report`'s options ask for, and return the exit status."""
    colour = not arguments.output and terminal.has_colour()
    options = (options or report.Options())._replace(verbose=arguments.verbose, colour=colour)
    text = report.render(arguments.format, results, options)
    if arguments.output:
        if kept := write_report(arguments.output, text, arguments.format):
            terminal.warn(_("The earlier report is kept in {file}.", file=short(kept)))
    else:
        terminal.show(text)
    for warning in (warning for result in results for warning in result.warnings):
        terminal.warn(_("The mark stands, but some hints could not be made: {why}", why=warning))
    marked = (each for each in results if each.max_points or each.verdict != Verdict.PASSED)
    return int(any(result.score < arguments.fail_under for result in marked))
