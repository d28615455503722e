"""Running one of an instructor's tests on a submission.

The request is a line of JSON. The runner prints a mark, `passed`, `failed`, `skipped` or `crashed`,
the mark, pytest's report, and the mark again. A program that ends before that has passed nothing.
"""

import json
import re
from pathlib import PurePosixPath

from grader.judge.verdicts import KEPT_BYTES, Outcome, crash_report, unfinished
from grader.kinds.calls.protocol import MARK
from grader.kinds.suites.collection import RUNNER, runner_files
from grader.load.kata.cases import Case, Data, Input
from grader.load.kata.kata import Kata
from grader.load.languages.harnesses import harness_for
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.messages import N_, _
from grader.result import Verdict
from grader.run.sandbox.box import MB, Run
from grader.text import decode

FOLDER = ".tests"
ENDED = N_("Your program ended before the test did. Use `return` to leave a function.")


def with_tests(source: Submission, kata: Kata) -> Submission:
    tests = kata.files.tests[0]
    paths = {path.relative_to(tests.parent).as_posix(): path for path in kata.files.tests}
    ours = {f"{FOLDER}/{n}": path.read_bytes() for n, path in (paths | runner_files()).items()}
    language = source.language
    start, _, end = language.run.rpartition(" ")
    language = language._replace(
        build=[*language.build, *harness_for(language.id).after_tests],
        run=f"{start} {{dir}}/{FOLDER}/{RUNNER} {end}",
        variant_forks=language.forks,
    )
    return source._replace(language=language, files={**source.files, **ours})


def request(given: Input, source: Submission, kata: Kata) -> Input:
    """Tests may open their data, or run the student's file, in the working folder."""
    assert given.address
    tests = kata.files.tests[0]
    data = [p for p in kata.files.tests if p.suffix != tests.suffix]
    files = {p.relative_to(tests.parent).as_posix(): Data.of(p.read_bytes()) for p in data}
    if (script := kata.module + tests.suffix).encode() in tests.read_bytes():
        files[script] = Data.of(source.files[source.main])
    line = json.dumps([MARK, tests.name, kata.module, *given.address])
    return Input.of(f"{line}\n")._replace(files=tuple(files.items()))


def outcome_of_test(case: Case, run: Run, language: Language) -> Outcome:
    fields = decode(run.stdout).split(MARK)
    if verdict := unfinished(run, language):
        error = crash_report(run, language) if verdict == Verdict.RUNTIME_ERROR else ""
    elif len(fields) != 4:
        verdict, error = Verdict.RUNTIME_ERROR, _(ENDED)
    elif fields[1] == "skipped":
        verdict, error = Verdict.WRONG_ANSWER, _("The test was skipped.")
    else:
        verdicts = {"passed": Verdict.PASSED, "failed": Verdict.WRONG_ANSWER}
        verdict = verdicts.get(fields[1], Verdict.RUNTIME_ERROR)
        error = _without_noise(fields[2][:KEPT_BYTES]) or (
            _(ENDED) if verdict != Verdict.PASSED else ""
        )
    return Outcome(case, verdict, round(run.seconds, 3), round(run.memory / MB, 1), error=error)


def _without_noise(report: str) -> str:
    """Without the sandbox's folders, pytest's advice on itself, or any frame of a library."""
    frame = rf"(?m)^\S*(/lib/|\.packages/|<frozen |{RUNNER}).*: in .*\n(    .*\n)*"
    advice = r"^(ImportError while importing|Hint: make sure|Traceback:|E +Use -v).*\n?"
    report = re.sub(f"{frame}|{advice}| at 0x[0-9a-f]+(?=>)", "", report)
    return re.sub(
        r"[^\s\"'(]*/[^\s\"'(]*\.py\b", lambda m: PurePosixPath(m[0]).name, report
    ).strip()
