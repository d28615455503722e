"""What counts as a number in a program's output."""

import re

# A word that is a number, in any spelling that a language's own reader takes.
NUMBER_WORD = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
# A number within a sentence: not the end of a name, nor the full stop after it.
NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?(?:[eE][-+]?\d{1,3})?")
