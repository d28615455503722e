"""A repository for students: statements, visible cases and stored hints, but no answers' source."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from grader.authoring.writing import copy_files, new_folder, to_yaml
from grader.diagnose.pool import LivePool
from grader.diagnose.stored import pack
from grader.errors import UsageError
from grader.judge.examiner import Examiner
from grader.load.cases import Case, Data
from grader.load.kata import STORED_HINTS, Kata
from grader.load.yamlfile import Node, read_text, read_yaml
from grader.places import PACKAGE, SHIPPED, short, workspace
from grader.sandbox.box import scratch_folder
from grader.sandbox.modes import contained

MARKER = ".handout"
INLINE_BYTES = 1 << 16
TOOLS = ("noxfile.py", "scripts", "docs/students.md", ".github/workflows/grade.yml")
FIRST_TIME_ONLY = ("README.md", "LICENSE", ".gitignore", ".gitattributes")  # The course's to edit.
README = """\
# Katas

You need Python 3.10 or newer, and nox (`python3 -m pip install nox`).

    nox -s list
    nox -s grade -- katas/{first}

The first `grade` puts a starter in `submissions/{first}/` and tells you what to do next. Keep all
your work in `submissions/`: updates from your course replace the other folders.

[The student's guide](docs/students.md) covers Windows, other languages and taking an update.
"""


def write_handout(katas: Sequence[Kata], folder: Path, sandbox: str, jobs: int) -> None:
    with new_folder(folder) as draft:
        _fill(draft, katas, sandbox, jobs)


def update_handout(katas: Sequence[Kata], folder: Path, sandbox: str, jobs: int) -> None:
    """Replaces these katas and the grader, once all of it is ready. submissions/ is not touched."""
    with scratch_folder() as draft:
        for name in _fill(draft, katas, sandbox, jobs):
            target = folder / name
            if name in FIRST_TIME_ONLY and target.exists():
                continue
            if target.is_dir():
                shutil.rmtree(target)
            copy_files(draft / name, target)


def released_katas(folder: Path) -> list[str]:
    if not (folder / MARKER).is_file():
        raise UsageError(f"{short(folder)} is not a handout, so there is nothing to update.")
    return sorted(path.parent.name for path in folder.glob("katas/*/cases.yaml"))


def _fill(draft: Path, katas: Sequence[Kata], sandbox: str, jobs: int) -> list[str]:
    """Returns the paths that a handout owns."""
    copies = {name: SHIPPED / name for name in (*TOOLS, *FIRST_TIME_ONLY[1:])}
    for root in (SHIPPED, workspace(), *(kata.root for kata in katas)):
        found = [root / "languages.yaml", *root.glob("student_templates/generic/*")]
        copies |= {path.relative_to(root).as_posix(): path for path in found if path.exists()}
    for kata in katas:
        _write_kata(kata, draft / "katas" / kata.name, sandbox, jobs)
        copies[f"student_templates/{kata.name}"] = kata.root / "student_templates" / kata.name
    for name, source in copies.items():
        copy_files(source, draft / name)
    copy_files(PACKAGE, draft / "grader", "shipped", "template")

    # The wheel's list of data names folders that a handout lacks.
    project = re.sub(r'(?m)^".*" = "grader/shipped/.*\n', "", read_text(SHIPPED / "pyproject.toml"))
    written = {
        "pyproject.toml": project,
        "README.md": README.format(first=katas[0].name),
        MARKER: "format: 1\n",
    }
    for name, text in written.items():
        (draft / name).write_bytes(text.encode())
    return [*copies, *written, "grader", *(f"katas/{kata.name}" for kata in katas)]


def _write_kata(kata: Kata, target: Path, sandbox_setting: str, jobs: int) -> None:
    if not any(case.points for case in kata.cases if not case.hidden):
        raise UsageError(f"{kata.name} has no visible case with points, so nothing to hand out.")
    target.mkdir(parents=True)
    with (
        contained(sandbox_setting, kata.secrets) as sandbox,
        Examiner(kata, sandbox, jobs) as examiner,
    ):
        cases = examiner.answered(kata.cases)
        visible = [case for case in cases if not case.hidden]
        examiner.vouch_for(visible)  # Students will have nothing to check them against.
        if (kata.folder / STORED_HINTS).exists():
            copy_files(kata.folder / STORED_HINTS, target / STORED_HINTS)
        else:
            pool = LivePool(examiner, cases, kata.traps)
            (target / STORED_HINTS).write_bytes(pack(pool, kata.traps))

    entries = [_entry(case, target, number) for number, case in enumerate(visible, 1)]
    (target / "cases.yaml").write_bytes(to_yaml({"cases": entries}).encode())
    if (kata.folder / "kata.yaml").exists():  # Written afresh: comments may give things away.
        settings = _plain(read_yaml(kata.folder / "kata.yaml"))
        public = {key: value for key, value in settings.items() if not key.startswith("solution")}
        (target / "kata.yaml").write_bytes(to_yaml(public).encode())
    for path in filter(None, (kata.checker, kata.validator, *_statement_files(kata))):
        if not path.resolve().is_relative_to(kata.folder):
            raise UsageError(f"{short(path)} must be inside the kata's folder to be handed out.")
        copy_files(path, target / path.relative_to(kata.folder))


def _entry(case: Case, folder: Path, number: int) -> dict[str, Any]:
    def data(key: str, ending: str, content: Data) -> dict[str, str]:
        if isinstance(content.source, bytes) and content.size <= INLINE_BYTES:
            text = content.text()
            if text.encode() == content.source and "\xa0" not in text:
                return {key: text}
        name = f"data/{number}.{ending}"
        (folder / "data").mkdir(exist_ok=True)
        (folder / name).write_bytes(content.read())
        return {f"{key}_file": name}

    points = int(case.points) if case.points.denominator == 1 else float(case.points)
    entry: dict[str, Any] = {
        "name": case.name,
        "group": case.group or None,
        "points": points,
        "large": case.large,
    }
    entry["validator_args"] = case.validator_args
    given = {key: value for key, value in entry.items() if value is not None}
    return given | data("input", "in", case.input) | data("output", "ans", case.answer)


def _statement_files(kata: Kata) -> list[Path]:
    """The statement, its licence, and the pictures and documents that it links to."""
    statement = kata.folder / "README.md"
    links = (
        re.findall(r'(?:\]\(|src=")([^)"\s#]+)', read_text(statement)) if statement.exists() else []
    )
    documents = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf", ".tex")
    linked = [kata.folder / link for link in links if link.lower().endswith(documents)]
    inside = [path for path in linked if path.resolve().is_relative_to(kata.folder)]
    return [statement, *kata.folder.glob("LICEN[CS]E*"), *inside]


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(child) for key, child in node.value.items()}
    return list(map(_plain, node.value)) if isinstance(node.value, list) else node.value
