"""Grading from end to end: load, run, judge, explain."""

from collections.abc import Callable, Sequence
from pathlib import Path

from grader.judge.answers import answered, require_sound
from grader.judge.judge import Judge
from grader.judge.score import score
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case
from grader.load.kata.kata import FURTHER_CASES, Kata, load_kata
from grader.load.submission import Submission, load_submission
from grader.parallel import default_jobs
from grader.places import workspace
from grader.result import Note, Result, Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program, self_test
from grader.run.sandbox.modes import Sandbox, contained, try_bubblewrap_early

HOPELESS_AFTER = 3


def grade(
    kata: str | Path,
    submission: str | Path | None = None,
    *,
    language: str | None = None,
    cases: Sequence[str | Path] = (),
    sandbox: str = "auto",
    jobs: int | None = None,
    reveal: bool = False,
    may_skip: bool = False,
    on_score: Callable[[Result], object] | None = None,
) -> Result:
    """Grade a file or a folder (by default submissions/<kata>/), printing nothing.

    A program that fails is a Result. Whatever prevents grading raises a GraderError.
    `cases` are further case files. `reveal` adds the details of failing hidden cases.
    `may_skip` gives up on a program once it has run out of time on three smaller cases.
    `on_score` is given a failing result as soon as its mark is fixed, before it is explained.
    """
    if sandbox != "off":
        try_bubblewrap_early()
    loaded = load_kata(kata, [Path(path) for path in cases])
    path = Path(submission or workspace() / "submissions" / loaded.name)
    source = load_submission(path, loaded, language)
    with contained(sandbox, loaded.secrets) as box:
        jobs = jobs or default_jobs()
        result = grade_loaded(loaded, source, box, jobs, reveal, may_skip, on_score)
    return result if reveal else result.for_student()


def grade_loaded(
    kata: Kata,
    submission: Submission,
    sandbox: Sandbox,
    jobs: int,
    reveal: bool = False,
    may_skip: bool = False,
    on_score: Callable[[Result], object] | None = None,
    quick: bool = False,
) -> Result:
    """The result holds every finding, as staff see it. `quick` skips the costly explainers."""
    with Judge(kata, sandbox, jobs) as judge:
        try:
            program = judge.enter_context(judge.start(submission))
        except CompileError as error:
            outcomes = [Outcome(case, Verdict.COMPILE_ERROR) for case in kata.cases]
            result = score(kata, submission, sandbox.mode, outcomes)
            return result._replace(compiler_output=str(error))

        cases = answered(judge, kata.cases)
        if may_skip:
            outcomes = _unless_hopeless(judge, program, cases)
        else:
            outcomes = judge.outcomes(program, cases)
        broken = judge.broken_rules(submission)
        result = score(kata, submission, sandbox.mode, outcomes, broken)
        judge.require_unchanged()
        if not any(each.failed for each in outcomes):
            if kata.further_cases and not broken and not any(case.hidden for case in cases):
                return result._replace(notes=(Note("further-cases", FURTHER_CASES),))
            return result

        # No mark is lost until the tools and the failing cases have been found sound.
        if not {Verdict.PASSED, Verdict.WRONG_ANSWER} & {each.verdict for each in outcomes}:
            self_test(submission.language, sandbox)
        require_sound(judge, [each.case for each in outcomes if each.failed])
        if on_score:
            on_score(result)

        from grader.explain.diagnosis import explain  # A right program never needs it.

        revealed = (each for each in outcomes if reveal and each.failed and each.case.hidden)
        result = result._replace(revealed=tuple(each.as_example() for each in revealed))
        explained = explain(result._replace(notes=()), judge, program, outcomes, quick)
        return explained._replace(notes=(*broken, *explained.notes))


def _unless_hopeless(judge: Judge, program: Program, cases: Sequence[Case]) -> list[Outcome]:
    """The smallest cases come first, a few at a time, and too many time-outs skip the rest."""
    ordered = sorted(cases, key=lambda case: (case.hidden, case.input.size))
    smaller = [case for case in ordered if not case.large]
    count = HOPELESS_AFTER + -HOPELESS_AFTER % program.jobs  # Leaves no worker idle.
    rounds = [smaller[start : start + count] for start in range(0, len(smaller), count)]
    # The longest first, so that the workers finish together.
    rounds.append([case for case in reversed(ordered) if case.large])
    outcomes: list[Outcome] = []
    for some in rounds:
        if sum(each.verdict == Verdict.TIME_LIMIT for each in outcomes) >= HOPELESS_AFTER:
            outcomes += [Outcome(case, Verdict.SKIPPED) for case in some]
        else:
            outcomes += judge.outcomes(program, some)
    by_name = {outcome.case.name: outcome for outcome in outcomes}
    return [by_name[case.name] for case in cases]
