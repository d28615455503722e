"""Facts about an attempt that several explainers need. Each is worked out once."""

import functools
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from grader.explain.attempt import Attempt
from grader.explain.probes.evidence import RIGHT, Evidence, meaning, observe, printed
from grader.judge.verdicts import Outcome
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program

P = ParamSpec("P")
T = TypeVar("T")


def observation(
    function: Callable[Concatenate[Attempt, P], T],
) -> Callable[Concatenate[Attempt, P], T]:
    """Caches a function of an attempt, for each set of further arguments."""

    @functools.wraps(function)
    def cached(attempt: Attempt, /, *arguments: P.args, **options: P.kwargs) -> T:
        key = function, arguments, tuple(options.items())
        if key not in attempt.observed:
            attempt.observed[key] = function(attempt, *arguments, **options)
        value: T = attempt.observed[key]
        return value

    return cached


@observation
def variations(attempt: Attempt) -> list[Outcome]:
    """The program's outcomes on as many of the pool's variations as one allowance permits."""
    stuck = Verdict.TIME_LIMIT, Verdict.SKIPPED
    never_ends = attempt.failures and all(each.verdict in stuck for each in attempt.outcomes)
    cases = [] if attempt.quick or never_ends else attempt.pool.variations
    return attempt.runner.within_budget(list(filter(attempt.runner.can_take, cases)))


@observation
def probe_evidence(attempt: Attempt, changed: Program | None = None) -> Evidence:
    """The answers to the pool's probes, of the program or of a `changed` version of it."""
    run = functools.partial(attempt.runner.run, program=changed)
    graded, is_slow = () if changed else attempt.outcomes, attempt.program.language.time_factor > 1
    evidence = observe(attempt.judge, run, attempt.pool.probes, graded, is_slow)
    attempt.budget.renew()
    return evidence


@observation
def is_unsteady(attempt: Attempt) -> bool:
    """Whether a second run on the same input prints something else."""
    wrong = [o for o in attempt.failures if o.verdict == Verdict.WRONG_ANSWER and o.case.small]
    some = [*wrong[:1], *wrong[1:][-1:]]
    again = attempt.runner.within_budget([each.case for each in some])
    return any(
        now.output != before.output and now.verdict != Verdict.TIME_LIMIT
        for before, now in zip(some, again, strict=False)
    )


@observation
def variant_build(attempt: Attempt, name: str) -> Program | None:
    """The program as the guide's variant of that name builds it, if that works here."""
    try:
        return attempt.builder.build(name)
    except CompileError:  # As where the sanitizers' libraries are not installed.
        return None


def is_right_alone(attempt: Attempt) -> bool:
    """Whether most parts that go wrong among others are right as an input of their own."""
    answers = _together_and_alone(attempt)
    return sum(alone == RIGHT for _, alone in answers) > len(answers) / 2


def differs_alone(attempt: Attempt) -> bool:
    """Whether most of those parts get another answer as an input of their own."""
    answers = _together_and_alone(attempt)
    return sum(together != alone for together, alone in answers) > len(answers) / 2


@observation
def _together_and_alone(attempt: Attempt) -> list[tuple[str, str]]:
    """For a few wrong parts, the answer among others and the answer alone."""
    if not attempt.pool.model.has("split"):
        return []
    evidence = probe_evidence(attempt)
    parts = evidence.parts
    wrong = (n for n in sorted(evidence.errors) if not parts[n].whole)
    shared = [n for n in wrong if len(evidence.probes[parts[n].probe].parts) > 1]
    cases = {n: attempt.pool.case_for(parts[n].case.input) for n in shared[:: 1 + len(shared) // 4]}
    known = {n: case for n, case in cases.items() if case}
    alone = zip(known, attempt.runner.within_budget(list(known.values())), strict=False)
    return [(evidence.given[n], meaning(attempt.judge, o.case, printed(o))) for n, o in alone]
