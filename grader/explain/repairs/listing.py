"""A source file that may not parse, as text that patterns can search."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from grader.explain.repairs.rules import RepairRules
from grader.load.submission import Submission
from grader.text import decode

IN_STRING, IN_UNCLOSED_STRING = "\0", "\1"
# Patterns take too long on a larger file, or on such a line, word or run of blanks.
MOST_BYTES = 30_000
TOO_LONG = re.compile(r"(?m)^.{500}|\w{100}|[ \t]{100}")


class Edit(NamedTuple):
    start: int
    end: int
    new: str


class Listing(NamedTuple):
    """`code` is as long as `text`, with comments blank and only the quotes of strings left."""

    name: str
    text: str
    code: str

    @classmethod
    def of(cls, name: str, text: str, rules: RepairRules) -> "Listing":
        def masked(found: re.Match[str]) -> str:
            if found["comment"]:
                return re.sub(".", " ", found[0])
            if found["string"]:
                return found[0][0] + re.sub(".", IN_STRING, found[0][1:-1]) + found[0][-1]
            return found[0][0] + IN_UNCLOSED_STRING * (len(found[0]) - 1)

        lexer = rules.pattern("(?P<comment>{comment})|(?P<string>{string})|[\"'].*")
        # Patterns are slow on a long run of blanks, such as a comment leaves at a line's end.
        code = re.sub(r"[ \t]{2,}(\n|\Z)?", _line_breaks, lexer.sub(masked, text))
        return cls(name, text, code)

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def start_of(self, line: int) -> int:
        lines = self.text.split("\n")[: max(line - 1, 0)]
        return min(sum(len(each) + 1 for each in lines), len(self.text))

    def line(self, number: int) -> str:
        return self.text[self.start_of(number) :].partition("\n")[0]

    def line_before(self, line: int) -> int:
        """The nearest earlier line that has code."""
        return self.line_at(len(self.code[: self.start_of(line)].rstrip()))

    def edited(self, edits: Iterable[Edit]) -> str:
        """Insertions at one place keep their order."""
        text = self.text
        for start, end, new in sorted(edits, key=lambda edit: edit.start)[::-1]:
            text = text[:start] + new + text[end:]
        return text

    @property
    def unpaired_brackets(self) -> int:
        return sum(abs(self.code.count(a) - self.code.count(b)) for a, b in ("()", "[]", "{}"))


def listing_of(source: Submission, name: str, rules: RepairRules) -> Listing | None:
    """None if the file is too large to search."""
    if len(source.files[name]) > MOST_BYTES:
        return None
    listing = Listing.of(name, decode(source.files[name]).replace("\r\n", "\n"), rules)
    return None if TOO_LONG.search(listing.code) or " " * 200 in listing.text else listing


def _line_breaks(blanks: re.Match[str]) -> str:
    return blanks[0] if blanks[1] is None else "\n" * len(blanks[0])
