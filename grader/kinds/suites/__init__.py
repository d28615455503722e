"""An instructor's test suite, each of whose tests is a case with the framework's own verdict."""

from collections.abc import Callable, Sequence
from pathlib import Path

from grader.judge.kind import Kind, Section
from grader.judge.verdicts import KEPT_BYTES, Outcome
from grader.kinds.calls import Calls
from grader.kinds.calls.allowance import IGNORED_BYTES
from grader.kinds.suites import collection, running
from grader.load.kata.cases import Case, Input
from grader.load.kata.kata import FoundCases, Kata
from grader.load.kata.settings import Settings
from grader.load.languages.harnesses import native_language
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.load.yaml.shapes import NAME, Field
from grader.messages import N_, _
from grader.run.program import Program
from grader.run.sandbox.box import MB, Limits, Run

STARTING_SECONDS, STARTING_MB = 2, 48  # What starting pytest may take.


class Suite(Kind):
    inputs = collection.TEST
    judges_itself = True
    title = N_("Test")
    try_again = N_("To try that test")
    wrong_language = "tests cannot be run"
    kata_keys = {
        "tests": Field(NAME, "A pytest or unittest file, each of whose tests is a case."),
        "module": Field(
            NAME, "The name under which the tests import the submission, if it is unclear."
        ),
    }

    @classmethod
    def find_cases(
        cls, settings: Settings, solution: Path | None, others: Sequence[Case]
    ) -> FoundCases | None:
        tests = settings.path("tests")
        return collection.read_tests(tests, settings, solution, others) if tests else None

    @classmethod
    def languages(cls) -> Sequence[str]:
        return [native_language()]

    @classmethod
    def starter(
        cls, kata: Kata, language: Language, comment: Callable[..., str]
    ) -> dict[str, bytes]:
        return Calls.starter(kata, language, comment)

    def wrap(self, source: Submission) -> Submission:
        return running.with_tests(source, self.context.kata)

    def request(self, given: Input, source: Submission) -> Input:
        return running.request(given, source, self.context.kata)

    def limits(self, usual: Limits, case: Case) -> Limits:
        return usual._replace(
            cpu=usual.cpu + STARTING_SECONDS,
            memory=usual.memory + STARTING_MB * MB,
            output=usual.output + IGNORED_BYTES,
        )

    def outcome(
        self,
        program: Program,
        case: Case,
        run: Run,
        kept: int = KEPT_BYTES,
        given: Input | None = None,
    ) -> Outcome:
        outcome = running.outcome_of_test(case, run, program.language)
        return outcome._replace(input_shown=case.name, status=run.status)

    def disagreement(self, outcome: Outcome, solution: str) -> tuple[str, str]:
        said = [line[1:].strip() for line in outcome.error.splitlines() if line.startswith("E ")]
        what = _("its test disagrees with {solution}", solution=solution)
        return what, said[0] if said else outcome.error.rstrip(".")

    def transcript(self, run: Run, outcome: Outcome, at_terminal: bool) -> list[Section]:
        """What the test's runner prints is not for students."""
        return []
