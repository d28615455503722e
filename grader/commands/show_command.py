"""`show`: a kata's statement, laid out for the terminal."""

import argparse
import io
import itertools
import re

from rich.console import Console
from rich.markdown import Markdown

from grader.commands import keys
from grader.commands.work import Work, add_kata, find_work
from grader.errors import UsageError
from grader.load.yaml.tree import read_text
from grader.places import short
from grader.report import terminal
from grader.report.escaping import printable
from grader.report.layout import WIDTH

SAMPLE = re.compile(r"(?m)^(`{3,})(input|output)[ \t]*$")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)


def main(arguments: argparse.Namespace) -> int:
    work = find_work(arguments.kata)
    if work.exists:
        onward = f"To grade your program: {work.command('grade')}"
    else:
        onward = f"To begin: {work.command('start')}"
    lines = [*statement(work), "", printable(onward)]
    with keys.listening() as key:
        keys.page_through(lines, key)
    return 0


def statement(work: Work) -> list[str]:
    file = work.kata / "README.md"
    if not file.is_file():
        raise UsageError(f"There is no statement at {short(file)}. Ask your instructor.")
    return laid_out(read_text(file)).splitlines()


def laid_out(markdown: str) -> str:
    labelled = SAMPLE.sub(lambda fence: f"{fence[2].title()}:\n\n{fence[1]}", printable(markdown))
    page = io.StringIO()
    width = min(WIDTH, terminal.columns() - 1)
    console = Console(file=page, width=width, color_system=None, legacy_windows=False)
    console.print(_marked(Markdown(labelled, hyperlinks=False)))
    # Markdown's `&#27;` only becomes a control character as it is laid out.
    text = "\n".join(line.rstrip() for line in printable(page.getvalue()).splitlines())
    return re.sub(r"\n{3,}", "\n\n", text).strip("\n")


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
