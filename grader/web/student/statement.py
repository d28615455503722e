"""A kata's statement as HTML. HTML that it holds stays text, and it loads nothing from outside."""

import base64
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from grader.load.kata.kata import Kata
from grader.messages import _

PICTURES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".svg": "svg+xml"}
COMMENT = re.compile(r"(?s)<!--.*?(-->|\Z)")  # An author's note, which `show` leaves out too.
OUTSIDE = re.compile(r"(?i)https?://")
Tokens = Sequence[Token]


def statement_html(markdown: str, kata: Kata) -> Markup:
    parser = MarkdownIt("commonmark", renderer_cls=_Renderer).enable(["table", "strikethrough"])
    return Markup(parser.render(markdown, {"kata": kata}))


class _Renderer(RendererHTML):
    """Each method lays out the tokens of its name."""

    def html_inline(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        return str(escape(COMMENT.sub("", tokens[idx].content)))

    def html_block(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        text = self.html_inline(tokens, idx, options, env).strip()
        return text and f"<pre>{text}</pre>\n"

    def fence(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        name, code = tokens[idx].info.strip().partition(" ")[0], tokens[idx].content
        if label := {"input": _("Input"), "output": _("Output")}.get(name):
            sample = Markup(
                '<figure class="sample"><figcaption>{}</figcaption><pre>{}</pre></figure>'
            )
            return str(sample.format(label, code))
        try:
            html = highlight(code, get_lexer_by_name(name), HtmlFormatter(nowrap=True))
        except ClassNotFound:
            html = escape(code)
        return f"<pre>{html}</pre>\n"

    def link_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        """A link to one of the kata's files leads nowhere, as no file is served."""
        if OUTSIDE.match(address := str(tokens[idx].attrs["href"])):
            return f'<a href="{escape(address)}" target="_blank" rel="noreferrer">'
        return "<a>"

    def image(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        source, about = str(tokens[idx].attrs["src"]), escape(tokens[idx].content)
        if OUTSIDE.match(source):
            link = Markup('<a href="{}" target="_blank" rel="noreferrer">{}</a>')
            return str(link.format(source, about or source))
        if not (path := _picture(unquote(source), env["kata"])):
            return str(about)
        data = base64.b64encode(path.read_bytes()).decode("ascii")
        return f'<img alt="{about}" src="data:image/{PICTURES[path.suffix.lower()]};base64,{data}">'


def _picture(name: str, kata: Kata) -> Path | None:
    """Only one that a handout would hold too."""
    for part in (kata, *kata.parts):
        if (path := part.folder / name) in part.files.public and path.suffix.lower() in PICTURES:
            return path
    return None
