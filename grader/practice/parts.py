"""A student's way round a kata of several programs."""

import os
from collections.abc import Mapping
from pathlib import Path

from grader.errors import MissingFile, UsageError
from grader.load.kata.kata import Kata
from grader.load.starters import starter_files
from grader.load.submission import Submission
from grader.messages import _
from grader.result import Result, Verdict, in_part


def start_parts(kata: Kata, folder: Path, language: str) -> tuple[list[Path], bool]:
    """The files to edit, and whether any is new. None goes over a student's."""
    starters, files = {}, {}
    for part in kata.parts:
        own = part.languages.by_id[language if language in part.allowed else part.allowed[0]]
        starters[part.name] = starter_files(part, own.id) or {f"main{own.endings[0]}": b""}
        if part.found.alone:  # What its tests import may be another part's program.
            taken = {name for other in kata.parts if other != part for name in other.project.submit}
            spare = taken - {part.project.main}
            starters[part.name] = {n: t for n, t in starters[part.name].items() if n not in spare}
        files[part.name] = {**part.project.supplied, **starters[part.name]}
    to_edit, is_new = [], False
    for part in kata.parts:
        is_apart = not part.project.submit or _clashes(part.name, starters, files)
        home = folder / part.name if is_apart or (folder / part.name).is_dir() else folder
        to_edit += [home / name for name in starters[part.name]]
        is_begun = not part.project.submit and any(home.glob("[!.]*"))
        for name, content in {} if is_begun else files[part.name].items():
            if not os.path.lexists(path := home / name):
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("xb") as file:
                    file.write(content)
                if content.startswith(b"#!"):
                    path.chmod(0o755)
                is_new |= name in starters[part.name]
    return [path for path in to_edit if path.exists()], is_new


def _clashes(
    part: str, starters: Mapping[str, Mapping[str, bytes]], files: Mapping[str, Mapping[str, bytes]]
) -> bool:
    """Whether another part needs one of its names for something else."""
    return any(
        name in (*starters[part], *starters[other]) or files[other][name] != files[part][name]
        for other in files.keys() - {part}
        for name in files[part].keys() & files[other].keys()
    )


def part_to_mend(kata: Kata, result: Result | None) -> tuple[Kata, Result | None]:
    """The first that does not pass, with its own result."""
    if not (result and result.parts):
        return kata.parts[0], None
    pairs = list(zip(kata.parts, result.parts, strict=True))
    return next((pair for pair in pairs if pair[1].verdict != Verdict.PASSED), pairs[0])


def part_with(kata: Kata, source: Submission, file: str) -> tuple[Kata, Submission] | None:
    """The first one of whose sources that is, by its name from the work's folder."""
    for part in kata.parts:
        found, folder, _reason = source.parts[part.name]
        if found and file in (folder + name for name in found.files):
            return part, found
    return None


def part_to_run(
    kata: Kata, source: Submission, case: str | None, last: Result | None, has_input: bool
) -> tuple[Kata, Submission]:
    """That of the case that was named, else the only one there is, else the one that failed."""
    present = [part for part in kata.parts if source.parts[part.name].source]
    if case:
        named = (p for p in kata.parts if case.startswith(in_part(p.name, "")))
        having = (p for p in present for c in p.cases if c.name == case and not c.hidden)
        part = next(named, None) or next(having, present[0])
    elif has_input and len(present) > 1:
        message = _("This kata has several programs. Name the file to run after the kata's name.")
        raise UsageError(message)
    else:
        failed = [each.kata for each in last.parts if each.counterexample] if last else []
        part = next((each for each in present if each.name in failed), present[0])
    found = source.parts[part.name]
    if not found.source:
        raise MissingFile(found.why_missing)
    return part, found.source
