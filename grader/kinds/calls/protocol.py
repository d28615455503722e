"""Asking a harness to make a call, and reading what came of it.

The request is the first line of standard input: its length in ten digits, a mark, and the call
as steps.py writes it. For Python it is in hexadecimal.
The harness prints these, with the mark after each: what loading printed, what the call printed, the
answer, a problem, and flags. The mark is random, so nothing that a student prints is taken for an
answer.
"""

import os
from collections.abc import Callable

from grader.judge.verdicts import Reply, why_failed
from grader.kinds.calls.signatures import Signatures
from grader.kinds.calls.steps import steps
from grader.kinds.calls.values import in_python_terms
from grader.load.kata.cases import Case, Data, Input
from grader.load.languages.harnesses import harness_for
from grader.load.languages.table import Language
from grader.load.raised import Raised
from grader.load.values import read_value
from grader.run.sandbox.box import Run
from grader.text import decode

MARK = f"<{os.urandom(12).hex()}>"


def request(given: Input, language: Language, signatures: Callable[[], Signatures]) -> Input:
    harness = harness_for(language.id)
    if harness.native:
        call = given.code.encode().hex()
    else:
        call = " ".join(steps(given.code, signatures(), harness.lacks))
    line = f" {MARK} {call}\n".encode()
    return given._replace(stdin=Data.of(b"%010d%b%b" % (len(line), line, given.stdin.read())))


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
