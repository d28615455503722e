"""The words that a program prints, set against those of the inputs and the answers."""

import re
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.observations import observation
from grader.explain.source.files import read_sources
from grader.numerals import NUMBER, SEPARATE_NUMBER

WORD = re.compile(rf"{NUMBER.pattern}|\w+|[^\w\s]")


class Vocabulary(NamedTuple):
    foreign: frozenset[str] = frozenset()  # Printed, but in no answer and no input.
    missing: frozenset[str] = frozenset()  # In every answer, but never printed.
    typed: frozenset[str] = frozenset()  # In the program's own strings.

    def foreign_phrase(self, output: str) -> str:
        """The first stretch of a line, up to a number, that has a foreign word."""
        for line in output.splitlines():
            for piece in SEPARATE_NUMBER.split(line):
                if self.foreign.intersection(WORD.findall(piece.casefold())):
                    return piece.strip() if re.search(r"[^\W\d]", piece) else line.strip()
        return ""


def words_in(text: str) -> set[str]:
    return {word for word in WORD.findall(text.casefold()) if not SEPARATE_NUMBER.fullmatch(word)}


@observation
def vocabulary_of(attempt: Attempt) -> Vocabulary:
    small = [each for each in attempt.outcomes if each.case.small]
    answers = [words_in(each.case.answer.text()) for each in small]
    printed = set().union(*(words_in(each.output) for each in small))
    known = set().union(*answers, *(words_in(each.case.input.text()) for each in small))
    # Where answers are made of the input's letters, a new word is just a wrong answer.
    letters = set("".join(known)) if len(known) > 8 else set()
    strings = (s.text[at.start : at.stop] for s in read_sources(attempt) for at in s.strings)
    typed = {word for word in words_in(" ".join(strings)) if len(word) > 2}
    foreign = {word for word in printed - known if word in typed or not set(word) <= letters}
    missing = (set.intersection(*answers) if answers else set()) - printed
    return Vocabulary(frozenset(foreign), frozenset(missing), frozenset(typed))
