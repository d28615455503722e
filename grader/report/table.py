"""The report that a student reads in a terminal: what is wrong, what comes next, and the score."""

import textwrap
from collections.abc import Sequence
from enum import IntEnum

from grader.report import Options, wording
from grader.report.escaping import inert, one_line
from grader.report.example import comparison, drawing
from grader.report.layout import (
    BOLD,
    GREEN,
    RED,
    WIDTH,
    YELLOW,
    excerpt,
    fill,
    indented,
    paint,
    rows,
)
from grader.report.wording import Finding
from grader.result import Counterexample, GroupResult, Result, Verdict

BAR = 20


class Squeeze(IntEnum):
    """What a report gives up to fit the screen, in order. Each step includes those before it."""

    NOTHING = 0
    GROUPS_IN_A_LINE = 1
    INPUT_BESIDE_OUTPUT = 2
    LATER_FINDINGS_BRIEF = 3
    NO_GROUPS = 4
    NO_DRAWING = 5
    FEW_LINES = 6


def render(results: Sequence[Result], options: Options) -> str:
    reports = ["\n".join(_fitted(result, options)) for result in results]
    for heading, lines in wording.not_graded(results, options):
        reports.append("\n".join([heading, *(f"  {line}" for line in lines)]))
    return inert("\n\n".join(reports)) + "\n"


def _fitted(result: Result, options: Options) -> list[str]:
    for squeeze in Squeeze:
        lines = _Report(result, options, squeeze).lines()
        if options.verbose or not options.height or rows(lines) <= options.height:
            break
    return lines


class _Report:
    def __init__(self, result: Result, options: Options, squeeze: Squeeze) -> None:
        self.result, self.options, self.squeeze = result, options, squeeze
        self.findings = wording.findings_shown(result, options.verbose)
        self.most_lines = 30 if options.verbose else 3 if squeeze >= Squeeze.FEW_LINES else 6

    def lines(self) -> list[str]:
        result = self.result
        sections = [self.cases() if self.options.verbose else [], self.compiler_messages()]
        sections += map(fill, wording.remarks(result))
        sections += map(self.finding, self.findings[:1])
        sections.append([line for each in self.findings[1:] for line in self.later_finding(each)])
        sections += map(self.example, filter(None, (result.counterexample, *result.revealed)))
        if result.verdict == Verdict.PASSED:
            sections.append(self.painted(wording.ALL_PASS, GREEN))
        sections.append(list(map(one_line, self.options.next_steps)))
        sections.append([*self.groups(), self.score()])
        if self.squeeze >= Squeeze.GROUPS_IN_A_LINE:
            sections[-2:] = [[*sections[-2], *sections[-1]]]
        body = [line for section in sections if section for line in ("", *section)]
        return self.heading() + body[1 if self.squeeze >= Squeeze.NO_GROUPS else 0 :]

    def heading(self) -> list[str]:
        result = self.result
        source = self.options.folder + wording.source(result)
        about = f"{result.title} · {source} ({result.language_name})"
        whole = f"{about} · kata {result.kata_hash}"
        is_cut = len(whole) > WIDTH and self.options.height and not self.options.verbose
        return self.painted(about if is_cut else whole, BOLD)

    def compiler_messages(self) -> list[str]:
        if self.result.verdict != Verdict.COMPILE_ERROR:
            return []
        from grader.report.compiling import advice

        most = 2 * self.most_lines + 2
        messages = indented(excerpt(self.result.compiler_output, most, 400))
        heading = self.painted(wording.DOES_NOT_COMPILE, BOLD)
        return [*heading, *messages[: 2 * most], *fill(advice(self.result))]

    def finding(self, finding: Finding) -> list[str]:
        if heading := wording.trap_heading(finding):
            lines = [*self.painted(heading, YELLOW), *fill(finding.message, "  ")]
        else:
            lines = self.painted(wording.claim(finding), YELLOW)
        return lines + self.details(finding)

    def later_finding(self, finding: Finding) -> list[str]:
        heading = wording.trap_heading(finding)
        if self.squeeze >= Squeeze.LATER_FINDINGS_BRIEF:
            lines = fill(heading or f"Also: {wording.claim(finding, brief=True)}")
        elif heading:
            return self.finding(finding)
        else:
            lines = fill(f"Also: {wording.claim(finding)}")
        return lines + self.details(finding)

    def details(self, finding: Finding) -> list[str]:
        place, code = wording.place(finding, self.result), finding.code.strip()
        lines = fill(f"{place}:  {code}" if code else place, "  ")
        return lines + (fill(finding.advice, "  ") if self.options.verbose else [])

    def example(self, example: Counterexample) -> list[str]:
        lines = self.painted(wording.example_heading(example), BOLD)
        if not self.findings:
            lines += fill(wording.WHAT_TO_TRY.get(example.verdict, ""))
        is_told = wording.error_is_said if self.options.verbose else wording.crash_is_told
        if not is_told(example, self.findings):
            lines += indented(wording.crash_lines(example, self.most_lines + 2))
        is_long = example.verdict in wording.WHAT_TO_TRY and not self.options.verbose
        most = 2 if is_long else self.most_lines
        lines += comparison(example, most, self.squeeze >= Squeeze.INPUT_BESIDE_OUTPUT)
        return lines + (drawing(example) if self.squeeze < Squeeze.NO_DRAWING else [])

    def cases(self) -> list[str]:
        from tabulate import tabulate

        table = []
        for case in self.result.cases:
            used = [f"{case.seconds or 0:.2f}", f"{case.memory_mb or 0:.0f}"]
            points = wording.points(case.points, case.max_points)
            about = [one_line(case.name)[:34], case.verdict.value, points]
            table.append([*about, *(["hidden", ""] if case.hidden else used)])
        headers = ["Case", "Verdict", "Points", "Seconds", "MB"]
        return tabulate(table, headers, disable_numparse=True).splitlines()

    def groups(self) -> list[str]:
        *groups, _ = wording.score_rows(self.result)
        names = [one_line(group.name)[:24] for group in groups]
        # Skipped cases would look like failed ones.
        if self.squeeze >= Squeeze.NO_GROUPS or not self.result.complete:
            return []
        if self.squeeze >= Squeeze.GROUPS_IN_A_LINE:
            counts = (f"{n} {g.passed}/{g.cases}" for n, g in zip(names, groups, strict=True))
            return textwrap.wrap(" · ".join(counts), WIDTH)
        return [
            f"  {name:<{max(map(len, names))}}  {self.bar(group)}"
            f"{f'{group.passed}/{group.cases}':>8} cases"
            f"{wording.points(group.points, group.max_points):>11} points"
            for name, group in zip(names, groups, strict=True)
        ]

    def score(self) -> str:
        total = wording.score_rows(self.result)[-1]
        score = paint(wording.score_said(self.result), BOLD, self.options.colour)
        points = wording.points(total.points, total.max_points)
        counts = f"{total.passed}/{total.cases} cases, {points} points"
        if self.squeeze >= Squeeze.LATER_FINDINGS_BRIEF:
            return f"{score}  {counts}  (--verbose shows more)"
        return f"{score}  {self.bar(total)}  {counts}"

    def bar(self, group: GroupResult) -> str:
        share = group.points / group.max_points if group.max_points else group.passed / group.cases
        full, colour = int(BAR * share), self.options.colour
        return paint("█" * full, GREEN, colour) + paint("░" * (BAR - full), RED, colour)

    def painted(self, text: str, colour: str) -> list[str]:
        return [paint(line, colour, self.options.colour) for line in fill(text)]
