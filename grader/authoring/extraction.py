"""Finds every message with Babel: the grader's in Python, templates and YAML, and a kata's own."""

import contextlib
import io
import os
import re
import runpy
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

import yaml
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from grader.load.comments import comments_in
from grader.load.kata.kata import Kata
from grader.places import PACKAGE
from grader.text import decode

KEYWORDS: dict[str, Any] = {"_": None, "N_": None, "ngettext": (1, 2)}
FOR_TRANSLATORS = "Translators:"  # A comment that starts so is copied to the catalogue.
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
    shipped = package / "shipped" if (package / "shipped").is_dir() else package.parent
    jinja = "jinja2.ext:babel_extract", {"silent": "false"}
    sources: list[tuple[Path, str, Any, Any]] = [
        (package, "**/*.py", "python", {}),
        (package, "languages/*/*.jinja", *jinja),
        (package, "web/**/*.jinja", *jinja),
        *((package, files, _from_yaml, {"wanted": each}) for files, each in YAML_FILES.items()),
        (shipped, "noxfile.py", "python", {}),
        (shipped, "integrations/*/*.py", "python", {}),
        (shipped, "student_templates/generic/*/*.*", _from_starter, {}),
    ]
    for top, files, method, options in sources:
        paths = (p for p in sorted(top.glob(files)) if p.relative_to(top).parts[0] != "shipped")
        _add_files(catalogue, paths, package.parent if top == package else top, method, options)
    return catalogue


def extract_kata(kata: Kata, with_model: bool = True) -> Catalog:
    """All that a student reads of it but the statement and the traps. Its parts have their own."""
    catalogue = Catalog(project=kata.name, header_comment="", charset="utf-8", fuzzy=False)
    for text, file in names_in(kata).items():
        catalogue.add(text, locations=[(file, 0)]).flags.discard("python-format")
    model = kata.folder / "model.py" if with_model else None
    scripts = filter(Path.is_file, filter(None, (model, kata.checker)))
    _add_files(catalogue, scripts, kata.folder, "python", {})
    starters = sorted(kata.root.glob(f"student_templates/{kata.name}/*/*.*"))
    _add_files(catalogue, starters, kata.root, _from_starter, {})
    return catalogue


def names_in(kata: Kata) -> dict[str, str]:
    """Its title and the like, and the names of its groups and cases, each with its file."""
    about = [kata.settings.get(key, "") for key in ("title", "idea", "difficulty")]
    cases = [] if kata.parts else [each for each in kata.cases if each not in kata.found.cases]
    names = {text: case.file.name for case in cases for text in (case.name, case.group)}
    names |= dict.fromkeys(about, "kata.yaml")
    return {text: file for text, file in names.items() if text}


def _add_files(
    catalogue: Catalog, paths: Iterable[Path], top: Path, method: Any, options: Any
) -> None:
    for path in paths:
        name = Path(os.path.relpath(path, top)).as_posix()
        # Babel warns of any f-string in a call, even where it is only a placeholder's value.
        with contextlib.redirect_stderr(io.StringIO()):
            found = extract_from_file(method, path, KEYWORDS, [FOR_TRANSLATORS], options)
        for line, text, comments, _context in found:
            message = catalogue.add(text, locations=[(name, line)], auto_comments=comments)
            message.flags.discard("python-format")  # Babel's guess, at any per cent sign.


def _from_starter(
    file: IO[bytes], keywords: object, tags: object, options: object
) -> Iterator[tuple[int, str, str, list[str]]]:
    """An extractor, as Babel calls one."""
    return ((1, "_", text, []) for text in comments_in(decode(file.read())))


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
    sys.argv.insert(1, "messages")
    runpy.run_module("grader", run_name="__main__")
