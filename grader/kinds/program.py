"""A whole program: it is given input, arguments and files, and judged by what it leaves."""

import functools
import re
from collections.abc import Sequence
from typing import Any

from grader.judge.context import Context
from grader.judge.kind import Kind, Section, Watched
from grader.judge.verdicts import KEPT_BYTES, Outcome, crash_report
from grader.kinds import prompts
from grader.kinds.pause import despite_pause
from grader.load.kata.case_entry import NOTHING, CaseEntry
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.kata import Store
from grader.load.languages.harnesses import harness_for, languages_that_call
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.load.yaml.shapes import DATA, NAME, PATTERN, Field, list_of, number
from grader.messages import _
from grader.result import Verdict
from grader.run.commands import as_program
from grader.run.program import Program
from grader.run.sandbox.box import Limits, Run
from grader.text import decode

STARTS = {"input", "input_file", "args", "files"}
NO_OUTPUT_NEEDED = ("contains", "matches", "writes", "exit_status")


class WholeProgram(Kind):
    passes_in_one_run = True
    case_keys = {
        "contains": Field(list_of(NAME), "In place of `output`: phrases to print, in order."),
        "matches": Field(PATTERN, "In place of `output`: a regular expression to find in it."),
        "args": Field(list_of(DATA), "The program's command-line arguments."),
        "exit_status": Field(number(0, 255), "The status that it must end with. Default: 0."),
    }

    @classmethod
    def read(cls, entry: CaseEntry) -> tuple[Input, Expected | None]:
        keys = entry.keys
        entry.require_one_of("output", "output_file", "contains")
        entry.require_one_of("output", "output_file", "matches")
        # A misspelt or malformed `input` has been reported already.
        if not {*STARTS, *NO_OUTPUT_NEEDED} & keys.keys() and not keys.damaged:
            entry.complain("name", "it needs an `input`, an `input_file`, a `call` or `args`.")
        if any("\0" in word for word in keys.get("args", ())):
            entry.complain("args", "an argument cannot hold a null character.")
        given = entry.input()._replace(
            args=tuple(keys.get("args", ())),
            typed=bool(keys.get("contains") or keys.get("matches")),
        )
        output, writes = entry.data("output"), entry.files("writes")
        if (status := keys.get("exit_status", 0)) != int(status):
            entry.complain("exit_status", "`exit_status` must be a whole number.")
        if not (output or any(map(keys.get, NO_OUTPUT_NEEDED))):
            return given, None
        return given, Expected(
            output or NOTHING,
            unchecked=not output,
            contains=tuple(keys.get("contains", ())),
            matches=keys.get("matches", ""),
            writes=writes,
            exit_status=int(status),
        )

    @classmethod
    def write(cls, case: Case, store: Store) -> dict[str, Any]:
        keys = {
            "args": list(case.input.args),
            "contains": list(case.answer.contains),
            "matches": case.answer.matches,
            "exit_status": case.answer.exit_status,
        }
        return {key: value for key, value in keys.items() if value} | super().write(case, store)

    def __init__(self, context: Context, cases: Sequence[Case]) -> None:
        super().__init__(context, cases)
        shown = (case.expected for case in cases if not (case.hidden or case.large))
        self._visible_outputs = [expected.output for expected in shown if expected]

    def wrap(self, source: Submission) -> Submission:
        return as_program(source, self.context.kata.project)

    def input_of(self, text: str) -> Input:
        return Input.of(text)._replace(typed=self.is_typed)

    def outcome(
        self,
        program: Program,
        case: Case,
        run: Run,
        kept: int = KEPT_BYTES,
        given: Input | None = None,
    ) -> Outcome:
        judged = functools.partial(self.first_outcome, program, case, kept=kept)
        if not (outcome := judged(run)).failed:
            return outcome
        given = self.request(given or case.input, program.source)
        limits, answers = self.context.limits(program, case), functools.partial(self.answers, case)
        return despite_pause(outcome, run, program, given, limits, judged, answers)

    def watch(self, program: Program, given: Input, limits: Limits) -> Watched:
        """An exit status that the program chooses is no crash."""
        watched = super().watch(program, given, limits)
        is_signal = not 0 <= watched.run.status < 256
        return watched._replace(has_crashed=is_signal or _crashed(watched.run, program.language))

    def accepts_sample(self, case: Case, output: bytes) -> bool:
        lacks = prompts.missing_text(case.answer, [output], self.context.comparison(case))
        return not lacks and super().accepts_sample(case, output)

    def transcript(self, run: Run, outcome: Outcome, at_terminal: bool) -> list[Section]:
        if run.reads and at_terminal:
            talk = prompts.conversation(run, outcome.case.input.stdin.read())
            return [Section(_("The conversation"), decode(talk))]
        return super().transcript(run, outcome, at_terminal)

    def answers(self, case: Case) -> set[prompts.Shape]:
        """The lines that this case and the visible ones expect, which are never prompts."""
        return self._visible_answers | prompts.shapes_in([case.answer.output.read()])

    def compared_output(self, case: Case, run: Run) -> bytes:
        return run.stdout

    @functools.cached_property
    def _visible_answers(self) -> set[prompts.Shape]:
        return prompts.shapes_in(output.read() for output in self._visible_outputs)

    def first_outcome(self, program: Program, case: Case, run: Run, kept: int) -> Outcome:
        expected, how = case.answer, self.context.comparison(case)
        is_meant = run.status == expected.exit_status and not _crashed(run, program.language)
        compared = run._replace(
            stdout=self.compared_output(case, run), status=0 if is_meant else run.status
        )
        outcome = self.by_output(program, case, compared, kept)
        if expected.exit_status:
            outcome = _with_status(outcome, run, program.language)
        if not outcome.failed and (expected.contains or expected.matches):
            error = prompts.missing_text(expected, prompts.turns(run), how, self.interactive)
            outcome = outcome.wrong(expected.text(), outcome.output, error) if error else outcome
        outcome = outcome.with_files(run, how)
        if outcome.failed and (self.interactive or case.input.typed):
            talk = prompts.conversation(run, case.input.stdin.read())
            outcome = outcome._replace(conversation=decode(talk[:kept]))
        return outcome


def _with_status(outcome: Outcome, run: Run, language: Language) -> Outcome:
    wanted = outcome.case.answer.exit_status
    if outcome.verdict in (Verdict.PASSED, Verdict.WRONG_ANSWER):
        error = _("Your program ends with the wrong exit status.")
        return (
            outcome if run.status == wanted else outcome.wrong(str(wanted), str(run.status), error)
        )
    if run.status <= 0 or run.exceeded:
        return outcome
    report = crash_report(run._replace(status=0), language)
    error = _("It should end with exit status {status}, and without a crash.", status=wanted)
    return outcome._replace(error=f"{report}\n{error}".lstrip("\n"))


def _crashed(run: Run, language: Language) -> bool:
    """Some runtimes end a crash with status 1, which must not pass for a chosen `exit(1)`."""
    known = run.status == 1 and language.id in languages_that_call()
    pattern = harness_for(language.id).uncaught if known else ""
    return bool(pattern and re.search(pattern, decode(run.stderr), re.MULTILINE))
