"""What one run of `class` is asked to do. docs/class.md describes each option."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.classroom.marks.final import Policy
from grader.classroom.sheets.cells import number_in
from grader.classroom.sheets.times import written
from grader.errors import UsageError
from grader.messages import Locale
from grader.places import short


class Options(NamedTuple):
    katas: Sequence[str]
    submissions: Path
    out: Path
    roster: Path | None = None
    cases: Sequence[Path] = ()
    adjust: Path | None = None
    policy: Policy = Policy()
    column: Sequence[str] = ()  # Each is NAME or KATA=NAME.
    points: Sequence[str] = ()  # Each is N or KATA=N.
    similar: bool = False
    earlier: Sequence[Path] = ()
    quick: bool = False
    jobs: int | None = None
    sandbox: str = "required"
    scheduler: str | None = None
    feedback_language: Locale = Locale()

    @property
    def own_paths(self) -> list[Path]:
        """The instructor's, which may lie among the submissions."""
        paths = self.out, self.roster, self.adjust, *self.cases, *self.earlier
        return [path.resolve() for path in paths if path]

    def columns_by_kata(self, katas: Sequence[str]) -> Mapping[str, str]:
        if self.column and not self.roster:
            raise UsageError("--column names a column of the roster. Give --roster too.")
        return _by_kata("--column", self.column, katas)

    def points_by_kata(self, katas: Sequence[str]) -> Mapping[str, float]:
        given = _by_kata("--points", self.points, katas)
        numbers = {kata: number_in(text) or 0 for kata, text in given.items()}
        if any(number <= 0 for number in numbers.values()):
            raise UsageError("--points takes a number above 0, as in --points 20.")
        return numbers

    def as_typed(self) -> dict[str, str]:
        """Those that bear on marks."""
        due, late, rubric = self.policy

        def paths(*some: Path | None) -> str:
            return " ".join(short(path.resolve()) for path in some if path)

        return {
            "--submissions": paths(self.submissions),
            "--roster": paths(self.roster),
            "--cases": paths(*self.cases),
            "--adjust": paths(self.adjust),
            "--due": written(due) if due else "",
            "--late": f"{late.points:g}%{'/day' if late.is_daily else ''}" if late else "",
            "--rubric": " ".join(f"{name}={most:g}" for name, most in rubric.items()),
            "--column": " ".join(self.column),
            "--points": " ".join(self.points),
        }


def _by_kata(option: str, texts: Sequence[str], katas: Sequence[str]) -> dict[str, str]:
    found = {}
    for text in texts:
        name, sign, value = text.partition("=")
        if not (sign and name in katas):
            if len(katas) > 1:
                advice = f"Start it with one of {', '.join(katas)}, then `=`."
                raise UsageError(f"`{option} {text}` does not say which kata it is for. {advice}")
            name, value = katas[0], text
        found[name] = value
    return found
