"""A kata's statement, laid out for the terminal."""

import io
import itertools
import re

from rich.console import Console
from rich.markdown import Markdown

from grader.messages import _
from grader.practice.starting import statement
from grader.practice.work import Work
from grader.report import terminal
from grader.report.escaping import printable
from grader.report.layout import WIDTH

SAMPLE = re.compile(r"(?m)^(`{3,})(input|output)[ \t]*$")


def statement_lines(work: Work) -> list[str]:
    labels = {"input": _("Input:"), "output": _("Output:")}
    markdown = SAMPLE.sub(lambda m: f"{labels[m[2]]}\n\n{m[1]}", printable(statement(work)))
    page = io.StringIO()
    width = min(WIDTH, terminal.columns() - 1)
    console = Console(file=page, width=width, color_system=None, legacy_windows=False)
    console.print(_marked(Markdown(markdown, hyperlinks=False)))
    # Markdown's `&#27;` only becomes a control character as it is laid out.
    text = "\n".join(line.rstrip() for line in printable(page.getvalue()).splitlines())
    return re.sub(r"\n{3,}", "\n\n", text).strip("\n").splitlines()


def _marked(document: Markdown) -> Markdown:
    """Headings and `code` must stand out without colour: "written `.`." is not "written .."."""
    for before, token in itertools.pairwise(document.parsed):
        parts = token.children or []
        for part in parts:
            if part.type == "code_inline":
                part.content = f"`{part.content}`"
        if parts and before.type == "heading_open" and before.tag != "h1":
            parts[0].content = f"── {parts[0].content}"
    return document
