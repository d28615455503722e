"""Unity, from the course's own copy, with or without its extension for fixtures."""

import re
import shlex
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from posixpath import basename
from typing import Any

from grader.errors import Fault, KataError
from grader.kinds.suites.adapter import Files, Test
from grader.kinds.suites.adapters.native.base import Contents, Native, Tools, folders_for
from grader.kinds.suites.adapters.native.source import calls, mains, meant_by
from grader.kinds.suites.adapters.native.tampering import Names
from grader.kinds.suites.events import Event, Request
from grader.run.sandbox.box import Run

FUNCTION = r"\bvoid\s+(\w+)\s*\(\s*(?:void\s*)?\)\s*\{(\s*TEST_IGNORE)?"
TEST_NAME = re.compile("test|spec|should")  # As Unity's own generator of runners has it.
RUN = r"\bRUN_TEST\s*\(\s*(\w+)"
FIXTURE_TEST = r"\bTEST\s*\(\s*(\w+)\s*,\s*(\w+)\s*\)\s*\{(?!\s*TEST_IGNORE)"
FAILURE = re.compile(r"(?m):(\d+):[^\n]*?:FAIL:? ?(.*)")
MAIN = """
static const char kata_file[] = __FILE__;
#line 1 ".extra/main"
__attribute__((weak)) int main(void) {{
  UnityBegin(kata_file);
  {runs}
  return UnityEnd();
}}
"""


class Unity(Native):
    header = r"(^|/)unity(_fixture)?\.h$"
    own_files = r"unity(_(internals|config|memory|fixture\w*))?\.[ch]|\w+_Runner\.c"
    own_folders = r"[Uu]nity([-_.]v?\d[\w.]*|-master)?"
    names = Names(
        assertions=r"TEST_(ASSERT|FAIL)\w*|RUN_TEST\w*",
        inner_macros=r"UNITY_(TEST_\w+|FRAMEWORK_H|INTERNALS_H)|Unity([A-Z]\w*)?",
        internals=r"\bUnity\s*\.\s*[A-Z]|\bextern\b[^;{]*\bUnity\b|\bTEST_(PASS|ABORT)\s*\(",
    )
    hooks = ("setUp", "tearDown")
    needs_cpp = False

    def has_own_copy(self, names: Collection[str]) -> bool:
        return {"unity.c", "unity.h", "unity_internals.h"} <= set(map(basename, names))

    def tools(self, copy: Contents, ours: Contents, libraries: Sequence[str]) -> Tools:
        if not copy:
            message = (
                "Unity comes with a course's own files. Put unity.c, unity.h and "
                "unity_internals.h in the kata's supplied/ folder."
            )
            raise KataError(Fault(Path("kata.yaml"), 1, message))
        flags = [*folders_for(copy), "-iquote .", "-DUNITY_INCLUDE_DOUBLE"]
        flags += ["-DUNITY_INCLUDE_CONFIG_H"] if meant_by("unity_config.h", copy) else []
        parts = {"KATA_UNITY": "unity.c"}
        steps = {"defaults.o": ".extra/unity_defaults.c"}
        if any(b"unity_fixture.h" in content for content in ours.values()):
            parts["KATA_UNITY_FIXTURE"] = "unity_fixture.c"
            memory = meant_by("unity_memory.c", copy)
            steps |= {"memory.o": shlex.quote(memory)} if memory else {}
        named = [f'-D{macro}="{meant_by(name, copy) or name}"' for macro, name in parts.items()]
        steps["harness.o"] = f"{shlex.join(named)} .extra/unity_harness.c"
        prepare = [f"-xc {step} -o .extra/{name}" for name, step in steps.items()]
        return Tools(prepare, [*steps], flags=flags)

    def prepared(self, name: str, content: bytes, is_test: bool) -> bytes:
        """A file with no `main` gets one, as from Unity's generator.

        One that runs the tests of other files can do without any of them.
        """
        if not is_test:
            return content
        defined = _functions(content)
        absent = [each for each in _runs(content) if each not in defined]
        ending = "".join(f"\n#pragma weak {each}" for each in absent) + "\n"
        if not (mains(content) or _runs(content)):
            tests = [(each, defined[each][0]) for each in defined if TEST_NAME.match(each)]
            runs = (f'UnityDefaultTestRun({each}, "{each}", {line});' for each, line in tests)
            ending += MAIN.format(runs="\n  ".join(runs))
        return content + ending.encode()

    def settings(self, ours: Contents, tests: Collection[str]) -> dict[str, Any]:
        return {"shares_main": False}

    def declared(self, files: Files) -> list[Test]:
        defined = {file: _functions(content) for file, content in files.tests.items()}
        runs = {file: _runs(content) for file, content in files.tests.items()}
        tests = []
        for file, content in files.tests.items():
            is_run = mains(content) or any(defined[file].keys() & each for each in runs.values())
            own = [] if is_run else [name for name in defined[file] if TEST_NAME.match(name)]
            for name in runs[file] or own:
                home = _home(name, file, defined)
                line, is_ignored = defined[home].get(name, (1, False))
                tests += [] if is_ignored else [Test(f"{file}::{name}", name, home, line)]
            for found, line in calls(content, FIXTURE_TEST):
                name = f"{found[1]}.{found[2]}"
                tests.append(Test(f"{file}::{name}", name, file, line))
        return tests

    def events(self, run: Run, request: Request, files: Files) -> Iterable[Event]:
        """Unity takes every test to be in the file that runs it, and prints its own report."""
        defined = {file: _functions(content) for file, content in files.tests.items()}
        home = ""
        for event in super().events(run, request, files):
            if event.event == "start" and event.file in defined:
                home = _home(event.name, event.file, defined)
                line = defined[home].get(event.name, (event.line,))[0]
                yield event._replace(file=home, line=line)
            elif event.event == "end":
                failures = FAILURE.findall(event.message)
                trace = f"{home}:{failures[0][0]}" if failures else ""
                yield event._replace(message="\n".join(each[1] for each in failures), trace=trace)
            else:
                yield event


def _functions(content: bytes) -> dict[str, tuple[int, bool]]:
    """Each one's line, and whether it is always ignored."""
    return {found[1]: (line, bool(found[2])) for found, line in calls(content, FUNCTION)}


def _runs(content: bytes) -> list[str]:
    return list(dict.fromkeys(found[1] for found, _line in calls(content, RUN)))


def _home(test: str, runner: str, defined: Mapping[str, Collection[str]]) -> str:
    return next((file for file in (runner, *defined) if test in defined[file]), runner)
