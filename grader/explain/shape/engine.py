"""Making inputs that keep every rule that the visible ones keep.

Nothing is known of what the statement allows. So each visible input is read into a tree and
measured, and an edited tree counts as valid only if its measures fit those that were seen.
"""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import Protocol

from grader.explain.shape import edits
from grader.explain.shape.invariants import Invariants
from grader.explain.shape.measures import Leaf, measures
from grader.explain.shape.properties import Property, properties_of
from grader.explain.shape.roles import Roles
from grader.explain.shape.tree import Node, fields_of
from grader.load.kata.cases import Input

MOST_WORK = 25_000  # The nodes that are measured in making variations, or in one step of shrinking.
ENOUGH = 24  # Real problems, with which variations need no edits.
TRIES = 12  # Edits for each variation that is wanted.


class Format(Protocol):
    """How one kind of input is read into trees, and written back."""

    def read(self, given: Input) -> list[Node]:
        """A tree for each of the problems that it holds. None at all if it does not fit."""

    def write(self, problems: Sequence[Node], like: Input) -> Input: ...


class Shape:
    def __init__(
        self,
        form: Format,
        inputs: Sequence[Input],
        solution: str = "",
        is_dialogue: bool = False,
        is_validated: bool = False,
    ) -> None:
        """If it `is_validated`, the kata itself will refuse what is not valid."""
        self.format, self._known = form, {given.key for given in inputs}
        problems = {tree: given for given in inputs for tree in form.read(given)}
        self.roles = Roles(list(problems), solution, numbered_menus=is_dialogue)
        self._invariants = Invariants(m for tree in problems for m in measures(self.roles, tree))
        self._valid: set[Leaf] = set().union(*map(_leaves, problems))
        self._is_validated = is_validated
        is_opaque = any(field.opaque for tree in problems for field in fields_of(tree))
        self.certain = is_validated or not is_opaque  # Whether a variation may be shown.
        by_size = sorted(problems.items(), key=lambda each: form.write([each[0]], each[1]).size)
        self._starts = by_size[: max(8, len(problems) * 3 // 4)]

    def allows(self, tree: Node) -> bool:
        if not self.roles.knows(tree):
            return False
        if self._invariants.broken_by(measures(self.roles, tree, self._valid)):
            return False
        self._valid |= _leaves(tree)
        return True

    def properties(self, given: Input) -> list[Property]:
        """An input has the properties of all its problems."""
        trees = list(filter(self.roles.knows, self.format.read(given)))
        found = [each for tree in trees for each in properties_of(self.roles, tree)]
        return [*found, Property("several")] if len(trees) > 1 else found

    def problems(self, given: Input) -> list[Input]:
        """Each as an input of its own."""
        return [self.format.write([tree], given) for tree in self.format.read(given)]

    def variations(self, count: int) -> list[Input]:
        """They are the same on every machine."""
        rng = random.Random(0)
        found: dict[Input, None] = {}
        # With hidden rules, real problems are safer than edited ones, if there are enough.
        edit_counts = (0, 1, 1, 2, 3, 5) if self.certain or len(self._starts) < ENOUGH else (0,)
        work = tries = 0
        while self._starts and len(found) < count and work < MOST_WORK and tries < TRIES * count:
            tree, origin = rng.choice(self._starts)
            edit_count = rng.choice(edit_counts)
            for _ in range(edit_count):
                edited = edits.changed(self.roles, tree, rng)
                tree = edited if edited != tree and self.allows(edited) else tree
            work, tries = work + edit_count * len(fields_of(tree)), tries + max(1, edit_count)
            if (made := self.format.write([tree], origin)).key not in self._known:
                found[made] = None
        return list(found)

    def smaller(self, given: Input) -> Iterator[Input]:
        """Valid inputs that are simpler, the boldest change first."""
        problems = self.format.read(given)
        if len(problems) > 1:
            half = len(problems) // 2
            fewer = [*([each] for each in problems), problems[:half], problems[half:]]
            fewer += [problems[:n] + problems[n + 1 :] for n in range(len(problems))]
            yield from (self.format.write(some, given) for some in fewer)
        for n, tree in enumerate(problems if len(problems) <= 2 else ()):
            if not self.roles.knows(tree):  # As may happen to one of the kata's own probes.
                continue
            seen = {tree}
            options = edits.smaller(self.roles, tree, opaque_too=self._is_validated)
            for edited in itertools.islice(options, MOST_WORK // len(fields_of(tree))):
                if edited not in seen and self.allows(edited):
                    yield self.format.write([*problems[:n], edited, *problems[n + 1 :]], given)
                seen.add(edited)


def _leaves(tree: Node) -> set[Leaf]:
    return {(field.role, field.node.text) for field in fields_of(tree) if field.node.is_leaf}
