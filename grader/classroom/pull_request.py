"""Grading a pull request: its submissions come from git, and all else from this checkout."""

import errno
import fnmatch
import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from grader.classroom.git import LINK, SUBMODULE, File, Repository
from grader.classroom.misplaced import find_misplaced
from grader.errors import GraderError, SubmissionError
from grader.load.kata import Kata, kata_folders, load_kata
from grader.load.languages import Languages, load_languages
from grader.load.submission import LANGUAGE_FILE, MAX_BYTES, MAX_FILES, Submission, load_submission
from grader.pipeline import grade_loaded
from grader.places import short, workspace
from grader.report import Refusal
from grader.result import Result
from grader.sandbox.box import scratch_folder
from grader.sandbox.modes import choose_mode, contained


class PullRequest(NamedTuple):
    repository: Repository
    submissions: Mapping[str, Sequence[File]]  # By folder, whose last part names the kata.
    deleted: Sequence[str]
    ignored: Sequence[str]
    misplaced: Sequence[Refusal]


def read_pull_request(base: str, head: str) -> PullRequest:
    repository = Repository.around(workspace())
    base, head = repository.commit(base), repository.commit(head)
    changes = repository.changes(base, head)
    katas, languages = kata_folders(), load_languages(workspace())

    folders = {change.path: _folder_of(change.path, katas, languages) for change in changes}
    touched: dict[str, list[File]] = {name: [] for name in sorted(folders.values()) if name}
    for file in repository.files(head, "submissions"):
        if (folder := _folder_of(file.path, katas, languages)) in touched:
            touched[folder].append(file)
    present = {folder: files for folder, files in touched.items() if files}
    return PullRequest(
        repository,
        submissions=present,
        deleted=[folder for folder in touched if folder not in present],
        ignored=[path for path, folder in folders.items() if folder not in present],
        misplaced=[] if present else list(find_misplaced(repository, changes, katas, languages)),
    )


def languages_needed(request: PullRequest) -> list[str]:
    needed = set()
    for folder in request.submissions:
        try:
            kata, submission = _load(request, folder)
        except GraderError:
            continue  # Grading will say why.
        needed |= {submission.language.id, kata.solution_language, kata.validator_language}
    return sorted(filter(None, needed))


def grade_pull_request(
    request: PullRequest, sandbox: str, jobs: int
) -> tuple[list[Result], list[Refusal]]:
    if request.submissions:
        choose_mode(sandbox)  # A missing sandbox is one error, not one for each submission.
    results, refused = [], list(request.misplaced)
    for folder in request.submissions:
        try:
            kata, submission = _load(request, folder)
            with contained(sandbox, kata.secrets) as box:
                result = grade_loaded(kata, submission, box, jobs)
            results.append(result._replace(submission=folder))
        except SubmissionError as error:
            refused.append(Refusal(folder, str(error)))
        except GraderError as error:
            refused.append(Refusal(folder, f"The kata or the machine is at fault.\n{error}"))
    return results, refused


def _folder_of(path: str, katas: Collection[str], languages: Languages) -> str:
    """The submission that a path is part of, or nothing. Clutter is part of none."""
    parts = path.split("/")
    depth = next((n for n in (2, 3) if len(parts) >= n and parts[n - 1] in katas), 0)
    if parts[0] != "submissions" or not depth:
        return ""
    inside = [] if parts[depth:] == [LANGUAGE_FILE] else parts[depth:]
    if any(fnmatch.filter(inside, pattern) for pattern in languages.ignore):
        return ""
    return "/".join(parts[:depth])


def _load(request: PullRequest, folder: str) -> tuple[Kata, Submission]:
    kata = load_kata(kata_folders()[folder.rpartition("/")[2]])
    files = request.submissions[folder]
    sources = _sources(folder, files, kata.languages)
    with scratch_folder() as scratch:
        for file in files:
            # Of any other file only the name matters, so a huge one is never read.
            content = request.repository.read(file.blob) if file in sources else b""
            _write(scratch, file.path, content)
        try:
            return kata, load_submission(scratch / folder, kata)
        except SubmissionError as error:
            raise SubmissionError(str(error).replace(short(scratch) + os.sep, "")) from error


def _sources(folder: str, files: Sequence[File], languages: Languages) -> set[File]:
    """The files to read, once it is sure that they are ordinary and within the limits."""
    if len(files) > MAX_FILES:
        limit = f"the limit of {MAX_FILES:,} files"
        raise SubmissionError(f"{folder} holds more than {limit}. Keep only your program there.")
    endings = languages.endings
    sources = {
        file
        for file in files
        if PurePosixPath(file.path).suffix.lower() in endings
        or file.path == f"{folder}/{LANGUAGE_FILE}"
    }
    for file in files:
        if file.mode == SUBMODULE or file.path == folder or (file.mode == LINK and file in sources):
            kind = {LINK: "a link", SUBMODULE: "a submodule"}.get(file.mode, "not a folder")
            raise SubmissionError(f"{file.path} is {kind}. Commit your own files in {folder}/.")
    if sum(file.size for file in sources) > MAX_BYTES:
        largest = max(sources, key=lambda file: file.size)
        limit = f"the limit of {MAX_BYTES >> 20} MB of source code"
        raise SubmissionError(f"With {largest.path}, the submission passes {limit}.")
    return sources


def _write(scratch: Path, name: str, content: bytes) -> None:
    path = scratch / name
    unusable = SubmissionError(f"No file can be called {name} on this machine. Rename it.")
    if ".." in path.parts or not path.is_relative_to(scratch):  # Git can store such names.
        raise unusable
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        if error.errno in (errno.ENAMETOOLONG, errno.EEXIST, errno.ENOTDIR, errno.EINVAL):
            raise unusable from error
        raise
