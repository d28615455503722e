"""Grade a student's program, and say which mistake it makes.

from grader import grade

result = grade("attacks", "submissions/attacks")
print(result.score, [trap.id for trap in result.traps])
"""

from typing import TYPE_CHECKING

from grader.errors import GraderError, KataError, MachineError, SubmissionError, UsageError
from grader.result import Result, Verdict

if TYPE_CHECKING:
    from grader.pipeline import grade
else:

    def __getattr__(name: str) -> object:
        """On demand, so that a model.py which imports grader.kit starts quickly."""
        if name != "grade":
            raise AttributeError(f"module 'grader' has no attribute {name!r}")
        from grader.pipeline import grade

        return grade


__all__ = [
    "GraderError",
    "KataError",
    "MachineError",
    "Result",
    "SubmissionError",
    "UsageError",
    "Verdict",
    "grade",
]
