"""Runs many cases in one process, for a language that is slow to start.

Such a run may only confirm a pass. Any other verdict must come from a process of the case's own.
All the cases of a batch together get a part of the limits that each would have alone, and the
sandbox enforces that. So a warm runtime cannot bring a case within a limit that it would exceed.
Starting fresh processes ahead of need would be no substitute, as it gains nothing on busy cores.

The language's host reads a mark, the number of inputs, and the inputs. Numbers are four bytes, the
highest first, and the mark and each input follow their size. It never sees an answer. After all
that a case prints, it prints the mark and a line such as `ended 120 `, with the milliseconds of CPU
time that the process has used. In place of `ended` it says `failed` if the run is not to be used,
or `again` if it will repeat the case. It stops whenever it cannot answer for the cases that remain.
"""

import os
import re
from collections.abc import Iterator, Sequence

from grader.load.kata.cases import Data, Input
from grader.run.program import Program
from grader.run.sandbox.box import Limits, Run

FEWEST_CASES, MOST_CASES = 3, 64  # In a batch. Fewer would save nothing.
LARGEST_INPUT = 64 << 10
TIME_SHARE, MEMORY_SHARE = 1 / 4, 1 / 2
LONGEST_CASE = 0.5  # Seconds. Longer ones gain little, and in fresh processes they run in parallel.


def shared_runs(
    program: Program, tasks: Sequence[tuple[Input, Limits]]
) -> Iterator[tuple[int, Run]]:
    """The places and the runs of those tasks that ended well in a shared process."""
    if not program.shared_command:
        return
    requests = {
        place: (request, limits)
        for place, (given, limits) in enumerate(tasks)
        if given.size <= LARGEST_INPUT
        and (request := program.only_request(given))
        and not (request.args or request.files or request.collect or request.typed)
    }
    waiting = sorted(requests, key=lambda place: tasks[place][0].size)
    while len(batch := waiting[:MOST_CASES]) >= FEWEST_CASES:
        runs, was_stopped = _run_batch(program, [requests[place] for place in batch])
        yield from ((place, run) for place, run in zip(batch, runs, strict=False) if run)
        if len(runs) < (FEWEST_CASES if was_stopped else len(batch)):
            return
        waiting = waiting[len(runs) + was_stopped :]


def _run_batch(
    program: Program, tasks: Sequence[tuple[Input, Limits]]
) -> tuple[list[Run | None], bool]:
    """A run, or None, for each task that was finished. Also whether a limit stopped the batch."""
    mark = os.urandom(16).hex().encode()
    own = [limits for _given, limits in tasks]
    limits = Limits(
        cpu=min(each.cpu for each in own) * TIME_SHARE,
        memory=int(min(each.memory for each in own) * MEMORY_SHARE),
        output=min(each.output for each in own),
        stack=min(each.stack for each in own),
        lap_mark=mark,
        lap=LONGEST_CASE,
    )
    inputs = [_sized(given.stdin.read()) for given, _limits in tasks]
    request = b"".join([_sized(mark), len(inputs).to_bytes(4, "big"), *inputs])
    whole = program.run_command(Input(Data.of(request)), limits, program.shared_command)
    if whole.memory > limits.memory:  # It may have been any of the cases.
        return [], False
    return split_runs(whole, mark, limits), bool(whole.exceeded)


def split_runs(whole: Run, mark: bytes, limits: Limits) -> list[Run | None]:
    """Each case is charged for the process's start too, as it would be in a process of its own."""
    parts = re.split(rb"%b(\w+) (\d+) \n" % mark, whole.stdout[: limits.output])
    runs: list[Run | None] = []
    start = previous = 0.0
    for output, ending, milliseconds in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        if (used := int(milliseconds) / 1000) > limits.cpu:  # The sandbox looks only now and then.
            break
        if ending != b"again":
            run = Run(0, "", output, b"", start + used - previous, whole.memory)
            runs.append(run if ending == b"ended" else None)
        start, previous = start or used, used
    return runs


def _sized(content: bytes) -> bytes:
    return len(content).to_bytes(4, "big") + content
