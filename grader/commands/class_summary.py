"""What `class` tells the instructor when it has finished."""

from collections import Counter
from collections.abc import Mapping, Sequence

from grader.classroom.intake.roster import Roster
from grader.classroom.marks import causes
from grader.classroom.marks.marking import MISSING, NOT_GRADED, UNUSABLE, Marked
from grader.classroom.marks.marksheet import Marksheet
from grader.classroom.marks.out_folder import OutFolder
from grader.classroom.outputs import upload
from grader.places import short
from grader.report.escaping import one_line
from grader.report.terminal import say, warn
from grader.report.wording import counted

MOST_LISTED, MOST_CAUSES, MOST_FAULTS = 20, 3, 5


def tell_marks(sheet: Marksheet, marks: Sequence[Marked]) -> None:
    entries = sheet.entries.items()
    scored = [each for each in marks if each.mark.score is not None]
    kept, full = sum(m.is_kept for m in scored), sum(m.mark.score == 100 for m in scored)
    counts = f"{len(scored) - kept:,} graded, {kept:,} unchanged, {full:,} with full marks"
    say(f"{sheet.kata}: {counts}.")
    for what, names in {
        "No submission": [name for name, each in entries if each.mark.status == MISSING],
        "Unusable": [name for name, each in entries if each.mark.status == UNUSABLE],
        "Late": [name for name, each in entries if each.final.lateness],
        "Time of handing in unknown, so nothing is taken off; give `handed_in` in --adjust": [
            name for name, each in entries if each.final.is_time_unknown
        ],
        "Excused": [name for name, each in entries if each.final.is_excused],
        "No final mark until --adjust has their rubric": [
            name for name, each in entries if each.final.awaited
        ],
    }.items():
        name_some(f"  {what}", names)
    for group in causes.ranked((name, each.mark.causes) for name, each in entries)[:MOST_CAUSES]:
        _, cause = group[0]
        if len(group) > 1:
            known_as = f" ({cause.id})" if cause.kind in (causes.TRAP, causes.NOTE) else ""
            guess = ", as a guess" if cause.is_guess else ""
            say(f"  {counted(len(group), 'student')}{guess}: {one_line(cause.title)}{known_as}")


def tell_differences(sheet: Marksheet, before: Marksheet) -> None:
    for option, old in (before.options or {}).items():
        if (new := (sheet.options or {}).get(option, "")) != old:
            was, now = old or "not given", new or "not given"
            say(f"  Not as in the last run: {option} was {was}, and is now {now}.")
    down: list[str] = []
    up: list[str] = []
    for name, entry in sheet.entries.items():
        old_mark = before.entries[name].last if name in before.entries else None
        new_mark = entry.final.percent
        if old_mark is not None and new_mark is not None and new_mark != old_mark:
            (down if new_mark < old_mark else up).append(f"{name} {old_mark:g} to {new_mark:g}")
        elif old_mark is not None and entry.last is None and not entry.final.is_excused:
            down.append(f"{name} {old_mark:g} to no mark")
    name_some("  Went down", down, most=len(down))  # Each of them may have to be told.
    name_some("  Went up", up)
    gone = [
        n for n, old in before.entries.items() if n not in sheet.entries and old.last is not None
    ]
    name_some("  Had a mark, and are no longer in the class", gone, "journal.jsonl")


def tell_upload(sheet: Marksheet, roster: Roster) -> None:
    column = sheet.column
    assert column
    found = upload.changes(sheet, roster, column)
    scale = f"out of {column.most:g}" if column.most else "as percentages"
    which = "the new column" if column.is_new else "the column"
    say(f"  In upload.csv the marks are in {which} `{column.heading}`, {scale}.")
    if column.is_new and roster.site:
        say(f"  If {roster.site} has a column for it under another name, give that as --column.")
    changed, same, kept = len(found.filled + found.replaced), len(found.same), len(found.kept)
    say(f"  Cells: {changed:,} change, {same:,} already right, {kept:,} kept.")
    name_some("  Replacing a mark from an earlier run", found.replaced)
    name_some("  Kept, as they were not given here (empty a cell to replace it)", found.kept)
    name_some(f"  Enter by hand, as {roster.site} takes no such mark from a file", found.by_hand)


def tell_strays(strays: Mapping[str, str]) -> None:
    for reason in dict.fromkeys(strays.values()):
        names = [name for name, why in strays.items() if why == reason]
        name_some(f"Not graded, as {reason}", names, "unmatched.txt")


def tell_kept(out: OutFolder) -> None:
    name_some(f"Moved to {short(out.kept_in)} rather than lost", out.kept, "that folder")
    if any(name == "gradebook.csv" or name.startswith("feedback/") for name in out.kept):
        say("A mark or a comment that is edited by hand lasts only if it is put in --adjust.")


def tell_faults(marks: Sequence[Marked]) -> int:
    """Returns the exit status."""
    warnings = Counter(warning for each in marks for warning in each.warnings)
    if warnings:
        warn("These marks stand, but some hints could not be made. The next run tries again.")
    for reason, count in warnings.most_common(MOST_FAULTS):
        warn(f"({count:,}) {reason}")
    faults = Counter(each.mark.note for each in marks if each.mark.status == NOT_GRADED)
    if not faults:
        return 0
    warn(f"Marks left empty because the machine or the kata failed: {faults.total():,}.")
    for reason, count in faults.most_common(MOST_FAULTS):
        warn(f"({count:,}) {reason}")
    warn("Mend that and run the same command again. Finished marks are kept.")
    return 2


def name_some(
    what: str, names: Sequence[str], rest: str = "gradebook.csv", most: int = MOST_LISTED
) -> None:
    if names:
        ending = f", and {len(names) - most:,} more in {rest}" if len(names) > most else ""
        say(f"{what} ({len(names):,}): {', '.join(map(one_line, names[:most]))}{ending}")
