"""Where the answer is one of a few phrases, a program that prints more than one."""

import re
from collections.abc import Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.output.relations import NUMBER
from grader.explain.quoting import quoted
from grader.judge.verdicts import Outcome

FEW = 6
TWO_ANSWERS = (
    "Your program prints more than one answer: {} and then {}. Look for two conditions that can "
    "both be true, or a print that is still reached after an answer has been given."
)


def explain(attempt: Attempt) -> Iterator[Finding]:
    answers = {attempt.texts(o)[0].strip() for o in attempt.outcomes if o.case.small}
    phrases = {NUMBER.pattern.join(map(re.escape, NUMBER.split(each))) for each in answers}
    is_phrase = (re.search(r"[^\W\d]{2}", each) and "\n" not in each for each in answers)
    if attempt.of_calls or len(phrases) > FEW or not all(is_phrase):
        return
    phrase = "|".join(sorted(phrases, key=lambda each: (-len(each), each)))

    def both(outcome: Outcome) -> re.Match[str] | None:
        if re.fullmatch(phrase, text := attempt.texts(outcome)[1].strip()):
            return None
        return re.match(rf"({phrase})\s*({phrase})", text)

    shown = [(each, match) for each in attempt.wrong if (match := both(each))]
    if shown:
        failure, match = shown[0]
        message = TWO_ANSWERS.format(quoted(match[1]), quoted(match[2]))
        found = Finding("two-answers", message, Kind.CAUSE, failure=failure)
        yield found._replace(shows=lambda outcome: bool(both(outcome)))
