"""The last step of a build for calls: all that can be done once for every case."""

import _warnings
import marshal
import sys

_warnings.filters.insert(0, ("ignore", None, Warning, None, 0))  # build.py has printed them.
sys.path.insert(0, ".python")
harness = __import__("kata_calls")

with open(sys.argv[1], "rb") as source, open(harness.COMPILED, "wb") as file:
    marshal.dump(harness.compiled(source.read(), sys.argv[1]), file)
try:
    with open(".python/preload", "r+") as listing:  # See fork.py.
        listing.read()
        listing.write(" kata_calls")
except FileNotFoundError:
    pass
