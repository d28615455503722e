"""Grade a student's program, and say which mistake it makes.

from grader import grade

result = grade("attacks", "submissions/attacks")
print(result.score, [trap.id for trap in result.traps])
"""

from grader.errors import GraderError, KataError, MachineError, SubmissionError, UsageError
from grader.pipeline import grade
from grader.result import Result, Verdict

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
