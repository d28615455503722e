"""A language's rules for repairs, from the file that its guide names under `repairs`."""

import functools
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from grader.errors import Fault, KataError
from grader.load.yaml.shapes import (
    FLAG,
    NAME,
    TEXT,
    Field,
    choice,
    list_of,
    map_of,
    number,
    read_file,
    record_of,
)
from grader.load.yaml.tree import read_text

_WHERE = choice("line", "near", "above", "file")
_EDIT = choice("spelling", "import", "indentation", "add-closing", "add-opening", "remove-brace")


class RepairRule(NamedTuple):
    """One kind of mistake. With neither `repair` nor `edit`, it only puts the error in words."""

    id: Annotated[str, Field(NAME, "The note's id.", required=True)]
    message: Annotated[str, Field(NAME, "What is wrong, or what is wanted.", required=True)]
    explanation: Annotated[str, Field(NAME, "How the language writes it.")] = ""
    error: Annotated[str, Field(TEXT, "A pattern that the error must match.")] = ""
    given: Annotated[str, Field(TEXT, "A pattern that the file must match somewhere.")] = ""
    match: Annotated[str, Field(TEXT, "Finds the mistake, which is its group `here`.")] = ""
    where: Annotated[str, Field(_WHERE, "How far from the error it is sought.")] = "near"
    raw: Annotated[bool, Field(FLAG, "Whether `match` sees into strings and comments.")] = False
    repair: Annotated[str | None, Field(TEXT, "Replaces the group `here`, or the match.")] = None
    edit: Annotated[str, Field(_EDIT, "A kind of repair that no pattern can make.")] = ""
    guess: Annotated[bool, Field(FLAG, "Whether it is tried last, against its rivals.")] = False
    combines: Annotated[bool, Field(FLAG, "Whether a line often needs this repair too.")] = False

    @property
    def repairs(self) -> bool:
        return self.repair is not None or bool(self.edit)


_RULES = list_of(record_of(RepairRule))


class RepairRules(NamedTuple):
    check: Annotated[str, Field(TEXT, "A command that checks the files that it is given.")] = ""
    copy: Annotated[Mapping[str, str], Field(map_of(NAME), "Its files, by their paths.")] = {}
    batch: Annotated[int, Field(number(1, 500), "How many files it takes at once.")] = 1
    tries: Annotated[int, Field(number(1, 500), "How many it is given in all.")] = 40
    terms: Annotated[Mapping[str, str], Field(map_of(TEXT), "Parts of patterns, by name.")] = {}
    words: Annotated[Sequence[str], Field(list_of(NAME), "The language's own names.")] = ()
    imports: Annotated[Mapping[str, str], Field(map_of(TEXT), "What each line declares.")] = {}
    errors: Annotated[Sequence[RepairRule], Field(_RULES, "For compile errors.")] = ()
    crashes: Annotated[Sequence[RepairRule], Field(_RULES, "For crashes.")] = ()

    def pattern(self, template: str, values: Mapping[str, str] = {}) -> re.Pattern[str]:
        """`{name}` in the template is one of `terms`, or else one of these values, literally."""

        def filled(name: re.Match[str]) -> str:
            if name[1] in self.terms:
                return f"(?:{re.sub(_TERM, filled, self.terms[name[1]])})"
            return re.escape(values[name[1]]) if name[1] in values else name[0]

        return re.compile(re.sub(_TERM, filled, template), re.MULTILINE)


_TERM = r"\{([a-z_]+)\}"
_FILE = record_of(RepairRules, like=Field(NAME, "Another such file, which this one adds to."))


@functools.cache
def load_rules(path: str) -> RepairRules:
    return RepairRules(**_read(Path(path)))


def _read(path: Path, including: tuple[Path, ...] = ()) -> dict[str, Any]:
    """A file's own rules come before those that it inherits."""
    if path in including:
        raise KataError(Fault(path, 1, "`like` leads back to this file, in a circle."))
    faults: list[Fault] = []
    own = dict(read_file(path, _FILE, faults))
    if faults:
        raise KataError(*faults)
    own["copy"] = {new: read_text(path.parent / old) for new, old in own.get("copy", {}).items()}
    own["words"] = " ".join(own.get("words", ())).split()
    for key in ("errors", "crashes"):
        own[key] = [RepairRule(**entry) for entry in own.get(key, ())]
    like = own.pop("like", "")
    inherited = _read((path.parent / like).resolve(), (*including, path)) if like else {}
    for key in inherited.keys() & own.keys():
        if isinstance(own[key], list):
            own[key] += inherited[key]
        elif isinstance(own[key], Mapping):
            own[key] = {**inherited[key], **own[key]}
    return inherited | own
