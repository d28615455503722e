"""What `class` tells the instructor when it has finished, a line at a time."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.classroom.intake.enrolment import Student
from grader.classroom.marks import causes
from grader.classroom.marks.mark import MISSING, NOT_GRADED, UNUSABLE
from grader.classroom.marks.marking import Marked
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.marks.out_folder import OutFolder
from grader.classroom.outputs import upload
from grader.classroom.outputs.class_results import ClassResults
from grader.classroom.outputs.returned import Returns
from grader.classroom.sites.roster import Column, Roster
from grader.places import short
from grader.report.escaping import one_line
from grader.report.wording import counted
from grader.result import Verdict

MOST_LISTED, MOST_CAUSES, MOST_FAULTS = 20, 3, 5


class Summary(NamedTuple):
    lines: Sequence[str]
    problems: Sequence[str]
    is_complete: bool  # Whether every mark, and the upload, could be made.


def summarise(results: ClassResults, out: OutFolder, moves: int) -> Summary:
    """`moves` counts the raw scores that this run changed."""
    marks = [each for some in results.marks.values() for each in some]
    problems = list(_faults(marks))
    if doubt := results.column_doubt:
        problems += [f"There is no upload.csv. {doubt}", "Then run again. Finished marks are kept."]
    is_complete = not doubt and all(each.mark.status != NOT_GRADED for each in marks)
    return Summary(list(_lines(results, out, moves)), problems, is_complete)


def _lines(results: ClassResults, out: OutFolder, moves: int) -> Iterator[str]:
    before, run = results.before, results.run
    returns = run.returns or Returns()
    for sheet in results.sheets:
        yield from _marks(sheet, results.marks[sheet.kata], run.enrolment.students)
        if sheet.kata in before:
            yield from _differences(sheet, before[sheet.kata])
        if run.roster and sheet.column:
            yield from _upload(sheet, run.roster, sheet.column)
        if results.similar is not None:
            found = counted(len(results.similar[sheet.kata]), "pair")
            yield f"  Alike enough to look at: {found}, in similar.csv and on the page."
    yield from _some("Kept from earlier runs", [k for k in before if k not in results.marks])
    yield from _some(
        "In feedback.zip without their own mark or comment, as a team may read the file",
        returns.without_own_marking(results.sheets),
    )
    yield from _some(
        "Not in feedback.zip, as the site would not pass on a file that they can open",
        returns.undeliverable,
    )
    yield from _unmatched(run.enrolment.unmatched)
    yield from run.enrolment.doubts
    yield from _some(f"Moved to {short(out.kept_in)} rather than lost", out.kept, "that folder")
    if any(name == "gradebook.csv" or name.startswith("feedback/") for name in out.kept):
        yield "A mark or a comment that is edited by hand lasts only in --adjust or in `mark`."
    if moves:
        yield f"Scores that moved: {moves:,}. They are the last rows of changes.csv."
    gradebook, page = short(out.path / "gradebook.csv"), short(out.path / "index.html")
    yield f"The marks are in {gradebook}. Open {page}."
    if run.roster and run.has_upload:
        yield f"The file for the course site is {short(out.path / 'upload.csv')}."


def _marks(sheet: Marksheet, marks: Sequence[Marked], students: Sequence[Student]) -> Iterator[str]:
    known = {each.name: each.full_name for each in students if each.full_name != each.name}
    entries = [(f"{n} ({known[n]})" if known.get(n) else n, e) for n, e in sheet.entries.items()]
    scored = [each for each in marks if each.mark.score is not None]
    kept, full = sum(m.is_kept for m in scored), sum(m.mark.score == 100 for m in scored)
    counts = f"{len(scored) - kept:,} graded, {kept:,} unchanged since the last run"
    yield f"{sheet.kata}: {counts}. Programs that score 100%: {full:,}."
    for what, names in {
        "No submission": [name for name, each in entries if each.mark.status == MISSING],
        "Unusable": [name for name, each in entries if each.mark.status == UNUSABLE],
        "Does not compile": [
            name for name, each in entries if each.mark.status == Verdict.COMPILE_ERROR
        ],
        "Late": [name for name, each in entries if each.final.is_penalised],
        "Late, with no penalty": [
            name for name, each in entries if each.final.lateness and not each.final.is_penalised
        ],
        "No late penalty until --adjust has the time of handing in, as `handed_in`, for these": [
            name for name, each in entries if each.final.is_time_unknown
        ],
        "Excused": [name for name, each in entries if each.final.is_excused],
        "No final mark until --adjust or `mark` has their rubric": [
            name for name, each in entries if each.final.awaited
        ],
        "Handed in again since staff commented; see them in `mark`": [
            name for name, each in entries if each.outdated
        ],
    }.items():
        yield from _some(f"  {what}", names)
    for group in causes.ranked((name, each.mark.causes) for name, each in entries)[:MOST_CAUSES]:
        _, cause = group[0]
        if len(group) > 1:
            known_as = f" ({cause.id})" if cause.kind in (causes.TRAP, causes.NOTE) else ""
            guess = ", as a guess" if cause.is_guess else ""
            yield f"  {counted(len(group), 'student')}{guess}: {one_line(cause.title)}{known_as}"


def _differences(sheet: Marksheet, before: Marksheet) -> Iterator[str]:
    for option, old in (before.options or {}).items():
        if (new := (sheet.options or {}).get(option, "")) != old:
            now = f"is {new}" if new else "is not given"
            yield f"  This time {option} {now}. In the last run it was {old or 'not given'}."
    down: list[str] = []
    up: list[str] = []
    for name, entry in sheet.entries.items():
        old_mark = before.entries[name].last if name in before.entries else None
        new_mark = entry.final.percent
        if old_mark is None or entry.on_site:
            continue
        if new_mark is not None and new_mark != old_mark:
            (down if new_mark < old_mark else up).append(f"{name} {old_mark:g} to {new_mark:g}")
        elif entry.last is None and not entry.final.is_excused:
            down.append(f"{name} {old_mark:g} to no mark")
    yield from _some("  Went down", down, most=len(down))  # Each of them may have to be told.
    yield from _some("  Went up", up)
    had_marks = (name for name, old in before.entries.items() if old.last is not None)
    gone = [name for name in had_marks if name not in sheet.entries]
    yield from _some("  Had a mark, and are no longer in the class", gone, "journal.jsonl")


def _upload(sheet: Marksheet, roster: Roster, column: Column) -> Iterator[str]:
    found = upload.changes(sheet, roster, column)
    scale = f"out of {column.most:g}" if column.most else "as percentages"
    which = "the new column" if column.is_new else "the column"
    yield f"  In upload.csv the marks are in {which} `{column.heading}`, {scale}."
    if column.is_new and roster.site:
        yield f"  If {roster.site} has a column for it under another name, give that as --column."
    same = f" The site already has {counted(len(found.same), 'other')}." * bool(found.same)
    yield f"  Uploading it sets {counted(len(found.filled + found.replaced), 'mark')}.{same}"
    yield from _some("  Replacing a mark from an earlier run", found.replaced)
    what = "  Kept, as they may have been typed on the site (empty a cell to replace it)"
    yield from _some(what, found.kept)
    what = f"  Enter by hand, as {roster.site or 'the site'} would not take the mark from a file"
    yield from _some(what, found.by_hand)


def _unmatched(unmatched: Mapping[str, str]) -> Iterator[str]:
    for reason in dict.fromkeys(unmatched.values()):
        names = [name for name, why in unmatched.items() if why == reason]
        for line in _some("Not graded", names, "unmatched.txt"):
            yield f"{line}\n  {reason}"


def _faults(marks: Sequence[Marked]) -> Iterator[str]:
    if warnings := Counter(warning for each in marks for warning in each.warnings):
        yield "These marks stand, but some hints could not be made. The next run tries again."
        yield from _commonest(warnings)
    if faults := Counter(each.mark.note for each in marks if each.mark.status == NOT_GRADED):
        yield f"Marks left empty because the machine or the kata failed: {faults.total():,}."
        yield from _commonest(faults)
        yield "Mend that and run the same command again. Finished marks are kept."


def _commonest(reasons: Counter[str]) -> Iterator[str]:
    return (f"({count:,}) {reason}" for reason, count in reasons.most_common(MOST_FAULTS))


def _some(
    what: str, names: Sequence[str], rest: str = "gradebook.csv", most: int = MOST_LISTED
) -> Iterator[str]:
    """A line that lists the first of the names, if there are any."""
    if names:
        ending = f", and {len(names) - most:,} more in {rest}" if len(names) > most else ""
        yield f"{what} ({len(names):,}): {', '.join(map(one_line, names[:most]))}{ending}"
