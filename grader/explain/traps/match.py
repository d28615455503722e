"""Choosing the simplest set of traps that accounts for a program's errors, or none.

In order: one trap exactly; two exactly; the fewest that account for nearly every error; then one
whose own errors the program shows nearly all of, in the form's own way, beside others.
"""

import functools
import itertools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grader.explain.probes.evidence import Evidence, Fit
from grader.explain.probes.pool import Mix, Pool

PAIRS_TRIED = 40
MOST_TRAPS = 4
# The bounds of an inexact match. benchmarks/accuracy.py measures their effect. An error is a part
# that is answered wrongly, and a hit is an error on which the program and a form agree.
MOST_UNEXPLAINED = 0.04  # The share of the program's errors that no form makes.
MOST_JOINT = 0.4  # That share, where a pair was not run: two forms may go wrong only together.
LEAST_SAME = 0.6  # The share of the program's errors that are hits.
LEAST_SHOWN = 0.2  # The share of a form's errors that are hits.
NEARLY_ALL = 0.85  # That share, for a trap with `partial: false` beside other traps.
LEAST_HITS = 4  # Needed where a form is only partly shown, or one error proves little.
SOME_HITS, MANY_HITS, VERY_MANY_HITS = 8, 40, 100  # Needed beside errors that no trap explains.
MOSTLY = 0.75  # The share of the program's and a form's errors that they have in common.
LUCK = 1e-5  # The greatest chance that a match is a coincidence.


class Match(NamedTuple):
    forms: Mix
    exact: bool = False
    partial: bool = False  # Whether the program has errors that these do not account for.


def exact_match(evidence: Evidence, pool: Pool) -> Match | None:
    return _Search(evidence, pool).exactly() if evidence.errors and evidence.responsive else None


def likely_match(evidence: Evidence, pool: Pool, single: bool) -> Match | None:
    """`single`: one small change mends the program, so it has no more than one mistake."""
    if not (evidence.errors and evidence.responsive):
        return None
    search = _Search(evidence, pool)
    if single:
        return search.exact(search.alone) or search.inexact(search.alone)
    return (
        search.exactly()
        or search.inexact(search.alone)
        or search.inexact(
            {mix: search.pairs.get(mix) or search.overlay(mix) for mix in search.likeliest}
        )
        or search.three_or_more(search.likeliest[:PAIRS_TRIED])
        or search.beside_others()
    )


class _Search:
    def __init__(self, evidence: Evidence, pool: Pool) -> None:
        self.evidence, self.pool, self.errors = evidence, pool, evidence.errors
        self.whole_only = {trap.id for trap in pool.traps if not trap.partial}
        fits = evidence.fits(pool, [(form,) for form in range(len(pool.form_traps))])
        self.singles = {mix[0]: fit for mix, fit in fits.items() if fit.wrong & self.errors}
        self.alone: dict[Mix, Fit] = {(form,): fit for form, fit in self.singles.items()}

    @functools.cached_property
    def likeliest(self) -> list[Mix]:
        """Pairs of forms, ranked by how each does alone, as running every pair is too slow."""
        return sorted(itertools.combinations(self.singles, 2), key=self.distance)

    @functools.cached_property
    def pairs(self) -> dict[Mix, Fit]:
        possible = filter(self.pool.can_mix, self.likeliest)
        fits = self.evidence.fits(self.pool, itertools.islice(possible, PAIRS_TRIED))
        return {mix: self.filled_in(mix, fit) for mix, fit in fits.items()}

    def filled_in(self, mix: Mix, fit: Fit) -> Fit:
        """The pair's fit, estimated from its two forms on the probes where it was not run."""
        untried, (one, other) = fit.untried, (self.singles[form] for form in mix)
        wrong = fit.wrong | (one.wrong | other.wrong) & untried

        def is_exact_where_tried(each: Fit) -> bool:
            return each.wrong - untried == each.hits - untried == self.errors - untried

        def is_shown_elsewhere(third: Fit) -> bool:
            own = third.wrong - one.wrong - other.wrong
            hits = own & third.hits  # If any was tried, the pair itself accounts for them.
            return len(hits) >= LEAST_HITS and hits <= untried and _share(hits, own) >= LEAST_SAME

        if (
            is_exact_where_tried(fit)
            and not (is_exact_where_tried(one) or is_exact_where_tried(other))
            and _share(self.errors - wrong, self.errors) <= MOST_JOINT
            and not any(map(is_shown_elsewhere, self.singles.values()))
        ):
            return Fit(self.errors, self.errors, fit.vague)
        return fit._replace(wrong=wrong, hits=fit.hits | (one.hits | other.hits) & untried)

    def exactly(self) -> Match | None:
        if match := self.exact(self.alone):
            return match
        of_one_trap = {mix: fit for mix, fit in self.pairs.items() if len(self.traps(mix)) == 1}
        return self.exact(of_one_trap) or self.exact(self.pairs)

    def beside_others(self) -> Match | None:
        """One trap among other errors. If several fit, a larger mistake probably contains them."""
        crashed, shown = self.evidence.crashed, {}
        for form, fit in self.singles.items():
            hits = fit.hits - crashed if fit.vague else fit.hits
            wrong = fit.wrong - (crashed - hits)  # Where it crashes, nothing is known.
            if hits and _share(wrong & self.errors, wrong) >= NEARLY_ALL:
                shown[form] = Fit(wrong, hits, fit.vague)
        shown = {
            form: fit for form, fit in shown.items() if _share(fit.hits, fit.wrong) >= LEAST_SAME
        }
        traps = self.traps(tuple(form for form, fit in shown.items() if not fit.vague) or (*shown,))
        if len(traps) != 1:
            return None
        shown = {form: fit for form, fit in shown.items() if self.pool.form_traps[form] in traps}
        form = max(shown, key=lambda form: (len(shown[form].hits), not shown[form].vague))
        wrong, hits, *_ = shown[form]
        if len(hits) >= MANY_HITS and not all(fit.vague for fit in shown.values()):
            if _share(wrong & self.errors, wrong | self.errors) >= MOSTLY:
                return Match((form,))
            if wrong <= self.errors and len(hits) >= VERY_MANY_HITS:
                return Match((form,), partial=True)
        form = max(shown, key=lambda n: (_share(shown[n].hits, shown[n].wrong), len(shown[n].hits)))
        return Match((form,), partial=True) if self.is_separate_mistake(shown[form]) else None

    def is_separate_mistake(self, fit: Fit) -> bool:
        """Whether the other errors are a second mistake. A few more suggest one wider mistake."""
        others, crashed = self.errors - fit.wrong, self.evidence.crashed
        is_whole = fit.wrong <= self.errors and _share(fit.hits, fit.wrong) >= NEARLY_ALL
        if fit.hits <= crashed:
            # All crashes look alike, so the program must crash on exactly the form's parts.
            return is_whole and fit.hits == crashed and len(crashed) >= SOME_HITS and bool(others)
        if not (is_whole and (others & crashed or len(others) >= len(fit.hits))):
            return False
        # A program that is often wrong may be wrong on all of a trap's inputs by chance.
        rate = len(others) / (len(self.evidence.parts) - len(fit.wrong))
        is_distinctive = (
            not (fit.vague or self.evidence.has_two_answers) and len(fit.hits) >= SOME_HITS
        )
        return is_distinctive or (len(fit.hits) >= LEAST_HITS and rate ** len(fit.hits) < LUCK)

    def traps(self, mix: Mix) -> frozenset[str]:
        return frozenset(self.pool.form_traps[form] for form in mix)

    def exact(self, fits: Mapping[Mix, Fit]) -> Match | None:
        equal = [mix for mix, fit in fits.items() if fit.wrong == fit.hits == self.errors]
        equal = [mix for mix in equal if not fits[mix].untried]
        if not equal:
            return None
        # A form that predicts the exact answers is preferred to one that allows any.
        best = min(equal, key=lambda m: (fits[m].vague, self.distance(m), self.breadth(m), m))
        rivals = {self.traps(mix) for mix in equal if not fits[mix].vague}
        enough = len(self.errors) >= LEAST_HITS or not self.evidence.has_two_answers
        return Match(best, exact=enough and len(rivals) == 1)

    def inexact(self, fits: Mapping[Mix, Fit]) -> Match | None:
        def closeness(mix: Mix) -> float:
            return _share(fits[mix].hits, fits[mix].wrong | self.errors)

        plausible = [mix for mix, fit in fits.items() if self.accounts_for(mix, fit)]
        return Match(max(plausible, key=closeness), exact=False) if plausible else None

    def three_or_more(self, mixes: Sequence[Mix]) -> Match | None:
        """Traps are added one at a time to the likeliest smaller sets."""
        for size in range(3, MOST_TRAPS + 1):
            grown = {tuple(sorted({*mix, form})) for mix in mixes[:8] for form in self.singles}
            mixes = sorted(
                sorted(mix for mix in grown if len(self.traps(mix)) == size), key=self.distance
            )
            if match := self.inexact({mix: self.overlay(mix) for mix in mixes[:PAIRS_TRIED]}):
                return match
        return None

    def accounts_for(self, mix: Mix, fit: Fit) -> bool:
        if len(self.traps(mix)) < len(mix):  # Two forms of one trap may cover any error at all.
            return False
        if len(mix) > 1 and any(self.singles[form].vague for form in mix):  # So may a vague form.
            return False
        if _share(self.errors - fit.wrong, self.errors) > MOST_UNEXPLAINED:
            return False
        if _share(fit.hits, self.errors) < LEAST_SAME:
            return False
        nearly_all = 1 if len(mix) == 1 else NEARLY_ALL
        for form in mix:  # Each needs hits on parts that the other forms get right.
            others = self.overlay(tuple(other for other in mix if other != form)).wrong
            wrong = self.singles[form].wrong - others
            hits = fit.hits & wrong
            whole = self.pool.form_traps[form] in self.whole_only
            if not hits or _share(hits, wrong) < (nearly_all if whole else LEAST_SHOWN):
                return False
            if hits != wrong and len(hits) < LEAST_HITS:
                return False
        return True

    def overlay(self, mix: Mix) -> Fit:
        """Estimates a mix's fit from its forms'. Where two go wrong, any wrong answer is a hit."""
        wrong, hits, *_ = Fit()
        for form in mix:
            fit = self.singles[form]
            hits |= fit.hits | (wrong & fit.wrong & self.errors)
            wrong |= fit.wrong
        return Fit(wrong, hits)

    def distance(self, mix: Mix) -> int:
        fit = self.overlay(mix)
        return len(fit.wrong ^ self.errors) + len(self.errors - fit.hits)

    def breadth(self, mix: Mix) -> int:
        return sum(len(self.singles[form].wrong) for form in mix)


def _share(part: frozenset[int], whole: frozenset[int]) -> float:
    return len(part) / len(whole)
