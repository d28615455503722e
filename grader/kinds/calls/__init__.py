"""A call to the student's function or class, which a harness makes, judged by its value."""

import contextlib
import functools
from collections.abc import Callable, Sequence
from typing import Any

from grader.errors import Fault, KataError
from grader.judge.context import Context
from grader.judge.kind import Kind, Runner, Section, Watched
from grader.judge.verdicts import KEPT_BYTES, Outcome, Reply, crash_report, unfinished
from grader.kinds.calls import entries, own_words, protocol, typed_call
from grader.kinds.calls.allowance import with_allowance
from grader.kinds.calls.building import with_harness
from grader.kinds.calls.replies import reply_to, why_unfit, why_unusable
from grader.kinds.calls.returns import with_literals_quoted
from grader.kinds.calls.signatures import (
    Signatures,
    as_stubs,
    members_used,
    read_signatures,
    stubs_of,
)
from grader.kinds.calls.starters import starter_from_signatures
from grader.kinds.calls.steps import Unfit, names_asked_for, names_for, steps
from grader.kinds.calls.top_level import Loader
from grader.kinds.calls.unfit import fault, unfit_cases
from grader.kinds.calls.values import same_answer
from grader.load.kata.case_entry import CaseEntry
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.kata import Kata, Store
from grader.load.kata.listing import STUBS
from grader.load.languages.harnesses import harness_for, languages_that_call
from grader.load.languages.table import Language
from grader.load.raised import Raised
from grader.load.submission import Submission
from grader.messages import N_, _
from grader.result import Counterexample, Difference, Result, Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import Limits, Run
from grader.text import decode

NEVER_LOADED = N_(
    "The code outside your functions never finished, so no call was made. Remove it: nobody types "
    "any input here."
)


class Calls(Kind):
    inputs = entries.CALL
    key, answer_key, case_keys = "call", "returns", entries.KEYS
    passes_in_one_run = True
    title = N_("Call")
    try_again = N_("To try that call")
    asks_for_input = N_("Type a call. Then, on a line of its own, press {keys}.")
    wrong_language = "calls cannot be made"

    @classmethod
    def read(cls, entry: CaseEntry) -> tuple[Input, Expected | None]:
        return entries.read(entry)

    @classmethod
    def write(cls, case: Case, store: Store) -> dict[str, Any]:
        return entries.write(case, store)

    @classmethod
    def answer_keys(cls, answer: str) -> dict[str, Any]:
        return entries.answer_keys(answer)

    @classmethod
    def mend_yaml(cls, text: str) -> str:
        return with_literals_quoted(text)

    @classmethod
    def languages(cls) -> Sequence[str]:
        return languages_that_call()

    @classmethod
    def starter(
        cls, kata: Kata, language: Language, comment: Callable[..., str]
    ) -> dict[str, bytes]:
        return starter_from_signatures(kata, language, comment)

    @classmethod
    def handout_files(cls, kata: Kata) -> dict[str, bytes]:
        return {STUBS: as_stubs(read_signatures(stubs_of(kata), kata.cases)).encode()}

    @classmethod
    def example_in_own_words(cls, example: Counterexample, language: str) -> Counterexample:
        return own_words.in_own_words(example, language)

    @classmethod
    def statement_in_own_words(cls, markdown: str, kata: Kata, language: str) -> str:
        names = {name for _owner, name in read_signatures(stubs_of(kata), kata.cases)}
        return own_words.statement_in_own_words(markdown, names, language)

    @classmethod
    def result_in_own_words(cls, result: Result) -> Result:
        return own_words.result_in_own_words(result)

    def __init__(self, context: Context, cases: Sequence[Case]) -> None:
        super().__init__(context, cases)
        read = functools.partial(read_signatures, stubs_of(context.kata), cases)
        self.signatures: Callable[[], Signatures] = functools.cache(read)
        self._members = functools.cache(functools.partial(members_used, cases))
        self._loaders: dict[Program, Loader] = {}
        self._samples = [case.input.code for case in cases if not case.hidden]
        # These parse the program, and many cases may need the same answer.
        self._needed = functools.cache(self._needed_pieces)
        self._why_failed = functools.cache(self._why_call_failed)

    def only_for(self, context: Context, cases: Sequence[Case]) -> "Calls":
        narrowed, signatures = Calls(context, cases), self.signatures()
        narrowed.signatures = lambda: signatures  # A function's types are read from all its calls.
        return narrowed

    def unfit(self, cases: Sequence[Case], language: Language) -> list[Fault]:
        return unfit_cases(cases, language, self.signatures)

    def names_asked_for(self) -> set[str]:
        return names_asked_for(self.signatures())

    def wrap(self, source: Submission) -> Submission:
        source = with_harness(source)
        if source.memory_check:  # The harness never frees what a function returns.
            source = source._replace(memory_check="overruns")
        if not harness_for(source.language.id).glue:
            return source
        from grader.kinds.calls.glue import glued  # Only some languages need its parser.

        return glued(source, self.context, self.signatures(), self._members())

    def request(self, given: Input, source: Submission) -> Input:
        language = source.language
        return protocol.request(given, self._encode(given, language), self._asked(language))

    def run(
        self, program: Program, runner: Runner, given: Input, limits: Limits, unbuffered: bool
    ) -> Run:
        def build(source: Submission) -> Runner | None:
            with contextlib.suppress(CompileError):
                built = Program(self.wrap(source), program.sandbox, program.jobs)
                return program.enter_context(built).run
            return None

        if not (loader := self._loaders.get(program)):
            loading = self.context.limits(program, Case("", entries.call_input(""), None))
            loader = Loader(program.source, self._asked(program.language), loading, runner, build)
            loader = self._loaders.setdefault(program, loader)  # Another thread may be first.
        return loader.run(given, self._encode(given, program.language), limits, unbuffered)

    def watch(self, program: Program, given: Input, limits: Limits) -> Watched:
        run = program.run(given, limits, unbuffered=True)
        response = protocol.read_response(run.stdout)
        has_crashed = bool(run.status or response.exception)
        return Watched(run, response.printed.encode(), has_crashed, response.value)

    def limits(self, usual: Limits, case: Case) -> Limits:
        return with_allowance(usual, case)

    def outcome(
        self,
        program: Program,
        case: Case,
        run: Run,
        kept: int = KEPT_BYTES,
        given: Input | None = None,
    ) -> Outcome:
        outcome = self.first_outcome(program, case, run, kept)
        if not outcome.failed:
            return outcome
        # An answer that came from the solution was not known when the program was built.
        if case.name and (faults := self.unfit([case], program.language)):
            raise KataError(*faults)
        loader = self._loaders.get(program)
        for piece, failure in (loader.failures(given or case.input) if loader else {}).items():
            if piece in self._needed(program):  # That, and not the function, is what went wrong.
                return self.first_outcome(program, case, failure, kept)
        return outcome

    def first_outcome(self, program: Program, case: Case, run: Run, kept: int) -> Outcome:
        language, how = program.language, self.context.comparison(case)
        response = protocol.read_response(run.stdout)
        reply = reply_to(case, response, run, language)
        if reply.problem == "library" and reply.function not in self.names_asked_for():
            raise KataError(fault(case, language, Unfit("library", reply.function)))
        # A runtime may abort once the harness has reported an exception.
        run = run._replace(
            stdout=reply.answer.encode(), status=0 if response.exception else run.status
        )
        outcome = self.by_output(program, case, run, kept)
        unfit = why_unfit(case, response, language)
        if not outcome.failed and case.answer.printed:
            texts = case.answer.printed.read(), reply.printed.encode()
            outcome = outcome.also(*texts, how, _("The call prints the wrong text."))
        elif run.exceeded and not reply.loaded:
            outcome = outcome._replace(error=_(NEVER_LOADED))
        elif outcome.failed and run.ok and reply.problem:
            told = self._why_failed(program, reply.problem, reply.function)
            error = f"{told}\n{crash_report(run, language)}".rstrip()
            outcome = outcome._replace(verdict=Verdict.RUNTIME_ERROR, error=error)
        elif outcome.failed and run.ok and response.exception and (unfit or not case.raised):
            verdict = unfinished(run._replace(status=1), language) or Verdict.RUNTIME_ERROR
            error = f"{crash_report(run, language)}\n{unfit}".strip("\n")
            outcome = outcome._replace(verdict=verdict, error=error)
        if case.raised and not harness_for(language.id).native:
            name = dict(case.answer.raises).get(language.id) or _("an exception")
            outcome = outcome._replace(wanted=Raised(name))
        return outcome.with_files(run, how)._replace(reply=_clipped(reply, kept))

    def answer_in(self, run: Run, case: Case, language: Language) -> bytes:
        return reply_to(case, protocol.read_response(run.stdout), run, language).answer.encode()

    def objection(self, case: Case, output: bytes) -> tuple[Difference, str] | None:
        """No checker is asked about an exception, or about a call that gave no answer."""
        if output and not (case.raised or Raised.read(decode(output))):
            return super().objection(case, output)
        difference = self.difference(case, output)
        return difference and (difference, "")

    def difference(self, case: Case, output: bytes) -> Difference | None:
        expected, actual = case.answer.text(), decode(output)
        if actual and same_answer(expected, actual, self.context.comparison(case)):
            return None
        return Difference(word=actual[:200], expected_word=expected[:200])

    def accepts_sample(self, case: Case, output: bytes) -> bool:
        return super().accepts_sample(case, output.strip())

    def solution_answer(self, program: Program, case: Case, run: Run) -> bytes:
        response = protocol.read_response(run.stdout)
        reply = reply_to(case, response, run, program.language)
        if reason := why_unusable(response, reply, run):
            raise self.context.solution_fails(case, reason)
        if response.exception and not harness_for(program.language.id).native:
            return str(Raised("Exception")).encode()  # Its class means nothing in other languages.
        return reply.answer.encode()

    def disagreement(self, outcome: Outcome, solution: str) -> tuple[str, str]:
        what = _("its answer disagrees with {solution}", solution=solution)
        if outcome.reply and outcome.reply.problem:
            outcome = outcome._replace(error=outcome.error.partition("\n")[0])
        elif not outcome.instead:
            at = outcome.difference or Difference()
            return what, _(
                "it says {expected}, but the solution's is {actual}",
                expected=at.expected_word[:60],
                actual=at.word[:60],
            )
        return what, super().disagreement(outcome, solution)[1]

    def read_input(self, text: str, language: Language) -> Input:
        return typed_call.read_call(text, self._samples, self.signatures(), language)

    def sample_input(self, given: Input, language: Language) -> str:
        return typed_call.sample(given, self._samples, language)

    def transcript(self, run: Run, outcome: Outcome, at_terminal: bool) -> list[Section]:
        assert outcome.reply
        printed = outcome.reply.printed_on_loading + outcome.reply.printed
        sections = [Section(_("It printed"), printed)] if printed else []
        if outcome.reply.answer:
            sections.append(Section(_("Your answer"), outcome.reply.answer, is_answer=True))
        return sections

    def _encode(self, given: Input, language: Language) -> str:
        if (harness := harness_for(language.id)).native:
            return given.code.encode().hex()
        return " ".join(steps(given.code, self.signatures(), harness.lacks))

    def _asked(self, language: Language) -> str:
        names = dict.fromkeys(owner or name for owner, name in self.signatures())
        is_native = harness_for(language.id).native
        return ";".join(name if is_native else ",".join(names_for(name)) for name in names)

    def _needed_pieces(self, program: Program) -> set[str]:
        from grader.kinds.calls.guards import needed_pieces  # It needs a parser.

        return needed_pieces(program.source, self.context.kata.languages, self.names_asked_for())

    def _why_call_failed(self, program: Program, problem: str, name: str) -> str:
        from grader.kinds.calls.missing import why_call_failed  # It needs a parser.

        known = self.context.kata.languages
        return why_call_failed(problem, name, program.source, self.signatures(), known)


def _clipped(reply: Reply, kept: int) -> Reply:
    return reply._replace(
        answer=reply.answer[:kept],
        printed=reply.printed[:kept],
        printed_on_loading=reply.printed_on_loading[:kept],
    )
