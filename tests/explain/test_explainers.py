"""Findings for katas that have only cases and a solution."""

import json
import re
from pathlib import Path

import pytest

from grader import grade
from grader.explain import diagnosis
from grader.explain.catalogue import load_catalogue, parse_catalogue
from grader.explain.guide import load_guide
from grader.load.languages.table import load_languages
from tests.explain.support import TRIANGLE, bare, ids, lead, quick_only, told
from tests.support import ROOT, kata, make_kata, needs_language, program, write

SORT = "input()\nprint(*sorted(map(int, input().split())))\n"
LISTS = ["3\n5 1 9", "4\n2 2 7 0", "1\n4", "5\n8 -3 6 1 2", "2\n12 3", "3\n1 2 3", "3\n-1 -7 -4"]
LARGEST = "print(max(map(int, input().split())))\n"
TRIPLES = ["1 2 3", "6 2 1", "-1 3 1", "4 4 2", "0 -5 -2", "7 9 9", "20 11 15"]
MEAN = "a, b = map(int, input().split())\nprint(f'mean {(a + b) / 2:.2f}')\n"
PAIRS = ["1 2", "4 8", "10 15", "7 7", "3 20"]


@pytest.mark.parametrize(
    ("printing", "name", "words"),
    [
        ("print(f'mean {m:.2f}', end='')", "one-line", "does not end its last line"),
        ("print(f'mean {m:.2f} ')", "one-line", "an extra space at the end of a line"),
        ("print(f'mean\\t{m:.2f}')", "one-line", "tabs where spaces"),
        ("print(f'Mean {m:.2f}')", "letter-case", "“Mean” for “mean”"),
        ("print('mean', m)", "number-format", "1.5 for 1.50"),
        ("print(f'average {m:.2f}')", "wording", "“average 1.50” for “mean 1.50”"),
        ("print(f'Result:\\nmean {m:.2f}')", "extra-output", "“Result:”"),
        ("print(f'mean {m:.2f}\\0')", "stray-byte", "NUL"),
        ("print(f'mean {m:.2f} \\b')", "stray-byte", "backspace"),
        ("print(f'mean {m // 1:.2f}')", "whole-division", "after the decimal point"),
        ("print(f'mean {-m:.2f}')", "sign", "sign"),
        ("print('mean 1.50')", "constant", "on every input that was tried"),
        ("print(f'mean {m:.2f}.')", "wording", "“mean 1.50.” for “mean 1.50”"),
        ("print(print(f'mean {m:.2f}'))", "prints-none", "without a `return`"),
        ("print('mean', map(str, [m]))", "prints-object", "“<map ...>”"),
        ("print(a, b)", "echo", "just the input"),
    ],
)
def test_how_the_output_differs(printing, name, words):
    source = f"a, b = map(int, input().split())\nm = (a + b) / 2\n{printing}\n"
    result = told(bare(MEAN, PAIRS, "compare: exact"), source)
    assert words in next(note.message for note in result.notes if note.id == name)


@pytest.mark.parametrize(
    ("cut", "name"), [("[::-1]", "reversed"), ("[:-1] or 'x'", None), ("* 2", "goes-on")]
)
def test_a_relation_must_hold_on_every_failing_run(cut, name):
    source = f"input()\nprint(*sorted(map(int, input().split())){cut})"
    found = set(ids(told(bare(SORT, LISTS), source))) - {"line"}
    assert found == ({name} if name else set())


TABLE = "n = int(input())\nfor r in range(n):\n    print(*range(r, r + n))\n"
STAIRS = "n = int(input())\nfor r in range(n):\n    print('*' * (r + 1))\n"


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


@pytest.mark.parametrize(
    ("printing", "words"),
    [
        ("print(text.replace('!!', '!'))", "should have “!”"),
        ("print(text.replace(' ', '_'))", "“_” where a space"),
        ("print(text, end='/n')", "“/n” where a new line"),
    ],
)
def test_one_symbol_is_all_that_is_wrong(printing, words):
    folder = bare(
        "print(input().upper())", ["good morning!!", "see you later", "well done!", "a b"]
    )
    result = told(folder, f"text = input().upper()\n{printing}\n")
    assert words in next(note.message for note in result.notes if note.id == "symbol")


def test_printing_nothing_is_told_beside_other_wrong_answers():
    source = "a, b, c = map(int, input().split())\nif a != 1:\n    print(a * b + c + 50)\n"
    result = told(bare(LARGEST, TRIPLES), source)
    assert "such as “1 2 3”" in next(n.message for n in result.notes if n.id == "sometimes-nothing")


def test_inputs_too_small_to_fail_prove_no_property():
    lists = [
        "[]",
        "[4]",
        "[7]",
        "[9]",
        "[1, 2]",
        "[3, 9, 5]",
        "[8, 2, 6, 4]",
        "[5, 3]",
        "[7, 1, 2]",
    ]
    solution = "def ordered(ages):\n    return sorted(ages)\n"
    folder = bare(solution, [f"ordered({ages})" for ages in lists], key="call")
    result = told(folder, "def ordered(ages):\n    return ages if len(ages) < 2 else [0]\n")
    assert result.verdict == "wrong-answer"
    assert "when-positive" not in ids(result)


def test_spacing_beside_a_crash_does_not_hide_it():
    source = "n = int(input())\nprint(*sorted(map(int, input().split())), sep='\\n')\n1 / (n - 3)"
    result = told(bare(SORT, LISTS), source)
    assert ids(result)[:2] == ["one-line", "crash-zero"]
    assert "also fail in another way" in result.notes[0].message


def test_what_the_failing_inputs_share_is_confirmed_on_variations():
    source = """\
        a, b, c = map(int, input().split())
        print(max(a, b, c) if len({a, b, c}) == 3 else 99)
    """
    result = told(bare(LARGEST, TRIPLES), source)
    assert (result.notes[-1].id, result.notes[-1].confidence) == ("when-tie", "confirmed")
    # On the cases alone, this one too fails just where two are equal.
    by_chance = "t = input()\nprint(max(map(int, t.split())) + (t in ('4 4 2', '7 9 9')))"
    assert ids(told(bare(LARGEST, TRIPLES), by_chance)) == []


@pytest.mark.parametrize(
    ("source", "name", "words"),
    [
        ("print(max(map(int, input().split()[:2])))", "unread", "the last word or number"),
        ("print(3)", "unread", "never reads"),
        ("print(max(int(input()) for _ in range(3)))", "reads-otherwise", "a line of its own"),
        ("input()\ninput()", "end-of-input", "more input than there is"),
        ("import sys\nwhile sys.stdin.readline() != '0\\n':\n    pass", "reads-for-ever", "ended"),
    ],
)
def test_reading(source, name, words):
    result = told(bare(LARGEST, TRIPLES), source, may_skip=True)
    assert words in next(note.message for note in result.notes if note.id == name)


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


@pytest.mark.parametrize("language", quick_only(CRASHES, "python", "c"))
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


READ_C = "#include <stdio.h>\nint main(void) { int n = 0;\n"
READ_JAVA = "import java.util.*;\nclass Main { public static void main(String[] a) { Scanner s = new Scanner(System.in);\n"
SLIPS = {
    "is-for-equals": ("main.py", "n, m = float(input()), float('1000')\n\nprint(int(n is m))"),
    "text-for-number": ("main.py", "n = input()\nif len(n) == 9: pass\nprint(int(n == 1000))"),
    "shared-list": ("main.py", "n = int(input())\n\ng = [[0] * 2] * 2\ng[0][0] = 1\nprint(g[n != 1000][0])"),
    "scanf-address": ("main.c", READ_C + 'scanf("%d", n); printf("%d\\n", n == 1000); }'),
    "assignment-in-condition": ("main.c", READ_C + 'scanf("%d", &n); if (n = 1000) puts("1"); else puts("0"); }'),
    "string-comparison": ("main.c", READ_C + 'char p = getchar(); printf("%d\\n", p == "1"); }'),
    "redirect": ("main.c", READ_C + 'freopen("in", "r", stdin); scanf("%d", &n); printf("%d\\n", n == 1000); }'),
    "void-main": ("main.c", '#include <stdio.h>\nint n;\nvoid main() { scanf("%d", &n); printf("%d\\n", n == 1000); }'),
    "two-scanners": ("Main.java", READ_JAVA + "s.hasNext(); new Scanner(System.in).nextInt(); } }"),
    "leftover-line": ("Main.java", READ_JAVA + 's.nextInt(); System.out.println(s.nextLine().equals("y") ? 1 : 0); } }'),
    "power": ("main.py", "n = int(input())\n\nprint(int(n ^ 2 == 1000000))"),
    "negative-index": ("main.py", "n, g, r = int(input()), [[0], [1]], 0\nc = g[r][r]\nprint(g[r + (1 if n == 1000 else -1)][c])"),
    "fall-through": ("main.c", READ_C + 'scanf("%d", &n); switch (n) { case 1000: puts("1");\ndefault: puts("0"); } }'),
    "chained-comparison": ("main.c", READ_C + 'scanf("%d", &n); printf("%d\\n", 999 < n < 1001); }'),
    "whole-abs": ("main.c", "#include <stdio.h>\n#include <stdlib.h>\n" + 'int main(void) { int n; scanf("%d", &n); double x = abs(n == 1000 ? -0.9 : 0.1); printf("%.0f\\n", x); }'),
    "misspelt-length": ("main.js", 'const n = require("fs").readFileSync(0, "utf8").split("\\n")[0];\n\nconsole.log(+(n.lenght > 3));'),
    "never-called": ("main.js", 'const n = require("fs").readFileSync(0, "utf8").split("\\n")[0];\n\nconsole.log(+(n.trim === "1000"));'),
    "sorts-as-text": ("main.js", 'const n = parseInt(require("fs").readFileSync(0, "utf8"));\n\nconsole.log(+([n, 900].sort()[1] == 1000));'),
}  # fmt: skip


@pytest.mark.parametrize(
    "slip",
    quick_only(SLIPS, "is-for-equals", "text-for-number", "shared-list", "power", "negative-index"),
)
def test_a_slip_is_told_where_it_does_harm(slip):
    name, source = SLIPS[slip]
    needs_language({"py": "python", "js": "javascript"}.get(ending := name.split(".")[1], ending))
    folder = bare("print(int(input() == '1000'))", ["1000\ny", "5\nn", "7\nn"])
    result = told(folder, source, name)
    assert (*lead(result), result.findings[0].confidence) == (slip, 3, "confirmed")


def test_a_harmless_slip_is_not_blamed():
    source = "g = [[0] * 2] * 2  # n is 1\nn = int(input())\nprint(n * n if g is g else 0)"
    assert not {"shared-list", "is-for-equals"} & set(
        ids(told(bare(TRIANGLE, ["1", "4", "9"]), source))
    )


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


def test_hints_say_how_much_a_student_is_told():
    source = "n = int(input())\nprint(n * (n + 1) // (n - n))"
    seen = {}
    for level in ("line", "symptom", "off"):
        folder = bare(TRIANGLE, ["1", "4", "9"], f"hints: {level}")
        result = told(folder, source)
        seen[level] = (
            [(n.id, n.line) for n in result.notes],
            "line 2" in result.counterexample.error,
        )
    assert seen == {
        "line": ([("crash-zero", 2)], True),
        "symptom": ([("crash-zero", None)], False),
        "off": ([], False),
    }
    assert lead(told(folder, source, reveal=True)) == ("crash-zero", 2)


def test_a_handout_explains_as_the_kata_does():
    folder = bare(LARGEST, TRIPLES)
    source = "a, b, c = map(int, input().split())\nprint(a if a > b and a > c else b if b > a and b > c else c)"
    kata("handout", "course", folder, status=0)
    assert not list(Path("course/katas").rglob("*.py"))
    full, handed = (told(each, source) for each in (folder, "course/katas/double"))
    assert handed.notes == full.notes != ()


def test_no_explainer_sees_a_hidden_case(monkeypatch):
    from grader.explain.source import starter

    seen = []
    monkeypatch.setattr(starter, "explain", lambda attempt: seen.append(attempt) or [])
    hidden = {"cases.h.yaml": "cases: [{name: h, input: 77, hidden: true, large: true}]"}
    traps = {"traps.yaml": "traps: [{id: deep, hint: Deep., verdict: runtime-error}]"}
    result = told(bare(TRIANGLE, ["1", "4"], **hidden, **traps), TRIANGLE + "\n1 / (n - 77)")
    assert (result.verdict, ids(result), result.counterexample) == ("runtime-error", [], None)
    assert [each.case.name for each in seen[0].outcomes] == ["c0", "c1"] and not seen[0].kata.cases


def test_an_explainer_that_fails_loses_neither_the_mark_nor_the_others(monkeypatch):
    absent = parse_catalogue("[{explainer: absent, findings: {absent: Absent.}}]")
    monkeypatch.setattr(diagnosis, "load_catalogue", lambda: [*absent, *load_catalogue()])
    result = grade(bare(TRIANGLE, ["1", "4"]), program("input()"))
    assert (result.score, ids(result)) == (0, ["no-output"])
    assert "`absent` failed" in result.warnings[0]


DOTS = """\
for _ in range(int(input())):
    h, w = map(int, input().split())
    for row in [input() for _ in range(h)]:
        print(%s)
"""


@pytest.mark.parametrize(("printed", "name"), [("'.' * w", "constant"), ("row", "echo")])
def test_a_simple_account_beats_any_trap(printed, name):
    result = told("life", DOTS % printed)
    assert (ids(result)[0], result.traps) == (name, ())


def test_a_size_left_as_text_is_not_told_to_add_its_special_case():
    source = """\
        import sys
        for size, piece in map(str.split, sys.stdin):
            if piece == "K":
                print(1 if size == 1 else 4)
            elif piece == "N":
                print(1 if size == 1 or size == 2 else 2)
            else:
                print(size)
    """
    assert ids(told("dancing", source)) == ["text-for-number"]


@pytest.mark.parametrize("extra", ["print('cell', 1, 2)", "print(3, 4)", "assert h != 7"])
@pytest.mark.slow
def test_a_trap_is_named_beside_debug_prints_or_a_crash(extra):
    from tests.explain.traps.test_naming import ANSWER, KING_SUM, attacks

    result = grade("attacks", attacks({**KING_SUM, ANSWER: f"{extra}\n    {ANSWER}"}))
    assert [trap.id for trap in result.traps] == ["king-sum"]


UNIQUE = "def unique(items):\n    return list(dict.fromkeys(items))\n"
CALLS = [f"unique({items})" for items in ([1, 1, 2], [], [3, 4, 3, 5], [7], [2, 2, 2, 9], [5, 1])]


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("print(list(dict.fromkeys(items)))", "prints-instead"),
        ("if items: return list(dict.fromkeys(items))", "returns-none"),
        ("return set(items)", "wrong-type"),
        ("return list(dict.fromkeys(items)) or [0]", "when-empty"),
        ("return list(dict.fromkeys(items))[::-1]", "reversed"),
        ("return [x for n, x in enumerate(items) if x not in items[:n + 1]]", "constant"),
        ("return [x for n, x in enumerate(items) if x not in items[1:n]]", "line"),
    ],
)
def test_the_mistakes_of_functions(body, name):
    assert name in ids(told(bare(UNIQUE, CALLS, key="call"), f"def unique(items):\n    {body}\n"))


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("seen = {}\ndef unique(v):\n    seen.update(dict.fromkeys(v))\n    return list(seen)", "keeps-state"),
        ("def unique(v):\n    v[:] = dict.fromkeys(v)\n    return v", "changes-argument"),
        ("def uniqe(v):\n    return v", "missing-function"),
    ],
)  # fmt: skip
def test_what_one_call_leaves_for_the_next(source, name):
    calls = ["unique([4])\nunique([5])", "v = [1, 1]\nunique(v)\nv"]
    assert ids(told(bare(UNIQUE, calls, key="call"), source))[0] == name


def test_a_call_is_shrunk_and_its_traps_are_named_in_a_handout_too():
    traps = "traps: [{id: sorts, hint: Order., forms: [{edit: {'list(': 'sorted('}}]}]"
    folder = bare(UNIQUE, [*CALLS, "unique([9, 3, 9, 8])"], key="call", **{"traps.yaml": traps})
    source = "def unique(items):\n    return sorted(set(items))\n"
    result = told(folder, source)
    assert (ids(result), result.counterexample.input) == (["sorts"], "unique([2, 1])")
    kata("handout", "course", folder, status=0)
    assert ids(told("course/katas/double", source)) == ["sorts"]


def test_every_guide_loads_and_every_finding_is_in_the_manual():
    manual = (ROOT / "docs/findings.md").read_text(encoding="utf-8")
    guides = [load_guide(each) for each in load_languages().by_id.values() if each.explain]
    slips = {slip.id for guide in guides for slip in guide.slips}
    assert len(guides) >= 7 and len(slips) > 12
    assert {name for name in slips if f"`{name}`" not in manual} == set()


def test_where_output_does_not_count_nothing_is_said_of_it():
    cases = (
        "cases: [{name: a, input: '', writes: {out.txt: a}}, {name: b, input: '', writes: {b: b}}]"
    )
    assert ids(told(make_kata({"cases.yaml": cases}), "open('out.txt', 'w').write('x')")) == []


def test_a_course_can_add_a_slip():
    mine = "slips: [{id: squares, match: 'n \\* n', repair: 'n * (n + 1) // 2', message: Not a square.}]"
    write(".", {"languages.yaml": "languages: {python: {explain: mine.yaml}}", "mine.yaml": mine})
    assert ids(told(bare(TRIANGLE, ["1", "4"]), "n = int(input())\nprint(n * n)")) == ["squares"]


YEARS = ["4", "7", "8", "100", "400", "2001", "12", "13"]
LEAP = 'n = int(input())\nleap = n % 4 == 0\nprint(f\'The year that was given is {"a leap year" if leap else "common"}\')\n'
OPENING = "The year that was given is"


def test_two_answers_are_not_taken_for_other_wording():
    source = f"if int(input()) % 4 == 0:\n    print('{OPENING} a leap year', end='')\nprint('{OPENING} common')"
    found = ids(told(bare(LEAP, YEARS), source))
    assert found[0] == "two-answers" and not {"wording", "extra-output"} & set(found)


def test_a_difference_at_the_end_of_a_long_phrase_is_shown_with_its_line():
    source = f"if int(input()) % 4:\n    print('{OPENING} commen')\nelse:\n    print('{OPENING} a leap year')"
    [found] = told(bare(LEAP, YEARS), source).findings
    assert (found.id, found.line) == ("wording", 2)
    assert "commen” for “..." in found.message


def test_the_example_shows_what_the_finding_says():
    source = "n = int(input())\nprint(None if n > 9 else -1)"
    result = told(bare(TRIANGLE, ["1", "30", "12"]), source)
    assert (ids(result)[0], result.counterexample.actual) == ("prints-none", "None\n")


GRIDS = ["3 3\n#..\n.#.\n..#", "4 3\n###\n...\n#.#\n..#", "3 4\n#...\n##.#\n.#..", "4 4\n#..#\n.##.\n#...\n####"]  # fmt: skip
FLIP = "for _ in range(int(input().split()[0])):\n    row = input()\n    print({})\n"
FLIPPED = "row.translate({35: 46, 46: 35})"
BOTH_ENDS = "v = sorted(map(int, input().split()))\nprint(v[0], {})"


@pytest.mark.parametrize(
    ("solution", "inputs", "source", "words"),
    [
        (FLIP.format(FLIPPED), GRIDS, FLIP.format(f"row[:1] + {FLIPPED}[1:]"), "in the first column"),
        (BOTH_ENDS.format("v[2]"), TRIPLES, BOTH_ENDS.format("sum(v) * 3 + 100"), "only the second number"),
        (LARGEST, TRIPLES, "a, b, c = map(int, input().split())\nprint(max(a, b, c) - (a + b + c) % 3)", "it is too small"),
    ],
    ids=["edge", "value", "way"],
)  # fmt: skip
def test_where_and_which_way_the_output_goes_wrong(solution, inputs, source, words):
    result = told(bare(solution, inputs, "hints: symptom"), source + "\n" + "#" * 40_000)
    assert words in result.findings[0].message


def test_errors_that_go_both_ways_are_given_no_direction():
    source = "a, b, c = map(int, input().split())\nprint(max(a, b, c) - (a + b + c) % 3 + 1)\n"
    assert "one-way" not in ids(told(bare(LARGEST, TRIPLES), source + "#" * 40_000))


def test_a_function_that_prints_and_keeps_the_starters_return_is_told_so():
    source = "def unique(items):\n    print(list(dict.fromkeys(items)))\n    return [0]\n"
    assert ids(told(bare(UNIQUE, CALLS, key="call"), source))[0] == "prints-instead"


def test_only_a_function_that_returns_what_sort_gave_is_told_of_sort():
    folder = bare(UNIQUE, CALLS, key="call")
    found = told(folder, "def unique(items):\n    return items.sort()\n").findings[0]
    assert "`sort`" in found.message and found.line == 2
    assert "sort" not in told(folder, "def unique(items):\n    items.sort()\n").findings[0].message


PIZZA = """\
guests = int(input("How many guests? "))
while guests < 1 or guests > 50:
    print("That will not work.")
    guests = int(input("How many guests? "))
total = guests * int(input("Slices each? "))
pizzas = (total + 7) // 8
print("Pizzas:", pizzas)
print("Left over:", pizzas * 8 - total)
"""


@pytest.mark.parametrize(
    ("old", "new", "name", "line"),
    [
        ("pizzas = ", 'print("total is", total)\npizzas = ', "extra-output", 6),
        ("// 8", "/ 8", "line", 6),
        ("1 or", "1 and", "line", 2),
    ],
)
def test_a_dialogue_is_explained_without_its_prompts(old, new, name, line):
    result = told(ROOT / "katas/pizza", PIZZA.replace(old, new))
    assert (name, line) in [(note.id, note.line) for note in result.notes]
    assert "unread" not in ids(result) and "another way" not in result.findings[0].message


@pytest.mark.slow
def test_a_crash_on_every_input_is_no_sign_of_a_trap_that_crashes():
    source = (ROOT / "katas/mines/solution.py").read_text(encoding="utf-8")
    result = told(ROOT / "katas/mines", re.sub(r"def (\w+)", r"def \1_", source, count=1))
    assert (ids(result)[0], result.traps) == ("crash-name", ())


@pytest.mark.slow
def test_a_trap_is_named_beside_something_that_is_never_reset():
    source = (ROOT / "katas/polygon/base.py").read_text(encoding="utf-8")
    source = source.replace("    fence: float = 0\n", "").replace(
        "import math", "import math\nfence = 0"
    )
    result = told(ROOT / "katas/polygon", source.replace("divisor = 2", "divisor = 1"))
    assert "not-halved" in ids(result)


def test_what_one_problem_leaves_for_the_next_is_found_with_only_cases():
    cases = [
        {"name": f"c{n}", "input": "\n".join([str(len(rows)), *rows]), "output": "\n".join(rows)}
        for n, rows in enumerate([["5"], ["9", "4"], ["3", "8", "1"], ["7", "7", "2", "6"]])
    ]
    folder = make_kata({"cases.yaml": json.dumps({"cases": cases})})
    source = (
        "seen = set()\nfor _ in range(int(input())):\n    seen.add(input())\n    print(max(seen))"
    )
    assert ids(told(folder, source))[0] == "carry-over"
    assert "carry-over" not in ids(told(folder, source.replace("input())\n    p", "'9')\n    p")))


def test_a_missing_line_break_between_answers_is_no_carry_over():
    inputs = ["1\n5", "2\n9\n4", "3\n3\n8\n1", "4\n7\n7\n2\n6"]
    folder = bare("for _ in range(int(input())):\n    print(input())", inputs)
    source = "for n in range(int(input())):\n    print(input(), end='x' * (n > 2))"
    assert "carry-over" not in ids(told(folder, source))


def test_the_character_that_is_mishandled_is_told_from_those_beside_it():
    folder = bare("print(input().replace('&', ' and '))", ["a b", "one, two", "so: this&that?"])
    [found] = told(folder, "print(input().replace('&', '+'))\n" + "#" * 40_000).findings
    assert (found.id, "“&”" in found.message) == ("when-symbol", True)


def test_a_sign_that_every_answer_has_is_missed_even_beside_wrong_numbers():
    folder = bare("a, b = input().split()\nprint(f'{a} to {b}')", PAIRS)
    source = "a, b = map(int, input().split())\nprint(a * 7, b * 9)"
    assert "“to”" in told(folder, source).findings[0].message


@pytest.mark.slow
def test_a_step_outside_an_array_is_not_blamed_where_it_does_no_harm():
    needs_language("c")
    source = (
        READ_C
        + 'static int v[2]; scanf("%d", &n); v[n > 0 ? 2 : 1] = 0; printf("%d\\n", n * n * n); }'
    )
    assert "out-of-bounds" not in ids(told(bare(TRIANGLE, ["1", "4", "9"]), source, "main.c"))


def test_a_trap_is_named_beneath_a_slip():
    source = "import sys\nfor line in sys.stdin:\n    size, piece = line.split()\n    small = size == 1 or (size == 2 and piece == 'N')\n    print(1 if small else {'K': 9, 'N': 2}.get(piece, size))\n"
    assert ids(told(ROOT / "katas/dancing", source))[:2] == ["text-for-number", "king-nine"]


@pytest.mark.slow
def test_a_loop_variable_that_is_used_after_its_loop_is_a_guess():
    source = (
        "v = input().split()\nfor each in v:\n    best = each\n"
        + "    # Compare.\n" * 60
        + "print(len(each) + 77)"
    )
    found = told(bare(LARGEST, TRIPLES), source).findings[0]
    assert (found.id, found.confidence, found.line) == ("after-the-loop", "likely", 64)
    assert "after-the-loop" not in ids(
        told(bare(LARGEST, TRIPLES), source.replace("best = each", "break"))
    )


def test_a_very_long_line_is_not_searched_for_slips():
    source = "n = float(input())\nprint(int(n is float('1000')))" + "; n = 0" * 40
    folder = bare("print(int(input() == '1000'))", ["1000", "5", "7"])
    assert "is-for-equals" not in ids(told(folder, source))


@pytest.mark.slow
def test_a_trap_is_named_beside_the_slip_that_mends_it():
    source = ROOT / "benchmarks/programs/tuning/survivor/17.py"
    assert [trap.id for trap in grade(ROOT / "katas/survivor", source).traps] == ["negative-index"]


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


PRIMES = "a, b = map(int, input().split())\nprint(*(n for n in range(a, b) if n > 1 and all(n % d for d in range(2, n))))"
CALENDAR = "y = int(input())\nprint('leap year' if y % 4 == 0 and (y % 100 or y % 400 == 0) else 'common year')"
SHIFT = "word, by = input(), int(input())\nprint(''.join(chr((ord(c) - 97 + by) % 26 + 97) for c in word))"
PLACE = "words = input().split()\nprint(words.index(min(words)) + 1)"
SPANS = ["1 20", "3 23", "1 9", "2 30", "1 40", "5 12"]
CENTURIES = ["1000", "2009", "2012", "2000", "1900", "1004"]
WORDS = ["xyz\n3", "abc\n1", "hello\n13", "zebra\n2"]


@pytest.mark.parametrize(
    ("solution", "inputs", "edit", "name", "words"),
    [
        (PRIMES, SPANS, ("n > 1 and ", ""), "value-extra", "also has “1”"),
        (PRIMES, SPANS, ("n > 1 and ", "n & 1 and n != 1 and "), "value-missing", "lacks “2”"),
        (
            CALENDAR,
            CENTURIES,
            (" and (y % 100 or y % 400 == 0)", ""),
            "when-multiple",
            "multiple of 100",
        ),
        (
            CALENDAR,
            CENTURIES,
            ("'common year'", "'leap year'[:9 - y % 2]"),
            "missing-answer",
            "“common”",
        ),
        (SHIFT, WORDS, ("(ord(c) - 97 + by) % 26 + 97", "ord(c) + by"), "past-the-alphabet", "`z`"),
        (PLACE, TRIPLES, (" + 1", ""), "one-way", "exactly 1 too small"),
        (PLACE, TRIPLES, ("print", "str"), "no-output", "no line of it prints"),
    ],
)
@pytest.mark.slow
def test_a_first_term_mistake(solution, inputs, edit, name, words):
    result = told(bare(solution, inputs, "hints: symptom"), solution.replace(*edit))
    assert words in next((note.message for note in result.notes if note.id == name), ids(result))


def test_text_that_is_used_as_a_number_is_shown_where_it_is_read():
    source = "n = int(input())\nwhile n < 1:\n    n = input()\nprint(n * 2)"
    solution = source.replace("= input()", "= int(input())")
    assert lead(told(bare(solution, ["3", "0\n4", "0\n0\n7"]), source)) == ("text-for-number", 3)


def test_a_first_number_that_counts_nothing_is_not_said_to():
    solution = "print(max(map(int, input().split()[1:])))"
    assert "reads-otherwise" not in ids(told(bare(solution, [*TRIPLES, "9 1 2", "8 0 3"]), LARGEST))


HAS_SEVEN = "print('yes' if '7' in input() else 'no')"
ONE_TURN = {
    "python": ("main.py", "def f(t):\n    for c in t:\n        if c == '7':\n            return 'yes'\n        elif c == '8':\n            return 'no'\n        else:\n            return 'no'\nprint(f(input()))"),
    "c": ("main.c", '#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) > 32;)\nif (c == 55) { puts("yes"); break; } else if (c) { puts("no"); break; } else return 0; }'),
    "java": ("Main.java", 'class Main { public static void main(String[] a) {\nfor (char c : new java.util.Scanner(System.in).next().toCharArray())\nif (c == 55) { System.out.println("yes"); return; } else { System.out.println("no"); return; } } }'),
}  # fmt: skip


@pytest.mark.parametrize("language", quick_only(ONE_TURN, "python", "c"))
def test_a_loop_that_never_goes_round_twice(language):
    needs_language(language)
    name, source = ONE_TURN[language]
    result = told(bare(HAS_SEVEN, ["7", "17", "71", "123", "1273"]), source, name)
    assert ("one-turn", 2) in [(note.id, note.line) for note in result.notes]


def test_a_loop_with_a_way_through_may_go_round_twice():
    source = ONE_TURN["python"][1].replace("else:", "elif c == '9':")
    assert "one-turn" not in ids(told(bare(HAS_SEVEN, ["7", "17", "87", "123"]), source))


def test_an_answer_that_main_returns_is_not_printed():
    needs_language("c")
    source = (
        '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); return n * (n + 1) / 2; }'
    )
    assert ids(told(bare(TRIANGLE, ["1", "4", "9"]), source, "main.c"))[0] == "no-output"


ASKS = "print('Enter 3 whole numbers > ', end='')\na, b, c = map(int, input().split())\n"
SIGN = "print('Your sign is', chr(65 + len(input()) * 7 % 20))"
NAMES = ["ann", "bo", "we the people", "x y", "hello"]


@pytest.mark.parametrize(
    ("printing", "name"),
    [
        ("if len({a, b, c}) == 3:\n    print(max(a, b, c), 'is the top')", "no-output"),
        ("print(max(a, b, c), 'is the top')\nif a == b or b == c:\n    print(a, 'is the top')", "two-answers"),
        ("print(f'{max(a, b, c)} is the top' if len({a, b, c}) == 3 else 'No idea.')", "when-tie"),
    ],
)  # fmt: skip
def test_a_prompt_that_the_cases_hold_hides_no_finding(printing, name):
    folder = bare(ASKS + "print(max(a, b, c), 'is the top')", TRIPLES, "hints: symptom")
    found = ids(told(folder, ASKS + printing))
    assert name in found and not {"extra-output", "wording", "stops-early"} & set(found)


def test_a_prompt_in_other_words_is_not_called_extra_text():
    source = ASKS.replace("3 whole", "three") + "print(a, 'is the top')"
    found = told(bare(ASKS + "print(max(a, b, c), 'is the top')", TRIPLES), source).notes[0]
    assert (found.id, found.line) == ("wording", 1) and "Enter 3 whole numbers >" in found.message


def test_the_example_crashes_on_the_line_that_is_named():
    source = "a, b, c = map(int, input().split())\nassert a != 1 or b == 2\nassert c != 3\nprint(max(a, b, c))"
    result = told(bare(LARGEST, ["1 2 3", "6 2 1", "4 4 2", "1 2 0"]), source)
    assert lead(result)[1] == 3 and "line 3" in result.counterexample.error


def test_a_wrong_value_inside_a_right_sentence_is_not_called_wording():
    assert "wording" not in ids(
        told(bare(SIGN, NAMES), SIGN.replace("input()", "input().split()[0]"))
    )


def test_a_crash_comes_after_the_line_that_leads_to_it():
    source = "items = input().split()\ni = total = 0\nwhile i <= len(items):\n    total += int(items[i])\n    i += 1\nprint(total)"
    result = told(bare("print(sum(map(int, input().split())))", TRIPLES), source)
    assert [(note.id, note.line) for note in result.notes] == [("line", 3), ("crash-index", 4)]


def test_the_line_that_uses_the_wrong_variable_is_blamed_and_not_the_one_that_sets_it():
    source = "n = int(input())\ntotal = sum(range(n + 1))\nmeans = total * 1\nmeans = total * 2\nprint(total)"
    assert lead(told(bare("n = int(input())\nprint(n * n + n)", ["1", "4", "9"]), source)) == (
        "line",
        5,
    )
