"""Prints the syntax error of each file that it is given, if it has one, and then a form feed."""

import sys
import warnings

warnings.simplefilter("ignore")
for name in sys.argv[1:]:
    try:
        with open(name, "rb") as source:
            compile(source.read(), name, "exec")
    except (SyntaxError, ValueError) as error:
        print(f"{name}:{getattr(error, 'lineno', 0) or 0}: error: {error}")
    print(end="\f")
