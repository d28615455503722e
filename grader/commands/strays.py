"""Work that a student may think is being graded, and is not."""

from pathlib import Path

from grader.commands import shared
from grader.commands.work import Work
from grader.files import Tree
from grader.kinds import load_kata
from grader.load.kata.kata import Kata
from grader.load.kata.listing import STORED_HINTS
from grader.load.kata.lookup import kata_folders
from grader.load.starters import is_starter
from grader.load.submission import LANGUAGE_FILE, recorded_language
from grader.places import short, workspace
from grader.report.wording import is_untouched
from grader.result import Result, Verdict

KATAS_OWN = ("solution", "model", "brute_force")


def language_meant(work: Work) -> str | None:
    """The one that was named, or that of a `start --lang` made after all the other work.

    Marking passes over an untouched starter, but a student who has just asked for one means it.
    """
    if work.language or not (_is_mixed(work) and (work.folder / LANGUAGE_FILE).is_file()):
        return work.language
    kata = load_kata(work.kata)
    [name] = recorded_language(Tree.on_disk(work.folder), kata)
    files, endings = _sources(work.folder, kata), kata.languages.by_id[name].endings
    others = [file for file in files if file.suffix.lower() not in endings]
    started = (work.folder / LANGUAGE_FILE).stat().st_mtime
    is_newest = all(file.stat().st_mtime < started for file in others)
    return name if is_newest and 0 < len(others) < len(files) else None


def not_graded(work: Work, result: Result) -> list[str]:
    file = work.path / result.file if work.path.is_dir() else work.path
    if file.is_file() and not file.stat().st_size:
        return [f"{short(file)} is empty. Have you saved it?"]
    if result.verdict == Verdict.PASSED and not _is_mixed(work):
        return []
    kata = load_kata(work.kata)
    said = _other_language(work, kata, result.language)
    if said or result.verdict == Verdict.PASSED:
        return said
    return misplaced(work, kata, None if is_untouched(result) else file)


def misplaced(work: Work, kata: Kata, graded: Path | None = None) -> list[str]:
    """What to say about the likeliest file to be the real work.

    Beside a starter, any stray may be. Beside work that was `graded`, it must be newer, and must
    look as if it were meant for this kata.
    """

    def is_newer(file: Path) -> bool:
        return not graded or (graded.exists() and file.stat().st_mtime > graded.stat().st_mtime)

    for file in sorted(work.folder.glob("[!.]*.*.txt")):
        if Path(file.stem).suffix.lower() in kata.languages.endings and is_newer(file):
            return [
                f"{short(file)} was not graded, because its name ends in .txt.",
                f"If your work is in it, rename it to {file.stem}, in place of the old one.",
            ]
    if work.named:
        return []
    loose = _sources(workspace(), kata) + _sources(work.folder.parent, kata)
    named = [file for file in loose if _is_like(file.stem, kata.name)]
    meant = named + _in_a_like_folder(work, kata) + _beside_statement(kata)
    others = [f for f in loose if (f.name == graded.name if graded else f.name != "noxfile.py")]
    if not (found := list(filter(is_newer, meant)) or list(filter(is_newer, others))):
        return []
    file = max(found, key=lambda each: each.stat().st_mtime)
    return [
        f"{short(file)} was not graded. If your work is in it,",
        f"move it into {short(work.folder)}, or type:",
        f"  {shared.command_line('grade', work.typed_kata, short(file))}",
    ]


def _in_a_like_folder(work: Work, kata: Kata) -> list[Path]:
    """Programs in a folder whose name is the kata's but for a capital or a slip."""
    katas, folders = kata_folders(), [*work.folder.parent.glob("*/"), *workspace().glob("*/")]
    alike = (f for f in folders if f.is_dir() and _is_like(f.name, kata.name))
    return [
        file
        for folder in alike
        if folder.name == kata.name or folder.name not in katas
        if not any(own.exists() and folder.samefile(own) for own in (work.folder, work.kata))
        for file in _sources(folder, kata)
    ]


def _is_like(name: str, kata: str) -> bool:
    import difflib

    name, kata = name.lower(), kata.lower()
    return kata in name or difflib.SequenceMatcher(None, name, kata).ratio() >= 0.8


def _is_mixed(work: Work) -> bool:
    """A quick look, which spares most gradings the loading of the kata a second time."""
    return not work.named and len({file.suffix for file in work.folder.glob("[!.]*")}) > 1


def _other_language(work: Work, kata: Kata, graded: str) -> list[str]:
    """What to say if the folder also holds work, or a starter that was asked for, in another."""
    by_id = kata.languages.by_id
    for file in [] if work.named else _sources(work.folder, kata):
        ending = file.suffix.lower()
        recorded = recorded_language(Tree.on_disk(work.folder), kata)
        meant = next((n for n in (*recorded, *kata.allowed) if ending in by_id[n].endings), None)
        if not meant or ending in by_id[graded].endings:
            continue
        if meant in recorded or not is_starter(kata, meant, file.read_bytes()):
            command = work._replace(language=meant).command("grade")
            return [f"{file.name} was not graded. For that: {command}"]
    return []


def _beside_statement(kata: Kata) -> list[Path]:
    """Programs in the kata's folder that are no part of the kata."""
    files = [file for file in _sources(kata.folder, kata) if file not in kata.files.public]
    if (kata.folder / STORED_HINTS).exists():  # A handout, which has no solution.
        return files
    texts = (path.read_bytes() for path in kata.folder.glob("*.yaml"))
    mentioned = b"".join(texts).decode(errors="replace")
    return [file for file in files if file.stem not in KATAS_OWN and file.name not in mentioned]


def _sources(folder: Path, kata: Kata) -> list[Path]:
    files = (file for file in folder.glob("[!.#]*") if file.is_file())
    return sorted(file for file in files if file.suffix.lower() in kata.languages.endings)
