"""Finding a kata, and reading its folder into one record."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from grader import cache
from grader.errors import Fault, KataError, UsageError, suggestion
from grader.load.kata import formats
from grader.load.kata.case_files import case_files, read_cases
from grader.load.kata.cases import Case
from grader.load.kata.listing import (
    STORED_HINTS,
    STUBS,
    Listing,
    fingerprint,
    list_files,
)
from grader.load.kata.settings import Settings
from grader.load.kata.traps import Trap, read_traps
from grader.load.languages.table import Languages, load_languages
from grader.load.yaml.shapes import Entry, read_file
from grader.places import SHIPPED, cache_folder, short, workspace

KINDS = ("program", "call", "test")
FURTHER_CASES = (
    "Your mark will also depend on further cases that you cannot see, so passing these is no "
    "promise of full marks. Try inputs of your own."
)


class Comparison(NamedTuple):
    mode: str = "lines"
    ignore_case: bool = False
    match_spaces: bool = False
    absolute: float | None = None
    relative: float | None = None
    every_alphabet: bool = False  # Whether `ignore_case` goes beyond ASCII, as Kattis's does not.
    any_order: bool = False  # Of a returned list's items, or of the output's lines.


class Kata(NamedTuple):
    name: str
    folder: Path
    title: str
    cases: tuple[Case, ...]
    kinds: tuple[str, ...]  # Those of the cases' inputs, with whole programs first.
    traps: tuple[Trap, ...]
    groups: dict[str, Fraction]
    needs: dict[str, list[str]]  # The groups that must pass whole for each group to earn anything.
    stop_at_failure: tuple[str, ...]  # Groups whose cases earn nothing after one that fails.
    further_cases: bool
    time_limit: float
    memory_limit: float
    output_limit: float
    comparison: Comparison
    languages: Languages  # All that are known; `allowed` may restrict them.
    allowed: tuple[str, ...]
    solution: Path | None
    solution_language: str | None
    checker: Path | None
    validator: Path | None
    validator_language: str | None
    validator_args: tuple[str, ...]
    imported: bool
    hints: str
    prompts: str
    packages: tuple[str, ...]
    forbid: tuple[str, ...]
    require: tuple[str, ...]
    rule_cost: Fraction
    tests: Path | None
    module: str  # The name under which the tests import a submission.
    files: Listing
    fingerprints: list[tuple[Path, str]]  # Of the files that decide a mark, as they were loaded.
    code_hash: str  # Of all that decides whether an input is valid and an answer right.
    hash: str

    @property
    def root(self) -> Path:
        """The folder that holds katas/, reference/ and student_templates/."""
        return root_of(self.folder)

    @property
    def stubs(self) -> Path | None:
        """The file that gives its calls' signatures."""
        written = (self.folder / STUBS, self.solution)
        return next((p for p in written if p and p.suffix in (".py", ".pyi") and p.is_file()), None)

    @property
    def secrets(self) -> list[Path]:
        """Everywhere that an answer, or another student's work, may be read."""
        names = ("katas", "reference", "submissions", ".git")
        roots = {self.root, SHIPPED, workspace()}
        outside = [file for file in self.files.every if not file.is_relative_to(self.folder)]
        return [self.folder, cache_folder(), *outside, *(r / n for r in roots for n in names)]


def root_of(folder: Path) -> Path:
    return folder.parent.parent if folder.parent.name == "katas" else folder.parent


def kata_folders() -> dict[str, Path]:
    """The katas that can be named: this repository's or, outside one, the shipped ones."""
    return _katas_in(workspace()) or _katas_in(SHIPPED)


def find_kata(name: str | Path) -> Path:
    path = Path(name)
    if path.is_dir() and _is_kata(path):
        return path.resolve()
    for root in (workspace(), SHIPPED) if path.parent in (Path(), Path("katas")) else ():
        if _is_kata(root / "katas" / path.name):
            return (root / "katas" / path.name).resolve()
    if path.is_dir():
        raise UsageError(f"{path} is not a kata: it has no cases.yaml. `list` shows the katas.")
    if path.is_file():
        raise UsageError(f"{path} is a file. Name the kata first, then your program.")
    raise UsageError(f"There is no kata at `{name}`. {suggestion(path.name, kata_folders())}")


def read_settings(folder: Path, faults: list[Fault]) -> Entry:
    path = folder / "kata.yaml"
    return read_file(path, formats.KATA, faults) if path.exists() else Entry(1)


def listed_packages(folder: Path) -> list[str]:
    """From the settings alone: a kata whose tests import a package cannot load without it."""
    return list(read_settings(folder, []).get("packages", ()))


def load_kata(name: str | Path, extra_cases: Sequence[Path] = ()) -> Kata:
    """A case in one of the `extra_cases` files is hidden unless it says otherwise."""
    faults: list[Fault] = []
    kata = read_kata(find_kata(name), extra_cases, faults)
    if faults:
        raise KataError(*faults)
    return kata


def read_kata(folder: Path, extra_cases: Sequence[Path], faults: list[Fault]) -> Kata:
    """As much of the kata as is right. What is wrong is added to `faults`."""
    for path in extra_cases:
        if not path.is_file():
            raise UsageError(f"There is no cases file at {short(path)}.")
    settings = read_settings(folder, faults)
    languages = load_languages(root_of(folder), workspace())
    meaning = Settings(folder, settings, languages, faults)
    groups = settings.get("groups", {})
    own = case_files(folder)
    given = list(dict.fromkeys(map(Path.resolve, extra_cases)))
    extra = [path for path in given if path not in map(Path.resolve, own)]
    private = [path for path in (*own, *extra) if path.resolve() in given]
    cases = read_cases([*own, *extra], private, groups, faults)
    solution, tests = meaning.path("solution", "solution.py"), meaning.path("tests")
    module, support = "", list[Path]()
    if tests:
        from grader.load.tests_file import read_tests

        module, support, solution, found = read_tests(tests, meaning, solution, cases)
        cases += found
    if not faults and not any(case.points * groups.get(case.group, 1) for case in cases):
        advice = "Give some case points." if cases else "Add a case under `cases:`."
        faults.append(Fault(folder / "cases.yaml", 1, f"nothing to grade. {advice}"))
    needs = meaning.needs(cases)
    meaning.check_order(cases)
    if not solution:
        for case in (case for case in cases if case.expected is None):
            key = "returns" if case.input.call else "output"
            message = f"it has no `{key}`, and the kata has no solution.py to take it from."
            faults.append(case.fault(message))
        cases = [case for case in cases if case.expected]
    kinds = tuple(kind for kind in KINDS if any(case.input.kind == kind for case in cases))
    traps = read_traps(folder / "traps.yaml", faults) if (folder / "traps.yaml").exists() else []

    def tolerance(kind: str) -> float | None:
        value = settings.get(f"float_{kind}_tolerance", settings.get("float_tolerance"))
        return None if value is None else float(value)

    checker, validator = meaning.path("checker"), meaning.path("validator")
    listing = list_files(folder, cases, solution, checker or validator, languages, support)
    code_hash = cache.digest(settings, _contents(listing.marking))
    deciding = {*listing.marking, *own, *extra, *folder.glob("kata.yaml")}
    kattis = settings.get("imported") and settings.get("compare") == "tokens"
    hints, stored = (
        [trap.identity for trap in traps],
        _contents([*folder.glob(STORED_HINTS), *folder.glob(STUBS)]),
    )
    return Kata(
        name=folder.name,
        folder=folder,
        title=settings.get("title", folder.name),
        cases=tuple(cases),
        kinds=kinds,
        traps=tuple(traps),
        groups=dict(groups),
        needs=needs,
        stop_at_failure=tuple(settings.get("stop_at_failure", ())),
        further_cases=settings.get("further_cases", False),
        time_limit=float(settings.get("time_limit", 2)),
        memory_limit=float(settings.get("memory_limit", 256)),
        output_limit=float(settings.get("output_limit", 1)),
        comparison=Comparison(
            mode=settings.get("compare", "lines"),
            ignore_case=settings.get("ignore_case", False),
            match_spaces=settings.get("match_spaces", False),
            absolute=tolerance("absolute"),
            relative=tolerance("relative"),
            every_alphabet=settings.get("ignore_case", False) and not kattis,
            any_order=settings.get("any_order", False),
        ),
        languages=languages,
        allowed=meaning.allowed(kinds),
        solution=solution,
        solution_language=settings.get("solution_language"),
        checker=checker,
        validator=validator,
        validator_language=settings.get("validator_language"),
        validator_args=tuple(settings.get("validator_args", ())),
        imported=settings.get("imported", False),
        hints=settings.get("hints", "line"),
        prompts=settings.get("prompts", "compare"),
        packages=tuple(
            dict.fromkeys([*settings.get("packages", ()), *(["pytest"] if tests else [])])
        ),
        forbid=tuple(settings.get("forbid", ())),
        require=tuple(settings.get("require", ())),
        rule_cost=settings.get("rule_cost", Fraction(100)),
        tests=tests,
        module=module,
        files=listing,
        fingerprints=[(path, fingerprint(path)) for path in listing.every if path in deciding],
        code_hash=code_hash,
        hash=cache.digest(code_hash, [case.identity for case in cases], hints, stored)[:12],
    )


def _contents(files: Iterable[Path]) -> list[bytes]:
    """The same however git checked out their line ends."""
    return [file.read_bytes().replace(b"\r\n", b"\n") for file in files]


def _is_kata(folder: Path) -> bool:
    return (folder / "kata.yaml").is_file() or bool(case_files(folder))


def _katas_in(root: Path) -> dict[str, Path]:
    return {path.name: path.resolve() for path in sorted(root.glob("katas/*")) if _is_kata(path)}
