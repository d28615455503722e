"""`class`: grade everyone's work, and write the gradebook, the feedback and the page."""

import argparse
import contextlib
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from grader.classroom import gradebook
from grader.classroom.intake import find_uploads
from grader.classroom.marking import MISSING, NOT_GRADED, UNUSABLE, Executor, Row, mark_class
from grader.classroom.page import write_page
from grader.classroom.records import Move, Records
from grader.classroom.roster import enrol, read_roster
from grader.commands import shared
from grader.errors import UsageError
from grader.files import Tree
from grader.load.kata import Kata, find_kata, load_kata
from grader.parallel import default_jobs
from grader.pipeline import grade_loaded
from grader.places import short, write_atomically
from grader.report.terminal import say, warn
from grader.report.wording import printable
from grader.run.sandbox.modes import contained

MOST_LISTED = 20
PROGRESS = "{n}/{total} done {bar:20} about {remaining} left"
SHEETS = ("gradebook.csv", "changes.csv", "upload.csv")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("katas", metavar="KATA", nargs="+", help="a kata's folder or name, such as attacks")
    about = "holds a folder or a file for each student"
    add("--submissions", metavar="FOLDER", type=Path, required=True, help=about)
    about = "where the results go; give the same one again to grade only what has changed"
    add("--out", metavar="FOLDER", type=Path, required=True, help=about)
    add("--roster", metavar="CSV", type=Path, help="the class list, with a column of ids")
    shared.add_cases(parser)
    shared.add_jobs(parser)
    shared.add_sandbox(parser, "required")
    add("--scheduler", metavar="ADDRESS", help="grade on the Dask cluster at this address")


def main(arguments: argparse.Namespace) -> int:
    katas = _load_katas(arguments)
    folder, out = arguments.submissions.resolve(), arguments.out.resolve()
    ours = [out, *(path.resolve() for path in filter(None, [arguments.roster, *arguments.cases]))]
    if not folder.is_dir():
        raise UsageError(f"There is no folder at {short(folder)}. Unpack the submissions there.")
    if folder == out or any(folder.is_relative_to(out / name) for name in ("results", "feedback")):
        raise UsageError("--out would write among the submissions. Choose another folder.")
    if arguments.roster and arguments.roster.resolve() in [out / name for name in SHEETS]:
        raise UsageError(f"The results would overwrite {arguments.roster}. Copy it elsewhere.")
    roster = read_roster(arguments.roster) if arguments.roster else None
    ours += [path for path in out.parents if path.parent == folder]
    students, strays = enrol(find_uploads(folder, katas, ours), roster)
    if not students:
        raise UsageError(f"{short(folder)} holds no student's folder or program.")

    out.mkdir(parents=True, exist_ok=True)
    records = Records(out)
    moves_before = sum(1 for _ in records.moves())
    secrets = [folder, *ours, *(path for kata in katas for path in kata.secrets)]
    pause = 0.2 if sys.stderr.isatty() else 10  # A log keeps every line.
    with (
        _executor(arguments, katas, secrets) as executor,
        tqdm(total=len(students) * len(katas), bar_format=PROGRESS, mininterval=pause) as progress,
    ):
        rows = mark_class(Tree.on_disk(folder), students, katas, records, executor, progress.update)

    gradebook.write_gradebook(out / "gradebook.csv", rows, katas, roster)
    gradebook.write_csv(out / "changes.csv", Move._fields, records.moves())
    if roster:
        gradebook.write_upload(out / "upload.csv", rows, katas, roster)
    unmatched = "".join(f"{printable(path.name)}\n" for path in strays)
    write_atomically(out / "unmatched.txt", unmatched.encode())
    for row in rows:
        gradebook.write_feedback(out / "feedback", row, katas, records)
    write_page(out / "index.html", rows, katas, strays, records)

    _summarise(rows, katas, strays)
    if moved := sum(1 for _ in records.moves()) - moves_before:
        say(f"Marks that moved: {moved:,}. They are the last rows of changes.csv.")
    say(f"The marks are in {short(out / 'gradebook.csv')}. Open {short(out / 'index.html')}.")
    return _report_faults(rows)


def _load_katas(arguments: argparse.Namespace) -> list[Kata]:
    folders = list(dict.fromkeys(map(find_kata, arguments.katas)))
    if len({folder.name.casefold() for folder in folders}) < len(folders):
        raise UsageError("Two of these katas have the same name. Rename one's folder.")
    if arguments.cases and len(folders) > 1:
        advice = "Name one kata, or put a cases*.yaml file in each kata's folder."
        raise UsageError(f"--cases adds cases to a single kata. {advice}")
    return [load_kata(folder, arguments.cases) for folder in folders]


@contextlib.contextmanager
def _executor(
    arguments: argparse.Namespace, katas: Sequence[Kata], secrets: Sequence[Path]
) -> Iterator[Executor]:
    setting, jobs = arguments.sandbox, arguments.jobs
    if arguments.scheduler:
        from grader.classroom.cluster import on_cluster

        with on_cluster(arguments.scheduler, katas, setting, secrets, jobs) as executor:
            yield executor
    else:
        with contained(setting, secrets) as sandbox:
            yield Executor(
                lambda kata, submission: grade_loaded(kata, submission, sandbox, jobs=1),
                jobs or default_jobs(),
                setting == "required",
            )


def _summarise(rows: Sequence[Row], katas: Sequence[Kata], strays: Sequence[Path]) -> None:
    def name_some(what: str, names: Sequence[str], rest: str = "gradebook.csv") -> None:
        more = len(names) - MOST_LISTED
        if names:
            ending = f", and {more:,} more in {rest}" if more > 0 else ""
            say(f"{what} ({len(names):,}): {', '.join(names[:MOST_LISTED])}{ending}")

    for index, kata in enumerate(katas):
        scored = [row.marks[index] for row in rows if row.marks[index].score is not None]
        kept, full = sum(m.kept for m in scored), sum(m.score == 100 for m in scored)
        counts = f"{len(scored) - kept:,} graded, {kept:,} unchanged, {full:,} with full marks"
        say(f"{kata.name}: {counts}.")
        for status, what in ((MISSING, "  No submission"), (UNUSABLE, "  Unusable")):
            name_some(what, [s.name for s, marks in rows if marks[index].status == status])
    name_some("Files that belong to no student", [path.name for path in strays], "unmatched.txt")


def _report_faults(rows: Sequence[Row]) -> int:
    faults = Counter(m.note for row in rows for m in row.marks if m.status == NOT_GRADED)
    if not faults:
        return 0
    warn(f"Marks left empty because the machine or the kata failed: {faults.total():,}.")
    for reason, count in faults.most_common(5):
        warn(f"({count:,}) {reason}")
    warn("Mend that and run the same command again. Finished marks are kept.")
    return 2
