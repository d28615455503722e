"""Which files make up a kata's suite, and which framework they are written for."""

import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from grader.errors import Fault, KataError
from grader.kinds.suites.adapter import adapter_for
from grader.kinds.suites.frameworks import Framework, frameworks
from grader.kinds.suites.suite import STORED, Suite
from grader.load.kata.listing import files_under, is_katas_own, needed_by_tests
from grader.load.kata.project import SUPPLIED, command_problem
from grader.load.kata.settings import Settings
from grader.load.languages.table import Languages
from grader.text import decode

KEYS = "tests", "hidden_tests"
BY_COMMAND = "command"  # The framework of `tests: {command: ..., report: ...}`.


def framework_of(path: Path, languages: Languages) -> Framework | None:
    """None for a file that holds no tests."""
    text = None
    for framework in frameworks().values():
        known = (languages.by_id[name] for name in framework.languages if name in languages.by_id)
        if any(path.suffix.lower() in language.endings for language in known):
            text = decode(path.read_bytes()) if text is None else text
            if adapter_for(framework).holds_tests(path.name, text):
                return framework
    return None


def find_suite(
    settings: Settings, solution: Path | None, private: Collection[Path], given: Sequence[Path]
) -> "Finder | None":
    """`private` files never go with the tests. `given` are further hidden ones."""
    finder = Finder(settings, solution, private, given)
    return finder if finder.choose_framework() and finder.choose_module() else None


class Finder:
    """Each `choose` adds what is wrong to the settings' faults, and says whether it could."""

    def __init__(
        self,
        settings: Settings,
        solution: Path | None,
        private: Collection[Path],
        given: Sequence[Path],
    ) -> None:
        self.settings, self.solution, self.given = settings, solution, given
        self.withheld = {*private, *files_under(solution, settings.languages)}
        hidden = {path.resolve(): path for path in (*given, *self._named("hidden_tests"))}
        self.hidden = list(hidden.values())
        self.visible = [path for path in self._named("tests") if path.resolve() not in hidden]
        self.tests: list[Path] = []
        self.module = ""

    def choose_framework(self) -> bool:
        command = self.settings.keys.get("tests")
        if isinstance(command, dict):
            self.adapter = adapter_for(frameworks()[BY_COMMAND])
            return self._command_is_sound(command)
        paths, known = (*self.visible, *self.hidden), self.settings.languages
        tests = {path: each for path in paths if (each := framework_of(path, known))}
        names = ", ".join(each.name for each in frameworks().values() if each.languages)
        for path in (path for path in self.given if path not in tests and path in self.hidden):
            self.settings.faults.append(Fault(path, 1, f"it has no tests for any of: {names}."))
        for key, own in zip(KEYS, (self.visible, self.hidden), strict=True):
            if key in self.settings.keys and not (self.settings.faults or tests.keys() & set(own)):
                self.settings.complain(key, f"no file here has tests for any of: {names}.")
        if framework := _common(tests):
            self.adapter, self.tests = adapter_for(framework), list(tests)
        return bool(framework)

    def choose_module(self) -> bool:
        """The solution may lie beside the tests under that name."""
        keys, folder = self.settings.keys, self.settings.folder
        module = keys.get("module") or self.adapter.tested_module(self.tests, self.solution)
        if module is None and "submit" not in keys:
            advice = "Name it in kata.yaml, as in `module: account`."
            message = f"it is unclear which import is the student's file. {advice}"
            line = keys.lines.get("tests") or keys.lines.get("hidden_tests", 1)
            self.settings.faults.append(Fault(folder / "kata.yaml", line, message))
            return False
        self.module = module or ""
        namesakes = self.adapter.namesakes(self.tests, self.module, self.settings, self.solution)
        namesakes = [path for path in namesakes if path not in self.tests]
        self.withheld.update(namesakes)
        solutions = (path for path in namesakes if path.stem == module and path.is_file())
        self.solution = self.solution or next(solutions, None)
        if self.solution in self.tests and (folder / STORED).exists():
            self.solution = None  # A handout has only its doctests.
        return True

    def suite(self, copies: Mapping[Path, bytes] = {}) -> Suite:
        """`copies` are the visible files without their hidden tests.

        A file is hidden if only hidden tests need it, even in a folder of visible ones.
        """
        adapter, keys = self.adapter, self.settings.keys
        found = {path: adapter.tests_alone(path.name, path.read_bytes()) for path in self.tests}
        extracts = {path: content for path, content in found.items() if content}
        scripts = [path for path in self.tests if path not in extracts]
        visible = [path for path in scripts if path not in self.hidden]
        shown = self._needs(visible, self.withheld | set(self.hidden), copies)
        every = self._needs(scripts, self.withheld, {}) if copies or self.hidden else shown
        secret = {*every, *self.hidden} - set(shown)
        named = [
            p for p in (*self.visible, *self.hidden) if p in self.tests or p not in self.withheld
        ]
        names = _places(
            [*dict.fromkeys((*named, *every))], self.settings.folder, self.tests, self.given
        )
        suite = Suite(
            adapter,
            paths={name: path for path, name in names.items()},
            contents={
                name: extracts.get(path) or path.read_bytes() for path, name in names.items()
            },
            test_files=[names[path] for path in self.tests],
            hidden_files={name for path, name in names.items() if path in secret},
            module=self.module,
            settings=keys,
            extracted={names[path] for path in extracts},
            copies={names[path]: content for path, content in copies.items()},
        )
        return suite._replace(uses=adapter.uses(suite.files(with_hidden=True)))

    def _named(self, key: str) -> list[Path]:
        """The files that a key names, and those in the folders that it names."""
        settings, value = self.settings, self.settings.keys.get(key, ())
        paths: list[Path] = []
        for name in value.get("files", ()) if isinstance(value, dict) else value:
            path = Path(os.path.normpath(settings.folder / name))
            if not path.exists():
                settings.complain(key, f"there is no `{name}` in the kata's folder.")
            elif path.is_relative_to(settings.folder / SUPPLIED) and key == "hidden_tests":
                settings.complain(key, f"students get all of {SUPPLIED}/. Move `{name}` out of it.")
            elif path.is_dir():
                files = files_under(path, settings.languages)
                paths += [
                    p
                    for p in files
                    if p not in self.withheld and not is_katas_own(p, settings.folder)
                ]
            else:
                paths.append(path)
        return list(dict.fromkeys(paths))

    def _command_is_sound(self, keys: Mapping[str, Any]) -> bool:
        report = PureWindowsPath(keys.get("report", ""))
        problem = command_problem(keys["command"])
        if report.anchor or ".." in report.parts:
            problem = "`report` must be a path inside the folder in which the command runs."
        elif "report" in keys and not (self.solution or (self.settings.folder / STORED).exists()):
            problem = "a `report` needs a `solution`, whose own report says which tests there are."
        elif "report" not in keys and self.hidden:
            problem = "hidden tests need a `report`, which tells them from the visible ones."
        if problem:
            self.settings.complain("tests", problem)
        return not problem

    def _needs(
        self, tests: Sequence[Path], barred: set[Path], copies: Mapping[Path, bytes]
    ) -> list[Path]:
        """The tests, and the files that they use."""
        folder, found = self.settings.folder, []
        homes: dict[Path, list[Path]] = {}
        for test in tests:
            home = folder if test.is_relative_to(folder) else test.parent
            more = [path for path in self.adapter.companions(test, home) if path not in barred]
            homes.setdefault(home, []).extend([test, *more])
        for home, scripts in homes.items():
            scripts = list(dict.fromkeys(scripts))
            found += needed_by_tests(scripts, home, barred, self.settings.languages, copies)
        return found


def _common(tests: dict[Path, Framework]) -> Framework | None:
    used = {each.id: each for each in tests.values()}
    homes = {path.parent for path in tests}
    configured = [
        each
        for each in frameworks().values()
        if any((home / name).is_file() for home in homes for name in each.settings)
    ]
    for framework in (*configured, *used.values()):
        if used.keys() <= {framework.id, *framework.also}:
            return framework
    if not used:
        return None
    first, second = list(used.values())[:2]
    path = next(path for path in tests if tests[path] == second)
    message = f"this is for {second.name}, and other tests are for {first.name}. A kata has one."
    raise KataError(Fault(path, 1, message))


def _places(
    paths: Sequence[Path], folder: Path, tests: Sequence[Path], given: Sequence[Path]
) -> dict[Path, str]:
    """A test file from outside the kata goes beside the first of its own, with what it needs."""

    def is_inside(path: Path) -> bool:
        return path.is_relative_to(folder) and ".." not in path.relative_to(folder).parts

    beside = next((test.parent.relative_to(folder) for test in tests if is_inside(test)), Path())
    names: dict[Path, str] = {}
    for path in paths:
        homes = [each.parent for each in (*given, *tests, path) if path.is_relative_to(each.parent)]
        place = path.relative_to(folder) if is_inside(path) else beside / path.relative_to(homes[0])
        if place.as_posix() not in names.values():
            names[path] = place.as_posix()
        elif path in tests:
            raise KataError(Fault(path, 1, "the kata has a test file of this name. Rename one."))
    return names
