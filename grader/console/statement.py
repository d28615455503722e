"""A kata's statement, laid out for the terminal."""

import io
import itertools
import re
from typing import Any, ClassVar

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Markdown, TableElement
from rich.padding import Padding
from rich.segment import Segment
from rich.style import Style
from rich.table import Table
from rich.text import Text
from rich.theme import Theme

from grader.messages import _
from grader.practice.starting import statement
from grader.practice.work import Work
from grader.report import terminal
from grader.report.escaping import printable
from grader.report.layout import BOLD, WIDTH, paint

SAMPLE = re.compile(r"(?m)^(`{3,})(input|output)[ \t]*$")
GLUE = "\N{BRAILLE PATTERN BLANK}"  # Stands for a space at which no line may break.
INDENT = 4
THEME = Theme({"markdown.code": Style(meta={"code": True})})


def statement_lines(work: Work) -> list[str]:
    width = min(WIDTH, terminal.columns() - 1)
    return laid_out(statement(work), width, terminal.has_colour())


def laid_out(markdown: str, width: int, colour: bool) -> list[str]:
    labels = {"input": _("Input:"), "output": _("Output:")}
    markdown = SAMPLE.sub(lambda m: f"{labels[m[2]]}\n\n{m[1]}", printable(markdown))
    console = Console(file=io.StringIO(), width=width, theme=THEME, legacy_windows=False)
    document = _marked(_Document(markdown, hyperlinks=False), width)

    def shown(segment: Segment) -> str:
        # Markdown's `&#27;` only becomes a control character as it is laid out.
        text = printable(segment.text).replace(GLUE, " ")
        is_code = bool(segment.style and segment.style.meta.get("code"))
        return paint(text, BOLD, colour and is_code)

    lines = console.render_lines(document, pad=False)
    text = "\n".join("".join(map(shown, line)).rstrip() for line in lines)
    return re.sub(r"\n{3,}", "\n\n", text).strip("\n").splitlines()


class _Table(TableElement):
    """One that is too wide is given a row at a time, since narrow columns would split its code."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        parts = super().__rich_console__(console, options)
        tables = [part for part in parts if isinstance(part, Table)]
        unlimited = options.update_width(10 * options.max_width)
        needed = max(console.measure(table, options=unlimited).maximum for table in tables)
        if needed <= options.max_width or not (self.header and self.header.row and self.body):
            yield from tables
            return
        headings = [cell.content.plain for cell in self.header.row.cells]
        for row in self.body.rows:
            first, *rest = (cell.content for cell in row.cells)
            yield first
            for heading, cell in zip(headings[1:], rest, strict=False):
                label = f"{heading}: " if heading and len(rest) > 1 else ""
                yield Padding(Text.assemble(label, cell), (0, 0, 0, INDENT))


class _Document(Markdown):
    elements: ClassVar[dict[str, Any]] = {**Markdown.elements, "table_open": _Table}


def _marked(document: Markdown, width: int) -> Markdown:
    """Headings and signs must stand out without colour: "written “.”." is not "written .."."""
    for before, token in itertools.pairwise(document.parsed):
        parts = token.children or []
        for part in (part for part in parts if part.type == "code_inline"):
            if not any(map(str.isalnum, part.content)) or part.content.endswith("."):
                part.content = f"“{part.content}”"
            if len(part.content) < width - 2 * INDENT:
                part.content = part.content.replace(" ", GLUE)
        if parts and before.type == "heading_open" and before.tag != "h1":
            parts[0].content = f"── {parts[0].content}"
    return document
