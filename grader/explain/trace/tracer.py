"""A program's steps on one input, which are given only if the probes have not changed its run."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from grader.explain.trace.dialect import dialect_for
from grader.explain.trace.events import MOST_BYTES, Recording, Replay, agreed, read_recording
from grader.explain.trace.probes import with_probes
from grader.judge.judge import Judge
from grader.judge.kind import Kind, Watched
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Data, Input
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.result import Trace, TraceEnding, TraceStep, Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import MB, Limits
from grader.text import decode

MOST_STEPS, REPORTED_STEPS, KEPT_IF_CUT = 10_000, 1000, 100
TRACED = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR, Verdict.TIME_LIMIT, Verdict.OUTPUT_LIMIT)
LARGEST_SOURCE = 100_000  # Bytes, in all.
LONGEST_PRINTED = 1 << 20
SECONDS = 2  # For the probes' own work, before the language's time factor.
# Where unset memory holds garbage, it is filled with each of these in turn. The first two are in no
# text, and show what depends on it. The last is what a plain run most often finds there.
FILL_FILE, FILLS = ".kata_fill", (b"\xf5", b"\x7f", b"\0")


class _Recorded(NamedTuple):
    watched: Watched
    recording: Recording


def can_trace(language: Language) -> bool:
    return dialect_for(language) is not None


def trace(
    judge: Judge, program: Program, case: Case, limits: Limits, most_steps: int = MOST_STEPS
) -> Trace:
    """`limits` are those of a run without probes. The case must not be hidden."""
    source, given, kind = program.source, case.input, judge.kind(case.input)
    dialect = dialect_for(source.language)
    assert not case.hidden
    if not dialect or sum(map(len, source.files.values())) > LARGEST_SOURCE:
        return Trace((), "unbuilt")
    probed, sites = with_probes(source, dialect, most_steps, given.runs_program)
    inputs = [_filled(given, fill) for fill in FILLS] if "fill" in dialect.templates else [given]
    try:
        with judge.start(probed) as traced:
            runs = _recorded(kind, traced, inputs, _with_room(limits, source), len(sites))
    except CompileError:
        return Trace((), "unbuilt")
    if all(each.recording.is_cut for each in runs):  # Only the start of a plain run is needed.
        limits = limits._replace(cpu=min(limits.cpu, runs[0].watched.run.seconds + 0.25))
    plain = kind.watch(program, given, limits)
    faithful = next((each for each in runs if _is_faithful(plain, *each, kind.judges_itself)), None)
    if not faithful:
        return Trace((), "differs")

    first, *others = (each.recording.events for each in runs)
    events = agreed(first, others[0]) if others else first
    events = events[: len(agreed(events, faithful.recording.events))]
    is_steady = len(events) == len(faithful.recording.events)
    ending = _ending(*faithful) if is_steady else "unsteady"
    is_alone = given.runs_program and source.sources.keys() == source.files.keys()
    replay = Replay(sites, dialect.unset, prints_all=is_alone)
    for event in events:
        replay.add(event)
    replay.finish(faithful.recording.rest if is_steady else "", is_stopped=ending == "steps")
    return Trace(tuple(_in_cells(step, source) for step in replay.steps), ending)


def trace_of_failure(
    judge: Judge, program: Program, failure: Outcome, limits: Limits
) -> Trace | None:
    """For a report or a hint. None if there is nothing to show."""
    if judge.kata.hints != "line" or failure.case.large or failure.verdict not in TRACED:
        return None
    found = until_wrong(trace(judge, program, failure.case, limits, REPORTED_STEPS), failure)
    if found.ending == "steps":  # Only its start can be of any use.
        found = found._replace(steps=found.steps[:KEPT_IF_CUT])
    return found if found.steps else None


def until_wrong(whole: Trace, failure: Outcome) -> Trace:
    """It ends at the step that printed the first wrong character, if that is known."""
    at = failure.difference
    is_plain = failure.verdict == Verdict.WRONG_ANSWER and not (failure.instead or failure.error)
    if not (is_plain and at and at.word) or failure.case.input.kind.returns_value:
        return whole
    # The output may lack a dialogue's prompts, so its lines are looked for one after another.
    printed, start = "".join(step.printed for step in whole.steps), 0
    *right, wrong = failure.output.replace("\r\n", "\n").split("\n")[: at.line]
    for line in right:
        if (found := printed.find(f"{line}\n", start)) >= 0:
            start = found + len(line) + 1
    agreeing = len(list(takewhile(bool, map(str.__eq__, at.word, at.expected_word))))
    start_of_wrong = f"{wrong}\n"[: at.column + agreeing]
    if (found := printed.find(start_of_wrong, start)) < 0:
        return whole
    left = found + len(start_of_wrong)
    for count, step in enumerate(whole.steps, 1):
        if (left := left - len(step.printed)) <= 0:
            return Trace(whole.steps[:count], "wrong")
    return whole


def _with_room(limits: Limits, source: Submission) -> Limits:
    return limits._replace(
        cpu=limits.cpu + SECONDS * source.language.time_factor,
        memory=limits.memory + 64 * MB,
        output=min(limits.output, LONGEST_PRINTED) + MOST_BYTES + MB,
    )


def _recorded(
    kind: Kind, traced: Program, inputs: Sequence[Input], limits: Limits, sites: int
) -> list[_Recorded]:
    """The third fill is tried only if the first two give different results."""
    runs: list[_Recorded] = []
    for given in inputs:
        ends = [(each.recording.output, each.watched.answer) for each in runs]
        if len(ends) == 2 and ends[0] == ends[1]:
            break
        watched = kind.watch(traced, given, limits)
        runs.append(_Recorded(watched, read_recording(watched.printed, sites)))
    return runs


def _filled(given: Input, fill: bytes) -> Input:
    return given._replace(files=(*given.files, (FILL_FILE, Data.of(fill))))


def _ending(traced: Watched, recording: Recording) -> TraceEnding:
    if recording.is_cut:
        return "steps"
    if traced.run.exceeded:
        return "limit"
    return "crash" if traced.has_crashed else "finished"


def _is_faithful(plain: Watched, traced: Watched, recording: Recording, is_test: bool) -> bool:
    """A framework's own output varies, so under tests only their verdicts are compared."""
    one, other = ("", "") if is_test else (decode(plain.printed), decode(recording.output))
    if recording.is_cut or traced.run.exceeded:
        return one.startswith(other) or (bool(plain.run.exceeded) and other.startswith(one))
    if plain.has_crashed and traced.has_crashed:  # A stack may run out sooner with probes on it.
        return one.startswith(other)
    ends = [
        (each.run.status, each.run.exceeded, each.run.files, each.answer)
        for each in (plain, traced)
    ]
    return one == other and ends[0] == ends[1]


def _in_cells(step: TraceStep, source: Submission) -> TraceStep:
    if not (book := source.notebooks.get(step.file)):
        return step
    cell, line = book.place(step.line)
    return step._replace(file=book.name, cell=cell, line=line)
