"""JSON Schemas for editors, from the definitions that the grader reads files with.

`python -m grader.authoring.schemas` writes them again into schemas/.
"""

import json
from pathlib import Path

from grader.kinds import KINDS
from grader.load.kata import formats
from grader.load.languages.formats import LANGUAGES

FILES = {
    "kata": formats.kata_file(kind.kata_keys for kind in KINDS),
    "cases": formats.cases_file(kind.case_keys for kind in KINDS),
    "traps": formats.TRAPS,
    "languages": LANGUAGES,
}


def schema_text(name: str) -> str:
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"{name}.yaml"}
    return json.dumps(header | FILES[name].schema, indent=2) + "\n"


if __name__ == "__main__":
    for name in FILES:
        Path("schemas", f"{name}.schema.json").write_bytes(schema_text(name).encode())
