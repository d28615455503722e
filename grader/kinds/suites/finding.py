"""Which files make up a kata's suite, and which framework they are written for."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from grader.errors import Fault, KataError
from grader.kinds.suites.adapter import Adapter, adapter_for
from grader.kinds.suites.frameworks import Framework, frameworks
from grader.kinds.suites.suite import Suite
from grader.load.kata.listing import files_under, needed_by_tests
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


def framework_for_all(paths: Iterable[Path], languages: Languages) -> Framework | None:
    """The one that runs all of those that hold tests. It raises KataError if there is none."""
    return _common({p: each for p in paths if (each := framework_of(p, languages))})


def named_files(settings: Settings, key: str) -> list[Path]:
    """The files that a key names, and those in the folders that it names."""
    value = settings.keys.get(key, ())
    paths: list[Path] = []
    for name in value.get("files", ()) if isinstance(value, dict) else value:
        if not (path := settings.folder / name).exists():
            settings.complain(key, f"there is no `{name}` in the kata's folder.")
        paths += files_under(path, settings.languages)
    return list(dict.fromkeys(paths))


def find_suite(
    settings: Settings, solution: Path | None, private: Collection[Path], given: Sequence[Path]
) -> tuple[Suite, Path | None] | None:
    """With the solution, which may lie beside the tests. `given` are further hidden files."""
    languages, keys = settings.languages, settings.keys
    withheld = {*private, *files_under(solution, languages)}
    hidden = [*named_files(settings, "hidden_tests"), *given]
    secret = set(map(Path.resolve, hidden))
    visible = [path for path in named_files(settings, "tests") if path.resolve() not in secret]
    own = [settings.folder / name for name in keys.get("tests", ())]  # Doctests may be in it.
    visible = [path for path in visible if path not in withheld or path in own]
    hidden = list({path.resolve(): path for path in reversed(hidden)}.values())[::-1]
    tests = {path: each for path in (*visible, *hidden) if (each := framework_of(path, languages))}
    by_command = isinstance(keys.get("tests"), dict)
    if not (framework := frameworks()[BY_COMMAND] if by_command else _common(tests)):
        known = ", ".join(each.name for each in frameworks().values() if each.languages)
        for key in [key for key in KEYS if key in keys][: not settings.faults]:
            settings.complain(key, f"no file here has tests for a known framework: {known}.")
        return None
    adapter = adapter_for(framework)
    module = keys.get("module") or ("" if by_command else adapter.tested_module([*tests], solution))
    if module is None and "submit" not in keys:
        advice = "Name it, as in `module: account`."
        key = next(key for key in (*KEYS, *keys) if key in keys)
        settings.complain(key, f"it is unclear which import is the student's file. {advice}")
        return None
    namesakes = [test.with_name(f"{module}{test.suffix}") for test in tests if module]
    namesakes = [path for path in namesakes if path not in tests]
    solution = solution or next(filter(Path.is_file, namesakes), None)
    withheld |= {*namesakes, *files_under(solution, languages)}

    def with_needs(named: Sequence[Path], barred: set[Path]) -> list[Path]:
        kept = [path for path in named if path in tests or path not in barred]
        whole = [path for path in tests if not adapter.tests_alone(path.name, path.read_bytes())]
        return _with_needs(kept, whole, adapter, settings, barred)

    shown = with_needs(visible, withheld | set(hidden))
    unseen = [path for path in with_needs(hidden, withheld) if path not in shown]
    names = _places([*shown, *unseen], settings.folder, [*tests], given)
    extracts = {names[path]: adapter.tests_alone(path.name, path.read_bytes()) for path in tests}
    suite = Suite(
        adapter,
        paths={name: path for path, name in names.items()},
        test_files=[names[path] for path in tests],
        hidden_files={names[path] for path in unseen},
        module=module or "",
        settings=keys,
        extracts={name: content for name, content in extracts.items() if content},
    )
    return suite._replace(uses=adapter.uses(suite.files(with_hidden=True))), solution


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


def _with_needs(
    named: Sequence[Path],
    tests: Collection[Path],
    adapter: Adapter,
    settings: Settings,
    barred: set[Path],
) -> list[Path]:
    found = list(named)
    homes: dict[Path, list[Path]] = {}
    for test in (path for path in named if path in tests):
        home = settings.folder if test.is_relative_to(settings.folder) else test.parent
        more = [path for path in adapter.companions(test, home) if path not in barred]
        homes.setdefault(home, []).extend([test, *more])
    for home, scripts in homes.items():
        found += needed_by_tests(list(dict.fromkeys(scripts)), home, barred, settings.languages)
    return list(dict.fromkeys(found))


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
