"""Where, in one folder of work, each part of a kata may find its files."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from grader.files import FILE, FOLDER, Item, Tree
from grader.load.kata.kata import Kata
from grader.load.kata.project import fits, is_glob
from grader.load.submission.named_files import is_renamed
from grader.load.submission.sources import ending

MOST_WRAPPERS = 20  # Folders that hold only the next one.


class Place(NamedTuple):
    tree: Tree
    folder: str = ""  # Its path in the whole of the work.
    file: str = ""  # The one that is meant, if that is known.


def places_for(part: Kata, whole: Kata, tree: Tree, file: str) -> Iterator[Place]:
    """The likeliest first. `file` is one that the user named, which stands alone."""
    if file:
        yield from [Place(tree, "", file)] if _claims(part, file) else []
        return
    tree, home = _unwrapped(tree, whole)
    names = tree.names()
    for name in (n for n in names if _same(n, part.name) and tree.find(n).kind == FOLDER):
        if any(not part.languages.ignores(each) for each in tree.names(name)):
            yield Place(tree.under(name), f"{home}{name}/")
    if not part.project.submit:
        own = (name for name in names if _claims(part, name) and tree.find(name).kind == FILE)
        yield from (Place(tree, home, name) for name in own)
        return
    others = [other for other in whole.parts if other.name != part.name]

    def is_anothers(name: str) -> bool:
        """A glob does not take what another part names."""
        if tree.find(name).kind == FOLDER:
            is_own = any(each.startswith(f"{name}/") for each in part.project.submit)
            return not is_own and any(_same(name, other.name) for other in others)
        return not _names(part, name) and any(_names(other, name) for other in others)

    children = tree.find("").children()
    kept = {name: children[name] for name in names if not is_anothers(name)}
    yield Place(Tree(tree.label, Item(FOLDER, children=lambda: kept)), home)


def _unwrapped(tree: Tree, whole: Kata) -> tuple[Tree, str]:
    home = ""
    for _depth in range(MOST_WRAPPERS):
        names = [name for name in tree.names() if not whole.languages.ignores(name)]
        if len(names) != 1 or tree.find(names[0]).kind != FOLDER:
            break
        if any(
            _same(names[0], part.name)
            or any(s.startswith(f"{names[0]}/") for s in part.project.submit)
            for part in whole.parts
        ):
            break
        tree, home = tree.under(names[0]), f"{home}{names[0]}/"
    return tree, home


def _claims(part: Kata, name: str) -> bool:
    globs = (PurePosixPath(each).name for each in part.project.submit if is_glob(each))
    return _names(part, name) or any(fits(name, each) for each in globs)


def _names(part: Kata, name: str) -> bool:
    """With no `submit`, its file has its own name."""
    if part.project.submit:
        return any(is_renamed(name, each) for each in part.project.submit if not is_glob(each))
    is_source = any(ending(name) in part.languages.by_id[each].endings for each in part.allowed)
    return is_source and is_renamed(name, part.name + ending(name))


def _same(one: str, other: str) -> bool:
    return one.casefold().replace("-", "_") == other.casefold().replace("-", "_")
