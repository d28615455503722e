"""Work that a student may think is being graded, and is not."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.files import Tree
from grader.kinds import load_kata
from grader.load.kata.kata import Kata
from grader.load.kata.listing import STORED_HINTS
from grader.load.kata.lookup import kata_folders
from grader.load.starters import is_starter
from grader.load.submission import LANGUAGE_FILE, MAX_FILES, recorded_language
from grader.load.submission.sources import SourceReader
from grader.load.submission.supplied import is_replaced
from grader.load.submission.tool_files import own_files
from grader.messages import _
from grader.places import short, workspace
from grader.practice.work import Work
from grader.report.blocks import Block, Command, Paragraph
from grader.report.wording import is_untouched
from grader.result import Result, Verdict
from grader.text import decode

KATAS_OWN = ("solution", "model", "brute_force")


class Remarks(NamedTuple):
    blocks: list[Block]
    is_about_newest: bool = False  # Whether the file that was saved last was left out.


def language_meant(work: Work) -> str | None:
    """The one that was named, or that of a `start --lang` made after all the other work.

    Marking passes over an untouched starter, but a student who has just asked for one means it.
    """
    record = work.folder / LANGUAGE_FILE
    if work.language or work.named or not (record.is_file() and _has_several_endings(work.folder)):
        return work.language
    kata = load_kata(work.kata)
    [name] = recorded_language(Tree.on_disk(work.folder), kata)
    files, endings = _sources(work.folder, kata), kata.languages.by_id[name].endings
    others = [file for file in files if file.suffix.lower() not in endings]
    is_newest = all(_saved_at(file) < _saved_at(record) for file in others)
    return name if is_newest and 0 < len(others) < len(files) else None


def remarks(work: Work, result: Result) -> Remarks:
    if result.parts:  # Its files are named, and one that is missing has a note.
        return Remarks([])
    file = work.path / result.file if work.path.is_dir() else work.path
    if file.is_file() and not file.stat().st_size:
        return Remarks([Paragraph(_("{file} is empty. Have you saved it?", file=short(file)))])
    said = in_another_language(work, result.language, result.file)
    if said.blocks or result.verdict == Verdict.PASSED:
        return said
    return Remarks(misplaced(work, load_kata(work.kata), None if is_untouched(result) else file))


def in_another_language(work: Work, language_id: str, main: str) -> Remarks:
    """What to say if the folder also holds work, or a starter that was asked for, in another."""
    if not (work.path.is_dir() and _has_several_endings(work.path)):
        return Remarks([])
    kata, tree = load_kata(work.kata), Tree.on_disk(work.path)
    if kata.parts:
        return Remarks([])
    by_id, recorded = kata.languages.by_id, recorded_language(tree, kata)
    language = by_id[language_id]
    names = own_files(SourceReader(tree), kata.languages, MAX_FILES)
    names = [name for name in names if not is_replaced(name, kata.project)]
    files = sorted(filter(Path.is_file, map(work.path.joinpath, names)), key=_saved_at)
    graded = [f for f in files if f.suffix.lower() in (*language.endings, *language.headers)]
    compiled = {file.with_suffix(ending) for file in graded for ending in language.leaves}
    for file in (file for file in reversed(files) if file not in {*graded, *compiled}):
        known = (*recorded, *kata.allowed, *by_id)
        meant = next((name for name in known if file.suffix.lower() in by_id[name].endings), None)
        is_newest = all(_saved_at(each) < _saved_at(file) for each in graded)
        name = str(file.relative_to(work.path))
        if meant and meant not in kata.allowed and is_newest:
            said = _(
                "{file} was not graded: this kata cannot be solved in {language}.",
                file=name,
                language=by_id[meant].name,
            )
            return Remarks([Paragraph(said)], is_about_newest=True)
        if meant not in kata.allowed:
            continue
        is_work = not is_starter(kata, meant, file.read_bytes())
        command = work._replace(language=meant).command("grade")
        if is_work and is_newest:
            said = _(
                "{file} was not graded, though you saved it last. This is about {graded}.",
                file=name,
                graded=main,
            )
            way = Command(_("To grade {file}", file=name), command, "grade")
            return Remarks([Paragraph(said), way], is_about_newest=True)
        if is_work or meant in recorded:
            said = _("{file} was not graded. For that", file=name)
            return Remarks([Command(said, command, "grade")])
    return Remarks([])


def misplaced(work: Work, kata: Kata, graded: Path | None = None) -> list[Block]:
    """What to say about the likeliest file to be the real work.

    Beside a starter, any file out of place may be. Beside work that was `graded`, it must be
    newer, and must look as if it were meant for this kata.
    """

    def is_newer(file: Path) -> bool:
        return not graded or (graded.exists() and _saved_at(file) > _saved_at(graded))

    for file in sorted(work.folder.glob("[!.]*.*.txt")):
        if Path(file.stem).suffix.lower() in kata.languages.endings and is_newer(file):
            cause = _("{file} was not graded, because its name ends in .txt.", file=short(file))
            cure = _(
                "If your work is in it, rename it to {name}, in place of the old one.",
                name=file.stem,
            )
            return [Paragraph(cause), Paragraph(cure)]
    if work.named:
        return []
    loose = _sources(workspace(), kata) + _sources(work.folder.parent, kata)
    named = [file for file in loose if _resembles(file.stem, kata.name)]
    meant = [*named, *_in_misspelt_folders(work, kata), *_beside_statement(kata)]
    others = [f for f in loose if (f.name == graded.name if graded else f.name != "noxfile.py")]
    if not (found := list(filter(is_newer, meant)) or list(filter(is_newer, others))):
        return []
    newest = short(max(found, key=_saved_at))
    said = _(
        "{file} was not graded. If your work is in it, move it into {folder}.",
        file=newest,
        folder=short(work.folder),
    )
    return [Paragraph(said), Command(_("Or type"), work.kata_command("grade", newest), "grade")]


def _in_misspelt_folders(work: Work, kata: Kata) -> Iterator[Path]:
    """Programs in a folder whose name is the kata's but for a capital or a slip."""
    katas, folders = kata_folders(), [*work.folder.parent.glob("*/"), *workspace().glob("*/")]
    for folder in (each for each in folders if each.is_dir() and _resembles(each.name, kata.name)):
        is_right = any(own.exists() and folder.samefile(own) for own in (work.folder, work.kata))
        if not is_right and (folder.name == kata.name or folder.name not in katas):
            yield from _sources(folder, kata)


def _resembles(name: str, kata: str) -> bool:
    import difflib

    name, kata = name.lower(), kata.lower()
    return kata in name or difflib.SequenceMatcher(None, name, kata).ratio() >= 0.8


def _has_several_endings(folder: Path) -> bool:
    """A quick look, which spares most gradings the loading of the kata a second time."""
    endings = set()
    for _parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        endings |= {Path(name).suffix for name in files if not name.startswith(".")}
        if len(endings) > 1:
            return True
    return False


def _beside_statement(kata: Kata) -> list[Path]:
    """Programs in the kata's folder that are no part of the kata."""
    files = [file for file in _sources(kata.folder, kata) if file not in kata.files.public]
    if (kata.folder / STORED_HINTS).exists():  # A handout, which has no solution.
        return files
    mentioned = "".join(decode(path.read_bytes()) for path in kata.folder.glob("*.yaml"))
    return [file for file in files if file.stem not in KATAS_OWN and file.name not in mentioned]


def _sources(folder: Path, kata: Kata) -> list[Path]:
    files = (file for file in folder.glob("[!.#]*") if file.is_file())
    return sorted(file for file in files if file.suffix.lower() in kata.languages.endings)


def _saved_at(file: Path) -> int:
    return file.stat().st_mtime_ns
