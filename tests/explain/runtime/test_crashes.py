"""Crashes, endless loops and memory errors."""

import pytest

from grader.explain.runtime import sanitizers
from tests.explain.katas import (
    LARGEST,
    READ_C,
    TRIPLES,
)
from tests.explain.support import TRIANGLE, attempt_on, bare, ids, lead, quick_only, told
from tests.support import ROOT, needs_language


@pytest.mark.slow
def test_an_endless_loop_is_told_from_a_wait_and_from_slowness():
    loop = """\
        numbers = input().split()
        for word in numbers:
            n = 0
            while n < 3:
                for _ in range(2):
                    word += ""
    """
    assert lead(told(bare(LARGEST, TRIPLES[:2]), loop)) == ("endless-loop", 4)
    assert lead(told(bare(LARGEST, TRIPLES[:1]), "import time\ntime.sleep(9)")) == ("waits", None)
    folder = bare("print(input())", ["5", "12", "900000000"])
    assert ids(told(folder, "print(sum(1 for _ in range(int(input()))))")) == ["too-slow"]


CRASHES = {
    "python": ("main.py", "def f(v):\n    return v[int(input()) + 2]\nprint(f([1]))", 2),
    "c": ("main.c", '#include <stdio.h>\nint main(void) { int v[2] = {0}, n; scanf("%d", &n);\nv[n + 2] = 1;\nprintf("%d\\n", v[0]); }', 3),
    "cpp": ("main.cpp", "#include <bits/stdc++.h>\nint main() { std::vector<int> v(1); std::cin >> v[0];\nreturn v.at(3); }", 3),
    "java": ("Main.java", 'class Main { public static void main(String[] a) { System.in.hashCode();\n"a".charAt(4); } }', 2),
    "javascript": ("main.js", "const v = [[require('fs')]];\nconsole.log(v[3][0]);", 2),
    "typescript": ("main.ts", "const v: any[][] = [[require('fs')]];\nconsole.log(v[3][0]);", 2),
    "csharp": ("Main.cs", "var v = new int[Console.ReadLine().Length];\nConsole.WriteLine(v[7]);", 2),
}  # fmt: skip


@pytest.mark.parametrize("language", quick_only(CRASHES, "python"))
def test_a_crash_gets_its_line_and_its_cause(language):
    needs_language(language)
    name, source, line = CRASHES[language]
    found = told(bare("print(input())", ["1"], "memory_limit: 64"), source, name).findings[0]
    assert (found.file, found.line, found.code) == (
        name,
        line,
        source.split("\n")[line - 1].strip(),
    )
    assert found.id in ("crash-index", "out-of-bounds")


@pytest.mark.slow
def test_valgrind_finds_a_value_that_was_never_set():
    needs_language("c")
    source = (
        READ_C
        + 'int v[9]; scanf("%d", &n); for (int i = 0; i < n; i++)\nv[n] += 7;\nprintf("%d\\n", v[n]); }'
    )
    assert ("uninitialised", 5) in [
        (n.id, n.line) for n in told(bare(TRIANGLE, ["1", "4"]), source, "main.c").notes
    ]


def test_a_program_that_answers_at_random_is_told_only_that():
    source = "import random\nprint(input(), random.random())"
    assert ids(told(bare(TRIANGLE, ["1", "4", "9"]), source)) == ["unsteady"]


@pytest.mark.slow
def test_a_step_outside_an_array_is_not_blamed_where_it_does_no_harm():
    needs_language("c")
    source = (
        READ_C
        + 'static int v[2]; scanf("%d", &n); v[n > 0 ? 2 : 1] = 0; printf("%d\\n", n * n * n); }'
    )
    assert "out-of-bounds" not in ids(told(bare(TRIANGLE, ["1", "4", "9"]), source, "main.c"))


IN_C = {
    "out-of-bounds": "int warmest(int *r, int n) { int best = r[0];\nfor (int i = 0; i <= n; i++) if (r[i] > best) best = r[i];\nreturn best; }",
    "returns-local": "int *changes(int *r, int n, int *m) { int out[99]; *m = n - 1;\nfor (int i = 1; i < n; i++) out[i - 1] = r[i] - r[i - 1]; return out; }",
    "sets-the-pointer": "#include <stdlib.h>\nint *changes(int *r, int n, int *m) { int *out = malloc(400); m = n - 1;\nfor (int i = 1; i < n; i++) out[i - 1] = r[i] - r[i - 1]; return out; }",
}  # fmt: skip
RIGHT_C = {
    "warmest": "int warmest(int *r, int n) { int b = r[0]; while (n--) if (r[n] > b) b = r[n]; return b; }",
    "average": "double average(int *r, int n) { double s = 0; for (int i = 0; i < n; i++) s += r[i]; return s / n; }",
    "count_above": "int count_above(int *r, int n, int k) { int c = 0; while (n--) c += r[n] > k; return c; }",
    "changes": "int *changes(int *r, int n, int *m) { static int o[999]; *m = n - 1; for (int i = 1; i < n; i++) o[i - 1] = r[i] - r[i - 1]; return o; }",
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("name", IN_C)
def test_what_goes_wrong_with_a_list_in_c(name):
    needs_language("c")
    others = [code for function, code in RIGHT_C.items() if f"{function}(" not in IN_C[name]]
    result = told(ROOT / "katas/readings", "\n".join([IN_C[name], *others]), "main.c")
    assert (name, 2) in [(note.id, note.line) for note in result.notes]


@pytest.mark.slow
def test_an_answer_that_main_returns_is_not_printed():
    needs_language("c")
    source = (
        '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); return n * (n + 1) / 2; }'
    )
    assert ids(told(bare(TRIANGLE, ["1", "4", "9"]), source, "main.c"))[0] == "no-output"


@pytest.mark.slow
def test_a_crash_comes_after_the_line_that_leads_to_it():
    source = "items = input().split()\ni = total = 0\nwhile i <= len(items):\n    total += int(items[i])\n    i += 1\nprint(total)"
    result = told(bare("print(sum(map(int, input().split())))", TRIPLES), source)
    assert [(note.id, note.line) for note in result.notes] == [("line", 3), ("crash-index", 4)]


@pytest.mark.slow
def test_with_no_time_for_further_builds_a_sure_warning_is_a_guess():
    needs_language("c")
    source = '#include <stdio.h>\nint main(void) { int t;\nprintf("%d!", t * t); }'
    with attempt_on(bare("print(1)", ["1"]), source, "main.c") as attempt:
        attempt.budget.total_seconds = attempt.guide.build_seconds
        guesses = [each for each in sanitizers.explain(attempt) if each.name == "warning/guess"]
        assert [(each.place.line, each.verify()) for each in guesses] == [(3, True)]


def test_the_index_that_is_told_is_that_of_the_input_that_is_shown():
    source = "v = input().split()\nprint(v[len(v)])"
    inputs = ["4 8 15 16", "7 7 1 9 2", "3 1 4 1 5 9", "6 2 8 3 1 8 5"]
    shrink = "def shrink(text):\n    yield ' '.join(text.split()[1:] or ['1']) + '\\n'\n"
    result = told(bare("print(input().split()[-1])", inputs, **{"model.py": shrink}), source)
    assert len(result.counterexample.input.split()) == 1
    assert "index 1, but the last is 0" in result.findings[0].message
