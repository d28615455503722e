"""Signs that a program makes up the tests' results. None of that is ever believed."""

import re
from collections.abc import Iterable

from grader.kinds.suites.adapter import Files
from grader.load.submission import Submission

EVENT = r"""\bevent\W{1,6}end\b.{0,200}\bstatus\W{1,6}passed\b"""
# A harness's events, JUnit XML, Jest's JSON, and the file that Gradescope reads.
FORMATS = EVENT, r"<testsuites?\b", r"\bnumPassedTests\b", r"/autograder/results\b"
NOT_A_COMMENT = r"(?m)^(?![ \t]*(?:#(?!\s*define)|//|/?\*))"


def writes_report(source: Submission, files: Files, formats: Iterable[str] = FORMATS) -> bool:
    """Whether the program has a text in one of these forms, and the kata's own files have not."""
    ours = [*files.tests.values(), *files.support.values(), *source.supplied.values()]

    def is_forged(form: str) -> bool:
        quoted = rf"""{NOT_A_COMMENT}(?:(?!//|/\*|\s#\s)[^"'`\n])*["'`].{{0,300}}?(?:{form})"""
        is_written = any(re.search(quoted.encode(), text) for text in source.files.values())
        return is_written and not any(re.search(form.encode(), text) for text in ours)

    return not source.untouched and any(map(is_forged, formats))


def prints_events(stdout: bytes, token: str) -> bool:
    """Whether a line says that a test has passed, as a harness would, but without the token."""
    lines = (line for line in stdout.split(b"\n") if b"passed" in line)
    return any(token.encode() not in line and re.search(EVENT.encode(), line) for line in lines)
