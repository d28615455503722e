"""A language, and with it every key of languages.yaml."""

import sys
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from grader.load.yaml.shapes import (
    FORMAT,
    NAME,
    PATTERN,
    TEXT,
    Field,
    list_of,
    map_of,
    number,
    record,
    record_of,
)
from grader.messages import N_, translate


class Language(NamedTuple):
    id: str
    name: Annotated[str, Field(NAME, "Shown in reports. Default: the id.")]
    endings: Annotated[
        list[str], Field(list_of(NAME), "Source file endings. The first language listed wins.")
    ]
    run: Annotated[str, Field(NAME, "The command that runs the program.")]
    headers: Annotated[
        Sequence[str], Field(list_of(NAME), "Endings of files to copy but not to compile.")
    ] = ()
    notebook: Annotated[str, Field(NAME, "The ending of Jupyter notebooks in it.")] = ""
    libraries: Annotated[
        Sequence[str], Field(list_of(NAME), "Endings of supplied files that join `{sources}`.")
    ] = ()
    find: Annotated[
        Mapping[str, list[str]],
        Field(map_of(list_of(NAME)), "Where to look for each tool, in order."),
    ] = {}
    version: Annotated[
        str, Field(NAME, "A command that prints the version, and so proves the tools.")
    ] = ""
    minimum: Annotated[
        Mapping[str, str],
        Field(map_of(NAME), "Commands, each with the least version it may print."),
    ] = {}
    leaves: Annotated[
        Sequence[str], Field(list_of(NAME), "Endings of what its tools make beside a source.")
    ] = ()
    build: Annotated[
        Sequence[str], Field(list_of(NAME), "Commands that build or check the sources.")
    ] = ()
    rewrite: Annotated[
        Sequence[Mapping[str, str]],
        Field(
            list_of(
                record(
                    **{"if": Field(PATTERN, "Only in a source that this matches.")},
                    after=Field(PATTERN, "Only if a build fails with this in its errors."),
                    find=Field(PATTERN, "What to replace.", required=True),
                    **{"with": Field(TEXT, "What to put in its place.")},
                )
            ),
            "Replacements that are made in the sources before they are built.",
        ),
    ] = ()
    env: Annotated[
        Mapping[str, str], Field(map_of(TEXT), "Environment variables for all of those.")
    ] = {}
    search: Annotated[
        Mapping[str, str], Field(map_of(TEXT), "A folder to add to each of these search paths.")
    ] = {}
    files: Annotated[
        Mapping[str, str], Field(map_of(TEXT), "Files to put beside the sources before building.")
    ] = {}
    reads: Annotated[
        Sequence[str], Field(list_of(NAME), "Other paths that the tools need in the sandbox.")
    ] = ()
    prepare: Annotated[
        Sequence[str], Field(list_of(NAME), "Commands that fill `warm`, once for a toolchain.")
    ] = ()
    warm: Annotated[str, Field(NAME, "A folder that every build starts with, such as a cache.")] = (
        ""
    )
    time_factor: Annotated[
        float, Field(number(0.01, 1000), "Multiplies the time limit. Default: 1.")
    ] = 1
    memory_allowance: Annotated[
        float, Field(number(0, 10**6), "MB for the runtime itself. Default: 64.")
    ] = 64
    stack_limit: Annotated[
        float, Field(number(8, 10**6), "MB of stack. Default: the memory limit.")
    ] = 10**6
    entry: Annotated[str, Field(PATTERN, "Matches a file that is a program, not a helper.")] = ""
    imports: Annotated[str, Field(PATTERN, "Matches a line that names another source file.")] = ""
    out_of_memory: Annotated[str, Field(PATTERN, "Matches the runtime's out-of-memory error.")] = ""
    end_of_input: Annotated[
        str, Field(PATTERN, "Matches its error for reading past the input.")
    ] = ""
    key_press: Annotated[str, Field(PATTERN, "Matches a statement that only waits for a key.")] = ""
    noise: Annotated[str, Field(PATTERN, "Matches error lines that tell a student nothing.")] = ""
    install: Annotated[
        Mapping[str, str],
        Field(
            record(
                linux=Field(NAME, "How to install it on Linux."),
                macos=Field(NAME, "How to install it on macOS."),
                windows=Field(NAME, "How to install it on Windows."),
            ),
            "Advice for when the tools are missing.",
        ),
    ] = {}
    self_test: Annotated[str, Field(TEXT, "A program that prints the line that it reads.")] = ""
    grammar: Annotated[str, Field(NAME, "The function that gives its tree-sitter grammar.")] = ""
    explain: Annotated[str, Field(NAME, "A file that describes its crashes and slips.")] = ""
    debug_print: Annotated[
        str, Field(TEXT, "A statement that prints x to standard error, for hints.")
    ] = ""
    unbuffered: Annotated[
        Mapping[str, str], Field(map_of(TEXT), "More `env`, with which output appears at once.")
    ] = {}
    packages: Annotated[
        Mapping[str, str],
        Field(
            record(
                path=Field(NAME, "The variable that lists folders of Python packages."),
                check=Field(NAME, "A command that imports `{module}`."),
            ),
            "How a kata's `packages` reach a program.",
        ),
    ] = {}
    fork: Annotated[
        Mapping[str, str], Field(map_of(TEXT), "More `env`, with which `run` forks for each case.")
    ] = {}
    shared_run: Annotated[
        Mapping[str, str],
        Field(map_of(NAME), "Words of `run` to replace, so that one process confirms many passes."),
    ] = {}
    memory_check: Annotated[
        Mapping[str, Any],
        Field(
            record(
                compilers=Field(list_of(NAME), "The tools that take the flags.", required=True),
                flags=Field(list_of(NAME), "Sets of flags, tried in turn.", required=True),
                self_test=Field(TEXT, "A program that leaks.", required=True),
            ),
            "How to build with AddressSanitizer, for `memory_errors: fail`.",
        ),
    ] = {}
    run_env: Mapping[str, str] = {}  # For a variant: variables that its runs have, and no tool.
    variant_forks: bool = False  # For a variant whose own `run` can be forked too.
    variant_host_run: str = ""  # For a variant that a host can imitate too.
    entry_as_loaded: "Language | None" = None  # What `_replace` made this variant from.

    @property
    def original(self) -> "Language":
        return self.entry_as_loaded or self

    @property
    def work_endings(self) -> tuple[str, ...]:
        """Those of its sources and its notebooks."""
        return tuple(filter(None, (*self.endings, self.notebook)))

    @property
    def is_variant(self) -> bool:
        return self._replace(entry_as_loaded=None) != self.original

    @property
    def forks(self) -> bool:
        whole = self.files.keys() >= self.original.files.keys()  # One of them does the forking.
        return bool(self.fork) and whole and (self.variant_forks or self.run == self.original.run)

    @property
    def host_run(self) -> str:
        """`run` with `shared_run` applied. Empty if there is no host that can imitate it."""
        if not self.shared_run or self.is_variant:
            return self.variant_host_run
        return " ".join(self.shared_run.get(word, word) for word in self.run.split(" "))

    @property
    def links(self) -> bool:
        """Whether all the sources are built together, as opposed to found from the main one."""
        return any("{sources}" in step or "{helpers}" in step for step in self.build)

    @property
    def is_interpreted(self) -> bool:
        """Whether the sources themselves are run, so that a build only checks one."""
        return "{main}" in self.original.run

    @property
    def install_advice(self) -> str:
        system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, "linux")
        return translate(
            self.install.get(system, N_("Install its tools and put them on your PATH."))
        )


LANGUAGES = record(
    languages=Field(
        map_of(
            record_of(
                Language,
                like=Field(NAME, "An earlier language from which to take the other keys."),
                copy=Field(map_of(NAME), "The same, each given by its path from this file."),
            )
        ),
        "Languages by id. An id that is already known changes only the keys given.",
    ),
    ignore=Field(list_of(NAME), "Patterns of file and folder names that are never source."),
    litter=Field(list_of(NAME), "Patterns of what tools leave in a submission's folder."),
    format=Field(number(1, FORMAT), "The version of this file format."),
)
