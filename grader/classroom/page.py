"""index.html: the class at a glance. It is written piece by piece, whatever the class's size."""

import html
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader import report
from grader.classroom.gradebook import number
from grader.classroom.marking import Mark, Row
from grader.classroom.records import Records
from grader.classroom.roster import Student
from grader.load.kata import Kata
from grader.report.wording import excerpt, printable

BANDS = [*(f"{low}+" for low in range(0, 100, 10)), "100"]
NEW_TRAP = """\
  - id: mistake-{key}
    title: Name the mistake
    hint: |
      Say what goes wrong, then its usual cause.
    forms:
      - program: wrong/{key}.py"""


def write_page(
    path: Path, rows: Sequence[Row], katas: Sequence[Kata], strays: Sequence[Path], records: Records
) -> None:
    title = _text(", ".join(kata.title for kata in katas))
    slots = {
        "title": [title],
        "count": [_students(len(rows))],
        "katas": (
            _kata(kata, [(s, m[n]) for s, m in rows], records) for n, kata in enumerate(katas)
        ),
        "strays": [_list("Files that belong to no student", [path.name for path in strays])],
        "headings": (f"<th><button>{_text(kata.name)}</button></th>" for kata in katas),
        "rows": (_row(row, katas, records) for row in rows),
    }
    pieces = Path(__file__).with_suffix(".html").read_text(encoding="utf-8").split("@@")
    partial = path.with_name(f".{path.name}.partial")
    with partial.open("w", encoding="utf-8") as file:
        for index, piece in enumerate(pieces):
            file.writelines(slots[piece] if index % 2 else [piece])
    partial.replace(path)


def _kata(kata: Kata, marks: Sequence[tuple[Student, Mark]], records: Records) -> str:
    scores = [mark.score for _, mark in marks if mark.score is not None]
    facts = [f"{len(scores):,} graded"]
    if scores:
        facts += [f"mean {statistics.mean(scores):.1f}", f"median {statistics.median(scores):.1f}"]
    unscored = Counter(mark.status for _, mark in marks if mark.score is None)
    facts += [f"{count:,} {status}" for status, count in unscored.items()]

    bands = Counter(int(score // 10) for score in scores)
    tallest = max(bands.values(), default=1)
    columns = "".join(
        f'<li><b>{bands[n] or ""}</b><i style="height:{8 * bands[n] / tallest:.2f}rem"></i>{band}'
        for n, band in enumerate(BANDS)
    )
    titles = {trap.id: trap.title for trap in kata.traps}
    traps = Counter(trap for _, mark in marks for trap in mark.traps).most_common()
    bars = "".join(
        f'<li><button data-find="{_text(trap)}">{_text(titles.get(trap, trap))}</button>'
        f'<span><i style="width:{100 * count / traps[0][1]:.0f}%"></i></span><b>{count}</b>'
        for trap, count in traps
    )
    groups = defaultdict(list)
    for student, mark in marks:
        if mark.unexplained:
            groups[mark.unexplained].append(student)
    largest_first = sorted(groups.items(), key=lambda group: -len(group[1]))
    shown = [_group(key, members, kata, records) for key, members in largest_first]
    shared = sum(len(members) > 1 for members in groups.values())
    mysteries = "".join(shown[:shared])
    if alone := shown[shared:]:
        summary = (
            f"<summary><b>{_students(len(alone))}</b> each wrong in a way of their own</summary>"
        )
        mysteries += f"<details class=group>{summary}{''.join(alone)}</details>"
    return (
        f"<section><h2>{_text(kata.title)}</h2><p class=quiet>{' · '.join(facts)}</p>"
        f"<div class=pair><div><h3>Scores</h3><ol class=scores>{columns}</ol></div>"
        f"<div><h3>Students in each trap</h3><ol class=traps>{bars or 'None.'}</ol></div></div>"
        f"{mysteries and '<h3>Mistakes that no trap explains</h3>'}{mysteries}"
        "</section>"
    )


def _group(key: str, members: Sequence[Student], kata: Kata, records: Records) -> str:
    smallest, model = None, ""
    for student in members:
        result = records.read(student.file_name, kata)
        example = result.counterexample
        if example and not (smallest and len(smallest.input) <= len(example.input)):
            smallest = example
        if result.language == "python" and not model:
            model = f"Read {result.file} by {student.name}, and copy it"
    names = _text(", ".join(student.name for student in members))
    shown = zip(("Smallest input", "Expected", "They print"), smallest or (), strict=False)
    boxes = [(label, "\n".join(excerpt(str(text), 20))) for label, text in shown]
    boxes.append(("For traps.yaml", NEW_TRAP.format(key=key[:6])))
    figures = "".join(
        f"<div><h4>{label}</h4><pre>{_text(text)}</pre></div>" for label, text in boxes
    )
    step = (
        f"{model or 'Write the mistake in Python, and save it'} as wrong/{key[:6]}.py in the kata."
    )
    return (
        f"<details class=group{' open' * (len(members) > 1)}>"
        f"<summary><b>{_students(len(members))}</b> {names}</summary>"
        f"<div class=boxes>{figures}</div><p class=quiet>{_text(step)}</p></details>"
    )


def _row(row: Row, katas: Sequence[Kata], records: Records) -> str:
    student, marks = row
    name = _text(student.name)
    person = _text(student.full_name) if student.full_name != student.name else ""
    scores = "".join(
        f'<td data-score="{-1 if m.score is None else m.score}"><b>{number(m.score) or "-"}</b> '
        f'<span class="status {m.status}">{m.status}</span>'
        for m in marks
    )
    traps = "".join(f"<code>{_text(trap)}</code> " for mark in marks for trap in mark.traps)
    traps += "<code>unexplained</code> " * any(mark.unexplained for mark in marks)
    notes = _text(" ".join(dict.fromkeys(mark.note for mark in marks)))
    feedback = "".join(f"<pre>{_text(text)}</pre>" for text in _feedback(row, katas, records))
    return (
        f"<tr><td><button>{name}</button> {person}{scores}<td>{traps}{notes}"
        f"<template><h2>{name} {person}</h2>{feedback}</template></tr>\n"
    )


def _feedback(row: Row, katas: Sequence[Kata], records: Records) -> Iterator[str]:
    for kata, mark in zip(katas, row.marks, strict=True):
        if mark.score is None:
            yield f"{kata.title}: {mark.note}"
        else:
            result = records.read(row.student.file_name, kata)
            yield report.render("table", [result], report.Options())


def _list(heading: str, items: Sequence[str]) -> str:
    lines = "".join(f"<li>{_text(item)}" for item in items)
    return lines and f"<section><h2>{heading}</h2><ul>{lines}</ul></section>"


def _students(count: int) -> str:
    return f"{count:,} student{'s' * (count != 1)}"


def _text(text: str) -> str:
    return html.escape(printable(text))
