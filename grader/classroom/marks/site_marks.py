"""Telling the marks that were typed on the course site, which stand, from our own uploads.

A roster's cell is ours if it is the last mark that upload.csv offered. One that equals an older
offer may have been typed, as when staff waive a penalty. It is ours only if the roster has not been
exported again since, or if the whole class shows that the last upload was never imported.
"""

from grader import cache
from grader.classroom.marks.final import Final, in_points
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.sites.roster import EXCUSED, Column, Roster

LEAST_OUTDATED = 3  # Fewer cells may all have been typed back by hand.


def with_site_marks(
    sheet: Marksheet, roster: Roster, column: Column, again: bool = False
) -> Marksheet:
    """Also records what the upload offers. `again` is for the very roster of the last time."""
    cells = {name: site_cell(entry, roster, column) for name, entry in sheet.entries.items()}
    values = {name: value_of(cell, roster, column) for name, cell in cells.items()}
    changed = [(values[n], each.offered) for n, each in sheet.entries.items() if each.offered[1:]]
    was_imported = any(value == offered[-1] for value, offered in changed)
    outdated = sum(value in offered[:-1] for value, offered in changed)
    was_skipped = outdated >= LEAST_OUTDATED and not was_imported
    exported_at = 0 if again else roster.sheet.path.stat().st_mtime_ns

    def settled(name: str, entry: Entry) -> Entry:
        cell, value, offered = cells[name], values[name], list(entry.offered)
        saved_at = roster.marked_at(entry.student.line) or exported_at
        seen = entry.seen if again else cache.digest(cell, saved_at)[:8]
        ours = offered if was_skipped or seen == entry.seen else offered[-1:]
        entry = entry._replace(seen=seen)
        if cell and value not in ours:
            entry = entry._replace(offered=())
            is_agreed = value == own_cell(entry.final, column)
            return entry if is_agreed else overruled(entry, cell, _typed(value, column.most))
        while cell and value in offered[1:]:  # The older ones have been replaced on the site.
            del offered[0]
        if (new := uploaded_cell(entry, roster, column)) is not None and offered[-1:] != [new]:
            offered.append(new)
        return entry._replace(offered=offered)

    return sheet._replace(entries={n: settled(n, each) for n, each in sheet.entries.items()})


def overruled(entry: Entry, cell: str, typed: Final) -> Entry:
    """With the site's mark as its final one."""
    old = entry.final
    kept = {name: getattr(old, name) for name in ("lateness", "comment", "private", "comments")}
    final = typed._replace(**kept)
    return entry._replace(final=final, last=final.percent, on_site=cell, overruled=old.cell)


def _typed(value: float | str, most: float | None) -> Final:
    """A letter grade has no percentage."""
    if isinstance(value, str):
        return Final(is_excused=value == EXCUSED)
    exact = 100 * value / (most or 100)
    return Final(round(exact, 2), exact)


def site_cell(entry: Entry, roster: Roster, column: Column) -> str:
    if column.is_new:
        return ""
    return roster.mark(entry.student.line, roster.sheet.headings.index(column.heading))


def value_of(cell: str, roster: Roster, column: Column) -> float | str:
    number = roster.number(cell if column.most else cell.removesuffix("%"))
    return cell.upper() if number is None else number


def own_cell(final: Final, column: Column) -> float | str | None:
    """On the column's scale."""
    if column.most and final.percent is not None:
        return in_points(final.exact, column.most)
    return final.cell


def uploaded_cell(entry: Entry, roster: Roster, column: Column) -> float | str | None:
    """None if the roster's cell is left as it is."""
    cell = None if entry.on_site else own_cell(entry.final, column)
    return cell if cell is not None and roster.accepts(entry.student.line, column, cell) else None
