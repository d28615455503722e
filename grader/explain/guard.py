"""Keeps a fault while explaining from losing a mark."""

import contextlib
from collections.abc import Iterator

from grader.errors import GraderError
from grader.explain.budget import OutOfBudget


@contextlib.contextmanager
def guarded(step: str, warnings: list[str]) -> Iterator[None]:
    """A step that fails becomes a warning for staff, and the other steps still run."""
    try:
        yield
    except OutOfBudget:
        pass
    except GraderError as error:
        warnings.append(str(error))
    except Exception as error:
        warnings.append(f"The explainer `{step}` failed with {type(error).__name__}: {error}")
