"""Where there are only a few answers, each may always come out as some other."""

from collections.abc import Iterator

from grader.explain.attempt import FINISHED, Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.relations import NUMBER, lines_of
from grader.explain.source import place_of_text
from grader.explain.wording import contrasted


def explain(attempt: Attempt) -> Iterator[Finding]:
    if any(each.id != "one-line" for each in attempt.findings):
        return
    said: dict[str, set[str]] = {}
    count = 0
    for each in attempt.outcomes:
        if each.verdict in FINISHED and each.case.small:
            wanted, got = lines_of(each.case.answer.text()), lines_of(each.output)
            if len(wanted) != len(got):
                return
            count += len(wanted)
            for right, printed in zip(wanted, got, strict=True):
                said.setdefault(right, set()).add(printed)
    words = {right: min(printed) for right, printed in said.items() if len(printed) == 1}
    changed = [pair for pair in words.items() if pair[0] != pair[1]]
    if not (changed and 1 < len(said) == len(set(words.values())) <= count / 2):
        return
    right, printed = changed[0]
    subject = "Your function always returns" if attempt.of_calls else "Your program always prints"
    told = f"{subject} {contrasted(printed, right)}."
    if set(words.values()) == words.keys():
        yield Finding("opposite", f"{told} Check which way round your condition is.")
    elif not all(
        map(NUMBER.fullmatch, printed.split())
    ):  # Another number is another answer, not other words.
        message = f"{told} Use just the words that the statement gives."
        yield Finding("wording", message, Kind.CAUSE, place=place_of_text(attempt, printed))
