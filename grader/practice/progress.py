"""What is remembered of a student's way through the track. No mark ever depends on it."""

import contextlib
import json
from pathlib import Path
from typing import NamedTuple

from grader import cache, messages
from grader.errors import Fault
from grader.kinds import read_settings
from grader.load.kata.kata import Kata
from grader.load.kata.lookup import kata_folders
from grader.load.kata.translation import label
from grader.load.submission import Submission
from grader.messages import _
from grader.places import cache_folder, workspace, write_atomically
from grader.practice.work import Work
from grader.result import Result


class Standing(NamedTuple):
    """A kata of the track, and how far the student has come with it."""

    kata: Path
    difficulty: str
    idea: str
    is_started: bool
    best: float | None

    @property
    def is_solved(self) -> bool:
        return self.best == 100

    @property
    def status(self) -> str:
        if self.is_solved:
            return _("done, 100%")
        if self.best is not None:
            return _("best {score}%", score=f"{self.best:g}")
        return _("started") if self.is_started else ""

    @property
    def way_in(self) -> str:
        """The command that begins the kata, or takes it up again."""
        return "grade" if self.is_started else "start"


def track(faults: list[Fault] | None = None) -> list[Standing]:
    """In the order in which to solve them. What is wrong with their settings joins `faults`."""
    faults = [] if faults is None else faults
    katas = [(folder, read_settings(folder, faults)) for folder in kata_folders().values()]
    return [
        Standing(
            folder,
            label(folder, settings.get("difficulty", "")),
            label(folder, settings.get("idea", settings.get("title", folder.name))),
            Work.on(folder).exists,
            best_score(folder),
        )
        for folder, settings in sorted(katas, key=lambda kata: kata[1].get("order", float("inf")))
    ]


def next_kata(after: Path, katas: list[Standing]) -> Standing | None:
    """The first one that is not solved, looking onwards and then from the start."""
    place = next((number for number, each in enumerate(katas) if each.kata == after), 0)
    waiting = (each for each in katas[place:] + katas[:place] if each.kata != after)
    return next((each for each in waiting if not each.is_solved), None)


def best_score(kata: Path) -> float | None:
    try:
        return float(json.loads(_score_file(kata).read_bytes())["best"])
    except (OSError, ValueError, TypeError, KeyError):
        return None


def record_score(kata: Path, score: float) -> None:
    if score >= (best_score(kata) or 0):
        with contextlib.suppress(OSError):
            cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(_score_file(kata), json.dumps({"best": score}).encode())


def last_result(work: Work) -> Result | None:
    stored = cache.recall(_result_key(work))
    return Result.from_json(stored) if stored else None


def current_result(work: Work, kata: Kata, source: Submission) -> Result | None:
    """The last one, unless the work or the kata has changed since."""
    last = last_result(work)
    return last if last and (last.kata_hash, last.source_hash) == (kata.hash, source.hash) else None


def record_result(work: Work, result: Result) -> None:
    cache.store(_result_key(work), result._replace(revealed=()).to_json())


def _result_key(work: Work) -> object:
    return ("last result", str(work.kata), str(work.path.resolve()), messages.language())


def _score_file(kata: Path) -> Path:
    """Beside the cache's entries, not among them, so that it outlasts an update of the grader."""
    return cache_folder() / "progress" / f"{cache.digest(str(workspace()), str(kata))}.json"
