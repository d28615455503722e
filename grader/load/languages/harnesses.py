"""How a language's functions are called and its rules checked: its files in languages/<id>/."""

import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from grader.errors import Fault, KataError
from grader.load.languages.table import Language, Languages
from grader.load.yaml.shapes import (
    FLAG,
    NAME,
    TEXT,
    Field,
    choice,
    list_of,
    map_of,
    read_file,
    record_of,
)
from grader.places import PACKAGE

FOLDER = PACKAGE / "languages"


class Harness(NamedTuple):
    folder: Path
    starter: Annotated[
        str, Field(NAME, "A template for starters, with the macro `header` for one signature.")
    ]
    starter_file: Annotated[str, Field(NAME, "The starter's name.")]
    style: Annotated[
        str,
        Field(choice("snake", "camel", "capitals"), "How the language spells functions' names."),
    ]
    copy: Annotated[
        Mapping[str, str],
        Field(map_of(NAME), "Files to put beside the sources, by their paths from this file."),
    ] = {}
    main: Annotated[str, Field(NAME, "The one of them that is built as the main file, if any.")] = (
        ""
    )
    prepare: Annotated[
        Sequence[str], Field(list_of(NAME), "Commands to add to the language's own `prepare`.")
    ] = ()
    warm: Annotated[
        str, Field(NAME, "The folder that those fill, if the language has no `warm`.")
    ] = ""
    before: Annotated[
        Sequence[str], Field(list_of(NAME), "Commands to run before the language's own build.")
    ] = ()
    flags: Annotated[str, Field(TEXT, "Words to add to the end of that build.")] = ""
    flags_if: Annotated[
        Mapping[str, str],
        Field(map_of(TEXT), "More of those, by a pattern that the sources must match."),
    ] = {}
    after: Annotated[Sequence[str], Field(list_of(NAME), "Commands to run after it.")] = ()
    launch: Annotated[str, Field(NAME, "Words to put before the last of the language's `run`.")] = (
        ""
    )
    host_args: Annotated[
        str, Field(NAME, "Words to add to `shared_run`, if that host can run this harness.")
    ] = ""
    glue: Annotated[
        str, Field(NAME, "For a language without reflection: a Python file that lists functions.")
    ] = ""
    keywords: Annotated[str, Field(TEXT, "Words that cannot be names.")] = ""
    uncaught: Annotated[
        str, Field(TEXT, "Matches the report of a crash that ends with exit status 1.")
    ] = ""
    native: Annotated[
        bool, Field(FLAG, "Whether calls are written in this language, so that any code will do.")
    ] = False
    guards: Annotated[
        Mapping[str, str],
        Field(map_of(TEXT), "Code to put round what top_level.scm captures, by the capture."),
    ] = {}
    accidental: Annotated[
        Sequence[str],
        Field(list_of(TEXT), "Patterns for `Class: message`, if the runtime throws it."),
    ] = ()
    counterparts: Annotated[
        Mapping[str, Sequence[str]],
        Field(
            map_of(list_of(NAME)),
            "The runtime's own exceptions that may stand for each of Python's.",
        ),
    ] = {}
    lacks: Annotated[
        Sequence[str],
        Field(
            list_of(NAME), "What a case cannot hold: the keys of `LACKS` in kinds/calls/unfit.py."
        ),
    ] = ()
    loose: Annotated[
        Sequence[str],
        Field(
            list_of(choice("bool", "keys")), "Whether 1 may stand for True, and '1' for a key 1."
        ),
    ] = ()


SETTINGS = record_of(Harness)


@functools.cache
def languages_that_call() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/calls.yaml"))


def native_language() -> str:
    """The one in which calls are written."""
    return next(name for name in languages_that_call() if harness_for(name).native)


def rules_for(language: Language, known: Languages) -> Path | None:
    """The query that finds its loops and functions. A dialect has that of its grammar."""
    alike = (each.id for each in known.by_id.values() if each.grammar == language.grammar)
    return next(filter(Path.is_file, (FOLDER / name / "rules.scm" for name in alike)), None)


@functools.cache
def harness_for(language_id: str) -> Harness:
    faults: list[Fault] = []
    settings = read_file(FOLDER / language_id / "calls.yaml", SETTINGS, faults)
    if faults:
        raise KataError(*faults)
    return Harness(FOLDER / language_id, **settings)
