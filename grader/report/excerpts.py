"""An example's long texts, cut down to the parts that matter, as printable lines."""

from collections.abc import Sequence

from grader.columns import pad, width_of
from grader.messages import _
from grader.report import wording
from grader.report.difference import Pointer, Position
from grader.report.escaping import printable
from grader.report.example import Text
from grader.report.layout import ELLIPSIS, columns_of, cut, excerpt

BEFORE = 20  # How many columns of a long line are shown before the difference.


def under_labels(texts: Sequence[Text], most: int, width: int) -> list[list[str]]:
    """For each text, its label and about `most` lines, which include any difference."""
    blocks = []
    for text, start in zip(texts, first_lines(texts, most), strict=True):
        label = text.label
        if start:
            label = _("{label}, from line {line}", label=label, line=start + 1)
        lines = excerpt(text.text, most, width, start) or [wording.nothing()]
        blocks.append([f"{label}:", *lines])
    return blocks


def first_lines(texts: Sequence[Text], most: int) -> list[int]:
    """The line, from 0, at which to start each text so that its difference is seen."""
    if all(text.differs_at < most for text in texts):
        return [0] * len(texts)
    return [max(text.differs_at - 2, 0) for text in texts]


def after_labels(texts: Sequence[Text], most: int, width: int, margin: int = 0) -> list[str]:
    """The texts one under another, each to the right of its label."""
    margin = max(margin, _margin(texts))
    lines = []
    for text in texts:
        first, *rest = excerpt(text.text, most, width - margin) or [wording.nothing()]
        lines += [pad(f"{text.label}:", margin) + first, *(" " * margin + line for line in rest)]
    return lines


def differing_lines(outputs: Sequence[Text], pointer: Pointer, width: int) -> list[str]:
    """The line that differs in each output, with a caret under the place."""
    margin = _margin(outputs)
    expected = window(pointer.expected, width - margin)[0]
    actual, indent = window(pointer.actual, width - margin)
    lines = [
        pad(f"{text.label}:", margin) + (line or wording.nothing())
        for text, line in zip(outputs, (expected, actual), strict=True)
    ]
    return lines if pointer.is_obvious else [*lines, " " * (margin + indent) + "^"]


def window(position: Position, width: int) -> tuple[str, int]:
    """The part of a line round one character, and the column of that character in it."""
    line, index = position.text, position.offset
    before, after = (
        printable(part).replace("\t", "\\t")
        for part in (line[max(0, index - width) : index], line[index : index + width + 1])
    )
    kept, indent = min(BEFORE, width // 3), width_of(before)
    if width_of(before + after) > width and indent > kept + len(ELLIPSIS):
        before = ELLIPSIS + columns_of(before, indent - kept, indent)
    return before + cut(after, width - width_of(before)), width_of(before)


def error_lines(error: str, most: int = 8) -> list[str]:
    """Some runtimes put the cause first and some last, so a long error keeps both ends."""
    lines = [line for line in printable(error).expandtabs(4).splitlines() if line.strip()]
    if len(lines) > most:
        lines = [line for line in lines if line.strip(" ~^")]  # These only underline.
    if len(lines) > most and lines[0].endswith(":"):
        # Python's traceback: a heading, then two lines for each call, and then the cause.
        lines[: -1 - (most - 2) // 2 * 2] = [ELLIPSIS]
    elif len(lines) > most:
        lines[most // 2 : -max(most // 2 - 1, 3)] = [ELLIPSIS]
    return [line[:400] for line in lines]


def _margin(texts: Sequence[Text]) -> int:
    return max(width_of(f"{text.label}: ") for text in texts)
