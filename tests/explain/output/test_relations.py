"""What holds of all the wrong answers, and what only seems to."""

import pytest

from tests.explain.katas import (
    LARGEST,
    LISTS,
    SORT,
    TRIPLES,
)
from tests.explain.support import bare, ids, told


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cut", "name"), [("[::-1]", "reversed"), ("[:-1] or 'x'", None), ("* 2", "goes-on")]
)
def test_a_relation_must_hold_on_every_failing_run(cut, name):
    source = f"input()\nprint(*sorted(map(int, input().split())){cut})"
    found = set(ids(told(bare(SORT, LISTS), source))) - {"line"}
    assert found == ({name} if name else set())


TABLE = "n = int(input())\nfor r in range(n):\n    print(*range(r, r + n))\n"
STAIRS = "n = int(input())\nfor r in range(n):\n    print('*' * (r + 1))\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("solution", "old", "new", "names"),
    [
        (TABLE, "r + n", "r + n + 1", ["rows-long"]),
        (TABLE, "r + n", "r + n - 1", ["rows-short"]),
        (TABLE, "    print", "    print(-r - 1); print", ["lines-between"]),
        (TABLE, "*range(r, r + n)", "*filter(None, range(r, r + n))", ["zero-missing"]),
        (STAIRS, "r + 1", "n - r", ["reversed"]),  # The same stars, but no slip of layout.
        ("print(int(input()) // 2)", "// 2", "// 2 - 1", []),  # Other numbers are no wording.
    ],
)
def test_what_holds_of_rows_and_values(solution, old, new, names):
    folder = bare(solution, ["2", "3", "4", "5", "2 ", "3 ", "4 "], "hints: symptom")
    assert [
        name for name in ids(told(folder, solution.replace(old, new))) if name != "line"
    ] == names


def test_printing_nothing_is_told_beside_other_wrong_answers():
    source = "a, b, c = map(int, input().split())\nif a != 1:\n    print(a * b + c + 50)\n"
    result = told(bare(LARGEST, TRIPLES), source)
    assert "sometimes-nothing" in ids(result)


DOTS = """\
for _ in range(int(input())):
    h, w = map(int, input().split())
    for row in [input() for _ in range(h)]:
        print(%s)
"""


@pytest.mark.slow
@pytest.mark.parametrize(("printed", "names"), [("'.' * w", []), ("row", ["echo"])])
def test_a_simple_account_beats_any_trap(printed, names):
    result = told("life", DOTS % printed)
    assert ([name for name in ids(result) if name != "line"], result.traps) == (names, ())
