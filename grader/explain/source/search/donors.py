"""What can be borrowed from right programs: the solution and, in a class, those that pass.

Nothing of them is ever shown. All that a student learns is that some change mends a line.
"""

import difflib
import functools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from grader.explain.source.search import formulas
from grader.explain.source.search.change import Change, Tier, edited
from grader.explain.source.search.formulas import Formula, Leaf
from grader.explain.source.search.syntax import Syntax
from grader.load.languages.syntax import descendants

MOST_CONDITIONS, MOST_VARIABLES, MOST_TEXTS = 16, 5, 12
LEAST_LIKENESS = 0.5  # Of two lines. Below it, the whole answer could be pasted into a `print`.
LONG = 60  # Tokens.


class Donors:
    def __init__(self, files: Sequence[Syntax]) -> None:
        self.files = files

    @functools.cached_property
    def numbers(self) -> list[int]:
        found = (formulas.constant(f, node) for f in self.files for node in f.nodes["number"])
        return list(dict.fromkeys(each for each in found if each is not None))

    @functools.cached_property
    def texts(self) -> list[str]:
        written = (f.text(node) for f in self.files for node in f.nodes["literal"])
        found = (
            re.fullmatch(r"""(['"])([ !#$&(-\[\]-z]{1,40}?)(\\n)?\1""", each) for each in written
        )
        return list(dict.fromkeys(each[2] for each in found if each))[:MOST_TEXTS]

    @functools.cached_property
    def conditions(self) -> list[Formula]:
        """Each has a numbered hole in place of each variable."""
        found = (_pattern(f, node) for f in self.files for node in f.nodes["condition"])
        return list(dict.fromkeys(each for each in found if each))[:MOST_CONDITIONS]

    def borrowed_lines(self, syntax: Syntax) -> list[Change]:
        """Each expression gives way to a similar one of a right program. The closest come first."""
        same = (each for each in self.files if each.language.grammar == syntax.language.grammar)
        theirs = {(each.role, each.words): each for f in same for each in _phrases(f)}
        found = [
            offer
            for own in _phrases(syntax)
            for other in theirs.values()
            for offer in _offers(own, other)
        ]
        return list(dict.fromkeys(change for _, change in sorted(found, key=lambda each: -each[0])))


def _pattern(syntax: Syntax, condition: Node) -> Formula | None:
    holes: dict[str, Leaf] = {}

    def hole(node: Node) -> Leaf:
        return holes.setdefault(syntax.text(node), Leaf("hole", len(holes) + 1))

    found = formulas.read(syntax, condition, hole)
    if found is None or not formulas.is_truth(found) or not 0 < len(holes) <= MOST_VARIABLES:
        return None
    return found if len(list(formulas.parts(found))) <= formulas.MOST_NODES - 4 else None


class _Phrase(NamedTuple):
    """A whole expression, as tokens."""

    syntax: Syntax
    node: Node
    role: str
    tokens: list[Node]
    words: tuple[str, ...]
    shape: tuple[str, ...]  # The words, with every variable as an empty one.


def _phrases(syntax: Syntax) -> Iterator[_Phrase]:
    for node in syntax.nodes["value"]:
        if (node.parent and syntax.around("value", node.parent)) or syntax.around("fixed", node):
            continue
        is_statement = node.parent and node.parent.type == "expression_statement"
        if not (is_statement or syntax.is_value(node)) or "\n" in syntax.text(node):
            continue
        tokens = list(_tokens(syntax, node))
        words = tuple(map(syntax.text, tokens))
        shape = tuple("" if syntax.is_variable(each) else syntax.text(each) for each in tokens)
        role = (
            "condition"
            if syntax.has("condition", node)
            else "statement"
            if is_statement
            else "value"
        )
        if len(tokens) <= LONG:
            yield _Phrase(syntax, node, role, tokens, words, shape)


def _tokens(syntax: Syntax, top: Node) -> Iterator[Node]:
    done = 0
    for node in descendants(top):
        is_text = syntax.has("literal", node) and not any(
            map(syntax.is_variable, descendants(node))
        )
        if node.start_byte >= done and (is_text or not node.children):
            done = node.end_byte
            yield node


def _offers(own: _Phrase, other: _Phrase) -> Iterator[tuple[float, Change]]:
    """The other's words with the student's variables, and how alike the two are."""
    matcher = difflib.SequenceMatcher(None, own.shape, other.shape, autojunk=False)
    if (
        own.role != other.role
        or matcher.quick_ratio() < LEAST_LIKENESS
        or matcher.ratio() < LEAST_LIKENESS
    ):
        return
    inner = {v.name: v for v in own.syntax.variables if v.node in own.tokens}
    usable = own.syntax.usable(own.node) | inner
    names: dict[str, str] = {}
    for start, other_start, size in matcher.get_matching_blocks():
        for n in range(size):
            theirs, mine = other.words[other_start + n], own.words[start + n]
            if not own.shape[start + n] and theirs not in names and mine not in names.values():
                names[theirs] = mine
    variables = dict.fromkeys(
        w for w, shape in zip(other.words, other.shape, strict=True) if not shape
    )
    unknown = [each for each in variables if each not in names]
    free = [each for each in usable if each not in names.values()]
    if len(unknown) > 1:
        names |= {each: new for each in unknown for new in free if new.lower() == each.lower()}
        unknown = [each for each in unknown if each not in names]
    ways = (
        [names]
        if not unknown
        else [names | {unknown[0]: each} for each in free if len(unknown) == 1]
    )
    types = {each.name: each.type for each in other.syntax.variables}
    for way in ways:
        if all(new in usable and _fits(types[old], usable[new].type) for old, new in way.items()):
            new = _renamed(other, way)
            if "".join(new.split()) != "".join(own.syntax.text(own.node).split()):
                code = new if own.role == "statement" else f"({new})"
                yield matcher.ratio(), edited(own.syntax, Tier.BORROWED, own.node, code)


def _fits(one: str, other: str) -> bool:
    numbers = r"\b(unsigned|long|ll|short|int|float|double)\b *"
    return re.sub(numbers, "", one) == re.sub(numbers, "", other)


def _renamed(phrase: _Phrase, names: dict[str, str]) -> str:
    text, done, pieces = phrase.syntax.source.text, phrase.node.start_byte, []
    for token, word, shape in zip(phrase.tokens, phrase.words, phrase.shape, strict=True):
        pieces += [text[done : token.start_byte], shape or names[word]]
        done = token.end_byte
    return "".join(pieces)
