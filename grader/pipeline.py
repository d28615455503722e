"""Grading from end to end: load, build, run, judge, diagnose."""

from collections.abc import Sequence
from pathlib import Path

from grader.build.compiler import CompileFailure, build, self_test
from grader.judge.examiner import Examiner
from grader.judge.score import score
from grader.judge.verdicts import Candidate, Outcome
from grader.load.kata import Kata, load_kata
from grader.load.submission import Submission, load_submission
from grader.parallel import default_jobs
from grader.places import workspace
from grader.result import Result, Verdict
from grader.run.runner import Runner
from grader.sandbox.modes import Sandbox, contained, try_bubblewrap_early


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
) -> Result:
    """Grade a file or a folder (by default submissions/<kata>/), printing nothing.

    A program that fails is a Result. Whatever prevents grading raises a GraderError.
    `cases` are further case files. `reveal` adds the details of failing hidden cases.
    `may_skip` gives up on a program that runs out of time on the three smallest inputs.
    """
    if sandbox != "off":
        try_bubblewrap_early()
    loaded = load_kata(kata, [Path(path) for path in cases])
    path = Path(submission or workspace() / "submissions" / loaded.name)
    source = load_submission(path, loaded, language)
    with contained(sandbox, loaded.secrets) as box:
        return grade_loaded(loaded, source, box, jobs or default_jobs(), reveal, may_skip)


def grade_loaded(
    kata: Kata,
    submission: Submission,
    sandbox: Sandbox,
    jobs: int,
    reveal: bool = False,
    may_skip: bool = False,
) -> Result:
    with Examiner(kata, sandbox, jobs) as examiner, build(submission, sandbox) as built:
        if isinstance(built, CompileFailure):
            self_test(submission.language, sandbox)  # A broken compiler is not the student's zero.
            outcomes = [Outcome(case, Verdict.COMPILE_ERROR) for case in kata.cases]
            result = score(kata, submission, sandbox.mode, outcomes)
            return result._replace(compiler_output=built.output)

        cases = examiner.answered(kata.cases)
        with Runner(sandbox, built, jobs) as runner:
            candidate = Candidate(runner, submission.language, examiner)
            outcomes = candidate.take_or_skip(cases) if may_skip else candidate.take(cases)
            result = score(kata, submission, sandbox.mode, outcomes)
            if result.verdict == Verdict.PASSED:
                return result

            if not {Verdict.PASSED, Verdict.WRONG_ANSWER} & {each.verdict for each in outcomes}:
                self_test(submission.language, sandbox)
            examiner.vouch_for([outcome.case for outcome in outcomes if outcome.failed])

            from grader.diagnose.diagnosis import diagnose  # A right program never needs it.

            return diagnose(result, candidate, outcomes, submission.untouched, reveal)
