"""Where there are only a few answers, one that the program has no way to print."""

import re
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.output.relations import NUMBER
from grader.explain.quoting import quoted
from grader.explain.source.files import lacks

FEW = 6
MESSAGE = (
    "The answer here is {}, and the word {} is nowhere in your program. Check the statement for a "
    "case that you have left out, and the text of each print."
)


def explain(attempt: Attempt) -> Iterator[Finding]:
    small = [each for each in attempt.outcomes if each.case.small and each.case.plain]
    phrases = {NUMBER.sub("#", each.case.answer.text().strip()) for each in small}
    if not 1 < len(phrases) <= min(FEW, len(small) - 2) or any("\n" in each for each in phrases):
        return
    if any(f.kind == Kind.CAUSE or f.id in ("no-output", "missing-text") for f in attempt.findings):
        return
    seen = " ".join(each.case.input.text() + " " + each.output for each in small).casefold()
    for failure in (each for each in attempt.wrong if each.case.small):
        answer = failure.case.answer.text().strip()
        for word in re.findall(r"[A-Za-z]{3,}", "" if attempt.of_calls else answer):
            if word.casefold() not in seen and lacks(attempt, f"(?i){word}"):
                message = MESSAGE.format(quoted(answer), quoted(word))
                found = Finding("missing-answer", message, Kind.CAUSE, failure=failure)
                yield found
                return
