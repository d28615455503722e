"""JSON Schemas for editors, from the definitions that the grader reads files with.

`python -m grader.authoring.schemas` writes them again into schemas/.
"""

import json
from pathlib import Path

from grader.load.kata.formats import FILES


def schema_text(name: str) -> str:
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"{name}.yaml"}
    return json.dumps(header | FILES[name].schema, indent=2) + "\n"


if __name__ == "__main__":
    for name in FILES:
        Path("schemas", f"{name}.schema.json").write_bytes(schema_text(name).encode())
