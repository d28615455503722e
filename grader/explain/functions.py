"""Mistakes that only a function can make."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.judge.verdicts import Outcome
from grader.load.cases import Input
from grader.load.values import parse_python, read_value
from grader.result import Verdict

PRINTS = (
    "{} prints its result instead of returning it. What is printed only shows on the "
    "screen. The code that calls the function gets what it returns."
)
NEVER_RETURNS = (
    "{} returns `None`, which is what a function gives when it ends without a `return`. "
    "Methods that change a list in place, such as `sort` and `append`, give `None` too."
)
SOME_PATH = (
    "{} returns `None` here. Either it gets to its end without meeting a `return`, or it "
    "returns what a method such as `sort` or `append` gave. Those change a list and give `None`."
)
CHANGES = (
    "Your function changes the list, set or dictionary that it is given, so the caller's own is "
    "different afterwards."
)
KEEPS = (
    "An earlier call changes what a later one gives, though it should not. Look for a variable "
    "that outlives the call: one outside the function, or one that all objects of a class share."
)
ADVICE = "Follow the call shown by hand, and note which line of your function is the last to run."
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
    if empty := [each for each in wrong if each.output == "None"]:
        yield _nothing_returned(attempt, empty)
    elif mistyped := [(each, text) for each in wrong if (text := _other_type(each))]:
        failure, text = mistyped[0]
        yield Finding("wrong-type", text, Kind.CAUSE, advice=ADVICE, failure=failure)
    elif wrong and not attempt.quick:
        yield from _after_an_earlier_call(attempt, wrong[0])


def _nothing_returned(attempt: Attempt, empty: list[Outcome]) -> Finding:
    def printed_it(outcome: Outcome) -> bool:
        answer = outcome.case.answer.text().strip("'\"")
        return bool(outcome.reply and answer and answer in outcome.reply.printed)

    name = _called(empty[0])
    same = [each for each in attempt.outcomes if _called(each) == name and each.output]
    always = all(each.output == "None" for each in same)
    subject = f"`{name}`" if re.fullmatch(r"[\w.]+", name) else "Your function"
    if sum(map(printed_it, empty)) * 2 > len(empty):
        complete = len(empty) == len(attempt.failures) and all(map(printed_it, empty))
        return Finding(
            "prints-instead",
            PRINTS.format(subject),
            Kind.CAUSE,
            complete=complete,
            failure=empty[0],
        )
    message = (NEVER_RETURNS if always else SOME_PATH).format(subject)
    return Finding("returns-none", message, Kind.CAUSE, advice=ADVICE, failure=empty[0])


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


def _type_of(value: Any) -> str:
    inner = {TYPES.get(type(item)) for item in value} if isinstance(value, list) else set()
    of = f" in which each item is {inner.pop()}" if len(inner) == 1 and None not in inner else ""
    return TYPES.get(type(value), "") + of


def _after_an_earlier_call(attempt: Attempt, failure: Outcome) -> Iterator[Finding]:
    """Leaves out one statement that makes no difference to the right answer."""
    *steps, last = parse_python(failure.case.input.call).body
    for n in (n for n, step in enumerate(steps[:8]) if _can_go(step, [*steps[n + 1 :], last])):
        given = Input.of_call("\n".join(map(ast.unparse, [*steps[:n], *steps[n + 1 :], last])))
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
            yield Finding(name, message, Kind.CAUSE, failure=failure)
            return


def _can_go(step: ast.stmt, later: list[ast.stmt]) -> bool:
    def names(nodes: list[ast.stmt], use: type) -> set[str]:
        every = (each for node in nodes for each in ast.walk(node))
        return {
            each.id for each in every if isinstance(each, ast.Name) and isinstance(each.ctx, use)
        }

    return not names([step], ast.Store) & names(later, ast.Load)


def _called(outcome: Outcome) -> str:
    return outcome.case.input.call.rpartition("\n")[2].partition("(")[0]
