"""`start`: copy a starter into submissions/, never over a student's file."""

import argparse

from grader.commands import shared
from grader.errors import UsageError
from grader.files import Tree
from grader.load.kata import Kata, load_kata
from grader.load.starters import starter_files
from grader.load.submission import LANGUAGE_FILE, recorded_language
from grader.places import short
from grader.report.terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_kata(parser)
    shared.add_language(parser)


def main(arguments: argparse.Namespace) -> int:
    say(start(load_kata(arguments.kata), arguments.kata, arguments.lang))
    return 0


def start(kata: Kata, typed_name: str, language_id: str | None) -> str:
    """Returns what the student should do next."""
    folder = shared.submission_folder(kata.folder)
    existing = sorted(file for file in folder.glob("[!.]*") if file.is_file())
    begun = [
        name
        for name in kata.allowed
        if any(file.suffix.lower() in kata.languages.by_id[name].endings for file in existing)
    ]
    recorded = recorded_language(Tree.on_disk(folder), kata) if folder.is_dir() else []
    chosen = language_id or [*recorded, *begun, *kata.allowed][0]
    language = kata.languages.named(chosen)
    if language.id not in kata.allowed:
        raise UsageError(f"{kata.name} must be solved in one of: {', '.join(kata.allowed)}.")

    folder.mkdir(parents=True, exist_ok=True)
    own = [file for file in existing if file.suffix.lower() in language.endings]
    if own:
        news = "You have already started, so your files were left as they are."
    else:
        news = f"Created a {language.name} starter for you."
        starter = {file.name: file.read_bytes() for file in starter_files(kata, language.id)}
        for name, content in (starter or {f"main{language.endings[0]}": b""}).items():
            own.append(folder / name)
            if not own[-1].exists():
                with own[-1].open("xb") as file:
                    file.write(content)
    if language_id:
        (folder / LANGUAGE_FILE).write_text(f"{language.id}\n", encoding="utf-8")
    return (
        f"{news}\n"
        f"  Read:  {short(kata.folder / 'README.md')}\n"
        f"  Edit:  {', '.join(map(short, own))}\n"
        f"  Then:  {shared.command_line('grade', typed_name)}"
    )
