"""The script of each call. Where Python is forked, fork.py has already imported the harness."""

import os
import sys

# A file of the student's may have the name of a module that the harness imports.
home, known = sys.path.pop(0), set(sys.modules)
harness = __import__("kata_calls")
sys.path.insert(0, home)
own = {name.removesuffix(".py") for name in os.listdir(os.path.dirname(sys.argv[-1]) or ".")}
for name in own & set(sys.modules) - known:
    del sys.modules[name]
harness.main()
