"""Stage 5: results as text. Each format is a module with `render(results, options)`.

`contents`, `example` and `hints` decide what is told, as records. The formats lay those out.
"""

import importlib
from collections.abc import Sequence
from typing import NamedTuple

from grader.result import Result

FORMATS = ("table", "json", "markdown", "junit", "gradescope", "classroom50")


class Refusal(NamedTuple):
    """Work that could not be graded, beside work that may have been. It has no score."""

    submission: str
    reason: str
    max_points: float = 1  # What it leaves unearned, in the formats that add up points.


class Options(NamedTuple):
    verbose: bool = False
    colour: bool = False
    # Set for a pull request, which may hold any number of results: the paths that were not graded.
    ignored: Sequence[str] | None = None
    refused: Sequence[Refusal] = ()
    deleted: Sequence[str] = ()  # Submissions that the pull request removes.
    on_page: bool = False  # The page has buttons in place of a command's options.
    # For a student at a terminal.
    height: int = 0  # The lines to fit a table into, if any.
    width: int = 79
    encoding: str = "utf-8"
    folder: str = ""  # Goes before the name of the file that was graded.
    next_steps: Sequence[str] = ()


def render(name: str, results: Sequence[Result], options: Options) -> str:
    text: str = importlib.import_module(f"{__name__}.{name}").render(results, options)
    return text
