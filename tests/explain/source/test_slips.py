"""Mistakes that can be seen in the source."""

import pytest

from tests.explain.katas import (
    HAS_SEVEN,
    LARGEST,
    READ_C,
    TRIPLES,
)
from tests.explain.support import TRIANGLE, bare, ids, lead, quick_only, told
from tests.support import needs_language, write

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
    "unended-string": ("main.c", READ_C + 'char t[9] = "###"; int k = 0; scanf("%d", &n); t[k++] = 48 + (n > 9); puts(t); }'),
    "misspelt-length": ("main.js", 'const n = require("fs").readFileSync(0, "utf8").split("\\n")[0];\n\nconsole.log(+(n.lenght > 3));'),
    "never-called": ("main.js", 'const n = require("fs").readFileSync(0, "utf8").split("\\n")[0];\n\nconsole.log(+(n.trim === "1000"));'),
    "sorts-as-text": ("main.js", 'const n = parseInt(require("fs").readFileSync(0, "utf8"));\n\nconsole.log(+([n, 900].sort()[1] == 1000));'),
}  # fmt: skip


@pytest.mark.slow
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


LOST_DIGITS = {
    "c": '#include <stdio.h>\nint main(void) {\nfloat n; scanf("%f", &n); printf("%.3f", n / 8); }',
    "cpp": "#include <iostream>\nint main() { double n; std::cin >> n;\nstd::cout << n / 8; }",
}


@pytest.mark.slow
@pytest.mark.parametrize("language", LOST_DIGITS)
def test_digits_that_a_float_or_cout_loses(language):
    needs_language(language)
    folder = bare("print(int(input()) / 8)", ["100000001", "777777777", "1"])
    assert lead(told(folder, LOST_DIGITS[language], f"main.{language}")) == ("too-few-digits", 3)


@pytest.mark.slow
def test_a_harmless_slip_is_not_blamed():
    source = "g = [[0] * 2] * 2  # n is 1\nn = int(input())\nprint(n * n if g is g else 0)"
    assert not {"shared-list", "is-for-equals"} & set(
        ids(told(bare(TRIANGLE, ["1", "4", "9"]), source))
    )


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


def test_a_course_can_add_a_slip():
    mine = "slips: [{id: squares, match: 'n \\* n', repair: 'n * (n + 1) // 2', message: Not a square.}]"
    write(".", {"languages.yaml": "languages: {python: {explain: mine.yaml}}", "mine.yaml": mine})
    assert ids(told(bare(TRIANGLE, ["1", "4"]), "n = int(input())\nprint(n * n)")) == ["squares"]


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


@pytest.mark.slow
def test_a_very_long_line_is_not_searched_for_slips():
    source = "n = float(input())\nprint(int(n is float('1000')))" + "; n = 0" * 40
    folder = bare("print(int(input() == '1000'))", ["1000", "5", "7"])
    assert "is-for-equals" not in ids(told(folder, source))


@pytest.mark.slow
def test_text_that_is_used_as_a_number_is_shown_where_it_is_read():
    source = "n = int(input())\nwhile n < 1:\n    n = input()\nprint(n * 2)"
    solution = source.replace("= input()", "= int(input())")
    assert lead(told(bare(solution, ["3", "0\n4", "0\n0\n7"]), source)) == ("text-for-number", 3)


ONE_TURN = {
    "python": ("main.py", "def f(t):\n    for c in t:\n        if c == '7':\n            return 'yes'\n        elif c == '8':\n            return 'no'\n        else:\n            return 'no'\nprint(f(input()))"),
    "c": ("main.c", '#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) > 32;)\nif (c == 55) { puts("yes"); break; } else if (c) { puts("no"); break; } else return 0; }'),
    "java": ("Main.java", 'class Main { public static void main(String[] a) {\nfor (char c : new java.util.Scanner(System.in).next().toCharArray())\nif (c == 55) { System.out.println("yes"); return; } else { System.out.println("no"); return; } } }'),
}  # fmt: skip


@pytest.mark.parametrize("language", quick_only(ONE_TURN, "python"))
@pytest.mark.slow
def test_a_loop_that_never_goes_round_twice(language):
    needs_language(language)
    name, source = ONE_TURN[language]
    result = told(bare(HAS_SEVEN, ["7", "17", "71", "123", "1273"]), source, name)
    assert ("one-turn", 2) in [(note.id, note.line) for note in result.notes]


@pytest.mark.slow
def test_a_loop_with_a_way_through_may_go_round_twice():
    source = ONE_TURN["python"][1].replace("else:", "elif c == '9':")
    assert "one-turn" not in ids(told(bare(HAS_SEVEN, ["7", "17", "87", "123"]), source))
