"""Reading a kata's cases*.yaml files."""

import re
from collections.abc import Collection, Iterable
from fractions import Fraction
from pathlib import Path

from grader.errors import Fault, KataError, suggestion
from grader.load.kata import formats
from grader.load.kata.cases import SMALL_BYTES, Case, Expected, Input
from grader.load.kata.data import Data
from grader.load.raised import Raised
from grader.load.yaml.shapes import Entry, read_node
from grader.load.yaml.tree import read_text, read_yaml

GENERATED = r"hidden \d+"  # Every private file that `generate` writes counts from 1.
NOTHING = Data.of(b"")
STARTS = {"input", "input_file", "call", "args", "files"}
NO_OUTPUT_NEEDED = ("contains", "matches", "writes", "exit_status")
OUTSIDE = re.compile(r"(^|/)\.{0,2}(/|$)|[\\:\x00-\x1f]|.{200}")  # Matches no file's name.
ANSWERS = ("returns", "returns_python", "raises")
EXCLUSIVE = [
    ("input", "input_file"),
    ("output", "output_file", "contains"),
    ("output", "output_file", "matches"),
    ANSWERS,
    *(("call", key) for key in ("args", "contains", "matches", "exit_status")),
]


def case_files(folder: Path) -> list[Path]:
    files = [*folder.glob("cases*.yaml"), *folder.glob("cases*.yml")]
    return sorted(files, key=lambda path: (path.stem != "cases", path.name))


def read_cases(
    files: Iterable[Path], private: Collection[Path], groups: Collection[str], faults: list[Fault]
) -> list[Case]:
    """A case in one of the `private` files is hidden unless it says otherwise."""
    cases: dict[str, Case] = {}
    for number, path in enumerate(files, 1):
        earlier = set(cases)
        for entry in _entries(path, faults):
            entry.setdefault("hidden", path in private)
            case = _Reader(entry, path, faults).case(groups)
            if case and re.fullmatch(GENERATED, case.name) and case.name in earlier:
                case = case._replace(name=f"{case.name} of file {number}")
            if case and (first := cases.setdefault(case.name, case)) is not case:
                place = f"{first.file.name}, line {first.line}"
                faults.append(case.fault(f"that name is already used ({place}). Rename one."))
    return list(cases.values())


def _entries(path: Path, faults: list[Fault]) -> list[Entry]:
    """Each `returns` in them is a Python literal."""
    mended = None
    try:
        root = read_yaml(path)
    except KataError:
        from grader.load.returns import with_literals_quoted

        try:
            root = read_yaml(path, mended := with_literals_quoted(read_text(path)))
        except KataError as error:
            faults += error.faults
            return []
    entries: list[Entry] = read_node(root, path, formats.CASES, faults).get("cases", [])
    if answered := [entry for entry in entries if "returns" in entry]:
        from grader.load.returns import read_returns

        returns = read_returns(mended or read_text(path))
        for entry in answered:
            entry["returns"] = returns[entry["name"]]
    return entries


class _Reader:
    def __init__(self, entry: Entry, path: Path, faults: list[Fault]) -> None:
        self.entry, self.path, self.faults = entry, path, faults

    def case(self, groups: Collection[str]) -> Case | None:
        entry, known = self.entry, len(self.faults)
        clashes = {tuple(key for key in keys if key in entry)[:2] for keys in EXCLUSIVE}
        for first, second in sorted(pair for pair in clashes if len(pair) == 2):
            self.complain(second, f"it has both `{first}` and `{second}`. Keep one.")
        given, expected = self.input(), self.expected()
        group = entry.get("group", list(groups)[-1] if groups else "")
        if groups and group not in groups:
            self.complain("group", f"kata.yaml has no group `{group}`. {suggestion(group, groups)}")
        # A misspelt or malformed `input` has been reported already.
        if not {*STARTS, *NO_OUTPUT_NEEDED} & entry.keys() and not entry.damaged:
            self.complain("name", "it needs an `input`, an `input_file`, a `call` or `args`.")
        if len(self.faults) > known or entry.damaged:
            return None
        return Case(
            name=entry["name"],
            input=given,
            expected=expected,
            points=entry.get("points", Fraction(1)),
            group=group,
            hidden=entry["hidden"],
            large=entry.get("large", given.size > SMALL_BYTES),
            validator_args=tuple(entry["validator_args"]) if "validator_args" in entry else None,
            file=self.path,
            line=entry.line,
            any_order=entry.get("any_order"),
        )

    def input(self) -> Input:
        entry = self.entry
        if any("\0" in word for word in entry.get("args", ())):
            self.complain("args", "an argument cannot hold a null character.")
        return Input(
            self.data("input") or NOTHING,
            args=tuple(entry.get("args", ())),
            files=self.files("files"),
            collect=tuple(entry.get("writes", ())),
            typed=bool(entry.get("contains") or entry.get("matches")),
            call=self.call(),
        )

    def files(self, key: str) -> tuple[tuple[str, Data], ...]:
        texts: dict[str, str] = self.entry.get(key, {})
        for name in texts:
            if OUTSIDE.search(name):
                advice = "Use a name such as data.txt or data/a.txt."
                self.complain(key, f"`{name}` is not a file inside the working folder. {advice}")
            elif any(other.startswith(f"{name}/") for other in texts):
                self.complain(key, f"`{name}` cannot be both a file and a folder.")
        return tuple((name, Data.of(text.encode())) for name, text in texts.items())

    def call(self) -> str:
        if "call" not in self.entry:
            for key in self.entry.keys() & ANSWERS if STARTS & self.entry.keys() else ():
                self.complain(key, f"`{key}` goes with a `call`. A whole program has an `output`.")
            return ""
        import ast

        from grader.load.values import parse_python

        text: str = self.entry["call"].strip()
        try:
            statements = parse_python(text).body
        except SyntaxError as error:
            detail = "" if self.entry["hidden"] else f" ({error.msg})"
            self.complain("call", f"its `call` is not valid Python{detail}.")
        else:
            if not (statements and isinstance(statements[-1], ast.Expr)):
                self.complain("call", "its `call` must end with an expression, such as `f(1)`.")
        return text

    def expected(self) -> Expected | None:
        """None if it is to come from the solution."""
        entry, output = self.entry, self.data("output")
        writes, status = self.files("writes"), entry.get("exit_status", 0)
        if status != int(status):
            self.complain("exit_status", "`exit_status` must be a whole number.")
        answer = self.answer() if "call" in entry else ""
        if not (answer or output or any(map(entry.get, NO_OUTPUT_NEEDED))):
            return None
        if "call" not in entry:
            return Expected(
                output or NOTHING,
                unchecked=not output,
                contains=tuple(entry.get("contains", ())),
                matches=entry.get("matches", ""),
                writes=writes,
                exit_status=int(status),
            )
        raises = entry.get("raises")
        by_language = tuple(raises.items()) if isinstance(raises, dict) else ()
        return Expected(Data.of(answer.encode()), not answer, output, by_language, writes=writes)

    def answer(self) -> str:
        from grader.load.languages.harnesses import languages_that_call, native_language
        from grader.load.values import read_value, written

        entry = self.entry
        if "returns_python" in entry:
            try:
                return written(read_value(entry["returns_python"]))
            except ValueError:
                self.complain("returns_python", "`returns_python` must be a Python literal.")
        if "raises" not in entry:
            return str(entry.get("returns", ""))
        if isinstance(entry["raises"], str):
            return str(Raised(entry["raises"]))
        for name in entry["raises"].keys() - languages_that_call():
            advice = suggestion(name, languages_that_call())
            self.complain("raises", f"calls cannot be made in `{name}`. {advice}")
        return str(Raised(entry["raises"].get(native_language(), "Exception")))

    def data(self, key: str) -> Data | None:
        entry, file_key = self.entry, f"{key}_file"
        if key in entry:
            text = entry[key]
            unended = key == "input" and text and not text.endswith("\n")
            return Data.of((text + "\n" if unended else text).encode())
        if file_key in entry:
            name = entry[file_key]
            try:
                return Data.of(self.path.parent / name, drops_cr=key == "input")
            except OSError as error:
                advice = f"Give its path from the folder of {self.path.name}."
                self.complain(file_key, f"cannot read `{name}`: {error.strerror}. {advice}")
            except ValueError:
                self.complain(file_key, "a file's name cannot hold a null character.")
        return None

    def complain(self, key: str, message: str) -> None:
        line = self.entry.lines.get(key, self.entry.line)
        self.faults.append(Fault(self.path, line, f"case `{self.entry['name']}`: {message}"))
