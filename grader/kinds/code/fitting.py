"""Which pieces of test code compile with a submission, found in as few builds as possible."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from grader.kinds.code.templates import PREFIX, template_for, with_cases
from grader.load.submission import Submission
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.modes import Sandbox

CASE = re.compile(rf"{PREFIX}(\d+)")
PLACE = re.compile(r"([^\s:(/]+)[:(](\d+)")
COMPLAINT = re.compile(r"(?:\berror\b(?: \w+\d)?: *|(?=\bundefined |\b\w+Error: ))(.+)")
DETAIL = re.compile(r" +symbol: +(.+)")
LONGEST_REASON = 300
Codes = Mapping[int, str]


class Fit(NamedTuple):
    """Pieces are given by their numbers."""

    builds: list[tuple[bool, list[int]]]  # Whether each has the usual headers, and its pieces.
    refused: list[tuple[int, str]]  # The others, each with what the compiler said.


def fit(source: Submission, codes: Codes, sandbox: Sandbox) -> Fit:
    """Raises CompileError if the submission does not compile even with no test code."""
    template = template_for(source.language.id)
    if not template.compiles:
        return Fit([(True, list(codes))], [])

    def builder(usual: bool) -> "Builder":
        return Builder(source, usual, lambda attempt: Program(attempt, sandbox).close())

    try:
        refused = builder(True).refused(codes)
    except CompileError as error:
        if not template.clash:
            raise
        plain = builder(False)
        if other := plain.error_alone:
            raise min(other, error, key=lambda each: len(COMPLAINT.findall(str(each)))) from None
        refused = plain.refused(codes)
        return Fit([(False, [n for n in codes if n not in refused])], list(refused.items()))
    builds = [(True, [number for number in codes if number not in refused])]
    clashing = {n: codes[n] for n in refused if re.search(template.clash or "(?!)", refused[n])}
    if clashing and not (plain := builder(False)).error_alone:
        still = plain.refused(clashing)
        builds.append((False, [number for number in clashing if number not in still]))
        refused = {n: why for n, why in refused.items() if n not in builds[1][1]}
    return Fit(builds, list(refused.items()))


class Builder:
    """Tries builds. The cache keeps one that works for when it is run."""

    def __init__(
        self, source: Submission, usual: bool, build: Callable[[Submission], object]
    ) -> None:
        self._source, self._usual, self._build = source, usual, build
        self._errors: dict[tuple[int, ...], CompileError | None] = {}

    @property
    def error_alone(self) -> CompileError | None:
        return self._error({})

    def refused(self, codes: Codes) -> dict[int, str]:
        """Why each of those that do not compile fails. The rest compile together."""
        refused: dict[int, str] = {}
        while error := self._error(rest := {n: codes[n] for n in codes if n not in refused}):
            text = error.whole or str(error)
            found = blamed(text, with_cases(self._source, rest, self._usual).files)
            found = {number: found[number] for number in rest if number in found}
            if not found and self.error_alone:
                raise self.error_alone
            refused |= found or self._halving(rest, text)
        return refused

    def _halving(self, codes: Codes, text: str) -> dict[int, str]:
        """For an error that names no case: the first that the others cannot be built with."""
        pairs, good, bad = list(codes.items()), 0, len(codes)
        while bad - good > 1:
            if error := self._error(dict(pairs[: (middle := (good + bad) // 2)])):
                bad, text = middle, error.whole or str(error)
            else:
                good = middle
        return {pairs[good][0]: reason_in(text.splitlines())}

    def _error(self, codes: Codes) -> CompileError | None:
        if (key := tuple(codes)) not in self._errors:
            attempt = with_cases(self._source, codes, self._usual)
            error = self._error_in(attempt)
            if error and not codes and f"{attempt.main}:" in str(error):  # As for a missing brace.
                error = self._error_in(self._source) or error
            self._errors[key] = error
        return self._errors[key]

    def _error_in(self, attempt: Submission) -> CompileError | None:
        try:
            self._build(attempt)
        except CompileError as error:
            error.args = (str(error).replace("kata_main", "main"),)
            return error
        return None


def blamed(errors: str, files: Mapping[str, bytes]) -> dict[int, str]:
    """The cases that a compiler's text names or points into, each with its first complaint."""
    owners, lines, found = dict(_owners(files)), errors.splitlines(), {}
    for row, line in enumerate(lines):
        if line[:1].isspace():  # A quoted line of source.
            continue
        named, place = CASE.search(line), PLACE.search(line)
        number = int(named[1]) if named else place and owners.get((place[1], int(place[2])))
        if isinstance(number, int) and number not in found and not re.search(r"\bwarning\b", line):
            found[number] = reason_in(lines[row:])
    return found


def reason_in(lines: list[str]) -> str:
    """The first complaint, without its place."""
    for row, line in enumerate(lines):
        if not line[:1].isspace() and (said := COMPLAINT.search(line)):
            details = filter(None, map(DETAIL.fullmatch, lines[row + 1 : row + 4]))
            text = ": ".join([said[1], *(each[1] for each in details)])
            return CASE.sub("test", text)[:LONGEST_REASON]
    return "".join(lines[:1])[:LONGEST_REASON]


def _owners(files: Mapping[str, bytes]) -> Iterator[tuple[tuple[str, int], int]]:
    """The case of each line that lies between the comments `begin` and `end` of one."""
    for name, content in files.items():
        for part in re.finditer(
            rf"(?s)// begin {PREFIX}(\d+)\n.*?// end {PREFIX}".encode(), content
        ):
            first = content.count(b"\n", 0, part.start()) + 1
            for row in range(first, first + part[0].count(b"\n") + 1):
                yield (name.rpartition("/")[2], row), int(part[1])
