"""An output that is empty, never changes, or is the input again. No trap is as simple as that."""

from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.observations import is_right_alone, variations
from grader.explain.output.texts import texts_of, wrong_texts
from grader.explain.runner import FINISHED
from grader.explain.source.files import lacks
from grader.judge.verdicts import Outcome
from grader.result import Verdict


def explain(attempt: Attempt) -> Iterator[Finding]:
    finished = [each for each in attempt.outcomes if each.verdict in FINISHED and each.case.plain]
    wrong = [each for each in finished if each.verdict == Verdict.WRONG_ANSWER]
    if not wrong or len(wrong) * 2 < len(attempt.failures):
        return
    finished = [each for each in finished if each.failed or not each.case.large]
    printed = {" ".join(each.output.split()) for each in finished}
    if len(printed) == 1 and len(wrong) < len(finished):  # A few cases may agree by chance.
        printed |= {
            " ".join(o.output.split()) for o in variations(attempt) if o.verdict in FINISHED
        }
    answers = {" ".join(each.case.answer.text().split()) for each in finished}
    symbols = set("".join(printed)) - {" "}
    is_constant = len(printed) == 1 and len(answers) > 1 and len(finished) > 2
    is_one_symbol = len(symbols) == 1 and len(set("".join(answers)) - {" "}) > 1 and len(wrong) > 2
    if attempt.of_calls:
        if is_constant and printed != {"None"}:
            yield Finding("constant")
    elif printed == {""}:
        yield Finding("no-output/no-print" if lacks(attempt, attempt.guide.prints) else "no-output")
    elif len(wrong) > 1 and all(map(_is_echo, wrong)):
        yield Finding("echo")
    elif is_constant or is_one_symbol:
        yield Finding("constant")


def sometimes_nothing(attempt: Attempt) -> Iterator[Finding]:
    """To print nothing is no coincidence, whatever happens on other inputs."""
    if attempt.of_calls or not wrong_texts(attempt, attempt.failures) or is_right_alone(attempt):
        return
    valid = variations(attempt) if attempt.pool.model.has("validate") else ()
    for each in (*attempt.wrong, *valid):
        is_wrong = each.verdict == Verdict.WRONG_ANSWER and each.case.small
        if is_wrong and not texts_of(attempt, each).actual.strip("\n"):
            yield Finding("sometimes-nothing", failure=each)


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
