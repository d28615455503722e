"""What grading returns: plain, frozen data that every report is written from."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, Literal, NamedTuple, get_args

from grader.messages import _

PART_MISSING, TESTS_REFUSED, UNMARKED = "part-missing", "tests-refused", "unmarked"
# These notes are part of the verdict, not hints.
ALWAYS_TOLD = ("starter", "rule-broken", PART_MISSING, TESTS_REFUSED, UNMARKED)
OPTIONAL = ("parts", "trace", "failure")  # Fields that JSON has only if they are not empty.


class Verdict(str, Enum):
    PASSED = "passed"
    WRONG_ANSWER = "wrong-answer"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    RUNTIME_ERROR = "runtime-error"
    COMPILE_ERROR = "compile-error"
    SKIPPED = "skipped"
    RULE_BROKEN = "rule-broken"

    def __str__(self) -> str:
        return self.value


class Difference(NamedTuple):
    """The first word that the judge objected to. It is empty where the output has ended."""

    line: int = 1
    column: int = 1
    word: str = ""
    expected_line: int = 1
    expected_column: int = 1
    expected_word: str = ""


class MadeUp(NamedTuple):
    """A case that the grader made up, whole. Files are pairs of a name and a text."""

    kind: str
    code: str
    stdin: str
    args: tuple[str, ...]
    files: tuple[tuple[str, str], ...]
    output: str | None  # None if it does not count.
    printed: str | None  # By a call.
    writes: tuple[tuple[str, str], ...]


class TraceStep(NamedTuple):
    """A line of the student's code that has just run. A function's header gives its parameters."""

    file: str
    line: int
    function: str  # Empty outside any function.
    values: Mapping[str, str]  # The variables that it changed, as the language writes them.
    printed: str
    test: bool | None = None  # For a condition.
    returned: str | None = None
    code: str = ""  # The statement's text, or the line's.
    depth: int = 0  # How many of the student's calls are under way round it.
    round: int = 0  # For a loop's header, which round it begins, from 1.
    cell: int | None = None  # As in a Note.


# `wrong` is at the first wrong output, `steps` and `limit` are where it was cut off, and `unsteady`
# is where two runs part. There are no steps if a run with probes `differs`, or is `unbuilt`.
TraceEnding = Literal[
    "finished", "crash", "wrong", "steps", "limit", "unsteady", "differs", "unbuilt"
]


class Trace(NamedTuple):
    steps: tuple[TraceStep, ...]
    ending: TraceEnding

    @property
    def complete(self) -> bool:
        return self.ending == "finished"

    def to_json(self) -> dict[str, Any]:
        return {"complete": self.complete, **_plain(self)}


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
    difference: Difference | None = None
    kind: str = ""  # `call` if the input is a call, and the outputs are values.
    conversation: str = ""  # What was printed, with the input where it was typed.
    printed: str = ""  # By a call, which is judged by what it returns.
    memory_error: bool = False  # Whether its `runtime-error` is an overrun or a leak.
    made_up: MadeUp | None = None  # If `input` and `expected` are not enough to run it again.
    trace: Trace | None = None  # The program's steps on this input, if no finding explains it.


class CaseResult(NamedTuple):
    name: str
    verdict: Verdict
    points: float
    max_points: float
    seconds: float | None
    memory_mb: float | None
    group: str
    hidden: bool
    partial_credit: float = 0  # The share of its points that a test gives though it fails.
    failure: Counterexample | None = None  # For staff. Long texts are cut.

    def for_student(self) -> "CaseResult":
        """A program could set its time and memory from a hidden input, and so spell it out."""
        shown = self._replace(failure=None)
        return shown._replace(seconds=None, memory_mb=None) if self.hidden else shown


class GroupResult(NamedTuple):
    name: str
    passed: int
    cases: int
    points: float
    max_points: float


Confidence = Literal["confirmed", "likely"]


class FoundTrap(NamedTuple):
    """Its fields from `file` to `cell` are as a Note's."""

    id: str
    confidence: Confidence
    hint: str
    title: str
    file: str | None = None
    line: int | None = None
    code: str = ""
    advice: str = ""
    rank: int = 0
    cell: int | None = None
    # For staff, where other mistakes are found too: an input on which only this one shows.
    failure: Counterexample | None = None
    original_title: str = ""  # As traps.yaml has it, in whatever language `title` is.

    @property
    def message(self) -> str:
        return self.hint


class Note(NamedTuple):
    id: str
    message: str  # It never gives a line, so that it stands without one.
    confidence: Confidence = "confirmed"
    file: str | None = None
    line: int | None = None
    code: str = ""  # That line's text.
    advice: str = ""  # How to find out more.
    rank: int = 0  # Its place among both traps and notes, the most useful first.
    summary: str = ""  # The symptom alone, for where the message is too long.
    cell: int | None = None  # In a notebook. `line` then counts within that cell.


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
    warnings: tuple[str, ...] = ()  # For staff: what failed while explaining. The mark stands.
    hints: str = "line"  # How much of this a student is told.
    left_out: tuple[str, ...] = ()  # Sources that were handed in, and that `submit` does not name.
    parts: tuple["Result", ...] = ()  # For a kata of several programs, each one's own.
    # The title and the names of groups and cases that are translated, each with its translation.
    labels: tuple[tuple[str, str], ...] = ()

    def labelled(self) -> "Result":
        """With the names that a student reads, in place of those that identify."""
        if not (labels := dict(self.labels)):
            return self

        def label(name: str) -> str:
            return labels.get(name, name)

        example = self.counterexample
        return self._replace(
            title=label(self.title),
            cases=tuple(case._replace(name=label(case.name)) for case in self.cases),
            groups=tuple(group._replace(name=label(group.name)) for group in self.groups),
            counterexample=example and example._replace(case=label(example.case)),
            revealed=tuple(each._replace(case=label(each.case)) for each in self.revealed),
            labels=(),
        )

    def with_parts(self, parts: Sequence["Result"]) -> "Result":
        """With all their findings, each under its part's name. Every part's first comes early."""
        findings = [
            _in_part(finding, part)._replace(rank=place * len(parts) + number)
            for number, part in enumerate(parts)
            for place, finding in enumerate(part.findings)
        ]
        lead = next((part for part in parts if part.counterexample), parts[0])
        if (example := lead.counterexample) and example.case:
            example = example._replace(case=in_part(lead.kata, example.case))
        unbuilt = (part for part in parts if part.compiler_output)
        return self._replace(
            parts=tuple(parts),
            traps=tuple(each for each in findings if isinstance(each, FoundTrap)),
            notes=tuple(each for each in findings if isinstance(each, Note)),
            counterexample=example,
            unexplained=lead.unexplained,
            compiler_output="\n\n".join(f"{p.kata}:\n{p.compiler_output}" for p in unbuilt),
            warnings=tuple(warning for part in parts for warning in part.warnings),
        )

    @property
    def complete(self) -> bool:
        return all(case.verdict != Verdict.SKIPPED for case in self.cases)

    @property
    def findings(self) -> list[FoundTrap | Note]:
        """The most useful first."""
        both: list[FoundTrap | Note] = [*self.traps, *self.notes]
        return sorted(both, key=lambda finding: finding.rank)

    def for_student(self) -> "Result":
        """With only the verdicts of hidden cases, and only the hints that the kata allows."""
        cases = tuple(case.for_student() for case in self.cases)
        traps = tuple(trap._replace(failure=None) for trap in self.traps)
        shown = self._replace(cases=cases, traps=traps, revealed=())
        if self.parts:
            return shown.with_parts([part.for_student() for part in self.parts])
        return shown._with_allowed_hints()

    def _with_allowed_hints(self) -> "Result":
        if self.hints == "line":
            return self
        example = self.counterexample and self.counterexample._replace(trace=None)
        if example and example.verdict == Verdict.RUNTIME_ERROR:
            example = example._replace(error="")  # It names the line.
        if self.hints == "off":
            example = example and example._replace(drawing="", explanation="")
            kept = tuple(note for note in self.notes if note.id in ALWAYS_TOLD)
            return self._replace(traps=(), notes=kept, counterexample=example, unexplained="")
        nowhere: dict[str, Any] = {"file": None, "cell": None, "line": None, "code": ""}
        notes = (n if n.id in ALWAYS_TOLD else n._replace(**nowhere) for n in self.notes)
        return self._replace(
            traps=tuple(trap._replace(**nowhere) for trap in self.traps),
            notes=tuple(note for note in notes if note.id != "line"),
            counterexample=example,
        )

    def to_json(self) -> dict[str, Any]:
        return {"schema": 1, **_plain(self), "score": self.score if self.max_points else None}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Result":
        result: Result = _record(cls, {**data, "score": data["score"] or 0})
        return result


def in_part(part: str, name: str) -> str:
    """What a kata of several programs calls a case of one of them."""
    return f"{part}: {name}"


def _in_part(finding: FoundTrap | Note, part: Result) -> FoundTrap | Note:
    def named(text: str) -> str:
        return text and _("{part}: {finding}", part=part.kata, finding=text)

    file = part.submission + (finding.file or part.file) if finding.file or finding.line else None
    if isinstance(finding, FoundTrap):
        return finding._replace(file=file, title=named(finding.title))
    message, summary = named(finding.message), named(finding.summary)
    return finding._replace(file=file, message=message, summary=summary)


def _record(kind: Any, value: Any) -> Any:
    """The reverse of `_plain`. Fields that are missing keep their defaults."""
    if not isinstance(value, (list, dict)) or kind == Mapping[str, str]:
        return Verdict(value) if kind is Verdict else value
    inner = [*get_args(kind), kind][0]
    inner = Result if inner == "Result" else inner
    if isinstance(value, list):
        return tuple(_record(inner, item) for item in value)
    kinds = inner.__annotations__
    return inner(**{name: _record(kinds[name], value[name]) for name in kinds.keys() & value})


def _plain(value: Any) -> Any:
    if isinstance(value, TraceStep):
        return {name: field for name, field in value._asdict().items() if field is not None}
    if hasattr(value, "_asdict"):
        fields = value._asdict().items()
        return {name: _plain(field) for name, field in fields if field or name not in OPTIONAL}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value.value if isinstance(value, Verdict) else value
