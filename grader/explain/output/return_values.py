"""Mistakes that only a function can make."""

import ast
import contextlib
import re
from collections.abc import Iterator
from typing import Any

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.source.files import read_sources
from grader.judge.verdicts import Outcome
from grader.load.kata.scripts import with_text
from grader.load.raised import Raised
from grader.load.values import parse_python, read_value
from grader.result import Verdict
from grader.run.compiler import CompileError

PRINTS = (
    "{} prints its result instead of returning it. What is printed only shows on the "
    "screen. The code that calls the function gets what it returns."
)
NEVER_RETURNS = "{} returns `None`, which is what a function gives when it ends without a `return`."
SOME_PATH = (
    "{} returns `None` here. Either it gets to its end without meeting a `return`, or what it "
    "returns was never given a value."
)
IN_PLACE = (
    "{} returns `None`. That is all that `{}` gives: it changes its list, and makes no new one."
)
CHANGES = (
    "Your function changes the list, set or dictionary that it is given, so the caller's own is "
    "different afterwards."
)
KEEPS = (
    "An earlier call changes what a later one gives, though it should not. Look for a variable "
    "that outlives the call: one outside the function, or one that all objects of a class share."
)
TESTS = (
    "Your own test, outside your functions, changes what a later call gives. The test is not the "
    "mistake. Look for a variable that outlives a call: one outside the function, or one that all "
    "objects of a class share."
)
RETURNS_ERROR = "Your function returns an exception as if it were an answer. It has to raise it."
ADVICE = "Follow the call shown by hand, and note which line of your function is the last to run."
TEST = re.compile("expression_statement|(lexical|variable)_declaration|(for|for_in|if)_statement")
DEFINES = re.compile(r"\((lambda|\w*function\w*|class\w*)\b")  # In a tree, written out.
TYPES = {
    bool: "true or false",
    int: "a number",
    float: "a number",
    str: "a string",
    list: "a list",
    tuple: "a tuple",
    dict: "a dictionary",
    set: "a set",
}


def explain(attempt: Attempt) -> Iterator[Finding]:
    calls = [each for each in attempt.failures if each.reply]
    if unfit := [each for each in calls if each.reply and each.reply.problem]:
        message, complete = " ".join(unfit[0].error.split()), len(unfit) == len(attempt.failures)
        yield Finding("missing-function", message, Kind.CAUSE, complete=complete, failure=unfit[0])
    wrong = [each for each in calls if each.verdict == Verdict.WRONG_ANSWER and not each.instead]
    if printing := _prints_instead(attempt, wrong):
        yield printing
    elif empty := [each for each in wrong if each.output == "None"]:
        yield _nothing_returned(attempt, empty)
    elif mistyped := [(each, text) for each in wrong if (text := _other_type(each))]:
        failure, text = mistyped[0]
        yield Finding("wrong-type", text, Kind.CAUSE, advice=ADVICE, failure=failure)
    elif other := [(each, text) for each in wrong if (text := _other_exception(each))]:
        failure, text = other[0]
        yield Finding("wrong-exception", text, Kind.CAUSE, advice=ADVICE, failure=failure)
    elif wrong and not attempt.quick:
        found = _after_an_earlier_call(attempt, wrong[0]) or _after_own_test(attempt, wrong[0])
        yield from [found] if found else []


def _prints_instead(attempt: Attempt, wrong: list[Outcome]) -> Finding | None:
    """It returns nothing or, as a starter does, always the same."""

    def printed_it(outcome: Outcome) -> bool:
        answer = outcome.case.answer.text().strip("'\"")
        return bool(outcome.reply and answer and answer in outcome.reply.printed)

    for name in dict.fromkeys(map(_called, wrong)):
        calls = [each for each in wrong if _called(each) == name]
        empty = [each for each in calls if each.output == "None"]
        is_constant = len(calls) > 2 and len({each.output for each in calls}) == 1
        calls = empty or (calls if is_constant and all(map(printed_it, calls)) else [])
        if sum(map(printed_it, calls)) * 2 > len(calls):
            found = Finding("prints-instead", PRINTS.format(_subject(name)), Kind.CAUSE)
            complete = all(
                each.output == calls[0].output and printed_it(each) for each in attempt.failures
            )
            return found._replace(complete=complete, failure=calls[0])
    return None


def _nothing_returned(attempt: Attempt, empty: list[Outcome]) -> Finding:
    name = _called(empty[0])
    same = [each for each in attempt.outcomes if _called(each) == name and each.output]
    message = NEVER_RETURNS if all(each.output == "None" for each in same) else SOME_PATH
    kind = Kind.SYMPTOM if attempt.guide.checks else Kind.CAUSE  # A checked build may know better.
    found = Finding("returns-none", "", kind, advice=ADVICE, failure=empty[0])
    for source in attempt.once(read_sources):
        for match in source.search(attempt.guide.gives_nothing):
            message = IN_PLACE.format(_subject(name), match[1])
            return found._replace(message=message, place=source.place(match.start()))
    return found._replace(message=message.format(_subject(name)))


def _subject(name: str) -> str:
    return f"`{name}`" if re.fullmatch(r"[\w.]+", name) else "Your function"


def _other_type(outcome: Outcome) -> str:
    try:
        wanted = read_value(outcome.case.answer.text())
    except ValueError:
        return ""
    try:
        got = _type_of(read_value(outcome.output))
    except ValueError:
        got = outcome.output if outcome.output.endswith(" object>") else ""
    expected = _type_of(wanted)
    if not (got and expected) or got.startswith(expected) or expected.startswith(got):
        return ""
    return f"Your function returns {got[:40]} where {expected} is wanted. Check each `return`."


def _other_exception(outcome: Outcome) -> str:
    if not (wanted := outcome.wanted or outcome.case.raised):
        return ""
    if re.fullmatch(r"<\w*(Error|Exception) object>", outcome.output):
        return RETURNS_ERROR
    if outcome.reply and outcome.reply.deliberate and (got := Raised.read(outcome.output)):
        names = f"`{got.name}` is not `{wanted.name}`"
        return f"Your function is right to raise an exception, but {names}."
    return ""


def _type_of(value: Any) -> str:
    inner = {TYPES.get(type(item)) for item in value} if isinstance(value, list) else set()
    of = f" in which each item is {inner.pop()}" if len(inner) == 1 and None not in inner else ""
    return TYPES.get(type(value), "") + of


def _after_an_earlier_call(attempt: Attempt, failure: Outcome) -> Finding | None:
    """Leaves out one statement that makes no difference to the right answer."""
    *steps, last = parse_python(failure.case.input.code).body
    for n in (n for n, step in enumerate(steps[:8]) if _can_go(step, [*steps[n + 1 :], last])):
        given = with_text(
            failure.case.input, "\n".join(map(ast.unparse, [*steps[:n], *steps[n + 1 :], last]))
        )
        case = attempt.pool.case_for(given)
        if (
            case
            and case.answer.text() == failure.case.answer.text()
            and not attempt.try_cases([case])[0].failed
        ):
            name, message = (
                ("changes-argument", CHANGES)
                if failure.reply and failure.reply.changed
                else ("keeps-state", KEEPS)
            )
            return Finding(name, message, Kind.CAUSE, failure=failure)
    return None


def _after_own_test(attempt: Attempt, failure: Outcome) -> Finding | None:
    """Leaves out the statements with which the student tries their functions."""
    asked = attempt.judge.kind(failure.case.input).names_asked_for()
    called = re.compile(rf"\b({'|'.join(map(re.escape, asked))}) *\(")
    for source in attempt.once(read_sources)[:1]:
        statements = (node for node in source.tree.children if TEST.fullmatch(node.type))
        spans = [node.byte_range for node in statements if not DEFINES.search(str(node))]
        tests = [span for span in spans if called.search(source.text, *span)]
        text = source.text
        for start, end in reversed(tests):
            text = text[:start] + text[end:]
        with contextlib.suppress(CompileError):
            untested = tests and attempt.variant(files={source.name: text.encode()})
            if untested and not attempt.try_cases([failure.case], untested)[0].failed:
                # The search for the line would blame the test.
                found = Finding("keeps-state", TESTS, Kind.CAUSE, replaces=("line",))
                return found._replace(failure=failure)
    return None


def _can_go(step: ast.stmt, later: list[ast.stmt]) -> bool:
    def names(nodes: list[ast.stmt], use: type) -> set[str]:
        every = (each for node in nodes for each in ast.walk(node))
        return {
            each.id for each in every if isinstance(each, ast.Name) and isinstance(each.ctx, use)
        }

    return not names([step], ast.Store) & names(later, ast.Load)


def _called(outcome: Outcome) -> str:
    return outcome.case.input.code.rpartition("\n")[2].partition("(")[0]
