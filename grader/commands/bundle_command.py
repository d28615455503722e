"""`bundle`: write an autograder for Gradescope or Classroom 50."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from grader.classroom.course import load_katas
from grader.classroom.sheets.cells import number_in
from grader.console.options import add_cases, add_feedback_language, add_jobs, add_sandbox
from grader.errors import UsageError
from grader.hosting import bundles
from grader.judge.score import case_weights
from grader.load.kata.kata import Kata
from grader.messages import speaking
from grader.parallel import default_jobs
from grader.places import short, write_atomically
from grader.report.terminal import say
from grader.run.sandbox.box import scratch_folder

MOMENTS = {
    "visible": "at once",
    "after_due_date": "after the due date",
    "after_published": "when you publish the marks",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("site", choices=("gradescope", "classroom50"))
    add("katas", metavar="KATA", nargs="+", help="a kata's folder or name, such as attacks")
    add("--output", metavar="FILE", type=Path, required=True, help="the zip to write")
    add_cases(parser)
    add("--points", metavar="N", type=_points, help="a full mark (default: the cases' own points)")
    about = "when Gradescope shows hidden cases and the total (default: after_published)"
    add("--visibility", choices=MOMENTS, help=about)
    about = "a language for Gradescope to install; may be repeated"
    add("--lang", metavar="ID", action="append", default=[], help=about)
    add_feedback_language(parser)
    add_jobs(parser)
    add_sandbox(parser)


def main(arguments: argparse.Namespace) -> int:
    output = arguments.output
    if output.suffix != ".zip":
        raise UsageError("--output must name a .zip file.")
    if output.exists() and not bundles.is_bundle(output):
        raise UsageError(
            f"{short(output)} is there already, and is no bundle. Choose another file."
        )
    katas = load_katas(arguments.katas, arguments.cases)
    (_gradescope if arguments.site == "gradescope" else _classroom50)(katas, arguments)
    return 0


def _gradescope(katas: Sequence[Kata], arguments: argparse.Namespace) -> None:
    languages, visibility = (
        bundles.languages_for(katas, arguments.lang),
        arguments.visibility or "after_published",
    )
    points = arguments.points or float(sum(sum(case_weights(kata).values()) for kata in katas))
    cases = [path.resolve() for path in arguments.cases]
    settings = {"points": arguments.points, "visibility": visibility}
    with speaking(arguments.feedback_language):
        content = bundles.gradescope(katas, cases, languages, settings)
    write_atomically(arguments.output, content)
    say(f"Wrote {arguments.output}, which installs: {', '.join(languages)}.")
    say(f"Set the assignment's Autograder Points to {points:.12g}.")
    if any(case.hidden for kata in katas for case in kata.cases):
        say(f"Students see the hidden cases' verdicts, and their total, {MOMENTS[visibility]}.")


def _classroom50(katas: Sequence[Kata], arguments: argparse.Namespace) -> None:
    from grader.authoring.handout import write_handout

    if arguments.cases or arguments.visibility not in (None, "visible"):
        advice = "Take final marks from `class --cases`."
        raise UsageError(f"Classroom 50's bundles are public, so they can hide no case. {advice}")
    if arguments.points and not arguments.points.is_integer():
        raise UsageError("Classroom 50 takes only a whole number of points.")
    with scratch_folder() as scratch:
        write_handout(
            katas, scratch / "bundle", arguments.sandbox, arguments.jobs or default_jobs()
        )
        with speaking(arguments.feedback_language):
            content = bundles.classroom50(scratch / "bundle", {"points": arguments.points})
    write_atomically(arguments.output, content)
    say(f"Wrote {arguments.output}, with no solution and no hidden case.")
    say("Unpack it into CLASSROOM/autograders/ASSIGNMENT/ in your classroom50 repository.")
    for name in (each.name for kata in katas for each in kata.programs if each.found.alone):
        say(f"`{name}` cannot be marked in public, so the site's score leaves it out. Use `class`.")


def _points(text: str) -> float:
    if not (points := number_in(text)) or points < 0:
        raise argparse.ArgumentTypeError("must be a number above 0")
    return points
