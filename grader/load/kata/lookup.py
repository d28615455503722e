"""Finding a kata by its name or its path."""

from pathlib import Path

from grader.errors import UsageError, suggestion
from grader.load.kata.case_files import case_files
from grader.messages import _
from grader.places import SHIPPED, workspace


def kata_folders() -> dict[str, Path]:
    """The katas that can be named: this repository's or, outside one, the shipped ones."""
    return _katas_in(workspace()) or _katas_in(SHIPPED)


def find_kata(name: str | Path) -> Path:
    path = Path(name)
    if path.is_dir() and is_kata(path):
        return path.resolve()
    for root in (workspace(), SHIPPED) if path.parent in (Path(), Path("katas")) else ():
        if is_kata(root / "katas" / path.name):
            return (root / "katas" / path.name).resolve()
    if path.is_dir():
        raise UsageError(
            _("{path} is not a kata: it has no cases.yaml. `list` shows the katas.", path=path)
        )
    if path.is_file():
        raise UsageError(_("{path} is a file. Name the kata first, then your program.", path=path))
    missing = _("There is no kata at `{name}`.", name=name)
    raise UsageError(f"{missing} {suggestion(path.name, kata_folders())}")


def is_kata(folder: Path) -> bool:
    return (folder / "kata.yaml").is_file() or bool(case_files(folder))


def _katas_in(root: Path) -> dict[str, Path]:
    return {path.name: path.resolve() for path in sorted(root.glob("katas/*")) if is_kata(path)}
