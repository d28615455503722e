"""Choosing which findings are told, and in which order, by the rules in the catalogue."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from grader.explain.catalogue import Condition, Entry, Explainer, Rank
from grader.explain.finding import Finding, Focus
from grader.judge.verdicts import Outcome
from grader.messages import _


class Worded(NamedTuple):
    """A finding with its entry in the catalogue, and its sentences in the student's language."""

    explainer: Explainer
    finding: Finding
    entry: Entry  # With what the finding's details add.
    id: str
    names: frozenset[str]  # All that a pattern may match.
    rank: Rank
    summary: str
    explanation: str
    advice: str

    @property
    def message(self) -> str:
        return _joined([self.summary, self.explanation])


class Resolver:
    def __init__(self, traits: Collection[str] = (), withheld: Collection[str] = ()) -> None:
        """Findings with the `withheld` ids reach only staff, so they take no other's place."""
        self._traits, self._withheld = traits, withheld
        self.accepted: list[Worded] = []

    def wants(self, explainer: Explainer) -> bool:
        """False if all its findings are needless already, so that it need not run."""
        entries = explainer.findings.values()
        return any(self._allows(each, {each.name, each.id, explainer.name}) for each in entries)

    def offer(self, explainer: Explainer, findings: Iterable[Finding]) -> None:
        """Accepts the first finding that is not needless or, from some explainers, all such."""
        for finding in findings:
            worded = word(explainer, finding, self._traits)
            is_wanted = self._allows(worded.entry, worded.names, finding)
            if is_wanted and (not finding.verify or finding.verify()):
                self.accepted.append(worded)
                if not explainer.several:
                    return

    @property
    def is_complete(self) -> bool:
        return any(each.finding.complete for each in self.accepted)

    @property
    def focus(self) -> Focus:
        if not self.accepted:
            return Focus()
        findings = [each.finding for each in self.accepted]
        lead = min(self.accepted, key=lambda each: each.rank).finding
        return Focus(
            lead.failure,
            lead.shows,
            names_a_trap=any(each.trap for each in findings),
            forms=next((each.forms for each in findings if each.forms), ()),
            place=lead.place,
        )

    def restate(self, example: Outcome) -> None:
        """Makes the numbers in the findings those of the example, which may have been shrunk."""
        for index, each in enumerate(self.accepted):
            old = each.finding
            is_other = old.failure is not example
            if old.restated and is_other and old.shows(example) and (new := old.restated(example)):
                again = old._replace(name=new.name, values=new.values, rule=new.rule)
                self.accepted[index] = word(each.explainer, again, self._traits)

    def told(self) -> list[Worded]:
        """The most useful first, and none that a better one accounts for."""
        sure = [each for each in self._heard if each.finding.confidence == "confirmed"]

        def rank(each: Worded) -> tuple[Rank, Rank]:
            elsewhere = (other for other in sure if other.finding.place != each.finding.place)
            is_effect = any(_matches(other.entry.demotes, each.names) for other in elsewhere)
            return Rank.SYMPTOM if is_effect else each.rank, each.rank

        replaced = [name for each in sure for name in each.entry.replaces]
        shortened = [name for each in sure for name in each.entry.shortens]
        kept = [each for each in self.accepted if not _matches(replaced, each.names)]
        kept = [each for each in kept if each.rank != Rank.UNTOLD]
        kept.sort(key=rank)
        # Of two findings with one id, the first that has a line says it all.
        placed = {each.id: each for each in reversed(kept) if each.finding.place}
        return [
            each._replace(explanation="") if _matches(shortened, each.names) else each
            for each in kept
            if each.finding.trap or placed.get(each.id, each) is each
        ]

    def _allows(self, entry: Entry, names: Iterable[str], new: Finding | None = None) -> bool:
        """With no `new` finding yet, whether there could be one that is allowed."""
        if self.is_complete and not entry.always:
            return False
        if any(trait in self._traits for trait in entry.not_for):
            return False
        if any(_matches(each.entry.makes_needless, names) for each in self._heard):
            return False
        unless = [each for each in entry.unless if new or not (each.same_line or each.in_span)]
        if _holds(unless, self._heard, new):
            return False
        return not entry.needs or _holds(entry.needs, self.accepted, new)

    @property
    def _heard(self) -> list[Worded]:
        return [each for each in self.accepted if each.id not in self._withheld]


def _holds(conditions: Sequence[Condition], earlier: Sequence[Worded], new: Finding | None) -> bool:
    return any(_fits(condition, each, new) for condition in conditions for each in earlier)


def word(explainer: Explainer, finding: Finding, traits: Collection[str] = ()) -> Worded:
    entry = explainer.findings[finding.name].suited_to(traits)
    names = {entry.name, entry.id, explainer.name, *(each.name for each in finding.details)}
    public_id = entry.id
    if rule := finding.rule:
        entry = entry._replace(
            message=rule.message, explanation=rule.explanation, advice=rule.advice or entry.advice
        )
        names.add(public_id := rule.id)
    parts = [(entry, finding.values)]
    for name, values in finding.details:
        detail = explainer.details.get(name) or explainer.findings[name]
        parts.append((detail, values))
        entry = entry._replace(
            rank=detail.rank or entry.rank,
            makes_needless=entry.makes_needless + detail.makes_needless,
            replaces=entry.replaces + detail.replaces,
        )
    summary = _joined(_filled(each.message, values) for each, values in parts)
    explanation = _joined(_filled(each.explanation, values) for each, values in parts)
    if finding.trap:
        public_id, summary = finding.trap.id, finding.trap.hint
    rank, advice = entry.rank or Rank.SYMPTOM, _filled(entry.advice, finding.values)
    sentences = summary, explanation, advice
    return Worded(explainer, finding, entry, public_id, frozenset(names), rank, *sentences)


def _filled(sentence: str, values: Mapping[str, object]) -> str:
    return sentence and _(sentence, **values)


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(filter(None, sentences)))


def _matches(patterns: Sequence[str], names: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns for name in names)


def _fits(condition: Condition, earlier: Worded, new: Finding | None) -> bool:
    finding, place = earlier.finding, earlier.finding.place
    if (condition.has_place or condition.same_line or condition.in_span) and not place:
        return False
    if new and condition.same_line and place != new.place:
        return False
    if (
        new
        and place
        and condition.in_span
        and not (new.span and new.span[0] <= place <= new.span[1])
    ):
        return False
    verdict = finding.failure and finding.failure.verdict
    return (
        (not condition.name or _matches(condition.name, earlier.names))
        and not _matches(condition.but, earlier.names)
        and condition.rank in (None, earlier.rank)
        and condition.confidence in (None, finding.confidence)
        and (not condition.complete or finding.complete)
        and (not condition.verdict or verdict in condition.verdict)
    )
