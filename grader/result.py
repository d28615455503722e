"""What grading returns: plain, frozen data that every report is written from."""

from enum import Enum
from typing import Any, Literal, NamedTuple


class Verdict(str, Enum):
    PASSED = "passed"
    WRONG_ANSWER = "wrong-answer"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    RUNTIME_ERROR = "runtime-error"
    COMPILE_ERROR = "compile-error"
    SKIPPED = "skipped"

    def __str__(self) -> str:
        return self.value


class CaseResult(NamedTuple):
    name: str
    verdict: Verdict
    points: float
    max_points: float
    seconds: float
    memory_mb: float
    group: str
    hidden: bool


class GroupResult(NamedTuple):
    name: str
    passed: int
    cases: int
    points: float
    max_points: float


class FoundTrap(NamedTuple):
    id: str
    confidence: Literal["confirmed", "likely"]
    hint: str
    title: str


class Note(NamedTuple):
    id: str
    message: str


class Counterexample(NamedTuple):
    """A complete, valid input on which the program was seen to fail in just this way."""

    input: str
    expected: str
    actual: str
    verdict: Verdict = Verdict.WRONG_ANSWER
    case: str = ""  # The case's name, if this is one of the kata's cases as it stands.
    error: str = ""  # What a crash printed, or why the checker refused the answer.
    drawing: str = ""
    explanation: str = ""


class Result(NamedTuple):
    kata: str
    language: str
    sandbox: str
    verdict: Verdict
    score: float
    points: float
    max_points: float
    cases: tuple[CaseResult, ...]
    groups: tuple[GroupResult, ...]
    title: str
    language_name: str
    file: str  # The submission's entry file.
    kata_hash: str
    source_hash: str
    traps: tuple[FoundTrap, ...] = ()
    notes: tuple[Note, ...] = ()
    counterexample: Counterexample | None = None
    compiler_output: str = ""
    # Set when the program answers wrongly and no trap fits: equal for programs that behave alike.
    unexplained: str = ""
    revealed: tuple[Counterexample, ...] = ()  # Failing hidden cases, when staff ask for them.
    submission: str = ""  # In a pull request, the submission's folder.

    @property
    def complete(self) -> bool:
        return all(case.verdict != Verdict.SKIPPED for case in self.cases)

    def to_json(self) -> dict[str, Any]:
        return {"schema": 1, **_plain(self)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Result":
        def record(kind: Any, fields: dict[str, Any]) -> Any:
            known = {name: fields[name] for name in kind._fields if name in fields}
            if "verdict" in known:
                known["verdict"] = Verdict(known["verdict"])
            return kind(**known)

        result: Result = record(cls, data)
        return result._replace(
            cases=tuple(record(CaseResult, item) for item in data["cases"]),
            groups=tuple(record(GroupResult, item) for item in data["groups"]),
            traps=tuple(record(FoundTrap, item) for item in data["traps"]),
            notes=tuple(record(Note, item) for item in data["notes"]),
            revealed=tuple(record(Counterexample, item) for item in data["revealed"]),
            counterexample=data["counterexample"]
            and record(Counterexample, data["counterexample"]),
        )


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {name: _plain(field) for name, field in value._asdict().items()}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value.value if isinstance(value, Verdict) else value
