"""The worked solutions that a course gives, for a student who has passed. A handout has none."""

from pathlib import Path

from grader.kinds import read_settings
from grader.load.kata.kata import root_of
from grader.practice.work import Work
from grader.result import Result, Verdict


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


def is_in_same_language(program: Path, result: Result) -> bool:
    ending = Path(result.file).suffix
    return program.suffix == ending or any(program.rglob(f"*{ending}"))
