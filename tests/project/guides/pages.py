"""Reads a page of the manual as the steps that its reader takes.

Every fenced block must be one of these:

- a file, if the paragraph above it is only the file's path in backticks;
- commands, if it is marked `sh`;
- output of the last command, if it is marked `text`;
- commands after `$ `, each followed by its output, if it is marked `console`;
- something that no test can run, if `<!-- not run: the reason -->` is on the line above it.
"""

import re
import shlex
from typing import NamedTuple

from markdown_it import MarkdownIt

OMITTED = "..."


class File(NamedTuple):
    line: int
    path: str
    text: str


class Command(NamedTuple):
    line: int
    words: list[str]
    shown: list[str]  # Lines of output.


class NotRun(NamedTuple):
    line: int
    reason: str


def steps_in(page):
    tokens, steps = MarkdownIt().parse(page), []
    for index, block in enumerate(tokens):
        if block.type not in ("fence", "code_block"):
            continue
        line, above = block.map[0] + 1, _text_above(tokens[:index])
        if found := re.fullmatch(r"<!-- not run: (.+) -->", above):
            steps.append(NotRun(line, found[1]))
        elif found := re.fullmatch(r"`([^`]+)`", above):
            steps.append(File(line, found[1], block.content))
        elif block.info in ("sh", "console", "text"):
            _add_commands(block.info, block.content, line, steps)
        else:
            raise ValueError(f"line {line}: this block is not a file, a command or output")
    return steps


def _text_above(tokens):
    return next((token.content.strip() for token in reversed(tokens) if token.content), "")


def _add_commands(kind, content, start, steps):
    for line, text in enumerate(content.splitlines(), start + 1):
        if kind == "sh" or (kind == "console" and text.startswith("$ ")):
            if words := shlex.split(text.removeprefix("$ "), comments=True):
                steps.append(Command(line, words, []))
        elif not (steps and isinstance(steps[-1], Command)):
            raise ValueError(f"line {line}: no command comes before this output")
        elif text.strip() not in ("", OMITTED):
            steps[-1].shown.append(text)


def not_printed(shown, output):
    """The shown lines that the output lacks, in that order. Spacing and wrapping do not count."""
    absent, position = [], 0
    for line in shown:
        words = r"\s+".join(map(re.escape, line.split()))
        if found := re.compile(rf"(?<!\w){words}(?!\.?\w)").search(output, position):
            position = found.end()
        else:
            absent.append(line)
    return absent


def code_spans(page):
    """What stands in backticks in the page's sentences and tables."""
    inline = (child for token in MarkdownIt().parse(page) for child in token.children or ())
    return [each.content for each in inline if each.type == "code_inline"]
