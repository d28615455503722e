"""The comments of a starter program, found a line at a time so that they can be translated."""

import re
from collections.abc import Callable

# A comment starts with a space, unlike `#include`. Only `//` may follow code, after its `;`.
COMMENT = re.compile(
    r'''(?mx)
    (?P<start> ^[ \t]*(?:\#|;+|--|//)[ ] | ;[ ]+//[ ] | ^[ \t]*(?P<open>"""|(?:/\*|\(\*|\{)[ ]) )
    (?P<text> [A-Za-z][^\r\n]*?[.?:a-z] )
    (?P<end> (?(open)(?:"""|[ ](?:\*/|\*\)|\}))) [ \t]*\r?$ )
    '''
)
FOR_TOOLS = re.compile(r"(type|noqa|eslint[\w-]*):? .*|\S+")


def comments_in(source: str) -> list[str]:
    found = (each["text"] for each in COMMENT.finditer(source))
    return [text for text in found if not FOR_TOOLS.fullmatch(text)]


def with_comments(source: str, reword: Callable[[str], str]) -> str:
    def reworded(found: re.Match[str]) -> str:
        return found["start"] + " ".join(reword(found["text"]).splitlines()) + found["end"]

    return COMMENT.sub(reworded, source)
