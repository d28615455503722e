"""The repairs that a language's rules propose for one error. None has been tried yet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.explain.repairs import blocks, spelling
from grader.explain.repairs.diagnostics import Diagnostic
from grader.explain.repairs.listing import Edit, Listing
from grader.explain.repairs.rules import RepairRule, RepairRules

MOST_MATCHES = 12  # Of one rule.
LONGEST_VALUE = 50


class Repair(NamedTuple):
    rule: RepairRule
    line: int  # The one to mend, or 0 if that is not known.
    values: Mapping[str, str]  # For the rule's sentences.
    edits: Sequence[Edit] = ()

    @property
    def quoted(self) -> dict[str, str]:
        """The values, fit to stand in a sentence."""
        words = {name: " ".join(value.split()) for name, value in self.values.items()}
        most = LONGEST_VALUE
        return {n: w if len(w) <= most else w[: most - 3] + "..." for n, w in words.items()}


class Proposer:
    def __init__(self, listing: Listing, error: Diagnostic, rules: RepairRules) -> None:
        self.listing, self.error, self.rules = listing, error, rules
        self.offset = listing.start_of(error.line) + error.column(listing.line(error.line))

    def proposals(self, chosen: Sequence[RepairRule]) -> list[Repair]:
        """In the rules' order and, for each rule, the nearest to the error first."""
        return [repair for rule in chosen for repair in self._by_rule(rule)]

    def combinations(self, repairs: Sequence[Repair]) -> Iterator[Repair]:
        """For a line with several mistakes: all its replacements at once, and then pairs."""
        swaps = [each for each in repairs if each.line == self.error.line and each.rule.repair]
        swaps = [each for each in swaps if each.edits[0].start < each.edits[0].end]
        if len({each.rule for each in swaps}) > 1:
            nearest = min(swaps, key=lambda each: abs(each.edits[0].start - self.offset))
            yield nearest._replace(edits=_apart([e for each in swaps for e in each.edits]))
        for second in (each for each in repairs if each.rule.combines):
            for first in repairs:
                is_before = all(edit.end <= second.edits[0].start for edit in first.edits)
                if first.line == second.line and is_before and not first.rule.combines:
                    yield first._replace(edits=[*first.edits, *second.edits])

    def _by_rule(self, rule: RepairRule) -> Iterator[Repair]:
        if not (said := self.rules.pattern(rule.error).search(self.error.text)):
            return
        values = _named(said, self.error.text)
        if not (given := self.rules.pattern(rule.given, values).search(self.listing.code)):
            return
        values |= _named(given, self.listing.text)
        if rule.match:
            yield from self._at_matches(rule, values)
        elif rule.edit == "import":
            yield from self._imports(rule, values)
        elif rule.edit == "indentation":
            for edits in blocks.indentation_edits(self.listing, self.error.line):
                yield Repair(rule, self.error.line, values, edits)
        elif rule.edit:
            for edit in blocks.brace_edits(self.listing, rule.edit, self.error.line):
                brace = {"brace": edit.new or self.listing.text[edit.start]}
                yield Repair(rule, self.listing.line_at(edit.start), values | brace, [edit])
        elif self.error.line:
            yield Repair(rule, self.error.line, values)

    def _at_matches(self, rule: RepairRule, known: dict[str, str]) -> Iterator[Repair]:
        """A repair for each match, and then one for all matches that are repaired alike."""
        repairs = []
        for match in self._matches(rule, known):
            start, end = _span(match)
            values = known | {"here": self.listing.text[start:end]}
            values |= _named(match, self.listing.text)
            line = self.listing.line_at(start)
            if not rule.repairs:
                yield Repair(rule, line, values)
            for new in self._replacements(rule, values):
                repairs.append(Repair(rule, line, values | {"new": new}, [Edit(start, end, new)]))
        yield from repairs
        for first in repairs[: spelling.MOST if rule.edit else 1]:
            alike = [r for r in repairs if not rule.edit or r.values == first.values]
            alike = [r for r in alike if r.line == first.line or rule.where == "file"]
            if len(edits := _apart([each.edits[0] for each in alike])) > 1:
                yield first._replace(edits=edits)

    def _replacements(self, rule: RepairRule, values: Mapping[str, str]) -> list[str]:
        if rule.edit == "spelling":
            return spelling.similar(values["here"], self.listing.code, self.rules.words)
        if rule.repair is None:
            return []
        return [re.sub(r"\\g<(\w+)>", lambda group: values.get(group[1], ""), rule.repair)]

    def _matches(self, rule: RepairRule, values: Mapping[str, str]) -> list[re.Match[str]]:
        """They may overlap, but no two have the same place."""
        listing, line = self.listing, self.error.line
        text, pattern = (
            listing.text if rule.raw else listing.code,
            self.rules.pattern(rule.match, values),
        )
        first = {"line": line, "near": listing.line_before(line)}.get(rule.where, 1)
        last = (
            len(text)
            if rule.where == "file" or not line
            else listing.start_of(line) + len(listing.line(line))
        )
        found: dict[tuple[int, int], re.Match[str]] = {}
        position = listing.start_of(first)
        while position <= last and (match := pattern.search(text, position)):
            if _span(match)[0] <= last:
                found.setdefault(_span(match), match)
            position = match.start() + 1
        nearest = sorted(found, key=lambda span: min(abs(each - self.offset) for each in span))
        return [found[span] for span in nearest[:MOST_MATCHES]]

    def _imports(self, rule: RepairRule, values: dict[str, str]) -> Iterator[Repair]:
        """The new line goes where the term `top` ends."""
        top = self.rules.pattern("{top}").match(self.listing.code)
        start = top.end() if top else 0
        for statement, names in self.rules.imports.items():
            if values["name"] in names.split():
                new = statement.replace("{name}", values["name"])
                edits = [Edit(start, start, f"{new}\n")]
                yield Repair(rule, self.error.line, values | {"new": new}, edits)


def _named(match: re.Match[str], text: str) -> dict[str, str]:
    """Groups whose names differ only by a last digit are alternatives for one value."""
    spans = ((name, match.span(name)) for name in match.re.groupindex)
    return {name.rstrip("0123456789"): text[a:b] for name, (a, b) in spans if a >= 0}


def _span(match: re.Match[str]) -> tuple[int, int]:
    return match.span("here" if "here" in match.re.groupindex else 0)


def _apart(edits: Sequence[Edit]) -> list[Edit]:
    """Of edits that overlap or touch, the first is kept."""
    kept: list[Edit] = []
    for edit in edits:
        if all(edit.end < other.start or other.end < edit.start for other in kept):
            kept.append(edit)
    return kept
