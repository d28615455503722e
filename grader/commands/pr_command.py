"""`pr`: grade the submissions that a pull request changes."""

import argparse
from pathlib import Path

from grader import report
from grader.console import report_files
from grader.console.delivery import deliver
from grader.console.options import add_feedback_language, add_jobs, add_report, add_sandbox
from grader.hosting.pull_request import grade_pull_request, needs, pull_request
from grader.messages import _, speaking
from grader.parallel import default_jobs
from grader.report import terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--base", metavar="REF", required=True, help="the branch that would be merged into")
    add("--head", metavar="REF", default="HEAD", help="the commit to grade (default: HEAD)")
    add_report(parser)
    add("--summary", metavar="FILE", type=Path, help="also append the report, as Markdown")
    add("--list-languages", action="store_true", help="only print the languages that are needed")
    add("--list-packages", action="store_true", help="likewise, the Python packages")
    add_feedback_language(parser)
    add_jobs(parser)
    add_sandbox(parser, default="required")


def main(arguments: argparse.Namespace) -> int:
    with speaking(arguments.feedback_language):
        terminal.prepare_streams()
        return _grade(arguments)


def _grade(arguments: argparse.Namespace) -> int:
    report_files.require_replaceable(arguments.output)
    report_files.protect(arguments.summary)
    with pull_request(arguments.base, arguments.head) as request:
        if arguments.list_languages or arguments.list_packages:
            languages, packages = needs(request)
            terminal.say(" ".join(languages if arguments.list_languages else packages))
            return 0
        jobs = arguments.jobs or default_jobs()
        results, refused = grade_pull_request(request, arguments.sandbox, jobs)

    options = report.Options(arguments.verbose, False, request.ignored, refused, request.deleted)
    status = deliver(results, arguments, options)
    if arguments.summary:
        arguments.summary.parent.mkdir(parents=True, exist_ok=True)
        with arguments.summary.open("a", encoding="utf-8") as summary:
            summary.write("\n" + report.render("markdown", results, options))
    if arguments.output or arguments.format != "table":
        for name, reason, _points in refused:
            terminal.warn(_("Could not grade {name}: {reason}", name=name, reason=reason))
    return 2 if refused else status
