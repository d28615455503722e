"""The report that a student reads in a terminal, made to fit one 80-column screen."""

import itertools
import textwrap
from collections.abc import Sequence

from tabulate import tabulate

from grader.report import Options, wording
from grader.report.wording import excerpt, printable
from grader.result import Counterexample, Result, Verdict

WIDTH = 79
BAR = 20
INPUT_LINES, OUTPUT_LINES, COMPILER_LINES = 12, 6, 14
BOLD, RED, GREEN, YELLOW = "1", "31", "32", "1;33"


def render(results: Sequence[Result], options: Options) -> str:
    reports = [_Report(options).write(result) for result in results]
    for heading, lines in wording.not_graded(results, options):
        reports.append("\n".join([heading, *(f"  {line}" for line in lines)]))
    return "\n\n".join(reports) + "\n"


class _Report:
    def __init__(self, options: Options) -> None:
        self.options = options

    def write(self, result: Result) -> str:
        sections = [self.scores(result)]
        if self.options.verbose:
            sections.append(self.cases(result))
        if result.verdict == Verdict.COMPILE_ERROR:
            messages = _wrapped(excerpt(result.compiler_output, COMPILER_LINES, 400))
            sections.append([self.paint(wording.DOES_NOT_COMPILE, BOLD), *messages[:24]])
        for trap in result.traps:
            heading = [self.paint(line, YELLOW) for line in _fill(wording.trap_heading(trap))]
            sections.append([*heading, *_fill(trap.hint, "  ")])
        sections += map(_fill, wording.remarks(result))
        sections += map(self.example, filter(None, (result.counterexample, *result.revealed)))
        if result.verdict == Verdict.PASSED:
            sections.append([self.paint(wording.ALL_PASS, GREEN)])
        return "\n\n".join("\n".join(lines) for lines in sections)

    def scores(self, result: Result) -> list[str]:
        source = f"{wording.source(result)} ({result.language_name})"
        about = f"{result.title} · {source} · kata {result.kata_hash}"
        lines = [self.paint(line, BOLD) for line in _fill(about)]
        rows = []
        for name, passed, cases, earned, possible in wording.score_rows(result):
            full = int(BAR * (earned / possible if possible else passed / cases))
            bar = self.paint("█" * full, GREEN) + self.paint("░" * (BAR - full), RED)
            points = f"{wording.points(earned, possible)} points"
            rows.append([wording.one_line(name)[:24], bar, f"{passed}/{cases} cases", points])
        align = ("left", "left", "right", "right")
        table = tabulate(rows, tablefmt="plain", colalign=align, disable_numparse=True)
        score = self.paint(f"{result.score:g}%", BOLD)
        table += f"  {score}" if max(len(row[0]) for row in rows) < 14 else f"\nScore: {score}"
        return [*lines, textwrap.indent(table, "  ")]

    def cases(self, result: Result) -> list[str]:
        rows = []
        for case in result.cases:
            used = (
                ["hidden", ""] if case.hidden else [f"{case.seconds:.2f}", f"{case.memory_mb:.0f}"]
            )
            points = wording.points(case.points, case.max_points)
            rows.append([printable(case.name)[:34], case.verdict.value, points, *used])
        headers = ["Case", "Verdict", "Points", "Seconds", "MB"]
        return tabulate(rows, headers, disable_numparse=True).splitlines()

    def example(self, example: Counterexample) -> list[str]:
        lines = [self.paint(line, BOLD) for line in _fill(wording.example_heading(example))]
        lines += _fill(wording.WHAT_TO_TRY.get(example.verdict, ""))
        if crash := _wrapped(wording.crash_lines(example)):
            lines += [*crash, ""]
        drawing = [f"  {line}" for line in printable(example.drawing).splitlines()]
        indent = max(map(len, drawing), default=-2) + 4
        if indent <= WIDTH // 2:
            lines += _beside(drawing, _fill(example.explanation, width=WIDTH - indent), indent)
        else:
            lines += [*drawing, *_fill(example.explanation, "  ")]
        most = INPUT_LINES if example.verdict not in wording.WHAT_TO_TRY else 4
        # Not indented, so that it can be pasted as it stands.
        lines += [self.paint("Input:", BOLD), *excerpt(example.input, most, WIDTH)]
        return lines + self.outputs(example) + _fill(wording.objection(example))

    def outputs(self, example: Counterexample) -> list[str]:
        start = wording.first_line_shown(example, OUTPUT_LINES)
        expected, actual = (
            excerpt(text, OUTPUT_LINES, WIDTH - 13, start) or ["(nothing)"]
            for text in (example.expected, example.actual)
        )
        lines = [f"From line {start + 1} of the output:"] if start else []
        if len(expected) == len(actual) == 1:
            lines.append(f"{self.paint('Expected:', GREEN)}    {expected[0]}")
            return [*lines, f"{self.paint('Your output:', RED)} {actual[0]}"]
        indent = max(10, *map(len, expected)) + 3
        left, right = self.paint("Expected:", GREEN), self.paint("Your output:", RED)
        if indent + max(map(len, actual)) > WIDTH:
            return [*lines, left, *expected, right, *actual]
        return [*lines, left + " " * (indent - 9) + right, *_beside(expected, actual, indent)]

    def paint(self, text: str, colour: str) -> str:
        return f"\x1b[{colour}m{text}\x1b[0m" if self.options.colour and text else text


def _fill(text: str, indent: str = "", width: int = WIDTH) -> list[str]:
    lines = textwrap.wrap(printable(text), width - len(indent), break_on_hyphens=False)
    return [indent + line for line in lines]


def _wrapped(lines: list[str]) -> list[str]:
    return [piece for line in lines for piece in _fill(line, "  ")]


def _beside(left: list[str], right: list[str], indent: int) -> list[str]:
    pairs = itertools.zip_longest(left, right, fillvalue="")
    return [f"{one:<{indent}}{other}".rstrip() for one, other in pairs]
