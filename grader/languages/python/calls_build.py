"""The last step of a build for calls: it guards and compiles the student's main file."""

import contextlib
import marshal
import sys

sys.path.insert(0, ".python")
harness = __import__("kata_calls")

with open(sys.argv[1], "rb") as source, open(harness.COMPILED, "wb") as file:
    marshal.dump(harness.top_level.compiled(source.read(), sys.argv[1]), file)
with contextlib.suppress(FileNotFoundError), open(".python/preload", "r+") as listing:
    listing.read()
    listing.write(" kata_calls")  # See fork.py.
