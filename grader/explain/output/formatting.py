"""Right answers that are written wrongly: their layout, formats and wording."""

import difflib
import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.finding import Detail, Finding
from grader.explain.output import spacing
from grader.explain.output.spacing import squeezed
from grader.explain.output.texts import expected_prompts
from grader.explain.output.vocabulary import WORD, Vocabulary, vocabulary_of, words_in
from grader.explain.quoting import contrasted, quoted
from grader.explain.source.files import place_of_text, read_sources
from grader.judge.verdicts import Outcome
from grader.load.kata.kata import Comparison
from grader.numerals import SEPARATE_NUMBER

LIKE = 0.6  # The share of two lines that is the same, if one is meant for the other.
# The share of the wrong outputs that must show a symptom. A stray digit or a wrong sign may look
# like one of these two, so they need more.
SHARE, SHARES = 0.25, {"number-format": 0.5, "signed-zero": 1}


class Pair(NamedTuple):
    expected: str
    actual: str
    how: Comparison
    words: Vocabulary


Symptom = Callable[[Pair], Finding | None]


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.of_calls:
        return
    words = vocabulary_of(attempt)
    for symptom in (layout, letter_case, number_format, signed_zero, one_symbol, extra_text):
        yield from _common(attempt, symptom, words)
    if words.foreign:
        yield from (each.with_detail("foreign-words") for each in _common(attempt, wording, words))
    yield from _common(attempt, wording, words._replace(foreign=frozenset()))
    yield from _in_every_output(attempt, words)


def _common(attempt: Attempt, symptom: Symptom, words: Vocabulary) -> Iterator[Finding]:
    """The symptom's finding, if enough of the wrong outputs show it."""

    def seen_in(outcome: Outcome) -> Finding | None:
        return symptom(
            Pair(outcome.case.answer.text(), outcome.output, attempt.kata.comparison, words)
        )

    fitting = [(each, found) for each in attempt.wrong if (found := seen_in(each))]
    if not fitting:
        return
    failure, found = fitting[0]
    name, complete = found.name.partition("/")[0], len(fitting) == len(attempt.failures)
    if not complete and len(fitting) < max(2, len(attempt.wrong) * SHARES.get(name, SHARE)):
        return
    found = found.with_detail("not-all", not complete)
    if name in ("extra-output", "wording", "letter-case"):
        _, line = _first_lines_to_differ(failure.case.answer.text(), failure.output)
        text = words.foreign_phrase(failure.output) or max(SEPARATE_NUMBER.split(line), key=len)
        place = place_of_text(attempt, text.strip()) if len(text.strip()) > 2 else None
        found = found._replace(place=place)
    if name == "letter-case" and read_sources(attempt) and not _is_typed(failure, words.typed):
        found, complete = found.with_detail("computed"), False
    if name == "number-format" and attempt.pool.traps:  # It may be a trap too.
        complete = False
    yield found._replace(complete=complete, failure=failure, shows=lambda o: bool(seen_in(o)))


def _in_every_output(attempt: Attempt, words: Vocabulary) -> Iterator[Finding]:
    """Where the answers are wrong too, text that is always there, or never, is still a mistake."""
    wrong, prompts = attempt.wrong, expected_prompts(attempt).strip()
    phrases = {words.foreign_phrase(each.output.replace(prompts, "")) for each in wrong}
    all_fail = all(each.failed for each in attempt.outcomes)
    if len(wrong) > 1 and all_fail and len(phrases) == 1 and len(phrase := min(phrases)) > 3:
        if squeezed(prompts) in squeezed(wrong[0].output):
            found = Finding("extra-output/always", _extra(phrase, wrong[0].case.answer.text()))
        else:
            found = Finding("wording/prompt", {"text": quoted(prompts, 70)})
            found = found.with_detail("foreign-words")
        yield found._replace(place=place_of_text(attempt, phrase)).with_detail("not-all")
    if words.missing and len(wrong) == len(attempt.outcomes) > 2:
        yield Finding("missing-text", {"text": quoted(max(sorted(words.missing), key=len))})


def _is_typed(failure: Outcome, typed: frozenset[str]) -> bool:
    """Whether the wrong line may come from a string in the source."""
    _, line = _first_lines_to_differ(failure.case.answer.text(), failure.output)
    return any(word in typed or len(word) < 3 for word in WORD.findall(line.casefold()))


def layout(pair: Pair) -> Finding | None:
    if not spacing.is_all_that_differs(pair.expected, pair.actual):
        return None
    names = [f"one-line/{n}" for n in spacing.differences(pair.expected, pair.actual, pair.how)]
    return Finding(names[0] if names else "one-line", details=tuple(map(Detail, names[1:2])))


def letter_case(pair: Pair) -> Finding | None:
    wanted, got = squeezed(pair.expected), squeezed(pair.actual)
    if wanted == got or wanted.casefold() != got.casefold():
        return None
    words = zip(pair.expected.split(), pair.actual.split(), strict=False)
    right, wrong = next((left, other) for left, other in words if left != other)
    return Finding("letter-case", contrasted(wrong, right))


def number_format(pair: Pair) -> Finding | None:
    actual = pair.actual if "," in pair.expected else re.sub(r"(?<=\d),(?=\d)", ".", pair.actual)
    texts = {squeezed(SEPARATE_NUMBER.sub("#", text)) for text in (pair.expected, actual)}
    if len(texts) > 1 or not _same_numbers(pair.expected, actual):
        return None
    right, wrong = next(_unequal_numbers(pair.expected, actual), ("2.5", "2,5"))
    if squeezed(pair.expected) == squeezed(pair.actual) or (right, wrong) == ("0", "00"):
        return None  # Two zeros are more often two answers with no space between.
    if right.strip("-") == wrong.strip("-"):
        return None
    name = "number-format" if "." in right + wrong else "number-format/padding"
    return Finding(name, {"actual": wrong[:30], "expected": right[:30]})


def signed_zero(pair: Pair) -> Finding | None:
    wanted, got = (
        re.sub(r"-(?=0\.0+\b)", "", text).split() for text in (pair.expected, pair.actual)
    )
    for right, wrong in _unequal_numbers(pair.expected, pair.actual) if wanted == got else ():
        return Finding("signed-zero", {"actual": wrong, "expected": right})
    return None


def _unequal_numbers(expected: str, actual: str) -> Iterator[tuple[str, str]]:
    numbers = zip(SEPARATE_NUMBER.findall(expected), SEPARATE_NUMBER.findall(actual), strict=False)
    return ((right, wrong) for right, wrong in numbers if right != wrong)


def extra_text(pair: Pair) -> Finding | None:
    """Each expected line is found, in order, whole within a line of the output."""
    lines = (f" {' '.join(WORD.findall(line))} " for line in pair.actual.splitlines())
    wanted = [
        f" {' '.join(WORD.findall(line))} " for line in pair.expected.splitlines() if line.strip()
    ]
    phrase = pair.words.foreign_phrase(pair.actual)
    is_words = any(word.isalpha() for word in pair.words.foreign) or not wording(pair)
    if phrase and is_words and all(any(part in line for line in lines) for part in wanted):
        return Finding("extra-output", _extra(phrase, pair.expected))
    return None


def _extra(phrase: str, expected: str) -> dict[str, object]:
    """The phrase to quote, without any of the answer's own words at its start or end."""
    lines = expected.splitlines()
    pieces = (each.strip() for line in lines for each in SEPARATE_NUMBER.split(line))
    for piece in (each for each in pieces if len(each) > 3):
        phrase = phrase.removeprefix(f"{piece} ").removesuffix(f" {piece}")
    return {"text": quoted(phrase)}


def wording(pair: Pair) -> Finding | None:
    right, wrong = _first_lines_to_differ(pair.expected, pair.actual)
    words = pair.words
    if f"{pair.actual.strip()}." == pair.expected.strip():
        return Finding("wording/full-stop")
    lacks_brackets = "(" in right and re.sub(r"[()]", "", right) == wrong
    is_other_text = words.missing or lacks_brackets or words.foreign_phrase(pair.actual)
    if not (is_other_text and _same_numbers(pair.expected, pair.actual)):
        return None
    if SEPARATE_NUMBER.search(pair.expected):
        return Finding("wording/around-numbers", contrasted(wrong, right))
    is_typed = words.typed & (words_in(wrong) - words_in(right))
    if not (words.missing or wrong == f"{right}." or is_typed):
        return None  # The text was computed, so it is a wrong answer.
    if difflib.SequenceMatcher(None, right.casefold(), wrong.casefold()).ratio() < LIKE:
        return None
    return Finding("wording", contrasted(wrong, right))


def _first_lines_to_differ(expected: str, actual: str) -> tuple[str, str]:
    lines = zip(
        *(filter(str.strip, text.splitlines()) for text in (expected, actual)), strict=False
    )
    different = ((a.strip(), b.strip()) for a, b in lines if a.strip() != b.strip())
    return next(different, (expected.strip()[:500], actual.strip()[:500]))


def one_symbol(pair: Pair) -> Finding | None:
    wanted, got = pair.expected.strip(), pair.actual.strip()
    if "/n" in got and got.replace("/n", "\n").split() == wanted.split():
        return Finding("symbol/slash-n")
    for symbol in sorted(set(re.findall(r"[^\w\s\0-\x1f.-]|_", wanted + got))):
        values = {"symbol": quoted(symbol)}
        if symbol not in wanted and got.replace(symbol, " ").strip() == wanted:
            is_inside = symbol in got.strip(symbol)
            return Finding("symbol/for-space" if is_inside else "symbol/stray", values)
        rest = wanted.replace(symbol, "")
        # Where a drawing is little but that symbol, any wrong answer differs just in it.
        if rest == got.replace(symbol, "") and len(set(rest)) > 5 and wanted != got:
            return Finding("symbol/misplaced", values)
    return None


def _same_numbers(expected: str, actual: str) -> bool:
    """One may be the other with fewer decimals, but not with none, nor with just one digit left."""

    def same(one: str, other: str) -> bool:
        short, long = sorted(
            (Decimal(one), Decimal(other)), key=lambda n: -int(n.as_tuple().exponent)
        )
        rounded = (
            "." in one
            and "." in other
            and len(short.as_tuple().digits) > 1
            and abs(short - long) * 2 <= Decimal(10) ** int(short.as_tuple().exponent)
        )
        return short == long or rounded

    wanted, got = SEPARATE_NUMBER.findall(expected), SEPARATE_NUMBER.findall(actual)
    return len(wanted) == len(got) and all(map(same, wanted, got))
