"""Jest and node:test. Their harnesses are in languages/javascript/suites/."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from posixpath import basename, dirname, join, splitext
from typing import Any

from grader.kinds.suites.adapter import Adapter, Files
from grader.kinds.suites.adapters.javascript_imports import (
    ENDINGS,
    imports,
    local_imports,
    reached,
    resolve,
    stem,
    without_comments,
    without_ending,
)
from grader.kinds.suites.events import Event, Request
from grader.load.kata.kata import Uses
from grader.load.kata.project import SUPPLIED, fits
from grader.load.kata.settings import Settings
from grader.load.submission import Submission
from grader.messages import N_, _
from grader.run.sandbox.box import Run
from grader.text import decode

PLAN, PACKAGE = ".tests/plan.json", "package.json"
CONFIGS = [f"jest.config.{end}" for end in ("js", "cjs", "mjs", "ts", "json")]
STEERS_TESTS = re.compile(r"(^|/)(__mocks__/|package\.json$|(jest|babel)\.config\.\w+$)|\.snap$")
OTHER_FRAMEWORKS = {"mocha", "vitest", "ava", "tape", "tap", "uvu", "qunit", "bun:test"}
DEFINES_TESTS = re.compile(
    r"(?m)(^|[;{)>])\s*(await\s+)?[xf]?(describe|suite|test|it)(\.\w+)*\s*"
    r"""(\(\s*(["'`]|\{|(async\s+)?function\b|(async\s*)?\(\w*\)\s*=>|[^()\n]*,\s*(async|function|\(|\w+\s*=>))|(?<=each)[(`])"""
)
DEFINES_OWN = re.compile(
    r"\bfunction\s+(test|it)\b|\b(const|let|var)\s+(test|it)\s*=\s*(async\b|\(|function\b)"
)
HELPER = re.compile(
    r"(^|/)(tests?|__tests__|specs?)/|(^|[/._-])(helper|fixture|test|spec)s?(?![a-z])[^/]*$|"
    r"(^|[/._-])setup[^/]*$|[a-z](Helper|Fixture|Setup)s?[^/]*$"
)
TEST_MARK = re.compile(r"^tests?[_.-](?!.*\.(test|spec)$)|[_.-](tests?|spec)$")
ORACLE = re.compile(r"(?i)(reference|solution|oracle|expected|answer)[^/]*$")
MODULE_SYNTAX = re.compile(rb"(?m)^[ \t]*(import\s*[\w{*'\"]|export\s*(\{|\*|\s\w))(?<!import\w)")
ONLY_NATIVE = re.compile(
    r"(?m)\bimport\.meta\b|\bunstable_mockModule\b|^((const|let|var) [^=\n]*= *)?await\b"
)
SENTENCES = {
    "never settled": N_(
        "The test waits for a promise or a callback, and your program never ends the wait."
    ),
    "part unfinished": N_("A part of this test did not finish."),
}
LEVEL = "\n"  # The harness puts it between a group's title and what is in the group.


class JavaScript(Adapter):
    def holds_tests(self, name: str, text: str) -> bool:
        return _framework_of(name, text) == self.framework.id

    def companions(self, test: Path, folder: Path) -> list[Path]:
        """An import may have no ending, and Jest finds settings, mocks and snapshots by name."""
        homes = [home for home in test.parents if home.is_relative_to(folder)]
        settings = [p for home in homes for n in (PACKAGE, *CONFIGS) if (p := home / n).is_file()]
        supplied = [folder / SUPPLIED / name for name in (PACKAGE, *CONFIGS)]
        found = [test, *settings]
        for path in filter(Path.is_file, (*settings, *supplied)):
            root = folder if path in supplied else path.parent
            named = re.findall(r"""["'](?:<rootDir>|\.)/([^"'\n]+)""", decode(path.read_bytes()))
            paths = (resolve(str(root / name), os.path.isfile) for name in named)
            found += [Path(each) for each in paths if each and HELPER.search(basename(each))]
        found = reached(found)
        mocks = [path.parent / "__mocks__" / path.name for path in found]
        mocks = [Path(resolve(str(path), os.path.isfile) or path) for path in mocks]
        mocks += [path for home in homes for path in sorted(home.glob("__mocks__/*"))]
        used = {
            stem(each.path) for p in filter(Path.is_file, found) for each in imports(p.read_bytes())
        }
        found = reached([*found, *(path for path in mocks if stem(path.name) in used)])
        found.append(test.parent / "__snapshots__" / f"{test.name}.snap")
        inside = (p for p in found[1:] if p.is_relative_to(folder) and p.is_file())
        return [path for path in inside if not path.is_relative_to(folder / SUPPLIED)]

    def tested_module(self, tests: Sequence[Path], solution: Path | None) -> str | None:
        """A test may also start the program that it is named after, and import nothing."""
        paths, every = _imported_by(tests), {stem(p.name) for p in reached([*tests])[len(tests) :]}
        if solution and solution.is_dir():  # Its files have the names that a student's must.
            own = every & {path.stem for path in solution.rglob("*")}
            return min(own) if len(own) == 1 else ""
        text = " ".join(decode(test.read_bytes()) for test in tests)
        subjects = {TEST_MARK.sub("", test.stem) for test in tests}
        choices = (
            every & {solution.stem} if solution else set(),
            {name for name in subjects if name in every or f"{name}.js" in text},
            {stem(path.name) for path in paths if not _is_given(path)},
            {stem(path.name) for path in paths},
        )
        found = next(filter(None, choices), set())
        return min(found) if len(found) == 1 else None if found or every else ""

    def namesakes(
        self, tests: Sequence[Path], module: str, settings: Settings, solution: Path | None
    ) -> list[Path]:
        """With what only they import, which is a part of the same program."""
        paths = reached([*tests, *super().namesakes(tests, module, settings, solution)])
        paths = [p for p in paths if p.is_relative_to(settings.folder) and p not in tests]
        solved = {p.name for p in solution.rglob("*")} if solution and solution.is_dir() else set()
        globs = [each for each in settings.keys.get("submit", ()) if not each.startswith("!")]

        def is_students(path: Path) -> bool:
            name = path.relative_to(settings.folder).as_posix()
            is_named = stem(name) == module or path.name in solved
            return is_named or any(fits(name, glob) for glob in globs)

        own = [*filter(is_students, paths)]
        shared = set(reached(list(tests), lambda path: path not in own)).difference(own)
        return [path for path in reached(own) if path not in shared]

    def uses(self, files: Files) -> Uses:
        ours = _scripts(files)
        taken = {n for name in ours for each in local_imports(name, ours[name]) for n in each.names}
        return super().uses(files)._replace(definitions=frozenset(taken - {"default"}))

    def wrap(self, source: Submission, files: Files) -> Submission:
        """The student's own settings, mocks and snapshots are left out."""
        work = {
            n: c for n, c in source.files.items() if n == source.main or not STEERS_TESTS.search(n)
        }
        data = {n: content for n, content in source.data.items() if not STEERS_TESTS.search(n)}
        ours, scripts = {**source.supplied, **files.support, **files.tests}, _scripts(files)
        wanted: dict[str, set[str]] = defaultdict(set)
        for name, content in scripts.items():
            for each in local_imports(name, content):
                if not (resolve(each.path, ours.__contains__) or each.path.startswith("..")):
                    wanted[each.path].update(each.names)
        places = {**_moved(wanted, work, source.main, files.module), **{n: n for n in work}}
        places = {place: name for place, name in places.items() if place not in files.tests}
        imported: dict[str, list[str]] = defaultdict(list)
        for path, names in wanted.items():
            ending = "" if splitext(path)[1] in (*ENDINGS, ".json") else ".js"
            place = resolve(path, places.__contains__) or path + ending
            imported[place] = sorted({*imported[place], *names})
        package = decode(ours.get(PACKAGE, b""))
        plan = {
            "tests": [*files.tests],
            "suite": [n for n in ours if n.endswith((*ENDINGS, ".snap")) and n not in places],
            "work": places,
            "imported": {name: imported[name] for name in imported if name.endswith(ENDINGS)},
            "package": package,
            "config": min((n for n in ours if basename(n) in CONFIGS), key=len, default=""),
            **self._module_system(
                package, scripts, {place: work[n] for place, n in places.items()}
            ),
        }
        data |= {place: work[name] for place, name in places.items() if place not in work}
        data[PLAN] = json.dumps(plan).encode()
        wrapped = super().wrap(source._replace(files=work, data=data), files)
        options = self._options(plan)
        # With several files, a syntax error costs only the tests that import its file.
        is_checked = len(work) == 1 and source.main.endswith("js")
        language = wrapped.language._replace(
            build=wrapped.language.build if is_checked else (),
            run=wrapped.language.run.replace("{options}", " ".join(options)),
        )
        return wrapped._replace(language=language)

    def blame(self, printed: str, tests: Collection[str]) -> list[str]:
        return []  # Only the program is built.

    def signs_of_defeat(self, source: Submission, files: Files) -> list[str]:
        oracles = {*files.tests, *(n for n in files.support if ORACLE.search(n))}
        paths = (each.path for n, text in source.files.items() for each in local_imports(n, text))
        return ["oracle" for path in paths if resolve(path, oracles.__contains__)][:1]

    def events(self, run: Run, request: Request, files: Files) -> Iterable[Event]:
        events = list(super().events(run, request, files))
        functions = shared_names([each for each in events if each.event == "start"], files.tests)
        for event in events:
            name, message = event.name.replace(LEVEL, " > "), put_plainly(event.message, files.uses)
            is_uncompiled = event.event == "broken" and message.startswith("SyntaxError")
            status = "uncompiled" if is_uncompiled else event.status
            yield event._replace(
                name=name, function=functions.get(event.id, ""), message=message, status=status
            )

    def _module_system(
        self, package: str, scripts: Mapping[str, bytes], work: Mapping[str, bytes]
    ) -> dict[str, Any]:
        """The `type` for package.json: the kata's, or else what the `.js` files are written for."""
        if stated := re.search(r'"type"\s*:\s*"(module|commonjs)"', package):
            return {"type": stated[1]}
        texts = [c for n, c in scripts.items() if n.endswith((".js", ".ts"))] or work.values()
        return {"type": "module" if any(map(MODULE_SYNTAX.search, texts)) else "commonjs"}

    def _options(self, plan: Mapping[str, Any]) -> list[str]:
        """For `node`."""
        return []


class NodeTest(JavaScript):
    def _options(self, plan: Mapping[str, Any]) -> list[str]:
        return re.findall(r"--experimental-test-(?:module-mocks|snapshots)", plan["package"])


class Jest(JavaScript):
    def _module_system(
        self, package: str, scripts: Mapping[str, bytes], work: Mapping[str, bytes]
    ) -> dict[str, Any]:
        """Babel turns ES modules into CommonJS, unless the kata needs Node's own."""
        is_needed = any(ONLY_NATIVE.search(without_comments(decode(c))) for c in scripts.values())
        is_native = is_needed or "experimental-vm-modules" in package
        deciding = (
            scripts if is_native else {}
        )  # Else it matters only to a process that they start.
        return {**super()._module_system(package, deciding, work), "native": is_native}

    def _options(self, plan: Mapping[str, Any]) -> list[str]:
        return ["--experimental-vm-modules"] if plan["native"] else []


def shared_names(starts: Sequence[Event], tests: Mapping[str, bytes]) -> dict[str, str]:
    """By id, for each run of a parametrised test: as much of its name as has no parameter in it."""
    sites: dict[str, dict[str, Event]] = defaultdict(dict)
    for event in starts:
        sites[re.sub(r"#\d+", "", event.id)][event.id] = event
    texts = {name: " ".join(decode(c).replace("\\", "").split()) for name, c in tests.items()}
    found: dict[str, str] = {}
    for runs in sites.values():
        first = next(iter(runs.values()))
        levels = zip(*(each.name.split(LEVEL) for each in runs.values()), strict=False)
        titles = [_written_part(set(level), texts.get(first.file, "")) for level in levels]
        if len(runs) > 1 or titles != first.name.split(LEVEL):
            name = " > ".join(filter(None, titles)) or f"{basename(first.file)}:{first.line}"
            found |= dict.fromkeys(runs, f"{first.file}::{name}")
    return found


def put_plainly(message: str, uses: Uses) -> str:
    """Without the names that Babel makes up, and with a sentence for what is not exported."""
    if message in SENTENCES:
        return _(SENTENCES[message])
    message = re.sub(
        r"\(0 ?, _[\w$]+\.([\w$]+)\)|\b_[\w$]+\.([\w$]+)(?= is not a)", r"\1\2", message
    )
    message = message.partition("\nRequire stack:")[0]
    missing = re.match(r"TypeError: ([\w$]+) is not a (function|constructor)$", message)
    if not (missing and missing[1] in uses.definitions):
        return message
    sentence = _(
        "The test needs `{name}`. Check that your program has it and exports it.", name=missing[1]
    )
    return f"{message}\n{sentence}"


def _written_part(titles: Collection[str], source: str) -> str:
    """The first words that they share, as far as some string in the source starts with them."""
    words: list[str] = []
    for column in zip(*(title.split(" ") for title in titles), strict=False):
        start = " ".join((*words, column[0])).replace("\\", "")
        if len(set(column)) > 1 or not any(quote + start in source for quote in "'\"`"):
            break
        words.append(column[0])
    return " ".join(words)


def _framework_of(name: str, text: str) -> str:
    """A file that imports no framework is Jest's."""
    code = without_comments(text)
    packages = {each.path for each in imports(text.encode())}
    if not DEFINES_TESTS.search(code) or DEFINES_OWN.search(code) or packages & OTHER_FRAMEWORKS:
        return ""
    if re.search(r"\bexports\b|(?m:^export\b)", code) and not re.search(
        r"[._-](test|spec)\.", name
    ):
        return ""  # Tests that others call.
    return "node-test" if "node:test" in packages else "jest"


def _scripts(files: Files) -> dict[str, bytes]:
    every = {**files.tests, **files.support}
    return {n: c for n, c in every.items() if n.endswith(ENDINGS) and basename(n) not in CONFIGS}


def _imported_by(tests: Sequence[Path]) -> list[Path]:
    """The modules that the tests or their helpers import, other than helpers and data."""
    top = Path(os.path.commonpath([test.parent for test in tests])) if tests else Path()

    def is_helper(path: Path) -> bool:
        name = (
            path.relative_to(top.parent).as_posix()
            if path.is_relative_to(top.parent)
            else path.name
        )
        return path.is_file() and bool(HELPER.search(name) or path.suffix not in ENDINGS)

    return [p for p in reached(list(tests), is_helper) if p not in tests and not is_helper(p)]


def _is_given(path: Path) -> bool:
    """Whether the kata has it, in its place or under supplied/."""
    places = (path, *(home / SUPPLIED / path.relative_to(home) for home in path.parents))
    return any(resolve(str(place), os.path.isfile) for place in places)


def _moved(
    wanted: Collection[str], work: Collection[str], main: str, module: str
) -> dict[str, str]:
    """Where to copy the student's files, if the tests look for them by other paths."""
    places: dict[str, str] = {}
    for path in wanted:
        alike = [name for name in work if stem(name).lower() == stem(path).lower()]
        alike += [main] if stem(path) == module else []
        if alike and not resolve(path, work.__contains__):
            old, ending = join(dirname(alike[0]), ""), splitext(alike[0])[1]
            others = (name for name in work if name.startswith(old) and name != alike[0])
            places |= {join(dirname(path), name.removeprefix(old)): name for name in others}
            is_exact = path.endswith(ENDINGS) and ending.endswith("js")
            places[path if is_exact else without_ending(path) + ending] = alike[0]
    return places
