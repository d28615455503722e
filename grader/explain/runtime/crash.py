"""Where a program crashes, and why, in a beginner's words."""

import re
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.output.unresponsive import NO_PRINT
from grader.explain.runtime.sanitizers import cause_in, report_on
from grader.explain.source.files import lacks
from grader.result import Verdict

RAISED = (
    "Your program stops because it gets to this `{}` of its own, where it should give an answer. "
    "Check the conditions that lead here, and the values that they test."
)
UNWRITTEN = "Your program stops here, because this part has not been written yet."


def explain(attempt: Attempt) -> Iterator[Finding]:
    crashes = [each for each in attempt.failures if each.verdict == Verdict.RUNTIME_ERROR]
    crashes = [each for each in crashes if not (each.reply and each.reply.problem)]
    if not crashes or any(
        f.failure in crashes and f.kind == Kind.CAUSE for f in attempt.findings if f.place
    ):
        return
    # An optimised build often names the wrong line, or none.
    error = crashes[0].error
    checked = "" if attempt.quick else attempt.once(report_on, "checked", crashes[0])
    last = attempt.guide.innermost_last
    place = attempt.place_in(checked, last) or attempt.place_in(error, last)
    found = cause_in(error, attempt.guide.crashes)
    found = (
        cause_in(checked, attempt.guide.checks) if attempt.place_in(checked) else None
    ) or found
    if place:
        found = _raised(attempt.code_at(place), error) or found
    if found or place:
        found = found or Finding("crash", "Your program crashes. Read its error message.")
        named = attempt.place_in(error, last)
        found = found._replace(shows=lambda other: attempt.place_in(other.error, last) == named)
        found = found._replace(hides_traps=found.hides_traps and crashes == attempt.failures)
        yield found._replace(
            kind=Kind.CAUSE,
            place=place,
            failure=crashes[0],
            replaces=("unsteady",) if checked and place else (),
        )
    elif not attempt.of_calls and lacks(attempt, attempt.guide.prints):
        yield Finding("no-output", NO_PRINT, Kind.CAUSE)  # It may return the answer from `main`.


def _raised(line: str, error: str) -> Finding | None:
    """The exception's usual cause would mislead if the student's own code makes it."""
    made = re.search(r"\b(raise|throw) +(?:new +)?(?:\w+(?:\.|::))*(\w+)", line)
    if not (made and re.search(rf"\b{made[2]}(:|'|$)", error, re.MULTILINE)):
        return None
    if re.search("Caused by|direct cause|During handling|--->", error):
        return None  # It only passes another on.
    is_stub = re.match("NotImplemented|UnsupportedOperation", made[2])
    return Finding("crash-raised", UNWRITTEN if is_stub else RAISED.format(made[1]))
