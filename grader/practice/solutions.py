"""The worked solutions that a course gives, for a student who has passed. A handout has none."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderError
from grader.kinds import load_kata, read_settings
from grader.load.kata.kata import root_of
from grader.load.submission import load_submission
from grader.practice.work import Work
from grader.result import Result, Verdict
from grader.text import decode


class Solution(NamedTuple):
    language: str  # Its name.
    files: dict[str, str]


def worked_solutions(work: Work, result: Result) -> list[Path]:
    """Files or folders. Those in the student's language come first."""
    if result.verdict != Verdict.PASSED:
        return []
    own = work.kata / read_settings(work.kata, []).get("solution", "solution.py")
    others = sorted((root_of(work.kata) / "reference" / work.kata.name).glob("[!.]*"))
    found = [path for path in (own, *others) if path.exists()]
    if work.path.resolve() in found:
        return []
    return sorted(found, key=lambda path: not is_in_same_language(path, result))


def sources(work: Work, result: Result) -> list[Solution]:
    """Those solutions, to read. One that is no program for this kata is left out."""
    if not (paths := worked_solutions(work, result)):
        return []
    kata, found = load_kata(work.kata), []
    for path in paths:
        with contextlib.suppress(GraderError):
            source = load_submission(path, kata)
            files = {name: decode(content) for name, content in source.files.items()}
            found.append(Solution(source.language.name, files))
    return found


def is_in_same_language(program: Path, result: Result) -> bool:
    ending = Path(result.file).suffix
    return program.suffix == ending or any(program.rglob(f"*{ending}"))
