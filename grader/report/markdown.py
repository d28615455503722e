"""The report as Markdown, for a job summary or a feedback file."""

import html
import re
from collections.abc import Iterator, Sequence

from grader.messages import _
from grader.report import Options, contents, excerpts, tables, trace, wording
from grader.report.contents import Report, ShownFinding, Table
from grader.report.escaping import inert, printable
from grader.report.example import Example, Text
from grader.report.layout import excerpt
from grader.report.trace_lines import trace_lines
from grader.result import Result

MOST_BYTES = 400_000  # GitHub drops a job summary of more than 1 MiB whole.
LINES, WIDTH, POINTER_WIDTH, TRACE_WIDTH = 30, 200, 79, 100
ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
# Markup anywhere, what GitHub would turn into a link or an emoji, and what would start a list.
# The colon in a time of day starts neither.
MARKUP = r"[\\`*_\[\]|~$#@&<>]|:(?=\S)(?!\d\d(?![\w:+-]))|(?<=www)\.|^[-+]"


def render(results: Sequence[Result], options: Options) -> str:
    kept, room = [], MOST_BYTES
    for block in _blocks(results, options):
        room -= len(block.encode()) + 2
        if room < 0:
            kept.append(
                _("The rest is left out to keep this page small. The JSON report has it all.")
            )
            break
        kept.append(block)
    return inert("\n\n".join(kept)) + "\n"


def escape(text: str) -> str:
    """One line that reads as this text, whatever Markdown or HTML is in it."""
    line = " ".join(printable(text[:4000]).split())
    line = re.sub(MARKUP, lambda mark: ENTITIES.get(mark[0], "\\" + mark[0]), line, flags=re.I)
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", line)


def fenced(text: str, label: str = "text") -> str:
    """A code block that no run of backticks in the text can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{label}\n{text}\n{fence}"


def _blocks(results: Sequence[Result], options: Options) -> Iterator[str]:
    if len(results) > 1:
        rows = [[wording.subject(each), f"{each.score:g}%"] for each in results]
        yield _table(Table([_("Submission"), _("Score")], rows))
    for heading, lines in contents.not_graded(results, options):
        yield f"**{escape(heading)}**"
        yield from _fenced(excerpt("\n".join(lines), 100, 1000))
    for result in results:
        report = contents.report_of(result, options, with_advice=True)
        yield f"## {escape(report.title)}" + (f": {result.score:g}%" if result.max_points else "")
        yield from filter(None, _report(report))


def _report(report: Report) -> Iterator[str]:
    yield escape(f"{report.source} · {report.version}")
    if failure := report.compile_failure:
        yield f"### {escape(failure.heading)}"
        yield from _fenced(excerpt(failure.output, LINES, 400))
        yield with_code(failure.advice)
    yield from map(escape, report.remarks)
    for finding in report.findings:
        yield from _finding(finding)
    for example in report.examples:
        yield from _example(example)
    yield escape(report.praise)
    if cases := report.cases or report.failures:  # Its reader cannot ask for --verbose.
        yield _table(cases)
    yield _table(contents.score_table([*report.groups, report.total]))
    yield f"**{escape(report.score)}**"


def _finding(finding: ShownFinding) -> Iterator[str]:
    if finding.heading:
        yield f"### {with_code(finding.heading)}"
    yield with_code(finding.message)
    if finding.place and finding.code:
        yield escape(_("In {place}:", place=finding.place))
        yield from _fenced(excerpt(finding.code, 1, WIDTH))
    elif finding.place:
        yield escape(_("See {place}.", place=finding.place))
    yield with_code(finding.advice)


def _example(example: Example) -> Iterator[str]:
    yield f"### {escape(example.heading)}"
    yield escape(example.advice)
    yield from _fenced(excerpts.error_lines(example.error))
    yield escape(example.explanation)
    yield from _fenced(excerpt(example.drawing, 2 * LINES, WIDTH))
    yield from _texts([example.given] if example.given else [])
    yield from _texts([*example.values, *example.outputs])
    yield escape(example.objection[: 10 * WIDTH])
    if example.pointer and example.difference:
        yield escape(example.difference)
        yield from _fenced(
            excerpts.differing_lines(example.outputs, example.pointer, POINTER_WIDTH)
        )
    yield from _texts([example.conversation] if example.conversation else [])
    if example.trace:
        yield escape(trace.introduction())
        yield from _fenced(trace_lines(example.trace, TRACE_WIDTH, 2 * LINES))


def _texts(texts: Sequence[Text]) -> Iterator[str]:
    for label, *lines in excerpts.under_labels(texts, LINES, WIDTH):
        yield escape(label)
        yield from _fenced(lines)


def with_code(text: str) -> str:
    """An instructor's text, in which `code` keeps its meaning."""

    def restore(span: re.Match[str]) -> str:
        return html.unescape(re.sub(r"\\(.)", r"\1", span[0]))

    return re.sub(r"(?<!`)\\`[^`]+\\`(?!\\`)", restore, escape(text))


def _table(table: Table) -> str:
    rows = [list(map(escape, row)) for row in table.rows]
    return tables.draw(list(map(escape, table.headings)), rows, "github")


def _fenced(lines: list[str]) -> list[str]:
    return [fenced("\n".join(lines))] if lines else []
