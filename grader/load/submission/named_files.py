"""Finding the files that a kata's `submit` names, wherever an upload has put them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from posixpath import basename, dirname, join, splitext

from grader.errors import MissingFile, SeveralPrograms
from grader.files import FILE, Tree
from grader.load.kata.project import Project, fits, is_glob
from grader.load.submission.sources import ending
from grader.messages import _


def find_named(
    tree: Tree, names: Sequence[str], project: Project, file: str, shown: Mapping[str, str]
) -> dict[str, str]:
    """Each file's name in the kata, with its name in the tree, in the order of `submit`.

    `file` is the one that a user named, which is used whatever it is called. `shown` has what
    messages call each entry of `submit`.
    """
    exact = [each for each in project.submit if not is_glob(each) and _is_file(each, tree, names)]
    found = {file_for: file for file_for in _stands_for(file, exact, project) if file}
    for wanted in exact:
        if wanted not in found and not file and tree.find(wanted).kind == FILE:
            found[wanted] = wanted
    for is_it in (_same_path, _same_name, is_renamed):
        for wanted in (each for each in exact if each not in found):
            free = [name for name in _unclaimed(names, found, project) if is_it(name, wanted)]
            found |= {wanted: _nearest(free, tree)} if free else {}
    patterns = [each for each in project.submit if each not in exact]
    for pattern in patterns:
        fitting = _matches(pattern, [name for name in names if not project.excepts(name)])
        found = {meant: name for meant, name in fitting if name not in found.values()} | found
    if not (patterns or found or project.is_part) and len(exact) == 1:
        alike = [n for n in _unclaimed(names, found, project) if ending(n) == ending(exact[0])]
        found |= {exact[0]: alike[0]} if len(alike) == 1 else {}
    if missing := [each for each in exact if each not in found] or ([] if found else patterns):
        raise MissingFile(_not_found(tree.label, [shown[each] for each in missing], names))
    place = {
        name: [fits(name, each) or name == each for each in project.submit].index(True)
        for name in found
    }
    return {name: found[name] for name in sorted(found, key=lambda name: (place[name], name))}


def _is_file(wanted: str, tree: Tree, names: Sequence[str]) -> bool:
    """As opposed to a folder. Some files, such as a Makefile, have no ending."""
    if any(f"/{wanted}/" in f"/{name}" for name in names):
        return False
    return (
        "." in basename(wanted) or basename(wanted)[0].isupper() or tree.find(wanted).kind == FILE
    )


def _stands_for(file: str, exact: Sequence[str], project: Project) -> list[str]:
    tests: list[Callable[[str, str], bool]] = [_same_name, is_renamed]
    if len(exact) == len(project.submit):
        tests.append(lambda name, wanted: ending(name) == ending(wanted))
    fitting = ([wanted for wanted in exact if is_it(file, wanted)] for is_it in tests)
    return next((each for each in fitting if len(each) == 1), [])


def _unclaimed(names: Sequence[str], found: Mapping[str, str], project: Project) -> list[str]:
    """A copy of a supplied file never stands in for one of the student's."""
    wanted = {basename(each) for each in project.submit}
    ours = {basename(each) for each in project.supplied} - wanted
    return [name for name in names if name not in found.values() and basename(name) not in ours]


def _same_path(name: str, wanted: str) -> bool:
    return f"/{name}".endswith(f"/{wanted}")


def _same_name(name: str, wanted: str) -> bool:
    return basename(name).lower() == basename(wanted).lower()


def is_renamed(name: str, wanted: str) -> bool:
    """Sites put a student's number before a name, and browsers and sites a copy's after it."""
    stem, end = map(re.escape, splitext(basename(wanted)))
    copy = r"(-\d+|_\d+| ?\(\d+\)| \d+|( -)? copy|-[0-9a-f-]{36})*"
    return bool(re.fullmatch(rf"(?i)(.*\d[_ -]+)?{stem}{copy}{end}(\.txt)?", basename(name)))


def _nearest(names: Sequence[str], tree: Tree) -> str:
    """The one nearest the top. Between different files at one depth nothing can choose."""
    depth = min(name.count("/") for name in names)
    first, *others = nearest = [name for name in names if name.count("/") == depth]
    sizes = {tree.find(name).size for name in nearest}
    if others and (len(sizes) > 1 or len({tree.find(n).read(1 << 20) for n in nearest}) > 1):
        raise SeveralPrograms(tree.label, nearest)
    return first


def _matches(pattern: str, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """In place, or else inside a folder that wraps the work, or else with its folders lost."""
    tops = {name[: cut.end()] for name in names for cut in re.finditer("/", name)}
    for top in ("", *sorted(tops, key=lambda top: (top.count("/"), top))):
        inside = [name for name in names if name.startswith(top)]
        if fitting := [name for name in inside if fits(name.removeprefix(top), pattern)]:
            yield from ((name.removeprefix(top), name) for name in fitting)
            return
    home = dirname(re.split(r"[*?\[]", pattern)[0]) if is_glob(pattern) else pattern
    for name in names:
        if fits(meant := join(home, basename(name)), pattern):
            yield meant, name


def _not_found(path: str, missing: Sequence[str], names: Sequence[str]) -> str:
    values = {"path": path, "missing": ", ".join(missing), "names": ", ".join(names[:8])}
    if not names:
        return _("This kata needs {missing}, but {path} has no file in it yet.", **values)
    return _(
        "This kata needs {missing}, which is not in {path}. Check the name, and that you handed "
        "the file in. These were found: {names}.",
        **values,
    )
