"""The report as Markdown, for a job summary or a feedback file."""

import html
import re
from collections.abc import Iterator, Sequence

from tabulate import tabulate

from grader.report import Options, wording
from grader.report.wording import excerpt, inert, printable
from grader.result import Counterexample, Result, Verdict

MOST_BYTES = 400_000  # GitHub drops a job summary of more than 1 MiB whole.
LINES, WIDTH = 30, 200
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
    rows = [
        [escape(name), f"{passed}/{cases}", wording.points(earned, possible)]
        for name, passed, cases, earned, possible in wording.score_rows(result)
    ]
    yield _table(["Group", "Cases passed", "Points"], rows)
    if result.verdict == Verdict.COMPILE_ERROR:
        yield f"### {wording.DOES_NOT_COMPILE}"
        yield from _fenced(excerpt(result.compiler_output, LINES, 400))
    for trap in result.traps:
        yield f"### {_with_code(wording.trap_heading(trap))}"
        yield _with_code(trap.hint)
    yield from map(escape, wording.remarks(result))
    for example in filter(None, (result.counterexample, *result.revealed)):
        yield from _example(example)
    if result.verdict == Verdict.PASSED:
        yield wording.ALL_PASS
    if verbose:
        rows = [
            [escape(case.name), case.verdict.value, wording.points(case.points, case.max_points)]
            for case in result.cases
        ]
        yield _table(["Case", "Verdict", "Points"], rows)


def _example(example: Counterexample) -> Iterator[str]:
    yield f"### {escape(wording.example_heading(example))}"
    if advice := wording.WHAT_TO_TRY.get(example.verdict):
        yield advice
    yield from _fenced(wording.crash_lines(example))
    yield from _fenced(excerpt(example.drawing, 2 * LINES, WIDTH))
    if example.explanation:
        yield escape(example.explanation)
    yield "Input:"
    yield from _fenced(excerpt(example.input, LINES, WIDTH) or ["(nothing)"])
    start = wording.first_line_shown(example, LINES)
    for label, text in (("Expected", example.expected), ("Your output", example.actual)):
        yield f"{label}, from line {start + 1}:" if start else f"{label}:"
        yield from _fenced(excerpt(text, LINES, WIDTH, start) or ["(nothing)"])
    if objection := wording.objection(example):
        yield escape(objection[: 10 * WIDTH])


def _with_code(text: str) -> str:
    """An instructor's text, in which `code` keeps its meaning."""

    def restore(span: re.Match[str]) -> str:
        return html.unescape(re.sub(r"\\(.)", r"\1", span[0]))

    return re.sub(r"(?<!`)\\`[^`]+\\`(?!\\`)", restore, escape(text))


def _table(headers: list[str], rows: list[list[str]]) -> str:
    return tabulate(rows, headers, tablefmt="github", disable_numparse=True)


def _fenced(lines: list[str]) -> list[str]:
    return [fenced("\n".join(lines))] if lines else []
