"""A source file's words and the blocks that they lie in, read in one pass over its syntax tree.

Each language's rules.scm gives nodes their roles:

    @loop                    the keyword of a loop or a comprehension
    @function, @method       a name that is defined, and is called alone or after a dot
    @class, @variable, @field   other names that are defined
    @defined                 a function's name that may be neither
    @body, @list             beside a name, the whole definition and its parameters
    @call, @list             a name that is called, and its arguments
    @member, @receiver       a name after a dot, and what is before the dot
    @words                   text that the parser leaves unread, such as a macro's

Further roles tell which code can run:

    @statement               one at the top of a file, which runs as the file is loaded
    @script                  code that runs only when its file is started as the program
    @implicit                a definition, or its name, that runs without being named
    @derived                 a class whose methods a library may call
    @declared                a name that is imported, exported or declared, and not used there
    @global, @assigned       a name that is said to be global, and any other that is set
    @dynamic                 code that can reach any name, such as `eval`
    @never, @jump            an `if` whose condition is false, and what ends a block
    @wildcard, @default      an import of every name, and a default export
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tree_sitter import Node

from grader.load.languages.syntax import matches, parse, text_of
from grader.load.languages.table import Language

DEFINITIONS = frozenset({"function", "method", "defined", "class"})
SELF = ("self", "this", "cls")
PROSE = re.compile("comment|string|char|regex|escape")  # Kinds of leaf that are not code.
LONGEST_RECEIVER = 200
NO_ROLES: frozenset[str] = frozenset()


@dataclass(eq=False)
class Block:
    """Code that runs or does not run as a whole, apart from the blocks inside it."""

    kind: str  # file, function, class, statement or script.
    file: str
    parent: "Block | None" = None
    name: "Word | None" = None
    roles: set[str] = field(default_factory=set)  # Its node's, and those of nodes in it.
    container: int = 0  # The same for definitions that stand side by side.
    words: list["Word"] = field(default_factory=list)
    strings: list[str] = field(default_factory=list)
    function: "Block | None" = None  # Itself, or the function that it lies in.

    @property
    def title(self) -> str:
        return self.name.text if self.name else ""

    def functions(self) -> Iterator["Block"]:
        """Those that it lies in, the innermost first."""
        function = self.function
        while function:
            yield function
            function = function.parent.function if function.parent else None


@dataclass(eq=False)
class Word:
    text: str
    row: int
    block: Block
    roles: set[str] | frozenset[str]
    receiver: str = ""
    count: int = -1  # Of a function's parameters or a call's arguments.

    @property
    def is_definition(self) -> bool:
        return not DEFINITIONS.isdisjoint(self.roles)

    @property
    def scope(self) -> Block | None:
        """The function in which it is visible. A function's own name is visible outside it."""
        is_title = self.block.name is self and self.block.parent
        return (self.block.parent or self.block if is_title else self.block).function


class FileIndex:
    def __init__(self, language: Language, query: Path, file: str, content: bytes) -> None:
        tree = parse(language, content)
        self.has_error = tree.has_error
        self.top = Block("file", file)
        self.blocks = [self.top]  # Each comes after the one that it lies in.
        self.words: list[Word] = []  # In the order of the source.
        self._roles: dict[int, set[str]] = defaultdict(set)  # These four are by nodes' ids.
        self._receivers: dict[int, str] = {}
        self._counts: dict[int, int] = {}
        self._names: dict[int, int] = {}  # Of definitions.
        for match in matches(language, query, tree):
            self._note(match)
        self._walk(tree)

    def has(self, role: str) -> bool:
        return any(role in block.roles for block in self.blocks)

    def _note(self, match: dict[str, Node]) -> None:
        for role, node in match.items():
            self._roles[node.id].add(role)
        if receiver := match.get("receiver"):
            is_short = receiver.end_byte - receiver.start_byte <= LONGEST_RECEIVER
            self._receivers[match["member"].id] = text_of(receiver) if is_short else "()"
        if name := next((match[role] for role in (*DEFINITIONS, "call") if role in match), None):
            if "body" in match:
                self._names[match["body"].id] = name.id
            if "list" in match:
                listed = match["list"].named_children
                self._counts[name.id] = sum(each.type != "comment" for each in listed)

    def _walk(self, tree: Node) -> None:
        pending = [(tree, self.top, 0)]
        titles: dict[int, Block] = {}
        while pending:
            node, block, container = pending.pop()
            roles = self._roles.get(node.id, NO_ROLES)
            if kind := next((each for each in ("script", "statement") if each in roles), ""):
                block = self._open(kind, block, container)
            if name := self._names.get(node.id):
                kind = "class" if "class" in self._roles[name] else "function"
                block = titles[name] = self._open(kind, block, container)
            block.roles |= roles
            if "words" in roles:
                bare = re.sub(r'"[^"]*"|//.*', "", text_of(node))
                for text in re.findall(r"\w+", bare):
                    self._add(Word(text, node.start_point[0], block, roles))
            elif node.child_count:
                pending += ((each, block, node.id) for each in self._reachable(node)[::-1])
            elif not (node.is_named and PROSE.search(node.type)):
                about = self._receivers.get(node.id, ""), self._counts.get(node.id, -1)
                self._add(word := Word(text_of(node), node.start_point[0], block, roles, *about))
                if node.id in titles:
                    block.name = word
            elif "string" in node.type:
                block.strings.append(text_of(node))

    def _open(self, kind: str, parent: Block, container: int) -> Block:
        block = Block(kind, parent.file, parent, container=container)
        block.function = block if kind == "function" else parent.function
        if parent.kind == "script":  # A harness runs it for the sake of what it defines.
            parent.kind = "statement"
        self.blocks.append(block)
        return block

    def _add(self, word: Word) -> None:
        self.words.append(word)
        word.block.words.append(word)

    def _reachable(self, node: Node) -> list[Node]:
        """Its children, less those that cannot run. A function is hoisted above a `return`."""
        if self.has_error:
            return node.children
        if "never" in self._roles.get(node.id, NO_ROLES):
            return node.children_by_field_name("alternative")
        kept, has_jumped = [], False
        for child in node.children:
            if not has_jumped or child.id in self._names:
                kept.append(child)
            has_jumped = has_jumped or "jump" in self._roles.get(child.id, NO_ROLES)
        return kept
