"""Programs that defeat the tests, in place of passing them."""

from grader.errors import SubmissionError
from grader.messages import N_, _

# A harness gives only the key, so that nothing of a hidden test can leave its sandbox this way.
REASONS = {
    "runner": N_("it changes the test framework, so that a test that must fail may pass"),
    "equal": N_("it gives the tests an object that claims to be equal to everything"),
    "oracle": N_("it takes its answers from the tests' own code"),
    "report": N_("it writes the tests' report itself"),
}


def defeated(reason: str) -> SubmissionError:
    message = _(
        "This program has no mark, because {reason}. Ask your teacher to look at it.",
        reason=_(REASONS[reason]),
    )
    return SubmissionError(message)
