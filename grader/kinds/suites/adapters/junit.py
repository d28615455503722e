"""JUnit 3, 4 and 5, with Hamcrest and AssertJ. The harness is in languages/java/junit/."""

import os
import re
import shlex
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from grader.kinds.suites.adapter import Adapter, Files, Test
from grader.kinds.suites.events import Event, Request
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
# With these among its data, a program could add to JUnit or configure it.
STEERS_JUNIT = re.compile(r"(^|/)(META-INF/|junit-platform\.properties$)|\.(class|jar)$")
MISSING = re.compile(
    r"(?m)error: cannot find symbol\n.*\n.*\n +symbol: +(?P<kind>\w+) (?P<name>.+)$"
)


class Library(NamedTuple):
    tool: str  # In junit.yaml.
    used: str  # Matches a source that needs it.
    marker: bytes  # A jar with this entry takes its place.


LIBRARIES = (
    Library("hamcrest", r"\borg\.hamcrest\.", b"org/hamcrest/Matcher.class"),
    Library("hamcrest", r"\borg\.hamcrest\.Matchers\b", b"org/hamcrest/Matchers.class"),
    Library("junit4", JUNIT_4, b"org/junit/Test.class"),
    Library("launcher", JUPITER, b"org/junit/platform/launcher/Launcher.class"),
    Library("jupiter", JUPITER, b"org/junit/jupiter/engine/JupiterTestEngine.class"),
    Library("params", JUPITER, b"org/junit/jupiter/params/ParameterizedTest.class"),
    Library("assertj", r"\borg\.assertj\.", b"org/assertj/core/api/Assertions.class"),
    Library(
        "bytebuddy", r"SoftAssertions|assertSoftly|org\.assertj.*Assumptions", b"ByteBuddy.class"
    ),
)


class JUnit(Adapter):
    def holds_tests(self, name: str, text: str) -> bool:
        """A class may also inherit all of its tests."""
        inherits = r"\bclass\s+(Test\w*|\w*Tests?)\s+(extends|implements)\s+\w*(Test|Contract)"
        return super().holds_tests(name, text) or bool(re.search(inherits, text))

    def companions(self, test: Path, folder: Path) -> list[Path]:
        """The resources that it names, and JUnit's settings. Hidden tests may have others."""
        homes = [p for p in test.parents if p.is_relative_to(folder) and p != folder]
        roots = [home.parent / "resources" for home in homes if home.name == "java"]
        texts = " ".join(re.findall(r'"(.*?)"', decode(test.read_bytes())))
        words = set(re.findall(r"[\w.-]+", texts))
        return [
            path
            for root in roots
            for path in sorted(filter(Path.is_file, root.rglob("*")))
            if path.name in words or STEERS_JUNIT.search(path.relative_to(root).as_posix())
        ]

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
        ours = {**source.supplied, **files.support}
        sources = [n for n in ours if n.endswith(".java") and PurePosixPath(n).name not in tests]
        helpers = [n for n in sources if TEST_FOLDER.search(n) or self._is_test(n, ours[n])]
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
            "named": [PurePosixPath(name).stem for name in files.settings.get("submit", ())],
        }
        plan = "".join(
            f"{role}\0{name}\0\0"
            for role, names in roles.items()
            for name in names
            if not name.endswith("module-info.java")
        )
        folders = _resource_folders([*files.tests, *helpers, *ours, *source.files, *data])
        language = self._language(source.language, text, jars, brings_own, folders, drivers)
        data |= {**files.support, **files.tests, PLAN: plan.encode(errors="replace")}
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
                yield event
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
    owner, _dot, method = function.partition("(")[0].rpartition(".")
    name = f"{owner.rpartition('.')[2].replace('$', '.')}.{method}"
    if run:
        return name + (title if title.startswith("[") else f"[{title.strip() or run}]")
    says_more = _letters(re.sub(r"\(.*\)$", "", title)) not in ("", _letters(method))
    return f"{name}: {title}" if says_more else name


def put_plainly(error: str) -> str:
    """The compiler's first error, after a sentence that says what the program lacks."""
    first = re.split(r"\n(?=.+:\d+: error: )", error)[0].rstrip()
    if not (missing := MISSING.search(first)):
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
    owner, _dot, method = re.split(r"[#(]", event.id)[0].rpartition(".")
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
