"""A statement's section "How to go about it", for the last hint."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from grader.messages import N_, _
from grader.report.blocks import Block, Code, Quotation

HEADING = N_("How to go about it")


def approach_in(statement: str) -> list[Block]:
    """Its paragraphs, list items and code. A table is left to the statement."""
    blocks: list[Block] = []
    level, bullet = "", ""  # The level is that of its heading, once that has been seen.
    tokens = MarkdownIt("commonmark").enable("table").parse(statement)
    for token, following in zip(tokens, [*tokens[1:], *tokens[-1:]], strict=True):
        if token.type == "heading_open":
            if level and token.tag <= level:
                break
            if following.content.casefold() in (HEADING.casefold(), _(HEADING).casefold()):
                level = token.tag
        elif level and token.type == "list_item_open":
            bullet = f"{token.info}{token.markup} "
        elif level and token.type == "paragraph_open":
            blocks.append(Quotation(bullet + _plain(following)))
            bullet = ""
        elif level and token.type in ("fence", "code_block"):
            blocks.append(Code(token.content.rstrip()))
    return blocks


def _plain(inline: Token) -> str:
    """Code stays between backticks, as in every hint."""
    shapes = {"text": "{}", "code_inline": "`{}`", "softbreak": " ", "hardbreak": " "}
    parts = (shapes.get(part.type, "").format(part.content) for part in inline.children or [])
    return re.sub(" +", " ", "".join(parts))
