"""Opening a student's archive, within limits."""

import contextlib
import io

from grader.errors import SubmissionError
from grader.files import Item, Tree, zip_tree
from grader.messages import _

MOST_FILES, MOST_MB, MOST_NESTED = 10_000, 100, 2


def open_archive(name: str, item: Item, depth: int) -> contextlib.AbstractContextManager[Tree]:
    """`depth` is the number of the student's archives that it lies in."""
    if not name.lower().endswith(".zip"):
        raise SubmissionError(_("{name} is not a zip archive. Hand in a zip instead.", name=name))
    if depth == MOST_NESTED:
        raise SubmissionError(
            _("{name} passes the limit of {most} nested archives.", name=name, most=MOST_NESTED)
        )
    if item.size > MOST_MB << 20:
        raise SubmissionError(_("{name} passes the limit of {most} MB.", name=name, most=MOST_MB))
    return zip_tree(io.BytesIO(item.read()), name, MOST_FILES, MOST_MB, strict=True)
