"""Macros that hide what the search needs to see: a number, or a loop's head such as `rep(i, n)`."""

import re
from itertools import pairwise
from typing import NamedTuple

DEFINITION = re.compile(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(?:\(([\w, ]*)\))?(.*)")
NUMBER = re.compile(r"\d[\w.]*")
# A directive or a literal, in which nothing is expanded, or else a word.
TOKEN = re.compile(r"""(?m)^[ \t]*#(?:.*\\\n)*.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+""")
DEPTH = 2  # One such macro is often defined by another.


class Macro(NamedTuple):
    parameters: list[str]
    body: str


def with_macros_expanded(text: str) -> str:
    """Every line keeps its number. The text must have no comments."""
    definitions = DEFINITION.findall(text)
    names = [name for name, _, _ in definitions]
    macros = {
        name: Macro(parameters.replace(",", " ").split(), body.strip())
        for name, parameters, body in definitions
        if names.count(name) == 1 and not re.search(r"[#\\]", body)
    }
    heads = {"for", "while"}
    for _ in range(DEPTH):
        heads |= {name for name, each in macros.items() if re.split(r"\W", each.body)[0] in heads}
    loops = {name: each for name, each in macros.items() if name in heads}
    for _ in range(DEPTH if loops else 0):
        text = _expanded(text, loops)
    numbers = {
        n: m.body for n, m in macros.items() if not m.parameters and NUMBER.fullmatch(m.body)
    }
    return _replaced(text, numbers) if numbers else text


def _expanded(text: str, macros: dict[str, Macro]) -> str:
    pieces, done = [], 0
    for word in TOKEN.finditer(text):
        if word.start() >= done and (macro := macros.get(word[0])):
            arguments, end = _arguments(text, word.end())
            if arguments and len(arguments) == len(macro.parameters):
                values = dict(zip(macro.parameters, arguments, strict=True))
                pieces += [text[done : word.start()], _replaced(macro.body, values)]
                done = end
    return "".join(pieces) + text[done:]


def _replaced(text: str, words: dict[str, str]) -> str:
    return TOKEN.sub(lambda word: words.get(word[0], word[0]), text)


def _arguments(text: str, start: int) -> tuple[list[str], int]:
    """Those of a call on one line, and where it ends. None if it is no such call."""
    rest, depth, edges = text[start:].partition("\n")[0], 0, []
    for sign in re.finditer(r"""[(),'"]""", rest) if rest.lstrip().startswith("(") else ():
        if sign[0] in "'\"":
            break
        depth += sign[0] == "("
        if depth == 1:
            edges.append(sign.end())
        depth -= sign[0] == ")"
        if not depth:
            return [rest[a : b - 1].strip() for a, b in pairwise(edges)], start + sign.end()
    return [], start
