"""Katas in which every answer is one of a few phrases, such as `yes` and `no`."""

import re
from collections.abc import Iterable, Iterator

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding
from grader.explain.output.texts import lines_of, texts_of
from grader.explain.quoting import contrasted, quoted
from grader.explain.runner import FINISHED
from grader.explain.source.files import lacks, place_of_text
from grader.judge.verdicts import Outcome
from grader.numerals import NUMBER

FEW = 6


def two_answers(attempt: Attempt) -> Iterator[Finding]:
    """The program prints one phrase and then another."""
    answers = [texts_of(attempt, each).expected for each in _small(attempt)]
    phrases = _phrases(answers)
    if attempt.of_calls or not (phrases and all(re.search(r"[^\W\d]{2}", a) for a in answers)):
        return
    phrase = "|".join(phrases)

    def both(outcome: Outcome) -> re.Match[str] | None:
        if re.fullmatch(phrase, text := texts_of(attempt, outcome).actual.strip()):
            return None
        return re.match(rf"({phrase})\s*({phrase})", text)

    for failure in attempt.wrong:
        if match := both(failure):
            values = {"first": quoted(match[1]), "second": quoted(match[2])}
            yield Finding("two-answers", values, failure=failure, shows=lambda o: bool(both(o)))


def missing_answer(attempt: Attempt) -> Iterator[Finding]:
    """The program has no way to print one of the phrases."""
    small = _small(attempt)
    answers = [each.case.answer.text().splitlines() for each in small]
    always = {line for line in answers[0] if all(line in a for a in answers)} if answers else ()
    count = len(_phrases("\n".join(line for line in a if line not in always) for a in answers))
    if attempt.of_calls or not 1 < count <= len(small) - 2:
        return
    seen = " ".join(each.case.input.text() + " " + each.output for each in small).casefold()
    for failure in (each for each in attempt.wrong if each.case.small):
        answer = failure.case.answer.text().strip()
        for word in re.findall(r"[A-Za-z]{3,}", answer):
            if word.casefold() not in seen and lacks(attempt, f"(?i){word}"):
                shown = contrasted(answer[: answer.index(word)], answer)["expected"]
                values = {"answer": shown, "word": quoted(word)}
                yield Finding("missing-answer", values, failure=failure)


def substituted(attempt: Attempt) -> Iterator[Finding]:
    """Each phrase always comes out as the same other one."""
    pairs: list[tuple[str, str]] = []  # Each expected line, with the line printed in its place.
    for each in _small(attempt):
        if each.verdict in FINISHED:
            wanted, got = map(lines_of, texts_of(attempt, each))
            if len(wanted) != len(got) or wanted != got == wanted[::-1]:
                return
            pairs += zip(wanted, got, strict=True)
    printed_for = dict(pairs)
    is_one_to_one = len(set(pairs)) == len(printed_for) == len(set(printed_for.values()))
    changed = [(right, printed) for right, printed in printed_for.items() if right != printed]
    if not (changed and is_one_to_one and 1 < len(printed_for) <= len(pairs) / 2):
        return
    right, printed = changed[0]
    variant, values = "/returned" if attempt.of_calls else "", contrasted(printed, right)
    if set(printed_for.values()) == printed_for.keys():
        yield Finding(f"opposite{variant}", values)
    elif _words(printed) - _words(right):  # Not just another number, or a text that stops short.
        yield Finding(f"wording{variant}", values, place=place_of_text(attempt, printed))


def _small(attempt: Attempt) -> list[Outcome]:
    return [each for each in attempt.outcomes if each.case.small]


def _phrases(answers: Iterable[str]) -> list[str]:
    """A pattern for each, with any numbers, the longest first. None unless they are a few lines."""
    texts = {each.strip() for each in answers}
    patterns = {NUMBER.pattern.join(map(re.escape, NUMBER.split(each))) for each in texts}
    if len(patterns) > FEW or any("\n" in each for each in texts):
        return []
    return sorted(patterns, key=lambda each: (-len(each), each))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]+|[^\w\s.-]", text))
