"""A kata as it was read, and the part that each kind of assignment has in reading one."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from grader.errors import Fault
from grader.load.kata.case_entry import CaseEntry
from grader.load.kata.cases import Case, Data, Expected, Input, InputKind
from grader.load.kata.formats import CaseLimits, Rules, Scoring
from grader.load.kata.listing import Listing
from grader.load.kata.project import Project
from grader.load.kata.settings import Settings
from grader.load.kata.traps import Trap
from grader.load.languages.table import Language, Languages
from grader.load.yaml.shapes import Field
from grader.messages import N_
from grader.places import SHIPPED, cache_folder, workspace

FURTHER_CASES = N_(
    "Your mark will also depend on further cases that you cannot see, so passing these is no "
    "promise of full marks. Try inputs of your own."
)
# Given a key such as `input` and its bytes, it gives that key or `input_file`, with its value.
Store = Callable[[str, Data], dict[str, str]]


class Comparison(NamedTuple):
    mode: str = "lines"
    ignore_case: bool = False
    match_spaces: bool = False
    absolute: float | None = None
    relative: float | None = None
    every_alphabet: bool = False  # Whether `ignore_case` goes beyond ASCII, as Kattis's does not.
    any_order: bool = False  # Of a returned list's items, or of the output's lines.
    trims: bool = False  # Whether white space at the end of a line, or of the output, is dropped.


class Validator(NamedTuple):
    """A Kattis output validator."""

    path: Path
    language: str | None
    args: tuple[str, ...]


class Kata(NamedTuple):
    name: str
    folder: Path
    title: str
    cases: tuple[Case, ...]
    kinds: tuple[type["KindFormat"], ...]  # Those of its cases, with whole programs first.
    known_kinds: Mapping[str, type["KindFormat"]]  # All that apply to it, by their inputs' names.
    settings: Mapping[str, Any]  # kata.yaml, for the keys that a kind adds.
    traps: tuple[Trap, ...]
    scoring: Scoring
    rules: Rules
    further_cases: bool
    limits: CaseLimits
    comparison: Comparison
    languages: Languages  # All that are known; `allowed` may restrict them.
    allowed: tuple[str, ...]
    solution: Path | None
    solution_language: str | None
    checker: Path | None
    validator: Validator | None
    imported: bool
    hints: str
    packages: tuple[str, ...]
    module: str  # The name under which the kata's own files import a submission.
    project: Project
    found: "FoundCases"
    files: Listing
    fingerprints: list[tuple[Path, str]]  # Of the files that decide a mark, as they were loaded.
    code_hash: str  # Of all that decides whether an input is valid and an answer right.
    hash: str
    parts: tuple["Kata", ...] = ()  # Those that it `includes`. Each is one of its groups.

    @property
    def gives_marks(self) -> bool:
        """A handout of a kata in which students write the tests does not."""
        return any(case.points for case in self.cases)

    @property
    def programs(self) -> tuple["Kata", ...]:
        """The katas that really run: its parts, or else itself."""
        return self.parts or (self,)

    @property
    def root(self) -> Path:
        """The folder that holds katas/, reference/ and student_templates/."""
        return root_of(self.folder)

    @property
    def secrets(self) -> list[Path]:
        """Everywhere that an answer, or another student's work, may be read."""
        names = ("katas", "reference", "submissions", ".git")
        roots = {self.root, SHIPPED, workspace()}
        outside = [file for file in self.files.every if not file.is_relative_to(self.folder)]
        return [self.folder, cache_folder(), *outside, *(r / n for r in roots for n in names)]


class Uses(NamedTuple):
    """What a kata's own files ask of a submission."""

    names: frozenset[str] = frozenset()  # Every name that they may look up.
    definitions: frozenset[str] = frozenset()  # The functions and classes among those.
    starts_program: bool = False


class FoundCases(NamedTuple):
    """Cases that come from files of a kind's own, and not from a cases file."""

    cases: Sequence[Case] = ()
    files: Sequence[Path] = ()  # Those files, and then the ones that they need.
    module: str = ""
    solution: Path | None = None  # If one lies among them.
    packages: Sequence[str] = ()
    provided: Sequence[str] = ()  # Packages that need not be installed, though the kata lists them.
    private: Sequence[Path] = ()  # The `files` that students do not get as they are.
    languages: Sequence[str] = ()  # If only some will do.
    tools: Sequence[str] = ()  # What must be installed beside the language.
    uses: Uses = Uses()
    # If it takes the rest of the kata to list them, `cases` only stand for those that this gives.
    complete: "Callable[[Kata], FoundCases] | None" = None
    # Whether they are its only cases. Their kind alone then explains, checks and hands them out.
    alone: bool = False
    remake: "Callable[[Kata], Kata] | None" = None  # Changes the rest of the kata to suit them.
    own: object = None  # For the kind itself.


class KindFormat:
    """The half of a kind that reads and writes a kata's files. `judge.kind.Kind` adds the rest.

    By default a case holds code under the kind's `key`, and has an `output`.
    """

    inputs: ClassVar[InputKind] = InputKind()
    key: ClassVar[str] = ""  # An entry of a cases file that has this key is of this kind.
    answer_key: ClassVar[str] = "output"
    case_keys: ClassVar[Mapping[str, Field]] = {}  # Beyond those that formats.py gives all kinds.
    kata_keys: ClassVar[Mapping[str, Field]] = {}
    wrong_language: ClassVar[str] = "its cases cannot be run"  # The language's name follows it.
    needs_one_language: ClassVar[bool] = False  # Whether its cases are written in the student's.

    @classmethod
    def applies(cls, settings: Settings) -> bool:
        return True

    @classmethod
    def read(cls, entry: CaseEntry) -> tuple[Input, Expected | None]:
        """With no `Expected`, the answer is taken from the solution."""
        given = entry.input()._replace(kind=cls.inputs, code=entry.keys[cls.key].strip())
        output, writes = entry.data("output"), entry.files("writes")
        if not (output or writes):
            return given, None
        return given, Expected(output or Data.of(b""), unchecked=not output, writes=writes)

    @classmethod
    def write(cls, case: Case, store: Store) -> dict[str, Any]:
        """For a handout: the keys from which `read` gives the same again, but for the files."""
        keys = ({cls.key: case.input.code} if cls.key else {}) | store("input", case.input.stdin)
        return keys if case.answer.unchecked else keys | store("output", case.answer.output)

    @classmethod
    def answer_keys(cls, answer: str) -> dict[str, Any]:
        """The solution's answer, as a case says it."""
        return {cls.answer_key: answer}

    @classmethod
    def mend_yaml(cls, text: str) -> str:
        """Another try at a cases file that is not valid YAML."""
        return text

    @classmethod
    def claims(cls, path: Path, settings: Settings) -> bool:
        """Whether a file of further cases is for `find_cases`, and not a cases file."""
        return False

    @classmethod
    def find_cases(
        cls,
        settings: Settings,
        solution: Path | None,
        others: Sequence[Case],
        given: Sequence[Path],
    ) -> FoundCases | None:
        """`given` are the files that it claims."""
        return None

    @classmethod
    def languages(cls) -> Sequence[str] | None:
        """The ids of those in which its cases can be run. None stands for all."""
        return None

    @classmethod
    def starter(
        cls, kata: Kata, language: Language, comment: Callable[..., str]
    ) -> dict[str, bytes]:
        """Files by name, or none for the language's usual ones. `comment` words their comments."""
        return {}

    @classmethod
    def handout_files(cls, kata: Kata) -> dict[str, bytes]:
        """What it needs in place of the solution and the hidden cases."""
        return {}

    @classmethod
    def handout_settings(cls, kata: Kata, settings: dict[str, Any]) -> dict[str, Any]:
        """The keys of kata.yaml that students get."""
        return settings

    @classmethod
    def cautions(cls, kata: Kata) -> list[Fault]:
        """What `check` warns of, though it may be meant."""
        return []


def root_of(folder: Path) -> Path:
    """A part has that of the kata which includes it."""
    outer = folder.parent / "kata.yaml"
    if outer.is_file() and re.search(rb"(?m)^[^#\n]*\bincludes\W*:", outer.read_bytes()):
        folder = folder.parent
    return folder.parent.parent if folder.parent.name == "katas" else folder.parent
