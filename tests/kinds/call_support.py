"""Grading a program on calls, without explaining it."""

import pytest

from grader.judge.answers import with_answers
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.load.submission import load_submission
from tests.support import make_kata, needs_language, write

LANGUAGES = {
    "py": "python", "js": "javascript", "ts": "typescript", "java": "java", "cs": "csharp",
    "cpp": "cpp", "c": "c",
}  # fmt: skip


def outcomes(cases, ending, source, kata_files=None, beside=None):
    """`cases` are the entries of cases.yaml, without their names and braces."""
    needs_language(LANGUAGES[ending])
    entries = "".join(f"  - {{name: n{n}, {case}}}\n" for n, case in enumerate(cases))
    kata = load_kata(make_kata({"cases.yaml": f"cases:\n{entries}", **(kata_files or {})}))
    work = write("work", {f"main.{ending}": source, **(beside or {})})
    submission = load_submission(work / f"main.{ending}", kata)
    with open_judge(kata, "auto") as judge, judge.start(submission) as built:
        return judge.outcomes(built, with_answers(judge, kata.cases))


def failures(*arguments, **options):
    found = outcomes(*arguments, **options)
    return [(each.case.name, each.output[:99], each.error) for each in found if each.failed]


def programs(table, quick=("py",)):
    """Parameters from {"ending: what it shows": source}. Only some languages' are quick."""
    return [
        pytest.param(
            ending := name.partition(":")[0],
            source,
            id=name,
            marks=() if ending in quick and "endless" not in name else pytest.mark.slow,
        )
        for name, source in table.items()
    ]
