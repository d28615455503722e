"""Writing YAML that people will read, and folders that appear whole or not at all."""

import contextlib
import shutil
from collections.abc import Iterator
from pathlib import Path

import yaml

from grader.errors import UsageError
from grader.places import appearing, short
from grader.run.sandbox.box import scratch_folder


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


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
