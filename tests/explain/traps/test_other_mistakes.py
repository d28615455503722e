"""Traps in programs that also have another mistake."""

import re

import pytest

from grader import grade
from tests.explain.support import ids, told
from tests.support import ROOT


@pytest.mark.parametrize("extra", ["print('cell', 1, 2)", "print(3, 4)", "assert h != 7"])
@pytest.mark.slow
def test_a_trap_is_named_beside_debug_prints_or_a_crash(extra):
    from tests.explain.traps.test_naming import ANSWER, KING_SUM, attacks

    result = grade("attacks", attacks({**KING_SUM, ANSWER: f"{extra}\n    {ANSWER}"}))
    assert [trap.id for trap in result.traps] == ["king-sum"]


@pytest.mark.slow
def test_a_crash_on_every_input_is_no_sign_of_a_trap_that_crashes():
    source = (ROOT / "katas/mines/solution.py").read_text(encoding="utf-8")
    result = told(ROOT / "katas/mines", re.sub(r"def (\w+)", r"def \1_", source, count=1))
    assert (ids(result)[0], result.traps) == ("misspelt-name", ())


@pytest.mark.slow
def test_a_trap_is_named_beside_something_that_is_never_reset():
    source = (ROOT / "katas/polygon/base.py").read_text(encoding="utf-8")
    source = source.replace("    fence: float = 0\n", "").replace(
        "import math", "import math\nfence = 0"
    )
    result = told(ROOT / "katas/polygon", source.replace("divisor = 2", "divisor = 1"))
    assert "not-halved" in ids(result)


@pytest.mark.slow
def test_a_trap_is_named_beneath_a_slip():
    source = "import sys\nfor line in sys.stdin:\n    size, piece = line.split()\n    small = size == 1 or (size == 2 and piece == 'N')\n    print(1 if small else {'K': 9, 'N': 2}.get(piece, size))\n"
    assert ids(told(ROOT / "katas/dancing", source))[:2] == ["text-for-number", "king-nine"]


@pytest.mark.slow
def test_a_trap_is_named_beside_the_slip_that_mends_it():
    source = ROOT / "benchmarks/programs/tuning/survivor/17.py"
    assert [trap.id for trap in grade(ROOT / "katas/survivor", source).traps] == ["negative-index"]
