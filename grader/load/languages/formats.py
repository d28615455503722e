"""Every key of languages.yaml."""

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
)

LANGUAGES = record(
    languages=Field(
        map_of(
            record(
                name=Field(NAME, "Shown in reports. Default: the id."),
                like=Field(NAME, "An earlier language from which to take the other keys."),
                endings=Field(
                    list_of(NAME), "Source file endings. The first language listed wins."
                ),
                headers=Field(list_of(NAME), "Endings of files to copy but not to compile."),
                find=Field(map_of(list_of(NAME)), "Where to look for each tool, in order."),
                version=Field(NAME, "A command that prints the version, and so proves the tools."),
                minimum=Field(map_of(NAME), "Commands, each with the least version it may print."),
                leaves=Field(list_of(NAME), "Endings of what its tools make beside a source."),
                build=Field(list_of(NAME), "Commands that build or check the sources."),
                rewrite=Field(
                    list_of(
                        record(
                            **{"if": Field(PATTERN, "Only in a source that this matches.")},
                            find=Field(PATTERN, "What to replace."),
                            **{"with": Field(TEXT, "What to put in its place.")},
                        )
                    ),
                    "Replacements that are made in the sources before they are built.",
                ),
                run=Field(NAME, "The command that runs the program."),
                env=Field(map_of(TEXT), "Environment variables for all of those."),
                search=Field(map_of(TEXT), "A folder to add to each of these search paths."),
                files=Field(map_of(TEXT), "Files to put beside the sources before building."),
                copy=Field(map_of(NAME), "The same, each given by its path from this file."),
                reads=Field(list_of(NAME), "Other paths that the tools need in the sandbox."),
                prepare=Field(list_of(NAME), "Commands that fill `warm`, once for a toolchain."),
                warm=Field(NAME, "A folder that every build starts with, such as a cache."),
                time_factor=Field(number(0.01, 1000), "Multiplies the time limit. Default: 1."),
                memory_allowance=Field(number(0, 10**6), "MB for the runtime itself. Default: 64."),
                stack_limit=Field(number(8, 10**6), "MB of stack. Default: the memory limit."),
                entry=Field(PATTERN, "Matches a file that is a program, not a helper."),
                imports=Field(PATTERN, "Matches a line that names another source file."),
                out_of_memory=Field(PATTERN, "Matches the runtime's out-of-memory error."),
                end_of_input=Field(PATTERN, "Matches its error for reading past the input."),
                noise=Field(PATTERN, "Matches error lines that tell a student nothing."),
                install=Field(
                    record(
                        linux=Field(NAME, "How to install it on Linux."),
                        macos=Field(NAME, "How to install it on macOS."),
                        windows=Field(NAME, "How to install it on Windows."),
                    ),
                    "Advice for when the tools are missing.",
                ),
                self_test=Field(TEXT, "A program that prints the line that it reads."),
                grammar=Field(NAME, "The function that gives its tree-sitter grammar."),
                explain=Field(NAME, "A file that describes its crashes and slips."),
                debug_print=Field(TEXT, "A statement that prints x to standard error, for hints."),
                unbuffered=Field(map_of(TEXT), "More `env`, with which output appears at once."),
                fork=Field(map_of(TEXT), "More `env`, with which `run` forks for each case."),
                packages=Field(
                    record(
                        path=Field(NAME, "The variable that lists folders of Python packages."),
                        check=Field(NAME, "A command that imports `{module}`."),
                    ),
                    "How a kata's `packages` reach a program.",
                ),
            )
        ),
        "Languages by id. An id that is already known changes only the keys given.",
    ),
    ignore=Field(list_of(NAME), "Patterns of file and folder names that are never source."),
    litter=Field(list_of(NAME), "Patterns of what tools leave in a submission's folder."),
    format=Field(number(1, FORMAT), "The version of this file format."),
)
