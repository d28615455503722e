"""How the output differs from the expected one, whatever the kata."""

import re
from collections.abc import Callable, Iterator

from grader.explain.attempt import Attempt, Finding
from grader.load.cases import Data, Input, as_text
from grader.result import Verdict

MESSAGES = {
    "no-output": "Your program prints nothing. Print each answer, and check that the code which "
    "prints is really reached.",
    "prompt": "Your program prints a prompt, such as “{}”. Nobody is typing here, and everything "
    "that you print counts as your answer. Read the input without asking for it.",
    "extra-output": "The right answers seem to be there, but with other text around them. Print "
    "only the answers. Debug prints do no harm if you send them to standard error.",
    "number-format": "Your numbers have the right values but are written differently, such as "
    "2.0 for 2. Print them just as the expected output does.",
    "one-line": "Your answers are right, but the spaces or line breaks between them are not. Lay "
    "them out just as the expected output does.",
    "letter-case": "Your answers differ from the expected ones only in capital and small letters.",
}
ASKING = re.compile(r"[:?>]$|\b(enter|input|type|give|please|how many)\b", re.IGNORECASE)
LETTERS = re.compile(r"[^\W\d]+")
WORD = re.compile(r"-?\d+(?:\.\d+)?|\w+|[^\w\s]")


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.explained:
        return
    if prompt := _prompt(attempt):
        yield Finding("prompt", MESSAGES["prompt"].format(prompt))
        return
    visible, failures = attempt.outcomes, attempt.failures
    wrong = [o for o in failures if o.verdict == Verdict.WRONG_ANSWER and not o.clipped]
    pairs = [(outcome.case.answer.text(), outcome.output) for outcome in wrong]
    fitting = [name for name, applies in SYMPTOMS.items() if all(applies(*p) for p in pairs)]
    right = [o.case.answer.text() for o in visible if o.verdict == Verdict.PASSED and o.case.small]
    if any(map(str.strip, right)):  # Then it does print, and `not prime` is no debug print.
        usual = set(LETTERS.findall(" ".join([*right, *(expected for expected, _ in pairs)])))
        is_usual = all(usual.issuperset(LETTERS.findall(actual)) for _, actual in pairs)
        ruled_out = ("no-output", "extra-output") if is_usual else ("no-output",)
        fitting = [name for name in fitting if name not in ruled_out]
    if pairs and fitting:
        yield Finding(fitting[0], MESSAGES[fitting[0]])


def _prompt(attempt: Attempt) -> str:
    """A prompt is the last thing printed when the input is cut short; a label is not."""
    finished = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
    outcome = next(
        (o for o in attempt.failures if o.verdict in finished and not o.case.large), None
    )
    if outcome is None:
        return ""
    answer = outcome.case.answer.text()
    if not set(re.findall(r"[^\W\d]+|[:?>]", outcome.output)) - set(WORD.findall(answer)):
        return ""
    lines = outcome.case.input.stdin.read().splitlines(keepends=True)
    program = attempt.program
    limits = attempt.judge.limits(program, outcome.case)._replace(
        cpu=program.language.time_factor / 2
    )
    for count in range(min(3, len(lines))):
        run = program.run(Input(Data.of(b"".join(lines[:count]))), limits)
        text = as_text(run.stdout)
        opening = re.match(r".*?[:?>]|.*", text.strip())
        last = text.strip().rpartition("\n")[2]
        waiting = re.search(r"[^\W\d]", last) and run.status != 0 and not text.endswith("\n")
        for phrase in (last, opening[0] if opening else ""):
            asks = ASKING.search(phrase) if phrase == last else ASKING.search(phrase[:-1])
            if phrase and phrase in outcome.output and phrase not in answer and (asks or waiting):
                return phrase[:40]
    return ""


def _same_values(expected: str, actual: str) -> bool:
    def value(word: str) -> object:
        from decimal import Decimal

        is_number = re.fullmatch(r"[-+]?\d+([.,]\d*)?([eE][-+]?\d{1,3})?", word)
        return Decimal(word.replace(",", ".")) if is_number else word

    return list(map(value, expected.split())) == list(map(value, actual.split()))


def _surrounded(expected: str, actual: str) -> bool:
    """Whether each expected line is found, in order, whole within a line of the output."""
    lines = (f" {' '.join(WORD.findall(line))} " for line in actual.splitlines())
    wanted = [f" {' '.join(WORD.findall(line))} " for line in expected.splitlines() if line.strip()]
    return all(any(part in line for line in lines) for part in wanted)


SYMPTOMS: dict[str, Callable[[str, str], bool]] = {
    "no-output": lambda _, actual: not actual.strip(),
    "one-line": lambda expected, actual: "".join(expected.split()) == "".join(actual.split()),
    "letter-case": lambda expected, actual: expected.lower().split() == actual.lower().split(),
    "number-format": _same_values,
    "extra-output": _surrounded,
}
