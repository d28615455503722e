"""Checks the program's syntax, and compiles it with exit() and quit(), which -S leaves out."""

import _ast  # `ast` and `importlib.util` take longer to import than this takes to run.
import _frozen_importlib_external as bytecode
import marshal
import sys

# With no loader, a traceback looks for the source file and shows its lines.
PRELUDE = "B.exit = B.quit = __import__('sys').exit; __loader__ = None"
TREE_ONLY: int = _ast.PyCF_ONLY_AST
name = sys.argv[1]
try:
    with open(name, "rb") as source:
        tree: _ast.Module = compile(source.read(), name, "exec", TREE_ONLY)
    futures = [n for n, node in enumerate(tree.body, 1) if vars(node).get("module") == "__future__"]
    first = tree.body[0] if tree.body else None
    docstring = isinstance(first, _ast.Expr) and isinstance(first.value, _ast.Constant)
    place = max([docstring, *futures])
    prelude = PRELUDE.replace("B", "__import__('builtins')")
    tree.body[place:place] = compile(prelude, name, "exec", TREE_ONLY).body
    code = compile(tree, name, "exec")
except (SyntaxError, ValueError) as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(1)
with open(name + "c", "wb") as file:
    file.write(bytecode.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
