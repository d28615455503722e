"""Writing YAML that people will read, and folders that appear whole or not at all."""

import contextlib
import itertools
import shutil
from collections.abc import Iterator
from pathlib import Path

import yaml

from grader.errors import UsageError
from grader.load.values import Literal
from grader.places import appearing, short
from grader.run.sandbox.box import scratch_folder


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else '"' if "'" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_value(self, value: Literal) -> yaml.Node:
        """On one line and with its strings in quotes, so that Python reads it as YAML does."""
        pending = [node := self.represent_data(value.value)]
        while pending:
            each = pending.pop()
            if isinstance(each, yaml.ScalarNode):
                each.style = '"' if each.tag.endswith(":str") else None
            elif isinstance(each, yaml.CollectionNode):
                each.flow_style = True
                pending += (
                    itertools.chain(*each.value)
                    if isinstance(each, yaml.MappingNode)
                    else each.value
                )
        return node


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(Literal, _Dumper.represent_value)


def to_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 30)


@contextlib.contextmanager
def new_folder(target: Path) -> Iterator[Path]:
    """Yields a folder to fill, which takes the place of `target` only if all goes well."""
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise UsageError(f"{short(target)} is already there and is not empty. Choose a new folder.")
    with scratch_folder() as scratch:
        draft = scratch / target.resolve().name
        draft.mkdir()
        yield draft
        # Someone's shell may be standing in an empty `target`, so that is filled, not replaced.
        for source in list(draft.iterdir()) if target.exists() else [draft]:
            with appearing(target / source.relative_to(draft)) as partial:
                shutil.move(source, partial)


def copy_files(source: Path, target: Path, *left_out: str) -> None:
    """Copy a file or a folder, if it is there, so that it is writable wherever it came from."""
    if source.is_dir():
        for entry in source.iterdir():
            if entry.name not in ("__pycache__", ".DS_Store", *left_out):
                copy_files(entry, target / entry.name, *left_out)
    elif source.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        if source.stat().st_mode & 0o100:
            target.chmod(0o755)
