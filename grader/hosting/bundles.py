"""The archives that Gradescope and Classroom 50 take as autograders."""

import io
import itertools
import json
import os
import tarfile
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from grader import messages
from grader.errors import UsageError
from grader.hosting.requirements import requirements
from grader.load.kata.case_files import case_files
from grader.load.kata.kata import Kata
from grader.messages import _, course_catalogues
from grader.places import PACKAGE, SHIPPED, short, workspace

SCRIPTS = SHIPPED / "integrations"
SETTINGS = "bundle.json"
CLASSROOM50_BYTES = 10 << 20
USUAL = SCRIPTS / "usual-languages.txt"  # Installed when neither the kata nor the user chooses.


def languages_for(katas: Sequence[Kata], chosen: Sequence[str]) -> list[str]:
    """The ids of those that the image needs, and of the test frameworks."""
    found = set()
    for kata in (each for whole in katas for each in whole.programs):
        restricted = len(kata.allowed) < len(kata.languages.by_id)
        wanted = chosen or (
            kata.allowed if restricted else USUAL.read_text(encoding="utf-8").split()
        )
        names = (
            "python",
            *wanted,
            kata.solution_language,
            kata.validator and kata.validator.language,
        )
        found |= {kata.languages.named(name).id for name in names if name}
        found.update(kata.found.tools)
    return sorted(found)


def gradescope(
    katas: Sequence[Kata],
    cases: Sequence[Path],
    languages: Sequence[str],
    settings: dict[str, object],
) -> bytes:
    """`cases` are further files of cases, for a single kata."""
    folder, tests = katas[0].folder, katas[0].found.files
    own = [*case_files(folder), *(path for path in tests if path.is_relative_to(folder))]
    homes = [each.folder for each in katas[0].parts]
    inside = [path for path in cases if path in own or any(map(path.is_relative_to, homes))]
    cases = [path for path in cases if path not in inside]
    files = _under(PACKAGE, "grader/") | _under(SHIPPED / "scripts", "scripts/")
    files |= _under(SHIPPED / "student_templates" / "generic", "student_templates/generic/")
    files |= {f"locale/{path.name}": path for path in course_catalogues()}
    for name in ("setup.sh", "run_autograder", "grade_submission.py"):
        files[name] = SCRIPTS / "gradescope" / name
    for kata in katas:
        files |= _kata_files(kata, cases)
    private = [f"katas/{katas[0].name}/{path.relative_to(folder).as_posix()}" for path in inside]
    for number, path in enumerate(cases):
        beside = dict(_private_files(katas[0], path, f"private/{number}/"))
        private.append(next(iter(beside)))
        files |= beside
    failed = _("The autograder failed, so this has no score yet. Please tell your instructor.")
    made = {
        SETTINGS: _settings({**settings, "cases": private}),
        "failed.json": json.dumps({"output_format": "text", "output": failed}),
        "requirements.txt": "\n".join([*requirements(), ""]),
        "toolchains.txt": "\n".join([*languages, ""]),
        "packages.txt": "".join(f"{name}\n" for kata in katas for name in kata.packages),
    }
    return _zip(files, made)


def classroom50(handout: Path, settings: dict[str, object]) -> bytes:
    files = _under(handout, "") | {"autograder.py": SCRIPTS / "classroom50" / "autograder.py"}
    if (size := _packed_size(files)) > CLASSROOM50_BYTES:
        raise UsageError(
            f"The bundle would be {size / 2**20:.1f} MiB when packed, and Classroom 50 fetches no "
            "more than 10 MiB. Make the largest cases smaller, or bundle fewer katas."
        )
    return _zip(files, {SETTINGS: _settings(settings)})


def _settings(settings: Mapping[str, object]) -> str:
    """A bundle speaks the language in which it is written."""
    return json.dumps({**settings, "feedback_language": messages.language()})


def locale_of(settings: Mapping[str, object]) -> messages.Locale:
    """In a bundle's folder."""
    return messages.locale_named(str(settings.get("feedback_language"))) or messages.current()


def _packed_size(files: Mapping[str, Path]) -> int:
    """As the .tar.gz that the site makes, with room for a packer that does a little worse."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=6) as archive:
        for name, path in files.items():
            archive.add(path, name)
    return int(buffer.tell() * 1.02)


def is_bundle(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return "grader/pipeline.py" in archive.namelist()


def _kata_files(kata: Kata, extra: Sequence[Path]) -> dict[str, Path]:
    data = (path for case in kata.cases if case.file not in extra for path in case.data_files)
    own = ((k.solution, k.checker, k.validator and k.validator.path) for k in kata.programs)
    for path in filter(None, itertools.chain(*own, data)):
        if not Path(os.path.normpath(path)).is_relative_to(kata.folder):
            raise UsageError(f"{short(path)} must be inside the kata's folder to be bundled.")
    files: dict[str, Path] = {}
    for starters in (f"student_templates/{each.name}/" for each in kata.programs):
        files |= _under(kata.root / starters, starters)
    for file in (Path(os.path.normpath(file)) for file in kata.files.every):
        if file.is_relative_to(kata.folder):
            files[f"katas/{kata.name}/{file.relative_to(kata.folder).as_posix()}"] = file
    for root in (kata.root, workspace()):
        if (root / "languages.yaml").is_file():
            files["languages.yaml"] = root / "languages.yaml"
    return files


def _private_files(kata: Kata, cases: Path, prefix: str) -> Iterator[tuple[str, Path]]:
    """The cases file, then the data files that it names in their places around it."""
    data = (path for case in kata.cases if case.file == cases for path in case.data_files)
    used = [path for path in kata.found.files if not path.is_relative_to(kata.folder)]
    used = [path for path in used if cases in used and path.is_relative_to(cases.parent)]
    files = {Path(os.path.normpath(source)): source for source in (cases, *data, *used)}
    top = os.path.commonpath([file.parent for file in files])
    for place, source in files.items():
        yield prefix + place.relative_to(top).as_posix(), source


def _under(folder: Path, prefix: str) -> dict[str, Path]:
    """An installed package holds the shipped katas and their solutions, which stay behind."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    wanted = (
        path for path in paths if "__pycache__" not in path.parts and path.parts[0] != "shipped"
    )
    return {prefix + path.as_posix(): folder / path for path in wanted}


def _zip(files: Mapping[str, Path], made: Mapping[str, str]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in (*files, *made):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100755 << 16  # Unix, and executable.
            content = made[name] if name in made else files[name].read_bytes()
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
