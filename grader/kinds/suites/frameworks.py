"""The table of test frameworks: one file for each in grader/frameworks/."""

import functools
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from grader import cache
from grader.errors import Fault, KataError
from grader.load.languages.table import Language
from grader.load.yaml.shapes import (
    FLAG,
    NAME,
    PATTERN,
    TEXT,
    Field,
    fields_of,
    list_of,
    map_of,
    number,
    read_file,
    record,
    record_of,
)
from grader.load.yaml.tree import read_text
from grader.places import PACKAGE

FOLDER = PACKAGE / "frameworks"
OWN_BUILD = "{build}"  # In `build`, it stands for the language's own steps.
# Keys of languages.yaml that a framework's `tools` may have, by how they change the language's.
REPLACED = "version", "minimum", "prepare", "warm", "build", "run", "install", "memory_allowance"
MERGED = "find", "env", "search"


class Framework(NamedTuple):
    id: str
    name: Annotated[str, Field(NAME, "As its users write it.", required=True)]
    adapter: Annotated[str, Field(NAME, "Its class in adapters/, as `module:Class`.")] = ""
    languages: Annotated[
        Sequence[str], Field(list_of(NAME), "Those of its tests, and of the programs under test.")
    ] = ()
    recognise: Annotated[str, Field(PATTERN, "Matches the text of a file that holds tests.")] = ""
    rank: Annotated[
        float, Field(number(0, 100), "Of two that recognise a file, the lower has it. Default: 50.")
    ] = 50
    also: Annotated[
        Sequence[str], Field(list_of(NAME), "Other frameworks whose files it can run.")
    ] = ()
    settings: Annotated[
        Sequence[str], Field(list_of(NAME), "Files beside those tests that show it is to run them.")
    ] = ()
    tools: Mapping[str, Any] = {}
    installer: Annotated[
        str, Field(NAME, "Its name for scripts/install-toolchains.sh, if it needs installing.")
    ] = ""
    packages: Annotated[Sequence[str], Field(list_of(NAME), "Python packages that it needs.")] = ()
    provides: Annotated[
        Sequence[str], Field(list_of(NAME), "Python packages for which it has a stand-in.")
    ] = ()
    forks: Annotated[bool, Field(FLAG, "Whether the language's `fork` works for its `run`.")] = (
        False
    )
    extra_seconds: Annotated[
        float, Field(number(0, 600), "CPU time for itself, on top of each test's. Default: 2.")
    ] = 2
    extra_mb: Annotated[float, Field(number(0, 10**5), "Likewise, memory. Default: 48.")] = 48
    noise: Annotated[str, Field(PATTERN, "Matches lines of a failure that say nothing.")] = ""
    summary: Annotated[
        str, Field(PATTERN, "Matches the words in which it says that tests have passed.")
    ] = ""
    self_test: Annotated[
        Mapping[str, str], Field(map_of(TEXT), "For `doctor`: a test file whose tests pass.")
    ] = {}
    student_tests: Annotated[
        str, Field(TEXT, "If students may write tests in it: their starter, for `{module}`.")
    ] = ""
    imports_only: Annotated[
        str, Field(TEXT, "With that, a test that passes if `{module}` defines anything.")
    ] = ""

    def variant_of(self, language: Language) -> Language:
        """The language, with the framework's tools and commands."""
        tools = self.tools
        changes = {key: tools[key] for key in REPLACED if key in tools}
        changes |= {key: {**getattr(language, key), **tools.get(key, {})} for key in MERGED}
        if "version" in tools:
            changes.setdefault("minimum", {})
        if self.installer:
            changes["name"] = self.name
        steps = changes.get("build", [OWN_BUILD])
        changes["build"] = [s for x in steps for s in (language.build if x == OWN_BUILD else [x])]
        copies = {name: read_text(PACKAGE / path) for name, path in tools.get("copy", {}).items()}
        return language._replace(
            **changes,
            files={**language.files, **copies},
            reads=[*language.reads, *tools.get("reads", ())],
            noise="|".join(filter(None, (language.noise, tools.get("noise")))),
            variant_forks=self.forks and language.forks,
        )


_LANGUAGE_KEYS = fields_of(Language)
FRAMEWORK = record_of(
    Framework,
    like=Field(NAME, "A framework from which to take the other keys, and those of `tools`."),
    tools=Field(
        record(
            **{key: _LANGUAGE_KEYS[key] for key in (*REPLACED, *MERGED, "reads", "noise")},
            copy=Field(map_of(NAME), "Files to put beside the sources, by their paths in grader/."),
        ),
        "Keys of languages.yaml. In commands, `{tests}` and `{support}` are the suite's sources.",
    ),
)


@functools.cache
def frameworks() -> dict[str, Framework]:
    """By id, in order of rank."""
    texts = [(path.name, read_text(path)) for path in sorted(FOLDER.glob("*.yaml"))]
    table = cache.remember(("frameworks", texts, list(Framework._fields)), _read)
    found = (Framework(name, **fields) for name, fields in table.items())
    return {each.id: each for each in sorted(found, key=lambda each: each.rank)}


def _read() -> dict[str, dict[str, Any]]:
    faults: list[Fault] = []
    paths = sorted(FOLDER.glob("*.yaml"))
    table = {path.stem: dict(read_file(path, FRAMEWORK, faults)) for path in paths}
    if faults:
        raise KataError(*faults)
    for fields in (*table.values(), *(each.get("tools", {}) for each in table.values())):
        for key in fields.keys() & {"rank", "extra_seconds", "extra_mb", "memory_allowance"}:
            fields[key] = float(fields[key])

    def whole(own: dict[str, Any]) -> dict[str, Any]:
        base = whole(table[own["like"]]) if "like" in own else {}
        tools = {**base.get("tools", {}), **own.get("tools", {})}
        return {
            key: value for key, value in {**base, **own, "tools": tools}.items() if key != "like"
        }

    return {name: whole(fields) for name, fields in table.items()}
