"""What is remembered of a student's way through the track. No mark ever depends on it."""

import contextlib
import json
from pathlib import Path

from grader import cache
from grader.commands import shared
from grader.errors import Fault
from grader.kinds import read_settings
from grader.load.kata.lookup import kata_folders
from grader.load.yaml.shapes import Entry
from grader.places import cache_folder, workspace, write_atomically
from grader.result import Result


def track(faults: list[Fault]) -> dict[Path, Entry]:
    """Each kata's folder and settings, in the order in which to solve them."""
    katas = [(folder, read_settings(folder, faults)) for folder in kata_folders().values()]
    return dict(sorted(katas, key=lambda kata: kata[1].get("order", float("inf"))))


def in_order() -> list[Path]:
    """The track's folders. Reading every kata's settings would slow each pass."""
    settings = [folder / "kata.yaml" for folder in kata_folders().values()]
    stamps = [(str(path), path.exists() and path.stat().st_mtime_ns) for path in settings]
    return list(map(Path, cache.remember(("track", stamps), lambda: list(map(str, track([]))))))


def next_kata(after: Path, katas: list[Path]) -> Path | None:
    """The first one that is not done, looking onwards and then from the start."""
    place = katas.index(after) + 1 if after in katas else 0
    waiting = (kata for kata in katas[place:] + katas[:place] if kata != after)
    return next((kata for kata in waiting if best_score(kata) != 100), None)


def way_into(kata: Path) -> str:
    """The command that begins a kata, or takes it up again."""
    is_started = shared.is_started(shared.submission_folder(kata))
    return shared.command_line("grade" if is_started else "start", kata.name)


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


def last_result(kata: Path, submission: Path) -> Result | None:
    stored = cache.recall(_result_key(kata, submission))
    return Result.from_json(stored) if stored else None


def record_result(kata: Path, submission: Path, result: Result) -> None:
    cache.store(_result_key(kata, submission), result._replace(revealed=()).to_json())


def _result_key(kata: Path, submission: Path) -> object:
    return ("last result", str(kata), str(submission.resolve()))


def _score_file(kata: Path) -> Path:
    """Beside the cache's entries, not among them, so that it outlasts an update of the grader."""
    return cache_folder() / "progress" / f"{cache.digest(str(workspace()), str(kata))}.json"
