"""A course's test suite, each of whose tests is a case with its framework's own verdict."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import cast

from grader.judge.context import Context
from grader.judge.kind import Kind, Runner, Section
from grader.judge.verdicts import KEPT_BYTES, Outcome
from grader.kinds.calls import Calls
from grader.kinds.suites import finding, listing
from grader.kinds.suites.adapter import Files
from grader.kinds.suites.defeat import defeated
from grader.kinds.suites.session import Session, Tested
from grader.kinds.suites.suite import Suite
from grader.load.kata.case_entry import NOTHING
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.kata import FoundCases, Kata
from grader.load.kata.settings import Settings
from grader.load.languages.harnesses import languages_that_call
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.load.yaml.shapes import NAME, Field, list_of, list_or_record, map_of, number, record
from grader.messages import N_, _
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import MB, Limits, Run

PRINTED_BYTES = 16 * MB  # Room for debug prints, and for the harness's events.
BY_COMMAND = record(
    command=Field(NAME, "Runs the tests, in the sandbox's copy of the folder.", required=True),
    report=Field(NAME, "The file of JUnit XML that it writes, or a glob.", required=True),
    files=Field(list_of(NAME), "The tests' files and folders, unless they are in supplied/."),
)


class Tests(Kind):
    inputs = listing.TEST
    judges_itself = True
    title = N_("Test")
    try_again = N_("To try that test")
    wrong_language = "these tests cannot be run"
    kata_keys = {
        "tests": Field(
            list_or_record(NAME, BY_COMMAND), "Test files or folders. Each test is a case."
        ),
        "hidden_tests": Field(list_of(NAME), "The same, for tests that students do not see."),
        "weights": Field(map_of(number(0, 10**9)), "Tests' points, by a glob on the case's name."),
        "module": Field(
            NAME, "The name under which the tests import the submission, if it is unclear."
        ),
    }

    @classmethod
    def claims(cls, path: Path, settings: Settings) -> bool:
        return path.suffix.lower() in settings.languages.endings

    @classmethod
    def find_cases(
        cls,
        settings: Settings,
        solution: Path | None,
        others: Sequence[Case],
        given: Sequence[Path],
    ) -> FoundCases | None:
        if not (given or settings.keys.keys() & finding.KEYS):
            return None
        private = [path for case in others for path in case.data_files]
        if not (found := finding.find_suite(settings, solution, private, given)):
            return FoundCases()
        suite, solution = found
        framework = suite.adapter.framework

        def complete(kata: Kata) -> FoundCases:
            whole = listing.listed(suite, kata)
            cases = listing.cases_of(whole, settings, others)
            return kata.found._replace(cases=cases, own=whole, private=_private(whole))

        group = ["", *settings.keys.get("groups", ())][-1]
        some_test = Input(NOTHING, kind=cls.inputs, address=("", 0))
        return FoundCases(
            cases=[Case("", some_test, Expected.of(""), group=group)],
            files=list(suite.paths.values()),
            private=_private(suite),
            module=suite.module,
            solution=solution,
            packages=framework.packages,
            provided=framework.provides,
            languages=framework.languages,
            tools=[framework.installer] if framework.installer else [],
            uses=suite.uses,
            complete=complete,
            own=suite,
        )

    @classmethod
    def starter(
        cls, kata: Kata, language: Language, comment: Callable[..., str]
    ) -> dict[str, bytes]:
        can_outline = kata.module and language.id in languages_that_call()
        return Calls.starter(kata, language, comment) if can_outline else {}

    @classmethod
    def handout_files(cls, kata: Kata) -> dict[str, bytes]:
        suite = cast(Suite, kata.found.own)
        extracts = {n: text for n, text in suite.extracts.items() if n not in suite.hidden_files}
        return {**extracts, **suite.copies, listing.STORED: listing.to_store(suite)}

    def __init__(self, context: Context, cases: Sequence[Case]) -> None:
        super().__init__(context, cases)
        self.suite = cast(Suite, context.kata.found.own)
        self._with_hidden = any(case.hidden for case in cases)
        every = self.suite.tests if cases else ()
        self._tests = {listing.address_of(t): t for t in every if self._with_hidden or not t.hidden}
        self._unbuilt: dict[str, dict[str, str]] = {}  # By a source's hash: test files, and why.
        self._sessions: dict[Program, Session] = {}
        self._of_visible: dict[Program, Session] = {}
        self._lock = threading.Lock()

    def only_for(self, context: Context, cases: Sequence[Case]) -> Kind:
        narrowed = Tests(context, cases)
        self._of_visible = narrowed._sessions
        return narrowed

    def wrap(self, source: Submission) -> Submission:
        files = self._files(source)
        if self._tests and (files.tests or not self.suite.test_files):
            return self.suite.wrap(source, files, self.context.sandbox)
        return source._replace(language=source.language._replace(build=()))  # Nothing will run.

    def wrap_again(self, source: Submission, error: CompileError) -> Submission:
        """A test file that does not compile is left out."""
        tests = self._files(source).tests
        blamed = self.suite.adapter.blame(str(error), tests) or list(tests)
        is_hopeless = len(blamed) == len(self.suite.test_files) and not self._with_hidden
        if is_hopeless or not tests:
            raise error
        told = "" if self._with_hidden else str(error)
        self._unbuilt.setdefault(source.hash, {}).update(dict.fromkeys(blamed, told))
        return self.wrap(source)

    def limits(self, usual: Limits, case: Case) -> Limits:
        framework = self.suite.adapter.framework
        return usual._replace(
            cpu=usual.cpu + framework.extra_seconds,
            memory=usual.memory + int(framework.extra_mb * MB),
            output=usual.output + PRINTED_BYTES,
        )

    def run(
        self, program: Program, runner: Runner, given: Input, limits: Limits, unbuffered: bool
    ) -> Run:
        """A test may depend on those before it, so they all run. `outcome` has its verdict."""
        with self._lock:
            if program not in self._sessions:
                self._sessions[program] = self._session(program, runner, limits)
        tested = self._tested(program, given)
        return Run(0, "", b"", b"", tested.seconds, int(tested.memory_mb * MB))

    def outcomes(self, program: Program, cases: Sequence[Case]) -> list[Outcome]:
        runs = (program.run(case.input, self.context.limits(program, case)) for case in cases)
        return [self.outcome(program, case, run) for case, run in zip(cases, runs, strict=True)]

    def outcome(
        self,
        program: Program,
        case: Case,
        run: Run,
        kept: int = KEPT_BYTES,
        given: Input | None = None,
    ) -> Outcome:
        tested = self._tested(program, case.input)
        return Outcome(
            case,
            tested.verdict,
            tested.seconds,
            tested.memory_mb,
            error=tested.error[:KEPT_BYTES],
            input_shown=case.name,
            status=tested.status,
            share=tested.share,
        )

    def disagreement(self, outcome: Outcome, solution: str) -> tuple[str, str]:
        what = _("its test disagrees with {solution}", solution=solution)
        return what, " ".join(outcome.error.split())[-300:].rstrip(".") or outcome.verdict.value

    def transcript(self, run: Run, outcome: Outcome, at_terminal: bool) -> list[Section]:
        """What the framework prints is not for students."""
        return []

    def _files(self, source: Submission) -> Files:
        if not self._tests:
            return Files({})
        files, unbuilt = self.suite.files(self._with_hidden), self._unbuilt.get(source.hash, {})
        return files._replace(tests={n: c for n, c in files.tests.items() if n not in unbuilt})

    def _session(self, program: Program, runner: Runner, limits: Limits) -> Session:
        source, files = program.source, self._files(program.source)
        tests = [t for t in self._tests.values() if t.file in files.tests or not files.tests]

        def run(given: Input, limits: Limits) -> Run:
            return runner(given, limits, False)

        session = Session(self.suite.adapter, files, source, tests, run, limits)
        for other in self._of_visible.values():
            if other.source.hash == source.hash:
                session.leave_out({n: t for n, t in other.fatal.items() if n not in files.tests})
        return session

    def _tested(self, program: Program, given: Input) -> Tested:
        assert given.address
        test, session = self._tests[given.address], self._sessions[program]
        if (told := self._unbuilt.get(program.source.hash, {}).get(test.file)) is not None:
            return Tested(Verdict.COMPILE_ERROR, told)
        tested = session.verdict(test)
        if reasons := session.defeats.difference(self.suite.allowed):
            raise defeated(min(reasons))
        return tested


def _private(suite: Suite) -> list[Path]:
    return [
        suite.paths[name] for name in sorted({*suite.hidden_files, *suite.extracts, *suite.copies})
    ]
