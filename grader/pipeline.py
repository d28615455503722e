"""Grading from end to end: load, run, judge, explain."""

import contextlib
import functools
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path

from grader.judge.answers import require_sound, with_answers
from grader.judge.cells import in_cells
from grader.judge.failures import failures_of, with_failures
from grader.judge.hidden import HiddenInputs
from grader.judge.judge import Judge
from grader.judge.parts import combined, missing_part
from grader.judge.score import score
from grader.judge.skipping import HOPELESS_AFTER, unless_hopeless
from grader.judge.supplied_faults import require_buildable, require_loadable
from grader.judge.verdicts import Outcome
from grader.kinds import load_kata
from grader.load.kata.cases import Case
from grader.load.kata.kata import FURTHER_CASES, Kata
from grader.load.submission import Submission, load_submission
from grader.messages import _
from grader.parallel import default_jobs
from grader.places import workspace
from grader.result import Note, Result, Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program, self_test
from grader.run.sandbox.modes import Sandbox, contained, try_bubblewrap_early

EXPLANATION = "traps", "notes", "counterexample", "unexplained", "warnings"  # Fields of a Result.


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
    `may_skip` gives up on a program that keeps running out of time on the smaller cases.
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
    may_wait: bool = False,
) -> Result:
    """The result holds every finding, as staff see it. `quick` skips the costly explainers.

    With `may_wait`, a result that `classmates_could_help` is left for `add_explanation`.
    """
    with _grading(kata)(kata, submission, sandbox, jobs, may_skip) as grading:
        result = grading.run_visible()
        if must_explain_first(kata, sandbox):
            result = grading.run_hidden(grading.explain(result, quick), reveal)
        elif _any_case_fails(result := grading.run_hidden(result, reveal)):
            if on_score and result.verdict != Verdict.COMPILE_ERROR:
                on_score(in_cells(result, submission.notebooks))
            if not (may_wait and classmates_could_help(result)):
                result = grading.explain(result, quick)
    return in_cells(result, submission.notebooks)


def must_explain_first(kata: Kata, sandbox: Sandbox) -> bool:
    """Whether a program could keep a hidden input for a later run, its own or another's.

    Whoever grades several programs must then call `grade_visible` on all of them, and only
    afterwards `add_hidden`.
    """
    return any(case.hidden for case in kata.cases) and not sandbox.isolates()


def grade_visible(
    kata: Kata,
    submission: Submission,
    sandbox: Sandbox,
    jobs: int,
    quick: bool = False,
    may_wait: bool = False,
) -> Result:
    """The explained result of the visible cases, on which no hidden case has any bearing."""
    with _grading(kata)(kata, submission, sandbox, jobs) as grading:
        result = grading.run_visible()
        may_fail = _any_case_fails(result) or any(case.hidden for case in kata.cases)
        if may_fail and not (may_wait and classmates_could_help(result)):
            result = grading.explain(result, quick)
    return in_cells(result, submission.notebooks)


def classmates_could_help(result: Result) -> bool:
    """Whether the explanation is worth running the visible cases again for."""
    verdicts = {case.verdict for case in result.cases if not case.hidden}
    return Verdict.WRONG_ANSWER in verdicts and Verdict.TIME_LIMIT not in verdicts


def add_explanation(
    marked: Result,
    kata: Kata,
    submission: Submission,
    sandbox: Sandbox,
    jobs: int,
    classmates: Sequence[Submission],
) -> Result:
    """The same marks, with findings. The classmates' programs pass every visible case."""
    with _grading(kata)(kata, submission, sandbox, jobs) as grading:
        grading.run_visible()
        return in_cells(grading.explain(marked, False, classmates), submission.notebooks)


def add_hidden(
    visible: Result,
    kata: Kata,
    submission: Submission,
    sandbox: Sandbox,
    jobs: int,
    reveal: bool = False,
) -> Result:
    """The whole result, from that of `grade_visible`."""
    with _grading(kata)(kata, submission, sandbox, jobs) as grading:
        return in_cells(grading.run_hidden(visible, reveal), submission.notebooks)


class Grading(contextlib.ExitStack):
    """One submission's way through a kata.

    Hidden cases have a judge, a build and sandboxes of their own, which end with `run_hidden`.
    """

    def __init__(
        self,
        kata: Kata,
        submission: Submission,
        sandbox: Sandbox,
        jobs: int,
        may_skip: bool = False,
    ) -> None:
        super().__init__()
        self.kata, self.submission, self.may_skip = kata, submission, may_skip
        self.hidden = [case for case in kata.cases if case.hidden]
        self.staff_judge = self.enter_context(Judge(kata, sandbox, jobs))
        self.visible_run: tuple[Judge, Program, list[Outcome]] | None = None
        self.visible_build_error: tuple[Judge, Submission, str, list[Case]] | None = None

    @functools.cached_property
    def broken_rules(self) -> list[Note]:
        return self.staff_judge.broken_rules(self.submission)

    def run_visible(self) -> Result:
        cases = [case for case in self.kata.cases if not case.hidden]
        judge = self.staff_judge
        if self.hidden:
            judge = self.enter_context(judge.only_for(cases))
        try:
            program = self.enter_context(judge.start(self.submission))
        except CompileError as error:
            require_buildable(judge, self.submission, str(error))
            self.visible_build_error = judge, self.submission, str(error), cases
            return self._not_compiled(cases, str(error))
        outcomes = self._outcomes(judge, program, cases, [])
        result = with_failures(self._scored(outcomes), failures_of(outcomes))
        if self.kata.found.alone:
            return self._explained_by_kind(result, outcomes)
        self.visible_run = judge, program, outcomes
        return result

    def run_hidden(self, visible: Result, reveal: bool = False) -> Result:
        """The whole result. It keeps the findings of `visible` if any case fails."""
        if not self.hidden:
            is_right = visible.verdict == Verdict.PASSED
            if is_right and self.kata.further_cases:
                return visible._replace(notes=(Note("further-cases", _(FURTHER_CASES)),))
            return visible
        if visible.verdict == Verdict.COMPILE_ERROR:
            result = self._not_compiled(self.kata.cases, visible.compiler_output)
            return result._replace(notes=visible.notes, warnings=visible.warnings)
        cases = {case.name: case for case in self.kata.cases}
        earlier = [
            Outcome(
                cases[each.name],
                each.verdict,
                each.seconds or 0,
                each.memory_mb or 0,
                share=Fraction(each.partial_credit).limit_denominator(),
            )
            for each in visible.cases
        ]
        try:
            with self.staff_judge as judge, judge.start(self.submission) as program:
                outcomes = self._outcomes(judge, program, self.hidden, earlier)
        except CompileError as error:  # Hidden cases may be of a kind that needs another build.
            return self._not_compiled(self.kata.cases, str(error))
        by_name = {each.case.name: each for each in (*earlier, *outcomes)}
        result = self._scored([by_name[name] for name in cases])
        if not _any_case_fails(result):
            return result
        failures = {each.name: each.failure for each in visible.cases}
        result = with_failures(result, failures | failures_of(outcomes if reveal else ()))
        revealed = tuple(each.as_example() for each in outcomes if reveal and each.failed)
        if self.kata.found.alone:
            return self._explained_by_kind(result._replace(revealed=revealed), outcomes)
        findings = {name: getattr(visible, name) for name in EXPLANATION}
        return result._replace(revealed=revealed, **findings)

    def explain(self, result: Result, quick: bool, classmates: Sequence[Submission] = ()) -> Result:
        """A right program never needs the explainers, so they are imported only here."""
        if not (self.visible_build_error or self.visible_run):
            return result
        from grader.explain.guard import guarded

        warnings: list[str] = []
        with guarded("diagnosis", warnings):  # Even a broken library must not lose the mark.
            return self._explained(result, quick, classmates)
        return result._replace(warnings=tuple(warnings))

    def _explained(self, result: Result, quick: bool, classmates: Sequence[Submission]) -> Result:
        if self.visible_build_error:
            from grader.explain.repairs.note import compile_error_note

            note, warnings = compile_error_note(*self.visible_build_error, quick)
            return result._replace(notes=(note,) if note else (), warnings=warnings)
        from grader.explain.diagnosis import explain

        assert self.visible_run
        hidden = HiddenInputs(self.hidden)
        bare = result._replace(notes=(), revealed=())
        found = explain(bare, *self.visible_run, hidden, quick, classmates)
        return found._replace(notes=(*self.broken_rules, *found.notes), revealed=result.revealed)

    def _explained_by_kind(self, result: Result, outcomes: Sequence[Outcome]) -> Result:
        kind = self.staff_judge.kind(self.kata.cases[0].input)
        return kind.explained(result, self.submission, outcomes) if outcomes else result

    def _outcomes(
        self, judge: Judge, program: Program, cases: Sequence[Case], earlier: Sequence[Outcome]
    ) -> list[Outcome]:
        outcomes, others = judge.confirmed_passes(program, with_answers(judge, cases))
        if self.may_skip and len(self.kata.cases) > HOPELESS_AFTER:
            outcomes += unless_hopeless(judge, program, others, [*earlier, *outcomes])
        else:
            outcomes += judge.outcomes(program, others)
        by_name = {outcome.case.name: outcome for outcome in outcomes}
        outcomes = [by_name[case.name] for case in cases]
        judge.require_unchanged()
        if failing := [each.case for each in outcomes if each.failed]:
            # No mark is lost until the tools and the failing cases have been found sound.
            verdicts = {each.verdict for each in (*earlier, *outcomes)}
            if not verdicts & {Verdict.PASSED, Verdict.WRONG_ANSWER}:
                self_test(self.submission.language, judge.sandbox)
            require_loadable(judge, self.submission, outcomes)
            require_sound(judge, failing)
        return outcomes

    def _scored(self, outcomes: Sequence[Outcome]) -> Result:
        mode = self.staff_judge.sandbox.mode
        return score(self.kata, self.submission, mode, outcomes, self.broken_rules)

    def _not_compiled(self, cases: Sequence[Case], output: str) -> Result:
        outcomes = [Outcome(case, Verdict.COMPILE_ERROR) for case in cases]
        result = score(self.kata, self.submission, self.staff_judge.sandbox.mode, outcomes)
        return result._replace(verdict=Verdict.COMPILE_ERROR, compiler_output=output)


class GradingOfParts(contextlib.ExitStack):
    """The same for a kata of several programs. Each step is taken for all of them in turn."""

    def __init__(
        self,
        kata: Kata,
        submission: Submission,
        sandbox: Sandbox,
        jobs: int,
        may_skip: bool = False,
    ) -> None:
        super().__init__()
        self.kata, self.submission, self.mode = kata, submission, sandbox.mode
        self.gradings = {
            part.name: self.enter_context(Grading(part, source, sandbox, jobs, may_skip))
            for part in kata.parts
            if (source := submission.parts[part.name].source)
        }

    def run_visible(self) -> Result:
        return self._combined(lambda grading: grading.run_visible(), with_hidden=False)

    def run_hidden(self, visible: Result, reveal: bool = False) -> Result:
        own = {each.kata: each for each in visible.parts}
        return self._combined(lambda each: each.run_hidden(own[each.kata.name], reveal), True)

    def explain(self, result: Result, quick: bool, classmates: Sequence[Submission] = ()) -> Result:
        own = {each.kata: each for each in result.parts}
        is_whole = len(result.cases) == len(self.kata.cases)

        def explained(grading: Grading) -> Result:
            part = own[grading.kata.name]._replace(file=grading.submission.main)
            may_fail = _any_case_fails(part) or (grading.hidden and not is_whole)
            others = [s for each in classmates if (s := each.parts[grading.kata.name].source)]
            return grading.explain(part, quick, others) if may_fail else part

        return self._combined(explained, is_whole)._replace(revealed=result.revealed)

    def _combined(self, step: Callable[[Grading], Result], with_hidden: bool) -> Result:
        def result_of(part: Kata) -> Result:
            if grading := self.gradings.get(part.name):
                return in_cells(step(grading), grading.submission.notebooks)
            cases = [case for case in part.cases if with_hidden or not case.hidden]
            reason = self.submission.parts[part.name].why_missing
            return missing_part(part, cases, self.submission, self.mode, reason)

        return combined(self.kata, self.submission, list(map(result_of, self.kata.parts)))


def _grading(kata: Kata) -> type[Grading] | type[GradingOfParts]:
    return GradingOfParts if kata.parts else Grading


def _any_case_fails(result: Result) -> bool:
    return any(case.verdict != Verdict.PASSED for case in result.cases)
