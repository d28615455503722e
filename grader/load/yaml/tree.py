"""Reads YAML as a tree that knows its line numbers, and in which every value is text as typed.

PyYAML's own loaders turn `010` into 8 and `no` into False, keep the last of two equal keys, and
recurse without bound, so only its parser is used.
"""

import re
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from grader.errors import Fault, KataError
from grader.text import decode

MAX_BYTES = 32 << 20
MAX_DEPTH = 32
MAX_VALUES = 1_000_000  # Counting every use of an alias, as does MAX_EXPANDED_BYTES.
MAX_EXPANDED_BYTES = 128 << 20
TIGHT_COMMENT = re.compile(r"\s*#(?! +\S)")
FENCE = re.compile(r"(```+|~~~+)\w*\s*$")
FENCED = "this is a Markdown fence, not YAML. Remove the fence's lines, and keep what is between."
TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels."
NO_BREAK_SPACE = "a no-break space, as in text pasted from a web page. Type a plain space."
QUOTE_IT = "Put the text in quotes, or write `|` and put it on the next lines, indented."


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    line: int  # In a mapping, the line of its key.
    folded: bool = False  # Typed on several lines that YAML joins with spaces.
    commented: bool = False  # Perhaps cut short by a `#` that was meant as text.
    binary: bool = False  # Tagged `!!binary`, so that its text is Base64.


def read_text(path: Path) -> str:
    """An instructor's text file, with plain line ends and no byte order mark."""
    try:
        if path.stat().st_size > MAX_BYTES:
            message = f"larger than the limit of {MAX_BYTES >> 20} MB. Use `input_file` for data."
            raise KataError(Fault(path, 1, message))
        return decode(path.read_bytes(), "strict").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise KataError(Fault(path, line, "this is not UTF-8 text. Save it as UTF-8.")) from error
    except OSError as error:
        raise KataError(Fault(path, 1, f"cannot be read: {error.strerror}.")) from error


def read_yaml(path: Path, text: str | None = None) -> Node:
    """An empty file reads as an empty mapping. `text` is read in place of the file's own."""
    text = read_text(path) if text is None else text
    composer = _Composer(path, text)
    try:
        composer.events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return composer.document()
    except yaml.MarkedYAMLError as error:
        raise KataError(composer.explain(error)) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        message = "a control character cannot be typed into YAML. Remove it; save as UTF-8."
        raise KataError(Fault(path, line, message)) from error


class _Composer:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.lines = text.split("\n")
        self.events: Any = None
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = self.size = 0

    def document(self) -> Node:
        roots = [
            self.node(next(self.events), 0)
            for event in self.events
            if _kind(event) == "DocumentStart"
        ]
        roots = [root for root in roots if root.value != ""]
        if len(roots) > 1:
            raise self.fail(roots[1].line, "a second document starts here. Remove the `---` above.")
        return roots[0] if roots else Node({}, 1)

    def node(self, event: Any, depth: int) -> Node:
        line, kind = event.start_mark.line + 1, _kind(event)
        if kind == "Alias":
            if event.anchor not in self.anchors:
                raise self.fail(line, f"YAML reads `*{event.anchor}` as an alias. {QUOTE_IT}")
            node, values, size = self.anchors[event.anchor]
            self.count(line, values, size)
            return node
        if depth > MAX_DEPTH:
            raise self.fail(line, TOO_DEEP)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise self.fail(line, f"YAML reads `{event.tag}` as a tag. {QUOTE_IT}")
        values, size = self.values, self.size
        if kind == "Scalar":
            node = self.scalar(event, line)._replace(binary=event.tag == "tag:yaml.org,2002:binary")
        elif kind == "SequenceStart":
            node = Node([self.node(item, depth + 1) for item in self.until("SequenceEnd")], line)
        else:
            node = Node(self.mapping(depth), line)
        self.count(line, 1, len(node.value))
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - values, self.size - size)
        return node

    def scalar(self, event: Any, line: int) -> Node:
        end = event.end_mark
        if event.style == "|":
            return Node(event.value, line)
        if event.style == ">":
            return Node(event.value, line, folded=end.line - line > 1)
        text = self.lines[end.line] if end.line < len(self.lines) else ""
        commented = not event.style and bool(TIGHT_COMMENT.match(text, end.column))
        return Node(event.value, line, end.line >= line and "\n" not in event.value, commented)

    def mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        for event in self.until("MappingEnd"):
            key = self.node(event, depth + 1)
            value = self.node(next(self.events), depth + 1)
            if not isinstance(key.value, str):
                raise self.fail(
                    key.line, f"YAML reads braces and brackets as structure. {QUOTE_IT}"
                )
            if key.value == "<<" and not event.style:
                for source in value.value if isinstance(value.value, list) else [value]:
                    if not isinstance(source.value, dict):
                        raise self.fail(key.line, "`<<` needs an alias of a mapping.")
                    inherited = {**source.value, **inherited}
            elif key.value in entries:
                first = entries[key.value].line
                message = f"`{key.value}` is given twice (first on line {first})."
                raise self.fail(key.line, f"{message} Remove one, or start a new entry with `- `.")
            else:
                entries[key.value] = value._replace(line=key.line)
        return {**inherited, **entries}

    def until(self, end: str) -> Any:
        while _kind(event := next(self.events)) != end:
            yield event

    def count(self, line: int, values: int, size: int) -> None:
        self.values += values
        self.size += size
        if self.values > MAX_VALUES or self.size > MAX_EXPANDED_BYTES:
            limit = f"{MAX_VALUES:,} values or {MAX_EXPANDED_BYTES >> 20} MB"
            raise self.fail(line, f"with its aliases expanded, this passes the limit of {limit}.")

    def explain(self, error: Any) -> Fault:
        index = min(error.problem_mark.line, len(self.lines) - 1)
        text = self.lines[index]
        if "\t" in text[: len(text) - len(text.lstrip())]:
            advice = "a tab is used for indentation. Indent with spaces."
        elif fences := [n for n in (index, index - 1) if n >= 0 and FENCE.match(self.lines[n])]:
            index, advice = fences[0], FENCED
        elif pasted := [n for n in range(index + 1) if "\xa0" in self.lines[n]][-1:]:
            index, advice = pasted[0], f"not valid YAML. This line has {NO_BREAK_SPACE}"
        elif "nesting depth" in error.problem:  # The parser looked ahead and met its own limit.
            advice = TOO_DEEP
        elif "alias" in (error.context or "") or "anchor" in (error.context or ""):
            advice = f"YAML gives a leading `*` or `&` a meaning of its own. {QUOTE_IT}"
        else:
            advice = (
                f"not valid YAML ({error.problem}). Check this line's indentation and the one "
                "above. Text with `: ` in it, or a symbol at its start, needs quotes."
            )
        return Fault(self.path, index + 1, advice)

    def fail(self, line: int, message: str) -> KataError:
        return KataError(Fault(self.path, line, message))


def _kind(event: object) -> str:
    return type(event).__name__.removesuffix("Event")
