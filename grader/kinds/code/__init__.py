"""Test code in the student's language, run as the body of a `main` and judged by what it prints."""

import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from grader.errors import Fault
from grader.judge.context import Context
from grader.judge.kind import Kind, Runner
from grader.judge.verdicts import KEPT_BYTES, Outcome, Reply
from grader.kinds.code.templates import languages_with_templates, template_for
from grader.load.kata.case_entry import CaseEntry
from grader.load.kata.cases import Case, Expected, Input, InputKind
from grader.load.kata.kata import Kata
from grader.load.languages.harnesses import harness_for
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.load.yaml.shapes import DATA, Field
from grader.messages import N_
from grader.run.program import Program
from grader.run.sandbox.box import Limits, Run

if TYPE_CHECKING:
    from grader.kinds.code.runner import Plan, Runs


class Code(Kind):
    inputs = InputKind("code")
    key = "code"
    case_keys = {
        "code": Field(DATA, "In place of running the program: statements in the kata's language.")
    }
    needs_one_language = True
    title = N_("Test code")
    try_again = N_("To try that test code")
    asks_for_input = N_("Type some test code. Then, on a line of its own, press {keys}.")
    wrong_language = "test code cannot be run"

    @classmethod
    def read(cls, entry: CaseEntry) -> tuple[Input, Expected | None]:
        if not entry.keys["code"].strip():
            entry.complain("code", "its `code` is empty. Write some statements, or remove it.")
        if "\0" in entry.keys["code"]:
            entry.complain("code", "its `code` cannot hold a null character.")
        return super().read(entry)

    @classmethod
    def languages(cls) -> Sequence[str]:
        return languages_with_templates()

    @classmethod
    def starter(
        cls, kata: Kata, language: Language, comment: Callable[..., str]
    ) -> dict[str, bytes]:
        if any(case.input.runs_program for case in kata.cases):
            return {}
        said = comment(N_("write what the statement asks for here. The tests need no `main`."))
        text = f"{template_for(language.id).comment} TODO: {said}\n"
        return {harness_for(language.id).starter_file: text.encode()}

    @classmethod
    def cautions(cls, kata: Kata) -> list[Fault]:
        from grader.kinds.code.typos import doubts  # It needs a parser.

        cases = [case for case in kata.cases if case.input.kind == cls.inputs]
        return [] if kata.solution else list(doubts(kata, cases))

    def __init__(self, context: Context, cases: Sequence[Case]) -> None:
        super().__init__(context, cases)
        self._codes = tuple(dict.fromkeys(case.input.code for case in cases))
        self._plans: dict[Any, Plan] = {}
        self._runs: dict[tuple[Program, tuple[str, ...]], Runs] = {}
        self._lock = threading.RLock()

    def wrap(self, source: Submission) -> Submission:
        return self._plan(source, self._codes).wrapped()

    def run(
        self, program: Program, runner: Runner, given: Input, limits: Limits, unbuffered: bool
    ) -> Run:
        from grader.kinds.code.runner import Runs  # It needs a parser.

        is_built = given.code in self._codes  # Code that a student types needs its own build.
        codes = self._codes if is_built else (given.code,)
        with self._lock:
            if (program, codes) not in self._runs:
                plan = self._plan(program.source, codes)
                self._runs[program, codes] = Runs(plan, program, runner if is_built else None)
        return self._runs[program, codes].run(given, limits, unbuffered)

    def outcomes(self, program: Program, cases: Sequence[Case]) -> list[Outcome]:
        """A solution, if there is one, shows which cases are mistyped."""
        found = super().outcomes(program, cases)
        if (runs := self._runs.get((program, self._codes))) and not self.context.kata.solution:
            for each in found:
                if each.failed:
                    runs.require_well_typed(each.case)
        return found

    def outcome(
        self,
        program: Program,
        case: Case,
        run: Run,
        kept: int = KEPT_BYTES,
        given: Input | None = None,
    ) -> Outcome:
        outcome = super().outcome(program, case, run, kept, given)
        own = (runs for (built, _codes), runs in list(self._runs.items()) if built is program)
        if outcome.failed and any(case.input.code in runs.unmet for runs in own):
            return outcome._replace(reply=Reply("", "", "", problem="missing"))
        return outcome

    def _plan(self, source: Submission, codes: tuple[str, ...]) -> "Plan":
        from grader.kinds.code.runner import Plan

        key = source.hash, tuple(source.language.build), source.language.run, codes
        with self._lock:
            if key not in self._plans:
                self._plans[key] = Plan(source, codes, self.context)
            return self._plans[key]
