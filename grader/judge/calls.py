"""Asking a harness to make a call, and reading what came of it.

The request is the first line of standard input: its length in ten digits, a mark, and the call
as steps.py writes it. For Python it is in hexadecimal, perhaps with a version and its code.
The harness prints these, with the mark after each: what loading printed, what the call printed, the
answer, a problem, and flags. The mark is random, so nothing that a student prints is taken for an
answer.
"""

import contextlib
import marshal
import os
import warnings
from typing import TYPE_CHECKING

from grader.judge.values import in_python_terms
from grader.judge.verdicts import Outcome, Reply, crash_report, unfinished, why_failed
from grader.load.kata.cases import Case, Data, Input
from grader.load.languages.harnesses import harness_for
from grader.load.languages.table import Language
from grader.load.raised import Raised
from grader.load.values import read_value
from grader.result import Verdict
from grader.run.program import Program
from grader.run.sandbox.box import Run
from grader.text import decode

if TYPE_CHECKING:
    from grader.judge.judge import Judge

MARK = f"<{os.urandom(12).hex()}>"
NEVER_LOADED = (
    "The code outside your functions never finished, so no call was made. Remove it: nobody types "
    "any input here."
)


def request(given: Input, language: Language, judge: "Judge", call: str = "") -> Input:
    """`call` is what `spelt_out` gives for it, if that is at hand."""
    line = f" {MARK} {call or spelt_out(given.call, language, judge)}\n".encode()
    return given._replace(stdin=Data.of(b"%010d%b%b" % (len(line), line, given.stdin.read())))


def spelt_out(call: str, language: Language, judge: "Judge", compiled: bool = False) -> str:
    """As the harness reads it. Compiling a call would take a third of a short case's time."""
    if not (harness := harness_for(language.id)).native:
        from grader.load.steps import steps

        return " ".join(steps(call, judge.signatures(), harness.lacks))
    words = [call.encode().hex()]
    if compiled:
        from grader.languages.python.calls import VERSION, translated

        with warnings.catch_warnings(), contextlib.suppress(SyntaxError, RecursionError):
            warnings.simplefilter("ignore")
            words += VERSION, marshal.dumps(translated(call)).hex()
    return " ".join(words)


def call_outcome(judge: "Judge", program: Program, case: Case, run: Run, kept: int) -> Outcome:
    language = program.language
    reply = read_reply(run, case, language)
    still_loading = MARK.encode() not in run.stdout and harness_for(language.id).native
    raised = Raised.read(reply.answer)
    # A runtime may abort once the harness has reported an exception.
    run = run._replace(stdout=reply.answer.encode(), status=0 if raised else run.status)
    outcome = judge.by_output(program, case, run, kept)
    if not outcome.failed and case.answer.printed:
        texts = case.answer.printed.read(), reply.printed.encode()
        outcome = outcome.also(*texts, judge.comparison(case), "The call prints the wrong text.")
    elif run.exceeded and still_loading:
        outcome = outcome._replace(error=NEVER_LOADED)
    elif outcome.failed and run.ok and reply.problem:
        told = judge.why_unmade(program, reply.problem, reply.function)
        error = f"{told}\n{crash_report(run, language)}".rstrip()
        outcome = outcome._replace(verdict=Verdict.RUNTIME_ERROR, error=error)
    elif outcome.failed and run.ok and raised and not case.raised:
        verdict = unfinished(run._replace(status=1), language) or Verdict.RUNTIME_ERROR
        outcome = outcome._replace(verdict=verdict, error=crash_report(run, language))
    if case.raised and not harness_for(language.id).native:
        name = dict(case.answer.raises).get(language.id, "an exception")
        outcome = outcome._replace(wanted=Raised(name))
    if case.answer.writes:
        from grader.judge.runs import with_files

        outcome = with_files(outcome, run, judge.comparison(case))
    reply = reply._replace(
        answer=reply.answer[:kept],
        printed=reply.printed[:kept],
        printed_on_loading=reply.printed_on_loading[:kept],
    )
    return outcome._replace(reply=reply)


def read_reply(run: Run, case: Case, language: Language) -> Reply:
    """Its answer is spelt as the case's is, wherever the difference is only the language's."""
    fields = decode(run.stdout).split(MARK)
    if len(fields) < 6:
        loading, printed, *_ = [*fields, ""]
        return Reply("", printed, loading, problem="exit" if run.ok else "")
    loading, printed, answer, trouble, flags = fields[:5]
    harness = harness_for(language.id)
    expected = case.expected.output.text() if case.expected else ""
    if raised := Raised.read(answer):
        classes = raised.name.split() or [""]
        usual = case.raised.name if case.raised and harness.native else ""
        wanted = dict(case.expected.raises if case.expected else ()).get(language.id, usual)
        fits = case.raised and (not wanted or wanted in classes)
        answer = expected if fits else str(Raised(classes[0], bool(wanted) and not harness.native))
    elif not harness.native:
        answer = in_python_terms(expected, answer, harness.loose)
    problem, _, name = trouble.partition(" ")
    return Reply(answer, printed, loading, "changed" in flags, "deliberate" in flags, problem, name)


def unusable(reply: Reply, run: Run) -> str:
    """Why the solution's reply cannot be taken for the right answer, if it cannot."""
    if reply.problem == "missing":
        return f"it has no `{reply.function}`"
    if reply.problem == "arguments":
        return f"its `{reply.function}` takes other arguments"
    if Raised.read(reply.answer):  # A mistyped call must not become the right answer.
        return "" if reply.deliberate else why_failed(run)
    try:
        read_value(reply.answer)
    except ValueError:
        return f"it returns {reply.answer[:60] or 'nothing'}, which is no plain value"
    return ""
