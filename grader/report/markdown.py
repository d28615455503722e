"""The report as Markdown, for a job summary or a feedback file."""

import html
import re
from collections.abc import Iterator, Sequence

from tabulate import tabulate

from grader.report import Options, wording
from grader.report.difference import point_at
from grader.report.escaping import inert, printable
from grader.report.layout import excerpt
from grader.result import Counterexample, Result, Verdict

MOST_BYTES = 400_000  # GitHub drops a job summary of more than 1 MiB whole.
LINES, WIDTH, POINTER_WIDTH = 30, 200, 66
CUT_SHORT = "The rest is left out to keep this page small. The JSON report has it all."
ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
# Markup anywhere, what GitHub would turn into a link or an emoji, and what would start a list.
MARKUP = r"[\\`*_\[\]|~$#@&<>]|:(?=\S)|(?<=www)\.|^[-+]"


def render(results: Sequence[Result], options: Options) -> str:
    kept, room = [], MOST_BYTES
    for block in _blocks(results, options):
        room -= len(block.encode()) + 2
        if room < 0:
            kept.append(CUT_SHORT)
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
        rows = [[escape(wording.subject(each)), f"{each.score:g}%"] for each in results]
        yield _table(["Submission", "Score"], rows)
    for heading, lines in wording.not_graded(results, options):
        yield f"**{escape(heading)}**"
        yield from _fenced(excerpt("\n".join(lines), 100, 1000))
    for result in results:
        yield from _report(result, options.verbose)


def _report(result: Result, verbose: bool) -> Iterator[str]:
    yield f"## {escape(result.title)}: {result.score:g}%"
    yield escape(f"{wording.source(result)} ({result.language_name}) · kata {result.kata_hash}")
    if result.verdict == Verdict.COMPILE_ERROR:
        yield f"### {wording.DOES_NOT_COMPILE}"
        yield from _fenced(excerpt(result.compiler_output, LINES, 400))
    yield from map(escape, wording.remarks(result))
    findings = wording.findings_shown(result, verbose)
    for finding in findings:
        yield from _finding(finding, result, is_first=finding is findings[0])
    for example in filter(None, (result.counterexample, *result.revealed)):
        yield from _example(example, [] if verbose else findings)
    if result.verdict == Verdict.PASSED:
        yield wording.ALL_PASS
    if verbose:
        rows = [
            [escape(case.name), case.verdict.value, wording.points(case.points, case.max_points)]
            for case in result.cases
        ]
        yield _table(["Case", "Verdict", "Points"], rows)
    rows = [
        [escape(name), f"{passed}/{cases}", wording.points(earned, possible)]
        for name, passed, cases, earned, possible in wording.score_rows(result)
    ]
    yield _table(["Group", "Cases passed", "Points"], rows)
    yield f"**Score: {result.score:g}%**"


def _finding(finding: wording.Finding, result: Result, is_first: bool) -> Iterator[str]:
    if heading := wording.trap_heading(finding):
        yield f"### {_with_code(heading)}"
        yield _with_code(finding.message)
    else:
        yield _with_code(wording.claim(finding) if is_first else f"Also: {wording.claim(finding)}")
    if place := wording.place(finding, result):
        yield escape(f"In {place}:" if finding.code else f"See {place}.")
        yield from _fenced(excerpt(finding.code.strip(), 1, WIDTH))
    if finding.advice and is_first:  # There is no `hint` to ask here.
        yield _with_code(finding.advice)


def _example(example: Counterexample, findings: Sequence[wording.Finding]) -> Iterator[str]:
    yield f"### {escape(wording.example_heading(example))}"
    if not findings and (advice := wording.WHAT_TO_TRY.get(example.verdict)):
        yield advice
    if not wording.crash_is_told(example, findings):
        yield from _fenced(wording.crash_lines(example))
    yield from _fenced(excerpt(example.drawing, 2 * LINES, WIDTH))
    if example.explanation:
        yield escape(example.explanation)
    for label, text, start in _texts(example):
        yield f"{label}, from line {start + 1}:" if start else f"{label}:"
        yield from _fenced(excerpt(text, LINES, WIDTH, start) or [wording.NOTHING])
    if objection := wording.objection(example):
        yield escape(objection[: 10 * WIDTH])
    if (pointer := point_at(example, POINTER_WIDTH)) and not pointer.is_obvious:
        yield escape(pointer.sentence)
        yield from _fenced(pointer.lines(wording.actual_label(example)))
    if example.conversation:
        yield "The conversation:"
        yield from _fenced(excerpt(example.conversation, LINES, WIDTH))


def _texts(example: Counterexample) -> list[tuple[str, str, int]]:
    """Each with its label, and the line to show it from."""
    if example.kind == "test":
        return []
    if example.kind == "call":
        return [(label, text, 0) for label, text in wording.call_parts(example)]
    expected, actual = wording.first_lines_shown(example, LINES)
    return [
        ("Input", example.input, 0),
        ("Expected", example.expected, expected),
        (wording.actual_label(example), example.actual, actual),
    ]


def _with_code(text: str) -> str:
    """An instructor's text, in which `code` keeps its meaning."""

    def restore(span: re.Match[str]) -> str:
        return html.unescape(re.sub(r"\\(.)", r"\1", span[0]))

    return re.sub(r"(?<!`)\\`[^`]+\\`(?!\\`)", restore, escape(text))


def _table(headers: list[str], rows: list[list[str]]) -> str:
    return tabulate(rows, headers, tablefmt="github", disable_numparse=True)


def _fenced(lines: list[str]) -> list[str]:
    return [fenced("\n".join(lines))] if lines else []
