"""Whatever the code outside functions does costs nothing, however the functions are defined."""

import pytest

from grader.kinds.calls.protocol import MARK, read_response, unfinished_piece
from tests.kinds.call_support import failures, outcomes, programs

CASES = ['call: "total([1, 2])", returns: 3', 'call: "total([])", returns: 0']
SHORT = {"kata.yaml": "time_limit: 0.5"}
TOTAL = "def total(xs):\n    return sum(xs)\n"
ASKING = (
    "while True:\n    try:\n        n = int(input('n? '))\n        break\n    {}: print('no')\n"
)
ARROW = "const total = (xs) => xs.reduce((a, b) => a + b, ZERO);\n"
JAVA = "static int total(int[] xs) { int s = ZERO; for (int x : xs) s += x; return s; }"
HARMLESS = {
    "py: asks again": ASKING.format("except Exception") + TOTAL,
    "py: asks again after any error": ASKING.format("except") + TOTAL,
    "py: endless reading": f"import sys\nwhile sys.stdin.readline() != 'q': pass\n{TOTAL}",
    "py: endless printing": f"while True: print('menu' * 999)\n{TOTAL}",
    "py: endless sleep": f"import time\n{TOTAL}time.sleep(20)",
    "py: ends the process": f"import os\nos._exit(0)\n{TOTAL}raise KeyboardInterrupt",
    "py: closes its output": f"import sys\n{TOTAL}sys.stdout.close()\nsys.stdin = None",
    "py: waits at exit": f"import atexit, time\natexit.register(time.sleep, 20)\n{TOTAL}",
    "py: takes the function's name": f"{TOTAL}total = total([5])",
    "py: takes a built-in's name": f"{TOTAL}sum = total([5])",
    "py: under the main guard": "if __name__ == '__main__':\n import math\n Z = 0\n"
    " def total(xs): return math.fsum(xs) + Z\n print(total(eval(input())))",
    "py: after a read in a block": "try:\n n = input()\n total = lambda xs: sum(xs)\nexcept OSError: 0",
    "py: in a class that reads": f"class Lab:\n n = input()\n add = sum\n{TOTAL.replace('sum', 'Lab.add')}",
    "py: class Solution": "class Solution:\n def total(self, xs): return self.add(xs)\n add = sum",
    "js: throws": f"const ask = require('prompt-sync')(); const [a] = ask() // Two\nconst ZERO = 0 * 2\n{ARROW}",
    "js: exits": f"'use strict';\nprocess.exit(0)  // Done.\nlet ZERO = Number('0');\n{ARROW}",
    "js: endless loop": f"for (;;) try {{ prompt(); break; }} catch {{}}\nvar ZERO = 0;\n{ARROW}",
    "js: waits for an answer": f"await new Promise(() => 0);\nexport const ZERO = await 0;\n{ARROW}",
    "js: fails later": f"import 'fs';\n(async () => oops())();\nawait new Promise(setImmediate);\nconst ZERO = 0;\n{ARROW}",
    "js: imports a package": f"import ask from 'prompt-sync';\nconst ZERO = 0, xs = ask()();\n{ARROW}",
    "js: default export": "export default (xs) => xs.reduce((a, b) => a + b, 0);",
    "js: module.exports": "module.exports = function (xs) { return xs.length && 3; };",
    "js: an exported object": "export default { total: (xs) => xs.length && 3 };",
    "js: class Solution": "class Solution { z = 0; total(xs) { return xs.length ? 3 : this.z; } }",
    "ts: throws": f"const [a]: number[] = JSON.parse('');\nif (!a) throw new Error();\nconst ZERO = +'0';\n{ARROW}",
    "ts: default export": "export default function (xs: number[]) { return xs.length && 3; }",
    "java: reads": f"""import java.util.*; class A {{ static Scanner in = new Scanner(System.in);
        static int n = in.nextInt(); static boolean ok = in.nextBoolean(); static String s = in.next();
        static {{ System.exit(1); }} static int ZERO = Math.abs(0); {JAVA} }}""",
    "java: endless loop": f"""class A {{ static {{ while (Math.abs(1) > 0); }}
        static int ZERO = Math.abs(0); {JAVA} }}""",
    "cs: reads": """class A { static int n = int.Parse(Console.ReadLine()), Zero = Math.Abs(0);
        static A() { throw new Exception(); } static int Total(int[] xs) => xs.Sum() + Zero; }""",
    "cs: uses top-level variables": """var zero = Math.Abs(0); int n; var line = Console.ReadLine().Trim();
        n = int.Parse(line); Console.WriteLine(Total(new[] { n })); return;
        int Total(int[] xs) => xs.Sum() + zero;""",
    "cs: a top-level lambda": "Func<int[], int> total = xs => xs.Sum();\nthrow new Exception();",
    "cs: a lambda in a field": "class A { static Func<int[], int> Total = xs => xs.Sum(); }",
    "cs: awaits": "var zero = 0 * await Task.FromResult(1);\nint.Parse(\"\");\nint Total(int[] xs) => xs.Sum() + zero;",
    "cpp: an object that throws": """struct Menu { Menu() { throw 1; } } menu; struct Sum { int n = 0; }; static Sum sum;
        int total(int *xs, int n) { while (n--) sum.n += xs[n]; return sum.n; }""",
    "cpp: reads": """#include <bits/stdc++.h>
        std::string line() { std::string s; std::getline(std::cin, s); return s; }
        int n = std::stoi(line()); std::string name = line().substr(5); auto zero = std::abs(0);
        auto total = [](std::vector<int> xs) { return std::accumulate(xs.begin(), xs.end(), zero); };""",
}  # fmt: skip


@pytest.mark.parametrize(("ending", "source"), programs(HARMLESS))
def test_a_right_function_passes(ending, source):
    assert failures(CASES, ending, source, SHORT) == []


@pytest.mark.parametrize(
    ("ending", "source"),
    programs({
        "py: a module": ("from helper import total", ASKING.format("except") + TOTAL),
        "js: a module": ("const { total } = require('./helper');", f"oops(); const ZERO = 0;\n{ARROW}exports.total = total;"),
    }),
)  # fmt: skip
def test_so_does_one_in_another_file(ending, source):
    main, helper = source
    assert failures(CASES, ending, main, SHORT, {f"helper.{ending}": helper}) == []


def test_a_module_of_the_students_may_be_named_as_one_that_the_harness_uses():
    assert failures(CASES, "py", "from ast import total", beside={"ast.py": TOTAL}) == []


@pytest.mark.slow
def test_slow_code_outside_the_functions_is_not_on_the_calls_clock():
    busy = "import time\ndef work():\n end = time.process_time() + 0.7\n while time.process_time() < end: 0\n"
    assert failures(CASES, "py", f"{busy}work()\ndef total(xs): return work() or sum(xs)", {"kata.yaml": "time_limit: 1"}) == []  # fmt: skip


@pytest.mark.parametrize("alias", ["from sys import stdin\nread = stdin.readline", "read = input"])
def test_the_cases_input_is_the_calls_by_any_alias(alias):
    source = f"{alias}\nread()\nopen(0, closefd=False).read()\ndef name(): return read().strip()"
    assert failures(["call: name(), input: Ann, returns: Ann"], "py", source) == []


@pytest.mark.parametrize(
    ("ending", "source"),
    programs({
        "js: a crash": f"const ZERO = oops();\n{ARROW}",
        "java: a crash": f"class A {{ static int ZERO = Integer.parseInt(\"oops\") ; {JAVA.replace('ZERO', '1 / ZERO')} }}",
    }),
)  # fmt: skip
def test_the_failure_of_code_that_the_functions_need_is_what_is_shown(ending, source):
    first, _ = outcomes(CASES, ending, source)
    assert first.verdict == "runtime-error" and "oops" in first.error


@pytest.mark.slow
def test_the_failure_of_other_code_does_not_hide_a_wrong_answer():
    first, _ = outcomes(CASES, "js", f"const xs = oops(), ZERO = 1;\n{ARROW}total(xs);")
    assert (first.verdict, first.output) == ("wrong-answer", "4")


@pytest.mark.slow
def test_a_default_export_stands_for_only_one_function():
    cases = [*CASES, 'call: "count([1, 2, 3])", returns: 3']
    assert len(failures(cases, "js", "export default (xs) => xs.length && 3;")) == 3


def test_the_piece_that_was_running_is_the_innermost_and_is_not_taken_for_output():
    output = "a".join(f"{MARK[1:]}{each};" for each in ("main.1.0", "helper.2.0", "")).encode()
    assert (unfinished_piece(output), read_response(output).printed_on_loading) == (
        "main.1.0",
        "aa",
    )
