"""Gathering the programs that --similar compares, from this term and from earlier ones."""

import contextlib
from collections.abc import Iterator, Sequence, Set
from pathlib import Path, PurePosixPath

from grader.classroom.course import Course
from grader.classroom.intake.download import find_uploads, open_download
from grader.classroom.intake.enrolment import Student, enrol
from grader.classroom.intake.salvage import salvage_sources
from grader.classroom.intake.work import load_work
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.marks.records import shown_source, source_of
from grader.classroom.outputs.similar import Pair, Program, find_pairs
from grader.errors import SubmissionError, UsageError
from grader.files import Tree
from grader.load.kata.kata import Kata
from grader.load.starters import starter_files
from grader.places import short


def earlier_programs(folder: Path, course: Course) -> dict[str, list[Program]]:
    """By kata. They are read as a download is, and never run."""
    found: dict[str, list[Program]] = {kata.name: [] for kata in course.graded}
    with open_download(folder) as tree:
        for student in enrol(find_uploads(tree, course), None).students:
            for kata in course.graded:
                program = _read(tree, student, kata, course)
                if program.source:
                    author = f"{folder.resolve().name}/{student.name}"
                    found[kata.name].append(program._replace(author=author))
    if not any(found.values()):
        raise UsageError(f"{short(folder)} holds no program to compare with.")
    return found


def similar_pairs(
    download: Tree, course: Course, kata: Kata, sheet: Marksheet, earlier: Sequence[Program]
) -> list[Pair]:
    """Work is compared whether or not it could be graded."""
    programs = []
    for entry in sheet.entries.values():
        student, (result, source) = entry.student, entry.unpack()
        if result:
            program = Program(student.name, result.language, source)
        else:
            program = _salvaged(download, student, kata, course)
        if program.source:
            uploads = frozenset(upload.entry for upload in student.uploads)
            programs.append(program._replace(uploads=uploads, full_name=student.full_name))
    return find_pairs(programs, earlier, _starters(kata, {each.language for each in programs}))


def _read(tree: Tree, student: Student, kata: Kata, course: Course) -> Program:
    with contextlib.suppress(SubmissionError):
        if work := load_work(tree, student.uploads, kata, course).submission:
            return Program(student.name, work.language.id, source_of(work))
    return _salvaged(tree, student, kata, course)


def _salvaged(tree: Tree, student: Student, kata: Kata, course: Course) -> Program:
    files = salvage_sources(tree, student.uploads, kata, course)
    source = shown_source((name.removesuffix(".txt"), content) for name, content in files)
    endings = {PurePosixPath(name).suffix.lower() for name in source}
    languages = (kata.languages.by_id[each] for each in (*kata.allowed, *kata.languages.by_id))
    language = next((each.id for each in languages if endings & set(each.endings)), "")
    return Program(student.name, language, source if language else {})


def _starters(kata: Kata, languages: Set[str]) -> Iterator[Program]:
    for language in languages:
        yield Program("", language, shown_source(starter_files(kata, language).items()))
