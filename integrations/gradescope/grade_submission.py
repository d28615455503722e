"""Grades one upload against the bundle's kata. run_autograder starts it in the bundle."""

import argparse
import sys
from pathlib import Path

from grader import GraderError, SubmissionError, grade, report
from grader.commands.shared import add_sandbox
from grader.places import write_atomically
from grader.report.terminal import warn


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("submission", type=Path)
    parser.add_argument("results", type=Path)
    add_sandbox(parser)
    arguments = parser.parse_args()

    (kata,) = Path("katas").iterdir()
    cases = list(Path("private").glob("**/private-cases.yaml"))
    # A student may upload a whole repository.
    upload = arguments.submission
    nested = upload / "submissions" / kata.name
    inside = nested.is_dir() and nested.resolve().is_relative_to(upload.resolve())
    try:
        result = grade(kata, nested if inside else upload, cases=cases, sandbox=arguments.sandbox)
        warn(f"Sandbox: {result.sandbox}")
        text = report.render("gradescope", [result], report.Options())
    except SubmissionError as error:
        refusal = report.Refusal("your submission", str(error))
        text = report.render("gradescope", [], report.Options(refused=[refusal]))
    except GraderError as error:
        warn(str(error))  # For staff alone: it may quote a hidden case.
        return 2
    write_atomically(arguments.results, text.encode())
    return 0


if __name__ == "__main__":
    sys.exit(main())
