"""A pool in a file, so that a handout can name traps without a solution, forms or a model.

The file holds only what programs print for the visible probes, never the programs.
"""

import gzip
import itertools
import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from grader import messages
from grader.errors import Fault, KataError
from grader.explain.probes.pool import Mix, Pool
from grader.judge.hidden import HiddenInputs
from grader.judge.judge import Judge
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.listing import STORED_HINTS
from grader.load.kata.scripts import Model
from grader.load.kata.translation import reworded
from grader.load.kata.traps import Trap
from grader.load.yaml.shapes import FORMAT
from grader.messages import _
from grader.result import Verdict


def pool_for(judge: Judge, cases: Sequence[Case], hidden: HiddenInputs, with_forms: bool) -> Pool:
    """Without forms it is quicker to make, which matters on a student's first run."""
    if (judge.kata.folder / STORED_HINTS).exists() and not judge.kata.traps:
        return StoredPool(judge, cases, hidden)
    return Pool(judge, cases, judge.kata.traps if with_forms else (), hidden)


class StoredPool(Pool):
    def __init__(self, judge: Judge, cases: Sequence[Case], hidden: HiddenInputs) -> None:
        super().__init__(judge, cases, (), hidden)
        path = judge.kata.folder / STORED_HINTS
        data = _read(path)
        self.probes = list(map(self.probe_from_json, data["probes"]))
        self.variations = [self.case_of(*each) for each in data.get("variations", ())]
        self.form_traps = data["form_traps"]
        self.traps = [
            Trap(**{**trap, "verdict": trap["verdict"] and Verdict(trap["verdict"])})
            for trap in data["traps"]
        ]
        self._data: dict[str, Any] = data
        translated = messages.current().version_of(path)
        self._words = {"traps": {}, "pictures": {}} if translated == path else _read(translated)

    @property
    def told_traps(self) -> list[Trap]:
        stored = [reworded(trap, self._words["traps"].get(trap.id, {})) for trap in self.traps]
        return stored if self._words["traps"] else super().told_traps

    def can_mix(self, mix: Mix) -> bool:
        return _name(mix) in self._data["predictions"]

    def predict(self, mixes: Sequence[Mix], last: int) -> dict[Mix, list[str]]:
        stored, outputs = self._data["predictions"], self._data["outputs"]
        return {mix: [outputs[int(n)] for n in stored[_name(mix)].split()] for mix in mixes}

    def case_for(self, part: Input) -> Case | None:
        known = self._data["parts"].get(part.text())
        return Case("", part, Expected.of(known[0])) if known and known[0] is not None else None

    def picture(self, part: Input) -> tuple[str, str]:
        english = self._data["parts"].get(part.text(), (None, "", ""))[1:]
        drawing, explanation = self._words["pictures"].get(part.text(), english)
        return drawing, explanation


def pack(pool: Pool) -> bytes:
    """Every form, and every pair of forms, as matching may ask for any of them."""
    forms = range(len(pool.forms))
    rows: dict[Mix, list[str]] = {}
    for size in (1, 2):
        mixes = filter(pool.can_mix, itertools.combinations(forms, size))
        rows |= pool.predict(list(mixes), len(pool.probes))
    outputs: dict[str, int] = {}  # Most outputs recur, so each is kept once and referred to.
    predictions = {
        _name(mix): " ".join(str(outputs.setdefault(text, len(outputs))) for text in row)
        for mix, row in rows.items()
    }
    parts, variations = _parts(pool), [case for case in pool.variations if case.plain]
    answers = {part: case.answer.text() for part, case in pool.predictor.solve(parts).items()}
    public = ("id", "title", "hint", "partial", "verdict")
    data = {
        "format": FORMAT,
        "traps": [{key: getattr(trap, key) for key in public} for trap in pool.traps],
        "form_traps": pool.form_traps,
        "probes": [probe.to_json() for probe in pool.probes],
        "variations": [(case.input.text(), case.answer.text()) for case in variations],
        "parts": {part.text(): (answers.get(part), *pool.picture(part)) for part in parts},
        "outputs": list(outputs),
        "predictions": predictions,
    }
    return _packed(data)


def pack_words(pool: Pool) -> bytes:
    """The texts of `pack` in the present language, for a file beside it."""
    model = Model(pool.judge.kata)
    model.like = pool.model.like
    traps = {trap.id: {"title": trap.title, "hint": trap.hint} for trap in pool.told_traps}
    pictures = {part.text(): model.picture(part) for part in _parts(pool)}
    return _packed({"format": FORMAT, "traps": traps, "pictures": pictures})


def _parts(pool: Pool) -> list[Input]:
    parts = [part for probe in pool.probes for part in probe.parts if pool.may_show(part)]
    return parts + [case.input for case in pool.variations if case.plain]


def _packed(data: object) -> bytes:
    return gzip.compress(json.dumps(data).encode(), compresslevel=6, mtime=0)


def _read(path: Path) -> dict[str, Any]:
    try:
        data: dict[str, Any] = json.loads(gzip.decompress(path.read_bytes()))
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise KataError(Fault(path, 1, _("this file is damaged. Fetch it again."))) from error
    if data["format"] > FORMAT:
        raise KataError(Fault(path, 1, _("this is newer than the grader. Update the grader.")))
    return data


def _name(mix: Mix) -> str:
    return "+".join(map(str, mix))
