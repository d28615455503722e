"""Where code uses what a rule names.

Only what is certain breaks a rule. Where a name may be the student's own, it is taken to be.
"""

import copy
import graphlib
import itertools
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from pathlib import PurePosixPath

from grader.load.languages.index import SELF, Block, Word
from grader.load.submission.entry_points import name_key

NAMING = frozenset({"function", "method", "class", "variable", "field"})
ALIASING = frozenset({"variable", "declared", "assigned"})
# The roles of the definitions that a name can mean when it stands alone, or after an object.
ALONE, AFTER_OBJECT = frozenset({"function", "class"}), frozenset({"method", "field"})


class Code:
    def __init__(self, words: list[Word], files: Iterable[str]) -> None:
        self.words = words
        self.modules = {PurePosixPath(file).stem for file in files}
        self.roles: dict[str, set[str]] = defaultdict(set)  # Of each name's definitions.
        self.functions: dict[str, list[Word]] = defaultdict(list)
        self.variables: dict[tuple[str, Block | None], set[int]] = defaultdict(set)  # Their rows.
        for word in (word for word in words if word.roles & NAMING):
            self.roles[word.text] |= word.roles
            if word.block.name is word and word.block.kind == "function":
                self.functions[word.text].append(word)
            if "variable" in word.roles:
                self.variables[word.text, word.scope].add(word.row)

    def within(self, function: str) -> "Code | None":
        """That function and all that it calls. None if nothing has its name."""
        owner, _, name = function.rpartition(".")
        named = [word for word in self.words if name_key(word.text) == name_key(name)]
        own = [word.block for word in named if word.block.name is word]
        own = [block for block in own if _is_in(block, owner)] or ([] if owner else own)
        # As in `factorial = helper`, or `from math import factorial`.
        aliases = (word for word in named if word.roles & ALIASING and not word.scope)
        blocks = dict.fromkeys(own or (w.block for w in aliases if w.block.kind == "statement"))
        inside: dict[Block | None, list[Block]] = defaultdict(list)
        titled: dict[str, list[Block]] = defaultdict(list)
        for block in dict.fromkeys(word.block for word in self.words):
            titled[block.title].append(block)
            inside[block.parent].append(block)
        pending = list(blocks)
        while pending:
            block = pending.pop()
            found = [each for each in inside[block] if not each.name or "implicit" in each.roles]
            for before, word in itertools.pairwise([None, *block.words]):
                assert word
                is_made = "call" in word.roles or bool(before and before.text == "new")
                found += (each for each in titled[word.text] if self._may_run(word, each, is_made))
            pending += (each for each in dict.fromkeys(found) if each not in blocks)
            blocks |= dict.fromkeys(found)
        narrowed = copy.copy(self)
        narrowed.words = [word for word in self.words if word.block in blocks]
        return narrowed if blocks else None

    def _may_run(self, word: Word, block: Block, is_made: bool) -> bool:
        """A class counts where an object of it is made, and a macro wherever it is named."""
        if not block.name or word.roles & NAMING or not self._visible(word) & block.name.roles:
            return False
        scopes = () if word.receiver or is_made else word.block.functions()
        if any((word.text, scope) in self.variables for scope in scopes):
            return False
        return block.kind == "function" or is_made or "words" in block.roles

    def first_use(self, rule: str, certain: bool) -> Word | None:
        if rule == "recursion":
            return self._recursive_call(certain)
        return next(self._loops() if rule == "loops" else self._phrases(rule, certain), None)

    def _loops(self) -> Iterator[Word]:
        for word in self.words:
            if "loop" in word.roles or ("words" in word.roles and word.text in ("for", "while")):
                yield word

    def _phrases(self, rule: str, certain: bool) -> Iterator[Word]:
        wanted = re.findall(r"\w+|[^\w\s]+", rule)
        for end, word in enumerate(self.words, 1):
            fits = [each.text for each in self.words[max(end - len(wanted), 0) : end]] == wanted
            if fits and not (certain and self._is_own(word)):
                yield word

    def _is_own(self, word: Word) -> bool:
        if word.roles & NAMING or self._visible(word) & self.roles.get(word.text, set()):
            return True
        if word.receiver:
            return False
        same_line = {word.row} if "call" in word.roles else set()  # As in `sum = sum(numbers)`.
        return any(
            not self.variables.get((word.text, scope), set()) <= same_line
            for scope in (None, *word.block.functions())
        )

    def _visible(self, word: Word) -> frozenset[str]:
        """The roles of the student's definitions that it may refer to, apart from variables."""
        receiver = word.receiver
        if not receiver:
            return ALONE
        if receiver in SELF or receiver in self.modules or self._is_class(receiver):
            return NAMING
        is_library = receiver.isidentifier() and receiver not in self.roles  # As in `Arrays.sort`.
        return frozenset() if is_library else AFTER_OBJECT

    def _is_class(self, text: str) -> bool:
        return "class" in self.roles.get(text, ())

    def _recursive_call(self, certain: bool) -> Word | None:
        """A call leads to a group of namesakes, and that to each, so the graph stays linear."""
        groups: dict[Hashable, list[Block]] = defaultdict(list)
        for name in itertools.chain.from_iterable(self.functions.values()):
            seen_as = (roles for roles in (ALONE, AFTER_OBJECT, NAMING) if roles & name.roles)
            places = {name.count, -1}, (name.block.container, None)
            for key in itertools.product([name.text], seen_as, *places):
                groups[key].append(name.block)
        calls: dict[tuple[Hashable, Hashable], Word] = {}
        for word in self.words:
            caller = word.block.function
            if not caller or word.text not in self.functions or word.roles & NAMING:
                continue
            named = word.text, self._visible(word)
            count = word.count if (*named, word.count, None) in groups else -1
            is_near = certain and (*named, count, caller.container) in groups
            group = (*named, count, caller.container if is_near else None)
            is_direct = word.receiver in ("", *SELF) or self._is_class(word.receiver)
            is_certain = "call" in word.roles and is_direct and len(groups.get(group, ())) == 1
            if is_certain or not certain:
                calls.setdefault((caller, group), word)
        graph: graphlib.TopologicalSorter[Hashable] = graphlib.TopologicalSorter()
        for start, end in calls:
            graph.add(end, start)
        for group_key, members in groups.items():
            for member in members:
                graph.add(member, group_key)
        try:
            graph.prepare()
        except graphlib.CycleError as error:
            cycle = set(itertools.pairwise(error.args[1]))
            return next(word for edge, word in calls.items() if edge in cycle)
        return None


def _is_in(block: Block | None, owner: str) -> bool:
    """Whether it lies in a class of that name or, given no name, in no class or function."""
    while block and (block := block.parent):
        if block.name:
            return name_key(block.title) == name_key(owner)
    return not owner
