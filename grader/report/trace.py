"""A trace as the table that a tutor draws: which rows it has, and their texts."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.messages import N_, _, ngettext
from grader.result import Trace, TraceEnding, TraceStep

FIRST_ROUNDS = 3  # These and the last are shown of a long loop.
LEAST_FOLDED = 2
ENDINGS: dict[TraceEnding, str] = {
    "wrong": N_("The output goes wrong at the last step. The cause may be earlier."),
    "crash": N_("Your program stopped with an error at the last step."),
    "steps": N_("The trace is cut off here, as your program takes too many steps to show."),
    "limit": N_("Your program was stopped here, for taking too much time, memory or output."),
    "unsteady": N_(
        "The trace ends here, as what the last step does changes from run to run. That usually "
        "means that it uses a variable that was never set."
    ),
    "differs": N_(
        "There is no trace, as your program did not do the same when it was run again. Look for "
        "a variable that is used before it is set, an index outside an array, or random numbers."
    ),
    "unbuilt": N_(
        "There is no trace, as the grader cannot follow the way in which this program is written."
    ),
}


class Row(NamedTuple):
    """A step or, with no `line`, a remark in place of its `code`. Texts are unescaped."""

    line: str
    code: str
    test: str = ""
    changed: tuple[str, ...] = ()
    printed: str = ""  # In quotes.
    depth: int = 0


class TraceTable(NamedTuple):
    headings: list[str]
    rows: list[Row]
    ending: str


class _Fold(NamedTuple):
    """Steps that are not shown one by one."""

    steps: Sequence[TraceStep]
    rounds: int = 0


def heading() -> str:
    return _("Your program, step by step")


def introduction() -> str:
    """In a report, which has a trace only if it has no finding."""
    return _(
        "The grader cannot name this mistake. Here is what your program did: look for the first "
        "step that is not what you meant."
    )


def ending(trace: Trace) -> str:
    """Why it stops where it does, or has no steps. Empty if the program simply finished."""
    if trace.ending in ENDINGS and (trace.steps or trace.ending in ("differs", "unbuilt")):
        return _(ENDINGS[trace.ending])
    return "" if trace.steps else _("No line of your program was seen to run.")


def table_of(trace: Trace, most: int) -> TraceTable:
    """Long loops are folded. If more than `most` rows remain, those in the middle are too."""
    parts = list(_with_loops_folded(trace.steps))
    if len(parts) > most:
        first = most // 3 if most >= 9 else 0
        middle = slice(first, len(parts) - (most - first - 1))
        hidden = (each.steps if isinstance(each, _Fold) else [each] for each in parts[middle])
        parts[middle] = [_Fold([step for steps in hidden for step in steps])]
    rows = []
    has_several = len({(step.file, step.cell) for step in trace.steps}) > 1
    place = None
    for part in parts:
        if isinstance(part, _Fold):
            rows.append(_folded_row(part))
            continue
        if (has_several or part.cell) and place != (place := (part.file, part.cell)):
            rows.append(Row("", _place(part), depth=part.depth))
        rows.append(_row(part))
    headings = [_("Line"), _("Code"), _("True?"), _("Variables"), _("Printed")]
    return TraceTable(headings, rows, ending(trace))


def _with_loops_folded(steps: Sequence[TraceStep]) -> Iterator[TraceStep | _Fold]:
    loops: list[list[int]] = []  # Where each round begins, for each time that a loop ran.
    latest: dict[tuple[object, ...], list[int]] = {}
    for index, step in enumerate(steps):
        if step.round:
            key = step.file, step.cell, step.line, step.depth
            rounds = latest.pop((*key, step.round - 1), None) or []
            loops += [] if rounds else [rounds]
            rounds.append(index)
            latest[(*key, step.round)] = rounds
    long = (each for each in loops if len(each) > FIRST_ROUNDS + LEAST_FOLDED)
    folds = {each[FIRST_ROUNDS]: (each[-1], len(each) - FIRST_ROUNDS - 1) for each in long}
    index = 0
    while index < len(steps):
        end, count = folds.get(index, (index + 1, 0))
        yield _Fold(steps[index:end], count) if count else steps[index]
        index = end


def _row(step: TraceStep) -> Row:
    test = "" if step.test is None else _("true") if step.test else _("false")
    changed = _assignments(step.values)
    if step.returned is not None:
        changed += (_("returns {value}", value=step.returned),)
    return Row(str(step.line), step.code, test, changed, _quoted(step.printed), step.depth)


def _folded_row(fold: _Fold) -> Row:
    """Folded rounds show the last value of each variable that they changed."""
    first, printed = fold.steps[0], _quoted("".join(step.printed for step in fold.steps))
    if not fold.rounds:
        said = ngettext(
            "... {count:,} step left out", "... {count:,} steps left out", len(fold.steps)
        )
        return Row("", said, printed=printed)
    own = (step.values for step in fold.steps if step.depth == first.depth)
    values = {name: value for each in own for name, value in each.items()}
    said = ngettext("... {count:,} more round", "... {count:,} more rounds", fold.rounds)
    return Row("", said, "", _assignments(values), printed, first.depth)


def _place(step: TraceStep) -> str:
    if step.cell:
        return _("In cell {number}:", number=step.cell)
    return _("In {file}:", file=step.file)


def _assignments(values: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(f"{name} = {value}" for name, value in values.items())


def _quoted(printed: str) -> str:
    return json.dumps(printed[:1000], ensure_ascii=False) if printed else ""
