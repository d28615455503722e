"""Tables, drawn by tabulate, in which every cell stays as it was typed."""

import sys
import types
from collections.abc import Sequence

from grader.columns import width_of

# tabulate imports wcwidth to measure its cells, which adds a fifth to a right program's wait.
# It is handed `width_of` instead, which imports wcwidth only for a cell that needs it.
_measure = types.ModuleType("wcwidth")
vars(_measure)["wcswidth"] = width_of
sys.modules.setdefault("wcwidth", _measure)
try:
    from tabulate import tabulate
finally:
    if sys.modules["wcwidth"] is _measure:
        del sys.modules["wcwidth"]

Cells = Sequence[Sequence[str]]


def draw(headings: Sequence[str], rows: Cells, style: str, align: Sequence[str] = ()) -> str:
    """The cells are printable lines. `style` is one of tabulate's formats."""
    columns = align if rows else ()
    return tabulate(rows, headings, tablefmt=style, colalign=columns or None, disable_numparse=True)
