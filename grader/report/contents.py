"""What a report holds. The formats for people only lay this out."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.kinds import in_own_words
from grader.messages import _, ngettext
from grader.report import Options, compiling, wording
from grader.report.escaping import one_line, printable
from grader.report.example import Example, example_of
from grader.report.wording import Finding
from grader.result import CaseResult, Counterexample, GroupResult, Note, Result, Verdict

MOST_FINDINGS, MOST_FAILURES = 3, 30


class CompileFailure(NamedTuple):
    heading: str
    output: str
    advice: str


class ShownFinding(NamedTuple):
    heading: str  # Only a trap has one.
    message: str
    brief: str  # All that is said where room is short.
    place: str  # The file and the line, in words.
    code: str
    advice: str
    finding: Finding  # For its file, line and confidence.


class Score(NamedTuple):
    """Of one group, or of all the cases."""

    name: str
    cases: str
    points: str
    share: float  # From 0 to 1.


class Table(NamedTuple):
    headings: list[str]
    rows: list[list[str]]


class Report(NamedTuple):
    """Its texts are whole and unescaped. Any part may be empty."""

    title: str
    source: str  # The file that was graded, and its language.
    version: str  # Of the kata.
    cases: Table | None
    failures: Table | None  # The cases that did not pass, hidden ones too.
    compile_failure: CompileFailure | None
    remarks: list[str]
    findings: list[ShownFinding]
    examples: list[Example]
    praise: str
    groups: list[Score]
    total: Score
    score: str
    counts: str  # The total, in words.


def report_of(result: Result, options: Options, with_advice: bool = False) -> Report:
    """`with_advice` is for a reader who cannot ask for a hint."""
    result, verbose = in_own_words(result).labelled(), options.verbose
    findings = result.findings if verbose else result.findings[:MOST_FINDINGS]
    examples = filter(None, (result.counterexample, *result.revealed))
    passed, cases = sum(group.passed for group in result.groups), len(result.cases)
    total = _score(GroupResult(_("Total"), passed, cases, result.points, result.max_points))
    has_groups = len(result.groups) > 1 and result.complete  # Skipped cases would look failed.
    folder = options.folder + (f"{result.submission}/" if result.submission else "")
    programs = [(p.submission + p.file, p.language_name) for p in result.parts if p.file]
    programs = programs or [(result.file, result.language_name)]
    return Report(
        title=result.title,
        source=folder + ", ".join(f"{file} ({name})" for file, name in dict.fromkeys(programs)),
        version=f"kata {result.kata_hash}",  # The same in every language, as it marks a report.
        cases=_cases(result.cases) if verbose else None,
        failures=_failures(result),
        compile_failure=_compile_failure(result),
        remarks=list(_remarks(result, options)),
        findings=[
            shown_finding(each, result.file, n == 0, is_advised=verbose or (with_advice and n == 0))
            for n, each in enumerate(findings)
        ],
        examples=[_example(each, findings, verbose) for each in examples],
        praise=wording.all_pass() if result.verdict == Verdict.PASSED else "",
        groups=[_score(group) for group in result.groups if has_groups],
        total=total,
        score=wording.score_said(result),
        counts=ngettext(
            "{passed}/{count} case, {points} points",
            "{passed}/{count} cases, {points} points",
            cases,
            passed=passed,
            points=total.points,
        ),
    )


def score_table(scores: Sequence[Score]) -> Table:
    headings = [_("Group"), _("Cases passed"), _("Points")]
    return Table(headings, [[each.name, each.cases, each.points] for each in scores])


def not_graded(results: Sequence[Result], options: Options) -> Iterator[tuple[str, list[str]]]:
    """A heading and printable lines for each part of a pull request that has no score."""
    if not (results or options.refused):
        yield _("There is no submission to grade. Solutions go in submissions/<kata>/."), []
    for refusal in options.refused:
        heading = _("Could not grade {submission}:", submission=one_line(refusal.submission))
        yield heading, printable(refusal.reason).splitlines()
    if options.deleted:
        yield _("Deleted, so not graded:"), list(map(one_line, options.deleted))
    if options.ignored:
        yield _("Changed but not graded:"), list(map(one_line, options.ignored))


def _crash_is_explained(example: Counterexample, findings: Sequence[Finding]) -> bool:
    """Whether a finding gives the crash's line and cause, which the error would only repeat."""

    def explains(finding: Finding) -> bool:
        if not finding.line or finding.confidence != "confirmed" or finding.id in ("line", "crash"):
            return False
        in_traceback = re.search(rf"(line |\w:){finding.line}\b", example.error)
        return finding.id.startswith("crash") or bool(in_traceback)

    is_crash = example.verdict == Verdict.RUNTIME_ERROR
    return _error_is_a_finding(example, findings) or (is_crash and any(map(explains, findings)))


def _error_is_a_finding(example: Counterexample, findings: Sequence[Finding]) -> bool:
    words = example.error.split()  # A finding may begin with the name of its part.
    return bool(words) and any(each.message.split()[-len(words) :] == words for each in findings)


def _example(example: Counterexample, findings: Sequence[Finding], verbose: bool) -> Example:
    shown = example_of(example)
    is_repeated = (_error_is_a_finding if verbose else _crash_is_explained)(example, findings)
    return shown._replace(
        advice="" if findings else shown.advice, error="" if is_repeated else shown.error
    )


def _compile_failure(result: Result) -> CompileFailure | None:
    if not (result.compiler_output if result.parts else result.verdict == Verdict.COMPILE_ERROR):
        return None
    is_explained = any(each.notes for each in result.parts or [result] if each.compiler_output)
    advice = "" if is_explained else compiling.advice(result)
    return CompileFailure(wording.does_not_compile(), result.compiler_output, advice)


def _remarks(result: Result, options: Options) -> Iterator[str]:
    """What there is to say beside the findings and the example."""
    if not result.complete and options.on_page:
        yield _("Several cases ran out of time, so the rest were skipped.")
    elif not result.complete:
        yield _("Several cases ran out of time, so the rest were skipped. --verbose runs them.")
    if result.left_out:
        yield ngettext(
            "This kata does not ask for {names}, so that file was not used.",
            "This kata does not ask for these files, so they were not used: {names}.",
            len(result.left_out),
            names=one_line(", ".join(result.left_out[:20])),
        )
    if result.verdict == Verdict.RULE_BROKEN:
        yield _("Your program breaks a rule of this kata.")
    example = result.counterexample
    failing = [case for case in result.cases if case.verdict != Verdict.PASSED]
    has_visible = not all(case.hidden for case in result.cases)
    is_unexplained = not (example or result.compiler_output) and (has_visible or not result.notes)
    if example and result.unexplained and not result.findings:
        # Otherwise a limit's advice, an error or a checker's reason says what is wrong.
        if not (example.trace or example.error or example_of(example).advice):
            yield _("The grader cannot name this mistake. Work through the input below by hand.")
    elif is_unexplained and failing and all(case.hidden for case in failing):
        yield _("Only hidden cases fail. Read the statement's limits again, and try the edges.")


def shown_finding(finding: Finding, main: str, is_first: bool, is_advised: bool) -> ShownFinding:
    """`main` is the file that is meant if the finding names none."""
    if isinstance(finding, Note):
        heading, message, brief = "", wording.claim(finding), wording.claim(finding, brief=True)
        if not is_first:
            message, brief = (_("Also: {finding}", finding=text) for text in (message, brief))
    else:
        if finding.confidence == "confirmed":
            heading = _("Trap: {title} ({id})", title=finding.title, id=finding.id)
        else:
            heading = _("Could it be this? {title} ({id})", title=finding.title, id=finding.id)
        message, brief = finding.message, heading
    file, line = finding.file or main, finding.line
    place = wording.place(file, line, finding.cell) if line else ""
    advice = finding.advice if is_advised else ""
    return ShownFinding(heading, message, brief, place, finding.code.strip(), advice, finding)


def _score(group: GroupResult) -> Score:
    share = group.points / group.max_points if group.max_points else group.passed / group.cases
    points = wording.points(group.points, group.max_points)
    return Score(group.name or _("other"), f"{group.passed}/{group.cases}", points, share)


def _cases(cases: Sequence[CaseResult]) -> Table:
    def row(case: CaseResult) -> list[str]:
        points = wording.points(case.points, case.max_points)
        about = [case.name, wording.verdict_name(case.verdict), points]
        if case.hidden or case.seconds is None or case.memory_mb is None:
            return [*about, _("hidden"), ""]
        return [*about, f"{case.seconds:.2f}", f"{case.memory_mb:.0f}"]

    headings = [_("Case"), _("Verdict"), _("Points"), _("Seconds"), _("MB")]
    return Table(headings, list(map(row, cases)))


def _failures(result: Result) -> Table | None:
    failing = [case for case in result.cases if case.verdict != Verdict.PASSED]
    if not failing or result.verdict == Verdict.COMPILE_ERROR:
        return None
    headings, rows = _cases(failing[:MOST_FAILURES])
    rows = [row[:3] for row in rows]
    if more := len(failing[MOST_FAILURES:]):
        rest = ngettext("... and {count:,} more line", "... and {count:,} more lines", more)
        rows.append([rest, "", ""])
    return Table(headings[:3], rows)
