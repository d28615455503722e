"""Programs that wait for a key after their last answer, so that their window stays open.

Such a program finds the end of the input instead, and may crash or hang there. So it is run once
more, with a key to read. It has only paused if it then ends well, and reads and prints no more.
"""

import re
from collections.abc import Callable, Collection

from grader.judge.verdicts import Outcome
from grader.kinds import prompts
from grader.load.kata.cases import Data, Input
from grader.run.program import Program
from grader.run.sandbox.box import Limits, Run
from grader.text import decode

KEY = b"x\n"  # Neither empty nor a number, which a program that wants more data might accept.
AFTER_A_HANG = 0.25  # The share of the time limit for the second run.


def despite_pause(
    outcome: Outcome,
    run: Run,
    program: Program,
    given: Input,
    limits: Limits,
    judged: Callable[[Run], Outcome],
    answers: Callable[[], Collection[prompts.Shape]],
) -> Outcome:
    """The outcome of a failed run, had someone pressed the key. `answers` are never prompts."""
    case, status = outcome.case, outcome.case.answer.exit_status
    typed = given.stdin.read()
    typed += b"\n" * (typed[-1:] not in b"\n")
    lines = typed.count(b"\n") if given.typed else min(len(typed), 1)

    def without_prompt(ended: Run) -> Run:
        before, last = _last_line(ended.stdout)
        stdout = before if _is_prompt(last, answers) else ended.stdout
        reads = tuple(min(read, len(stdout)) for read in ended.reads[:lines])
        return ended._replace(stdout=stdout, reads=reads)

    if run.exceeded == "cpu" and case.name and not case.large:  # Its output may be in a buffer.
        limits = limits._replace(cpu=limits.cpu * AFTER_A_HANG)
    elif run.exceeded:
        return outcome
    elif not _ran_out_of_input(run, program):
        hoped = without_prompt(run._replace(status=status))
        if hoped == run or judged(hoped).failed:
            return outcome
        if run.status == status and _meant_to_wait(run, program):
            return judged(hoped)
    pasted = 0 if given.typed else len(typed)
    again = program.run(
        given._replace(stdin=Data.of(typed + KEY), typed=True, pasted=pasted), limits
    )
    if again.exceeded or again.status != status or not _ends_at_key(again, lines):
        return outcome
    again = again._replace(stdout=again.stdout[: again.reads[lines]])
    whole, cut = judged(again), judged(without_prompt(again))
    # Of a wrong output, a last line that may be the wrong answer is shown too.
    is_shown = cut.failed and again.stdout.endswith(b"\n")
    return whole if is_shown or not whole.failed else cut


def _ends_at_key(run: Run, lines: int) -> bool:
    """An event loop reads on unasked, so that is allowed where the key was plainly asked for."""
    if len(run.reads) <= lines or run.stdout[run.reads[lines] :].strip():
        return False
    question = _last_line(run.stdout[: run.reads[lines]])[1]
    return len(run.reads) == lines + 1 or bool(question and prompts.asks(question))


def _meant_to_wait(run: Run, program: Program) -> bool:
    """Whether the source waits for a key right after it prints the last line.

    Such a wait may be over at once, as when it takes the line break that an earlier read left.
    """
    words = re.escape(decode(_last_line(run.stdout)[1]).strip())
    pattern = rf"{words}[^;]*;\s*(?:[^;{{}}=]*;\s*)?(?:{program.language.key_press})"
    sources = map(decode, program.source.files.values())
    return bool(words and program.language.key_press) and any(
        re.search(pattern, s) for s in sources
    )


def _ran_out_of_input(run: Run, program: Program) -> bool:
    pattern = program.language.end_of_input
    has_answered = run.stdout.strip() or any(file.content for file in run.files.values())
    return bool(run.status and has_answered and pattern and re.search(pattern, decode(run.stderr)))


def _last_line(printed: bytes) -> tuple[bytes, bytes]:
    """The last line that is not blank, and what comes before it but for blank lines."""
    start = printed.rstrip().rfind(b"\n") + 1
    end = printed.find(b"\n", len(printed[:start].rstrip())) + 1 if printed[:start].strip() else 0
    return printed[:end], printed[start:]


def _is_prompt(line: bytes, answers: Callable[[], Collection[prompts.Shape]]) -> bool:
    """A few words with no number, or a question."""
    if line.rstrip().endswith(prompts.QUESTION_ENDS):
        return prompts.shape_of(line) not in answers()
    text = decode(line)
    has_words = prompts.asks(line) or len(re.findall(r"[^\W\d]+", text)) > 1
    return has_words and not re.search(r"\d", text) and prompts.shape_of(line) not in answers()
