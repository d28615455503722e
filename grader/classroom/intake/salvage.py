"""The source code in work that cannot be graded, which may still be a copy of another's."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from grader.classroom.course import Course, fold
from grader.classroom.intake.archives import MOST_FILES, open_archive
from grader.classroom.intake.sources import LITTER, is_archive, is_source
from grader.classroom.intake.work import COURSE_SCRIPTS, SIGNS_OF_A_CLONE, folder_for
from grader.classroom.sites.site import Upload
from grader.errors import SubmissionError
from grader.files import FILE, Tree
from grader.load.kata.kata import Kata
from grader.load.submission import MAX_BYTES


def salvage_sources(
    download: Tree, uploads: Sequence[Upload], kata: Kata, course: Course
) -> Iterator[tuple[str, bytes]]:
    """Each with its path, the newest upload's first. What cannot be read is left out."""
    for upload in reversed(uploads):
        if not (course.is_rival(upload.label, kata) or course.is_other(upload.label)):
            alone = Tree.of("", {upload.entry: download.find(upload.entry)})
            yield from _sources(alone, kata, course, 0)


def _sources(tree: Tree, kata: Kata, course: Course, depth: int) -> Iterator[tuple[str, bytes]]:
    """Level by level, so that the student's own files come before a library's."""
    pending = [("", tree)]
    for place, folder in pending:  # It grows meanwhile.
        with contextlib.suppress(SubmissionError, OSError):
            own = folder_for(kata, folder)
            if own is None and SIGNS_OF_A_CLONE & set(folder.names()) - COURSE_SCRIPTS:
                continue
            folder = own or folder
            for name in (name for name in folder.names() if _is_wanted(name, kata, course)):
                with contextlib.suppress(SubmissionError, OSError):
                    if (item := folder.find(name)).kind != FILE:
                        if len(pending) < MOST_FILES:
                            pending.append((f"{place}{name}/", folder.under(name)))
                    elif is_source(name, kata):
                        yield place + name, item.read(MAX_BYTES)
                    elif is_archive(name):
                        with open_archive(name, item, depth) as inside:
                            for path, content in _sources(inside, kata, course, depth + 1):
                                yield f"{place}{name}/{path}", content


def _is_wanted(name: str, kata: Kata, course: Course) -> bool:
    is_litter = name[0] == "." or name in (*LITTER, *COURSE_SCRIPTS) or kata.languages.ignores(name)
    claims = course.graded_in(PurePosixPath(name).stem)
    return not is_litter and (not claims or fold(kata.name) in claims)
