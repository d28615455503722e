"""Traces: the replay of events and the table directly, and then a rich program in each language."""

import json

import pytest

from grader.columns import width_of
from grader.explain.trace.events import Event, Replay, Site, agreed, read_recording
from grader.explain.trace.tracer import until_wrong
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Expected, Input
from grader.report.trace import table_of
from grader.report.trace_lines import trace_lines
from grader.result import Difference, Result, Trace, TraceStep, Verdict
from tests.support import graded, kata, make_kata, needs_language, write

CALLER, ENTRY, INNER = (
    Site(kind, "a", line, "", "") for line, kind in enumerate(("statement", "entry", "statement"))
)


def replayed(events, rest="", prints_all=True):
    replay = Replay([CALLER, ENTRY, INNER], "", prints_all)
    for event in events:
        replay.add(Event(*event))
    replay.finish(rest, is_stopped=False)
    return [(step.line, step.depth, dict(step.values), step.printed) for step in replay.steps]


def step(line, printed="", values=None, **more):
    return TraceStep("a", line, "", values or {}, printed, code="x", **more)


def test_text_belongs_to_the_line_that_printed_it_and_keeps_its_order():
    events = [
        ("b", 0, 1),
        ("e", 1, 2, {"n": "3", "total#": "0"}, "before "),
        ("b", 2, 2),
        ("e", 2, 2, {"n": "3", "total#": "3"}, "inside "),
        ("e", 0, 1, {"n": "9", "later": "?"}, "after"),
    ]
    assert replayed(events) == [
        (0, 0, {}, "before "),
        (1, 1, {"n": "3"}, ""),
        (2, 1, {"total": "3"}, "inside "),
        (0, 0, {"n": "9"}, "after"),
    ]


def test_a_crash_ends_at_its_line_and_a_drivers_text_is_no_lines():
    events = [("e", 1, 2, {}, "the driver's"), ("b", 2, 2)]
    assert replayed(events, "partly", prints_all=False) == [(2, 0, {}, "partly")]


def test_a_recording_is_split_from_the_output_and_ends_at_a_cut():
    printed = b"a\x1ekata e 0 1\x1fx#4\x1d7\x1eb\x1ekata x 0 0\x1e"
    assert read_recording(printed, 1) == ([Event("e", 0, 1, {"x#4": "7"}, "a")], "b", b"ab", True)
    assert read_recording(b"a\x1ekata e 0 1\x1fx", 1) == ([], "a", b"a", False)


def test_what_two_runs_disagree_on_is_not_shown():
    one = [Event("e", 0, 1, {"a": "1", "b": "-5"}), Event("t", 0, 1)]
    other = [Event("e", 0, 1, {"a": "1", "b": "8"}), Event("f", 0, 1)]
    assert agreed(one, other) == [Event("e", 0, 1, {"a": "1", "b": "?"})]


@pytest.mark.parametrize(
    ("at", "count", "ending"),
    [(Difference(2, 3, "7"), 4, "wrong"), (Difference(3, 1, ""), 5, "finished")],
)
def test_a_failures_trace_ends_at_the_wrong_word_though_prompts_are_left_out(at, count, ending):
    texts = ["7 days? ", "7\n", "1 ", "7 ", "2\n"]
    whole = Trace(tuple(step(1, text) for text in texts), "finished")
    case = Case("", Input.of(""), Expected.of(""))
    failure = Outcome(case, Verdict.WRONG_ANSWER, output="7\n1 7 2\n", difference=at)
    assert until_wrong(whole, failure) == Trace(whole.steps[:count], ending)


@pytest.mark.parametrize(
    ("expected", "count", "ending"), [("1x3", 2, "wrong"), ("1234", 4, "finished")]
)
def test_a_word_that_is_printed_piece_by_piece_is_wrong_where_it_differs(expected, count, ending):
    whole = Trace(tuple(step(1, text) for text in ["1", "2", "3", ""]), "finished")
    case, at = Case("", Input.of(""), Expected.of("")), Difference(1, 1, "123", 1, 1, expected)
    failure = Outcome(case, Verdict.WRONG_ANSWER, output="123", difference=at)
    assert until_wrong(whole, failure) == Trace(whole.steps[:count], ending)


def test_a_long_loop_keeps_its_first_and_last_rounds():
    rounds = [(step(1, values={"i": str(n)}, round=n), step(2, f"{n} ")) for n in range(1, 101)]
    rows = table_of(Trace(tuple(s for pair in rounds for s in pair), "finished"), 50).rows
    assert [row.line for row in rows] == ["1", "2"] * 3 + ["", "1", "2"]
    assert "96" in rows[6].code and rows[6].changed == ("i = 99",)
    assert rows[7].changed == ("i = 100",)


@pytest.mark.parametrize("width", [30, 79])
def test_the_table_fits_and_stays_text(width):
    values = {"가" * 30: "\x1b[2J" * 80, "b": "1"}
    steps = [step(n, "\x1b말\n" * 90, values, test=True, depth=n) for n in range(40)]
    lines = trace_lines(Trace(tuple(steps), "steps"), width, 12)
    assert max(map(width_of, lines)) <= width and len(lines) < 45
    assert "\x1b" not in "".join(lines)


def traced(work, folder="katas/double", *more):
    done = kata("run", folder, write("work", work), "--trace", "--format", "json", *more)
    return json.loads(done.stdout)


def history(trace, name):
    return [each["values"][name] for each in trace["steps"] if name in each["values"]]


# Each reads 1. It has recursion, a hidden variable, one that is set late, an array and an object.
PROGRAMS = {
    "python": {
        "main.py": """\
            from parts import Box, fact
            x = int(input("n? "))
            items = [0, 0]
            for i in range(2):
                items[i] = fact(i + 2)
            def inner():
                x = 7
            inner()
            box = Box(items[1])
            late = x + 1
            print("is", late)
            """,
        "parts.py": """\
            class Box:
                def __init__(self, size): self.size = size
                def __repr__(self): print("side effect")
            def fact(n):
                if n < 2: return 1
                return n * fact(n - 1)
            """,
    },
    "javascript": {
        "main.mjs": """\
            import fs from "fs"
            import { Box, fact } from "./parts.mjs"
            process.stdout.write("n? ")
            let late, x = Number(fs.readFileSync(0, "utf8"))
            const items = [0, 0]
            for (let i = 0; i < 2; i++) items[i] = fact(i + 2)
            { let x = 7 }
            const box = new Box(items[1])
            late = x + 1
            console.log("is", late)
            """,
        "parts.mjs": """\
            export class Box {
              constructor(size) { this.size = size }
              get area() { console.log("side effect") }
            }
            export function fact(n) {
              if (n < 2) return 1
              return n * fact(n - 1)
            }
            """,
    },
    "java": {
        "Main.java": """\
            public class Main {
                static void inner() { int x = 7; }
                public static void main(String[] args) {
                    System.out.print("n? ");
                    int late, x = new java.util.Scanner(System.in).nextInt();
                    int[] items = new int[2];
                    for (int i = 0; i < 2; i++) items[i] = Box.fact(i + 2);
                    inner();
                    Box box = new Box(items[1]);
                    while (true) { if (x > 0) late = x + 1; else late = 0; break; }
                    System.out.println("is " + late);
                }
            }
            """,
        "Box.java": """\
            class Box {
                final int size;
                Box(int size) { super(); this.size = size; }
                public String toString() { System.out.print("side effect"); return ""; }
                static int fact(int n) {
                    if (n < 2) return 1;
                    return n * fact(n - 1);
                }
            }
            """,
    },
    "c": {
        "main.c": """\
            #include <stdio.h>
            #include <stdlib.h>
            #include "parts.h"
            int main(void) {
                int late, x, items[2], never;
                int garbage = never + 1;
                printf("n? ");
                scanf("%d", &x);
                for (int i = 0; i < 2; i++) items[i] = fact(i + 2);
                { int x = 7; }
                Box box, *other = malloc(sizeof(Box));
                box.size = items[1];
                free(other);
                late = x + 1;
                printf("is %d\\n", late);
                return 0;
            }
            """,
        "parts.h": "typedef struct box { int size; struct box *next; } Box;\nint fact(int n);\n",
        "parts.c": "int fact(int n) {\n  if (n < 2) return 1;\n  return n * fact(n - 1);\n}\n",
    },
    "cpp": {
        "main.cpp": """\
            #include <iostream>
            #include <vector>
            #include "parts.h"
            int main() {
                std::ios::sync_with_stdio(false);
                int late, x, never, two = 2;
                std::cout << "n? ";
                std::cin >> x;
                std::vector<int> items(two);
                for (int i : {0, 1}) items[i] = fact(i + 2);
                { int x = 7; }
                Box box(items[1]);
                late = x + 1;
                std::cout << "is " << late << "\\n";
            }
            """,
        "parts.h": """\
            class Box { int size, spare; public: Box(int s) : size(s) {} };
            inline int fact(int n) {
                if (n < 2) return 1;
                return n * fact(n - 1);
            }
            """,
    },
}
WRITTEN = {
    "python": (["[0, 0]", "[2, 0]", "[2, 6]"], "Box(size=6)"),
    "javascript": (["[ 0, 0 ]", "[ 2, 0 ]", "[ 2, 6 ]"], "Box { size: 6 }"),
    "java": (["[0, 0]", "[2, 0]", "[2, 6]"], "Box[size=6]"),
    "c": (["{2, ?}", "{2, 6}"], "{.size = 6, .next = ?}"),
    "cpp": (["{0, 0}", "{2, 0}", "{2, 6}"], "{.size = 6, .spare = ?}"),
}


@pytest.mark.slow
@pytest.mark.parametrize("language", PROGRAMS)
def test_every_value_is_true(language):
    needs_language(language)
    trace = traced(PROGRAMS[language], make_kata())
    steps, (items, box) = trace["steps"], WRITTEN[language]
    assert trace["complete"] is True
    assert [each["printed"] for each in steps if each["printed"]] == ["n? ", "is 2\n"]
    assert (history(trace, "items"), history(trace, "box")) == (items, [box])
    assert (history(trace, "x"), history(trace, "late")) == (["1", "7"], ["2"])
    assert [history(trace, name) for name in ("never", "garbage", "*other")] == [[], [], []]
    calls = [each for each in steps if each["function"] == "fact"]
    assert history(trace, "n") == ["2", "1", "3", "2", "1"]
    assert [each["test"] for each in calls if "test" in each] == [False, True, False, False, True]
    assert [each["returned"] for each in calls if "returned" in each] == ["1", "2", "1", "2", "6"]
    for each in steps:
        line = PROGRAMS[language][each["file"]].splitlines()[each["line"] - 1]
        assert each["code"] in line


@pytest.mark.slow
def test_how_a_trace_ends():
    folder = make_kata({"kata.yaml": "time_limit: 0.5\n"})
    endless = traced({"main.py": "n = 0\nwhile True:\n    n += 1\n"}, folder)
    assert (endless["complete"], len(endless["steps"])) == (False, 10_000)
    crash = traced({"main.py": "n = 0\nprint(1 / n)\nn = 1\n"}, folder)
    assert (crash["complete"], [each["line"] for each in crash["steps"]]) == (False, [1, 2])
    unsteady = traced({"main.py": "import os\nprint(os.urandom(16))\n"}, folder)
    assert unsteady == {"complete": False, "steps": [], "ending": "differs"}


@pytest.mark.slow
def test_a_trace_ends_where_unset_memory_decides():
    needs_language("c")
    source = "int main(void) {\n  int best, n = 1;\n  if (n > best) n = 2;\n  return 0;\n}\n"
    trace = traced({"main.c": source}, make_kata())
    assert trace["ending"] == "unsteady"
    assert [(s["line"], s["values"], s.get("test")) for s in trace["steps"]] == [
        (2, {"n": "1"}, None),
        (3, {}, None),
    ]


ADD = {
    "python": {"add.py": "def add(a, b):\n    s = a - b\n    return s\nprint(add(9, 9))\n"},
    "javascript": {"add.js": "exports.add = function (a, b) {\n  const s = a - b\n  return s\n}\n"},
    "java": {
        "Add.java": "class Add {\n  static int add(int a, int b) { int s = a - b; return s; }\n}\n"
    },
    "c": {"add.c": "int add(int a, int b) {\n  int s = a - b;\n  return s;\n}\n"},
}
CALLS = {"cases.yaml": "cases: [{name: two, call: 'add(5, 2)', returns: 7}]\n"}
KINDS = {
    "a call in Python": ("python", "two", CALLS),
    "a call in C": ("c", "two", CALLS),
    "a call in JavaScript": ("javascript", "two", CALLS),
    "test code": (
        "java",
        "two",
        {
            "kata.yaml": "languages: [java]\n",
            "cases.yaml": "cases: [{name: two, code: 'System.out.print(add(5, 2));', output: 7}]\n",
        },
    ),
    "pytest": (
        "python",
        "test_two",
        {
            "kata.yaml": "tests: test_add.py\n",
            "test_add.py": "from add import add\ndef test_one(): assert add(1, 1) == 2\ndef test_two(): assert add(5, 2) == 7\n",
        },
    ),
    "node:test": (
        "javascript",
        "two",
        {
            "kata.yaml": "tests: add.test.js\n",
            "add.test.js": "const test = require('node:test'), { equal } = require('assert'), { add } = require('./add');\ntest('one', () => equal(add(1, 1), 2));\ntest('two', () => equal(add(5, 2), 7));\n",
        },
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_only_the_chosen_call_or_test_is_traced(kind):
    language, case, files = KINDS[kind]
    needs_language(language)
    trace = traced(ADD[language], write("add", {"README.md": "# Add\n", **files}), "--case", case)
    assert [each["values"] for each in trace["steps"]] == [{"a": "5", "b": "2"}, {"s": "3"}, {}]
    assert trace["complete"] and not any(each["printed"] for each in trace["steps"])


MYSTERY = "n = int(input())\nprint('twice')\nword = 'abcd'[n % 4]\nprint(ord(word))\nprint('bye')\n"
MYSTERY_CASES = """\
cases:
  - {name: one, input: 1, output: "twice\\n613\\nbye"}
  - {name: six, input: 6, output: "twice\\n47\\nbye"}
  - {name: secret, input: 7341, output: "twice\\n14682\\nbye", hidden: true}
"""


@pytest.mark.slow
def test_an_unexplained_failure_is_traced_as_far_as_its_wrong_output():
    folder, work = make_kata({"cases.yaml": MYSTERY_CASES}), write("work", {"main.py": MYSTERY})
    report = graded(folder, work)
    trace = report["counterexample"]["trace"]
    assert (trace["ending"], trace["steps"][-1]["line"]) == ("wrong", 4)
    assert "7341" not in json.dumps(report)
    result = Result.from_json(report)
    assert result.to_json() == report
    for hints in ("symptom", "off"):
        assert result._replace(hints=hints).for_student().counterexample.trace is None
    for form in ("table", "markdown", "junit"):
        assert "word = 'b'" in kata("grade", folder, work, "--format", form).stdout


@pytest.mark.slow
@pytest.mark.parametrize("hints", ["line", "symptom"])
def test_a_hint_traces_a_failure_that_has_a_finding(hints):
    folder = make_kata({"kata.yaml": f"hints: {hints}\n"})
    work = write("work", {"main.py": "n = int(input())\ntwice = -2 * n\nprint(twice)\n"})
    told = [kata("hint", folder, work).stdout for _ in range(3)]
    assert ["twice = -2 " in each and "n = 1" in each for each in told] == [
        False,
        False,
        hints == "line",
    ]


@pytest.mark.slow
def test_a_language_with_no_tracer_is_told_which_have_one():
    needs_language("ruby")
    work = write("work", {"main.rb": "puts 2\n"})
    assert "Python" in kata("run", make_kata(), work, "--trace", status=2).stderr
