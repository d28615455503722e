"""A course's test suite, each of whose tests is a case with its framework's own verdict."""

import re
import threading
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path
from posixpath import basename
from typing import Any, cast

from grader.errors import UsageError
from grader.judge.context import Context
from grader.judge.kind import Kind, Runner, Section, Tool, Watched
from grader.judge.verdicts import KEPT_BYTES, Outcome
from grader.kinds.calls import Calls
from grader.kinds.suites import finding, health, listing
from grader.kinds.suites.adapter import Files, Test
from grader.kinds.suites.defeat import defeated, is_asked_for, why_not_counted
from grader.kinds.suites.frameworks import frameworks
from grader.kinds.suites.session import Session, Tested
from grader.kinds.suites.suite import STORED, Suite
from grader.load.kata.case_entry import NOTHING
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.kata import FoundCases, Kata
from grader.load.kata.settings import Settings
from grader.load.languages.harnesses import harness_for, languages_that_call
from grader.load.languages.table import Language, Languages
from grader.load.submission import Submission
from grader.load.yaml.shapes import NAME, Field, list_of, list_or_record, map_of, number, record
from grader.messages import N_, _
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import MB, Limits, Run
from grader.text import decode

PRINTED_BYTES = 16 * MB  # Room for debug prints, and for the harness's events.
BY_COMMAND = record(
    command=Field(NAME, "Runs the tests, in the sandbox's copy of the folder.", required=True),
    report=Field(NAME, "The file of JUnit XML that it writes. Default: its exit status decides."),
    files=Field(list_of(NAME), "The tests' files and folders, unless they are in supplied/."),
    select=Field(NAME, "Arguments that make it run only the test `{name}` of `{class}`."),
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
            if "weights" in settings.keys:
                settings.complain("weights", "`weights` is for `tests`. A case has `points`.")
            return None
        private = [path for case in others for path in case.data_files]
        if not (finder := finding.find_suite(settings, solution, private, given)):
            return FoundCases()
        suite = finder.suite()
        framework = suite.adapter.framework

        def complete(kata: Kata) -> FoundCases:
            whole = listing.listed(finder, suite, kata)
            cases = listing.cases_of(whole, settings, others)
            return kata.found._replace(cases=cases, own=whole, private=_private(whole))

        group = ["", *settings.keys.get("groups", ())][-1]
        some_test = Input(NOTHING, kind=cls.inputs, address=("", 0))
        return FoundCases(
            cases=[Case("", some_test, Expected.of(""), group=group)],
            files=list(suite.paths.values()),
            private=_private(suite),
            module=suite.module,
            solution=finder.solution,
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
        if own := cast(Suite, kata.found.own).adapter.starter(comment):
            return own
        if not kata.module:
            return {}
        if language.id in languages_that_call() and harness_for(language.id).native:
            return Calls.starter(kata, language, comment)
        return {kata.module + language.endings[0]: b""}

    @classmethod
    def handout_files(cls, kata: Kata) -> dict[str, bytes]:
        suite = cast(Suite, kata.found.own)
        extracts = {n: suite.contents[n] for n in suite.extracted if n not in suite.hidden_files}
        return {**extracts, **suite.copies, STORED: listing.to_store(suite)}

    @classmethod
    def handout_settings(cls, kata: Kata, settings: dict[str, Any]) -> dict[str, Any]:
        suite = cast(Suite, kata.found.own)
        public = {key: value for key, value in settings.items() if key != "hidden_tests"}
        if not isinstance(settings.get("tests"), dict):
            shown = [path for name, path in suite.paths.items() if name not in suite.hidden_files]
            names = kata.settings.get("tests", ())
            public["tests"] = [
                n for n in names if any(p.is_relative_to(kata.folder / n) for p in shown)
            ]
        if weights := settings.get("weights"):
            visible = [case for case in kata.cases if case.input.address and not case.hidden]
            public["weights"] = {g: weights[g] for g in weights if listing.weighs_any(g, visible)}
        if not any(not test.hidden for test in suite.tests):
            public = {key: public[key] for key in public if key not in ("tests", "weights")}
        return public

    @classmethod
    def tools(cls, languages: Languages) -> list[Tool]:
        pairs = [(f, languages.by_id[f.languages[0]]) for f in frameworks().values() if f.installer]
        return [
            Tool(
                each.installer, each.variant_of(language), partial(health.self_test, each, language)
            )
            for each, language in pairs
        ]

    def __init__(self, context: Context, cases: Sequence[Case]) -> None:
        super().__init__(context, cases)
        self.suite = cast(Suite, context.kata.found.own)
        self._with_hidden = any(case.hidden for case in cases)
        every = self.suite.tests if cases else ()
        self._tests = {listing.address_of(t): t for t in every if self._with_hidden or not t.hidden}
        self._unbuilt: dict[str, dict[str, str]] = {}  # By a source's hash: test files, and why.
        self._sessions: dict[Program, Session] = {}
        self._of_visible: dict[Program, Session] = {}
        self._functions: dict[Program, Mapping[str, Sequence[str]]] = {}
        self._lock = threading.Lock()

    def only_for(self, context: Context, cases: Sequence[Case]) -> Kind:
        narrowed = Tests(context, cases)
        self._of_visible = narrowed._sessions
        return narrowed

    def wrap(self, source: Submission) -> Submission:
        if self._buildable(source):
            return self.suite.wrap(source, self._files(source), self.context.sandbox)
        if source.language.is_interpreted:
            return source
        return source._replace(language=source.language._replace(build=()))  # Nothing will run.

    def wrap_again(self, source: Submission, error: CompileError) -> Submission:
        """A test file that does not compile is left out. Nothing is told of a hidden build."""
        tests, adapter, printed = self._buildable(source), self.suite.adapter, str(error)
        blamed = adapter.blame(printed, tests) or list(tests)
        self._require_framework(source)
        if not tests or (len(blamed) == len(tests) and not self._may_pass_others(source, error)):
            error.args = (adapter.why_unbuilt(printed, tests, blamed),)
            raise error
        for name in blamed:
            told = "" if self._with_hidden else adapter.why_unbuilt(printed, tests, [name])
            self._unbuilt.setdefault(source.hash, {})[name] = told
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
        tested = self._tested(program, given) if given.address else Tested(Verdict.SKIPPED)
        return Run(0, "", b"", b"", tested.seconds, int(tested.memory_mb * MB))

    def watch(self, program: Program, given: Input, limits: Limits) -> Watched:
        assert given.address
        program.run(given._replace(address=None), limits)  # It makes the session, and runs no test.
        return self._sessions[program].watch(self._tests[given.address], given.files)

    def outcomes(self, program: Program, cases: Sequence[Case]) -> list[Outcome]:
        runs = (program.run(case.input, self.context.limits(program, case)) for case in cases)
        found = [self.outcome(program, case, run) for case, run in zip(cases, runs, strict=True)]
        if not {each.verdict for each in found} & {Verdict.PASSED, Verdict.WRONG_ANSWER}:
            self._require_framework(program.source)
        return found

    def outcome(
        self,
        program: Program,
        case: Case,
        run: Run,
        kept: int = KEPT_BYTES,
        given: Input | None = None,
    ) -> Outcome:
        tested = self._tested(program, case.input)
        error = tested.error[:KEPT_BYTES]
        if tested.end.status == "failed" and not case.hidden:
            pointer = self._pointer(program, self._test(case.input), tested)
            error = "\n".join(filter(None, (error, pointer)))
        return Outcome(
            case,
            tested.verdict,
            tested.seconds,
            tested.memory_mb,
            error=error,
            input_shown=case.name,
            status=tested.status,
            share=tested.share,
        )

    def code(self, case: Case) -> str:
        """The lines of its test, which reach to the next test of that file."""
        if not (test := self._tests.get(case.input.address or ("", 0))):
            return ""
        lines = self.suite.files(self._with_hidden).tests.get(test.file, b"").splitlines()
        later = (t.line for t in self._tests.values() if t.file == test.file and t.line > test.line)
        return decode(b"\n".join(lines[test.line - 1 : min(later, default=len(lines) + 1) - 1]))

    def size(self, case: Case) -> int:
        return sum(any(map(str.isalnum, line)) for line in self.code(case).split("\n"))

    def disagreement(self, outcome: Outcome, solution: str) -> tuple[str, str]:
        what = _("its test disagrees with {solution}", solution=solution)
        return what, " ".join(outcome.error.split())[-300:].rstrip(".") or outcome.verdict.value

    def transcript(self, run: Run, outcome: Outcome, at_terminal: bool) -> list[Section]:
        """What the framework prints is not for students."""
        return []

    def _pointer(self, program: Program, test: Test, tested: Tested) -> str:
        """A failed assertion has no line of the student's in its trace."""
        from grader.kinds.suites import under_test  # A right program needs no parser.

        kata, end = self.context.kata, tested.end
        if program not in self._functions:
            self._functions[program] = under_test.functions_of(program.source, kata.languages)
        content = self.suite.contents.get(test.file, b"")
        lines = under_test.lines_before(end.trace, test.file, content, test.line)
        lines = lines or end.message.splitlines()[:1]
        return under_test.where_defined(lines, self._functions[program])

    def _may_pass_others(self, source: Submission, error: CompileError) -> bool:
        """Whether there are hidden test files, and the program itself may be free of errors."""
        names = "|".join(re.escape(basename(name)) for name in source.files)
        is_own = re.search(rf"(?i)(?<![\w.-])({names})\W+(line )?\d+(.*error|$)", str(error), re.M)
        has_others = not set(self.suite.test_files).isdisjoint(self.suite.hidden_files)
        return self._with_hidden or (has_others and not is_own)

    def _require_framework(self, source: Submission) -> None:
        """Before a zero. A solution, if there is one, shows that the framework works."""
        framework = self.suite.adapter.framework
        has_copy = self.suite.adapter.has_own_copy([*self.suite.paths, *source.supplied])
        if framework.self_test and not (has_copy or self.context.kata.solution):
            health.self_test(framework, source.language.original, self.context.sandbox)

    def _buildable(self, source: Submission) -> list[str]:
        """The test files that are not yet left out. A command's tests have one with no name."""
        if self.suite.test_files:
            return list(self._files(source).tests)
        return [""] if self._tests and source.hash not in self._unbuilt else []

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

        # An explainer allows less than it takes the framework to start.
        limits = limits._replace(cpu=max(limits.cpu, self.suite.adapter.framework.extra_seconds))
        session = Session(self.suite.adapter, files, source, tests, run, limits)
        session.defeats.update(self.suite.adapter.signs_of_defeat(source, files))
        for other in self._of_visible.values():
            if other.source.hash == source.hash:
                session.leave_out({n: t for n, t in other.fatal.items() if n not in files.tests})
        return session

    def _test(self, given: Input) -> Test:
        if given.address not in self._tests:
            raise UsageError(_("The kata no longer has that test. Name another with --case."))
        return self._tests[given.address]

    def _tested(self, program: Program, given: Input) -> Tested:
        test, session = self._test(given), self._sessions[program]
        if (told := self._unbuilt.get(program.source.hash, {}).get(test.file)) is not None:
            return Tested(Verdict.COMPILE_ERROR, told)
        tested = session.verdict(test)
        if reasons := session.defeats.difference(self.suite.allowed):
            raise defeated(min(reasons))
        name = tested.end.always_equal
        has_earned = tested.verdict == Verdict.PASSED or tested.share
        if not (name and has_earned) or "equal" in self.suite.allowed:
            return tested
        if tested.end.to_stranger and not is_asked_for(name, program.source, self.context.kata):
            raise defeated("equal")
        error = why_not_counted(name)
        return tested._replace(verdict=Verdict.WRONG_ANSWER, error=error, share=Fraction())


def _private(suite: Suite) -> list[Path]:
    return [
        suite.paths[name] for name in sorted({*suite.hidden_files, *suite.extracted, *suite.copies})
    ]
