"""A kata's traps, from traps.yaml. Each form is checked here and kept as edits to a program."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.errors import Fault, KataError
from grader.load.kata import formats
from grader.load.yaml.shapes import Entry, read_file
from grader.load.yaml.tree import read_text
from grader.result import Verdict


class Form(NamedTuple):
    """One way of making a mistake. A whole wrong program is a base with no edits."""

    trap: str
    base: str
    edits: tuple[tuple[int, int, str], ...]  # The start, the end and the new text.
    line: int
    each: str = ""

    @property
    def identity(self) -> tuple[object, ...]:
        return self.trap, self.base, self.edits


class Trap(NamedTuple):
    id: str
    title: str
    hint: str
    partial: bool = True
    verdict: Verdict | None = None
    forms: tuple[Form, ...] = ()
    line: int = 1
    original_title: str = ""  # If `title` is a translation.

    @property
    def identity(self) -> tuple[object, ...]:
        told = self.id, self.title, self.hint, self.partial, self.verdict
        return told, [form.identity for form in self.forms]


def planted(forms: Sequence[Form]) -> str | None:
    """The program that makes all these mistakes at once, or None if their edits collide."""
    if len({form.base for form in forms}) > 1:
        return None
    source, pieces, position = forms[0].base, [], 0
    for start, end, new in sorted({edit for form in forms for edit in form.edits}):
        if start < position:
            return None
        pieces += [source[position:start], new]
        position = end
    return "".join(pieces) + source[position:]


def read_traps(path: Path, faults: list[Fault]) -> list[Trap]:
    file = read_file(path, formats.TRAPS, faults)
    sources: dict[str, str] = {}

    def source(name: str) -> str:
        if name not in sources:
            if not name.endswith(".py") or not (path.parent / name).is_file():
                raise ValueError(f"`{name}` must be a Python file in the kata's folder.")
            sources[name] = read_text(path.parent / name)
        return sources[name]

    traps: dict[str, Trap] = {}
    for entry in file.get("traps", []):
        name = entry["id"]
        problems = []
        if name in traps:
            first = traps[name].line
            problems.append((entry.line, f"that id is used on line {first}. Rename one."))
        if bool(entry.get("forms")) == ("verdict" in entry) and not entry.damaged:
            problems.append((entry.line, "it needs either `forms` or a `verdict`."))
        forms: list[Form] = []
        for form in entry.get("forms", []):
            try:
                forms += _forms(name, form, file.get("base", "solution.py"), source)
            except (ValueError, KataError) as error:
                problems.append((form.line, str(error)))
        faults += [Fault(path, line, f"trap `{name}`: {text}") for line, text in problems]
        traps[name] = Trap(
            id=name,
            title=entry.get("title", name),
            hint=" ".join(entry["hint"].split()),
            partial=entry.get("partial", True),
            verdict=Verdict(entry["verdict"]) if "verdict" in entry else None,
            forms=tuple(forms),
            line=entry.line,
        )
    return list(traps.values())


def _forms(trap: str, entry: Entry, base: str, source: Callable[[str], str]) -> list[Form]:
    if entry.damaged:
        return []
    if bool(entry.get("edit")) == ("program" in entry):
        raise ValueError("a form needs either `edit` or `program`.")
    if "program" in entry:
        return [Form(trap, source(entry["program"]), (), entry.line)]
    name = entry.get("base", base)
    text = source(name)
    for old in entry["edit"]:
        if (count := text.count(old)) != 1:
            advice = "Add more of its line." if count else "Copy it from there exactly."
            raise ValueError(f"`{old}` must occur once in {name}, not {count} times. {advice}")
    if ("each" in entry) != any("$each" in new for new in entry["edit"].values()):
        raise ValueError("`each` and a `$each` in the new text go together.")
    forms = []
    for word in entry.get("each", [""]):
        edits = tuple(
            (text.index(old), text.index(old) + len(old), new.replace("$each", word))
            for old, new in entry["edit"].items()
        )
        forms.append(Form(trap, text, edits, entry.line, word))
        if planted(forms[-1:]) is None:
            raise ValueError("two of this form's edits overlap. Join them into one.")
    return forms
