"""The shipped katas. `check` runs their brute forces, starters, forms and wrong programs."""

import pytest

from grader import grade
from grader.kinds import load_kata
from grader.practice.approach import approach_in
from tests.support import ROOT

KATAS = sorted(path.parent.name for path in ROOT.glob("katas/*/cases.yaml"))
FOUNDING_TRAPS = {
    "attacks": "no-blocking early-return endpoints unsigned-diagonal queen-precedence knight-sum "
    "king-sum swapped-attacker",
    "dancing": "king-small knight-small bishop-colours bishop-diagonals king-nine "
    "king-knight-letters first-case-only",
    "survivor": "axis-only only-45 occupied-corner existing-square wrong-tribe negative-index "
    "side-not-area no-square first-grid-only too-slow",
}


@pytest.mark.parametrize("name", KATAS)
def test_each_kata_is_complete_and_its_solution_scores_100(name):
    loaded = load_kata(name)
    assert grade(name, loaded.solution).score == 100
    assert len(loaded.traps) >= 5
    assert {trap.id for trap in loaded.traps} == {
        p.parent.name for p in loaded.folder.glob("wrong/*/*")
    }
    assert (loaded.folder / "brute_force.py").is_file()
    assert "```input" in (loaded.folder / "README.md").read_text(encoding="utf-8")
    assert approach_in((loaded.folder / "README.md").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", FOUNDING_TRAPS)
def test_the_founding_katas_keep_their_traps(name):
    assert [trap.id for trap in load_kata(name).traps] == FOUNDING_TRAPS[name].split()
