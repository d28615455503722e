"""The few probes on which a pair of forms is run, in a kata that has very many pairs."""

import functools
import itertools
from collections.abc import Sequence

from grader.explain.probes.probe import Probe
from grader.judge.judge import Judge
from grader.load.kata.cases import Case, Expected

EACH = 3  # Probes that show one form, as many that show the other, and as many that show both.
START_BYTES = 500  # Starting a run takes about as long as this much input does.
LOST = -1  # All bits are set if the output cannot be split into parts.


class PairProbeSelector:
    """`probes` leaves out the spares."""

    def __init__(self, judge: Judge, probes: Sequence[Probe]) -> None:
        self.judge, self.probes = judge, probes
        self._costs = [probe.case.input.size + START_BYTES for probe in probes]
        self._wrong = functools.cache(self._wrong_bits)

    def wrong_parts(self, outputs: Sequence[str]) -> list[int]:
        """For each probe, a bit for each part that a form gets wrong."""
        return list(map(self._wrong, itertools.count(), outputs))

    def select(self, one: list[int], other: list[int], spares: int) -> list[int]:
        """The probes' indexes. One form may hide the other, so each is also tried on its own."""
        sides = list(zip(one, other, strict=True))
        places = {
            *self._best([a & ~b for a, b in sides]),
            *self._best([b & ~a for a, b in sides]),
            *self._best([a & b for a, b in sides]),
        }
        needs_spares = LOST in one or LOST in other
        return [*sorted(places), *range(len(sides), len(sides) + needs_spares * spares)]

    def _best(self, parts: list[int]) -> list[int]:
        ranked = sorted(
            (self._costs[n] / bits.bit_count(), n) for n, bits in enumerate(parts) if bits
        )
        return [place for _, place in ranked[:EACH]]

    def _wrong_bits(self, place: int, output: str) -> int:
        probe = self.probes[place]
        if not (pieces := probe.cut(output)):
            return LOST
        bits = 0
        for n, (part, got, right) in enumerate(
            zip(probe.parts, pieces, probe.answers, strict=True)
        ):
            case = Case("", part, Expected.of(right))
            bits |= (got != right and bool(self.judge.objection(case, got.encode()))) << n
        return bits
