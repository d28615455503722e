"""Write the zip that Gradescope takes as a kata's autograder."""

import argparse
import io
import os
import sys
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.commands import shared
from grader.errors import GraderError, UsageError
from grader.judge.score import worth
from grader.load.cases import case_files
from grader.load.kata import Kata, load_kata
from grader.places import PACKAGE, SHIPPED, short, workspace, write_atomically
from grader.report.terminal import say, warn

HERE = Path(__file__).resolve().parent
# Ubuntu 22.04 has these in apt. Its Node.js is too old for the TypeScript compiler.
USUAL_LANGUAGES = ("python", "c", "cpp", "java", "javascript")


def main() -> int:
    parser = argparse.ArgumentParser("python -m integrations.gradescope.bundle", None, __doc__)
    shared.add_kata(parser)
    add = parser.add_argument
    add("--output", metavar="ZIP", type=Path, default=Path("autograder.zip"))
    add("--cases", metavar="FILE", type=Path, help="a private file of further cases")
    add("--lang", metavar="ID", action="append", help="a language to install; may be repeated")
    arguments = parser.parse_args()
    try:
        if arguments.output.suffix != ".zip":
            raise UsageError("--output must name a .zip file.")
        kata = load_kata(arguments.kata, [arguments.cases] if arguments.cases else [])
        languages = _languages(kata, arguments.lang)
        write_atomically(arguments.output, _zip(kata, arguments.cases, languages))
    except (GraderError, OSError) as error:
        warn(str(error))
        return 2
    say(f"Wrote {arguments.output}, which installs: {', '.join(languages)}.")
    say(f"Set the assignment's Autograder Points to {float(sum(worth(kata).values())):.12g}.")
    return 0


def _languages(kata: Kata, chosen: Sequence[str] | None) -> list[str]:
    restricted = len(kata.allowed) < len(kata.languages.by_id)
    wanted = chosen or (kata.allowed if restricted else USUAL_LANGUAGES)
    names = {"python", *wanted, kata.solution_language, kata.validator_language}
    return [kata.languages.named(name).id for name in sorted(filter(None, names))]


def _zip(kata: Kata, cases: Path | None, languages: list[str]) -> bytes:
    folders = {
        "grader": PACKAGE,
        "scripts": SHIPPED / "scripts",
        f"student_templates/{kata.name}": kata.root / "student_templates" / kata.name,
        "student_templates/generic": SHIPPED / "student_templates" / "generic",
    }
    files = {name: HERE / name for name in ("setup.sh", "run_autograder", "grade_submission.py")}
    for name, folder in folders.items():
        for file in sorted(folder.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                files[f"{name}/{file.relative_to(folder).as_posix()}"] = file
    for file in (file for file in kata.files.every if file.is_relative_to(kata.folder)):
        files[f"katas/{kata.name}/{file.relative_to(kata.folder).as_posix()}"] = file
    for root in (kata.root, workspace()):
        if (root / "languages.yaml").is_file():
            files["languages.yaml"] = root / "languages.yaml"
    own = case_files(kata.folder)
    if cases and cases.resolve() not in own:
        files |= dict(_private_files(kata, cases.resolve()))
    for path in filter(None, (kata.solution, kata.checker, kata.validator, *_data(kata, own))):
        if not Path(os.path.normpath(path)).is_relative_to(kata.folder):
            raise UsageError(f"{short(path)} must be inside the kata's folder to be bundled.")

    contents = {name: file.read_bytes() for name, file in files.items()}
    contents["toolchains.txt"] = "\n".join([*languages, ""]).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in contents.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100755 << 16  # Unix, and executable.
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _private_files(kata: Kata, cases: Path) -> Iterator[tuple[str, Path]]:
    """The cases file, and the data files that it names in their places around it."""
    files = {Path(os.path.normpath(source)): source for source in _data(kata, [cases])}
    files[cases.with_name("private-cases.yaml")] = cases
    top = os.path.commonpath([file.parent for file in files])
    for place, source in files.items():
        yield f"private/{place.relative_to(top).as_posix()}", source


def _data(kata: Kata, files: Sequence[Path]) -> list[Path]:
    return [path for case in kata.cases if case.file in files for path in case.data_files]


if __name__ == "__main__":
    sys.exit(main())
