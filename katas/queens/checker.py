"""Decides whether an output of `queens` is right, since a board may have many right answers.

Diagnosis compares programs by these sentences, so each names a kind of fault and never a place.
"""

import re

from grader.kit import _

IMPOSSIBLE = ["impossible"]


def check(given: str, output: str, answer: str) -> str | None:
    """None if the output is right, or else what is wrong with its first wrong line."""
    boards = read_boards(given)
    lines = output.rstrip().splitlines()
    if len(lines) < len(boards):
        return _("There are too few lines: print one for each board.")
    if len(lines) > len(boards):
        return _("There are too many lines: print one for each board.")
    for board, line, expected in zip(boards, lines, answer.splitlines(), strict=False):
        if fault := line_fault(board, line.split(), expected.split() != IMPOSSIBLE):
            return fault
    return None


def read_boards(given: str) -> list[list[str]]:
    words = iter(given.split())
    return [[next(words) for _ in range(int(next(words)))] for _ in range(int(next(words)))]


def line_fault(board: list[str], words: list[str], is_possible: bool) -> str | None:
    if words == IMPOSSIBLE:
        return _("You print `impossible`, but the queens can be placed.") if is_possible else None
    if not all(re.fullmatch(r"-?[0-9]{1,20}", word) for word in words):
        return _("A line must hold only column numbers, or only the word `impossible`.")
    if len(words) != len(board):
        return _("A line does not give exactly one column for each row.")
    fault = placement_fault(board, [int(word) - 1 for word in words])
    if fault is None and not is_possible:
        return _(
            "Your queens obey the rules, so the expected output is wrong. Tell your instructor."
        )
    return fault


def placement_fault(board: list[str], columns: list[int]) -> str | None:
    size, queens = len(board), list(enumerate(columns))
    if min(columns) < 0:
        return _("A column number is too small: the leftmost column is 1.")
    if max(columns) >= size:
        return _("A column number is too large: the rightmost column is n.")
    if any(board[row][column] == "#" for row, column in queens):
        return _("A queen stands on a blocked cell.")
    if len(set(columns)) < size:
        return _("Two queens share a column.")
    if len({row + column for row, column in queens}) < size:
        return _("Two queens share a rising diagonal.")
    if len({row - column for row, column in queens}) < size:
        return _("Two queens share a falling diagonal.")
    return None
