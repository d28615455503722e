"""A few remarks on a program that passes, from its language's own tools. They earn no points."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.errors import MachineError
from grader.explain.finding import Finding, by_rules
from grader.explain.guide import LINTER, Guide, load_guide
from grader.explain.runtime.sanitizers import CPU_SECONDS, MORE_MEMORY
from grader.explain.source.places import own_place
from grader.judge.judge import Judge
from grader.load.kata.cases import Case
from grader.load.submission import Submission
from grader.messages import _
from grader.result import Note
from grader.run.compiler import CompileError, build
from grader.run.sandbox.box import DISK
from grader.run.toolchain import find_toolchain
from grader.text import decode

MOST_REMARKS = 3
MOST_RUNS = 20


class Review(NamedTuple):
    remarks: list[Note]  # The most useful first.
    is_whole: bool  # False if the linter is missing or could not read the program.


def review(judge: Judge, source: Submission, visible: Sequence[Case]) -> Review | None:
    """None if the language has no tool for it."""
    guide = load_guide(source.language.original)
    if LINTER not in guide.variants:
        return None
    printed, is_whole = _lint(judge, source, guide)
    found = [*_sanitized(judge, source, visible), *_recognised(printed, source, guide)]
    return Review(most_useful(found), is_whole)


def most_useful(findings: Sequence[Finding]) -> list[Note]:
    """The first few, with no two of one rule or on one line."""
    notes: list[Note] = []
    for each in findings:
        assert each.rule and each.place
        if not any(each.rule.id == n.id or each.place == (n.file, n.line) for n in notes):
            sentences = filter(None, (each.rule.message, each.rule.explanation))
            message = " ".join(_(sentence, **each.values) for sentence in sentences)
            notes.append(Note(each.rule.id, message, file=each.place.file, line=each.place.line))
    return notes[:MOST_REMARKS]


def _lint(judge: Judge, source: Submission, guide: Guide) -> tuple[str, bool]:
    """What the linter printed, and whether it succeeded. It never runs the program."""
    linter = guide.variants[LINTER]
    try:
        tools = find_toolchain(linter, judge.sandbox)
        with build(source._replace(language=linter), tools, judge.sandbox, DISK) as built:
            return built.warnings, True
    except CompileError as error:
        return error.whole, False
    except MachineError:
        return "", False


def _recognised(printed: str, source: Submission, guide: Guide) -> Iterator[Finding]:
    """In the order of the guide's rules. A message that has no rule is not for a beginner."""
    placed = [(line, place) for line in printed.splitlines() if (place := own_place(source, line))]
    for rule in guide.remarks:
        for line, place in placed:
            if found := by_rules("remark", [rule], line):
                yield found._replace(place=place)


def _sanitized(judge: Judge, source: Submission, cases: Sequence[Case]) -> Iterator[Finding]:
    """The first fault that the sanitizers see, which did not happen to spoil an answer."""
    guide = load_guide(source.language)
    if not (guide.checks and (checked := guide.variants.get("checked"))):
        return
    variant = source._replace(language=checked, memory_check="")
    with contextlib.suppress(CompileError, MachineError), judge.start(variant) as program:
        for case in cases[:MOST_RUNS]:
            limits = judge.limits(program, case)
            limits = limits._replace(cpu=CPU_SECONDS, memory=limits.memory + MORE_MEMORY)
            run = program.run(case.input, limits)
            text = decode(run.stderr)
            place, found = own_place(source, text), by_rules("remark", guide.checks, text)
            if run.status and place and found:
                yield found._replace(place=place)
                return
            if run.exceeded:
                return
