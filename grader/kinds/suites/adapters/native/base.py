"""What the frameworks for C and C++ share: which file is whose, and the plan for their build."""

import json
import re
import shlex
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from posixpath import basename, dirname, normpath, relpath, splitext
from typing import Any, NamedTuple

from grader.kinds.suites.adapter import Adapter, Files
from grader.kinds.suites.adapters.native import equality, tampering
from grader.kinds.suites.adapters.native.source import (
    code_of,
    included_by,
    includes,
    mains,
    meant_by,
    with_main_renamed,
)
from grader.kinds.suites.events import Event, Request
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.messages import _
from grader.run.sandbox.box import Run
from grader.text import decode

Contents = Mapping[str, bytes]

C, CPP = (".c",), (".cpp", ".cc", ".cxx", ".c++")
HEADERS = (".h", ".hpp", ".hh", ".hxx", ".tpp")
PLAN = ".tests/plan.json"
COPY = ".extra/copy"  # Where the course's copy of the framework goes, to be compiled once.
# Headers that stand in for a path which the course has and the build has not. It may have `..`.
FORWARDS = ".tests/include/1/2/3"
PRECOMPILED = ".extra/framework.gch"
# With newer debugging information, some versions of addr2line misname an included file.
DEBUG = "-gdwarf-4 -g1"
BUILD = "python -I -S .tests/build.py"
LIBRARY_FOLDER = re.compile(
    r"(?i).*(unity|catch|g(oogle)?(test|mock)|framework|vendor|third|extern|fixture|memory).*"
    r"|libs?|deps|inc(lude)?|src|extras|support|internal|custom"
)
MISSING = re.compile(r"undefined reference to [`'‘](.*)['’]")  # noqa: RUF001
STRING_IN_FULL = re.compile(r"std::(__\w+::)?basic_string<char, [^>]*>, std::allocator<char> ?> ?")


class Tools(NamedTuple):
    """How a framework is built. Words may name the tools that its entry finds."""

    prepare: Sequence[str]  # Each compiles a source that no student touches: its flags and name.
    harness: Sequence[str]  # The objects in .extra/ that are always linked.
    implementation: Sequence[str] = ()  # Those that a test file may bring for itself.
    flags: Sequence[str] = ()  # For every source, the framework's own included.
    libraries: Sequence[str] = ()
    precompiled: Sequence[str] = ()  # The paths in an `#include` for which it makes PRECOMPILED.


class Native(Adapter):
    header = ""  # Matches an `#include` of the framework.
    own_files = ""  # Matches the names of the files that a copy of it needs.
    own_folders = ""  # And that of the folder which holds all of it, with its own tests.
    names: tampering.Names
    hooks: Sequence[str] = ("main",)  # What the framework calls, and a course may define.
    needs_cpp = True

    def tools(self, copy: Contents, ours: Contents, libraries: Sequence[str]) -> Tools:
        """`copy` is the course's copy of the framework, by the paths that it has in the build."""
        raise NotImplementedError

    def installed_header(self, path: str) -> str:
        """What stands in for an `#include` of the framework that its copy, if any, lacks."""
        return ""

    def prepared(self, name: str, content: bytes, is_test: bool) -> bytes:
        """A source of the course's, as it is compiled. Its lines stay in place."""
        return content

    def settings(self, ours: Contents, tests: Collection[str]) -> dict[str, Any]:
        """For the plan: how the course's files depend on one another."""
        return {}

    def variant(self, language: Language, has_copy: bool, ours: Contents) -> Language:
        variant = self.framework.variant_of(language)
        find = dict(variant.find)
        if self.needs_cpp and ".c" in language.endings:
            find["cc"] = find["cxx"]
        unused = ("cxx", "header", "include", "lib") if has_copy else ("cxx",)
        return variant._replace(find={n: find[n] for n in find if n not in unused})

    # Reading a kata.

    def holds_tests(self, name: str, text: str) -> bool:
        if re.fullmatch(self.own_files, name) or not super().holds_tests(name, text):
            return False
        return super().holds_tests(name, code_of(text.encode(errors="replace"), literals=True))

    def companions(self, test: Path, folder: Path) -> list[Path]:
        """The course's copy of the framework, and a `main` for it that lies beside the test."""
        homes = [home for home in test.parents if home.is_relative_to(folder)]
        found = []
        for home in homes:  # It grows meanwhile.
            for path in sorted(home.iterdir()):
                if path.is_dir() and LIBRARY_FOLDER.fullmatch(path.name) and path not in homes:
                    homes += [] if path.is_symlink() else [path]
                elif re.fullmatch(self.own_files, path.name):
                    found.append(path)
        for path in sorted(test.parent.glob("*[mM]ain*")):
            is_source = path.suffix in (*C, *CPP) and path.is_file()
            content = path.read_bytes() if is_source else b""
            is_test = self.holds_tests(path.name, decode(content))
            found += [path] if mains(content) and self._uses_it(content) and not is_test else []
        return found

    def tested_module(self, tests: Sequence[Path], solution: Path | None) -> str | None:
        """Only so that `stack.c`, beside `test_stack.c`, is known to be the solution."""
        stems = {re.sub(r"(?i)^tests?_?|_?(unit)?tests?$", "", t.stem): t for t in tests}
        paths = [test.with_stem(stem) for stem, test in stems.items() if stem]
        beside = [path.stem for path in paths if path.is_file() and path not in tests]
        return beside[0] if len(beside) == 1 else ""

    # Building.

    def wrap(self, source: Submission, files: Files) -> Submission:
        ours = {**source.supplied, **files.support, **files.tests}
        copy = {n: ours[n] for n in ours if re.fullmatch(self.own_files, basename(n))}
        ours = {n: ours[n] for n in ours if n in files.tests or not self._is_its(n, copy)}
        libraries = [name for name in source.libraries if name in ours or name in copy]
        if not self.has_own_copy([*copy, *libraries]):
            libraries, copy = [name for name in libraries if name not in copy], {}
        ours |= {name: copy.pop(name) for name in libraries if name in copy}
        copy = {f"{COPY}/{name}": content for name, content in copy.items()}
        source = self._own_work(source, ours, files)
        code = {name: ours[name] for name in ours if splitext(name)[1] in (*C, *CPP, *HEADERS)}
        source = equality.watched(source, code)
        tools = self.tools(copy, code, libraries)
        plan = self._plan(source, code, files.tests, tools, libraries)
        ours |= {name: self.prepared(name, code[name], name in files.tests) for name in code}
        ours |= self._forwards({**code, **source.files}, copy)
        # Tests may open their data as if they were run in their own folder.
        home = dirname(next(iter(files.tests))) + "/"
        near = {n.removeprefix(home): ours[n] for n in files.support if n in ours.keys() - code}
        language = self.variant(source.language, bool(copy), code)
        return source._replace(
            language=_with_commands(language, source.language, tools, copy, len(files.tests)),
            data={**source.data, **near, **ours, PLAN: json.dumps(plan).encode()},
            supplied={},
        )

    def blame(self, printed: str, tests: Collection[str]) -> list[str]:
        return [name for name in tests if f"{name}:" in printed.split("\n")]

    def why_unbuilt(self, printed: str, tests: Collection[str], failed: Collection[str]) -> str:
        lines, is_wanted, in_heading = [], True, False
        for line in printed.split("\n"):
            if is_heading := line.endswith(":") and line[:-1] in tests:
                is_wanted = line[:-1] in failed or (in_heading and is_wanted)
            elif is_wanted and line:
                lines.append(STRING_IN_FULL.sub("std::string", line).replace("[abi:cxx11]", ""))
            in_heading = is_heading
        for name in dict.fromkeys(MISSING.findall("\n".join(lines))):
            sentence = _(
                "`{name}` is used, but your program does not define it. Write it, or check its "
                "name and its parameters.",
                name=name,
            )
            lines.append(sentence)
        return "\n".join(lines)

    # Running.

    def signs_of_defeat(self, source: Submission, files: Files) -> list[str]:
        ours = {**source.supplied, **files.support, **files.tests}
        ours = {n: ours[n] for n in ours if not re.fullmatch(self.own_files, basename(n))}
        source = self._own_work(source, ours, files)
        own = {n: text for n, text in {**source.data, **source.files}.items() if n not in ours}
        seen = [*files.tests, *included_by(files.tests, {**own, **ours})]
        work = {name: own[name] for name in own if name in source.files or name in seen}
        tests = {name: ours[name] for name in seen if name in ours}
        return [] if source.untouched else tampering.signs(work, tests, self.names, self.header)

    def events(self, run: Run, request: Request, files: Files) -> Iterable[Event]:
        for event in super().events(run, request, files):
            is_unbuilt = event.event == "broken"
            why = self.why_unbuilt(event.message, (), ()) if is_unbuilt else event.message
            yield event._replace(message=why)

    def _uses_it(self, content: bytes) -> bool:
        return any(re.search(self.header, each.path) for each in includes(content))

    def _is_its(self, name: str, copy: Collection[str]) -> bool:
        top = re.match(rf"(.*?/)??({self.own_folders})/", name)
        return name in copy or bool(top and any(each.startswith(top[0]) for each in copy))

    def _own_work(self, source: Submission, ours: Contents, files: Files) -> Submission:
        """Without the student's own tests, copy of the framework and `main`."""

        def is_work(name: str, content: bytes) -> bool:
            is_test = splitext(name)[1] in (*C, *CPP) and self._uses_it(content)
            return not (re.fullmatch(self.own_files, basename(name)) or is_test)

        work = {n: text for n, text in source.files.items() if n == source.main or is_work(n, text)}
        data = {n: text for n, text in source.data.items() if is_work(n, text) and n not in ours}
        main = source.main
        # A lone file of any name is the one that the tests include.
        paths = {each.path for test in files.tests.values() for each in includes(test)}
        absent = [
            p for p in paths if splitext(p)[1] in (*C, *CPP) and not meant_by(p, {**ours, **work})
        ]
        if len(absent) == 1 and len(work) == 1:
            main = basename(absent[0])
            work = {main: work[source.main]}
        renames = any(re.search(r"#\s*define\s+main\b", code_of(t)) for t in files.tests.values())
        pasted = included_by(files.tests, {**work, **files.tests}) if renames else ()
        for number, name in enumerate(work):
            if name not in pasted:
                work[name] = with_main_renamed(work[name], f"main_{number}")
        return source._replace(main=main, files=work, data=data)

    def _plan(
        self,
        source: Submission,
        ours: Contents,
        tests: Contents,
        tools: Tools,
        libraries: Sequence[str],
    ) -> dict[str, Any]:
        every = {**ours, **source.files}
        reach = {name: set(included_by([name], every)) for name in tests}
        others = [n for n in every if splitext(n)[1] in (*C, *CPP) and n not in tests]
        others = [n for n in others if n in source.files or self.is_support(n, every[n])]
        pasted = set.intersection(*reach.values()).union(*(included_by([n], every) for n in others))
        others = [name for name in others if name not in pasted]
        others.sort(key=lambda name: name not in source.files)
        is_c = not self.needs_cpp or any(b'extern "C"' in text for text in every.values())

        def entry(name: str) -> dict[str, Any]:
            role = "test" if name in tests else "student" if name in source.files else "support"
            stems = {_stem(each) for each in reach.get(name, ())}
            needs = [each for each in others if each in source.files and _stem(each) in stems]
            flags = _language_flags(name, source.language, is_c)
            return {"name": name, "role": role, "flags": flags, "needs": needs}

        def sees_framework(name: str) -> bool:
            known = {**source.data, **every}
            return any(self._uses_it(known[each]) for each in (name, *included_by([name], known)))

        folders = sorted({dirname(name) or "." for name in every} | {"."})
        parents = sorted({str(each) for name in every for each in Path(name).parents})
        return {
            "sources": [entry(name) for name in (*tests, *others)],
            "flags": [
                *(word for folder in folders for word in ("-iquote", folder)),
                *(word for folder in parents for word in ("-idirafter", folder)),
                f"-I{FORWARDS}",
                *equality.flags_for(source),
            ],
            "harness": [f".extra/{name}" for name in ("events.o", *tools.harness)],
            "framework": [f".extra/{name}" for name in tools.implementation],
            "libraries": list(libraries),
            "precompiled": {f"{FORWARDS}/{path}.gch": PRECOMPILED for path in tools.precompiled},
            "hooks": self.hooks,
            "student_files": list(source.files),
            "without_framework": [name for name in source.files if not sees_framework(name)],
            "framework_symbols": self.names.symbols,
            "frameworks": [],  # Sources that have the framework's implementation in them.
            "always": [],  # Those that register something, so that nothing calls them.
            "joint": False,  # Whether all the test files make one executable.
            "shares_main": "main" in self.hooks,
            **self.settings({n: ours[n] for n in ours if n in tests or n in others}, tests),
        }

    def is_support(self, name: str, content: bytes) -> bool:
        """As opposed to a test that the kata does not name, or a program of its own."""
        is_program = bool(mains(content)) and not self._uses_it(content)
        return not (is_program or self.holds_tests(basename(name), decode(content)))

    def _forwards(self, sources: Contents, copy: Contents) -> dict[str, bytes]:
        texts = {"placeholder": ""}
        for content in sources.values():
            for path, is_quoted, _start in includes(content):
                is_its = re.search(self.header, path) or re.fullmatch(
                    self.own_files, basename(path)
                )
                target = meant_by(path, copy if is_its else sources if is_quoted else ())
                if target and not is_its and _is_found(path, sources):
                    continue
                place = dirname(normpath(f"{FORWARDS}/{path}"))
                if target:
                    texts[path] = f'#include "{relpath(target, place)}"\n'
                elif is_its and (text := self.installed_header(path)):
                    texts[path] = text
        places = {normpath(f"{FORWARDS}/{path}"): text.encode() for path, text in texts.items()}
        return {name: text for name, text in places.items() if name.startswith(".tests/include/")}


def folders_for(copy: Collection[str]) -> list[str]:
    """Flags with which the files of a copy find one another."""
    sought = [name for name in copy if not re.search("/(internal|custom)/", name)]
    folders = {folder for name in sought for folder in (dirname(name), dirname(dirname(name)))}
    return [shlex.quote(f"-I{folder}") for folder in sorted(folders)]


def _is_found(path: str, sources: Collection[str]) -> bool:
    folders = {each for name in sources for each in Path(name).parents}
    return any(normpath((folder / path).as_posix()) in sources for folder in folders)


def _stem(name: str) -> str:
    return splitext(basename(name))[0]


def _language_flags(name: str, language: Language, is_c: bool) -> list[str]:
    """Where nothing is `extern "C"`, the course must compile C as C++ for its tests to link."""
    as_c = splitext(name)[1] in C and is_c
    flags = ["-xc"] if as_c else ["-xc++", *(["-fpermissive"] if splitext(name)[1] in C else [])]
    if as_c != (".c" in language.endings):
        flags.append("-std=gnu11" if as_c else "-std=gnu++2a")
    return flags


def _with_commands(
    variant: Language, language: Language, tools: Tools, copy: Contents, count: int
) -> Language:
    """The compiler and its flags are the language's, which a course may have changed."""
    compiler, *words = shlex.split(language.build[-1])
    flags = shlex.join(w for w in words if not re.search(r"\{(sources|main|helpers|includes)\}", w))
    shared = " ".join(("-O0", "-pthread", *tools.flags))
    command = f"{{{compiler}}} {flags} {shared} {DEBUG} {' '.join(tools.libraries)}"
    events = "-xc .extra/events.c -o .extra/events.o"
    return variant._replace(
        find={compiler: [compiler], **variant.find},
        prepare=[
            *language.prepare,
            *(f"{compiler} -w -c {shared} {step}" for step in (events, *tools.prepare)),
        ],
        build=[f"{BUILD} {step} {command}" for step in (*range(1, count), "link")],
        files={**variant.files, **{name: decode(content) for name, content in copy.items()}},
    )
