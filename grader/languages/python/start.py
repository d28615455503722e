"""Runs just before a program, to give it the names such as exit() that `python -S` leaves out.

The option -W names a class in this module, which is the one way to run code before a script under
-S with nothing of ours on the script's stack.
"""

import _sitebuiltins
import builtins
import sys


class Started(Warning):
    pass


sys.warnoptions.clear()
for name in ("exit", "quit"):
    setattr(builtins, name, _sitebuiltins.Quitter(name, "Ctrl-D (i.e. EOF)"))
setattr(builtins, "help", _sitebuiltins._Helper())  # noqa: B010
# `os` would make every fork dearer.
if sys.platform == "linux" and __import__("posix").environ.pop(b"KATA_FORK", None):
    __import__("posix").unsetenv("KATA_FORK")
    __import__("kata_fork")
