"""JUnit 3, 4 and 5, with Hamcrest and AssertJ. The harness is in languages/java/junit/."""

import os
import re
import shlex
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from grader.kinds.suites.adapter import Adapter, Files, Test
from grader.kinds.suites.events import Event, Request
from grader.load.kata.kata import Uses
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.messages import _
from grader.run.sandbox.box import Run
from grader.text import decode

PLAN = ".suite/plan"
JUPITER = r"\borg\.junit\.jupiter\b"
JUNIT_4 = r"\borg\.junit\.(?!jupiter|platform)|\bjunit\.framework\b"
DRIVERS = {"JUnit5": JUPITER, "JUnit4": JUNIT_4}
PART_OF_JUNIT_5 = re.compile(rb"org/junit/(jupiter|platform|vintage)/[\w/]+\.class")
TEST_FOLDER = re.compile(r"(^|/)tests?/")
FOR_TESTS = re.compile(rb"\bjunit\.|@interface\b")
# With these among its data, a program could add to JUnit or configure it.
STEERS_JUNIT = re.compile(r"(^|/)(META-INF/|junit-platform\.properties$)|\.(class|jar)$")
FRAME = re.compile(r"(?m)^\s+at (?!java\.|jdk\.|org\.(?:junit|assertj)\.)\S+\((\w+\.java:\d+)\)")
MISSING = re.compile(
    r"(?m)error: cannot find symbol\n.*\n.*\n +symbol: +(?P<kind>\w+) (?P<name>.+)$"
)


class Library(NamedTuple):
    tool: str  # In junit.yaml.
    used: str  # Matches a source that needs it.
    marker: bytes  # A jar with this entry takes its place.


LIBRARIES = (
    Library("matchers", r"\borg\.hamcrest\.(?!CoreM|MatcherA)", b"org/hamcrest/Matchers.class"),
    Library("hamcrest", rf"\borg\.hamcrest\.|{JUNIT_4}", b"org/hamcrest/Matcher.class"),
    Library("junit4", JUNIT_4, b"org/junit/Test.class"),
    Library("launcher", JUPITER, b"org/junit/platform/launcher/Launcher.class"),
    Library("jupiter", JUPITER, b"org/junit/jupiter/engine/JupiterTestEngine.class"),
    Library("api", JUPITER, b"org/junit/jupiter/api/Test.class"),
    Library("params", JUPITER, b"org/junit/jupiter/params/ParameterizedTest.class"),
    Library("engine", JUPITER, b"org/junit/platform/engine/TestEngine.class"),
    Library("commons", JUPITER, b"org/junit/platform/commons/JUnitException.class"),
    Library("opentest4j", JUPITER, b"org/opentest4j/AssertionFailedError.class"),
    Library("apiguardian", JUPITER, b"org/apiguardian/api/API.class"),
    Library("univocity", JUPITER, b"com/univocity/parsers/csv/CsvParser.class"),
    Library("assertj", r"\borg\.assertj\.", b"org/assertj/core/api/Assertions.class"),
    Library("bytebuddy", r"SoftAssertions|assertSoftly|assertj.*Assumptions", b"ByteBuddy.class"),
)


class JUnit(Adapter):
    def holds_tests(self, name: str, text: str) -> bool:
        """A class may also inherit all of its tests."""
        inherits = r"\bclass\s+(Test\w*|\w*Tests?)\s+(extends|implements)\s+\w*(Test|Contract)"
        return super().holds_tests(name, text) or bool(re.search(inherits, text))

    def companions(self, test: Path, folder: Path) -> list[Path]:
        """Only the helpers and resources that it names, as hidden tests may have others."""
        homes = [home for home in test.parents if folder in home.parents]
        root = next((home for home in homes if home.name == "java"), None)
        offered = sorted(root.rglob("*.java") if root else test.parent.glob("*.java"))
        if not TEST_FOLDER.search(test.relative_to(folder).as_posix()):  # The rest is the program.
            offered = [path for path in offered if FOR_TESTS.search(path.read_bytes())]
        found, words = [test], set()
        for path in found:  # It grows meanwhile.
            text = decode(path.read_bytes())
            words |= {*re.findall(r"\w+", text), *re.findall(r"[\w.-]+", text)}
            found += [each for each in offered if each.stem in words and each not in found]
        resources = sorted((root.parent / "resources").rglob("*")) if root else []
        named = (p for p in resources if p.name in words or STEERS_JUNIT.search(p.as_posix()))
        return [*found[1:], *filter(Path.is_file, named)]

    def tested_module(self, tests: Sequence[Path], solution: Path | None) -> str:
        """A `Till.java` beside `TillTest.java` is no helper, but the kata's own program."""
        names = [test.with_stem(re.sub(r"^Test|Tests?$", "", test.stem) or "_") for test in tests]
        return next((path.stem for path in names if path not in tests and path.is_file()), "")

    def uses(self, files: Files) -> Uses:
        """Any class that they name may be the student's."""
        sources = {n: c for n, c in {**files.support, **files.tests}.items() if n.endswith(".java")}
        names = super().uses(Files(sources)).names
        own = {PurePosixPath(name).stem for name in sources}
        return Uses(names, frozenset(name for name in names - own if name[0].isupper()))

    def declared(self, files: Files) -> list[Test]:
        from grader.kinds.suites.adapters import junit_source  # Most katas need no parser.

        tests = junit_source.declared(files)
        return [test._replace(name=name_of(test.id, test.name)) for test in tests]

    def visible_copy(self, name: str, content: bytes, hidden: Sequence[Test]) -> bytes | None:
        from grader.kinds.suites.adapters import junit_source

        return junit_source.without(content, hidden)

    def wrap(self, source: Submission, files: Files) -> Submission:
        """Tests and their helpers are built after the program. A student's own tests are not."""
        tests = {PurePosixPath(name).name for name in files.tests}
        named = [PurePosixPath(name).name for name in files.settings.get("submit", ())]
        support = {n: c for n, c in files.support.items() if PurePosixPath(n).name not in named}
        ours = {**source.supplied, **support}
        sources = [n for n in ours if n.endswith(".java") and PurePosixPath(n).name not in tests]
        helpers = [
            name
            for name in sources
            if name in support or TEST_FOLDER.search(name) or self._is_test(name, ours[name])
        ]
        ours |= files.tests
        work = [n for n, text in source.files.items() if not self._is_test(n, text)]
        data = {n: content for n, content in source.data.items() if not STEERS_JUNIT.search(n)}
        text = "\n".join(decode(ours[name]) for name in (*files.tests, *sources))
        drivers = [name for name, used in DRIVERS.items() if re.search(used, text)]
        jars = _jars(ours)
        brings_own = any(each.marker in jar for each in LIBRARIES[:-1] for jar in jars.values())
        roles = {
            "driver": [f".driver/junit/{name}.java" for name in drivers if brings_own],
            "supplied": [name for name in sources if name not in (*helpers, *work)],
            "work": work,
            "test": [*files.tests],
            "helper": helpers,
            "named": [name.removesuffix(".java") for name in named],
        }
        plan = "".join(
            f"{role}\0{name}\0\0"
            for role, names in roles.items()
            for name in names
            if not name.endswith("module-info.java")
        )
        folders = _resource_folders([*files.tests, *helpers, *ours, *source.files, *data])
        language = self._language(source.language, text, jars, brings_own, folders, drivers)
        data |= {**support, **files.tests, PLAN: plan.encode(errors="replace")}
        supplied = {name: ours[name] for name in source.supplied}
        return source._replace(language=language, data=data, supplied=supplied)

    def blame(self, printed: str, tests: Collection[str]) -> list[str]:
        return []  # The build itself leaves out a test file that does not compile.

    def events(self, run: Run, request: Request, files: Files) -> Iterable[Event]:
        for event in super().events(run, request, files):
            if event.event == "start":
                source = files.tests.get(event.file, b"")
                yield event._replace(name=name_of(event.id, event.name), line=_line(event, source))
            elif event.status == "uncompiled":
                yield event._replace(message=put_plainly(event.message))
            else:
                places = [*FRAME.findall(event.message), event.trace]
                yield event._replace(trace=" ".join(places))
        if place := re.search(r"(?m)^System\.exit at (.*)", decode(run.stderr)):
            yield Event("exit", trace=place[1])

    def _is_test(self, name: str, content: bytes) -> bool:
        return b"junit." in content and self.holds_tests(name, decode(content))

    def _language(
        self,
        java: Language,
        text: str,
        jars: Mapping[str, bytes],
        brings_own: bool,
        folders: Sequence[str],
        drivers: Sequence[str],
    ) -> Language:
        """The JVM's archive holds the installed jars only if they come first, and a kata's win."""
        needed = {
            f"{{{each.tool}}}": each.tool
            for each in LIBRARIES
            if re.search(each.used, text) and not any(each.marker in jar for jar in jars.values())
        }
        built = (".driver", ".driver/harness", ".suite/harness", ".suite/tests", ".suite/main")

        def libraries(prefix: str) -> list[str]:
            own = [prefix + name for name in sorted(jars)]
            return [*own, *needed] if brings_own else [*needed, *own]

        places = [*libraries("{dir}/"), *(f"{{dir}}/{name}" for name in (*built, *folders))]
        words = {
            "archived": [] if brings_own else [*needed],
            "jars": libraries("./"),
            "build_path": [os.pathsep.join([*(() if brings_own else needed), ".driver"])],
            "run_path": [os.pathsep.join(places)],
            "drivers": drivers,
        }

        def filled(command: str) -> str:
            for name, values in words.items():
                command = command.replace(f"{{{name}}}", shlex.join(values))
            return command

        language = self.framework.variant_of(java)
        wanted = {*java.find, *needed.values()}
        return language._replace(
            find={tool: where for tool, where in language.find.items() if tool in wanted},
            prepare=[*map(filled, language.prepare)],
            build=[*map(filled, language.build)],
            run=filled(language.run),
        )


def name_of(test_id: str, title: str) -> str:
    """Its classes and its method, and then any display name that says more."""
    function, _mark, run = test_id.partition("#")
    owner, _dot, method = function.rpartition(".")
    name = f"{owner.rpartition('.')[2].replace('$', '.')}.{method}"
    if run:
        return name + (title if title.startswith("[") else f"[{title.strip() or run}]")
    says_more = _letters(re.sub(r"\(.*\)$", "", title)) not in ("", _letters(method))
    return f"{name}: {title}" if says_more else name


def put_plainly(error: str) -> str:
    """The compiler's first error, after a sentence that says what the program lacks."""
    first = re.split(r"\n(?=.+:\d+: error: )", error)[0].rstrip()
    # Which of AssertJ's methods there are depends on a value's type, and on its release.
    if not (missing := MISSING.search(first)) or re.search(r"location: .*Assert\b", first):
        sentence = _("The tests in this file do not compile with your program.")
    elif missing["kind"] == "method":
        sentence = _(
            "The tests in this file need the method `{name}`, which your program does not have.",
            name=missing["name"],
        )
    else:
        sentence = _(
            "The tests in this file need `{name}`, which your program does not have.",
            name=missing["name"],
        )
    return f"{sentence}\n{first}"


def _jars(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """JUnit 5's parts must be of one release, so a set that cannot run by itself is not used."""
    jars = {name: content for name, content in files.items() if name.endswith(".jar")}
    parts = (each.marker for each in LIBRARIES if each.tool in ("launcher", "jupiter"))
    if all(any(part in jar for jar in jars.values()) for part in parts):
        return jars
    return {name: jar for name, jar in jars.items() if not PART_OF_JUNIT_5.search(jar)}


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).lower()


def _line(event: Event, source: bytes) -> int:
    """Where the method is declared, or else its class."""
    text, place = decode(source), 0
    owner, _dot, method = event.id.partition("#")[0].rpartition(".")
    marks = [rf"\bclass\s+{re.escape(name)}\b" for name in owner.rpartition(".")[2].split("$")]
    for mark in (*marks, rf"[\w>\]][ \t]+{re.escape(method)}\s*\("):
        place = found.start() if (found := re.compile(mark).search(text, place)) else place
    return text.count("\n", 0, place) + 1


def _resource_folders(names: Iterable[str]) -> list[str]:
    """Where `getResource` looks: in Maven's and Gradle's folders, and else beside the sources."""

    def roots() -> Iterator[str]:
        for name in names:
            if found := re.match(r"(.*/)?(main|test)/(?=(java|resources)/)", name):
                yield f"{found[0]}resources"
            elif found := re.match(
                r"(.*/)?(src|tests?|resources)(?=/)|(?!\.).*(?=/.*\.java$)", name
            ):
                yield found[0]

    return [*dict.fromkeys(root for root in roots() if os.pathsep not in root), ""]
