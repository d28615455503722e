"""Checks the program's syntax, and compiles it with exit() and quit(), which -S leaves out.

It also compiles our own modules, and lists those which fork.py may import once for all the runs.
"""

import _ast  # `ast` and `importlib.util` take longer to import than this takes to run.
import _frozen_importlib_external as bytecode
import gc
import marshal
import sys

system = __import__("nt" if sys.platform == "win32" else "posix")  # `os` is slow to import.

# With no loader, a traceback looks for the source file and shows its lines.
PRELUDE = "B.exit = B.quit = __import__('sys').exit; __loader__ = None"
# From this fork.py knows that the exit status is 0. It does not if other code ran this file.
ENDING = "__import__('sys').ran_to_end = __import__('sys')._getframe().f_back is None"
TREE_ONLY: int = _ast.PyCF_ONLY_AST
# Importing these early changes nothing that a program can see. `random` reseeds itself in a fork.
HARMLESS = """array bisect collections collections.abc copy dataclasses datetime decimal enum
fileinput fractions functools heapq itertools json math operator os random re statistics string
typing"""
OURS = ".fork/kata_fork.py", ".fork/kata_calls.py"


def save(code: object, source_name: str) -> None:
    with open(source_name + "c", "wb") as file:
        file.write(bytecode.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))  # type: ignore[arg-type]


gc.disable()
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
    ending = "\n" * ((tree.body[-1].end_lineno or 1) - 1) + ENDING
    tree.body += compile(ending, name, "exec", TREE_ONLY).body
    code = compile(tree, name, "exec")
except (SyntaxError, ValueError) as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(1)
save(code, name)
for path in OURS:
    if system.access(path, system.R_OK):
        with open(path, "rb") as source:
            save(compile(source.read(), path, "exec"), path)
        system.remove(path)  # Python would prefer it.

imported = [node.module for node in tree.body if isinstance(node, _ast.ImportFrom)]
imported += [
    each.name for node in tree.body if isinstance(node, _ast.Import) for each in node.names
]
neighbours = {each.partition(".")[0] for each in system.listdir(name.rpartition("/")[0] or ".")}
# A file of the student's with a standard module's name must be the one that is found.
is_shadowed = neighbours & set(getattr(sys, "stdlib_module_names", neighbours))
if ".fork" in system.listdir() and not is_shadowed:
    with open(".fork/preload", "w") as listing:
        listing.write(" ".join(each for each in HARMLESS.split() if each in imported))
sys.stderr.flush()
system._exit(0)  # Clearing up would take a tenth of the time.
