"""Reading a kata's cases*.yaml files."""

import re
from collections.abc import Collection, Iterable
from fractions import Fraction
from pathlib import Path

from grader.errors import Fault, suggestion
from grader.load import formats
from grader.load.cases import SMALL_BYTES, Case, Expected, Input
from grader.load.data import Data
from grader.load.shapes import Entry, read_file

GENERATED = r"hidden \d+"  # Every private file that `generate` writes counts from 1.
NOTHING = Data.of(b"")
STARTS = {"input", "input_file", "call"}
ANSWERS = ("returns", "returns_python", "raises")
EXCLUSIVE = [("input", "input_file"), ("output", "output_file"), ANSWERS]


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
        entries = read_file(path, formats.CASES, faults).get("cases", [])
        returns = {}
        if any("returns" in entry for entry in entries):
            from grader.load.returns import read_returns

            returns = read_returns(path)
        for entry in entries:
            entry.setdefault("hidden", path in private)
            if "returns" in entry:
                entry["returns"] = returns[entry["name"]]
            case = _Reader(entry, path, faults).case(groups)
            if case and re.fullmatch(GENERATED, case.name) and case.name in earlier:
                case = case._replace(name=f"{case.name} of file {number}")
            if case and (first := cases.setdefault(case.name, case)) is not case:
                place = f"{first.file.name}, line {first.line}"
                faults.append(case.fault(f"that name is already used ({place}). Rename one."))
    return list(cases.values())


class _Reader:
    def __init__(self, entry: Entry, path: Path, faults: list[Fault]) -> None:
        self.entry, self.path, self.faults = entry, path, faults

    def case(self, groups: Collection[str]) -> Case | None:
        entry, known = self.entry, len(self.faults)
        for keys in EXCLUSIVE:
            if len(both := [key for key in keys if key in entry]) > 1:
                self.complain(both[1], f"it has both `{both[0]}` and `{both[1]}`. Keep one.")
        given, expected = self.input(), self.expected()
        group = entry.get("group", list(groups)[-1] if groups else "")
        if groups and group not in groups:
            self.complain("group", f"kata.yaml has no group `{group}`. {suggestion(group, groups)}")
        # A misspelt or malformed `input` has been reported already.
        if not STARTS & entry.keys() and not entry.damaged:
            self.complain("name", "it needs an `input`, an `input_file` or a `call`.")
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
        )

    def input(self) -> Input:
        return Input(self.data("input") or NOTHING, call=self.call())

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
        if "call" not in entry:
            return output and Expected(output)
        answer = self.answer()
        if not (answer or output):
            return None
        raises = entry.get("raises")
        by_language = tuple(raises.items()) if isinstance(raises, dict) else ()
        return Expected(Data.of(answer.encode()), not answer, printed=output, raises=by_language)

    def answer(self) -> str:
        from grader.load.harnesses import harness_for, languages_that_call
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
            return f"raises {entry['raises']}"
        for name in entry["raises"].keys() - languages_that_call():
            advice = suggestion(name, languages_that_call())
            self.complain("raises", f"calls cannot be made in `{name}`. {advice}")
        native = next(name for name in languages_that_call() if harness_for(name).native)
        return f"raises {entry['raises'].get(native, 'Exception')}"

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
            except ValueError as error:
                self.complain(file_key, f"`{name}` {error}. Save it as UTF-8.")
        return None

    def complain(self, key: str, message: str) -> None:
        line = self.entry.lines.get(key, self.entry.line)
        self.faults.append(Fault(self.path, line, f"case `{self.entry['name']}`: {message}"))
