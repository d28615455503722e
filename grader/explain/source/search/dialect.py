"""What the search must know of one language, from the file that its guide's `edits` key names.

The query's captures are:

- `operator`, `number`, `literal`, `name` and `member`: tokens that may be replaced.
- `declared`: a variable's name, with its `type` if the language has one. `unset` marks one that may
  have no value yet, and `scalar` one that surely holds a number. `scope` is how far a name reaches.
- `value`: an expression that may be replaced, unless it is a `target`, which is set or called.
- `fixed`: code in which nothing is replaced. `opaque`: code whose values cannot be recorded.
  `closure`: an expression with variables of its own. `effect`: one that must not be run twice.
- `condition`, `index`, `loop`, `function` and `if`. `size`: that of an array for a text.
- `needless`: a statement that may be left out. `indented`: one that may move to another block.
  `start`: an assignment that a loop may need to repeat.
- `holding_statement` and `holding_expression`: code in the middle of which a probe cannot work out
  its terms. It does so ahead of that code, with the template of the same name.
"""

import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from grader.errors import Fault, KataError
from grader.explain.guide import NOWHERE
from grader.load.yaml.shapes import (
    FLAG,
    NAME,
    PATTERN,
    TEXT,
    Field,
    list_of,
    map_of,
    read_file,
    record_of,
)


class Rewrite(NamedTuple):
    new: Annotated[
        Sequence[str], Field(list_of(TEXT), "Replacements; `$0` is the match.", required=True)
    ]
    match: Annotated[str, Field(PATTERN, "Matches a whole expression.")] = ".+"
    of: Annotated[str, Field(NAME, "The kinds of value that it may have, as recorded.")] = ""


class Dialect(NamedTuple):
    query: Annotated[str, Field(TEXT, "Tree-sitter captures.")] = ""
    swaps: Annotated[Sequence[str], Field(list_of(NAME), "Groups of confusable tokens.")] = ()
    rewrites: Annotated[Sequence[Rewrite], Field(list_of(record_of(Rewrite)), "Other edits.")] = ()
    typed: Annotated[bool, Field(FLAG, "Whether types are checked when it is compiled.")] = False
    reads_unset: Annotated[bool, Field(FLAG, "Whether an unset variable compiles.")] = False
    pure: Annotated[str, Field(PATTERN, "Matches a function that changes nothing.")] = NOWHERE
    # For each pattern that a variable's type matches, numbers that can be had from it.
    measures: Annotated[Mapping[str, Sequence[str]], Field(map_of(list_of(TEXT)), "Of `$0`.")] = {}
    checked_reads: Annotated[Mapping[str, str], Field(map_of(TEXT), "Tests that one fails.")] = {}
    code: Annotated[Mapping[str, str], Field(map_of(TEXT), "How probes are written.")] = {}


DIALECT = record_of(Dialect, like=Field(NAME, "Another such file, which this one adds to."))


@functools.cache
def load_dialect(path: str) -> Dialect:
    return Dialect(**_read(Path(path))) if path else Dialect()


def _read(path: Path) -> dict[str, Any]:
    faults: list[Fault] = []
    own = dict(read_file(path, DIALECT, faults))
    if faults:
        raise KataError(*faults)
    own["rewrites"] = [Rewrite(**each) for each in own.get("rewrites", ())]
    inherited = _read(path.parent / own.pop("like")) if "like" in own else {}
    for key in inherited.keys() & own.keys():
        if isinstance(own[key], dict):
            own[key] = inherited[key] | own[key]
        elif key == "query" or isinstance(own[key], list):
            own[key] = inherited[key] + own[key]
    return inherited | own
