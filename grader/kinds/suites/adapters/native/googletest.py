"""GoogleTest, with gMock."""

import re
import shlex
from collections.abc import Collection, Iterable, Sequence
from posixpath import basename
from typing import Any

from grader.kinds.suites.adapter import Files, Test
from grader.kinds.suites.adapters.native.base import Contents, Native, Tools, folders_for
from grader.kinds.suites.adapters.native.source import calls, code_of, meant_by
from grader.kinds.suites.adapters.native.tampering import Names
from grader.kinds.suites.events import Event, Request
from grader.run.sandbox.box import Run

TEST = r"\b((?:G?TEST_)?TEST(?:_[FP])?|TYPED_TEST(?:_P)?)\s*\(\s*(\w+)\s*,\s*(\w+)\s*\)"
INSTANCE = r"\bINSTANTIATE_\w+\s*\(\s*\w*\s*,\s*(\w+)"
WHOLE = re.compile(r"(gmock-)?g(test|mock)-all\.cc")
HARNESS = "-std=gnu++2a -fno-access-control -include gtest/gtest.h .extra/googletest.cpp"


class GoogleTest(Native):
    header = r"(^|/)g(test|mock)(-[\w-]+)?\.h$"
    own_files = (
        r"(gmock-)?g(test|mock)(-(?!main)[\w-]+|_pred_impl|_prod|_main)?\.(h|cc)"
        r"|libg(test|mock)\w*\.a"
    )
    own_folders = r"google(test|mock)[\w.-]*"
    names = Names(
        assertions=r"(EXPECT|ASSERT|ON)_\w+|(TYPED_)?TEST(_[FP])?|FAIL|ADD_FAILURE",
        inner_macros=r"G(OOGLE)?(TEST|MOCK)_\w+|(EXPECT|ASSERT)_PRED\w+|testing|Assertion[A-Z]\w+",
        internals=(
            r"\btesting\s*::\s*(internal|UnitTest)\b|\b(EqHelper|CmpHelper\w+|AssertHelper"
            r"|ScopedFakeTestPartResultReporter)\b|\bnamespace\s+testing\s*\{\s*namespace\s+internal"
        ),
        symbols=r"_ZNK?7testing(8internal|8UnitTest|10TestResult)",
    )

    def has_own_copy(self, names: Collection[str]) -> bool:
        found = set(map(basename, names))
        return "gtest.h" in found and ("libgtest.a" in found or any(map(WHOLE.fullmatch, found)))

    def tools(self, copy: Contents, ours: Contents, libraries: Sequence[str]) -> Tools:
        harness = f"{HARNESS} -o .extra/harness.o"
        if not copy:
            linked = ["-L{lib}", "-Wl,-rpath,{lib}", "-lgmock", "-lgtest"]
            return Tools([harness], ["harness.o"], flags=["-I{include}"], libraries=linked)
        header = shlex.quote(meant_by("gtest/gtest.h", copy) or "")
        sources = [name for name in copy if WHOLE.fullmatch(basename(name))]
        steps = {f"all{n}.o": f"-std=gnu++2a {shlex.quote(s)}" for n, s in enumerate(sources)}
        steps["harness.o"] = HARNESS.replace("gtest/gtest.h", header)
        prepare = [f"{step} -o .extra/{name}" for name, step in steps.items()]
        return Tools(prepare, [*steps], flags=folders_for(copy))

    def installed_header(self, path: str) -> str:
        name = basename(path)
        usual = f"{name[:5]}/{name}"
        return "" if path == usual else f"#include <{usual}>\n"

    def settings(self, ours: Contents, tests: Collection[str]) -> dict[str, Any]:
        registers = r"\b(AddGlobalTestEnvironment|INSTANTIATE_\w+)\s*\("
        always = [n for n in ours if n not in tests and re.search(registers, code_of(ours[n]))]
        is_joint = False
        for content in map(ours.__getitem__, tests):
            suites = {found[2] for found, _line in calls(content, TEST) if found[1] == "TEST_P"}
            is_joint |= bool(suites - {found[1] for found, _line in calls(content, INSTANCE)})
        return {"always": always, "joint": is_joint}

    def declared(self, files: Files) -> list[Test]:
        tests = []
        for file, content in files.tests.items():
            for found, line in calls(content, TEST + r"(\s*\{\s*GTEST_SKIP\b)?"):
                macro, suite, test, skips = found.groups()
                name = f"{suite}.{test}"
                is_run_once = not macro.endswith("_P") and not macro.startswith("TYPED")
                if not (skips or re.search(r"(^|\.)DISABLED_", name)):
                    tests.append(Test(f"{file}::{name}" if is_run_once else name, name, file, line))
        return tests

    def events(self, run: Run, request: Request, files: Files) -> Iterable[Event]:
        for event in super().events(run, request, files):
            yield event._replace(function=function_of(event.name))


def function_of(name: str) -> str:
    """What `Prefix/Suite.Test/0`, `Suite/0.Test` and `Prefix/Suite/0.Test` are runs of."""
    if "/" not in name:
        return ""
    suite, _dot, test = name.partition(".")
    return f"{suite.split('/')[-1 if '/' in test else -2]}.{test.split('/')[0]}"
