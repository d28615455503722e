"""How a run ended: its verdict, and a crash in plain words."""

import re
from fractions import Fraction
from typing import NamedTuple

from grader.judge.compare import first_difference
from grader.judge.made_up import as_record
from grader.load.kata import binary
from grader.load.kata.cases import Case
from grader.load.kata.kata import Comparison
from grader.load.languages.table import Language
from grader.load.raised import Raised
from grader.messages import N_, _
from grader.result import Counterexample, Difference, Verdict
from grader.run.compiler import without_noise
from grader.run.memory_errors import LEAK, OVERRUN
from grader.run.sandbox.box import Run
from grader.text import decode

KEPT_BYTES = 1 << 15
LIMIT_VERDICTS = {
    "cpu": Verdict.TIME_LIMIT,
    "wall": Verdict.TIME_LIMIT,
    "memory": Verdict.MEMORY_LIMIT,
    "output": Verdict.OUTPUT_LIMIT,
}
LIMITS_PASSED = {
    "cpu": N_("it passed its cpu limit"),
    "wall": N_("it passed its wall limit"),
    "memory": N_("it passed its memory limit"),
    "output": N_("it passed its output limit"),
}
NOT_A_FILE = {
    "missing": N_("Your program should write the file {name}, and does not."),
    "link": N_("Your program leaves a link named {name}. It should write an ordinary file."),
    "folder": N_("Your program leaves a folder named {name}. It should write a file."),
    "unreadable": N_("Your program leaves the file {name} so that it cannot be read."),
}
# The exit statuses of each kind of crash: minus a signal's number, or a Windows exception code.
SIGSEGV, SIGFPE, SIGILL = (-11, -7, 0xC0000005), (-8, 0xC0000094), (-4, -5)
CRASHES = {
    SIGSEGV: N_(
        "Segmentation fault: it used memory that is not its own. Look for an index outside an "
        "array, a bad pointer or a missing `&`, or recursion that never ends."
    ),
    SIGFPE: N_("Arithmetic fault: look for a division, or a remainder, by zero."),
    SIGILL: N_("Illegal instruction: look for a function that ends without returning its value."),
    (-6,): N_(
        "It aborted. Look for a write outside the memory from `malloc` or `new`, a second `free`, "
        "a failed `assert`, or an exception that nothing catches."
    ),
    (-25,): N_("It wrote a file that is too large."),
    (0xC00000FD,): N_("Stack overflow: look for recursion that never ends."),
}


class Reply(NamedTuple):
    """What a harness says of a call."""

    answer: str  # A Python literal, or a Raised as text. Empty if it has neither.
    printed: str
    printed_on_loading: str  # By the statements outside any function.
    changed: bool = False  # Whether a function changed a list, set or dict that it was given.
    deliberate: bool = False  # Whether the code itself chose to raise the exception.
    problem: str = ""  # `missing`, `arguments` or `exit`: why there is no answer.
    function: str = ""  # The one that is missing, or takes other arguments.
    loaded: bool = True  # False if the statements outside any function never ended.


class Outcome(NamedTuple):
    case: Case
    verdict: Verdict
    seconds: float = 0
    memory_mb: float = 0
    output: str = ""
    clipped: bool = False
    error: str = ""  # What a crash printed, or why the checker refused the output.
    difference: Difference | None = None
    reply: Reply | None = None  # For a call, whose answer is the `output`.
    instead: tuple[str, str] | None = None  # The expected and actual texts, if not the outputs.
    wanted: Raised | None = None  # The expected exception, as the student's language names it.
    conversation: str = ""  # What it printed, with the input where it was typed.
    input_shown: str = ""  # In place of the input's own text.
    status: int = 0  # The run's exit status, or minus the signal that killed it.
    share: Fraction = Fraction()  # Of its points, that the case earns even if it fails.

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.PASSED, Verdict.SKIPPED)

    def also(self, expected: bytes, actual: bytes, how: Comparison, error: str) -> "Outcome":
        """The same, unless this further text is wrong."""
        if difference := first_difference(expected, actual, how):
            return self.wrong(decode(expected), decode(actual[:KEPT_BYTES]), error, difference)
        return self

    def wrong(
        self, expected: str, actual: str, error: str, at: Difference | None = None
    ) -> "Outcome":
        """A wrong answer in something other than the output. `error` says what."""
        return self._replace(
            verdict=Verdict.WRONG_ANSWER, instead=(expected, actual), error=error, difference=at
        )

    def with_files(self, run: Run, how: Comparison) -> "Outcome":
        """The same, unless a file that the run must write is wrong."""
        outcome = self
        for name, content in self.case.answer.writes:
            if outcome.failed:
                break
            if (found := run.files[name]).kind == "file" and content.is_exact:
                outcome = outcome._with_bytes(name, content.read(), found.content)
            elif found.kind == "file":
                error = _("Your program writes the wrong text to {name}.", name=name)
                outcome = outcome.also(content.read(), found.content, how, error)
            else:
                outcome = outcome.wrong(content.text(), "", _(NOT_A_FILE[found.kind], name=name))
        return outcome

    def _with_bytes(self, name: str, expected: bytes, actual: bytes) -> "Outcome":
        if expected == actual:
            return self
        how = Comparison("exact")
        if binary.is_text(expected) and binary.is_text(actual):
            error = _("Your program writes the wrong text to {name}.", name=name)
            if (outcome := self.also(expected, actual, how, error)).failed:
                return outcome
        place = binary.first_unequal(expected, actual)
        error = _(
            "Your program writes the wrong bytes to {name}, first at byte {number}, counting "
            "from 0. They are shown in hexadecimal.",
            name=name,
            number=place,
        )
        if len(actual) != len(expected):
            error = _(
                "Your program writes {size} bytes to {name}, not {expected}. The first that "
                "differs is byte {number}, counting from 0. They are shown in hexadecimal.",
                size=len(actual),
                name=name,
                expected=len(expected),
                number=place,
            )
        wanted, got = binary.shown(expected, place), binary.shown(actual, place)
        at = first_difference(wanted.encode(), got.encode(), Comparison())
        return self.wrong(wanted, got, error, at)

    def as_example(self) -> Counterexample:
        case = self.case
        expected, actual = self.instead or (str(self.wanted or case.answer.text()), self.output)
        return Counterexample(
            input=self.input_shown or case.input.text(),
            expected=expected,
            actual=actual,
            verdict=self.verdict,
            case=case.name,
            error=self.error,
            difference=self.difference,
            kind="text" if self.instead else case.input.kind.name,
            conversation=self.conversation,
            memory_error=self.status in (OVERRUN, LEAK),
            printed=self.reply.printed if self.reply and not self.instead else "",
            made_up=None if case.name or case.plain else as_record(case),
        )


def unfinished(run: Run, language: Language) -> Verdict | None:
    """The verdict on a run that did not end well, whatever it printed."""
    if run.exceeded:
        return LIMIT_VERDICTS[run.exceeded]
    if run.status == 0:
        return None
    starved = language.out_of_memory and re.search(language.out_of_memory, decode(run.stderr))
    return Verdict.MEMORY_LIMIT if starved else Verdict.RUNTIME_ERROR


def why_failed(run: Run) -> str:
    if run.exceeded:
        return _(LIMITS_PASSED[run.exceeded])
    if run.status in (OVERRUN, LEAK):
        return " ".join(decode(run.stderr).split())
    last_line = decode(run.stderr).strip().rpartition("\n")[2]
    return last_line or _("exit {status}", status=run.status)


def crash_report(run: Run, language: Language) -> str:
    printed = without_noise(decode(run.stderr), language).strip("\n")
    return "\n".join(filter(None, (printed, how_it_ended(run.status, explained=bool(printed)))))


def how_it_ended(status: int, explained: bool) -> str:
    for statuses, sentence in CRASHES.items():
        if status in statuses:
            return _(sentence)
    if status in (0, OVERRUN, LEAK):
        return ""
    if status < 0:
        return _("It was stopped by signal {number}.", number=-status)
    if explained:
        return "" if status == 1 else _("It ended with exit status {status}.", status=status)
    return _(
        "It ended with exit status {status}, not 0. If it has a `main`, does that return 0?",
        status=status,
    )
