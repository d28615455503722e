"""The class page: one file, of records as JSON and the scripts that show them.

It is written piece by piece, whatever the class's size.
"""

import base64
import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from string import Template

from grader.text import decode

FOLDER = Path(__file__).parent
Record = Mapping[str, object]


def page(
    overview: Record, details: Iterable[Record] = (), further_files: Sequence[Path] = ()
) -> Iterator[bytes]:
    """`details` are in the order of the overview's students. A served page fetches them instead.

    Each script is a module, imported by its bare name. `further_files` are more scripts and styles,
    and a `main.js` among them takes the place of the page's own.
    """
    files = [FOLDER / "page.css", *sorted(FOLDER.glob("scripts/*.js")), *further_files]
    modules = {path.stem: _data_address(path) for path in files if path.suffix == ".js"}
    imports, start = json.dumps({"imports": modules}), 'import "main";'
    yield (
        Template(decode((FOLDER / "page.html").read_bytes()))
        .substitute(
            style="\n".join(decode(path.read_bytes()) for path in files if path.suffix == ".css"),
            allowed=" ".join(map(_hash_source, (imports, start))),
            imports=imports,
            start=start,
        )
        .encode()
    )
    yield _data_block("overview", overview)
    for record in details:
        yield _data_block("details", record)


def as_json(record: Record) -> bytes:
    """No text in it can end a script element."""
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return text.encode(errors="backslashreplace")


def _data_block(name: str, record: Record) -> bytes:
    return (
        f'<script type="application/json" class="{name}">'.encode()
        + as_json(record)
        + b"</script>\n"
    )


def _data_address(script: Path) -> str:
    return "data:text/javascript;charset=utf-8;base64," + _base64(script.read_bytes())


def _hash_source(script: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(script.encode()).digest())}'"


def _base64(content: bytes) -> str:
    return decode(base64.b64encode(content))
