"""A crash that a small repair gets rid of, such as a missing `self.`. Running it confirms it."""

import contextlib
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Place
from grader.explain.repairs.compile_errors import Confirmed, find_repair
from grader.explain.repairs.diagnostics import Diagnostic, diagnostics
from grader.explain.repairs.listing import listing_of
from grader.explain.repairs.proposals import Proposer
from grader.explain.repairs.rules import RepairRules, load_rules
from grader.explain.runner import FINISHED
from grader.explain.source.places import crash_place
from grader.judge.verdicts import Outcome
from grader.result import Verdict
from grader.run.compiler import CompileError

TRIES = 8


def explain(attempt: Attempt) -> Iterator[Finding]:
    crashes = [each for each in attempt.failures if each.verdict == Verdict.RUNTIME_ERROR]
    if not (crashes and attempt.guide.repairs) or attempt.quick:
        return
    rules, crash = load_rules(attempt.guide.repairs), crashes[0]
    if not rules.crashes:
        return
    is_unparsed = rules.pattern("{unparsed}").search(crash.error)
    if found := (_in_an_import if is_unparsed else _by_running)(attempt, crash, rules):
        place = crash_place(attempt, crash.error)
        finding = found.as_finding("repaired-crash", attempt.program.language.name)
        yield finding._replace(
            failure=crash, shows=lambda other: crash_place(attempt, other.error) == place
        ).with_detail("hides-traps", crashes == attempt.failures)


def _in_an_import(attempt: Attempt, crash: Outcome, rules: RepairRules) -> Confirmed | None:
    """The build only checks the entry file, so another's syntax error shows as a crash."""
    source, place = attempt.program.source, crash_place(attempt, crash.error)
    errors = [each for each in diagnostics(crash.error, source.files) if each[:2] == place]
    return find_repair(attempt.judge, source, errors[0].text, rules, ()) if errors else None


def _by_running(attempt: Attempt, crash: Outcome, rules: RepairRules) -> Confirmed | None:
    """The first repair with which the case passes or, failing that, gets further."""
    source, place = attempt.program.source, crash_place(attempt, crash.error)
    file, line = place or (source.main, 0)
    if not (listing := listing_of(source, file, rules)):
        return None
    further = None
    proposer = Proposer(listing, Diagnostic(file, line, crash.error), rules)
    for repair in proposer.proposals(rules.crashes)[:TRIES]:
        text = listing.edited(repair.edits)
        with contextlib.suppress(CompileError):
            if not (program := attempt.builder.build(files={file: text.encode()})):
                break
            [outcome] = attempt.runner.run([crash.case], program)
            if not outcome.failed:
                return Confirmed(file, repair)
            moved = Place(file, line + text.count("\n") - listing.text.count("\n"))
            is_elsewhere = crash_place(attempt, outcome.error) not in (None, moved)
            if outcome.verdict in FINISHED or (is_elsewhere and repair.line == line):
                further = further or Confirmed(file, repair)
    return further
