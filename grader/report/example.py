"""A failing input in a terminal: what went in, what should have come out, and what did."""

from grader.report import wording
from grader.report.difference import LABEL, Pointer, labelled, point_at
from grader.report.escaping import printable
from grader.report.layout import WIDTH, beside, excerpt, fill, fits, lines_of
from grader.result import Counterexample

MARK = "  ←"


def drawing(example: Counterexample) -> list[str]:
    """The kata's picture of the right answer, under its explanation."""
    picture = [f"  {line}" for line in printable(example.drawing).splitlines()]
    return [*fill(example.explanation and f"Why: {example.explanation}"), *picture]


def comparison(example: Counterexample, most: int, packed: bool = False) -> list[str]:
    """About `most` lines of each output. `packed` puts the input beside them, where that fits."""
    if example.kind == "test":  # Its name and its error are all that there is.
        return []
    if example.kind == "call":
        return _call(example, most)
    pointer = point_at(example, WIDTH - LABEL)
    # Not indented, so that it can be pasted as it stands.
    given = ["Input:", *(excerpt(example.input, 2 * most, WIDTH) or [wording.NOTHING])]
    if example.conversation:
        talk = ["The conversation:", *excerpt(example.conversation, 2 * most, WIDTH)]
        given = talk if packed else [*given, *talk]  # It holds the input too.
    if not (example.expected or example.actual):
        return given + fill(wording.objection(example))
    if example.conversation and example.kind == "text" and _is_only_searched(example):
        wanted = excerpt(example.expected, most, WIDTH)
        return [*given, "Expected:", *wanted, *fill(wording.objection(example))]
    gap = [""] if "" in given else []  # Files are set apart by empty lines.
    lines = [*given, *gap, *_outputs(example, pointer, most)]
    if packed and fits(together := beside(given, *_columns(example, pointer, most))):
        lines = together
    sentence = pointer.sentence if pointer and not pointer.is_obvious else ""
    lines += fill(f"{wording.objection(example)} {sentence}".strip())
    return lines


def _call(example: Counterexample, most: int) -> list[str]:
    lines = []
    for label, text in wording.call_parts(example):
        first, *rest = excerpt(text, 2 * most, WIDTH - 16) or [wording.NOTHING]
        lines += [f"{label + ':':<16}{first}", *(" " * 16 + line for line in rest)]
    return lines + fill(wording.objection(example))


def _outputs(example: Counterexample, pointer: Pointer | None, most: int) -> list[str]:
    """Side by side where they fit, and otherwise only the line that differs."""
    label = wording.actual_label(example)
    if _is_one_line(example):
        expected_line, actual_line = (
            "".join(excerpt(text, 1, WIDTH - LABEL)) for text in (example.expected, example.actual)
        )
        return pointer.lines(label) if pointer else labelled(expected_line, actual_line, label)
    expected, actual = _columns(example, pointer, most)
    if fits(together := beside(expected, actual)):
        return together
    if pointer:
        return [f"Line {pointer.line}:", *pointer.lines(label)]
    return [*expected, *actual]


def _columns(example: Counterexample, pointer: Pointer | None, most: int) -> list[list[str]]:
    """The expected output and the program's, each under its heading, with the difference marked."""
    columns = []
    starts = wording.first_lines_shown(example, most)
    texts = {"Expected": example.expected, wording.actual_label(example): example.actual}
    for (label, text), start in zip(texts.items(), starts, strict=True):
        heading = f"{label}, from line {start + 1}:" if start else f"{label}:"
        columns.append([heading, *(excerpt(text, most, WIDTH, start) or [wording.NOTHING])])
    actual = columns[1]
    if pointer and not pointer.is_obvious:
        if _is_one_line(example):
            actual[1:] = [pointer.actual, " " * pointer.indent + "^"]
        elif (row := pointer.line - starts[1]) < len(actual):
            actual[row] += MARK
    return columns


def _is_only_searched(example: Counterexample) -> bool:
    """Whether `actual` is the output, lacking some words. A conversation has shown it already."""
    return not example.difference and example.actual.endswith("\n")


def _is_one_line(example: Counterexample) -> bool:
    return all(len(lines_of(text)) <= 1 for text in (example.expected, example.actual))
