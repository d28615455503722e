"""The search for the line at fault."""

import json
import re

import pytest

from tests.explain.support import TRIANGLE, bare, ids, lead, quick_only, told
from tests.support import needs_language, write

COUNTING = {
    "python": ("main.py", "n = int(input())\ntotal = 0\nfor i in range(1, n):\n    total += i\nprint(total)", 3),
    "indentation": ("main.py", "total = 0\nfor i in range(int(input()) + 1):\n    total += i\n    print(total)", 4),
    "c": ("main.c", '#include <stdio.h>\nint main(void) {\nint n, total = 0; scanf("%d", &n);\nfor (int i = 1; i < n; i++)\ntotal += i;\nprintf("%d\\n", total); }', 4),
    "c89": ("main.c", '#include <stdio.h>\nint twice(int i, int k);\nint main(void) { int i, n, total = 0; scanf("%d", &n);\nfor (i = 1; i < n; i++)\ntotal += i;\nprintf("%d\\n", total); }', 4),
    "cpp": ("main.cpp", '#include <iostream>\nint main() {\nint n, total = 0; std::cin >> n; std::string s = "";\nfor (int i = 1; i < n; i++)\ntotal += i;\nstd::cout << total << s + "\\n"; }', 4),
    "java": ("Main.java", 'package a;\nclass Main { static int total; public static void main(String[] a) {\nint n = new java.util.Scanner(System.in).nextInt();\nfor (int i = 1; i < n; i++)\ntotal += i;\nSystem.out.println("" + total); System.exit(0); } }', 4),
    "javascript": ("main.js", 'require("readline").createInterface({input: process.stdin}).on("line", (n) => {\nlet total = 0;\nfor (let i = 1; i < n; i++)\ntotal += i;\nconsole.log(total); });', 3),
}  # fmt: skip


@pytest.mark.parametrize("language", quick_only(COUNTING, "python", "indentation"))
def test_the_line_is_found_and_the_change_is_not_shown(language):
    needs_language({"indentation": "python", "c89": "c"}.get(language, language))
    name, source, line = COUNTING[language]
    result = told(bare(TRIANGLE, ["1", "4", "9", "20"]), source, name)
    assert [note.line for note in result.notes if note.id == "line"] == [line]
    assert not re.search(r"<=|n \+ 1", json.dumps(result.to_json()))


def test_a_change_that_only_suits_the_cases_gives_no_line():
    source = "n = int(input())\nprint(n * n - 2)"  # With 3 for 2, it passes both cases.
    assert "line" not in ids(told(bare(TRIANGLE, ["3", "-2"]), source))


def lines(result):
    return [(note.line, note.confidence) for note in result.notes if note.id == "line"]


@pytest.mark.slow
def test_one_wrong_operator_several_times_in_a_condition():
    solution = "a, b, c = map(int, input().split())\n\nif a == b or b == c or a == c:\n    a = 99\nprint(a)"
    folder = bare(solution, ["1 1 2", "3 4 4", "5 6 5", "1 2 3", "7 7 7", "9 4 2"])
    assert lines(told(folder, solution.replace(" or ", " and "))) == [(3, "confirmed")]


STALE = {
    "python": ("main.py", "n = int(input())\ntotal = 0\nfor i in range(n):\n\tfor j in range(i + 2):\n\t\ttotal += j\n\tprint(total)"),
    "c": ("main.c", '#include <stdio.h>\nint main(void) { int n, total = 0;\nscanf("%d", &n);\nfor (int i = 0; i < n; i++) {\nfor (int j = 0; j < i + 2; j++) total += j;\nprintf("%d\\n", total); } }'),
    "java": ("Main.java", "class Main { public static void main(String[] a) {\nint total = 0;\nint n = new java.util.Scanner(System.in).nextInt();\nfor (int i = 0; i < n; i++) {\nfor (int j = 0; j < i + 2; j++) total += j;\nSystem.out.println(total); } } }"),
    "javascript": ("main.js", 'const n = +require("fs").readFileSync(0, "utf8");\nconst sums = [];\nfor (let i = 0; i < n; i++) {\nfor (let j = 0; j < i + 2; j++) sums.push(j);\nconsole.log(sums.reduce((a, b) => a + b)); }'),
}  # fmt: skip


@pytest.mark.parametrize("language", quick_only(STALE, "python"))
def test_a_variable_that_is_not_reset_is_shown_where_it_starts(language):
    needs_language(language)
    name, source = STALE[language]
    solution = "for i in range(int(input())):\n    print((i + 1) * (i + 2) // 2)"
    result = told(bare(solution, ["1", "4", "9", "20"]), source, name)
    found = [note for note in result.notes if note.id == "line"]
    assert [note.line for note in found] == [2] and "something old" in found[0].message


def test_a_second_mistake_that_only_variations_show_makes_the_line_a_guess():
    source = "n = int(input())\ntotal = sum(range(n))\nprint(-1 if n % 7 == 3 else total)"
    assert lines(told(bare(TRIANGLE, ["1", "4", "9", "40"]), source)) == [(2, "likely")]


FUNCTIONS = {
    "python": ("main.py", "def total(n):\n    sum = 0\n    for i in range(n):\n        sum += i\n    return sum"),
    "c": ("main.c", "int total(int n) {\nint sum = 0;\nfor (int i = 1; i < n; i++)\nsum += i;\nreturn sum; }"),
    "cpp": ("main.cpp", "int total(int n) {\nint sum = 0;\nfor (int i = 1; i < n; i++)\nsum += i;\nreturn sum; }"),
    "java": ("Main.java", "class Main { static int total(int n) {\nint sum = 0;\nfor (int i = 1; i < n; i++)\nsum += i;\nreturn sum; } }"),
    "javascript": ("main.js", "export function total(n) {\nlet sum = 0;\nfor (let i = 1; i < n; i++)\nsum += i;\nreturn sum; }"),
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("language", quick_only(FUNCTIONS, "python", "javascript"))
def test_the_line_is_found_in_a_function(language):
    needs_language(language)
    name, source = FUNCTIONS[language]
    solution = "def total(n: int) -> int:\n    return n * (n + 1) // 2\n"
    folder = bare(solution, [f"total({n})" for n in (1, 4, 9, 20)], key="call")
    assert lines(told(folder, source, name)) == [(3, "confirmed")]


SUMS = "n = int(input())\nprint(sum(i * j for i in range(1, n + 1) for j in range(1, n + 1)))"
TWO_SLIPS = {
    "python": ("main.py", "n = int(input())\ntotal, i = 0, 1\n\nwhile i < n:\n    j = 1\n\n\n    while j < n:\n        total += i * j\n        j += 1\n    i += 1\nprint(total)"),
    "c": ("main.c", '#include <stdio.h>\nint main(void) { int n, total = 0;\nscanf("%d", &n);\nfor (int i = 1; i < n; i++)\n\n\n\nfor (int j = 1; j < n; j++) total += i * j;\nprintf("%d\\n", total); }'),
}  # fmt: skip


@pytest.mark.parametrize("language", TWO_SLIPS)
@pytest.mark.slow
def test_one_of_two_lines_is_a_guess(language, unhurried):
    needs_language(language)
    name, source = TWO_SLIPS[language]
    result = told(bare(SUMS, ["1", "4", "9", "40"]), source, name)
    assert lines(result) == [(4, "likely")] and "Two small" in result.notes[0].message


TIES = {
    "python": ("main.py", "a, b, c = map(int, input().split())\nif a > b and a > c:\n    print(a)\nelif b > a and c < b:\n    print(b)\nelif c > a and c > b:\n    print(c)\nelse:\n    print(0)"),
    "c": ("main.c", '#include <stdio.h>\nint main(void) { int a, b, c; scanf("%d%d%d", &a, &b, &c); if (a > b && a > c) printf("%d", a);\n\n\nelse if (b > a && c < b) printf("%d", b);\nelse if (c > a && c > b) printf("%d", c);\nelse puts("0"); }'),
    "java": ("Main.java", "class Main { public static void main(String[] x) { var s = new java.util.Scanner(System.in); int a = s.nextInt(), b = s.nextInt(), c = s.nextInt(), m = 0;\nif (a > b && a > c) m = a;\nif (b > a && c < b) m = b;\nif (c > a && c > b) m = c;\nSystem.out.println(m); } }"),
}  # fmt: skip


@pytest.mark.parametrize("language", quick_only(TIES, "python"))
@pytest.mark.slow
def test_several_conditions_that_overlook_a_tie(language):
    needs_language(language)
    name, source = TIES[language]
    cases = ["1 2 3", "6 2 1", "4 4 2", "7 9 9", "8 3 8", "5 5 5"]
    result = told(bare("print(max(map(int, input().split())))", cases), source, name)
    assert (result.notes[0].id, result.notes[0].confidence) == ("ties", "confirmed")


def test_of_changes_far_apart_the_one_to_a_limit_is_the_guess():
    source = "n = int(input()) + 0\ntotal = 0\ni = 0\n\n\nwhile i < n:\n    total += i\n    i += 1\nprint(total)"
    assert lines(told(bare(TRIANGLE, ["1", "4", "9", "40"]), source)) == [(6, "likely")]


@pytest.mark.slow
def test_two_places_that_could_make_up_for_each_other_are_both_named():
    source = "n = int(input())\nfirst = 0\ntotal = n * (n + 1) // 2\n\n\n\nprint(total if first == 1 else n)"
    found = told(bare(TRIANGLE, ["1", "4", "9", "40"]), source).findings[0]
    assert (found.line, found.confidence) == (7, "likely") and "first = 0" in found.message


@pytest.mark.slow
def test_a_mistake_that_is_copied_is_mended_everywhere_at_once():
    tests = "".join(f"if n % {d} == 0:\n    k += {d}\n\n\n" for d in (3, 5, 7))
    solution = f"n = int(input())\nk = 0\n{tests}print(k)"
    folder = bare(solution, ["3", "10", "14", "15", "35", "105"])
    found = told(folder, solution.replace("==", "!=")).findings[0]
    assert found.line == 3 and "others like it" in found.message


@pytest.mark.slow
def test_a_step_into_what_an_earlier_problem_left_is_not_called_carry_over():
    needs_language("c")
    source = """#include <stdio.h>
        char grid[99][99];
        int main(void) { int t, h, w; scanf("%d", &t);
        while (t--) { scanf("%d %d", &h, &w);
        for (int i = 0; i < h; i++) scanf("%s", grid[i]);
        for (int i = 0; i < h; i++) { for (int j = 0; j < w; j++) { int count = 0;
        for (int a = i - 1; a <= i + 1; a++) for (int b = j - 1; b <= j + 1; b++)
        if (a >= 0 && b >= 0 && a <= h && b < w && grid[a][b] == '*') count++;
        if (grid[i][j] == '*') printf("*"); else printf("%d", count); } puts(""); } } }"""
    result = told("mines", source, "main.c")
    assert (ids(result), lines(result)) == (["line"], [(8, "confirmed")])


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("main.py", "def digit(n):\n    if n > 9:\n        digit(n // 10)\n    return n\nprint(digit(int(input())))"),
        pytest.param("main.c", '#include <stdio.h>\nint digit(int n) {\nif (n > 9) digit(n / 10);\nreturn n; }\nint main(void) { int n; scanf("%d", &n); printf("%d", digit(n)); }', marks=pytest.mark.slow),
    ],
)  # fmt: skip
@pytest.mark.slow
def test_a_call_to_itself_whose_result_is_dropped(name, source):
    needs_language({"main.py": "python", "main.c": "c"}[name])
    found = told(bare("print(input()[0])", ["4", "38", "512", "9071"]), source, name).notes[0]
    assert found.line == 3 and "calls itself" in found.message


@pytest.mark.slow
def test_a_print_at_the_start_of_a_block_is_no_call_to_itself():
    needs_language("c")
    source = """#include <stdio.h>
        void tell(int n) {
        if (n % 2) { printf("odd"); }
        printf("even"); }
        int main(void) { int n; scanf("%d", &n); tell(n); }"""
    folder = bare("print('odd' if int(input()) % 2 else 'even')", ["4", "37", "512", "9"])
    assert "calls itself" not in json.dumps(told(folder, source, "main.c").to_json())


def test_a_number_from_the_example_in_place_of_the_input():
    source = "n = int(input())\ntotal = 0\nfor i in range(4):\n    total += i + 1\nprint(total)"
    assert lines(told(bare(TRIANGLE, ["4", "1", "9", "20"]), source)) == [(3, "confirmed")]


@pytest.mark.slow
def test_two_names_that_have_changed_places():
    solution = "n = int(input())\nhalf, rest = n // 2, n % 2\nprint(half, rest)"
    source = solution.replace("half, rest = n // 2, n % 2", "half = n // 2\nrest = n % 2\n\n\n")
    result = told(bare(solution, ["4", "3", "9", "20"]), source.replace("half, rest", "rest, half"))
    assert lines(result) == [(7, "confirmed")]


@pytest.mark.slow
def test_a_right_formula_is_not_blamed_for_the_tests_that_ignore_it():
    solution = "n = int(input())\nk = n % 7\nprint('low' if k < 2 else 'high' if k > 4 else 'mid')"
    source = "r = int(input())\nk = r % 7\n\n\n" + solution.splitlines()[2].replace("k", "r")
    result = told(bare(solution, ["4", "8", "13", "17", "21"]), source)
    assert 2 not in [note.line for note in result.notes]


def test_the_line_that_uses_the_wrong_variable_is_blamed_and_not_the_one_that_sets_it():
    source = "n = int(input())\ntotal = sum(range(n + 1))\nmeans = total * 1\nmeans = total * 2\nprint(total)"
    assert lead(told(bare("n = int(input())\nprint(n * n + n)", ["1", "4", "9"]), source)) == (
        "line",
        5,
    )


WIDE = """\
class Main {{
  static long shown;
  Main(double weight, int number) {{ shown = number; }}
  public static void main(String[] a) {{
    int[] n = {{new java.util.Scanner(System.in).nextInt(), 0}};
    long total = n[1];
    for (long j = 0; j < 0; j += n[0]) new Main(1.5, n[0]);
    for (int i = 1; i <= n[0]; i++)
      total += {added};
    show(total, {more}); }} static void show(long a, int b) {{ System.out.println(a + b); }}
}}"""


@pytest.mark.slow
@pytest.mark.parametrize(("added", "more", "line"), [("n[0]", "n[1]", 9), ("i", "n.length", 10)])
def test_java_with_a_long_or_a_double_beside_the_expression(added, more, line):
    needs_language("java")
    source = WIDE.format(added=added, more=more)
    result = told(bare(TRIANGLE, ["2", "4", "9", "20"]), source, "Main.java")
    assert lines(result) == [(line, "confirmed")]


SEVERAL = """\
def is_warm(degrees):
    return degrees {warm} 20


def count_warm(days):
    return sum(is_warm(each) for each in days)


def largest(days):
    {largest}
"""
RIGHT_PAIR = SEVERAL.format(warm=">=", largest="return max(days)")
DAYS = "[20, 3]", "[25, 20, 7]", "[1, 30]", "[4, 9, 2]"


@pytest.mark.parametrize("other", ["return len(str(days))", "pass"])
def test_a_function_gets_its_line_though_another_is_faulty_or_unwritten(other):
    calls = [f"{name}({days})" for name in ("largest", "count_warm") for days in DAYS]
    result = told(bare(RIGHT_PAIR, calls, key="call"), SEVERAL.format(warm=">", largest=other))
    assert lines(result) == [(2, "likely")] and "`is_warm` pass" in result.findings[0].message
    assert result.counterexample.input.startswith("count_warm(")


@pytest.mark.slow
def test_so_it_does_under_a_suite():
    checks = {"largest": map(max, map(eval, DAYS)), "count_warm": (1, 2, 1, 0)}
    tests = "from days import count_warm, largest\n" + "".join(
        f"def test_{name[0]}{n}():\n    assert {name}({days}) == {answer}\n"
        for name, answers in checks.items()
        for n, (days, answer) in enumerate(zip(DAYS, answers, strict=True))
    )
    files = {"kata.yaml": "submit: [days.py]\ntests: test_days.py", "test_days.py": tests}
    folder = write("katas/days", {"README.md": "# Days", **files})
    result = told(folder, SEVERAL.format(warm=">", largest="return len(str(days))"), "days.py")
    assert lines(result) == [(2, "likely")] and "count_warm(" in result.counterexample.error


def test_a_change_that_mends_only_some_calls_of_its_function_gives_no_line():
    calls = [f"{name}({days})" for name in ("largest", "count_warm") for days in DAYS]
    source = SEVERAL.format(warm="% 7 - 6 ==", largest="return len(str(days))")
    source = source.replace("sum(is_warm(each) for each in days)", "len(repr(days)) // 7")
    assert lines(told(bare(RIGHT_PAIR, calls, key="call"), source)) == []
