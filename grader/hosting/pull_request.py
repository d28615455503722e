"""Grading a pull request: its submissions come from its head, and all else from its base."""

import contextlib
import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderError, SubmissionError
from grader.files import SUBMODULE, Item, Tree
from grader.hosting.git import Repository
from grader.hosting.misplaced import find_misplaced
from grader.kinds import listed_packages, load_kata, outline_kata
from grader.load.kata.kata import Kata
from grader.load.kata.lookup import kata_folders
from grader.load.languages.table import Languages, load_languages
from grader.load.submission import LANGUAGE_FILE, Submission, read_submission
from grader.messages import _
from grader.pipeline import add_hidden, grade_loaded, grade_visible, must_explain_first
from grader.places import workspace
from grader.report import Refusal
from grader.result import Result
from grader.run.sandbox.box import scratch_folder
from grader.run.sandbox.modes import contained


class PullRequest(NamedTuple):
    submissions: Mapping[str, Mapping[str, Item]]  # By folder, whose last part names the kata.
    deleted: Sequence[str]
    ignored: Sequence[str]
    misplaced: Sequence[Refusal]
    secrets: Sequence[Path]  # In the checkout.


@contextlib.contextmanager
def pull_request(base: str, head: str) -> Iterator[PullRequest]:
    """Meanwhile the current folder is a copy of the base, so katas and settings are found there."""
    repository, here = Repository.around(workspace()), Path.cwd()
    base, head = repository.commit(base), repository.commit(head)
    with scratch_folder() as scratch:
        os.chdir(repository.unpack(base, scratch))
        try:
            yield _read(repository, base, head)
        finally:
            os.chdir(here)


def _read(repository: Repository, base: str, head: str) -> PullRequest:
    changes = repository.changes(base, head)
    katas, languages = kata_folders(), load_languages(workspace())

    folders = {change.path: _folder_of(change.path, katas, languages) for change in changes}
    touched: dict[str, dict[str, Item]] = {name: {} for name in sorted(folders.values()) if name}
    for path, item in repository.files(head, "submissions").items():
        if (folder := _folder_of(path, katas, languages)) in touched:
            touched[folder][path] = item
    present = {folder: files for folder, files in touched.items() if files}
    return PullRequest(
        submissions=present,
        deleted=[folder for folder in touched if folder not in present],
        ignored=[path for path, folder in folders.items() if folder not in present],
        misplaced=[] if present else list(find_misplaced(repository, changes, katas, languages)),
        secrets=[repository.root / name for name in ("katas", "reference", "submissions", ".git")],
    )


def needs(request: PullRequest) -> tuple[list[str], list[str]]:
    """The languages and frameworks, and the Python packages that grading it takes."""
    languages: set[str | None] = set()
    packages: set[str] = set()
    for folder in request.submissions:
        try:
            packages.update(listed_packages(_kata_folder(folder)))
            kata = outline_kata(_kata_folder(folder))
            submission = read_submission(
                Tree.of("", request.submissions[folder]).under(folder), kata
            )
        except GraderError:
            continue  # Grading will say why.
        packages.update(kata.packages)
        languages |= {program.language.id for program in submission.programs}
        for each in kata.programs:
            languages |= {each.solution_language, each.validator and each.validator.language}
            languages.update(each.found.tools)
    return sorted(filter(None, languages)), sorted(packages)


def grade_pull_request(
    request: PullRequest, sandbox: str, jobs: int
) -> tuple[list[Result], list[Refusal]]:
    refused = list(request.misplaced)
    if not request.submissions:
        return [], refused
    work: dict[str, tuple[Kata, Submission]] = {}
    for folder in request.submissions:
        with _refusing(folder, refused):
            work[folder] = _load(request, folder)
    secrets = [*request.secrets, *(path for kata, _work in work.values() for path in kata.secrets)]
    with contained(sandbox, secrets) as box:
        in_two_rounds = any(must_explain_first(kata, box) for kata, _work in work.values())
        first_round = grade_visible if in_two_rounds else grade_loaded
        results: dict[str, Result] = {}
        for folder, each in work.items():
            with _refusing(folder, refused):
                results[folder] = first_round(*each, box, jobs)
        for folder in [*results] if in_two_rounds else []:
            with _refusing(folder, refused):
                results[folder] = add_hidden(results.pop(folder), *work[folder], box, jobs)
    return [r.for_student()._replace(submission=name) for name, r in results.items()], refused


@contextlib.contextmanager
def _refusing(folder: str, refused: list[Refusal]) -> Iterator[None]:
    """One submission's error does not stop the others."""
    try:
        yield
    except SubmissionError as error:
        refused.append(Refusal(folder, str(error)))
    except GraderError as error:
        reason = _("The kata or the machine is at fault.")
        refused.append(Refusal(folder, f"{reason}\n{error}"))


def _folder_of(path: str, katas: Collection[str], languages: Languages) -> str:
    """The submission that a path is part of, or nothing. Clutter is part of none."""
    parts = path.split("/")
    depth = next((n for n in (2, 3) if len(parts) >= n and parts[n - 1] in katas), 0)
    if parts[0] != "submissions" or not depth:
        return ""
    inside = [] if parts[depth:] == [LANGUAGE_FILE] else parts[depth:]
    if any(map(languages.ignores, inside)):
        return ""
    return "/".join(parts[:depth])


def _kata_folder(submission: str) -> Path:
    return kata_folders()[submission.rpartition("/")[2]]


def _load(request: PullRequest, folder: str) -> tuple[Kata, Submission]:
    kata = load_kata(_kata_folder(folder))
    files = request.submissions[folder]
    if modules := [path for path, item in files.items() if item.kind == SUBMODULE]:
        raise SubmissionError(
            _(
                "{path} is a submodule. Commit your own files in {folder}/.",
                path=modules[0],
                folder=folder,
            )
        )
    return kata, read_submission(Tree.of("", files).under(folder), kata)
