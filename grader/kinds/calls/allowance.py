"""What a harness adds to a case's limits, so that its own work costs the student nothing."""

from grader.load.kata.cases import Case
from grader.run.sandbox.box import MB, Limits

IGNORED_BYTES = 16 * MB  # Room for debug prints.
ITEM_SECONDS, ITEM_BYTES = 10e-6, 1000  # To read one item of a list in the call.
PASSING_SECONDS, PASSING_BYTES = 30e-9, 8  # To pass it once more, which C does by copying.
VALUE_SECONDS, VALUE_BYTES = 0.4e-6, 30  # To write one byte of the expected value.


def with_allowance(usual: Limits, case: Case) -> Limits:
    code, value = case.input.code, case.expected.output.size if case.expected else 0
    items = code.count(",")
    passed = items * (code.count("\n") + code.count(";"))
    return usual._replace(
        cpu=usual.cpu + ITEM_SECONDS * items + PASSING_SECONDS * passed + VALUE_SECONDS * value,
        memory=usual.memory + ITEM_BYTES * items + PASSING_BYTES * passed + VALUE_BYTES * value,
        output=usual.output + IGNORED_BYTES,
    )
