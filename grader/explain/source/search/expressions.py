"""The formulas that are tried at a probe's sites, tier by tier."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tree_sitter import Node

from grader.explain.source.search import formulas
from grader.explain.source.search.change import Change, Tier, Topic, topic_of
from grader.explain.source.search.donors import Donors
from grader.explain.source.search.formulas import (
    COMPARISONS,
    HOLE,
    Formula,
    Leaf,
    Operation,
    absolute,
    is_truth,
    negated,
    parts,
    substituted,
)
from grader.explain.source.search.probes import Probe
from grader.explain.source.search.recording import Visits
from grader.explain.source.search.trials import Trials
from grader.load.languages.syntax import descendants

ARITHMETIC = ("+", "-", "*", "//", "%", "min", "max")
CLAUSES: dict[str, Topic] = {"or": "condition-narrow", "and": "condition-wide"}
NEARBY = 30  # The program's own expressions that are tried at one probe.
OPERANDS, CONSTANTS = 14, 14  # That are combined with each other.
SHORT = 7  # Sites. A new expression in place of a longer one would be a new idea, not a repair.
MAPPINGS = 120  # Ways of giving a borrowed condition the student's variables.


class Expressions:
    def __init__(self, probe: Probe, trials: Trials, sample: Visits, donors: Donors) -> None:
        self.probe, self.syntax, self.trials = probe, probe.syntax, trials
        self.sample, self.donors = sample, donors
        self._kinds: dict[Formula, str] = {}
        self._seen: dict[Node, set[object]] = {}
        self.numbers: list[Node] = []  # Sites, the smallest first.
        self.truths: list[Node] = []
        for site in sorted(probe.sites, key=lambda node: node.end_byte - node.start_byte):
            if (kind := self.kind(self.leaf(site))) in "bif":
                is_test = kind == "b" or self._is_test(site)
                (self.truths if is_test else self.numbers).append(site)
                self._seen[site] = {sample.values(self.leaf(site))}
                self._add_context(site)

    def leaf(self, site: Node) -> Leaf:
        return Leaf("site", self.probe.sites[site])

    def kind(self, formula: Formula) -> str:
        """One of the letters that recording.py lists."""
        if isinstance(formula, Operation):
            is_whole = "f" not in map(self.kind, formula[1:]) and formula.operator != "/"
            return "b" if is_truth(formula) else "i" if is_whole else "f"
        if not isinstance(formula, Leaf):
            return "i"
        if formula not in self._kinds:
            kinds = Counter(self.sample.kinds(formula))
            missing = kinds.pop("-", 0)
            is_rare = not kinds or (formula.source == "term" and missing > kinds.total())
            self._kinds[formula] = (
                "-" if is_rare else "f" if "f" in kinds else kinds.most_common()[0][0]
            )
        return self._kinds[formula]

    def changes(self, tier: Tier) -> Iterator[Change]:
        for site in itertools.filterfalse(self.syntax.reads, self.numbers):
            yield from self._new(tier, site, self._for_number(tier, site))
        for site in self.truths:
            yield from self._new(tier, site, self._for_truth(tier, site))

    def _new(self, tier: Tier, site: Node, offered: Iterable[Formula]) -> Iterator[Change]:
        """Leaves out each formula that gives the same values as an earlier one."""
        seen, own = self._seen[site], self.leaf(site)
        place, topic = self.syntax.source.place(site.start_byte), topic_of(self.syntax, site)
        is_whole = topic == "condition" and self.syntax.has("condition", site)
        for formula in offered:
            if self.trials.is_spent:
                return
            if tier <= Tier.LOCAL:
                self.trials.work += self.sample.count
                if (values := self.sample.values(formula)) in seen:
                    continue
                seen.add(values)
            told: Topic = "condition" if is_truth(formula) and topic == "value" else topic
            if is_whole and isinstance(formula, Operation) and formula.left == own:
                told = CLAUSES.get(formula.operator, told)
            moves_limit = tier == Tier.SLIP and topic == "loop"
            yield Change(tier, told, place, None, own.number, formula, moves_limit)

    def _for_number(self, tier: Tier, site: Node) -> Iterator[Formula]:
        own = self.leaf(site)
        is_constant = formulas.constant(self.syntax, site) is not None
        is_whole = self.kind(own) == "i"
        operands = [each for each in self._operands if not is_whole or self.kind(each) == "i"]
        is_bound = self.syntax.is_in_loop_header(site) or self.syntax.has("index", site)
        if tier == Tier.SLIP and is_bound:
            yield from (Operation("+", own, 1), Operation("-", own, 1))
        if tier == Tier.ATOM:
            yield from (*operands, *self._constants)
            if is_constant and self.syntax.around("start", site):  # Of a maximum or a minimum.
                yield from (formulas.LIMIT - 1, 1 - formulas.LIMIT)
            if is_constant:
                yield from (
                    Operation(name, own, n) for name, n in (("*", -1), ("*", 10), ("//", 10))
                )
        if tier == Tier.LOCAL and not is_constant:
            yield from (Operation("+", own, 1), Operation("-", own, 1), Operation("-", 0, own))
            yield from (absolute(own), Operation("max", own, 0))
            if not is_whole:
                yield Operation("+", own, Operation("/", 1, 2))
            division = self.probe.formula(site)
            if isinstance(division, Operation) and division.operator in ("/", "//"):
                _, top, bottom = division
                yield Operation(
                    "-", 0, Operation("//", Operation("-", 0, top), bottom)
                )  # Rounds up.
        if tier == Tier.ARITHMETIC and not is_constant:
            names = ARITHMETIC if is_whole else (*ARITHMETIC, "/")
            simple = [*operands[:OPERANDS], *filter(None, self._constants[:CONSTANTS])]
            yield from (Operation(name, own, each) for each in simple for name in names)
        if tier == Tier.ARITHMETIC and self._is_short_whole(site):
            terms = [each for each in operands if isinstance(each, Leaf)][: OPERANDS // 2]
            others: list[Formula] = [*terms, 1, 2]
            for left, right in itertools.product(terms, others):
                yield from (
                    Operation(name, left, right) for name in ARITHMETIC[:5] if left != right
                )

    def _is_short_whole(self, site: Node) -> bool:
        """Whether it is a whole expression, or all that is in a pair of brackets, and is short."""
        is_bracketed = site.parent and site.parent.type == "parenthesized_expression"
        inside = sum(each in self.probe.sites for each in descendants(site) if each != site)
        return bool(site == self.probe.node or is_bracketed) and inside < SHORT

    def _for_truth(self, tier: Tier, site: Node) -> Iterator[Formula]:
        own = self.leaf(site)
        if tier == Tier.ATOM:
            # Switching a branch off tends to hide a mistake inside it.
            yield from self._tests if self.syntax.has("condition", site) else (*self._tests, 0, 1)
        elif tier == Tier.LOCAL:
            yield negated(own)
        elif tier == Tier.CLAUSE:
            yield from self._joined(site, self._comparisons)
        elif tier == Tier.BORROWED and self.syntax.has("condition", site):
            yield from self._joined(site, self._borrowed)

    def _joined(self, site: Node, tests: Sequence[tuple[int, Formula]]) -> Iterator[Formula]:
        own, seen = self.leaf(site), self._seen[site]
        before = self._mask(negated(negated(own)))
        seen.add(before)
        for mask, test in tests:
            for values, formula in (
                (before | mask, Operation("or", own, test)),
                (before & mask, Operation("and", own, test)),
                (mask, test),
            ):
                if values not in seen:
                    seen.add(values)
                    yield formula

    def _mask(self, test: Formula) -> int:
        """A byte for each visit of the sample."""
        self.trials.work += self.sample.count // 2
        return int.from_bytes(bytes(map(bool, self.sample.values(test))), "big")

    def _distinct(self, tests: Iterable[Formula]) -> list[tuple[int, Formula]]:
        found: dict[int, Formula] = {}
        for test in itertools.takewhile(lambda _: not self.trials.is_spent, tests):
            found.setdefault(self._mask(test), test)
        constant = 0, self._mask(1)
        return [(mask, test) for mask, test in found.items() if mask not in constant]

    @functools.cached_property
    def _comparisons(self) -> list[tuple[int, Formula]]:
        numbers, texts = self._operands[:OPERANDS], self._of_kind("s")[:OPERANDS]
        constants = self._constants[:CONSTANTS]
        pairs = [*itertools.product(numbers, constants), *itertools.combinations(numbers, 2)]
        text_pairs = [*itertools.combinations(texts, 2), *itertools.product(texts, self._texts)]
        divisors = [each for each in constants if each > 1][:4]
        wholes = [each for each in numbers[: OPERANDS // 2] if self.kind(each) == "i"]
        remainders = [Operation("%", a, b) for a in wholes for b in (*divisors, *wholes) if a != b]
        tests = list(itertools.combinations(self._of_kind("b")[: OPERANDS // 2], 2))
        return self._distinct(
            itertools.chain(
                self._tests,
                (Operation(name, *pair) for pair in pairs for name in COMPARISONS),
                (Operation(name, *pair) for pair in text_pairs for name in COMPARISONS[:2]),
                (Operation(name, each, 0) for each in remainders for name in COMPARISONS[:2]),
                (Operation(name, *pair) for pair in tests for name in CLAUSES),
            )
        )

    @functools.cached_property
    def _borrowed(self) -> list[tuple[int, Formula]]:
        def mapped(condition: Formula, terms: Sequence[Formula]) -> Iterator[Formula]:
            holes = list(dict.fromkeys(each for each in parts(condition) if isinstance(each, Leaf)))
            ways = itertools.chain(
                itertools.combinations(terms, len(holes)), itertools.permutations(terms, len(holes))
            )
            for way in itertools.islice(ways, MAPPINGS):
                test = self._divided(substituted(condition, dict(zip(holes, way, strict=True))))
                yield from (test, negated(test))

        terms = sorted(self._of_kind("if"), key=self.probe.order)[: OPERANDS // 2]
        texts = sorted(self._of_kind("s"), key=self.probe.order)[: OPERANDS // 2]
        conditions = self.donors.conditions
        return self._distinct(
            t for each in conditions for some in (terms, texts) for t in mapped(each, some)
        )

    def _of_kind(self, kinds: str) -> list[Formula]:
        """Terms, then the program's own expressions, and then measures such as a length."""
        terms = [Leaf("term", n) for n in range(len(self.probe.terms))]
        written = sorted(
            [*terms, *self._own], key=lambda f: isinstance(f, Leaf) and not self.probe.is_written(f)
        )
        found = {self.sample.values(f): f for f in reversed(written) if self.kind(f) in kinds}
        return [each for each in written if found.get(self.sample.values(each)) == each]

    @functools.cached_property
    def _operands(self) -> list[Formula]:
        return self._of_kind("if")

    @functools.cached_property
    def _tests(self) -> list[Formula]:
        return [test for each in self._of_kind("b") for test in (each, negated(each))]

    @functools.cached_property
    def _own(self) -> list[Formula]:
        nodes = self.probe.nearby("value")
        found = (self.probe.formula(node) for node in nodes if formulas.split(self.syntax, node)[1])
        usable = (
            self._divided(each)
            for each in found
            if isinstance(each, Operation)
            and len(all_ := list(parts(each))) < formulas.MOST_NODES // 2
            and all(self.kind(part) in "bifs" for part in all_)
        )
        return list(dict.fromkeys(itertools.islice(usable, NEARBY)))

    @functools.cached_property
    def _constants(self) -> list[int]:
        own = (formulas.constant(self.syntax, node) for node in self.probe.nearby("number"))
        found = list(dict.fromkeys(each for each in own if each is not None))
        return list(
            dict.fromkeys(
                [0, 1, *found[:4], *self.donors.numbers[:8], 2, -1, *found, *self.donors.numbers]
            )
        )[:40]

    @functools.cached_property
    def _texts(self) -> list[int]:
        own = (formulas.constant(self.syntax, node) for node in self.probe.nearby("literal"))
        found = [
            *(each for each in own if each is not None),
            *map(formulas.text_code, self.donors.texts),
        ]
        return list(dict.fromkeys(found))[:CONSTANTS]

    def _is_test(self, site: Node) -> bool:
        """In C a truth is a number, and in Python a number may stand for one."""
        outer = site.parent
        while outer and outer.type == "parenthesized_expression":
            outer = outer.parent
        around = formulas.split(self.syntax, outer)[0] if outer else []
        own = formulas.split(self.syntax, site)[0]
        is_logical = {*around} & {"and", "or", "not"} or {*own} & {*formulas.LOGICAL, "not"}
        return bool(is_logical) or self.syntax.has("condition", site)

    def _add_context(self, site: Node) -> None:
        top, context = self.probe.context(site)
        self._kinds[HOLE] = self.kind(self.leaf(site))
        if self.kind(self.leaf(top)) not in "bif":
            top, context = site, HOLE
        self.trials.add_context(self.leaf(site), self.leaf(top), self._divided(context))

    def _divided(self, formula: Formula) -> Formula:
        """Where there are types, `/` of two whole numbers gives a whole number."""
        if not (isinstance(formula, Operation) and self.syntax.dialect.typed):
            return formula
        name, left, right = (
            formula.operator,
            self._divided(formula.left),
            self._divided(formula.right),
        )
        is_whole = name == "/" and "f" not in (self.kind(left), self.kind(right))
        return Operation("//" if is_whole else name, left, right)
