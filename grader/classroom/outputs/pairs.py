"""Gathering the programs that --similar compares, from this term and from earlier ones."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from pathlib import Path
from typing import NamedTuple

from grader.classroom.course import Course
from grader.classroom.intake import download
from grader.classroom.intake.enrolment import enrol
from grader.classroom.intake.work import load_work
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.marks.records import Records, source_of
from grader.errors import MachineError, SubmissionError, UsageError
from grader.load.kata.kata import Kata
from grader.load.starters import starter_files
from grader.places import short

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


def require_extra() -> None:
    try:
        import pygments  # noqa: F401
    except ImportError as error:
        advice = "Install it with: pip install Pygments"
        raise MachineError(f"--similar needs the extra `similar`. {advice}") from error


def earlier_programs(folder: Path, course: Course) -> dict[str, list[Program]]:
    """By kata. They are read as a download is, and never run."""
    found: dict[str, list[Program]] = {kata.name: [] for kata in course.graded}
    with download.opened(folder) as tree:
        for student in enrol(download.find_uploads(tree, course), None).students:
            for kata in course.graded:
                with contextlib.suppress(SubmissionError):
                    if work := load_work(tree, student.uploads, kata, course).submission:
                        author = f"{folder.resolve().name}/{student.name}"
                        found[kata.name].append(Program(author, work.language.id, source_of(work)))
    if not any(found.values()):
        raise UsageError(f"{short(folder)} holds no program to compare with.")
    return found


def similar_pairs(
    kata: Kata, sheet: Marksheet, records: Records, earlier: Sequence[Program]
) -> list[Pair]:
    from grader.classroom.outputs.similar import find_pairs

    programs = []
    for name, entry in sheet.entries.items():
        result, source = sheet.result(name, records)
        if result:
            uploads = frozenset(upload.entry for upload in entry.student.uploads)
            programs.append(
                Program(name, result.language, source, uploads, entry.student.full_name)
            )
    return find_pairs(programs, earlier, _starters(kata, {each.language for each in programs}))


def _starters(kata: Kata, languages: Set[str]) -> Iterator[Program]:
    for language in languages:
        files = starter_files(kata, language).items()
        yield Program("", language, {name: text.decode(errors="replace") for name, text in files})
