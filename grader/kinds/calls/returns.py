"""What each `returns` of a cases file means. Unlike other values, it depends on its quotes."""

import contextlib
import functools
import json
import math
import re
from typing import Any

import yaml

from grader.load.values import read_value, written

LONGEST_MENDED = 5000  # Characters.
YAML_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
YAML_WORDS_FOR_NUMBERS = {".inf": math.inf, "-.inf": -math.inf, ".nan": math.nan}


def with_literals_quoted(text: str) -> str:
    """YAML cannot read `[(1, "a")]`, where a bracket follows a quote, so that is put in quotes."""

    def quoted(match: re.Match[str]) -> str:
        rest = match[1]
        for end in re.finditer(r"[]}]", rest[:LONGEST_MENDED]):
            with contextlib.suppress(ValueError):
                literal = written(read_value(rest[: end.end()]))
                return (
                    f"returns_python: {json.dumps(literal, ensure_ascii=False)}{rest[end.end() :]}"
                )
        return match[0]

    return re.sub(r"\breturns: +(?=.*[\"'] *,? *\))([\[{].*)", quoted, text)


@functools.lru_cache(maxsize=1)  # Each case of the file asks.
def read_returns(text: str) -> dict[str, str]:
    """Python literals, by their cases' names. The text is known to be good YAML."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    root = next(node for node in yaml.compose_all(text, loader) if node.value)
    lines, found = text.split("\n"), {}
    for entry in map(_keys, _keys(root)["cases"].value):
        if "returns" in entry and "name" in entry:
            found[str(entry["name"].value).strip()] = written(_meaning(entry["returns"], lines))
    return found


def _keys(node: Any) -> dict[str, Any]:
    own = {key.value: value for key, value in node.value} if node.id == "mapping" else {}
    merged = own.pop("<<", None)
    for source in [] if not merged else merged.value if merged.id == "sequence" else [merged]:
        own = _keys(source) | own
    return own


def _meaning(node: Any, lines: list[str]) -> Any:
    # A list of lines that start with `- ` must not be taken for a negative number.
    if (node.id == "scalar" or node.flow_style) and not _doubles_a_quote(node):
        start, end = node.start_mark, node.end_mark
        typed = lines[start.line : end.line + 1] or [""]
        typed[-1] = typed[-1][: end.column]
        with contextlib.suppress(ValueError):
            return read_value(re.sub(r"^&\S+", "", "\n".join(typed)[start.column :]))  # An anchor.
    if node.id == "sequence":
        return [_meaning(child, lines) for child in node.value]
    if node.id == "mapping":
        return {_meaning(key, lines): _meaning(value, lines) for key, value in node.value}
    if node.style:
        return node.value
    return (YAML_WORDS | YAML_WORDS_FOR_NUMBERS).get(node.value.lower(), node.value)


def _doubles_a_quote(node: Any) -> bool:
    """Python would read YAML's `'it''s'` as two strings, and join them."""
    if node.id == "scalar":
        return node.style == "'" and "'" in node.value
    children = node.value if node.id == "sequence" else [n for pair in node.value for n in pair]
    return any(map(_doubles_a_quote, children))
