"""Finds every message with Babel, in Python, in starters' templates and in YAML.

`python -m grader.authoring.extraction` writes them to grader/locale/grader.pot, for translators.
"""

import contextlib
import io
import os
import re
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
# Each pattern is sought in a value written out with its keys, as in `/languages/c/name: C`.
IN_A_FINDING = r"/(message|explanation|advice): "
YAML_FILES = {
    "explain/catalogue.yaml": rf"{IN_A_FINDING}|/(findings|details)/[^/]+: ",
    "languages/*/explain.yaml": IN_A_FINDING,
    "languages/repairs/*.yaml": IN_A_FINDING,
    # Only those with words in them: a bare command or statement needs no translation.
    "languages.yaml": r"/install/\w+: ([A-Z]|.*\()|/debug_print: .*`",
}


def extract(package: Path = PACKAGE) -> Catalog:
    catalogue = Catalog(project="kata-grader", header_comment="", charset="utf-8", fuzzy=False)
    methods: dict[str, tuple[Any, Any]] = {
        "**/*.py": ("python", {}),
        "../integrations/*/*.py": ("python", {}),
        "languages/*/*.jinja": ("jinja2.ext:babel_extract", {"silent": "false"}),
        "web/**/*.jinja": ("jinja2.ext:babel_extract", {"silent": "false"}),
        **{files: (_from_yaml, {"wanted": wanted}) for files, wanted in YAML_FILES.items()},
    }
    for files, (method, options) in methods.items():
        for path in sorted(package.glob(files)):
            name = Path(os.path.relpath(path, package.parent)).as_posix()
            # Babel warns of any f-string in a call, even where it is only a placeholder's value.
            with contextlib.redirect_stderr(io.StringIO()):
                found = extract_from_file(method, path, KEYWORDS, [FOR_TRANSLATORS], options)
            for line, text, comments, _context in found:
                message = catalogue.add(text, locations=[(name, line)], auto_comments=comments)
                message.flags.discard("python-format")  # Babel's guess, at any per cent sign.
    return catalogue


def _from_yaml(
    file: IO[bytes], keywords: object, tags: object, options: dict[str, Any]
) -> Iterator[tuple[int, str, str, list[str]]]:
    """An extractor, as Babel calls one."""

    def sentences(node: yaml.Node | None, path: str) -> Iterator[yaml.Node]:
        if isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                yield from sentences(value, f"{path}/{name.value.replace('/', '.')}")
        elif isinstance(node, yaml.SequenceNode):
            for item in node.value:
                yield from sentences(item, f"{path}/-")
        elif node and node.value and re.search(options["wanted"], f"{path}: {node.value}"):
            yield node

    for node in sentences(yaml.compose(file, yaml.SafeLoader), ""):
        yield node.start_mark.line + 1, "_", node.value, []


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    with TEMPLATE.open("wb") as template:
        write_po(template, extract(), width=100)
