"""Grades one upload against the bundle's katas. run_autograder starts it in the bundle."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from grader import GraderError, SubmissionError, report
from grader.classroom.course import Course
from grader.classroom.intake.work import work_in
from grader.console.options import add_sandbox
from grader.files import Tree
from grader.hosting.bundles import SETTINGS, locale_of
from grader.judge.score import case_weights
from grader.kinds import load_kata
from grader.load.kata.lookup import kata_folders
from grader.messages import _, speaking
from grader.parallel import default_jobs
from grader.pipeline import add_hidden, grade_visible
from grader.places import write_atomically
from grader.report import gradescope
from grader.report.terminal import warn
from grader.run.sandbox.modes import contained


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("submission", type=Path)
    parser.add_argument("results", type=Path)
    add_sandbox(parser)
    arguments = parser.parse_args()
    settings = json.loads(Path(SETTINGS).read_bytes())
    try:
        with speaking(locale_of(settings)):
            text = grade_upload(arguments.submission, arguments.sandbox, settings)
    except GraderError as error:
        warn(str(error))  # For staff alone: it may quote a hidden case.
        return 2
    write_atomically(arguments.results, text.encode())
    return 0


def grade_upload(upload: Path, sandbox: str, settings: dict[str, Any]) -> str:
    cases = list(map(Path, settings["cases"]))
    katas = [load_kata(folder, cases) for folder in kata_folders().values()]
    work, refused = [], []
    for kata in katas:
        try:
            if not (submission := work_in(Tree.on_disk(upload), kata, Course.around(katas))):
                raise SubmissionError(
                    _("No file or folder has `{name}` in its name.", name=kata.name)
                )
            work.append((kata, submission))
        except SubmissionError as error:
            name = kata.name if len(katas) > 1 else _("your submission")
            refused.append(
                report.Refusal(name, str(error), float(sum(case_weights(kata).values())))
            )
    with contained(sandbox, [path for kata in katas for path in kata.secrets]) as box:
        # All that the student sees at once is settled before any hidden case runs.
        visible = [grade_visible(*each, box, default_jobs()) for each in work]
        results = [
            add_hidden(first, *each, box, default_jobs())
            for first, each in zip(visible, work, strict=True)
        ]
    warn("\n".join([f"Sandbox: {box.mode}", *(line for r in results for line in r.warnings)]))
    return gradescope.render(
        [result.for_student() for result in results],
        report.Options(refused=refused),
        settings["points"],
        gradescope.HeldBack(settings["visibility"], [each.for_student() for each in visible]),
    )


if __name__ == "__main__":
    sys.exit(main())
