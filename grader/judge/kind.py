"""The interface of a kind of assignment. The kinds themselves are in grader/kinds/."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, NamedTuple

from grader.errors import Fault
from grader.judge.compare import first_difference, without_mark
from grader.judge.context import Context
from grader.judge.verdicts import KEPT_BYTES, Outcome, crash_report, unfinished
from grader.load.kata.cases import Case, Input
from grader.load.kata.kata import Kata, KindFormat
from grader.load.languages.table import Language, Languages
from grader.load.submission import Submission
from grader.messages import N_, _
from grader.result import Counterexample, Difference, Result, Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import MB, Limits, Run
from grader.run.sandbox.modes import Sandbox
from grader.text import decode

Runner = Callable[[Input, Limits, bool], Run]


class Section(NamedTuple):
    """A part of what `run` shows of a run."""

    title: str
    text: str
    is_answer: bool = False  # Whether it is the outcome's answer, and not printed text.


class Watched(NamedTuple):
    """A run of one input, without what a harness has added to its output."""

    run: Run
    printed: bytes
    has_crashed: bool
    answer: object = None  # Whatever else two runs that did the same must agree on.


class Tool(NamedTuple):
    """Something that is installed beside a language, such as a test framework."""

    id: str  # Its name for scripts/install-toolchains.sh.
    variant: Language  # The language with it.
    test: Callable[[Sandbox], None]  # Raises MachineError unless it works.


class Kind(KindFormat):
    """How one kind of case is run and judged. A judge makes one of each.

    By default the submission is built as it is, and what it prints is compared.
    """

    interactive: ClassVar[bool] = False  # Whether what is read next depends on what was read.
    echoes: ClassVar[bool] = False  # Whether an answer holds the input, which no program prints.
    # Whether its cases hold their own checks, and so have no input or answer that the kata's
    # model, its checker or a student could use.
    judges_itself: ClassVar[bool] = False
    # Whether one run of `request` can show that a case passes. Then cases may share a process.
    passes_in_one_run: ClassVar[bool] = False
    title: ClassVar[str] = N_("Input")
    try_again: ClassVar[str] = N_("To try that input")
    asks_for_input: ClassVar[str] = N_(
        "Type the whole input. Then, on a line of its own, press {keys}."
    )

    def __init__(self, context: Context, cases: Sequence[Case]) -> None:
        """`cases` are the kata's of this kind."""
        self.context = context
        self.is_typed = self.interactive or any(case.input.typed for case in cases)

    def only_for(self, context: Context, cases: Sequence[Case]) -> "Kind":
        """One that knows nothing of the other cases but what it needs to build the program."""
        return type(self)(context, cases)

    # Building and running.

    @classmethod
    def tools(cls, languages: Languages) -> list[Tool]:
        """All that its katas may need, for `doctor`."""
        return []

    def unfit(self, cases: Sequence[Case], language: Language) -> list[Fault]:
        """The cases that cannot be put to a program in this language."""
        return []

    def names_asked_for(self) -> set[str]:
        """Every spelling of the functions and classes that its cases need."""
        return set()

    def wrap(self, source: Submission) -> Submission:
        """What is built in place of the submission. It may raise CompileError."""
        return source

    def wrap_again(self, source: Submission, error: CompileError) -> Submission:
        """What to build when that did not compile, if some cases can do without the rest."""
        raise error

    def request(self, given: Input, source: Submission) -> Input:
        """What the wrapped program is given for this input."""
        return given

    def run(
        self, program: Program, runner: Runner, given: Input, limits: Limits, unbuffered: bool
    ) -> Run:
        """`runner` gives a request to this kind's build of the program."""
        return runner(self.request(given, program.source), limits, unbuffered)

    def watch(self, program: Program, given: Input, limits: Limits) -> Watched:
        """For a trace: a run of this input alone, with all that was printed meanwhile."""
        run = program.run(given, limits, unbuffered=True)
        return Watched(run, run.stdout, has_crashed=run.status != 0)

    def limits(self, usual: Limits, case: Case) -> Limits:
        return usual

    # Judging.

    def first_outcome(self, program: Program, case: Case, run: Run, kept: int) -> Outcome:
        """As `outcome`, but nothing more is run to look into a failure."""
        return self.outcome(program, case, run, kept)

    def outcomes(self, program: Program, cases: Sequence[Case]) -> list[Outcome]:
        """One for each case, in order. A kind may take many from one run."""
        tasks = [(case.input, self.context.limits(program, case)) for case in cases]
        return program.run_all(tasks, lambda place, run: self.outcome(program, cases[place], run))

    def outcome(
        self,
        program: Program,
        case: Case,
        run: Run,
        kept: int = KEPT_BYTES,
        given: Input | None = None,
    ) -> Outcome:
        """Of a run of this case alone. `given` is its input, if that was not the case's own."""
        outcome = self.by_output(program, case, run, kept)
        return outcome.with_files(run, self.context.comparison(case))

    def by_output(self, program: Program, case: Case, run: Run, kept: int) -> Outcome:
        """The outcome if nothing counts but how the run ended and what it printed."""
        if verdict := unfinished(run, program.language):
            error = crash_report(run, program.language) if verdict == Verdict.RUNTIME_ERROR else ""
            difference = self.difference(case, run.stdout)
        else:
            difference, error = self.objection(case, run.stdout) or (None, "")
            verdict = Verdict.WRONG_ANSWER if difference else Verdict.PASSED
        return Outcome(
            case,
            verdict,
            seconds=round(run.seconds, 3),
            memory_mb=round(run.memory / MB, 1),
            output="" if case.large and verdict == Verdict.PASSED else decode(run.stdout[:kept]),
            clipped=len(run.stdout) > kept,
            error=error,
            difference=difference,
            status=run.status,
        )

    def answer_in(self, run: Run, case: Case, language: Language) -> bytes:
        """The part of what the wrapped program printed that `objection` is asked about."""
        return run.stdout

    def objection(self, case: Case, output: bytes) -> tuple[Difference, str] | None:
        """None if the answer is right. Otherwise where it differs, and any checker's reason."""
        if case.answer.unchecked:
            return None
        if not self.context.has_checker:
            difference = self.difference(case, output)
            return difference and (difference, "")
        reason = self.context.ask_checker(case, without_mark(output))
        return None if reason is None else (self.difference(case, output) or Difference(), reason)

    def difference(self, case: Case, output: bytes) -> Difference | None:
        return first_difference(case.answer.output.read(), output, self.context.comparison(case))

    # In place of the explainers and of `check`, if its cases are `alone`.

    def explained(self, result: Result, work: Submission, outcomes: Sequence[Outcome]) -> Result:
        return result

    def review(self, cases: Sequence[Case]) -> Iterable[Fault]:
        return ()

    # The kata's own solution and statement.

    def solution_answer(self, program: Program, case: Case, run: Run) -> bytes:
        """The right answer, from the solution's run. It may raise KataError."""
        return self.answer_in(run, case, program.language)

    def disagreement(self, outcome: Outcome, solution: str) -> tuple[str, str]:
        """What is wrong with a case that the solution fails, and the detail."""
        what = _("its output disagrees with {solution}", solution=solution)
        if outcome.error:
            return what, _(
                "a student who handed it in would be told “{error}”", error=outcome.error
            )
        at = outcome.difference or Difference()
        return what, _(
            "line {line} says {expected}, but the solution prints {actual}",
            line=at.expected_line,
            expected=repr(at.expected_word[:40]),
            actual=repr(at.word[:40]),
        )

    def accepts_sample(self, case: Case, output: bytes) -> bool:
        """Whether the statement may show this as the case's answer."""
        return not self.objection(case, output)

    # Examples, as a student reads and types them.

    def code(self, case: Case) -> str:
        """What it runs that names the student's functions. Empty if it runs the whole program."""
        return case.input.code

    def size(self, case: Case) -> int:
        """How much there is to read in it. The smallest that fails is the one to show."""
        return case.input.size

    @classmethod
    def example_in_own_words(cls, example: Counterexample, language: str) -> Counterexample:
        """As a student of this language would write it."""
        return example

    @classmethod
    def statement_in_own_words(cls, markdown: str, kata: Kata, language: str) -> str:
        """The statement, for a student of that language."""
        return markdown

    @classmethod
    def result_in_own_words(cls, result: Result) -> Result:
        """The same for a result whose counterexample is of this kind."""
        return result

    def input_of(self, text: str) -> Input:
        """The input that an example shows as this text."""
        return Input.of("")._replace(kind=self.inputs, code=text.strip())

    def read_input(self, text: str, language: Language) -> Input:
        """One that a student typed. It may raise UsageError."""
        return self.input_of(text)

    def sample_input(self, given: Input, language: Language) -> str:
        """Advice that shows a good input like this one, if the statement's would not do."""
        return ""

    def transcript(self, run: Run, outcome: Outcome, at_terminal: bool) -> list[Section]:
        return [Section(_("Your output"), decode(run.stdout))]
