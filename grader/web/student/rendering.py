"""Templates to HTML. Whatever they are given stays text, unless it is made Markup here."""

import functools
import itertools
import re
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup

from grader.messages import _, language, ngettext
from grader.report import trace
from grader.report.difference import Position
from grader.report.escaping import printable
from grader.report.layout import ELLIPSIS, lines_of

MOST_LINES, MOST_CHARACTERS = 200, 400
TRACE_ROWS = 40
LINES_BEFORE = 20  # Of a difference that lies past MOST_LINES.
CODE = re.compile(r"`([^`\n]+)`")
RUN_OF_A_KIND = re.compile(r"\w+|.?")


class Line(NamedTuple):
    """A line of an input or an output, ready to show."""

    before: str
    marked: str | None = None  # The first difference. It is empty where something is missing.
    after: str = ""
    differs: bool = False
    is_gap: bool = False  # Whether it only says that lines were left out.


def render(template: str, **values: object) -> str:
    return _environment().get_template(f"{template}.jinja").render(values)


def parts() -> Any:
    """The macros of parts.jinja, as functions."""
    return _environment().get_template("parts.jinja").module


def prose(sentence: str) -> Markup:
    """With what is in backticks as code."""
    pieces = zip(itertools.cycle(["{}", "<code>{}</code>"]), CODE.split(printable(sentence)))
    return Markup().join(Markup(form).format(piece) for form, piece in pieces)


def shown_lines(text: str, differs_at: int = 0, at: Position | None = None) -> list[Line]:
    """As many as a page can hold, with the line that differs among them."""
    lines = lines_of(text)
    lines += [""] * (differs_at == len(lines) + 1)  # Where the missing line should be.
    start = differs_at - LINES_BEFORE if MOST_LINES < differs_at <= len(lines) else 0
    shown = _gap(start)
    for number, line in enumerate(lines[start:][:MOST_LINES], start + 1):
        if at and (at.line, at.text) == (number, line):
            shown.append(_with_mark(line, at.offset))
        else:
            shown.append(Line(_cut(line), differs=number == differs_at))
    return shown + _gap(len(lines) - start - MOST_LINES)


def _with_mark(line: str, offset: int) -> Line:
    found = RUN_OF_A_KIND.match(line, offset)
    word = found[0] if found else ""
    before = _cut(line[:offset]) if offset <= MOST_CHARACTERS else _end_of(line[:offset])
    return Line(before, _cut(word), _cut(line[offset + len(word) :]), differs=True)


def _cut(text: str) -> str:
    return printable(text[:MOST_CHARACTERS]) + ELLIPSIS * (len(text) > MOST_CHARACTERS)


def _end_of(text: str) -> str:
    return ELLIPSIS + printable(text[-40:])


def _gap(count: int) -> list[Line]:
    said = ngettext("... {count} line left out ...", "... {count} lines left out ...", count)
    return [Line(said, is_gap=True)] if count > 0 else []


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"_": _, "ngettext": ngettext, "language": language, "trace": trace}
    environment.filters |= {
        "prose": prose,
        "printable": printable,
        "lines": shown_lines,
        "trace_table": functools.partial(trace.table_of, most=TRACE_ROWS),
        "kind": lambda record: type(record).__name__,
    }
    return environment
