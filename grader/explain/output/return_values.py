"""Mistakes that only a function can make."""

import ast
import contextlib
import itertools
import re
from collections.abc import Iterator
from typing import Any

from grader.explain.attempt import Attempt
from grader.explain.finding import Detail, Finding
from grader.explain.source.files import read_sources
from grader.judge.verdicts import Outcome
from grader.load.kata.scripts import with_text
from grader.load.raised import Raised
from grader.load.values import parse_python, read_value
from grader.result import Verdict
from grader.run.compiler import CompileError

TEST = re.compile("expression_statement|(lexical|variable)_declaration|(for|for_in|if)_statement")
DEFINES = re.compile(r"\((lambda|\w*function\w*|class\w*)\b")  # In a tree, written out.
TYPES = {int: "number", float: "number"} | {
    t: t.__name__ for t in (bool, str, list, tuple, dict, set)
}


def missing_function(attempt: Attempt) -> Iterator[Finding]:
    if uncalled := [each for each in attempt.failures if each.reply and each.reply.problem]:
        values = {"reason": " ".join(uncalled[0].error.split())}
        complete = uncalled == attempt.failures
        yield Finding("missing-function", values, complete=complete, failure=uncalled[0])


def explain(attempt: Attempt) -> Iterator[Finding]:
    calls = [each for each in attempt.failures if each.reply]
    wrong = [each for each in calls if each.verdict == Verdict.WRONG_ANSWER and not each.instead]
    if printing := _prints_instead(attempt, wrong):
        yield printing
    if empty := [each for each in wrong if each.output == "None"]:
        yield _nothing_returned(attempt, empty[0])
    yield from filter(None, map(other_type, wrong))
    yield from filter(None, map(_other_exception, wrong))
    if wrong and not attempt.quick:
        yield from _after_an_earlier_call(attempt, wrong[0])
        yield from _after_own_test(attempt, wrong[0])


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
            found = _of_function("prints-instead", name)
            complete = all(
                each.output == calls[0].output and printed_it(each) for each in attempt.failures
            )
            return found._replace(complete=complete, failure=calls[0])
    return None


def _nothing_returned(attempt: Attempt, failure: Outcome) -> Finding:
    name = _called(failure)
    same = [each for each in attempt.outcomes if _called(each) == name and each.output]
    always = all(each.output == "None" for each in same)
    found = _of_function("returns-none/always" if always else "returns-none/sometimes", name)
    pattern = attempt.guide.gives_nothing
    uses = ((source, match) for source in read_sources(attempt) for match in source.search(pattern))
    for source, match in itertools.islice(uses, 1):
        found = _of_function("returns-none/in-place", name, method=match[1])
        found = found._replace(place=source.place(match.start()))
    return found._replace(failure=failure).with_detail("unchecked-memory", attempt.guide.checks)


def _of_function(finding: str, name: str, **values: object) -> Finding:
    """A call such as `[f(1)]` has no plain name to quote."""
    is_plain = re.fullmatch(r"[\w.]+", name)
    return Finding(finding if is_plain else f"{finding}/unnamed", {"name": name, **values})


def other_type(outcome: Outcome) -> Finding | None:
    try:
        wanted = _type_of(read_value(outcome.case.answer.text()))
    except ValueError:
        return None
    found = Finding("wrong-type", details=(Detail(f"wanted/{wanted}"),), failure=outcome)
    try:
        got = _type_of(read_value(outcome.output))
    except ValueError:
        is_object = wanted and outcome.output.endswith(" object>")
        return found._replace(values={"value": outcome.output[:40]}) if is_object else None
    if not (got and wanted) or got.startswith(wanted) or wanted.startswith(got):
        return None
    return found._replace(name=f"wrong-type/{got}")


def _type_of(value: Any) -> str:
    """Such as `set`, or `list/number` for a list in which every item is a number."""
    inner = {TYPES.get(type(item)) for item in value} if isinstance(value, list) else set()
    items = f"/{inner.pop()}" if len(inner) == 1 and None not in inner else ""
    return TYPES.get(type(value), "") + items


def _other_exception(outcome: Outcome) -> Finding | None:
    if not (wanted := outcome.wanted or outcome.case.raised):
        return None
    if re.fullmatch(r"<\w*(Error|Exception) object>", outcome.output):
        return Finding("wrong-exception/returned", failure=outcome)
    if outcome.reply and outcome.reply.deliberate and (got := Raised.read(outcome.output)):
        values = {"actual": got.name, "expected": wanted.name}
        return Finding("wrong-exception", values, failure=outcome)
    return None


def _after_an_earlier_call(attempt: Attempt, failure: Outcome) -> Iterator[Finding]:
    """Leaves out one statement that makes no difference to the right answer."""
    *steps, last = parse_python(failure.case.input.code).body
    for n in (n for n, step in enumerate(steps[:8]) if _is_unused(step, [*steps[n + 1 :], last])):
        given = with_text(
            failure.case.input, "\n".join(map(ast.unparse, [*steps[:n], *steps[n + 1 :], last]))
        )
        case = attempt.pool.case_for(given)
        if (
            case
            and case.answer.text() == failure.case.answer.text()
            and not attempt.runner.try_cases([case])[0].failed
        ):
            changed = failure.reply and failure.reply.changed
            yield Finding("changes-argument" if changed else "keeps-state", failure=failure)


def _after_own_test(attempt: Attempt, failure: Outcome) -> Iterator[Finding]:
    """Leaves out the statements with which the student tries their functions."""
    asked = attempt.judge.kind(failure.case.input).names_asked_for()
    called = re.compile(rf"\b({'|'.join(map(re.escape, asked))}) *\(")
    for source in read_sources(attempt)[:1]:
        statements = (node for node in source.tree.children if TEST.fullmatch(node.type))
        spans = [node.byte_range for node in statements if not DEFINES.search(str(node))]
        tests = [span for span in spans if called.search(source.text, *span)]
        text = source.text
        for start, end in reversed(tests):
            text = text[:start] + text[end:]
        with contextlib.suppress(CompileError):
            untested = tests and attempt.builder.build(files={source.name: text.encode()})
            if untested and not attempt.runner.try_cases([failure.case], untested)[0].failed:
                yield Finding("keeps-state/own-test", failure=failure)


def _is_unused(step: ast.stmt, later: list[ast.stmt]) -> bool:
    def names(nodes: list[ast.stmt], use: type) -> set[str]:
        every = (each for node in nodes for each in ast.walk(node))
        return {
            each.id for each in every if isinstance(each, ast.Name) and isinstance(each.ctx, use)
        }

    return not names([step], ast.Store) & names(later, ast.Load)


def _called(outcome: Outcome) -> str:
    return outcome.case.input.code.rpartition("\n")[2].partition("(")[0]
