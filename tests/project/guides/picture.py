"""The README's picture: the grader's report on the program in the student's guide.

To draw it again: python -m tests.project.guides.picture
"""

import os
import re
import tempfile
from html import escape
from unittest import mock

from rich.cells import cell_len
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from tests.project.guides import terminal
from tests.project.guides.pages import File, steps_in
from tests.support import ROOT, write

PICTURE = ROOT / "docs/report.svg"
COMMAND = "nox -s grade -- pizza"
CHARACTER, LINE, MARGIN = 8, 17, 14  # In pixels.


def draw():
    """Grades in the current folder."""
    steps = steps_in((ROOT / "docs/students.md").read_text(encoding="utf-8"))
    program = next(step for step in steps if isinstance(step, File))
    write(".", {program.path: program.text})
    with mock.patch("grader.report.terminal.has_colour", return_value=True):
        _status, report = terminal.run(COMMAND.split())
    # The heading is left out, because it has a hash that changes with any edit of the kata.
    _heading, *lines = Text.from_ansi(report).split()
    return _svg([Text(f"$ {COMMAND}"), *lines])


def _svg(lines):
    width = 2 * MARGIN + CHARACTER * max(line.cell_len for line in lines)
    height = 2 * MARGIN + LINE * len(lines)
    rows = "\n".join(
        f'<text y="{MARGIN + LINE * number - 4}">{"".join(_spans(line))}</text>'
        for number, line in enumerate(lines, 1)
        if line
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" xml:space="preserve" fill="#e6e6e6" font-size="13.3"'
        ' font-family="Menlo, Consolas, DejaVu Sans Mono, monospace">\n'
        f'<rect width="{width}" height="{height}" rx="8" fill="#1e1e1e"/>\n{rows}\n</svg>\n'
    )


def _spans(line):
    """Each run of words is placed at its column, so that tables line up in any font."""
    column = 0
    for text, style, _control in line.render(Console()):
        look = ' font-weight="bold"' if style and style.bold else ""
        if style and style.color:
            look += f' fill="{style.color.get_truecolor(MONOKAI).hex}"'
        for words in re.finditer(r"\S+(?: \S+)*", text):
            x = MARGIN + CHARACTER * (column + cell_len(text[: words.start()]))
            yield f'<tspan x="{x}"{look}>{escape(words[0], quote=False)}</tspan>'
        column += cell_len(text)


if __name__ == "__main__":
    os.environ["KATA_LANG"] = "en"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        PICTURE.write_text(draw(), encoding="utf-8")
        os.chdir(ROOT)
