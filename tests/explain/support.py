"""Katas that have only cases and a solution, and what is told of programs for them."""

import contextlib
import json
import re
from types import SimpleNamespace

import pytest

from grader import grade
from grader.explain.attempt import Attempt
from grader.explain.catalogue import load_catalogue
from grader.explain.guide import load_guide
from grader.explain.probes.pool import Pool
from grader.explain.shape.calls import CallFormat
from grader.explain.shape.engine import Shape
from grader.explain.shape.text import TextFormat
from grader.judge.answers import with_answers
from grader.judge.judge import open_judge
from grader.judge.verdicts import Outcome, Reply
from grader.kinds import load_kata
from grader.kinds.calls.entries import call_input
from grader.load.kata.cases import Case, Expected, Input
from grader.load.submission import Submission, load_submission
from grader.result import Verdict
from tests.support import make_kata, program, write

TRIANGLE = "n = int(input())\nprint(n * (n + 1) // 2)"


def bare(solution, inputs, settings="", key="input", ending="py", seconds=0.3, **files):
    cases = [{"name": f"c{n}", key: text} for n, text in enumerate(inputs)]
    settings = f"time_limit: {seconds}\nsolution: solution.{ending}\n{settings}"
    files = {"cases.yaml": json.dumps({"cases": cases}), "kata.yaml": settings, **files}
    return make_kata({f"solution.{ending}": solution, **files})


def told(folder, source, name="main.py", **options):
    result = grade(folder, program(source, name), **options)
    assert result.warnings == ()
    return result


def ids(result):
    return [finding.id for finding in result.findings]


def lead(result):
    return result.findings[0].id, result.findings[0].line


def shape_of(*texts, answers=(), is_dialogue=False, **options):
    """Of these calls or standard inputs, which are given too."""
    if re.match(r"\w+(\(| = )", texts[0]):
        form, inputs = CallFormat(), list(map(call_input, texts))
    else:
        form, inputs = TextFormat(texts, answers, is_dialogue), list(map(Input.of, texts))
    return Shape(form, inputs, is_dialogue=is_dialogue, **options), inputs


def quick_only(table, *quick):
    return [name if name in quick else pytest.param(name, marks=pytest.mark.slow) for name in table]


def explainer_named(name):
    return next(each for each in load_catalogue() if each.name == name)


@contextlib.contextmanager
def attempt_on(folder, source, name="main.py"):
    """The program has been run on the kata's cases, and no explainer has seen it yet.

    `source` is one file's text, or several by their names.
    """
    kata = load_kata(folder)
    work = write("work", source) if isinstance(source, dict) else program(source, name)
    with open_judge(kata, "auto", jobs=1) as judge:
        built = judge.enter_context(judge.start(load_submission(work, kata)))
        cases = with_answers(judge, kata.cases)
        outcomes = judge.outcomes(built, cases)
        pool = Pool(judge, cases, kata.traps)
        yield Attempt.of(judge, built, outcomes, pool, load_guide(built.language))


@contextlib.contextmanager
def recorded_attempt(rows, source="print(input())", language="python", calls=False):
    """Each row is an input, its answer and what was printed or returned. Nothing can be run."""
    kata = load_kata(make_kata({"kata.yaml": "compare: exact"}))
    submission = Submission(kata.languages.by_id[language], "main", {"main": source.encode()})
    unbuilt = SimpleNamespace(source=submission, language=submission.language)
    outcomes = [
        Outcome(
            Case(given, call_input(given) if calls else Input.of(given), Expected.of(expected)),
            Verdict.PASSED if actual == expected else Verdict.WRONG_ANSWER,
            output=actual,
            reply=Reply(actual, "", "") if calls else None,
        )
        for given, expected, actual in rows
    ]
    with open_judge(kata, "off") as judge:
        pool = Pool(judge, [each.case for each in outcomes], ())
        yield Attempt.of(judge, unbuilt, outcomes, pool, load_guide(unbuilt.language), quick=True)
