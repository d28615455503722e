"""What is shown of a failing input: what went in, what should have come out, and what did."""

from collections.abc import Callable
from typing import NamedTuple

from grader.load.raised import Raised
from grader.messages import _
from grader.report.difference import Pointer, point_at
from grader.report.wording import FAILS, FAILURES, MEMORY_ERROR, Failure
from grader.result import Counterexample, Trace, Verdict


class Text(NamedTuple):
    """An input, an output or a value, whole and as it is, with its label."""

    label: str
    text: str
    differs_at: int = 0  # The line with the first difference, from 1.


class Example(NamedTuple):
    """Any part may be empty. A renderer shows those that are not."""

    heading: str  # What happened, and on what.
    outcome: str  # What happened, as a title.
    advice: str = ""
    error: str = ""  # What a crash or a failed test printed.
    given: Text | None = None
    conversation: Text | None = None  # It holds the input too.
    outputs: tuple[Text, ...] = ()  # The expected one and the program's, to compare line by line.
    values: tuple[Text, ...] = ()  # A call and what came of it, to list one under another.
    objection: str = ""  # Why the answer is wrong, if more is known than where it differs.
    pointer: Pointer | None = None
    explanation: str = ""
    drawing: str = ""
    is_over_a_limit: bool = False  # Its output is then long, and says little.
    trace: Trace | None = None

    @property
    def difference(self) -> str:
        """Where the outputs differ, unless that is plain to see."""
        return self.pointer.sentence if self.pointer and not self.pointer.is_obvious else ""


def example_of(example: Counterexample) -> Example:
    failure = MEMORY_ERROR if example.memory_error else FAILURES.get(example.verdict, FAILS)
    shown = SHAPES.get(example.kind, _output)(example, failure)
    return shown._replace(
        advice=_(failure.advice) if failure.advice else "",
        error="" if shown.objection else example.error,
        explanation=example.explanation and _("Why: {reason}", reason=example.explanation),
        drawing=example.drawing,
        trace=example.trace,
        is_over_a_limit=bool(failure.advice),
    )


def _output(example: Counterexample, failure: Failure) -> Example:
    shown = _compared(example, failure, _("Your output"))
    if not shown.objection:
        return shown
    # The objection is a checker's, so the expected output is not the only right one.
    objection = _("{objection} (Any right answer is accepted.)", objection=shown.objection)
    return shown._replace(objection=objection, pointer=None)


def _other_text(example: Counterexample, failure: Failure) -> Example:
    """A file, an exit status or some words that must be printed."""
    shown = _compared(example, failure, _("Yours"))
    is_whole_output = not example.difference and example.actual.endswith("\n")
    if shown.conversation and is_whole_output:  # The conversation has shown it already.
        return shown._replace(outputs=shown.outputs[:1])
    return shown


def _test_code(example: Counterexample, failure: Failure) -> Example:
    if example.verdict == Verdict.RUNTIME_ERROR:  # A missing function is not quite a crash.
        failure = FAILS
    return _output(example, failure)._replace(given=Text(_("Test code"), example.input))


def _compared(example: Counterexample, failure: Failure, label: str) -> Example:
    at, is_wrong = example.difference, example.verdict == Verdict.WRONG_ANSWER
    outputs = (
        Text(_("Expected"), example.expected, at.expected_line if at else 0),
        Text(label, example.actual, at.line if at else 0),
    )
    talk = Text(_("The conversation"), example.conversation)
    return Example(
        heading=_(failure.on_case, name=example.case) if example.case else _(failure.on_input),
        outcome=_(failure.heading),
        given=Text(_("Input"), example.input),
        conversation=talk if talk.text else None,
        outputs=outputs if example.expected or example.actual else (),
        objection=example.error if is_wrong else "",
        pointer=point_at(example) if is_wrong else None,
    )


def _call(example: Counterexample, failure: Failure) -> Example:
    if example.verdict == Verdict.RUNTIME_ERROR:  # A missing function is not quite a crash.
        failure = FAILS
    is_wrong = example.verdict == Verdict.WRONG_ANSWER
    should = _answer(example.expected, _("Should return"), _("Should raise"), _("Should throw"))
    values = [Text(_("Call"), example.input), should]
    if is_wrong or example.actual:  # A call that did not finish returned nothing.
        values.append(_answer(example.actual, _("It returned"), _("It raised"), _("It threw")))
    if example.printed:
        values.append(Text(_("It printed"), example.printed))
    objection = example.error if is_wrong else ""
    return Example(
        heading=_(failure.on_case, name=example.case) if example.case else _(failure.on_call),
        outcome=_(failure.heading),
        values=tuple(values),
        objection=objection
        and _("{objection} (Any right answer is accepted.)", objection=objection),
    )


def _answer(text: str, returns: str, raises: str, throws: str) -> Text:
    if raised := Raised.read(text):
        return Text(throws if raised.thrown else raises, raised.name)
    return Text(returns, text)


def _test(example: Counterexample, failure: Failure) -> Example:
    """Its name and its error are all that there is."""
    return Example(_(failure.on_test, name=example.input.strip()), _(failure.heading))


# By a counterexample's `kind`, which says what its texts are.
SHAPES: dict[str, Callable[[Counterexample, Failure], Example]] = {
    "": _output,
    "text": _other_text,
    "call": _call,
    "code": _test_code,
    "test": _test,
}
