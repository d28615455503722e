"""Runs many versions of a program on a few inputs. See explain/source/mutants/runs.py."""

import builtins
import os
import sys
import tempfile
from collections import Counter
from types import FrameType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.explain.probes import predictor
else:
    import kata_predictor as predictor

STEPS_A_SECOND = 5_000_000  # A rough rate. Counting them would slow every mutant tenfold.
STATUSES = {predictor.CRASH: "crash", predictor.TIMEOUT: "loop"}


def lines_in_the_end(stage: predictor.Stage, code: Any, text: str, steps: int) -> str:
    """Each line that is run in the second half of so many steps, and how often."""
    turns: Counter[int] = Counter()
    taken = 0

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal taken
        if event == "line":
            taken += 1
            turns[frame.f_lineno] += taken > steps // 2
            if taken > steps:
                raise KeyboardInterrupt
        return trace if frame.f_code.co_filename == code.co_filename else None

    stage.seconds = 1
    sys.settrace(trace)
    stage.output(code, text)
    sys.settrace(None)
    return "".join(f"{line} {count}\n" for line, count in turns.items() if count)


def main() -> None:
    request = sys.stdin.buffer
    steps, count, mutants = map(int, request.readline().split())
    items = [
        request.read(int(request.readline())).decode(errors="replace")
        for _ in range(count + mutants)
    ]
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    with (
        open(os.dup(1), "wb", buffering=0) as reply,
        open(os.devnull, "w") as sys.stderr,
        tempfile.TemporaryFile() as stdin,
        tempfile.TemporaryFile() as stdout,
    ):
        stage = predictor.Stage(stdin, stdout)
        for source in items[count:]:
            stage.seconds = steps / STEPS_A_SECOND
            for text, output in zip(items, stage.outputs(source, items[:count]), strict=False):
                status = STATUSES.get(output, "ok")
                if status == "loop" and mutants == count == 1:
                    output = lines_in_the_end(
                        stage, predictor.compiled(source, text), text, steps // 4
                    )
                reply.write(b"%s %d\n%s" % (status.encode(), len(output.encode()), output.encode()))
    os._exit(0)


if __name__ == "__main__":
    main()
