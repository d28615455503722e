"""Where there are only a few answers, each may always come out as some other."""

from collections.abc import Iterator

from grader.explain.attempt import FINISHED, Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.output.relations import lines_of
from grader.explain.quoting import contrasted, has_other_words
from grader.explain.source.files import place_of_text


def explain(attempt: Attempt) -> Iterator[Finding]:
    if any(each.id != "one-line" for each in attempt.findings):
        return
    said: dict[str, set[str]] = {}
    count = 0
    for each in attempt.outcomes:
        if each.verdict in FINISHED and each.case.small:
            wanted, got = map(lines_of, attempt.texts(each))
            if len(wanted) != len(got) or wanted != got == wanted[::-1]:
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
    elif has_other_words(printed, right):
        message = f"{told} Use just the words that the statement gives."
        yield Finding("wording", message, Kind.CAUSE, place=place_of_text(attempt, printed))
