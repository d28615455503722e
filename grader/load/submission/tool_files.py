"""Leaves out of a submission what editors, build tools and virtual environments put there."""

import fnmatch
from posixpath import basename, splitext

from grader.files import Tree
from grader.load.languages.table import Languages
from grader.load.submission.sources import SourceReader, ending, imported_words


def own_files(reader: SourceReader, languages: Languages, most: int) -> list[str]:
    """The names of the student's own files.

    A name such as `build` may be the student's own, so it stays if a source imports it, or if
    there is no source anywhere else.
    """
    tree = reader.tree
    set_aside: set[str] = set()
    kept: set[str] = set()

    def wanted(name: str) -> bool:
        if languages.ignores(basename(name)):
            return False
        if name not in kept and _is_left_by_a_tool(name, tree, languages):
            set_aside.add(name)
            return False
        return True

    names = list(tree.walk(wanted, most))
    if not set_aside:
        return names
    endings = languages.endings
    sources = [name for name in names if ending(name) in endings]
    by_ending = {end: each for each in reversed(languages.by_id.values()) for end in each.endings}
    words = {
        word
        for name in sources
        if ending(name) in by_ending
        for word in imported_words(reader.read(name), by_ending[ending(name)])
    }
    kept = {
        name for name in set_aside if not sources or splitext(basename(name))[0].lower() in words
    }
    return list(tree.walk(wanted, most)) if kept else names


def _is_left_by_a_tool(name: str, tree: Tree, languages: Languages) -> bool:
    """`name/` is a folder outside src/, and `*/name` is any folder that holds that name."""
    own, children = basename(name), tree.names(name)
    spellings = [own, *(f"{own}/{child}" for child in children)]
    if children and "src" not in name.split("/"):
        spellings.append(f"{own}/")
    return any(
        fnmatch.fnmatchcase(spelling, pattern)
        for pattern in languages.left_by_tools
        for spelling in spellings
        if ("/" in spelling) == ("/" in pattern)
    )
