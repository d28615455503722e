"""The student writes the tests. Each wrong program is a case, which they pass by failing on it."""

import functools
import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, cast

from grader.errors import Fault, KataError
from grader.judge.answers import sound_cases
from grader.judge.context import Context
from grader.judge.judge import Judge
from grader.judge.kind import Kind, Runner, Section
from grader.judge.verdicts import KEPT_BYTES, Outcome
from grader.kinds.student_tests import reading
from grader.kinds.student_tests.disguise import looks_at_code
from grader.kinds.student_tests.programs import Subject, translated_titles
from grader.kinds.student_tests.trials import Trial, Trials
from grader.kinds.suites.adapter import adapter_for
from grader.load.kata.cases import Case, Input
from grader.load.kata.kata import FoundCases, Kata
from grader.load.kata.settings import Settings
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.load.yaml.shapes import FLAG, NAME, Field
from grader.messages import N_, _, ngettext
from grader.parallel import in_parallel
from grader.result import TESTS_REFUSED, UNMARKED, Counterexample, Note, Result, Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program, self_test
from grader.run.sandbox.box import Limits, Run

TURNS_ON_THE_SOLUTION = 3
PUBLIC_KEYS = "title idea difficulty order time_limit memory_limit output_limit packages submit"
READS_CODE = N_(
    "Your tests earn nothing, because they look at the program's code. Call its functions, and "
    "check what those give."
)
FAILS_WHEN_RIGHT = N_(
    "Your tests earn nothing yet, because at least one of them fails on a right program. Check "
    "each expected value against the statement, and test nothing that it does not promise."
)
NO_TESTS = N_("No test of yours ran. A test is a function whose name begins with `test_`.")
ADVICE = N_(
    "Think of an input on which that mistake gives another answer than the statement does. Work "
    "out the right answer by hand, and write a test for it."
)


class Refusal(NamedTuple):
    """Why some tests earn nothing, if they do. The rest is for staff."""

    why: str = ""
    test: str = ""  # One that fails on the solution.
    error: str = ""


class StudentTests(Kind):
    inputs = reading.INPUTS
    judges_itself = True
    title = N_("Test")
    wrong_language = "a student's tests cannot be run"
    kata_keys = {
        reading.KEY: Field(NAME, "The file of tests that the student writes, to catch the traps."),
        "unmarked": Field(FLAG, "In a handout: those tests run on the student's own program."),
    }

    @classmethod
    def applies(cls, settings: Settings) -> bool:
        return reading.KEY in settings.keys

    @classmethod
    def find_cases(
        cls,
        settings: Settings,
        solution: Path | None,
        others: Sequence[Case],
        given: Sequence[Path],
    ) -> FoundCases | None:
        return reading.find_cases(settings, solution)

    @classmethod
    def starter(
        cls, kata: Kata, language: Language, comment: Callable[..., str]
    ) -> dict[str, bytes]:
        framework = cast(reading.Task, kata.found.own).framework
        said = comment(N_("check what the statement promises, with one test for each thing."))
        text = framework.student_tests.replace("{module}", kata.module).replace("{comment}", said)
        return {kata.settings[reading.KEY]: text.encode()}

    @classmethod
    def handout_files(cls, kata: Kata) -> dict[str, bytes]:
        keys = (reading.KEY, *PUBLIC_KEYS.split())
        settings = {key: kata.settings[key] for key in keys if key in kata.settings}
        settings |= {"module": kata.module, "unmarked": True}
        write = functools.partial(json.dumps, default=float, ensure_ascii=False)
        return {"kata.yaml": "".join(f"{k}: {write(v)}\n" for k, v in settings.items()).encode()}

    def __init__(self, context: Context, cases: Sequence[Case]) -> None:
        super().__init__(context, cases)
        self.task = cast(reading.Task, context.kata.found.own)
        self._refusals: dict[str, Refusal] = {}  # These two are by the work's hash.
        self._own: dict[str, Trial] = {}

    def run(
        self, program: Program, runner: Runner, given: Input, limits: Limits, unbuffered: bool
    ) -> Run:
        """The tests are built again for each program, so `outcome` runs them."""
        return Run(0, "", b"", b"", 0, 0)

    def outcomes(self, program: Program, cases: Sequence[Case]) -> list[Outcome]:
        work = program.source
        if self.task.right and work.hash not in self._refusals:
            self._refusals[work.hash] = self._refusal(work)
        return in_parallel(functools.partial(self._outcome, work), cases, program.jobs)

    def outcome(
        self,
        program: Program,
        case: Case,
        run: Run,
        kept: int = KEPT_BYTES,
        given: Input | None = None,
    ) -> Outcome:
        return self.outcomes(program, [case])[0]

    def transcript(self, run: Run, outcome: Outcome, at_terminal: bool) -> list[Section]:
        return []

    def explained(self, result: Result, work: Submission, outcomes: Sequence[Outcome]) -> Result:
        """A test can read the program under test, so no word of its own is passed on."""
        failed = [each for each in outcomes if each.failed]
        if not self.task.right:
            example = failed[0].as_example()._replace(kind="test") if failed else None
            note = Note(UNMARKED, self._about_own_program(work), rank=-1)
            return result._replace(notes=(note,), counterexample=example)
        why, test, error = self._refusals.get(work.hash, Refusal())
        if work.untouched:
            notes = [Note("starter", _("This is still the starter. Write your tests in it."))]
        elif why:
            notes = [Note(TESTS_REFUSED, _(why), rank=-1)]
        else:
            missed = (self._subject(each.case).title for each in failed)
            labels = translated_titles(self.context.kata.folder)
            titles = dict.fromkeys(labels.get(title, title) for title in missed)
            sentence = N_("Your tests miss a program with this mistake: {title}")
            notes = [
                Note("missed-trap", _(sentence, title=title), advice=_(ADVICE), rank=rank)
                for rank, title in enumerate(titles)
            ]
        shown = Counterexample(test, "", "", error=error, kind="test")
        revealed = (shown,) if result.revealed and test else ()
        return result._replace(notes=tuple(notes), revealed=revealed)

    def review(self, cases: Sequence[Case]) -> Iterator[Fault]:
        """Each wrong program must be caught by the kata's own tests or, if none, by its cases."""
        kata, context, task = self.context.kata, self.context, self.task
        if not task.right:
            return
        if (model := kata.folder / kata.settings[reading.KEY]).is_file():
            own = kata.project._replace(submit=(model.name,))
            work = Context(kata._replace(project=own), context.sandbox, 1).load(model)
            with context.build(model, work) as program:
                missed = [each for each in self.outcomes(program, cases) if each.failed]
            if (refusal := self._refusals[program.source.hash]).why:
                yield Fault(model, 1, "a student would be told: " + "\n".join(refusal).strip())
                return
            for each in missed:
                message = f"{model.name} does not catch this wrong program. Mend one or the other."
                yield Fault(each.case.file, each.case.line, message)
        elif task.for_programs:
            yield from self._review_by_cases(task.for_programs)
        else:
            message = f"nothing shows that each wrong program can be caught. Write {model.name} "
            yield Fault(kata.folder / "kata.yaml", 1, f"{message}here, or some cases.")

    def _review_by_cases(self, kata: Kata) -> Iterator[Fault]:
        faults: list[Fault] = []
        language = kata.languages.by_id[self.task.framework.languages[0]]
        with Judge(kata, self.context.sandbox, self.context.jobs) as judge:
            cases = sound_cases(judge, [c._replace(hidden=False) for c in kata.cases], faults)
            yield from faults
            for wrong in () if faults else self.task.wrong:
                files = {name: text.encode() for name, text in wrong.files.items()}
                source = Submission(language, self.task.main, files, supplied=kata.project.supplied)
                with judge.build(wrong.path, source, solves=True) as program:
                    if not any(judge.outcomes(program, [case])[0].failed for case in cases):
                        message = "this wrong program passes every case. Add one that catches it."
                        yield Fault(wrong.path, wrong.line, message)

    def _refusal(self, work: Submission) -> Refusal:
        assert self.task.right
        if looks_at_code(text for name, text in work.files.items() if name != self.task.main):
            return Refusal(READS_CODE)
        for turn in range(TURNS_ON_THE_SOLUTION):
            trial = self._trials(work).on(self.task.right, turn)
            if trial.failures or not trial.passed:
                self._require_sound(work)
                for name, failure in trial.failures.items():
                    return Refusal(FAILS_WHEN_RIGHT, name, failure.error)
                return Refusal(NO_TESTS)
        return Refusal()

    def _require_sound(self, work: Submission) -> None:
        """No mark is lost until a test that only imports the solution has passed."""
        task, kata = self.task, self.context.kata
        assert task.right
        text = task.framework.imports_only.replace("{module}", kata.module)
        trial = self._trials(work._replace(files={work.main: text.encode()}, data={})).on(
            task.right, 0
        )
        if trial.failures or not trial.passed:
            self_test(work.language, self.context.sandbox)
            message = _("no test can import this solution. Run it, and mend it.")
            raise KataError(Fault(task.right.path, 1, message))

    def _outcome(self, work: Submission, case: Case) -> Outcome:
        if not self.task.right:
            return self._on_own_program(work, case)
        is_refused = self._refusals[work.hash].why
        is_caught = not is_refused and self._trials(work).catch(self._subject(case))
        return Outcome(case, Verdict.PASSED if is_caught else Verdict.WRONG_ANSWER)

    def _on_own_program(self, work: Submission, case: Case) -> Outcome:
        main = self.task.main
        try:
            trial = self._own[work.hash] = self._trials(work).on_files({main: work.files[main]})
        except CompileError as error:
            return Outcome(case, Verdict.RUNTIME_ERROR, error=str(error), input_shown=work.main)
        for name, failure in trial.failures.items():
            return Outcome(case, failure.verdict, error=failure.error, input_shown=name)
        if not trial.passed:
            return Outcome(case, Verdict.WRONG_ANSWER, error=_(NO_TESTS), input_shown=work.main)
        return Outcome(case, Verdict.PASSED, input_shown=work.main)

    def _about_own_program(self, work: Submission) -> str:
        counts = ngettext(
            "{count} test of yours passes on your own {file}.",
            "{count} tests of yours pass on your own {file}.",
            self._own.get(work.hash, Trial(0, {})).passed,
            file=self.task.main,
        )
        marking = _(
            "That gives no mark. When you hand them in, your tests must pass on a right program "
            "and fail on wrong ones that you cannot see."
        )
        return f"{counts} {marking}"

    def _subject(self, case: Case) -> Subject:
        assert case.input.address
        return self.task.wrong[case.input.address[1] - 1]

    def _trials(self, work: Submission) -> Trials:
        return Trials(adapter_for(self.task.framework), self.context, work, self.task.main)
