"""A program that asks for its input, where everything that it prints counts as its answer."""

import re
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.output.formatting import Pair, extra_text, wording
from grader.explain.output.vocabulary import vocabulary_of
from grader.explain.quoting import quoted
from grader.explain.source.files import place_of_text
from grader.load.kata.cases import Data
from grader.result import Verdict
from grader.text import decode

# These match what a student's program prints, and never the grader's own messages.
ASKING = re.compile(r"[:?>]$|\b(enter|input|type|give|please|how many)\b", re.IGNORECASE)
QUESTION = re.compile(r"\?|\b(enter|input|type|give|please)\b", re.IGNORECASE)


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.of_calls:
        return
    words, how = vocabulary_of(attempt), attempt.kata.comparison
    if words.foreign and (prompt := _prompt(attempt)):
        pairs = (Pair(each.case.answer.text(), each.output, how, words) for each in attempt.wrong)
        complete = len(attempt.failures) == sum(bool(extra_text(p) or wording(p)) for p in pairs)
        place = place_of_text(attempt, prompt)
        yield Finding("prompt", {"text": quoted(prompt)}, place=place, complete=complete)


def _prompt(attempt: Attempt) -> str:
    """A prompt is the last thing printed when the input is cut short; a label is not."""
    finished = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
    outcome = next((o for o in attempt.failures if o.verdict in finished and o.case.small), None)
    if outcome is None or outcome.case.input.typed:
        return ""
    given, answer = outcome.case.input, outcome.case.answer.text()
    if QUESTION.search(answer):
        return ""  # The cases hold prompts, so asking is no mistake.
    lines = given.stdin.read().splitlines(keepends=True)
    for count in range(min(3, len(lines))):
        cut = given._replace(stdin=Data.of(b"".join(lines[:count])))
        run = attempt.program.run(cut, attempt.runner.limits(outcome.case))
        text = decode(run.stdout)
        opening = re.match(r".*?[:?>]|.*", text.strip())
        last = text.strip().rpartition("\n")[2]
        waiting = re.search(r"[^\W\d]", last) and run.status != 0 and not text.endswith("\n")
        for phrase in (last, opening[0] if opening else ""):
            asks = ASKING.search(phrase) if phrase == last else ASKING.search(phrase[:-1])
            if phrase and phrase in outcome.output and phrase not in answer and (asks or waiting):
                return phrase
    return ""
