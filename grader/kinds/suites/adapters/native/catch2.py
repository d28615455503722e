"""Catch2, in versions 2 and 3."""

import re
import shlex
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from posixpath import basename
from typing import Any

from grader.errors import Fault, KataError
from grader.kinds.suites.adapter import Files, Test
from grader.kinds.suites.adapters.native.base import (
    COPY,
    DEBUG,
    PRECOMPILED,
    Contents,
    Native,
    Tools,
    folders_for,
)
from grader.kinds.suites.adapters.native.source import STRING, calls, code_of, includes, text_of
from grader.kinds.suites.adapters.native.tampering import Names
from grader.kinds.suites.events import Event, Request
from grader.load.languages.table import Language
from grader.run.sandbox.box import Run

TEST = (
    r"\b(?:CATCH_)?(TEMPLATE_\w*?)?(TEST_CASE|SCENARIO)(?:_METHOD(?:_SIG)?\s*\(\s*([\w:]+)[^,]*,"
    rf"|(?:_SIG)?\s*\()\s*((?:{STRING}\s*)*)(?:,\s*({STRING}))?(\s*\)\s*\{{\s*SKIP\b)?"
)
ONLY_IN_3 = re.compile(r"catch_amalgamated|catch2/(\w+/|catch_(?!reporter_))")
OWN_MAIN = re.compile(rb"(?m)^[ \t]*#[ \t]*define[ \t]+CATCH_CONFIG_MAIN\b")
BENCHMARKS = "CATCH_CONFIG_ENABLE_BENCHMARKING"  # It changes the framework's classes.
USUAL = ".extra/catch2_usual.hpp"
INSTALL_3 = (
    "sudo apt-get install catch2, on Debian 13, Ubuntu 24.04 or later. Elsewhere, put "
    "catch_amalgamated.hpp and catch_amalgamated.cpp in the kata's supplied/ folder"
)


class Catch2(Native):
    header = r"(^|/)catch(2|_amalgamated)?\.h(pp)?$|(^|/)catch2/"
    own_files = r"catch2?\.hpp|catch_amalgamated\.[ch]pp"
    own_folders = r"[Cc]atch2?([-_.]v?\d[\w.]*|-devel)?"
    names = Names(
        assertions=r"(CATCH_)?((REQUIRE|CHECK|FAIL|TEST_CASE)\w*|SCENARIO|SECTION|GIVEN|WHEN|THEN)",
        inner_macros=(
            r"(INTERNAL_CATCH|CATCH_INTERNAL|TWOBLUECUBES)_\w+|CATCH_\w+_HPP_INCLUDED"
            r"|CATCH_CONFIG_DISABLE|Catch|handleExpr"
        ),
        internals=(
            r"\bCatch\s*::\s*(TestFailureException|AssertionHandler|get[A-Z]\w+)\b"
            r"|(?s:\bnamespace\s+Catch\b.*\b(TestFailureException|compare\w*Equal|BinaryExpr)\b)"
        ),
        symbols=r"_ZNK?5Catch",
    )

    def has_own_copy(self, names: Collection[str]) -> bool:
        found = set(map(basename, names))
        is_amalgamated = {"catch_amalgamated.hpp", "catch_amalgamated.cpp"} <= found
        return is_amalgamated or bool(found & {"catch.hpp", "catch2.hpp"})

    def variant(self, language: Language, has_copy: bool, ours: Contents) -> Language:
        variant = super().variant(language, has_copy, ours)
        paths = (each.path for content in ours.values() for each in includes(content))
        if has_copy or not any(map(ONLY_IN_3.search, paths)):
            return variant
        headers = [place for place in variant.find["header"] if "catch_all" in place]
        return variant._replace(
            name="Catch2 3",
            find={**variant.find, "header": headers},
            install={**variant.install, "linux": INSTALL_3},
        )

    def tools(self, copy: Contents, ours: Contents, libraries: Sequence[str]) -> Tools:
        headers = [name for name in copy if name.endswith(".hpp")]
        header = max(headers, key=lambda name: len(copy[name]), default="{header}")
        if re.search(rb"Catch v1\.|CATCH v1\.", copy.get(header, b"")[:200]):
            message = "this is Catch 1. Replace it with the catch.hpp of Catch2, or remove it."
            raise KataError(Fault(Path(header.removeprefix(f"{COPY}/")), 1, message))
        flags = [shlex.quote(f'-DKATA_CATCH="{header}"'), "-DCATCH_CONFIG_NO_POSIX_SIGNALS"]
        flags += [f"-D{BENCHMARKS}"] * any(BENCHMARKS.encode() in each for each in ours.values())
        flags += ["-iquote .", *folders_for(headers)] if copy else ["-I{include}"]
        common = f"-std=gnu++2a -include {shlex.quote(header)}"
        prepare = [
            f"{common} -DCATCH_CONFIG_EXTERNAL_INTERFACES -fno-access-control .extra/catch2.cpp "
            "-o .extra/harness.o",
            f"{common} -DCATCH_CONFIG_RUNNER .extra/catch2_main.cpp -o .extra/main.o",
        ]
        if header.endswith("amalgamated.hpp"):
            source = shlex.quote(header.removesuffix("hpp") + "cpp")
            prepare.append(f"-std=gnu++2a -Dmain=catch_main {source} -o .extra/all.o")
            return Tools(prepare, ["harness.o", "all.o"], ["main.o"], flags)
        # Version 2 has no library, so then these fit no file.
        linked = (
            [] if copy else ["{lib}/libCatch2.a*", "{lib}/*/libCatch2.a*", "{lib}64/libCatch2.a*"]
        )
        # Reading the header takes most of a build. Only a file's first can be precompiled.
        firsts = {each.path for content in ours.values() for each in includes(content)[:1]}
        usual = [] if copy else sorted(firsts & {"catch.hpp", "catch2/catch.hpp"})
        prepare += [f"-std=gnu++2a {DEBUG} -xc++-header {USUAL} -o {PRECOMPILED}"] * bool(usual)
        return Tools(prepare, ["harness.o"], ["main.o"], flags, linked, usual)

    def installed_header(self, path: str) -> str:
        return "#include KATA_CATCH\n" if ONLY_IN_3.search(path) else f'#include "{USUAL}"\n'

    def prepared(self, name: str, content: bytes, is_test: bool) -> bytes:
        """The framework's own `main` is compiled once, not with each program."""
        without = OWN_MAIN.sub(b"", content)
        is_idle = not re.sub(r"#\s*include.*|\s", "", code_of(without))
        return b"" if is_idle and without != content else without

    def settings(self, ours: Contents, tests: Collection[str]) -> dict[str, Any]:
        def having(pattern: str) -> list[str]:
            return [name for name in ours if re.search(pattern, code_of(ours[name]))]

        registers = having(r"\bCATCH_(REGISTER_\w+|TRANSLATE_EXCEPTION)\b")
        return {
            "frameworks": having(r"#\s*define\s+CATCH_CONFIG_RUNNER\b"),
            "always": [name for name in registers if name not in tests],
        }

    def declared(self, files: Files) -> list[Test]:
        return [test for file, content in files.tests.items() for test in _tests(file, content)]

    def events(self, run: Run, request: Request, files: Files) -> Iterable[Event]:
        templates = [test.name for test in self.declared(files) if test.id == test.name]
        for event in super().events(run, request, files):
            names = (name for name in templates if _is_run_of(event.name, name))
            yield event._replace(function=max(names, key=len, default=""))


def _tests(file: str, content: bytes) -> Iterator[Test]:
    anonymous = 0
    for found, line in calls(content, TEST):
        template, macro, fixture, strings, tags, skips = found.groups("")
        pieces = (piece[1:-1] for piece in re.findall(STRING, strings))
        name = text_of(re.sub(r"\\(.)", _unescaped, "".join(pieces)))
        anonymous += not name
        name = f"Scenario: {name}" if macro == "SCENARIO" else name
        name = f"{fixture}." * bool(fixture) + (name or f"Anonymous test case {anonymous}")
        if not (skips or re.search(r"\[(\.|!hide\]|!benchmark\])", tags)):
            yield Test(name if template else f"{file}::{name}", name, file, line)


def _unescaped(found: re.Match[str]) -> str:
    return {"n": " ", "t": "\t"}.get(found[1], found[1])


def _is_run_of(name: str, template: str) -> bool:
    """A fixture's name has its type too."""
    return re.sub(r"^(\w+)<.*?>\.", r"\1.", name).startswith(f"{template} - ")
