"""Checks the program's syntax, and lists the modules that start.py may import once for all runs."""

import os
import sys

# Importing these early changes nothing that a program can see. `random` reseeds itself in a fork.
HARMLESS = """array bisect collections copy dataclasses datetime decimal enum fileinput fractions
functools heapq itertools json math operator os random re statistics string typing"""

name = sys.argv[1]
try:
    with open(name, "rb") as source:
        code = compile(source.read(), name, "exec")
except (SyntaxError, ValueError) as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(1)

neighbours = {each.partition(".")[0] for each in os.listdir(os.path.dirname(name) or ".")}
# A file of the student's with a standard module's name must be the one that is found.
is_shadowed = neighbours & set(getattr(sys, "stdlib_module_names", neighbours))
if os.path.isdir(".python") and not is_shadowed:
    with open(".python/preload", "w") as listing:
        listing.write(" ".join(each for each in HARMLESS.split() if each in code.co_names))
