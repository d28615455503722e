"""The report that a student reads in a terminal: what is wrong, what comes next, and the score."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from grader.columns import width_of
from grader.messages import _
from grader.report import Options, contents, layout, screen, tables, trace
from grader.report.contents import Report, Score, ShownFinding
from grader.report.escaping import encodable, inert, one_line
from grader.report.example import Example
from grader.report.layout import BOLD, GREEN, RED, YELLOW, cut, excerpt, paint
from grader.report.trace_lines import trace_lines
from grader.result import Result

BARS = (20, 10, 6)  # The lengths of a bar, from the usual to the least.
SHORTEST_NAME = 12
TRACE_ROWS = 20
INDENT = "  "


class Squeeze(IntEnum):
    """What a report gives up to fit the screen, in order. Each step includes those before it."""

    NOTHING = 0
    INPUT_BESIDE_OUTPUT = 1
    GROUPS_SIDE_BY_SIDE = 2
    GROUPS_IN_A_LINE = 3
    LATER_FINDINGS_BRIEF = 4
    NO_GROUPS = 5
    NO_DRAWING = 6
    FEW_LINES = 7


def render(results: Sequence[Result], options: Options) -> str:
    reports = ["\n".join(_fitted(contents.report_of(each, options), options)) for each in results]
    for heading, lines in contents.not_graded(results, options):
        reports.append("\n".join([heading, *(INDENT + line for line in lines)]))
    return inert("\n\n".join(reports)) + "\n"


def _fitted(report: Report, options: Options) -> list[str]:
    """A trace loses rows once the drawing has gone, and is the last thing to go."""
    tries = [(squeeze, TRACE_ROWS) for squeeze in Squeeze if squeeze < Squeeze.FEW_LINES]
    if any(example.trace for example in report.examples):
        tries += [(Squeeze.NO_DRAWING, rows) for rows in range(TRACE_ROWS - 1, 3, -1)]
        tries += [(Squeeze.FEW_LINES, 5), (Squeeze.FEW_LINES, 4)]
    for squeeze, trace_rows in (*tries, (Squeeze.FEW_LINES, 0)):
        lines = _Page(report, options, squeeze, trace_rows).lines()
        is_unbounded = options.verbose or not options.height
        if is_unbounded or layout.rows(lines, options.width + 1) <= options.height:
            break
    return lines


class _Page:
    def __init__(self, report: Report, options: Options, squeeze: Squeeze, trace_rows: int) -> None:
        self.report, self.options, self.squeeze = report, options, squeeze
        self.trace_rows = 3 * trace_rows if options.verbose else trace_rows
        self.width = options.width
        self.most_lines = 30 if options.verbose else 3 if squeeze >= Squeeze.FEW_LINES else 6

    def lines(self) -> list[str]:
        report = self.report
        sections = [self.cases(), self.compile_failure(), *map(self.fill, report.remarks)]
        sections += map(self.first_finding, report.findings[:1])
        later = list(map(self.later_finding, report.findings[1:]))
        sections += [[line for lines in later for line in lines]] if self.squeeze else later
        sections += map(self.example, report.examples)
        sections += map(self.trace, report.examples)
        sections.append(self.fill(report.praise, colour=GREEN))
        sections.append(list(map(one_line, self.options.next_steps)))
        sections.append([*self.groups(), *self.score()])
        if self.squeeze >= Squeeze.GROUPS_IN_A_LINE:
            sections[-2:] = [[*sections[-2], *sections[-1]]]
        body = [line for section in sections if section for line in ("", *section)]
        return self.heading() + body[1 if self.squeeze >= Squeeze.NO_GROUPS else 0 :]

    def heading(self) -> list[str]:
        about = f"{self.report.title} · {self.report.source}"
        whole = self.fill(f"{about} · {self.report.version}", colour=BOLD)
        is_cut = len(whole) > 1 and self.options.height and not self.options.verbose
        return self.fill(about, colour=BOLD) if is_cut else whole

    def compile_failure(self) -> list[str]:
        if not (failure := self.report.compile_failure):
            return []
        most = 2 * self.most_lines + 2
        output = layout.indented(excerpt(failure.output, most, 400), self.width)[: 2 * most]
        return [*self.fill(failure.heading, colour=BOLD), *output, *self.fill(failure.advice)]

    def first_finding(self, finding: ShownFinding) -> list[str]:
        lines = self.fill(finding.heading or finding.message, colour=YELLOW)
        if finding.heading:
            lines += self.fill(finding.message, INDENT)
        return lines + self.details(finding)

    def later_finding(self, finding: ShownFinding) -> list[str]:
        if self.squeeze >= Squeeze.LATER_FINDINGS_BRIEF:
            return self.fill(finding.brief) + self.details(finding)
        if finding.heading:
            return self.first_finding(finding)
        return self.fill(finding.message) + self.details(finding)

    def details(self, finding: ShownFinding) -> list[str]:
        place = f"{finding.place}:  {finding.code}" if finding.code else finding.place
        return self.fill(place, INDENT) + self.fill(finding.advice, INDENT)

    def example(self, example: Example) -> list[str]:
        heading, body = self.fill(example.heading, colour=BOLD), example._replace(heading="")
        if self.squeeze >= Squeeze.NO_DRAWING:
            body = body._replace(explanation="", drawing="")
        packed = self.squeeze >= Squeeze.INPUT_BESIDE_OUTPUT
        return heading + screen.example_lines(body, self.width, self.most_lines, packed)

    def trace(self, example: Example) -> list[str]:
        if not (example.trace and self.trace_rows):
            return []
        height = 1 if self.trace_rows < TRACE_ROWS else 3
        lines = trace_lines(example.trace, self.width, self.trace_rows, height)
        return self.fill(trace.introduction(), colour=BOLD) + lines

    def cases(self) -> list[str]:
        return self.table(self.report.cases, "simple", self.width) if self.report.cases else []

    def groups(self) -> list[str]:
        groups = self.report.groups
        if not groups or self.squeeze >= Squeeze.NO_GROUPS:
            return []
        room = self.width - len(INDENT)
        for lines in self.group_tables(room):
            if layout.fits(lines, room):
                return [INDENT + line for line in lines]
        counts = (f"{cut(self.cell(group.name), 24)} {group.cases}" for group in groups)
        return layout.wrap(" · ".join(counts), self.width)

    def group_tables(self, room: int) -> Iterator[list[str]]:
        """The forms that the squeeze allows, from the widest. Bars are shortened before names."""
        if self.squeeze < Squeeze.GROUPS_SIDE_BY_SIDE:
            yield from (self.group_table(length, None) for length in BARS)
            yield self.group_table(BARS[-1], room)
        elif self.squeeze < Squeeze.GROUPS_IN_A_LINE:
            yield from map(self.groups_side_by_side, (3, 2))

    def groups_side_by_side(self, across: int) -> list[str]:
        groups = self.report.groups
        cells = [[self.cell(g.name), f"{self.bar(g, BARS[-1])} {g.cases}"] for g in groups]
        starts = range(0, len(cells), across)
        rows = [[cell for pair in cells[n : n + across] for cell in pair] for n in starts]
        return tables.draw([], rows, "plain").splitlines()

    def group_table(self, bar: int, room: int | None) -> list[str]:
        table = contents.score_table(self.report.groups)
        table.headings.insert(1, "")
        for row, group in zip(table.rows, self.report.groups, strict=True):
            row.insert(1, self.bar(group, bar))
        return self.table(table, "plain", room, ("left", "left", "right", "right"))

    def table(
        self,
        table: contents.Table,
        style: tables.Style,
        room: int | None,
        align: Sequence[str] = (),
    ) -> list[str]:
        """The first column holds names, which are cut if the table is wider than `room`."""
        names = [self.cell(row[0]) for row in table.rows]

        def drawn(longest: int) -> list[str]:
            pairs = zip(names, table.rows, strict=True)
            rows = [[cut(name, longest), *row[1:]] for name, row in pairs]
            return tables.draw(table.headings, rows, style, align).splitlines()

        lines = drawn(longest := max(map(width_of, names), default=0))
        excess = max(map(width_of, lines)) - room if room else 0
        return drawn(max(longest - excess, SHORTEST_NAME)) if excess > 0 else lines

    def score(self) -> list[str]:
        score, counts = paint(self.report.score, BOLD, self.options.colour), self.report.counts
        if self.squeeze >= Squeeze.LATER_FINDINGS_BRIEF:
            parts = [score, counts, _("(--verbose shows more)")]
        else:
            parts = [score, self.bar(self.report.total, BARS[0]), counts]
        for line in ("  ".join(parts), f"{score}  {counts}"):
            if width_of(line) <= self.width:
                return [line]
        return [*self.fill(counts), score]

    def bar(self, score: Score, length: int) -> str:
        full, colour = int(length * score.share), self.options.colour
        return paint("█" * full, GREEN, colour) + paint("░" * (length - full), RED, colour)

    def cell(self, name: str) -> str:
        """A name as the terminal will show it, so that it is measured rightly."""
        return encodable(one_line(name).replace("\t", "\\t"), self.options.encoding)

    def fill(self, text: str, indent: str = "", colour: str = "") -> list[str]:
        lines = layout.fill(text, indent, self.width)
        return [paint(line, colour, self.options.colour) for line in lines] if colour else lines
