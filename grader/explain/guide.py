"""What is known of a language's mistakes, from the file that its `explain` key names."""

import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from grader.errors import Fault, KataError
from grader.load.languages.table import Language
from grader.load.yaml.shapes import (
    FLAG,
    NAME,
    PATTERN,
    TEXT,
    Field,
    list_of,
    map_of,
    number,
    read_file,
    record,
)
from grader.load.yaml.tree import read_text

MERGED = ("find", "env", "files")
_CAUSE = record(
    id=Field(NAME, "The finding's id.", required=True),
    match=Field(PATTERN, "Matches the error. Its groups fill {1}, {2} in the message.", True),
    message=Field(NAME, "The cause, in a beginner's words.", required=True),
    advice=Field(NAME, "How to find out more."),
    hides_traps=Field(FLAG, "Whether it is a slip of the pen, and so no sign of a trap's crash."),
)
_SLIP = record(
    id=Field(NAME, "The finding's id.", required=True),
    match=Field(
        PATTERN, "Matches the source, outside comments. A group `here` is its place.", True
    ),
    message=Field(NAME, "The slip, in a beginner's words.", required=True),
    repair=Field(TEXT, "Replaces `here` or the match. The slip is real if more cases then pass."),
    guess=Field(FLAG, "Whether it is so rarely meant that it is told untested, as `likely`."),
    variant=Field(NAME, "The build that the repaired program needs."),
    hides_traps=Field(FLAG, "Whether it makes code that is there look as if it were missing."),
    error=Field(PATTERN, "The slip is real if a crash matches this."),
    advice=Field(NAME, "How to find out more."),
)
_VARIANT = record(
    find=Field(map_of(list_of(NAME)), "Further tools."),
    build=Field(list_of(NAME), "As in languages.yaml."),
    add=Field(NAME, "Further words for the last command of the language's own build."),
    run=Field(NAME, "As in languages.yaml."),
    env=Field(map_of(TEXT), "Further variables."),
    files=Field(map_of(TEXT), "Further files, or others in place of the language's."),
    copy=Field(map_of(NAME), "The same, by their paths from this file."),
)
GUIDE = record(
    like=Field(NAME, "Another such file, which this one adds to."),
    innermost_last=Field(FLAG, "Whether a crash's last frame is where it happened."),
    reads=Field(PATTERN, "Matches code that reads the input."),
    prints=Field(PATTERN, "Matches code that prints."),
    gives_nothing=Field(PATTERN, "Matches a use of what a method, its group, does not return."),
    crashes=Field(list_of(_CAUSE), "The first that matches is told."),
    checks=Field(list_of(_CAUSE), "The same, for what the variants `checked` and `traced` print."),
    warnings=Field(list_of(_CAUSE), "Those of the variant `checked` that are worth telling."),
    printed=Field(list_of(_CAUSE), "The same, for what is in a wrong output and in no answer."),
    slips=Field(list_of(_SLIP), "Mistakes that can be seen in the source."),
    variants=Field(map_of(_VARIANT), "Other builds, by names that explainers know."),
    build_seconds=Field(
        number(0, 60), "About how long a build takes, which counts against the budget."
    ),
    query=Field(TEXT, "Tree-sitter captures: what may be changed in a search for the line."),
    swaps=Field(list_of(NAME), "Groups of tokens that are mistaken for each other."),
    code=Field(map_of(TEXT), "What is added to the source for the variant `mutants`."),
    rewrite=Field(map_of(TEXT), "Patterns to replace in that source."),
)


class Guide(NamedTuple):
    innermost_last: bool = False
    reads: str = ""
    prints: str = ""
    gives_nothing: str = "(?!)"
    crashes: Sequence[Mapping[str, str]] = ()
    checks: Sequence[Mapping[str, str]] = ()
    warnings: Sequence[Mapping[str, str]] = ()
    printed: Sequence[Mapping[str, str]] = ()
    slips: Sequence[Mapping[str, str]] = ()
    variants: Mapping[str, Language] = {}
    build_seconds: float = 0
    query: str = ""
    swaps: Sequence[str] = ()
    code: Mapping[str, str] = {}
    rewrite: Mapping[str, str] = {}


def load_guide(language: Language) -> Guide:
    fields = dict(_read(Path(language.explain))) if language.explain else {}
    variants = {}
    for name, changes in fields.pop("variants", {}).items():
        added: dict[str, Any] = {
            key: {**getattr(language, key), **changes.get(key, {})} for key in MERGED
        }
        if changes.get("add"):
            added["build"] = [*language.build[:-1], f"{language.build[-1]} {changes['add']}"]
        variants[name] = language._replace(
            **{k: v for k, v in (changes | added).items() if k != "add"}
        )
    return Guide(**fields, variants=variants)


@functools.cache
def _read(path: Path) -> dict[str, Any]:
    faults: list[Fault] = []
    own = dict(read_file(path, GUIDE, faults))
    if faults:
        raise KataError(*faults)
    for variant in own.get("variants", {}).values():
        copies = {new: read_text(path.parent / old) for new, old in variant.pop("copy", {}).items()}
        variant["files"] = {**variant.get("files", {}), **copies}
    inherited = _read(path.parent / own.pop("like")) if "like" in own else {}
    for key in inherited.keys() & own.keys():
        if isinstance(own[key], list):
            own[key] = own[key] + inherited[key]
        elif isinstance(own[key], dict) and own[key]:
            own[key] = inherited[key] | own[key]
    return inherited | own
