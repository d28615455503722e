"""Every final mark of a kata, from what `class` was told and what staff have entered in `mark`."""

from collections.abc import Mapping

from grader.classroom.marks.fields import TEXTS, Given, Rubric, adjustment_of, read_field
from grader.classroom.marks.final import Adjustment, final_mark
from grader.classroom.marks.markbook import Markbook
from grader.classroom.marks.marksheet import Entry, Marksheet
from grader.classroom.marks.site_marks import overruled
from grader.errors import UsageError
from grader.messages import speaking
from grader.places import short


def finalised(sheet: Marksheet, book: Markbook) -> Marksheet:
    """A mark that is known to have been typed on the site still stands."""
    if (policy := sheet.policy) is None:
        return sheet

    def entry_of(name: str, old: Entry) -> Entry:
        dates, is_late, adjusted = old.basis
        own = combined(name, adjusted, book, policy.rubric)
        final = final_mark(old.mark, dates, is_late, policy, own)
        if sheet.locale.catalogues:
            with speaking(sheet.locale):
                told = final_mark(old.mark, dates, is_late, policy, own).steps
            pairs = zip(final.steps, told, strict=True)
            final = final._replace(steps=[step._replace(translated=t.what) for step, t in pairs])
        entry = old.with_final(final)
        return overruled(entry, old.on_site, old.final) if old.on_site else entry

    return sheet._replace(entries={n: entry_of(n, each) for n, each in sheet.entries.items()})


def combined(
    student: str, adjusted: Mapping[str, Given], book: Markbook, rubric: Rubric
) -> Adjustment:
    """Raises UsageError if the markbook has a wrong field, or one that --adjust disagrees with."""
    texts = {name: given.text for name, given in adjusted.items()}
    try:
        for name, text in book.of(student).fields.items():
            other = texts.setdefault(name, text)
            if other != text and name in TEXTS:
                texts[name] = f"{other}\n{text}"
            elif read_field(name, other, rubric) != read_field(name, text, rubric):
                raise UsageError(
                    f"{adjusted[name].place} gives {student} `{other}` as `{name}`, but "
                    f"{short(book.path)} has `{text}`, from `mark`. Change or empty one of them."
                )
        return adjustment_of(texts, rubric)._replace(comments=book.comments_to(student))
    except ValueError as error:
        raise UsageError(f"{short(book.path)}: for {student}, {error}") from error
