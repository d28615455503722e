"""Right answers that are written wrongly: prompts, layout, formats and wording."""

import difflib
import functools
import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import NamedTuple

from grader.explain.attempt import Attempt
from grader.explain.finding import Finding, Kind
from grader.explain.output import spacing
from grader.explain.output.spacing import squeezed
from grader.explain.quoting import contrasted, quoted
from grader.explain.source.files import place_of_text, read_sources
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Data
from grader.load.kata.kata import Comparison
from grader.result import Verdict
from grader.text import decode

PROMPT = (
    "Your program prints a prompt, such as {}. Nobody is typing here, and everything that you "
    "print counts as your answer. Read the input without asking for it."
)
EXTRA = (
    "Your output has text that is no part of the answer, such as {}. Everything that you print "
    "counts, so print only the answers. Debug prints do no harm on standard error."
)
MISSING = "Every expected output has {} in it, and yours never does. Compare your prints with it."
STRAYS = ("stray-byte", "prints-none", "prints-object", "not-a-number")
LIKE = 0.6  # The share of two lines that is the same, if one is meant for the other.
# Of the wrong outputs, that must show it. A stray digit or a wrong sign may look like these.
SHARES = {"number-format": 0.5, "signed-zero": 1}
NOT_ALL = " Some inputs also fail in another way."
ASKING = re.compile(r"[:?>]$|\b(enter|input|type|give|please|how many)\b", re.IGNORECASE)
NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?(?:[eE][-+]?\d{1,3})?")
WORD = re.compile(r"-?\d+(?:\.\d+)?|\w+|[^\w\s]")


class Pair(NamedTuple):
    expected: str
    actual: str
    how: Comparison
    foreign: set[str]  # Words that it prints and that no answer or input has.
    missing: set[str]  # Words that every answer has and that it never prints.
    typed: set[str]  # Words in the program's own strings.


def explain(attempt: Attempt) -> Iterator[Finding]:
    wrong = attempt.wrong
    if attempt.of_calls or attempt.found("no-output", "echo"):
        return
    foreign, missing, typed = _vocabulary(attempt)
    foreign = set() if attempt.found(*STRAYS, "two-answers", "unsteady") else foreign

    def pair_of(outcome: Outcome) -> Pair:
        texts = outcome.case.answer.text(), outcome.output
        return Pair(*texts, attempt.kata.comparison, foreign, missing, typed)

    def shows(symptom: Callable[[Pair], str], outcome: Outcome) -> bool:
        return bool(symptom(pair_of(outcome)))

    pairs = list(map(pair_of, wrong))
    if foreign and not attempt.explained and (prompt := _prompt(attempt)):
        complete = len(attempt.failures) == sum(bool(_extra_text(p) or _wording(p)) for p in pairs)
        told = Finding("prompt", PROMPT.format(quoted(prompt)), Kind.CAUSE, complete=complete)
        yield told._replace(place=place_of_text(attempt, prompt))
        return
    for name, symptom in () if attempt.explained else SYMPTOMS.items():
        fitting = [
            (o, text) for o, pair in zip(wrong, pairs, strict=True) if (text := symptom(pair))
        ]
        complete = len(fitting) == len(attempt.failures)
        if fitting and (complete or len(fitting) >= max(2, len(wrong) * SHARES.get(name, 0.25))):
            failure, message = fitting[0]
            told = Finding(name, message + ("" if complete else NOT_ALL), Kind.CAUSE)
            extra = _foreign_phrase(failure.output, foreign)
            if name in ("wording", "letter-case"):
                _, line = _first_lines_to_differ(failure.case.answer.text(), failure.output)
                extra = extra or max(NUMBER.split(line), key=len).strip()
            is_typed = name in ("extra-output", "wording", "letter-case") and len(extra) > 2
            place = place_of_text(attempt, extra) if is_typed else None
            complete &= name != "number-format" or not attempt.pool.traps  # It may be a trap too.
            told = told._replace(complete=complete, failure=failure, place=place)
            told = told._replace(shows=functools.partial(shows, symptom))
            if (
                name == "letter-case"
                and attempt.once(read_sources)
                and not _is_typed(failure, typed)
            ):
                told = told._replace(kind=Kind.SYMPTOM, complete=False)  # It may be the very task.
            yield told
            return
    yield from _always_there(attempt, foreign, missing)


def _always_there(attempt: Attempt, foreign: set[str], missing: set[str]) -> Iterator[Finding]:
    """Where the answers are wrong too, text that is always there, or never, is still a mistake."""
    wrong = attempt.wrong
    printed = (each.output.replace(attempt.prompts.strip(), "") for each in wrong)
    phrases = [_foreign_phrase(text, foreign) for text in printed]
    if (
        len(wrong) > 1
        and all(each.failed for each in attempt.outcomes)
        and len(set(phrases)) == 1
        and len(phrases[0]) > 3
        and not attempt.found("constant")
    ):
        place = place_of_text(attempt, phrases[0])
        name, message = "extra-output", _extra(phrases[0], wrong[0].case.answer.text())
        if squeezed(attempt.prompts) not in squeezed(wrong[0].output):
            asked = quoted(attempt.prompts.strip(), 70)
            name, message = "wording", f"Your program must ask in just these words: {asked}."
        yield Finding(name, message + NOT_ALL, Kind.CAUSE, place=place)
    elif missing and len(wrong) == len(attempt.outcomes) > 2 and not attempt.findings:
        yield Finding("missing-text", MISSING.format(quoted(max(sorted(missing), key=len))))


def _is_typed(failure: Outcome, typed: set[str]) -> bool:
    _, line = _first_lines_to_differ(failure.case.answer.text(), failure.output)
    return any(word in typed or len(word) < 3 for word in WORD.findall(line.casefold()))


def _words(text: str) -> set[str]:
    return {word for word in WORD.findall(text.casefold()) if not NUMBER.fullmatch(word)}


def _vocabulary(attempt: Attempt) -> tuple[set[str], set[str], set[str]]:
    small = [each for each in attempt.outcomes if each.case.small]
    answers = [_words(each.case.answer.text()) for each in small]
    printed = set().union(*(_words(each.output) for each in small))
    known = set().union(*answers, *(_words(each.case.input.text()) for each in small))
    # Where answers are made of the input's letters, a new word is just a wrong answer.
    letters = set("".join(known)) if len(known) > 8 else set()
    strings = (s.text[at.start : at.stop] for s in attempt.once(read_sources) for at in s.strings)
    typed = {word for word in _words(" ".join(strings)) if len(word) > 2}
    foreign = {word for word in printed - known if word in typed or not set(word) <= letters}
    return foreign, (set.intersection(*answers) if answers else set()) - printed, typed


def _foreign_phrase(output: str, foreign: set[str]) -> str:
    """The first stretch of a line that is foreign, up to a number."""
    for line in output.splitlines():
        for piece in NUMBER.split(line):
            if foreign.intersection(WORD.findall(piece.casefold())):
                return piece.strip() if re.search(r"[^\W\d]", piece) else line.strip()
    return ""


def _prompt(attempt: Attempt) -> str:
    """A prompt is the last thing printed when the input is cut short; a label is not."""
    finished = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
    outcome = next((o for o in attempt.failures if o.verdict in finished and o.case.small), None)
    if outcome is None or outcome.case.input.typed:
        return ""
    given, answer = outcome.case.input, outcome.case.answer.text()
    if re.search(r"(?i)\?|\b(enter|input|type|give|please)\b", answer):
        return ""  # The cases hold prompts, so asking is no mistake.
    lines = given.stdin.read().splitlines(keepends=True)
    for count in range(min(3, len(lines))):
        cut = given._replace(stdin=Data.of(b"".join(lines[:count])))
        run = attempt.program.run(cut, attempt.limits(outcome.case))
        text = decode(run.stdout)
        opening = re.match(r".*?[:?>]|.*", text.strip())
        last = text.strip().rpartition("\n")[2]
        waiting = re.search(r"[^\W\d]", last) and run.status != 0 and not text.endswith("\n")
        for phrase in (last, opening[0] if opening else ""):
            asks = ASKING.search(phrase) if phrase == last else ASKING.search(phrase[:-1])
            if phrase and phrase in outcome.output and phrase not in answer and (asks or waiting):
                return phrase
    return ""


def _layout(pair: Pair) -> str:
    if not spacing.is_all_that_differs(pair.expected, pair.actual):
        return ""
    phrases = spacing.describe(pair.expected, pair.actual, pair.how)[:2] or [
        "is laid out differently"
    ]
    return f"Your output {', and '.join(phrases)}. Lay it out just as the expected output does."


def _letter_case(pair: Pair) -> str:
    wanted, got = squeezed(pair.expected), squeezed(pair.actual)
    if wanted == got or wanted.casefold() != got.casefold():
        return ""
    words = zip(pair.expected.split(), pair.actual.split(), strict=False)
    right, wrong = next((left, other) for left, other in words if left != other)
    example = contrasted(wrong, right)
    return f"Your output differs only in capital and small letters: {example}."


def _number_format(pair: Pair) -> str:
    actual = pair.actual if "," in pair.expected else re.sub(r"(?<=\d),(?=\d)", ".", pair.actual)
    same_text = squeezed(NUMBER.sub("#", pair.expected)) == squeezed(NUMBER.sub("#", actual))
    if not (same_text and _same_numbers(pair.expected, actual)):
        return ""
    numbers = zip(NUMBER.findall(pair.expected), NUMBER.findall(actual), strict=True)
    right, wrong = next(((a, b) for a, b in numbers if a != b), ("2.5", "2,5"))
    if squeezed(pair.expected) == squeezed(pair.actual) or (right, wrong) == ("0", "00"):
        return ""  # Two zeros are more often two answers with no space between.
    if right.strip("-") == wrong.strip("-"):
        return ""
    what = "decimals" if "." in right + wrong else "zeros in front"
    return (
        f"Your numbers have the right values but are written differently, such as {wrong[:30]} for "
        f"{right[:30]}. Print them just as the expected output does, and mind the {what}."
    )


def _signed_zero(pair: Pair) -> str:
    wanted, got = (
        re.sub(r"-(?=0\.0+\b)", "", text).split() for text in (pair.expected, pair.actual)
    )
    numbers = zip(NUMBER.findall(pair.expected), NUMBER.findall(pair.actual), strict=False)
    told = (
        f"Your output has {wrong} where the answer has {right}. A decimal number keeps its sign "
        "even when it is 0, so check how that one is worked out, such as which way you subtract."
        for right, wrong in numbers
        if right != wrong
    )
    return next(told, "") if wanted == got else ""


def _extra_text(pair: Pair) -> str:
    """Whether each expected line is found, in order, whole within a line of the output."""
    lines = (f" {' '.join(WORD.findall(line))} " for line in pair.actual.splitlines())
    wanted = [
        f" {' '.join(WORD.findall(line))} " for line in pair.expected.splitlines() if line.strip()
    ]
    phrase = _foreign_phrase(pair.actual, pair.foreign)
    is_words = any(word.isalpha() for word in pair.foreign) or not _wording(pair)
    if phrase and is_words and all(any(part in line for line in lines) for part in wanted):
        return _extra(phrase, pair.expected)
    return ""


def _extra(phrase: str, expected: str) -> str:
    """The phrase may begin or end with the answer's own words."""
    pieces = (each.strip() for line in expected.splitlines() for each in NUMBER.split(line))
    for piece in (each for each in pieces if len(each) > 3):
        phrase = phrase.removeprefix(f"{piece} ").removesuffix(f" {piece}")
    return EXTRA.format(quoted(phrase))


def _wording(pair: Pair) -> str:
    right, wrong = _first_lines_to_differ(pair.expected, pair.actual)
    if f"{pair.actual.strip()}." == pair.expected.strip():
        return "Your output lacks the full stop at its end."
    lacks_brackets = "(" in right and re.sub(r"[()]", "", right) == wrong
    is_other_text = pair.missing or lacks_brackets or _foreign_phrase(pair.actual, pair.foreign)
    if not (is_other_text and _same_numbers(pair.expected, pair.actual)):
        return ""
    if NUMBER.search(pair.expected):
        opening = "Your numbers are right, but the text around them is not"
    elif not (pair.missing or wrong == f"{right}." or pair.typed & (_words(wrong) - _words(right))):
        return ""  # It was worked out.
    elif difflib.SequenceMatcher(None, right.casefold(), wrong.casefold()).ratio() >= LIKE:
        opening = "Your output is worded differently"
    else:
        return ""
    advice = "Use just the words and signs that the statement gives."
    return f"{opening}: {contrasted(wrong, right)}. {advice}"


def _first_lines_to_differ(expected: str, actual: str) -> tuple[str, str]:
    lines = zip(
        *(filter(str.strip, text.splitlines()) for text in (expected, actual)), strict=False
    )
    different = ((a.strip(), b.strip()) for a, b in lines if a.strip() != b.strip())
    return next(different, (expected.strip()[:500], actual.strip()[:500]))


def _one_symbol(pair: Pair) -> str:
    wanted, got = pair.expected.strip(), pair.actual.strip()
    if "/n" in got and got.replace("/n", "\n").split() == wanted.split():
        return "Your output has “/n” where a new line should begin. A line break is written `\\n`."
    for symbol in sorted(set(re.findall(r"[^\w\s\0-\x1f.-]|_", wanted + got))):
        if symbol not in wanted and got.replace(symbol, " ").strip() == wanted:
            if symbol not in got.strip(symbol):
                return f"Your output is right, but for a stray {quoted(symbol)}."
            return f"Your output has {quoted(symbol)} where a space should be."
        rest = wanted.replace(symbol, "")
        # Where a drawing is little but that symbol, any wrong answer differs just in it.
        if rest == got.replace(symbol, "") and len(set(rest)) > 5 and wanted != got:
            return (
                f"Your output is right, except where it has or should have {quoted(symbol)}. Check "
                "what your program does with that character, also when two come in a row."
            )
    return ""


def _same_numbers(expected: str, actual: str) -> bool:
    """One may be the other with fewer decimals, but not with none."""

    def same(one: str, other: str) -> bool:
        short, long = sorted(
            (Decimal(one), Decimal(other)), key=lambda n: -int(n.as_tuple().exponent)
        )
        rounded = (
            "." in one
            and "." in other
            and abs(short - long) * 2 <= Decimal(10) ** int(short.as_tuple().exponent)
        )
        return short == long or rounded

    wanted, got = NUMBER.findall(expected), NUMBER.findall(actual)
    return len(wanted) == len(got) and all(map(same, wanted, got))


SYMPTOMS: dict[str, Callable[[Pair], str]] = {
    "one-line": _layout,
    "letter-case": _letter_case,
    "number-format": _number_format,
    "signed-zero": _signed_zero,
    "symbol": _one_symbol,
    "extra-output": _extra_text,
    "wording": _wording,
}
