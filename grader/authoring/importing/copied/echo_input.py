"""Once this is imported, `input` also prints the line that it reads, as a terminal shows it."""

import builtins

_read = builtins.input


def _echoed(prompt: object = "") -> str:
    line = _read(prompt)
    print(line)
    return line


builtins.input = _echoed
