"""Statements and outputs as HTML."""

import re
from typing import get_args

import pytest

from grader.kinds import load_kata
from grader.report.blocks import Block
from grader.report.difference import Position
from grader.web.student import rendering
from grader.web.student.rendering import Line, prose, shown_lines
from grader.web.student.sentences import SENTENCES
from grader.web.student.statement import statement_html
from tests.support import ROOT, make_kata, write

PAGE = ROOT / "grader/web/student"


def html_of(markdown):
    write(".", {"outside.png": b"outside"})
    kata = make_kata({"README.md": markdown, "a b.png": b"own", "a.png": b"own"})
    return statement_html(markdown, load_kata(kata))


@pytest.mark.parametrize(
    "markdown",
    [
        "<script>a</script>",
        "a <script>a</script>",
        "```input\n<script>\n```",
        "```<script>\n<script>\n```",
        '![<script>"](a.png)',
        "![<script>](https://example.com/a.png)",
        "[<script>](javascript:a)",
    ],
)
def test_a_statement_s_html_stays_text(markdown):
    html = html_of(markdown)
    assert "&lt;script&gt;" in html
    assert not re.search('<script|src="http|href="java', html)


def test_a_statement_has_only_its_own_pictures_and_no_comments():
    html = html_of("![a](a.png) ![b](../../outside.png) ![c](cases.yaml) <!-- 1\n-->\n\n<!-- 2 -->")
    assert html == '<p><img alt="a" src="data:image/png;base64,b3du"> b c </p>\n'


def test_backticks_become_code_and_all_else_stays_text():
    assert prose("<a> `<b>` \x1b `") == "&lt;a&gt; <code>&lt;b&gt;</code> \\x1b `"


def test_the_first_difference_is_marked_wherever_it_is():
    assert shown_lines("a\nb 12 c\n", 2, Position(2, "b 12 c", 2)) == [
        Line("a"),
        Line("b ", "12", " c", differs=True),
    ]
    assert shown_lines("a\n", 2, Position(2, "", 0))[1:] == [Line("", "", "", differs=True)]
    long = shown_lines("".join(f"{n}\n" for n in range(1, 2001)), 1000)
    assert [line.before for line in long if line.differs] == ["1000"]
    assert len(long) == rendering.MOST_LINES + 2 and long[0].is_gap and long[-1].is_gap


def test_every_block_of_a_hint_has_a_layout():
    laid_out = re.findall(r'kind == "(\w+)"', (PAGE / "templates/parts.jinja").read_text("utf-8"))
    assert set(laid_out) == {block.__name__ for block in get_args(Block)}


def test_the_scripts_use_just_the_sentences_that_they_are_given():
    scripts = "".join(path.read_text("utf-8") for path in PAGE.glob("static/*.js"))
    said, quoted = (set(re.findall(p, scripts)) for p in (r'say\("(\w+)"', r'"(\w+)"'))
    assert said <= SENTENCES.keys() <= quoted
