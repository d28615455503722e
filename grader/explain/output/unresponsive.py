"""An output that is empty, never changes, or is the input again. No trap is as simple as that."""

from collections.abc import Iterator

from grader.explain.attempt import FINISHED, Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.quoting import quoted
from grader.explain.source.files import lacks
from grader.judge.verdicts import Outcome
from grader.result import Verdict

NO_OUTPUT = (
    "Your program prints nothing. Check that the code which prints is reached, and that what it "
    "prints has been filled in."
)
NO_PRINT = (
    "Your program prints nothing, as no line of it prints. Only what is printed counts, so that "
    "part is still to be written, or is inside a comment."
)
ECHO = (
    "Your output is just the input again, unchanged. Check that the result is really worked out, "
    "and that you print the result and not what you read."
)
TRACE = "Print your main variables to standard error after each step, and see which never changes."


def explain(attempt: Attempt) -> Iterator[Finding]:
    return (finding._replace(hides_traps=True) for finding in _findings(attempt))


def _findings(attempt: Attempt) -> Iterator[Finding]:
    finished = [each for each in attempt.outcomes if each.verdict in FINISHED and each.case.plain]
    wrong = [each for each in finished if each.verdict == Verdict.WRONG_ANSWER]
    if not wrong or len(wrong) * 2 < len(attempt.failures):
        return
    finished = [each for each in finished if each.failed or not each.case.large]
    printed = {" ".join(each.output.split()) for each in finished}
    if len(printed) == 1 and len(wrong) < len(finished):  # A few cases may agree by chance.
        printed |= {" ".join(o.output.split()) for o in attempt.variations if o.verdict in FINISHED}
    answers = {" ".join(each.case.answer.text().split()) for each in finished}
    symbols = set("".join(printed)) - {" "}
    if attempt.of_calls:
        if len(printed) == 1 and len(answers) > 1 and len(finished) > 2 and printed != {"None"}:
            message = f"Your function returns {finished[0].output[:40]} whatever it is given."
            question = "Check what you return, and what that holds by then."
            yield Finding("constant", f"{message} {question}", advice=TRACE)
    elif printed == {""} and lacks(attempt, attempt.guide.prints):
        yield Finding("no-output", NO_PRINT, Kind.CAUSE)
    elif printed == {""}:
        yield Finding("no-output", NO_OUTPUT)
    elif len(wrong) > 1 and all(map(_is_echo, wrong)):
        yield Finding("echo", ECHO, advice=TRACE)
    elif len(printed) == 1 and len(answers) > 1 and len(finished) > 2:
        message = (
            f"Your program prints {quoted(finished[0].output.strip())} on every input that was "
            "tried. Look for a condition that is never true, or a value that never changes."
        )
        yield Finding("constant", message, advice=TRACE)
    elif len(symbols) == 1 and len(set("".join(answers)) - {" "}) > 1 and len(wrong) > 2:
        message = (
            f"Everything that your program prints is {quoted(min(symbols))}, whatever the input is."
        )
        yield Finding("constant", f"{message} Look for a value that never changes.", advice=TRACE)


def _is_echo(outcome: Outcome) -> bool:
    """Lines that only give sizes may be left out."""
    given = [line.split() for line in outcome.case.input.text().splitlines() if line.strip()]
    printed = [line.split() for line in outcome.output.splitlines() if line.strip()]
    answer = outcome.case.answer.text().split()
    data = [line for line in given if not (len(line) <= 2 and "".join(line).isdigit())]
    return (
        bool(printed)
        and printed in (given, data)
        and outcome.output.split() != answer[: len(outcome.output.split())]
        and not outcome.clipped
    )
