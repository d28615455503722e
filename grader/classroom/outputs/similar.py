"""Pairs of programs that share unusual code. A pair is a lead for a person, never a verdict.

Pygments splits each program into tokens. Comments and layout are dropped, and every run of
tokens is written with its names numbered in order, so that renaming changes nothing.
"""

import functools
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from pygments import token

from grader.classroom.sheets.writing import as_csv

RUN = 12  # Tokens.
LEAST_OWN = 10  # With less unusual code, a program is like others by chance.
LEAST_SIMILARITY = 50
COMMON_SHARE, COMMON_COUNT = 0.5, 3  # Code in more programs than both of these is nobody's own.
MOST_PAIRS = 2000


Lines = Mapping[str, Set[int]]  # By file.


class Program(NamedTuple):
    author: str
    language: str
    source: Mapping[str, str]
    uploads: frozenset[str] = frozenset()  # The members of a team share theirs.
    full_name: str = ""

    def __str__(self) -> str:
        return f"{self.full_name} ({self.author})" if self.full_name else self.author


class Pair(NamedTuple):
    first: Program
    second: Program
    similarity: int
    shared_lines: Callable[[], tuple[Lines, Lines]]  # Worked out only for those that are shown.


class _Token(NamedTuple):
    text: str
    is_name: bool
    line: int


def find_pairs(
    programs: Sequence[Program], earlier: Sequence[Program], starters: Iterable[Program]
) -> list[Pair]:
    """The most alike first. Similarity is the share of the smaller program's own code."""
    everyone = [*programs, *earlier]
    runs = [{run for run, _, _ in _runs(each)} for each in everyone]
    given = {run for starter in starters for run, _, _ in _runs(starter)}
    sizes = Counter(each.language for each in everyone)
    writers = defaultdict(list)
    for index, own in enumerate(runs):
        for run in own - given:
            writers[run].append(index)

    owned: dict[int, float] = defaultdict(float)
    shared: dict[tuple[int, int], float] = defaultdict(float)
    unusual = set()
    for run, who in writers.items():
        if len(who) <= max(COMMON_COUNT, COMMON_SHARE * sizes[everyone[who[0]].language]):
            unusual.add(run)
            weight = 1 / math.sqrt(max(len(who) - 1, 1))  # The more who wrote it, the less it says.
            for index in who:
                owned[index] += weight
            for pair in itertools.combinations(who, 2):
                shared[pair] += weight

    scored = []
    for (a, b), count in shared.items():
        smaller, are_a_team = min(owned[a], owned[b]), everyone[a].uploads & everyone[b].uploads
        if a < len(programs) and smaller >= LEAST_OWN and not are_a_team:
            scored.append((round(100 * count / smaller), count, a, b))
    best = sorted(scored, key=lambda each: (-each[0], -each[1], each[2:]))[:MOST_PAIRS]

    def lines(a: int, b: int) -> dict[str, set[int]]:
        common, found = runs[a] & runs[b] & unusual, defaultdict(set)
        for run, file, span in _runs(everyone[a]):
            if run in common:
                found[file].update(span)
        return found

    def both(a: int, b: int) -> tuple[Lines, Lines]:
        return lines(a, b), lines(b, a)

    return [
        Pair(everyone[a], everyone[b], score, functools.partial(both, a, b))
        for score, _, a, b in best
        if score >= LEAST_SIMILARITY
    ]


def similar_csv(by_kata: Mapping[str, Sequence[Pair]]) -> Iterator[bytes]:
    found = [(kata, pair) for kata, pairs in by_kata.items() for pair in pairs]
    found.sort(key=lambda each: -each[1].similarity)
    rows = ((kata, p.first.author, p.second.author, p.similarity) for kata, p in found)
    return as_csv(("kata", "student", "other", "similarity"), rows)


def _runs(program: Program) -> Iterator[tuple[int, str, set[int]]]:
    """Each run's hash, with its file and its lines."""
    for file, text in program.source.items():
        tokens = list(_tokens(file, text))
        for start in range(len(tokens) - RUN + 1):
            run, numbers = tokens[start : start + RUN], dict[str, int]()
            shape = (numbers.setdefault(t.text, len(numbers)) if t.is_name else t.text for t in run)
            yield hash(tuple(shape)), file, {each.line for each in run}


def _tokens(file: str, text: str) -> Iterator[_Token]:
    line, in_string = 1, False
    pieces: Iterable[tuple[Any, str]] = _lexer(PurePosixPath(file).suffix).get_tokens(text)
    for kind, piece in pieces:
        is_remark = kind in token.Comment or kind in token.String.Doc or not piece.strip()
        if kind in token.String and kind not in token.String.Doc:
            if not in_string:  # Its wording is as easily changed as a name.
                yield _Token('"', False, line)
        elif not is_remark:
            yield _Token(piece.strip(), kind in token.Name, line)
        in_string = kind in token.String
        line += piece.count("\n")


@functools.cache
def _lexer(ending: str) -> Any:
    """Most languages that Pygments does not know have words, numbers and strings like C's."""
    from pygments.lexers import find_lexer_class_for_filename  # Most runs compare nothing.
    from pygments.lexers.c_cpp import CppLexer

    return (find_lexer_class_for_filename(f"a{ending}") or CppLexer)(stripnl=False)
