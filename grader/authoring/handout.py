"""A repository for students: statements, visible cases and stored hints, but no answers' source."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.authoring.public_kata import write_kata
from grader.authoring.writing import copy_files, new_folder
from grader.errors import UsageError
from grader.load.kata.kata import Kata
from grader.load.yaml.shapes import FORMAT
from grader.load.yaml.tree import read_text
from grader.messages import _, course_catalogues, speaking, translated_locales
from grader.places import PACKAGE, SHIPPED, short, workspace, write_atomically
from grader.run.sandbox.box import scratch_folder

MANIFEST = ".handout.json"  # What was released, so that an update can tell what has been edited.
GUIDE = "docs/students.md"
TOOLS = (
    "noxfile.py",
    "scripts",
    GUIDE,
    ".github/workflows/grade.yml",
    "LICENSE",
    ".devcontainer",
    ".vscode/tasks.json",
    ".gitignore",
    ".gitattributes",
)
README = """\
# Katas

You need Python 3.10 or newer, and nox 2024.4.15 or newer:

    sudo apt install pipx && pipx install nox && pipx ensurepath   # Debian, Ubuntu
    brew install pipx && pipx install nox && pipx ensurepath       # macOS
    py -m pip install nox                                          # Windows; then type `py -m nox`

Then, in a new terminal in this folder:

    nox -s list
    nox -s grade -- katas/{first}

The first `grade` puts a starter in `submissions/{first}/` and tells you what to do next. Keep all
your work in `submissions/`: updates from your course replace the other folders.

[The student's guide](docs/students.md) covers Windows, other languages and taking an update.
"""


def write_handout(katas: Sequence[Kata], folder: Path, sandbox: str, jobs: int) -> None:
    with new_folder(folder) as draft:
        _fill(draft, katas, sandbox, jobs)
        _write_manifest(draft, _digests(draft))


def update_handout(katas: Sequence[Kata], folder: Path, sandbox: str, jobs: int) -> list[str]:
    """Changes only what a handout wrote and nobody has edited. Returns the edited files it kept."""
    released = _read_manifest(folder)
    renewed = ("grader/", *(f"katas/{kata.name}/" for kata in katas))
    kept = []
    with scratch_folder() as draft:
        _fill(draft, katas, sandbox, jobs)
        fresh = _digests(draft)
        del fresh["README.md"]  # That is the course's own from the start.
        stale = [name for name in released if name.startswith(renewed) and name not in fresh]
        for name in (*fresh, *stale):
            target = folder / name
            present = _digest(target) if target.is_file() else None
            if not target.resolve().is_relative_to(folder.resolve()):
                continue
            if present not in (None, released.get(name), fresh.get(name)):
                if released.get(name) != fresh.get(name):
                    kept.append(name)
            elif name in fresh:
                copy_files(draft / name, target)
                released[name] = fresh[name]
            else:
                target.unlink(missing_ok=True)
                del released[name]
    _write_manifest(folder, released)
    return kept


def released_katas(folder: Path) -> list[str]:
    names = (name.split("/") for name in _read_manifest(folder))
    return sorted({parts[1] for parts in names if parts[0] == "katas"})


def _read_manifest(folder: Path) -> dict[str, str]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError) as error:
        message = f"{short(folder)} is not a handout: it has no readable {MANIFEST}."
        raise UsageError(message) from error
    if manifest["format"] > FORMAT:
        raise UsageError(f"{short(folder)} was written by a newer grader. Update this one.")
    return {name: digest for name, digest in manifest["files"].items() if ".." not in name}


def _write_manifest(folder: Path, files: dict[str, str]) -> None:
    manifest = json.dumps({"format": FORMAT, "files": files}, indent=1, sort_keys=True)
    write_atomically(folder / MANIFEST, f"{manifest}\n".encode())


def _digests(folder: Path) -> dict[str, str]:
    files = filter(Path.is_file, folder.rglob("*"))
    return {file.relative_to(folder).as_posix(): _digest(file) for file in files}


def _digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]


def _fill(draft: Path, katas: Sequence[Kata], sandbox: str, jobs: int) -> None:
    copies = {name: SHIPPED / name for name in TOOLS}
    for root in (SHIPPED, workspace(), *(kata.root for kata in katas)):
        found = [root / "languages.yaml", *root.glob("student_templates/generic/*")]
        copies |= {path.relative_to(root).as_posix(): path for path in found if path.exists()}
    copies |= {f"docs/{path.name}": path for path in SHIPPED.glob("docs/students.*.md")}
    copies |= {f"locale/{path.name}": path for path in course_catalogues()}
    for kata in katas:
        write_kata(kata, draft / "katas" / kata.name, sandbox, jobs)
        for name in (f"student_templates/{each.name}" for each in kata.programs):
            copies[name] = kata.root / name
    for name, source in copies.items():
        copy_files(source, draft / name)
    copy_files(PACKAGE, draft / "grader", "shipped", "template")
    # The wheel's list of data names folders that a handout lacks.
    project = re.sub(r'(?m)^".*" = "grader/shipped/.*\n', "", read_text(SHIPPED / "pyproject.toml"))
    (draft / "pyproject.toml").write_bytes(project.encode())
    readme = README.format(first=katas[0].name) + "".join(_links_to_translated_guides())
    (draft / "README.md").write_bytes(readme.encode())


def _links_to_translated_guides() -> Iterator[str]:
    for locale in translated_locales():
        if (guide := locale.version_of(SHIPPED / GUIDE)) != SHIPPED / GUIDE:
            with speaking(locale):
                words = _("Read this guide first")
            yield f"\n[{words}](docs/{guide.name})\n"
