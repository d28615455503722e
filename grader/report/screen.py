"""Examples and hints, laid out as printable lines for a terminal."""

import re
from collections.abc import Sequence

from grader.messages import _
from grader.report import blocks, excerpts
from grader.report.escaping import printable
from grader.report.example import Example, Text
from grader.report.layout import WIDTH, beside, excerpt, fill, fits, indented, lines_of
from grader.report.trace_lines import trace_lines

MARK = "  ←"
VALUE_MARGIN = 16
HINT_ROWS = 24  # Of a trace.


def step_lines(step: blocks.Step, width: int = WIDTH) -> list[str]:
    """A hint without its title."""
    sections = (
        [line for block in section for line in block_lines(block, width)]
        for section in step.sections
    )
    return [line for section in sections if section for line in ("", *section)][1:]


def block_lines(block: blocks.Block, width: int = WIDTH) -> list[str]:
    match block:
        case blocks.Paragraph(text):
            return fill(text, "", width)
        case blocks.Quotation(text):
            bullet = found[0] if (found := re.match(r"(\d+[.)]|[-*+]) ", text)) else ""
            lines = fill(text.removeprefix(bullet), " " * (2 + len(bullet)), width)
            return [f"  {bullet}{line.lstrip()}" for line in lines[:1]] + lines[1:]
        case blocks.Code(text):
            return indented(excerpt(text, 8, 200), width)
        case blocks.Command(purpose, command):  # Never wrapped, so that it can be copied.
            return [printable(f"{purpose}: {command}")]
        case blocks.Listing(lines=lines, marked=None):
            return indented(
                (_("line {line}: {code}", line=n, code=code) for n, code in lines), width
            )
        case blocks.Listing(lines=lines, marked=marked):
            numbered = (f"{'>' if n == marked else ' '} {n:>3}  {text}" for n, text in lines)
            return excerpt("\n".join(numbered), len(lines), width)
        case blocks.Texts(texts):
            return _side_by_side(excerpts.under_labels(texts, 10, width), width)
        case Example():
            shown = example_lines(block, width, most=5, packed=True)
            steps = trace_lines(block.trace, width, HINT_ROWS) if block.trace else []
            return shown + [""] * bool(shown and steps) + steps


def example_lines(example: Example, width: int, most: int, packed: bool) -> list[str]:
    """About `most` lines of each output. `packed` puts the input beside them, where that fits."""
    lines = [*fill(example.heading, "", width), *fill(example.advice, "", width)]
    lines += indented(excerpts.error_lines(example.error, most + 2), width)
    if example.is_over_a_limit and most < 10:
        most = 2
    if example.values:
        lines += excerpts.after_labels(example.values, 2 * most, width, VALUE_MARGIN)
    lines += _comparison(example, width, most, packed)
    lines += fill(f"{example.objection} {example.difference}".strip(), "", width)
    lines += fill(example.explanation, "", width)
    return lines + [f"  {line}" for line in printable(example.drawing).splitlines()]


def _comparison(example: Example, width: int, most: int, packed: bool) -> list[str]:
    texts = [example.given, example.conversation]
    inputs = [text for text in texts if text][-1 if packed else 0 :]
    # The input is not indented, so that it can be pasted as it stands.
    given = [line for block in excerpts.under_labels(inputs, 2 * most, width) for line in block]
    columns = _columns(example, width, most)
    if len(columns) < 2:
        return given + [line for column in columns for line in column]
    if packed and fits(together := beside(given, *columns), width):
        return together
    gap = [""] if "" in given else []  # Files are set apart by empty lines.
    return [*given, *gap, *_outputs(example, width, most)]


def _outputs(example: Example, width: int, most: int) -> list[str]:
    """Side by side where they fit, and otherwise only the line that differs."""
    outputs, pointer = example.outputs, example.pointer
    if _are_single_lines(outputs):
        if pointer:
            return excerpts.differing_lines(outputs, pointer, width)
        return excerpts.after_labels(outputs, 1, width)
    columns = _columns(example, width, most)
    if pointer and not fits(beside(*columns), width):
        heading = _("Line {line}:", line=pointer.actual.line)
        return [heading, *excerpts.differing_lines(outputs, pointer, width)]
    return _side_by_side(columns, width)


def _columns(example: Example, width: int, most: int) -> list[list[str]]:
    """Each output under its label, with the difference marked in the program's."""
    outputs, pointer = example.outputs, example.pointer
    columns = excerpts.under_labels(outputs, most, width)
    if pointer and not pointer.is_obvious:
        actual = columns[-1]
        if _are_single_lines(outputs):
            line, indent = excerpts.window(pointer.actual, width)
            actual[1:] = [line, " " * indent + "^"]
        elif (row := pointer.actual.line - excerpts.first_lines(outputs, most)[-1]) < len(actual):
            actual[row] += MARK
    return columns


def _side_by_side(columns: Sequence[Sequence[str]], width: int) -> list[str]:
    together = beside(*columns)
    return together if fits(together, width) else [line for each in columns for line in each]


def _are_single_lines(texts: Sequence[Text]) -> bool:
    return all(len(lines_of(each.text)) <= 1 for each in texts)
