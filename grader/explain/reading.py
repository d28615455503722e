"""Input that is left unread, read past its end, or read in the wrong order or unit."""

import re
from collections.abc import Callable, Iterator, Sequence

from grader.explain.attempt import ENDLESS, FINISHED, Attempt
from grader.explain.carried import is_right_alone
from grader.explain.finding import Finding, Kind
from grader.explain.shape.text import TextShape
from grader.explain.source import read_sources
from grader.judge.verdicts import Outcome
from grader.load.scripts import with_text

END_OF_INPUT = (
    "Your program tried to read more input than there is. Check how many lines or numbers it "
    "reads, and how it knows when to stop."
)
ADVICE = "Print each value to standard error just after you read it, and compare with the input."
TRIED = 4  # Cases, before all are.
# What is left of an input, and what is said if the program does not miss the rest.
CUTS: dict[str, str] = {
    r"\s*\S+\s": "anything after the first word or number",
    r".*\n": "anything after the first line",
    r".*\n.*\n": "anything after the second line",
    r"(?s).*\n(?=\s*\S)": "the last line",
    r"(?s).*\s(?=\S)": "the last word or number",
}
# Other ways to write an input, and what is said if the program is right on that.
REWRITES: dict[Callable[[str], str], str] = {
    lambda text: text + "\n": "with one more line break at its end. Your program only deals with "
    "the last value once something follows it, but the input can also just end",
    lambda text: text.replace(" ", "\n"): "with each value on a line of its own. The input has "
    "several values on a line, and your program takes a whole line for one value",
    lambda text: re.sub(r"\n(?=.)", " ", text): "with all the values on one line. The input has "
    "them on several lines",
    lambda text: re.sub(
        r"\A(.*)\n(.+)\n?\Z", r"\2\n\1\n", text
    ): "with its two lines exchanged, so it reads them in the wrong order",
    lambda text: re.sub(r"(?m)^(\d+) (\d+)$", r"\2 \1", text): "with the two numbers on a line "
    "exchanged. Check which of them comes first, and that you use them that way round",
    lambda text: re.sub(r"^\s*\S+\s", "", text): "without its first number. That number says how "
    "many follow, and your program takes it for one of them",
}


def explain(attempt: Attempt) -> Iterator[Finding]:
    if attempt.of_calls:
        return
    pattern = attempt.program.language.end_of_input or "(?!)"
    if crashes := [each for each in attempt.failures if re.search(pattern, each.error)]:
        place = attempt.place_in(crashes[0].error, attempt.guide.innermost_last)
        told = Finding("end-of-input", END_OF_INPUT, Kind.CAUSE, place=place, advice=ADVICE)
        yield told._replace(failure=crashes[0])
    failures = [each for each in attempt.failures if each.case.small and each.case.input.stdin.size]
    if not failures or attempt.found("unsteady", "no-output"):
        return
    sources, reads = attempt.once(read_sources), attempt.guide.reads
    if sources and reads and not any(re.search(reads, source.text) for source in sources):
        message = "Your program never reads the input. Everything must come from standard input."
        yield Finding("unread", message, Kind.CAUSE, complete=attempt.wrong == attempt.failures)
    elif not (attempt.quick or is_right_alone(attempt)):
        yield from _rewritten(attempt, failures)
        # What a dialogue reads depends on what it has read.
        if not attempt.found("reads-otherwise", "constant") and attempt.kata.prompts != "ignore":
            yield from _unread(attempt, failures)


def _rewritten(attempt: Attempt, failures: Sequence[Outcome]) -> Iterator[Finding]:
    for rewrite, what in REWRITES.items():
        if any(each.verdict in ENDLESS for each in failures):
            return
        if not _passes(attempt, failures[:1], rewrite):
            continue
        # A change that mends these but spoils those that passed shows nothing.
        passing = [each for each in attempt.outcomes if not each.failed and each.case.small]
        more = [*failures[1:][-TRIED:], *passing[:TRIED]]
        answers = {each.case.answer.key for each in (failures[0], *more)}
        if len(answers) > 2 and _passes(attempt, more, rewrite) and _passes_too(attempt, rewrite):
            message = f"Your program would be right if the input came {what}."
            yield Finding(
                "reads-otherwise", message, Kind.CAUSE, advice=ADVICE, failure=failures[0]
            )
            return


def _passes_too(attempt: Attempt, rewrite: Callable[[str], str]) -> bool:
    """On most variations, if there are any. Some may show another mistake."""
    cases = attempt.pool.variations[: 3 * TRIED]
    inputs = [with_text(case.input, rewrite(case.input.text())) for case in cases]
    return sum(each.failed for each in attempt.try_cases(cases, instead=inputs)) <= len(cases) / 10


def _passes(attempt: Attempt, outcomes: Sequence[Outcome], rewrite: Callable[[str], str]) -> bool:
    cases = [each.case for each in outcomes]
    inputs = [with_text(case.input, rewrite(case.input.text())) for case in cases]
    if all(new.key == case.input.key for new, case in zip(inputs, cases, strict=True)):
        return False
    return not any(each.failed for each in attempt.try_cases(cases, instead=inputs))


def _unread(attempt: Attempt, failures: Sequence[Outcome]) -> Iterator[Finding]:
    def unchanged(outcomes: Sequence[Outcome], cut: str) -> bool:
        inputs = [with_text(each.case.input, _kept(each, cut)) for each in outcomes]
        again = attempt.try_cases([each.case for each in outcomes], instead=inputs)
        pairs = zip(outcomes, again, strict=True)
        return all(
            (old.verdict in FINISHED, old.output) == (new.verdict in FINISHED, new.output)
            for old, new in pairs
        )

    if any(each.verdict not in FINISHED or not each.output.strip() for each in failures):
        return
    # Of many problems, the last one's last line rarely matters, even to a right program.
    shape = attempt.pool.shape
    several = isinstance(shape, TextShape) and shape.layout.repeat != "once"
    for cut, what in list(CUTS.items())[: 3 if several else None]:
        if not (all(_kept(each, cut) for each in failures) and unchanged(failures[:1], cut)):
            continue
        # By chance, the end of one input may not matter. It must matter in none.
        others = [
            o for o in (*attempt.outcomes, *attempt.variations) if o.case.small and _kept(o, cut)
        ]
        wrong = [each for each in others if each.failed][: 2 * TRIED]
        tried = [*wrong, *(each for each in others if not each.failed)][: 4 * TRIED]
        # With only two outputs, such as yes and no, most changes make no difference.
        varies = len({each.output for each in tried}) > 2
        if len(tried) >= TRIED and len(wrong) >= 2 and varies and unchanged(tried, cut):
            message = (
                f"Your program makes no use of {what} of the input: it prints the same without "
                "that. Check that it is read, and then that it can change the answer."
            )
            yield Finding("unread", message, Kind.SYMPTOM, advice=ADVICE)
            return


def _kept(outcome: Outcome, cut: str) -> str:
    """Nothing, if the cut would take nothing away."""
    text = outcome.case.input.text()
    match = re.match(cut, text)
    return match[0] if match and text[match.end() :].strip() else ""
