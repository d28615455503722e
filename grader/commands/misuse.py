"""What to say, in place of argparse's page of usage, when a command is typed wrongly."""

import argparse
import difflib
import importlib
import re

from grader.commands import FOR_STUDENTS

UNKNOWN = "unrecognized arguments: "


def way_on(parser: argparse.ArgumentParser, message: str) -> str:
    if message.startswith(UNKNOWN):
        message = _on_a_word(re.split("[ =]", message.removeprefix(UNKNOWN))[0], _options(parser))
    return f"{message[:1].upper()}{message[1:]}\nTo see what it takes: {parser.prog} --help"


def _on_a_word(word: str, options: list[str]) -> str:
    if not word.startswith("-"):
        said = f"`{word}` is one word too many."
        if f"--{word}" in options:
            return f"{said} Did you mean `--{word}`?"
        return f"{said} For a language, type `--lang {word}`." if "--lang" in options else said
    said = f"This command has no option `{word}`."
    for name in FOR_STUDENTS:
        other = argparse.ArgumentParser()
        importlib.import_module(f"{__package__}.{name}_command").add_arguments(other)
        if word in _options(other):
            return f"{said} It belongs to the command `{name}`."
    close = difflib.get_close_matches(word.lower(), options, n=1, cutoff=0.7)
    return f"{said} Did you mean `{close[0]}`?" if close else said


def _options(parser: argparse.ArgumentParser) -> list[str]:
    return [*re.findall(r"--\w[\w-]*", parser.format_usage()), "--help"]
