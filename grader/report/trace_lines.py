"""A trace's table, laid out as printable lines of a given width."""

import itertools
from collections.abc import Sequence

from grader.columns import pad, width_of
from grader.report.escaping import one_line
from grader.report.layout import ELLIPSIS, columns_of, cut, fill, wrap
from grader.report.trace import Row, table_of
from grader.result import Trace

GAP = "  "
DEEPEST = 4  # Calls within calls are indented this far.
CODE, CHANGED, PRINTED = 1, 3, 4
NEEDS = {CODE: 1.0, CHANGED: 1.1, PRINTED: 0.6}  # How these columns share the room.


def trace_lines(trace: Trace, width: int, most_rows: int, row_height: int = 3) -> list[str]:
    headings, rows, ending = table_of(trace, most_rows)
    if not rows:
        return fill(ending, "", width)
    cells = [_cells(row) for row in rows]
    used = [n for n in range(len(headings)) if any(row[n] for row in cells)]
    widths = {n: max(width_of(row[n]) for row in (headings, *cells)) for n in used}
    flexible = [n for n in used if n in NEEDS]
    for _column in range(sum(widths.values()) + len(GAP) * (len(used) - 1) - width):
        widths[max(flexible, key=lambda n: widths[n] / NEEDS[n])] -= 1

    def joined(texts: Sequence[str]) -> str:
        line = GAP.join(pad(text, widths[n]) for n, text in zip(used, texts, strict=True))
        return cut(line.rstrip(), width)

    lines = [joined([cut(headings[n], widths[n]) for n in used])]
    lines.append(joined(["-" * widths[n] for n in used]))
    for row in cells:
        row[0] = row[0].rjust(widths.get(0, 0))
        columns = [_wrapped(row[n], n, max(widths[n], 4), row_height) for n in used]
        lines += map(joined, itertools.zip_longest(*columns, fillvalue=""))
    return lines + fill(ending, "", width)


def _cells(row: Row) -> list[str]:
    code = " " * min(row.depth, DEEPEST) + row.code
    texts = row.line, code, row.test, ", ".join(row.changed), row.printed
    return [one_line(text[:400]).replace("\t", " ") for text in texts]


def _wrapped(text: str, column: int, width: int, height: int) -> list[str]:
    """Printed text is broken anywhere, so that none of its spaces is lost."""
    if column not in (CHANGED, PRINTED) or width_of(text) <= width:
        return [cut(text, width)]
    if column == PRINTED:
        lines = [
            columns_of(text, start, start + width) for start in range(0, width_of(text), width)
        ]
    else:
        lines = wrap(text.replace(" = ", "\xa0=\xa0"), width)
    if len(lines) > height:
        lines[height - 1 :] = [columns_of(lines[height - 1], 0, width - len(ELLIPSIS)) + ELLIPSIS]
    return [line.replace("\xa0", " ") for line in lines]
