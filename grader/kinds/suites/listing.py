"""Which tests a suite has: those that run on the solution, as a handout remembers them."""

import contextlib
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from fractions import Fraction
from pathlib import Path
from posixpath import basename
from typing import Any

from grader import cache
from grader.errors import Fault, KataError, MachineError
from grader.judge.context import Context
from grader.kinds.suites.adapter import Files, Test
from grader.kinds.suites.failures import PLACE
from grader.kinds.suites.finding import Finder
from grader.kinds.suites.session import Session
from grader.kinds.suites.suite import STORED, Suite
from grader.load.kata.case_entry import NOTHING
from grader.load.kata.cases import Case, Expected, Input, InputKind
from grader.load.kata.kata import Kata
from grader.load.kata.settings import Settings
from grader.load.submission import Submission
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.sandbox.box import TOOL_DISK
from grader.run.sandbox.modes import choose_mode, contained

TEST = InputKind("test")
MOST_TESTS = 5000
UNCOMPILED = "the tests do not compile with the solution"


def listed(finder: Finder, suite: Suite, kata: Kata) -> Suite:
    """With its tests. `kata` lacks only their cases."""
    files = suite.files(with_hidden=True)
    found = _stored(kata, files)
    if found is None:
        framework = suite.adapter.framework
        harness = [framework.variant_of(kata.languages.by_id[n]).files for n in kata.allowed[:1]]
        key = (
            "tests",
            framework,
            harness,
            kata.code_hash,
            _digest(files),
            sorted(suite.hidden_files),
        )
        found = cache.remember(key, lambda: _list(suite, files, kata))
    tests = [Test(*fields) for fields in found["tests"]]
    tests = [test._replace(hidden=test.hidden or test.file in suite.hidden_files) for test in tests]
    copies = {}
    for name in files.tests.keys() - suite.hidden_files:
        if marked := [test for test in tests if test.hidden and test.file == name]:
            if (copy := suite.adapter.visible_copy(name, files.tests[name], marked)) is None:
                message = "a hidden test cannot be cut from this file. Move it to `hidden_tests`."
                raise KataError(Fault(suite.paths[name], marked[0].line, message))
            copies[suite.paths[name]] = copy
    suite = finder.suite(copies) if copies else suite
    return suite._replace(tests=tests, allowed=found["allowed"])


def to_store(suite: Suite) -> bytes:
    """For a handout, which has no solution to list them on."""
    tests = [test for test in suite.tests if not test.hidden]
    files = _digest(suite.files(with_hidden=False))
    stored = {"format": 1, "files": files, "allowed": sorted(suite.allowed), "tests": tests}
    return json.dumps(stored).encode() + b"\n"


def cases_of(suite: Suite, settings: Settings, others: Sequence[Case]) -> list[Case]:
    weights = settings.keys.get("weights", {})
    group = ["", *settings.keys.get("groups", ())][-1]
    cases = []
    for test, name in zip(suite.tests, _names(suite.tests), strict=True):
        own = Fraction(str(max(test.weight, 0))) if test.weight is not None else Fraction(1)
        points = next((weights[glob] for glob in weights if _matches(name, glob)), own)
        given = Input(NOTHING, kind=TEST, address=address_of(test))
        file = suite.paths[test.file] if test.file in suite.paths else settings.folder / "kata.yaml"
        case = Case(name, given, Expected.of(""), points, group, test.hidden)
        cases.append(case._replace(file=file, line=test.line))
    names = {case.name for case in cases}
    for case in (case for case in others if case.name in names):
        settings.faults.append(case.fault("one of the kata's tests has that name. Rename one."))
    for glob in (glob for glob in weights if cases and not weighs_any(glob, cases)):
        example = next((case for case in cases if glob.strip("*") in case.name), cases[0]).name
        advice = f"A pattern must fit a whole name, such as `{example}`. `*` stands for any text."
        settings.complain("weights", f"under `weights`, `{glob}` fits no test. {advice}")
    return cases


def weighs_any(glob: str, cases: Iterable[Case]) -> bool:
    return any(_matches(case.name, glob) for case in cases)


def address_of(test: Test) -> tuple[str, int]:
    """An id such as `test_add#2` is the third run of `test_add`."""
    function, _mark, place = test.id.rpartition("#")
    return (function, int(place)) if function and place.isdecimal() else (test.id, 0)


def _matches(name: str, glob: str) -> bool:
    return name == glob or fnmatchcase(name, glob)  # A name may have brackets of its own.


def _names(tests: Sequence[Test]) -> list[str]:
    """No two are alike, and a hidden test's parameters are not in its name."""
    runs: Counter[str] = Counter()
    names = []
    for test in tests:
        runs[test.function] += test.hidden
        is_numbered = test.hidden and test.function
        function = test.function.removeprefix(f"{test.file}::")
        name = f"{function}[{runs[test.function]}]" if is_numbered else test.name or test.id
        names.append(" ".join(name.split("\n"))[:200])
    taken: dict[str, str] = {}  # Each name's file. The visible ones choose first.
    for place in sorted(range(len(tests)), key=lambda place: tests[place].hidden):
        name, file = names[place], tests[place].file
        first = name if taken.get(name, file) == file else f"{basename(file)}::{name}"
        name, count = first, 1
        while name in taken:
            count += 1
            name = f"{first} ({count})"
        names[place], taken[name] = name, file
    return names


def _digest(files: Files) -> str:
    contents = {**files.support, **files.tests}
    return cache.digest(sorted((n, text.replace(b"\r\n", b"\n")) for n, text in contents.items()))


def _stored(kata: Kata, files: Files) -> Any:
    """None unless it is of these very files."""
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads((kata.folder / STORED).read_bytes())
        return stored if stored["files"] == _digest(files) and not kata.solution else None
    return None


def _list(suite: Suite, files: Files, kata: Kata) -> dict[str, Any]:
    if not kata.solution and (declared := suite.adapter.declared(files)) is not None:
        return {"tests": declared, "allowed": []}
    session = _run_through(suite, files, kata)
    name = suite.adapter.framework.name
    for file, failure in session.broken.items():
        if failure.verdict == Verdict.COMPILE_ERROR:
            raise _fault(suite, kata, file, UNCOMPILED, f"\n{failure.error}")
        raise _fault(
            suite,
            kata,
            file,
            f"{name} cannot list its tests",
            failure.error or failure.verdict.value,
        )
    ran = {test for test, each in session.verdicts.items() if each.end.status != "skipped"}
    tests = [_placed(test, files) for test in session.begun.values() if test.id in ran]
    if len(tests) > MOST_TESTS:
        raise _fault(suite, kata, "", f"a suite may have at most {MOST_TESTS:,} tests", "")
    if suite.hidden_files and not files.tests:  # A report does not say which file a test is in.
        visible = _run_through(suite, suite.files(with_hidden=False), kata).begun
        tests = [test._replace(hidden=test.id not in visible) for test in tests]
    for failure in session.fatal.values() if not tests else ():
        raise _fault(suite, kata, "", f"{name} cannot list the tests", failure.error)
    equal = {"equal" for each in session.verdicts.values() if each.end.always_equal}
    return {"tests": tests, "allowed": sorted(session.defeats | equal) if kata.solution else []}


def _run_through(suite: Suite, files: Files, kata: Kata) -> Session:
    try:
        return _run_in("auto", suite, files, kata)
    except MachineError:
        if kata.imported or choose_mode("auto") != "user":
            raise
    return _run_in(
        "off", suite, files, kata
    )  # That user may not reach the tools. No student's code runs.


def _run_in(setting: str, suite: Suite, files: Files, kata: Kata) -> Session:
    with contained(setting, kata.secrets) as sandbox, Context(kata, sandbox, 1) as context:
        if kata.solution:
            source = context.load(kata.solution, kata.solution_language)
        else:
            language = kata.languages.by_id[kata.allowed[0]]
            name = f"{suite.module or 'program'}{language.endings[0]}"
            project = kata.project
            given = project.supplied.keys() - project.starters if language.is_interpreted else ()
            supplied = {each: project.supplied[each] for each in given}
            # The tests may import any of the student's files. What those hold is of no use here.
            own = [each for each in project.starters if language.is_interpreted]
            blank = {each: b"" for each in (*own, name) if each.endswith(tuple(language.endings))}
            source = Submission(language, name, blank, supplied=supplied)
        try:
            program = context.start(suite.wrap(source, files, sandbox), TOOL_DISK)
        except CompileError as error:
            blamed = [*suite.adapter.blame(str(error), files.tests), ""][0]
            why = suite.adapter.why_unbuilt(str(error), files.tests, [blamed])
            raise _fault(suite, kata, blamed, UNCOMPILED, f"\n{why}") from error
        with program:
            mode = "run" if kata.solution else "list"
            limits = context.own_limits._replace(stack=context.limits(program, _NO_CASE).stack)
            session = Session(suite.adapter, files, source, (), program.run, limits, mode)
            session.defeats.update(suite.adapter.signs_of_defeat(source, files))
            session.finish()
    return session


_NO_CASE = Case("", Input(NOTHING), None)


def _placed(test: Test, files: Files) -> Test:
    """A harness may know only the end of a file's path. An unknown file is taken to be the last."""
    names = [
        n for n in files.tests if f"/{n}".endswith(f"/{test.file}") or test.file.endswith(f"/{n}")
    ]
    known = test.file in files.tests or not files.tests
    return test if known else test._replace(file=(names or [*files.tests][-1:])[0])


def _fault(suite: Suite, kata: Kata, file: str, what: str, detail: str) -> KataError:
    """Students may see it, so only `check` has the detail if that might quote a hidden test."""
    path: Path = suite.paths.get(file, kata.folder / "kata.yaml")
    line = next((int(n) for name, n in PLACE.findall(detail) if basename(name) == path.name), 1)
    if not detail.startswith("\n"):
        detail = " " + detail.strip().rpartition("\n")[2]
    fault = Fault(path, line, f"{what}:{detail}" if detail.strip() else f"{what}.")
    if not (suite.hidden_files and detail.strip()):
        return KataError(fault)
    error = KataError(fault._replace(message=f"{what}. Run `check` to see why."))
    error.for_staff = (fault,)
    return error
