"""The failing input that is shown."""

import pytest

from tests.explain.katas import LARGEST, READ_C, UNIQUE, UNIQUE_CALLS
from tests.explain.support import TRIANGLE, bare, ids, lead, told
from tests.support import kata, needs_language


@pytest.mark.slow
def test_an_input_is_shrunk_along_its_shape_with_a_solution_in_any_language():
    needs_language("c")
    solution = (
        READ_C
        + 'int v, s = 0; scanf("%d", &n); while (n--) scanf("%d", &v), s += v;\nprintf("%d\\n", s); }'
    )
    folder = bare(solution, ["1\n4", "6\n8 31 -30 1 2 9", "3\n0 2 2", "2\n7 1"], ending="c")
    example = told(
        folder, "input()\nprint(sum(abs(int(n)) for n in input().split()))"
    ).counterexample
    assert (example.input, example.expected) == ("2\n0 -1\n", "-1\n")


@pytest.mark.slow
def test_a_call_is_shrunk_and_its_traps_are_named_in_a_handout_too():
    traps = "traps: [{id: sorts, hint: Order., forms: [{edit: {'list(': 'sorted('}}]}]"
    folder = bare(
        UNIQUE, [*UNIQUE_CALLS, "unique([9, 3, 9, 8])"], key="call", **{"traps.yaml": traps}
    )
    source = "def unique(items):\n    return sorted(set(items))\n"
    result = told(folder, source)
    assert (ids(result), result.counterexample.input) == (["sorts"], "unique([2, 1])")
    kata("handout", "course", folder, status=0)
    assert ids(told("course/katas/double", source)) == ["sorts"]


def test_the_example_shows_what_the_finding_says():
    source = "n = int(input())\nprint(None if n > 9 else -1)"
    result = told(bare(TRIANGLE, ["1", "30", "12"]), source)
    assert (ids(result)[0], result.counterexample.actual) == ("prints-none", "None\n")


def test_the_example_crashes_on_the_line_that_is_named():
    source = "a, b, c = map(int, input().split())\nassert a != 1 or b == 2\nassert c != 3\nprint(max(a, b, c))"
    result = told(bare(LARGEST, ["1 2 3", "6 2 1", "4 4 2", "1 2 0"]), source)
    assert lead(result)[1] == 3 and "line 3" in result.counterexample.error
