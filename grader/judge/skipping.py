"""Giving up on a program that keeps running out of time, where no mark is kept."""

import math
from collections.abc import Sequence

from grader.judge.judge import Judge
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case
from grader.result import Verdict
from grader.run.program import Program

HOPELESS_AFTER = 3  # Time-outs.
BRIEF_SHARE, LEAST_BRIEF = 0.2, 0.2  # Of the time limit; and seconds, before the language's factor.


def unless_hopeless(
    judge: Judge, program: Program, cases: Sequence[Case], earlier: Sequence[Outcome]
) -> list[Outcome]:
    """The smallest cases come first, a few at a time, and too many time-outs skip the rest."""
    ordered = sorted(cases, key=lambda case: case.input.size)
    smaller = [case for case in ordered if not case.large]
    count = math.ceil(HOPELESS_AFTER / program.jobs) * program.jobs  # Leaves no worker idle.
    rounds = [smaller[start : start + count] for start in range(0, len(smaller), count)]
    # The longest first, so that the workers finish together.
    rounds.append([case for case in reversed(ordered) if case.large])
    outcomes = list(earlier)
    if smaller and not earlier:
        outcomes = judge.outcomes(program, [rounds[0].pop(0)])
    is_hopeless = bool(smaller) and _never_ends(judge, program, outcomes, rounds[0])
    for some in rounds:
        time_outs = sum(each.verdict == Verdict.TIME_LIMIT for each in outcomes)
        if is_hopeless or time_outs >= HOPELESS_AFTER:
            outcomes += [Outcome(case, Verdict.SKIPPED) for case in some]
        else:
            outcomes += judge.outcomes(program, some)
    by_name = {outcome.case.name: outcome for outcome in outcomes}
    return [by_name[case.name] for case in cases]


def _never_ends(
    judge: Judge, program: Program, so_far: Sequence[Outcome], waiting: Sequence[Case]
) -> bool:
    """Whether nothing has finished yet, and the next cases do not finish soon either."""
    verdicts = [each.verdict for each in so_far if each.verdict != Verdict.SKIPPED]
    if not waiting or set(verdicts) != {Verdict.TIME_LIMIT}:
        return False
    tried = waiting[: max(HOPELESS_AFTER - len(verdicts), 0)]
    return all(_outlasts_a_brief_try(judge, program, case) for case in tried)


def _outlasts_a_brief_try(judge: Judge, program: Program, case: Case) -> bool:
    """No verdict comes of this. A case that is not skipped is run again, with its whole limit."""
    limits = judge.limits(program, case)
    brief = max(BRIEF_SHARE * limits.cpu, LEAST_BRIEF * program.language.time_factor)
    run = program.run(case.input, limits._replace(cpu=min(brief, limits.cpu)))
    return run.exceeded in ("cpu", "wall")
