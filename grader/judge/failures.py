"""What each failing case gave, cut short enough to be stored for a whole class."""

from collections.abc import Mapping, Sequence

from grader.judge.verdicts import Outcome
from grader.result import Counterexample, Difference, Result, Verdict

WHOLE = 2000  # Characters. A longer text is cut down to `PART` of them, round what matters.
PART = 600
CUT = "\N{HORIZONTAL ELLIPSIS}"


def failures_of(outcomes: Sequence[Outcome]) -> dict[str, Counterexample]:
    """By the cases' names."""
    ran = (each for each in outcomes if each.error or each.verdict != Verdict.COMPILE_ERROR)
    return {each.case.name: _shortened(each.as_example()) for each in ran if each.failed}


def with_failures(result: Result, failures: Mapping[str, Counterexample | None]) -> Result:
    cases = (case._replace(failure=failures.get(case.name)) for case in result.cases)
    return result._replace(cases=tuple(cases))


def _shortened(example: Counterexample) -> Counterexample:
    at, error = example.difference or Difference(), example.error
    return example._replace(
        input=_around(example.input),
        expected=_around(example.expected, at.expected_line, at.expected_column),
        actual=_around(example.actual, at.line, at.column),
        # Some languages name an error before its stack, and some after it.
        error=error if len(error) <= WHOLE else f"{error[:PART]}\n{CUT}\n{error[-PART:]}",
        conversation=_around(example.conversation),
        printed=_around(example.printed),
    )


def _around(text: str, line: int = 1, column: int = 1) -> str:
    if len(text) <= WHOLE:
        return text
    place = len(text) - len(text.split("\n", line - 1)[-1]) + column - 1
    start = max(0, min(place - PART // 2, len(text) - PART))
    return CUT * (start > 0) + text[start : start + PART] + CUT * (start + PART < len(text))
