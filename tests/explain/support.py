"""Katas that have only cases and a solution, and what is told of programs for them."""

import json

import pytest

from grader import grade
from tests.support import make_kata, program

TRIANGLE = "n = int(input())\nprint(n * (n + 1) // 2)"


def bare(solution, inputs, settings="", key="input", ending="py", **files):
    cases = [{"name": f"c{n}", key: text} for n, text in enumerate(inputs)]
    settings = f"time_limit: 0.3\nsolution: solution.{ending}\n{settings}"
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


def quick_only(table, *quick):
    return [name if name in quick else pytest.param(name, marks=pytest.mark.slow) for name in table]
