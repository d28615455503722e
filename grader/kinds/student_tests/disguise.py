"""Keeps tests from telling programs apart by anything but what they do."""

import ast
import base64
import random
import re
import zlib
from collections.abc import Iterable

from grader.load.values import parse_python
from grader.text import decode

# With the same seed in every run, a test that draws at random gives one verdict.
WRAPPER = """\
__import__("random").seed(0)
exec(compile(__import__("zlib").decompress(__import__("base64").b16decode("{}")), "<>", "exec"))
"""
LOOKS_AT_CODE = re.compile(r"__code__|[fg]i?_code|co_(code|consts|names|varnames)|getsource\w*")
DISASSEMBLERS = ("dis", "marshal")
MOST_PADDING = 4000


def disguised(text: str, seed: str) -> bytes:
    """It does the same. None of its words can be read, and its size and hash are the seed's."""
    rng = random.Random(seed)
    padding = rng.randbytes(rng.randrange(MOST_PADDING)).hex()
    packed = zlib.compress(f"{ast.unparse(parse_python(text))}\n# {padding}\n".encode())
    return WRAPPER.format(decode(base64.b16encode(packed))).encode()


def looks_at_code(tests: Iterable[bytes]) -> bool:
    """Whether they take a function apart, as opposed to calling it."""
    for text in tests:
        try:
            nodes = list(ast.walk(parse_python(decode(text))))
        except SyntaxError:
            continue
        for node in nodes:
            match node:
                case ast.Attribute(attr=name) | ast.Constant(str(name)) | ast.alias(name) if (
                    LOOKS_AT_CODE.fullmatch(name)
                ):
                    return True
                case ast.Import([ast.alias(name), *_]) | ast.ImportFrom(name) if (
                    name in DISASSEMBLERS
                ):
                    return True
    return False
