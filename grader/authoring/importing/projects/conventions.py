"""The patterns of conventions.yaml, by which a project's files are told apart.

Those under `files`, and the first three under `tests`, are matched against a path in the project.
The others are matched against a file's text, in which `^` is the start of any line.
"""

import functools
import re
from pathlib import Path
from typing import Any

import yaml

from grader.load.yaml.tree import read_text
from grader.text import decode

LONGEST_LINE = 500  # No pattern looks further, so none is slow on a generated file.


@functools.cache
def table() -> dict[str, Any]:
    return dict(yaml.safe_load(read_text(Path(__file__).with_suffix(".yaml"))))


def pattern(key: str) -> re.Pattern[str]:
    """By a key such as `files.library`."""
    section, name = key.split(".")
    return re.compile(table()[section][name], re.MULTILINE)


def matches(key: str, text: str) -> bool:
    return bool(pattern(key).search(text))


@functools.lru_cache(maxsize=4096)
def searchable(content: bytes) -> str:
    """Its lines that are not blank."""
    return "\n".join(line[:LONGEST_LINE] for line in decode(content).splitlines() if line.strip())


def switched_on(test: bytes, has_optional_tests: bool) -> bytes:
    """Without its skips. Every line keeps its number."""
    for skip in table()["skips"]:
        if not (has_optional_tests and skip.get("may_be_optional")):
            test = re.sub(skip["find"].encode(), skip["put"].encode(), test, flags=re.MULTILINE)
    return test
