"""index.html: the class at a glance. It is written piece by piece, whatever the class's size."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from grader import report
from grader.classroom.marking import Mark, Row
from grader.classroom.records import Records
from grader.classroom.roster import Student
from grader.load.kata import Kata
from grader.places import write_atomically
from grader.report.wording import counted, excerpt, printable


def write_page(
    path: Path, rows: Sequence[Row], katas: Sequence[Kata], strays: Sequence[Path], records: Records
) -> None:
    def feedback(student: Student, kata: Kata) -> str:
        return report.render("table", [records.read(student, kata)], report.Options())

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters.update(counted=counted, excerpt=excerpt, mean=statistics.mean)
    environment.filters.update(median=statistics.median)
    summaries = [_summary(k, [(s, m[n]) for s, m in rows], records) for n, k in enumerate(katas)]
    pieces = environment.get_template("page.html").generate(
        rows=rows, katas=katas, strays=strays, summaries=summaries, feedback=feedback
    )
    write_atomically(path, map(str.encode, pieces))


def _summary(kata: Kata, marks: Sequence[tuple[Student, Mark]], records: Records) -> dict[str, Any]:
    scores = [mark.score for _, mark in marks if mark.score is not None]
    alike = defaultdict(list)
    for student, mark in marks:
        if mark.unexplained:
            alike[mark.unexplained].append(student)
    groups = [_group(key, members, kata, records) for key, members in alike.items()]
    return {
        "title": kata.title,
        "scores": scores,
        "bands": Counter(int(score // 10) for score in scores),
        "unscored": Counter(mark.status for _, mark in marks if mark.score is None),
        "titles": {trap.id: trap.title for trap in kata.traps},
        "traps": Counter(trap for _, mark in marks for trap in mark.traps).most_common(),
        "groups": sorted(groups, key=lambda group: -group["size"]),
    }


def _group(key: str, members: Sequence[Student], kata: Kata, records: Records) -> dict[str, Any]:
    smallest, model = None, ""
    for student in members:
        result = records.read(student, kata)
        example = result.counterexample
        if example and not (smallest and len(smallest.input) <= len(example.input)):
            smallest = example
        if result.language == "python" and not model:
            model = f"{result.file} by {student.name}"
    names = ", ".join(student.name for student in members)
    return {"key": key[:6], "size": len(members), "names": names, "shown": smallest, "model": model}
