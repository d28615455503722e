"""Explaining a failing program: the explainers observe, and the resolver chooses what is told."""

from collections.abc import Sequence
from typing import Any

from grader.explain.attempt import Attempt
from grader.explain.catalogue import load_catalogue
from grader.explain.guard import guarded
from grader.explain.guide import Guide, load_guide
from grader.explain.inputs.example import Example, example_of_trap, examples
from grader.explain.observations import is_unsteady, probe_evidence
from grader.explain.probes.stored import pool_for
from grader.explain.resolver import Resolver, Worded
from grader.explain.source.places import code_at
from grader.explain.source.subjects import aimed_at_its_function
from grader.explain.trace.tracer import trace_of_failure
from grader.judge.hidden import HiddenInputs
from grader.judge.judge import Judge
from grader.judge.verdicts import Outcome
from grader.load.submission import Submission
from grader.result import FoundTrap, Note, Result
from grader.run.program import Program


def explain(
    result: Result,
    judge: Judge,
    program: Program,
    outcomes: Sequence[Outcome],
    hidden: HiddenInputs,
    quick: bool,
    classmates: Sequence[Submission] = (),
) -> Result:
    """The result with its findings. Nothing that goes wrong here can change or lose the mark."""
    warnings: list[str] = []
    guide = Guide()
    with guarded("guide", warnings):
        guide = load_guide(program.language)
    with guarded("diagnosis", warnings):
        cases = [each.case for each in outcomes]
        pool = pool_for(judge, cases, hidden, not program.source.untouched)
        attempt = Attempt.of(judge, program, outcomes, pool, guide, quick)
        result = _diagnosed(result, attempt._replace(classmates=classmates), warnings)
    return result._replace(warnings=tuple(dict.fromkeys(warnings)))


def _diagnosed(result: Result, attempt: Attempt, warnings: list[str]) -> Result:
    resolver = Resolver(attempt.traits, withheld=() if result.hints == "line" else ("line",))

    def ask_explainers(*shown: Outcome) -> None:
        for explainer in load_catalogue():
            if explainer.of_example == bool(shown) and resolver.wants(explainer):
                attempt.budget.renew()
                with guarded(explainer.name, warnings):
                    resolver.offer(explainer, explainer.function(attempt, *shown))

    ask_explainers()
    attempt.budget.renew()
    found: list[Example] = []
    with guarded("example", warnings):
        focus = aimed_at_its_function(attempt, resolver.focus)
        found.extend(examples(attempt, focus))  # Those before a fault are kept.
        if found:
            resolver.restate(found[-1].failure)
    if found:
        ask_explainers(found[-1].failure)
        result = result._replace(counterexample=found[-1].as_counterexample())
    with guarded("fingerprint", warnings):
        if not (resolver.is_complete or resolver.focus.names_a_trap or is_unsteady(attempt)):
            evidence = probe_evidence(attempt)
            result = result._replace(unexplained=evidence.fingerprint if evidence.errors else "")

    if found and not (resolver.told() or attempt.quick):
        with guarded("trace", warnings):
            result = _with_trace(result, attempt, found[-1].failure)

    traps, notes = [], list(result.notes)
    for rank, each in enumerate(resolver.told()):
        fields = _fields(attempt, each, rank)
        if trap := each.finding.trap:
            if len(resolver.accepted) > 1 and each.finding.forms:
                with guarded("example", warnings):
                    own = example_of_trap(attempt, trap.id, each.finding.forms)
                    fields["failure"] = own and own.as_counterexample()
            fields["original_title"] = trap.original_title or trap.title
            traps.append(FoundTrap(hint=each.message, title=trap.title, **fields))
        else:
            notes.append(Note(message=each.message, summary=each.summary, **fields))
    return result._replace(traps=tuple(traps), notes=tuple(notes))


def _with_trace(result: Result, attempt: Attempt, failure: Outcome) -> Result:
    assert result.counterexample
    limits = attempt.runner.limits(failure.case)
    trace = trace_of_failure(attempt.judge, attempt.program, failure, limits)
    return result._replace(counterexample=result.counterexample._replace(trace=trace))


def _fields(attempt: Attempt, told: Worded, rank: int) -> dict[str, Any]:
    fields = {"id": told.id, "confidence": told.finding.confidence, "advice": told.advice}
    if place := told.finding.place:
        fields |= {**place._asdict(), "code": code_at(attempt, place)}
    return {**fields, "rank": rank}
