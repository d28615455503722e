"""Leaves out of a submission what editors, build tools and virtual environments put there."""

import fnmatch
from collections.abc import Callable
from posixpath import basename, splitext

from grader.files import Tree
from grader.load.languages.table import Languages


def without_litter(
    tree: Tree, languages: Languages, most: int, imported: Callable[[str], set[str]]
) -> list[str]:
    """The names of its files. `imported` gives the words by which a source names other files.

    A name such as `build` may be the student's own, so it stays if a source imports it, or if
    there is no source anywhere else.
    """
    set_aside: set[str] = set()
    kept: set[str] = set()

    def wanted(name: str) -> bool:
        if languages.ignores(basename(name)):
            return False
        if name not in kept and _looks_like_litter(name, tree, languages):
            set_aside.add(name)
            return False
        return True

    names = list(tree.walk(wanted, most))
    if not set_aside:
        return names
    endings = languages.endings
    sources = [name for name in names if splitext(name)[1].lower() in endings]
    words = {word for name in sources for word in imported(name)}
    kept = {
        name for name in set_aside if not sources or splitext(basename(name))[0].lower() in words
    }
    return list(tree.walk(wanted, most)) if kept else names


def _looks_like_litter(name: str, tree: Tree, languages: Languages) -> bool:
    """`name/` is a folder outside src/, and `*/name` is any folder that holds that name."""
    own, children = basename(name), tree.names(name)
    spellings = [own, *(f"{own}/{child}" for child in children)]
    if children and "src" not in name.split("/"):
        spellings.append(f"{own}/")
    return any(
        fnmatch.fnmatchcase(spelling, pattern)
        for pattern in languages.litter
        for spelling in spellings
        if ("/" in spelling) == ("/" in pattern)
    )
