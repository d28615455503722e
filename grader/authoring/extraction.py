"""Finds every message with Babel, in Python, in starters' templates and in YAML.

`python -m grader.authoring.extraction` writes them to grader/locale/grader.pot, for translators.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import yaml
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from grader.messages import LOCALES
from grader.places import PACKAGE

TEMPLATE = LOCALES / "grader.pot"
KEYWORDS: dict[str, Any] = {"_": None, "N_": None, "ngettext": (1, 2)}
FOR_TRANSLATORS = "Translators:"  # A comment that starts so is copied to the template.
FINDING_KEYS = {"message", "explanation", "advice"}
# For each YAML file: the keys whose values are sentences, and the keys of tables of sentences.
YAML_FILES: dict[str, tuple[set[str], set[str]]] = {
    "explain/catalogue.yaml": (FINDING_KEYS, {"findings", "details"}),
    "languages/*/explain.yaml": (FINDING_KEYS, set()),
}


def extract(package: Path = PACKAGE) -> Catalog:
    catalogue = Catalog(project="kata-grader", header_comment="", charset="utf-8", fuzzy=False)
    methods: dict[str, tuple[Any, Any]] = {
        "**/*.py": ("python", {}),
        "languages/*/*.jinja": ("jinja2.ext:babel_extract", {"silent": "false"}),
        **{files: (_from_yaml, {"keys": keys}) for files, keys in YAML_FILES.items()},
    }
    for files, (method, options) in methods.items():
        for path in sorted(package.glob(files)):
            name = path.relative_to(package.parent).as_posix()
            found = extract_from_file(method, path, KEYWORDS, [FOR_TRANSLATORS], options)
            for line, text, comments, _context in found:
                message = catalogue.add(text, locations=[(name, line)], auto_comments=comments)
                message.flags.discard("python-format")  # Babel's guess, at any per cent sign.
    return catalogue


def _from_yaml(
    file: IO[bytes], keywords: object, tags: object, options: dict[str, Any]
) -> Iterator[tuple[int, str, str, list[str]]]:
    """An extractor, as Babel calls one."""
    keys, tables = options["keys"]

    def sentences(node: yaml.Node | None, key: str, parent: str) -> Iterator[yaml.Node]:
        if isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                yield from sentences(value, name.value, key)
        elif isinstance(node, yaml.SequenceNode):
            for item in node.value:
                yield from sentences(item, key, "")
        elif node and node.value and (key in keys or parent in tables):
            yield node

    for node in sentences(yaml.compose(file, yaml.SafeLoader), "", ""):
        yield node.start_mark.line + 1, "_", node.value, []


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    with TEMPLATE.open("wb") as template:
        write_po(template, extract(), width=100)
