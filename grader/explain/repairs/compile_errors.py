"""Explains the first error of a program that does not compile. It sees no hidden case."""

import contextlib
from collections.abc import Generator, Iterable, Sequence
from typing import NamedTuple

from grader.explain.budget import Budget, OutOfBudget
from grader.explain.finding import Finding, Place
from grader.explain.guide import Rule
from grader.explain.repairs import checker
from grader.explain.repairs.diagnostics import Diagnostic, diagnostics
from grader.explain.repairs.listing import Listing, listing_of
from grader.explain.repairs.proposals import Proposer, Repair
from grader.explain.repairs.rules import RepairRules
from grader.explain.runner import Runner
from grader.judge.answers import with_answers
from grader.judge.judge import Judge
from grader.load.kata.cases import Case
from grader.load.languages.syntax import descendants, parse
from grader.load.submission import Submission
from grader.messages import N_
from grader.result import Confidence
from grader.run.compiler import CompileError

WHOLE_BUILDS = 4
RIVALS = 3
CASES = 4  # On which rivals are compared.
# For a brace that could belong in several places. To name the wrong one would change the program.
UNPAIRED = N_("Your braces do not pair up, as one is missing or there is one too many.")
HOW_TO_PAIR = N_(
    "Have your editor indent the whole file, and look for the first line that is not as deep as "
    "you meant it to be."
)


class Confirmed(NamedTuple):
    file: str
    repair: Repair
    confidence: Confidence = "confirmed"

    def as_finding(self, name: str, language: str) -> Finding:
        rule = self.repair.rule
        return Finding(
            name,
            {**self.repair.quoted, "language": language},
            confidence=self.confidence,
            place=Place(self.file, self.repair.line) if self.repair.line else None,
            rule=Rule(rule.id, rule.message, rule.explanation),
        )


def find_repair(
    judge: Judge, source: Submission, printed: str, rules: RepairRules, cases: Sequence[Case]
) -> Confirmed | None:
    """`printed` is what the compiler said. The cases choose among repairs that compile."""
    errors = diagnostics(printed, source.files)
    if not errors or (errors[0].line and not any(each.file for each in errors)):
        return None
    error = next((each for each in errors if each.file), errors[0]._replace(file=source.main))
    if not (listing := listing_of(source, error.file, rules)):
        return None
    search = Search(source, listing, error, rules)
    with contextlib.closing(_outputs(judge, search)) as outputs:
        rivals = search.best(outputs)
    if not rivals:
        return None
    scores = [0] * len(rivals)
    if len(rivals) > 1 and cases:
        small = with_answers(judge, sorted(cases, key=lambda case: case.input.size)[:CASES])
        texts = (listing.edited(each.repair.edits) for each in rivals)
        scores = [_passed(judge, checker.with_text(source, error.file, t), small) for t in texts]
    winner = rivals[scores.index(max(scores))]
    is_sure = scores.count(max(scores)) == 1 or winner.repair.rule.edit == "spelling"
    if not is_sure and "brace" in winner.repair.values:
        rule = winner.repair.rule._replace(message=UNPAIRED, explanation=HOW_TO_PAIR)
        return Confirmed(error.file, Repair(rule, 0, {}))
    return winner if is_sure else winner._replace(confidence="likely")


class Search:
    """The repairs that are worth compiling, in order, and the choice among them."""

    def __init__(
        self, source: Submission, listing: Listing, error: Diagnostic, rules: RepairRules
    ) -> None:
        self.source, self.listing, self.error, self.rules = source, listing, error, rules
        proposer = Proposer(listing, error, rules)
        found = proposer.proposals([rule for rule in rules.errors if not rule.guess])
        self.restated = [each for each in found if not each.edits][:1]
        repairs = [each for each in found if each.edits]
        repairs += list(proposer.combinations(repairs))
        if not self.restated:
            repairs += proposer.proposals([rule for rule in rules.errors if rule.guess])
        self.candidates: dict[str, Repair] = {}
        for repair in repairs:
            text = listing.edited(repair.edits)
            has_room = len(self.candidates) < rules.tries
            if has_room and text != listing.text and self._is_plausible(repair, text):
                self.candidates.setdefault(text, repair)

    def best(self, outputs: Iterable[str]) -> list[Confirmed]:
        """The repair to tell or, if several compile and they would be told differently, those.

        `outputs` are the compiler's, for each candidate in turn. No more are taken than needed.
        """
        clean: dict[object, Repair] = {}
        partial: list[Repair] = []  # They mend this error, and the program has others.
        remaining = iter(outputs)
        for repair in self.candidates.values():
            if first := next(iter(clean.values()), None):
                if len(clean) == RIVALS or not _are_rivals(first, repair):
                    break
            elif repair.rule.guess and partial and not partial[0].rule.guess:
                break
            if (printed := next(remaining, None)) is None:
                break
            if not printed:
                told = repair.rule, repair.line, repair.rule.edit and repair.values.get("new")
                clean.setdefault(told, repair)
            elif self._is_mended(repair, diagnostics(printed, self.source.files)):
                partial.append(repair)
        if clean:
            return [Confirmed(self.error.file, each) for each in clean.values()]
        return [
            Confirmed(self.error.file, each, "likely" if each.rule.guess else "confirmed")
            for each in (partial or self.restated)[:1]
        ]

    def _is_plausible(self, repair: Repair, text: str) -> bool:
        """What can be ruled out without starting a compiler."""
        after = Listing.of(self.listing.name, text, self.rules)
        if after.unpaired_brackets > self.listing.unpaired_brackets:
            return False
        if not (repair.rule.guess and self.source.language.grammar):
            return True
        tree, lines = parse(self.source.language, text.encode()), self._lines(repair)
        faults = (node for node in descendants(tree) if node.is_error or node.is_missing)
        return not (tree.has_error and any(node.start_point[0] + 1 in lines for node in faults))

    def _is_mended(self, repair: Repair, errors: Sequence[Diagnostic]) -> bool:
        """Whether the errors that are left all lie elsewhere. A wrong brace only moves them."""
        if "brace" in repair.values or not all(each.line for each in errors):
            return False
        lines = self._lines(repair)
        return bool(errors) and not any(
            e.file == self.error.file and e.line in lines for e in errors
        )

    def _lines(self, repair: Repair) -> set[int]:
        """The repaired line and the error's, by their numbers after the repair."""
        text, start = self.listing.text, self.listing.start_of(self.error.line)
        before = (edit for edit in repair.edits if edit.start <= start)
        added = sum(new.count("\n") - text.count("\n", a, b) for a, b, new in before)
        return {repair.line, self.error.line + added}


def _are_rivals(first: Repair, other: Repair) -> bool:
    if first.rule.guess:
        return True
    return bool(first.rule.edit and other.rule.edit) and first.rule.edit != "indentation"


def _outputs(judge: Judge, search: Search) -> Generator[str, None, None]:
    """The quick check counts only if it finds the same error as the kata's build did."""
    source, error, texts = search.source, search.error, list(search.candidates)
    if search.rules.check and error.line:
        quick = checker.checked(
            judge, source, error.file, [search.listing.text, *texts], search.rules
        )
        with contextlib.closing(quick):
            same = (each for each in diagnostics(next(quick, ""), source.files) if each.file)
            if next(same, ())[:2] == error[:2]:
                yield from quick
                return
    yield from checker.built(judge, source, error.file, texts[:WHOLE_BUILDS])


def _passed(judge: Judge, source: Submission, cases: Sequence[Case]) -> int:
    with contextlib.suppress(CompileError, OutOfBudget), judge.start(source) as program:
        outcomes = Runner(judge, program, (), Budget()).try_cases(cases)
        return sum(not each.failed for each in outcomes)
    return 0
