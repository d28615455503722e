"""Which of a submission's code a kata's cases can run, as opposed to its tests and dead code.

A definition is reached when code that is reached names it. Where that may or may not be so, it
is reached: leaving out code that runs would be a way round a rule.

In a kata of calls, the statements at the top of a file run too, but most only try the functions
out. One counts if it, or a function that it calls, touches a global name that the cases read.
"""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from grader.load.languages.index import SELF, Block, FileIndex, Word
from grader.load.submission import Submission
from grader.load.submission.entry_points import EntryPoints

PACKAGE_FILES = ("__init__", "index")  # These are loaded by their folder's name.
EXPORTS = "exports"
SETTERS = frozenset({"variable", "assigned", "field"})
Files = Mapping[str, FileIndex]


def reached_words(files: Files, source: Submission, entry: EntryPoints) -> list[Word]:
    """In the order of the source."""
    every = [block for index in files.values() for block in index.blocks]
    first = [n for n in files if n == source.main or _stem(n) in PACKAGE_FILES]
    first += [name for name in files if entry.names_it(_stem(name))]
    roots = list(_roots(files, source, entry))
    reach = _Reach(files, roots, files if source.language.links else first, with_statements=True)
    if any("dynamic" in block.roles for block in reach.blocks):
        roots += (block for block in every if block.kind != "script")
        reach = _Reach(files, roots, files, with_statements=True)
    elif not entry.runs_program:
        running = reach.blocks
        reach = _Reach(files, roots, {block.file for block in running}, with_statements=False)
        _add_set_up(reach, running, every, entry)
    return [word for index in files.values() for word in index.words if word.block in reach.blocks]


def _roots(files: Files, source: Submission, entry: EntryPoints) -> Iterator[Block]:
    """Where the cases come in. A file that the parser misreads is taken whole."""
    links = source.language.links
    mains = [b for index in files.values() for b in index.blocks if b.title.lower() == "main"]
    if links and entry.runs_program:
        yield from [block for block in mains if block.file == source.main] or mains
    for name, index in files.items():
        is_started = entry.runs_program and name == source.main
        is_started |= any(w.text == "__name__" and w.roles & SETTERS for w in index.words)
        for block in index.blocks[1:]:
            is_asked_for = entry.names_it(block.title) or index.has_error
            if is_started if block.kind == "script" else is_asked_for:
                yield block


class _Reach:
    """The blocks that are reached from the roots. Each block and name is followed once."""

    def __init__(
        self, files: Files, roots: Iterable[Block], loaded: Iterable[str], with_statements: bool
    ) -> None:
        self.files, self.with_statements = files, with_statements
        self.blocks: dict[Block, bool] = {}  # False for a class that is defined and not yet used.
        self.order: list[Block] = []
        self._pending: list[Block] = []
        self._unnamed: dict[str, list[Block]] = defaultdict(list)
        self._unloaded: dict[str, list[Block]] = defaultdict(list)
        self._inside: dict[Block, list[Block]] = defaultdict(list)  # What runs when the key does.
        self._waiting: dict[Block, list[Block]] = defaultdict(list)  # And when it is used.
        for name, index in files.items():
            self._unloaded[_stem(name)].append(index.top)
            for block in index.blocks:
                self._place(block)
        for block in roots:
            self._after(self._home(block), block)
        self.add(files[name].top for name in loaded)

    def _place(self, block: Block) -> None:
        if not block.parent:
            return
        if block.kind == "statement" and (self.with_statements or block.parent.kind != "file"):
            self._inside[block.parent].append(block)
        if block.kind == "class" and block.parent.kind == "statement":
            self._inside[block.parent].append(block)
        if block.kind in ("function", "class"):
            self._unnamed[block.title].append(block)
            if _is_implicit(block):
                self._waiting[_owner(block)].append(block)

    def add(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            self._mark(block)
        while self._pending:
            self._follow(self._pending.pop())

    def _mark(self, block: Block, is_used: bool = True) -> None:
        if block not in self.blocks:
            self.order.append(block)
        elif self.blocks[block] or not is_used:
            return
        self.blocks[block] = is_used
        self._pending.append(block)

    def _follow(self, block: Block) -> None:
        for inner in self._inside.pop(block, ()):
            self._mark(inner, is_used=inner.kind != "class")
        names = list(_names_used(block))
        if self.blocks[block]:
            names += [block.title] if block.kind == "class" else []  # It may be in several parts.
            for waiting in self._waiting.pop(block, ()):
                self._mark(waiting)
        if block.parent:
            self._mark(
                block.parent, is_used=block.kind == "function" or block.parent.kind != "class"
            )
        for name in names:
            for named in self._unnamed.pop(name, ()):
                self._after(self._home(named), named)
        paths = [posixpath.basename(text) for text in block.strings]
        for stem in (*(word.text for word in block.words), *paths, *map(_stem, paths)):
            for top in self._unloaded.pop(stem, ()):
                self._mark(top)

    def _after(self, first: Block, block: Block) -> None:
        if first in self.blocks:
            self._mark(block)
        else:
            self._waiting[first].append(block)

    def _home(self, block: Block) -> Block:
        """The function or the file that must run before the block exists."""
        return (block.parent and block.parent.function) or self.files[block.file].top


def _add_set_up(
    reach: _Reach, running: Mapping[Block, bool], every: list[Block], entry: EntryPoints
) -> None:
    """Adds what runs as the files are loaded, and may change what the reached code reads."""
    free = _free_words(every)
    shared = {
        word.text
        for block in running
        for word in free[block]
        if word.roles & SETTERS and word.receiver not in SELF and not word.is_definition
    }
    defined = {block.title for block in every}
    touching: dict[str, list[Block]] = defaultdict(list)
    callers: dict[str, list[Block]] = defaultdict(list)
    for block in running:
        for name in _names_used(block):
            callers[name].append(block)
        for word in free[block]:
            is_passed = word.text in defined and not block.function and not word.is_definition
            is_state = word.text in shared and word.receiver not in SELF
            is_mere_call = "call" in word.roles and not is_state
            if "declared" in word.roles or ((is_state or is_passed) and not is_mere_call):
                touching[word.text].append(block)

    def add_touching(name: str) -> None:
        found = touching.pop(name, [])
        for block in found:  # It grows meanwhile.
            if block.kind == "function":
                found += callers.pop(block.title, [])
                found += callers.pop(_owner(block).title, []) if _is_implicit(block) else []
        reach.add(found)

    for name in [name for name in touching if name == EXPORTS or entry.names_it(name)]:
        add_touching(name)
    for block in reach.order:  # It grows meanwhile.
        read = (word.text for word in free[block] if "declared" not in word.roles)
        for name in (*read, *block.strings):
            add_touching(name)


def _free_words(blocks: list[Block]) -> dict[Block, list[Word]]:
    """Each block's words, less its functions' own variables."""
    variables: dict[Block | None, set[str]] = defaultdict(set)
    outer: dict[Block | None, set[str]] = defaultdict(set)
    for block in blocks:
        words = block.words
        variables[block.function] |= {word.text for word in words if "variable" in word.roles}
        outer[block.function] |= {word.text for word in words if "global" in word.roles}
        triples = zip(words, words[1:], words[2:], strict=False)  # As in `def f(memo=memo)`.
        outer[block.function] |= {
            a.text for a, b, c in triples if (b.text, c.text) == ("=", a.text)
        }

    def is_local(word: Word) -> bool:
        if word.receiver or "call" in word.roles:
            return False
        for function in word.block.functions():
            if word.text in outer[function]:
                return False
            if word.text in variables[function]:
                return True
        return False

    return {block: [word for word in block.words if not is_local(word)] for block in blocks}


def _names_used(block: Block) -> Iterator[str]:
    """A string may be a name too, as in `shape["area"]()`."""
    yield from (w.text for w in block.words if not (w.is_definition or "declared" in w.roles))
    yield from block.strings


def _is_implicit(block: Block) -> bool:
    if not block.name or "implicit" in block.roles:
        return True
    return "method" in block.name.roles and "derived" in _owner(block).roles


def _owner(block: Block) -> Block:
    """The class, function or file that holds it."""
    while block.parent:
        if (block := block.parent).kind != "statement":
            break
    return block


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]
