"""A small vocabulary for file formats. One definition both reads a file and gives its schema."""

import binascii
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from grader.errors import Fault, KataError, suggestion
from grader.load.yaml.tree import NO_BREAK_SPACE, QUOTE_IT, Node, read_yaml

FORMAT = 1
CUT_AT_COMMA = "Inside braces, a comma ends a value. Put the whole value in quotes."
Complain = Callable[[int, str], None]


class Shape(NamedTuple):
    read: Callable[[Node, str, Complain], Any]  # Given the node and its key; None when wrong.
    schema: dict[str, Any]


class Field(NamedTuple):
    shape: Shape
    about: str
    required: bool = False


class Entry(dict[str, Any]):
    """A mapping that was read, and where each of its keys stands."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[str, int] = {}
        self.damaged = False  # Whether some key was left out because it is wrong.


def read_file(path: Path, shape: Shape, faults: list[Fault]) -> Entry:
    """All that is right in the file. What is wrong is added to `faults`."""
    try:
        root = read_yaml(path)
    except KataError as error:
        faults += error.faults
        return Entry(1)
    return read_node(root, path, shape, faults)


def read_node(root: Node, path: Path, shape: Shape, faults: list[Fault]) -> Entry:
    version = root.value.get("format") if isinstance(root.value, dict) else None
    if version and str(version.value).isdecimal() and float(str(version.value)) > FORMAT:
        message = f"format {version.value} is newer than this grader, which reads {FORMAT}."
        raise KataError(Fault(path, version.line, f"{message} Update the grader."))
    entry = shape.read(root, path.name, lambda line, told: faults.append(Fault(path, line, told)))
    return Entry(1) if entry is None else entry


def _scalar(schema: dict[str, Any], convert: Callable[[Node], Any]) -> Shape:
    """`convert` raises ValueError with the rest of a sentence that starts with the key."""

    def read(node: Node, key: str, complain: Complain) -> Any:
        try:
            if not isinstance(node.value, str):
                raise ValueError(f"needs one value, but YAML reads a list or mapping. {QUOTE_IT}")
            return convert(node)
        except ValueError as error:
            return complain(node.line, f"`{key}` {error}")

    return Shape(read, schema)


def _data(node: Node) -> str:
    if node.binary:
        raise ValueError("cannot be `!!binary`, which is only for `files` and `writes`.")
    if node.folded:
        raise ValueError("is on several lines, which YAML would join. Write `|` after the colon.")
    if node.commented:
        raise ValueError(f"has a `#`, which starts a comment in YAML. {QUOTE_IT}")
    if "\xa0" in node.value:
        raise ValueError(f"has {NO_BREAK_SPACE} If it is meant, put the text in a file.")
    return str(node.value)


def _bytes(node: Node) -> bytes:
    text = "".join(str(node.value).split())
    if len(text) % 4 or not re.fullmatch(r"[A-Za-z0-9+/]*={0,2}", text):
        raise ValueError("is `!!binary`, but its text is not Base64.")
    return binascii.a2b_base64(text)


def _name(node: Node) -> str:
    if not str(node.value).strip():
        raise ValueError("is empty. Give it a value, or remove it.")
    return str(node.value).strip()


def _class_name(node: Node) -> str:
    if not re.fullmatch(r"(\w+(\.|::))*[^\W\d]\w*", str(node.value)):
        raise ValueError(f"needs the name of a class, such as ValueError, not `{node.value}`.")
    return re.split("[.:]", str(node.value))[-1]


def _flag(node: Node) -> bool:
    word = str(node.value).lower()
    if word not in ("true", "yes", "on", "false", "no", "off"):
        raise ValueError(f"must be true or false, not `{node.value}`.")
    return word in ("true", "yes", "on")


def _pattern(node: Node) -> str:
    try:
        return re.compile(str(node.value)).pattern
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}.") from error


_ANY_SCALAR = {"type": ["string", "number", "boolean", "null"]}  # Editors see `010` as a number.
TEXT = _scalar(_ANY_SCALAR, lambda node: node.value)
DATA = _scalar(_ANY_SCALAR, _data)
NAME = _scalar(_ANY_SCALAR, _name)
FLAG = _scalar({"type": "boolean"}, _flag)
PATTERN = _scalar({"type": "string"}, _pattern)
CLASS = _scalar({"type": "string"}, _class_name)
ANYTHING = Shape(lambda node, key, complain: node, {})


def number(least: float, most: float) -> Shape:
    def convert(node: Node) -> Fraction:
        text = str(node.value)
        is_number = re.fullmatch(r"\+?(\d{1,20}\.?\d{0,20}|\.\d{1,20})([eE][-+]?\d{1,2})?", text)
        if not is_number or not least <= float(text) <= most:
            raise ValueError(f"must be a plain number from {least:g} to {most:,}, not `{text}`.")
        return Fraction(text)

    # YAML 1.1 editors take `1e-6` for a string.
    schema = {"type": ["number", "string"], "pattern": "^[0-9.]+[eE][-+]?[0-9]+$"}
    return _scalar({**schema, "minimum": least, "maximum": most}, convert)


def choice(*words: str) -> Shape:
    def convert(node: Node) -> str:
        if node.value not in words:
            raise ValueError(f"cannot be `{node.value}`. {suggestion(str(node.value), words)}")
        return str(node.value)

    # YAML 1.1 editors take `off` for false.
    return _scalar({"enum": [*words, False] if "off" in words else list(words)}, convert)


def one_or_map_of(item: Shape) -> Shape:
    return plain_or_map(item, map_of(item))


def plain_or_map(plain: Shape, mapping: Shape) -> Shape:
    def read(node: Node, key: str, complain: Complain) -> Any:
        return (mapping if isinstance(node.value, dict) else plain).read(node, key, complain)

    return Shape(read, {"anyOf": [plain.schema, mapping.schema]})


def list_or_record(item: Shape, whole: Shape) -> Shape:
    def read(node: Node, key: str, complain: Complain) -> Any:
        return (whole if isinstance(node.value, dict) else list_of(item)).read(node, key, complain)

    return Shape(read, {"anyOf": [list_of(item).schema, whole.schema]})


def file_content() -> Shape:
    """Text, the bytes of a `!!binary` value, or an Entry whose `from` is a path."""
    path = record(**{"from": Field(NAME, "A file to take, byte for byte.", required=True)})

    def read(node: Node, key: str, complain: Complain) -> Any:
        plain = _scalar({}, _bytes) if node.binary else DATA
        return (path if isinstance(node.value, dict) else plain).read(node, key, complain)

    return Shape(read, {"anyOf": [DATA.schema, path.schema]})


def list_of(item: Shape) -> Shape:
    """One plain value may stand for a list of one."""

    def read(node: Node, key: str, complain: Complain) -> Any:
        if isinstance(node.value, dict):
            return complain(node.line, f"`{key}` needs a list. Start each entry with `- `.")
        nodes = node.value if isinstance(node.value, list) else [node] if node.value else []
        values = [item.read(child, key, complain) for child in nodes]
        return [value for value in values if value is not None]

    schema = {"type": "array", "items": item.schema}
    is_record = item.schema.get("type") == "object"
    return Shape(read, schema if is_record else {"anyOf": [schema, item.schema]})


def map_of(item: Shape) -> Shape:
    schema = {"type": "object", "additionalProperties": item.schema}
    return Shape(_mapping(lambda _: item, {}), schema)


def record(**fields: Field) -> Shape:
    schema = {
        "type": "object",
        "properties": {k: {"description": f.about, **f.shape.schema} for k, f in fields.items()},
        "required": [key for key, field in fields.items() if field.required],
        "additionalProperties": False,
    }
    return Shape(_mapping(lambda key: fields[key].shape if key in fields else None, fields), schema)


def record_of(kind: type, **more: Field) -> Shape:
    """The format of a named tuple whose fields are written `name: Annotated[str, Field(...)]`.

    `more` are the keys of the file that the tuple does not keep.
    """
    return record(**fields_of(kind), **more)


def fields_of(kind: type) -> dict[str, Field]:
    notes = {name: getattr(hint, "__metadata__", ()) for name, hint in kind.__annotations__.items()}
    return {name: fields[0] for name, fields in notes.items() if fields}


def _mapping(
    shape_of: Callable[[str], Shape | None], fields: Mapping[str, Field]
) -> Callable[[Node, str, Complain], Any]:
    def read(node: Node, owner: str, complain: Complain) -> Any:
        if not isinstance(node.value, dict):
            example = f", such as `{next(iter(fields))}: ...`" if fields else ""
            return complain(node.line, f"`{owner}` needs `key: value` lines here{example}.")
        entry = Entry(node.line)
        misspelt = False
        for key, child in node.value.items():
            if (shape := shape_of(key)) is None:
                misspelt = True
                is_stray = child.value == "" and not key.isidentifier()
                advice = CUT_AT_COMMA if is_stray else suggestion(key, fields)
                complain(child.line, f"unknown key `{key}`. {advice}")
            elif (value := shape.read(child, key, complain)) is not None:
                entry[key], entry.lines[key] = value, child.line
        entry.damaged = len(entry) < len(node.value)
        missing = [key for key, field in fields.items() if field.required and key not in entry]
        for key in missing:
            if key not in node.value and not misspelt:
                complain(node.line, f"this entry needs `{key}`. {fields[key].about}")
        return None if missing else entry

    return read
