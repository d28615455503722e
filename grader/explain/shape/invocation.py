"""A program's arguments, files and standard input as one tree."""

import re
from collections.abc import Sequence

from grader.explain.shape.text import TextFormat
from grader.explain.shape.tree import Kind, Node
from grader.load.kata.cases import Data, Input
from grader.numerals import is_number

FILE_NAME = re.compile(r"[\w./-]*\w\.[A-Za-z]\w{0,4}")


class InvocationFormat:
    def __init__(self, inputs: Sequence[Input]) -> None:
        rows = [[data.text() for data in _texts(given)] for given in inputs]
        places = range(max(map(len, rows)))
        self._formats = [TextFormat([row[n] for row in rows if n < len(row)]) for n in places]
        # The arguments that every case has each mean something. Those after them are a list.
        counts = {len(given.args) for given in inputs}
        self._head = min(counts) if len(counts) == 1 else _leading_words(inputs)

    def read(self, given: Input) -> list[Node]:
        names = {*dict(given.files), *given.collect}
        words = tuple(
            Node("fixed" if word in names or FILE_NAME.fullmatch(word) else _kind(word), word)
            for word in given.args
        )
        head, tail = words[: self._head], words[self._head :]
        # An option's value means something else than its neighbours do.
        rest = Node("list", items=tail, opaque=any(each.kind != "word" for each in tail))
        texts = [
            form.trees(data.text()) if data.size else [Node("fixed")]
            for form, data in zip(self._formats, _texts(given), strict=False)
        ]
        if not all(texts):
            return []
        arguments = Node("record", items=(*head, rest))
        return [Node("record", items=(arguments, *(trees[0] for trees in texts)))]

    def write(self, problems: Sequence[Node], like: Input) -> Input:
        arguments, *trees = problems[0].items
        *head, rest = arguments.items
        stdin, *contents = (
            form.data([tree], data) if data.size else data
            for form, tree, data in zip(self._formats, trees, _texts(like), strict=False)
        )
        files = tuple(zip(dict(like.files), contents, strict=True))
        args = tuple(word.text for word in (*head, *rest.items))
        return like._replace(stdin=stdin, args=args, files=files)


def _texts(given: Input) -> list[Data]:
    return [given.stdin, *dict(given.files).values()]


def _kind(word: str) -> Kind:
    return "choice" if re.match(r"--?[A-Za-z]", word) else "word"


def _leading_words(inputs: Sequence[Input]) -> int:
    """How many arguments come before those that are alike in every case, such as a command."""
    shortest = min(len(given.args) for given in inputs)
    for count in range(shortest):
        if len({is_number(word) for given in inputs for word in given.args[count:]}) == 1:
            return count
    return shortest
