"""`messages`: start or update the .po files of a course, of its katas and of the grader."""

import argparse
import re
from pathlib import Path

from babel.messages.catalog import Catalog

from grader.authoring import catalogues, stamps
from grader.authoring.extraction import extract, extract_kata
from grader.authoring.handout import MANIFEST
from grader.errors import UsageError
from grader.kinds import outline_kata
from grader.load.kata.kata import Kata
from grader.load.kata.lookup import is_kata, kata_folders
from grader.load.kata.translation import TAG
from grader.messages import ENGLISH, LOCALES
from grader.places import PACKAGE, short, workspace, write_atomically
from grader.report.terminal import say
from grader.report.wording import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "a language to start, such as fr or pt_BR"
    add("languages", metavar="LANG", nargs="*", type=_tag, help=about)
    about = "only record that these files, such as README.ko.md, now match their English"
    add("--stamp", metavar="FILE", nargs="+", type=Path, help=about)


def main(arguments: argparse.Namespace) -> int:
    if arguments.stamp:
        for path in arguments.stamp:
            stamps.stamp(path)
        say(f"Stamped {counted(len(arguments.stamp), 'file')}.")
        return 0
    top, template = workspace(), extract()
    if is_kata(top):
        raise UsageError("Run this at the top of the course's repository, which holds katas/.")
    shipped = {path.stem for path in LOCALES.glob("*.po")}
    if top == PACKAGE.parent and not (top / MANIFEST).exists():  # The grader's own source.
        for path in sorted(LOCALES.glob("*.po")):
            _update(path, template)
    for path in _paths(top, [tag for tag in arguments.languages if tag not in shipped]):
        _update(path, template, only_translated=path.stem in shipped)
    for kata in _katas(top):
        if paths := _paths(kata.folder, arguments.languages):
            own = extract_kata(kata)
            for path in paths:
                _update(path, own)
    return 0


def _katas(top: Path) -> list[Kata]:
    wholes = [outline_kata(path) for path in kata_folders().values() if top in path.parents]
    parts = (each.folder / name for each in wholes for name in each.settings.get("includes", ()))
    return [*wholes, *map(outline_kata, filter(Path.is_dir, parts))]


def _paths(folder: Path, new: list[str]) -> list[Path]:
    return sorted({*folder.glob("locale/*.po"), *(folder / "locale" / f"{t}.po" for t in new)})


def _update(path: Path, template: Catalog, only_translated: bool = False) -> None:
    catalogue = catalogues.updated(catalogues.read_catalogue(path), template, only_translated)
    if path.parent == LOCALES:  # Its history has them.
        catalogue.obsolete.clear()
    content = catalogues.as_bytes(catalogue)
    if not path.exists() or path.read_bytes() != content:
        write_atomically(path, content)
    left = sum(each.fuzzy or not catalogues.is_translated(each) for each in catalogue if each.id)
    say(f"{short(path)}: {counted(len(catalogue), 'message')}, {left:,} to translate")


def _tag(text: str) -> str:
    base, dash, region = text.replace("-", "_").partition("_")
    if not re.fullmatch(TAG, tag := base.lower() + dash + region.upper()) or base == ENGLISH:
        raise argparse.ArgumentTypeError("give the code of another language, such as fr or pt_BR")
    return tag
