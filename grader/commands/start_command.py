"""`start`: copy a starter into submissions/, never over a student's file."""

import argparse
import itertools
from pathlib import Path

from grader.commands import shared
from grader.commands.work import Work, add_kata, find_work
from grader.errors import UsageError
from grader.files import Tree
from grader.kinds import load_kata
from grader.load.kata.kata import Kata
from grader.load.languages.table import Language
from grader.load.starters import starter_files
from grader.load.submission import LANGUAGE_FILE, recorded_language
from grader.places import short
from grader.report.terminal import say

EARLIER_WORK = ".old"  # Nothing in a folder whose name starts with a dot is graded.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_kata(parser)
    shared.add_language(parser)
    about = f"begin again; your work so far is kept in {EARLIER_WORK}/"
    parser.add_argument("--fresh", action="store_true", help=about)


def main(arguments: argparse.Namespace) -> int:
    work = find_work(arguments.kata, language=arguments.lang)
    say("\n".join(start(load_kata(work.kata), work, arguments.fresh)))
    return 0


def start(kata: Kata, work: Work, fresh: bool = False) -> list[str]:
    """Returns what the student should do next."""
    folder, language = work.folder, _language(kata, work)
    starter = starter_files(kata, language.id)
    folder.mkdir(parents=True, exist_ok=True)
    news = []
    if fresh and shared.is_started(folder):
        news.append(f"Your earlier work is safe in {short(_put_aside(folder))}.")
    own = [file for file in _files(folder) if file.suffix.lower() in language.endings]
    if own:
        news.append("You have already started, so your files were left as they are.")
        news.append(f"To begin again, and keep a copy: {work.command('start', '--fresh')}")
    else:
        news.append(f"Created a {language.name} starter for you.")
        for name, content in (starter or {f"main{language.endings[0]}": b""}).items():
            own.append(folder / name)
            if not own[-1].exists():
                with own[-1].open("xb") as file:
                    file.write(content)
    if work.language:
        (folder / LANGUAGE_FILE).write_text(f"{language.id}\n", encoding="utf-8")
    statement = shared.command_line("show", work.typed_kata)
    return [
        *news,
        f"  Read:  {short(kata.folder / 'README.md')}, or type: {statement}",
        f"  Edit:  {', '.join(map(short, own))}",
        f"  Then:  {shared.command_line('grade', work.typed_kata)}",
    ]


def _language(kata: Kata, work: Work) -> Language:
    """The one asked for, else the one already in use, else the kata's first."""
    endings = {file.suffix.lower() for file in _files(work.folder)}
    begun = [name for name in kata.allowed if endings & {*kata.languages.by_id[name].endings}]
    recorded = recorded_language(Tree.on_disk(work.folder), kata) if work.folder.is_dir() else []
    language = kata.languages.named(work.language or (recorded or begun or kata.allowed)[0])
    if language.id not in kata.allowed:
        raise UsageError(f"{kata.name} must be solved in one of: {', '.join(kata.allowed)}.")
    return language


def _put_aside(folder: Path) -> Path:
    places = (folder / EARLIER_WORK / str(number) for number in itertools.count(1))
    place = next(place for place in places if not place.exists())
    place.mkdir(parents=True)
    for path in list(folder.glob("[!.]*")):
        path.rename(place / path.name)
    return place


def _files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("[!.]*") if file.is_file())
