"""Programs that defeat the tests, in place of passing them."""

import re

from grader.errors import SubmissionError
from grader.load.kata.kata import Kata
from grader.load.submission import Submission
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


def is_asked_for(name: str, source: Submission, kata: Kata) -> bool:
    """Whether the kata has a use for a class, so that its comparison may just be unfinished."""
    if source.untouched or name in kata.found.uses.names:
        return True
    word = re.compile(rb"\b%b\b" % re.escape(name.encode()))
    return any(map(word.search, kata.project.supplied.values()))


def why_not_counted(name: str) -> str:
    return _(
        "This test does not count yet, because your `{name}` says that it is equal to everything. "
        "Finish the code that compares it, so that it gives false for a different value.",
        name=name,
    )
