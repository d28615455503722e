"""Every key of a kata's YAML files, but for those that a kind of assignment adds."""

from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Annotated, NamedTuple

from grader.load.yaml.shapes import (
    DATA,
    FLAG,
    FORMAT,
    NAME,
    TEXT,
    Field,
    Shape,
    choice,
    fields_of,
    file_content,
    list_of,
    map_of,
    number,
    plain_or_map,
    record,
)

_FORMAT = Field(number(1, FORMAT), "The version of this file format.")
_TOLERANCE = number(0, 10**9)


class CaseLimits(NamedTuple):
    time_limit: Annotated[
        float, Field(number(0.001, 3600), "CPU seconds a case, times the language's factor.")
    ] = 2.0
    memory_limit: Annotated[
        float, Field(number(1, 10**6), "MB, on top of the language's allowance.")
    ] = 256.0
    output_limit: Annotated[
        float, Field(number(0.001, 1024), "MB, on top of twice the expected output.")
    ] = 1.0


class Scoring(NamedTuple):
    groups: Annotated[
        Mapping[str, Fraction],
        Field(map_of(number(0, 10**9)), "Each group's weight, shared among its cases."),
    ] = {}
    all_or_nothing: Annotated[
        Sequence[str], Field(list_of(NAME), "Groups that earn nothing unless all their cases pass.")
    ] = ()
    stop_at_failure: Annotated[
        Sequence[str], Field(list_of(NAME), "Groups whose cases earn nothing after one that fails.")
    ] = ()
    needs: Annotated[
        Mapping[str, Sequence[str]],
        Field(map_of(list_of(NAME)), "For a group, those that must pass for it to earn anything."),
    ] = {}


_BY_FUNCTION = map_of(list_of(NAME))
_RULES = plain_or_map(list_of(plain_or_map(NAME, _BY_FUNCTION)), _BY_FUNCTION)
ByFunction = Mapping[str, Sequence[str]]
RuleList = Sequence[str | ByFunction] | ByFunction


class Rule(NamedTuple):
    word: str
    function: str = ""  # The one that it is about, if it is not about the whole program.


def rules_in(listed: RuleList) -> list[Rule]:
    rules = []
    for entry in [listed] if isinstance(listed, Mapping) else listed:
        words = {"": [entry]} if isinstance(entry, str) else entry
        rules += [Rule(word, name) for name in words for word in words[name]]
    return rules


class Rules(NamedTuple):
    forbid: Annotated[
        RuleList,
        Field(_RULES, "Words that the code, or a named function, may not use, such as `loops`."),
    ] = ()
    require: Annotated[RuleList, Field(_RULES, "Words that it must use, such as `recursion`.")] = ()
    rule_cost: Annotated[
        Fraction, Field(number(0, 100), "The points of 100 that broken rules cost. Default: 100.")
    ] = Fraction(100)


_KATA = {
    "format": _FORMAT,
    "title": Field(NAME, "Shown in reports. Default: the folder's name."),
    "idea": Field(NAME, "The one idea that the kata teaches."),
    "difficulty": Field(NAME, "A word for `list` to show, such as easy, medium or hard."),
    "order": Field(number(0, 10**6), "The kata's place in the track."),
    "compare": Field(choice("lines", "tokens", "trimmed", "exact"), "How outputs are compared."),
    "includes": Field(
        map_of(number(0.001, 10**6)), "For several programs: each subfolder's kata, and its points."
    ),
    "ignore_case": Field(FLAG, "Whether `YES` equals `yes`."),
    "match_spaces": Field(FLAG, "Whether `lines` and `tokens` also mind the white space."),
    "any_order": Field(FLAG, "Whether the output's lines, or a returned list's items, may move."),
    "float_tolerance": Field(_TOLERANCE, "Numbers may differ by this, absolutely or relatively."),
    "float_absolute_tolerance": Field(_TOLERANCE, "Numbers may differ by this much."),
    "float_relative_tolerance": Field(_TOLERANCE, "Numbers may differ by this share."),
    "packages": Field(list_of(NAME), "Python packages that submissions may import."),
    "further_cases": Field(FLAG, "Whether a handout says that further cases will be used."),
    "languages": Field(list_of(NAME), "The language ids allowed. Default: all."),
    "checker": Field(NAME, "A Python file whose `check` function decides what is right."),
    "validator": Field(NAME, "A Kattis output validator (file or folder) that decides instead."),
    "validator_args": Field(list_of(TEXT), "Arguments for the validator."),
    "solution": Field(
        NAME, "A right program (file or folder) in any language. Default: solution.py."
    ),
    "submit": Field(list_of(NAME), "The student's files, by name or glob. Others are not built."),
    "main": Field(NAME, "The file at which the program starts, where that is not plain."),
    "build": Field(list_of(NAME), "Commands that build the program, in place of the language's."),
    "run": Field(NAME, "The command that runs the program, in place of the language's."),
    "memory_errors": Field(
        choice("ignore", "fail"), "Whether an overrun or a leak of memory fails a case."
    ),
    "solution_language": Field(NAME, "The solution's language id, where its ending does not say."),
    "validator_language": Field(
        NAME, "The validator's language id, where its ending does not say."
    ),
    "hints": Field(choice("off", "symptom", "line"), "How much a student is told. Default: line."),
    "imported": Field(FLAG, "Whether the kata's own programs must run in the sandbox."),
}

_CASE = {
    "name": Field(NAME, "What the case tests; unique in the kata.", required=True),
    "input": Field(DATA, "What the program reads. A final newline is added."),
    "input_file": Field(NAME, "A file to read instead, byte for byte."),
    "output": Field(DATA, "The right output. Left out: taken from the solution."),
    "output_file": Field(NAME, "A file that holds the right output."),
    "files": Field(map_of(file_content()), "Files to put in the working folder, by name."),
    "writes": Field(map_of(file_content()), "Files that must be there afterwards, by name."),
    "any_order": Field(FLAG, "Replaces the kata's `any_order` for this case."),
    "points": Field(number(0, 10**9), "The case's worth. Default: 1."),
    "group": Field(NAME, "The skill that it tests."),
    "hidden": Field(FLAG, "Whether reports show its verdict alone."),
    "large": Field(FLAG, "Whether it tests speed. Default: an input over 2,000 bytes."),
    "validator_args": Field(list_of(TEXT), "Replaces the kata's, or its comparison."),
}

TRAPS = record(
    traps=Field(
        list_of(
            record(
                id=Field(NAME, "A short name for scripts, such as `no-blocking`.", required=True),
                title=Field(NAME, "The mistake in a few words. Default: the id."),
                hint=Field(NAME, "The symptom first, then its usual cause.", required=True),
                forms=Field(
                    list_of(
                        record(
                            edit=Field(map_of(TEXT), "Replacements that plant the mistake."),
                            each=Field(
                                list_of(TEXT), "One form for each, put in place of `$each`."
                            ),
                            program=Field(
                                NAME, "A whole wrong Python program, in place of `edit`."
                            ),
                            base=Field(NAME, "The file that this edit changes."),
                        )
                    ),
                    "The ways in which the mistake is made.",
                ),
                partial=Field(
                    FLAG, "Whether showing only some of its errors counts. Default: true."
                ),
                verdict=Field(
                    choice("time-limit", "memory-limit", "output-limit", "runtime-error"),
                    "In place of forms: only large cases fail, all with this verdict.",
                ),
            )
        ),
        "The mistakes that students make.",
    ),
    base=Field(NAME, "The right Python program that edits change. Default: solution.py."),
    format=_FORMAT,
)

TRANSLATED_TRAPS = map_of(
    record(
        id=Field(NAME, "The trap's id, where the traps are in a list."),
        title=Field(NAME, "The translated title."),
        hint=Field(NAME, "The translated hint."),
    )
)


def kata_file(more: Iterable[Mapping[str, Field]]) -> Shape:
    """With the keys that the kinds add."""
    parts = map(fields_of, (CaseLimits, Scoring, Rules))
    return record(**_KATA, **ChainMap(*parts), **ChainMap(*map(dict, more)))


def cases_file(more: Iterable[Mapping[str, Field]]) -> Shape:
    """With the keys that the kinds add to a case."""
    case = record(**_CASE, **ChainMap(*map(dict, more)))
    return record(cases=Field(list_of(case), "The test cases."), format=_FORMAT)
