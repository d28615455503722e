"""Each host runs edits of every file, on cases of every kind."""

import json
import shutil
from pathlib import Path

import pytest

from grader.explain.guide import load_guide
from grader.explain.source.files import Source, read_sources
from grader.explain.source.mutants import batch
from grader.explain.source.mutants.runs import Edit, Mutant, build_mutants
from grader.explain.source.mutants.switches import Switchboard, arms_on
from grader.load.kata.cases import Input
from grader.load.languages.syntax import parse
from grader.load.languages.table import load_languages
from tests.explain.support import attempt_on, told
from tests.support import make_kata, missing, needs_language, use_newest_java, write

# Each adds up the numbers below n, where it should go up to n. `runs` shows state that is kept.
CURLY = """\
{head} {{
  {int} sum = runs++;
  for ({int} i = 1; i < n; i++)
    if (i > 0) sum += i;
  return sum;
}}
"""
TYPED = CURLY.format(head="int total(int n)", int="int")
UNTYPED = "let runs = 0;\n" + CURLY.format(head="function total(n)", int="let")
TOTALS = {
    "python": """\
runs = []
def total(n):
    sum = len(runs); runs.append(n); i = 1
    while i < n:
        sum += i; i += 1
    return sum
""",
    "c": f"static int runs;\n{TYPED}",
    "cpp": f"static int runs;\n{TYPED}",
    "java": f"class Sums {{ static int runs;\nstatic {TYPED}}}",
    "csharp": f"class Sums {{ static int runs;\npublic static {TYPED}}}",
    "javascript": UNTYPED,
    "typescript": UNTYPED.replace("(n)", "(n: number): number"),
}
NOTING = {
    "python": "kata_note('n'); return kata_words[0]",
    "java": 'kata.mutants.KataMutants.note("n"); return kata.mutants.KataMutants.words[0]',
    "csharp": 'KataMutants.note("n"); return KataMutants.words[0]',
}
ANSWERS = {0: 0, 3: 6, 4: 10}
CASES = {
    "input": lambda n, answer: {"input": str(n), "output": str(answer)},
    "dialogue": lambda n, answer: {"input": str(n), "output": str(answer)},
    "files": lambda n, answer: {
        "args": [f"in/{n}.txt"],
        "files": {f"in/{n}.txt": str(n)},
        "writes": {"out.txt": str(answer)},
    },
    "call": lambda n, answer: {"call": f"total({n})", "returns": answer},
}


def edit_of(source, old, new):
    start = source.text.index(old)
    return Edit(source.name, start, start + len(old), new)


def check(language, kata, files, name):
    """`name` is the file that has the language's `total`."""
    needs_language(language)
    with attempt_on(make_kata(kata), files) as attempt:
        source = next(each for each in read_sources(attempt) if each.name == name)
        assert {each.name for each in read_sources(attempt)} <= {*files, name}
        noting = NOTING.get(language, 'kata_note("n"); return kata_words[0]')
        edits = [
            edit_of(source, "i < n", "i <= n"),
            edit_of(source, "i < n", "i < n + 2"),
            edit_of(source, "i += 1" if language == "python" else "i++", "i += 0"),
            edit_of(source, "return sum", noting),
            edit_of(source, "sum += i", "sum += nothing"),
        ]
        mutants = build_mutants(attempt, edits)
        cases = [each.case for each in attempt.outcomes]
        assert [each.failed for each in attempt.outcomes] == [False, True, True]
        tried = [Mutant(), Mutant((1,)), Mutant((2,)), Mutant((3,), (6, -1)), Mutant((0,))]
        tried += [Mutant((4,))] * (4 in mutants.usable)
        replies = mutants.run([(each, case) for each in tried for case in cases], 0, 60)
        same, other, endless, noted, right, *broken = zip(*[iter(replies)] * 3, strict=True)
        if not mutants.shares_runs:
            hosted = mutants.shortcut(cases, [case.input for case in cases]).values()
            assert [each.output for each in hosted] == [each.output for each in attempt.outcomes]
    assert [each.passed for each in same] == [True, False, False]
    assert not any(each.passed for each in other)
    assert [each.status for each in endless[1:]] == ["loop", "loop"]
    assert [each.passed for each in noted] == [False, True, False]
    assert set(noted[1].notes) == set(b"n")
    assert all(each.passed for each in right)
    assert not any(each.passed for row in broken for each in row[1:])
    assert bool(broken) == (language in ("python", "javascript", "typescript"))
    assert mutants.can_join(0, 3) and not mutants.can_join(0, 1)


C_MAIN = """#include <stdio.h>
int total(int n);
int main(int count, char **words) {
  int n;
  if (count == 1) { printf("Number? "); scanf("%d", &n); printf("%d\\n", total(n)); return 0; }
  fscanf(fopen(words[1], "r"), "%d", &n);
  fprintf(fopen("out.txt", "w"), "%d\\n", total(n));
}"""
# Each prompts for its number, or else takes the name of a file.
MAINS = {
    "python": (
        "main.py",
        """import sys, sums
if len(sys.argv) == 1: print(sums.total(int(input("Number? "))))
else: print(sums.total(int(open(sys.argv[1]).read())), file=open("out.txt", "w"))""",
    ),
    "c": ("main.c", C_MAIN),
    "java": (
        "Main.java",
        """import java.nio.file.*;
class Main { public static void main(String[] words) throws Exception {
  if (words.length == 0) {
    System.out.print("Number? ");
    System.out.println(Sums.total(new java.util.Scanner(System.in).nextInt()));
    System.exit(0);
  }
  int n = Integer.parseInt(Files.readString(Path.of(words[0])).trim());
  Files.writeString(Path.of("out.txt"), Sums.total(n) + "\\n");
} }""",
    ),
    "csharp": (
        "Main.cs",
        """if (args.Length == 0) {
  Console.Write("Number? ");
  Console.WriteLine(Sums.total(int.Parse(Console.ReadLine())));
  Environment.Exit(0);
}
File.WriteAllText("out.txt", Sums.total(int.Parse(File.ReadAllText(args[0]))) + "\\n");""",
    ),
    "javascript": (
        "main.js",
        """import fs from "node:fs";
import { createInterface } from "readline/promises";
import { total } from "./sums.js";
const [name] = process.argv.slice(2);
if (name) fs.writeFileSync("out.txt", total(Number(fs.readFileSync(name, "utf8"))) + "\\n");
else {
  const lines = createInterface({ input: process.stdin, output: process.stdout });
  console.log(total(Number(await lines.question("Number? "))));
  lines.close();
}""",
    ),
    "typescript": (
        "main.ts",
        """import * as fs from "fs";
import { total } from "./sums";
const name = process.argv[2], answer = total(Number(fs.readFileSync(name ?? 0, "utf8")));
if (name) fs.writeFileSync("out.txt", answer + "\\n"); else console.log(answer);""",
    ),
}
NAMES = {
    "python": "sums.py",
    "c": "sums.c",
    "cpp": "sums.cpp",
    "java": "Sums.java",
    "csharp": "Sums.cs",
    "javascript": "sums.js",
    "typescript": "sums.ts",
}


def exported(language):
    return TOTALS[language].replace("function", "export function")


def kata_of(cases, settings=""):
    named = [{"name": f"c{n}", **case} for n, case in enumerate(cases)]
    return {"cases.yaml": json.dumps({"cases": named}), "kata.yaml": settings}


@pytest.mark.slow
@pytest.mark.parametrize("language", MAINS)
def test_a_second_file_in_a_dialogue_and_with_arguments_and_files(language):
    kinds = (CASES["dialogue"], CASES["dialogue"], CASES["files"])
    cases = [kind(*pair) for kind, pair in zip(kinds, ANSWERS.items(), strict=True)]
    files = {MAINS[language][0]: MAINS[language][1], NAMES[language]: exported(language)}
    check(language, kata_of(cases, "prompts: ignore"), files, NAMES[language])


@pytest.mark.slow
@pytest.mark.parametrize("language", ["python", "cpp", "csharp", "javascript"])
def test_calls(language):
    cases = [CASES["call"](*pair) for pair in ANSWERS.items()]
    leaving = "raise SystemExit\n" * (language == "python")
    check(language, kata_of(cases), {NAMES[language]: TOTALS[language] + leaving}, NAMES[language])


CODE = {
    "python": "print(total(N))",
    "c": 'printf("%d", total(N));',
    "javascript": "console.log(total(N));",
}


@pytest.mark.slow
@pytest.mark.parametrize("language", CODE)
def test_test_code(language):
    cases = [
        {"code": CODE[language].replace("N", str(n)), "output": str(answer)}
        for n, answer in ANSWERS.items()
    ]
    kata = kata_of(cases, f"languages: [{language}]")
    check(language, kata, {NAMES[language]: TOTALS[language]}, NAMES[language])


INSTALLED = {
    "junit": "/usr/share/java/junit-jupiter-api.jar",
    "jest": "/opt/kata/jest/node_modules/jest",
    "googletest": "/usr/include/gtest/gtest.h",
}
# The language, the test file's name, and its start, each test and its end.
SUITES = {
    "pytest": (
        "python",
        "test_sums.py",
        "from sums import *\n",
        "def test_N(): assert total(N) == ANSWER\n",
        "",
    ),
    "unittest": (
        "python",
        "test_sums.py",
        "import sums, unittest\nclass T(unittest.TestCase):\n",
        "    def test_N(self): self.assertEqual(sums.total(N), ANSWER)\n",
        "",
    ),
    "doctest": (
        "python",
        "sums.py",
        "",
        "def fN():\n    '''\n    >>> total(N)\n    ANSWER\n    '''\n",
        "",
    ),
    "junit": (
        "java",
        "SumsTest.java",
        "import org.junit.jupiter.api.*;\nclass SumsTest {\n",
        "@Test void ofN() { Assertions.assertEquals(ANSWER, Sums.total(N)); }\n",
        "}",
    ),
    "jest": (
        "javascript",
        "sums.test.js",
        '//\n// Sums.\n//\n\nimport { total } from "./sums";\ndescribe("total", () => {\n',
        'test("of N", () => expect(total(N)).toBe(ANSWER));\n',
        "});",
    ),
    "node-test": (
        "javascript",
        "sums.test.js",
        'import test from "node:test"; import assert from "assert"; import { total } from "./sums.js";\n',
        'test("of N", () => assert.equal(total(N), ANSWER));\n',
        "",
    ),
    "googletest": (
        "cpp",
        "test_sums.cpp",
        "#include <gtest/gtest.h>\nint total(int n);\n",
        "TEST(Total, OfN) { EXPECT_EQ(ANSWER, total(N)); }\n",
        "",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("framework", SUITES)
def test_suites_with_no_solution(framework):
    language, name, start, each, end = SUITES[framework]
    if not Path(INSTALLED.get(framework, ".")).exists():
        missing(f"needs {framework}: scripts/install-toolchains.sh {framework}")
    tests = (each.replace("ANSWER", str(a)).replace("N", str(n)) for n, a in ANSWERS.items())
    kata = {name: start + "".join(tests) + end, "kata.yaml": f"tests: {name}"}
    kata["cases.yaml"] = "cases: []"
    stateless = exported(language).replace("runs++", "0").replace("len(runs)", "0")
    check(language, kata, {NAMES[language]: stateless}, NAMES[language])


def use_clang():
    if not (Path(clang := "/opt/kata/new-c/bin/clang").exists() and shutil.which("make")):
        missing("needs Clang, which .ci/run installs, and make")
    write(".", {"languages.yaml": f"languages: {{c: {{find: {{cc: [{clang}]}}}}}}"})


def by_input(settings, **more):
    return kata_of([CASES["input"](*pair) for pair in ANSWERS.items()], settings) | more


@pytest.mark.slow
def test_a_makefile_keeps_its_flags_and_supplied_code_is_not_edited():
    use_clang()
    command = "clang -Wall -Werror -DPROMPT='\"\"' -o sums main.c sums.c"
    supplied = {
        "supplied/Makefile": f"sums:\n\t{command}\n",
        "supplied/main.c": C_MAIN.replace('"Number? "', '"%s", PROMPT'),
    }
    kata = by_input("submit: sums.c\nbuild: make\nrun: ./sums", **supplied)
    check("c", kata, {"sums.c": TOTALS["c"]}, "sums.c")


@pytest.mark.slow
def test_clangs_sanitizers_name_an_index_outside_an_array():
    use_clang()
    source = """#include <stdio.h>
int main(void) {
  int n, sums[2] = {0, 1};
  scanf("%d", &n);
  printf("%d\\n", sums[n + 2] - 1000);
}"""
    result = told(make_kata(by_input("")), source, "main.c")
    assert ("out-of-bounds", 5) in [(note.id, note.line) for note in result.notes]


@pytest.mark.slow
def test_a_script_that_starts_the_program():
    kata = by_input("run: sh go.sh", **{"supplied/go.sh": "python3 main.py"})
    main = TOTALS["python"] + "print(total(int(input())))"
    check("python", kata, {"main.py": main}, "main.py")


@pytest.mark.slow
def test_a_compact_java_file_with_an_instance_main():
    use_newest_java()
    main = "void main() { IO.println(total(Integer.parseInt(IO.readln()))); }\n"
    check("java", by_input(""), {"Main.java": f"int runs;\n{TYPED}{main}"}, "Main.java")


@pytest.mark.slow
def test_a_notebook():
    cells = ["%matplotlib inline\n", TOTALS["python"], "print(total(int(input())))"]
    book = {"nbformat": 4, "cells": [{"cell_type": "code", "source": each} for each in cells]}
    check("python", by_input(""), {"lab.ipynb": json.dumps(book)}, "lab.py")


def switchboard(text, language="java"):
    language = load_languages().named(language)
    source = Source("Main", text, parse(language, text.encode()), [])
    return Switchboard(source, 0, language, load_guide(language))


METHOD = "class A { int f(int n) { int s = 0; if (n > 0) s = n; if (n < 0) s--; return s; } }"


@pytest.mark.parametrize(
    ("before", "old", "new", "copied"),
    [
        ("if (n ", ">", ">=", "n > 0"),
        ("int s = ", "0", "1", "0"),
        ("0) s ", "=", "+=", "s = n;"),
        ("s--; ", "", "s++;", ""),
        ("0) ", "", "s++;", "s = n;"),
        ("s = n;", "", " else s = 1;", "if (n > 0) s = n;"),
        ("s = n; ", "if", "else if", METHOD[METHOD.index("{ int s") : -2]),
        ("f(", "int", "long", None),
    ],
)
def test_an_edit_copies_the_smallest_site_that_it_leaves_whole(before, old, new, copied):
    start = METHOD.index(before + old) + len(before)
    site = switchboard(METHOD).site_for(Edit("Main", start, start + len(old), new))
    assert (site and METHOD[site.start : site.end]) == copied


def test_a_loop_counts_its_turns_in_each_copy_and_errors_name_their_arm():
    board = switchboard(text := "void f(int n) { while (n) n--; g(); }", "c")
    edit = Edit("Main", text.index("n--"), text.index("g();") + 4, "{ n--; g(); }")
    site = board.site_for(edit)
    switched = board.switched({site: {7: edit}}, {site: 0})
    lines = switched.split("\n")
    assert "while (n) {kata_turn(1); { n--; g(); }}" in lines[1]
    assert "while (n) {kata_turn(1); n--;}" in lines[0]
    assert [arms_on(switched, [line]) for line in (1, 2, 3)] == [set(), {7}, set()]


def test_a_field_that_a_constructor_sets_is_not_final_as_an_edit_may_leave_it_unset():
    board = switchboard("final class A { final int n; static final int K = 1; A() { n = K; } }")
    switched = " ".join(board.switched({}, {}).split())
    assert switched.startswith("final class A { int n; static final int K = 1;")


def test_a_loop_inside_another_that_still_turns_is_not_the_endless_one():
    board = switchboard("void f(int n) {\nwhile (n)\nfor (;n > 9;) n--;\nwhile (n) n--; }", "c")
    assert board.outermost_loops({2, 3, 4}) == {2, 4}
    assert board.outermost_loops({3, 7}) == {3}


def test_a_reply_that_is_cut_short_or_garbled_is_left_out():
    trials = [batch.Trial(Input.of("")._replace(collect=("a", "b")), 9, (), ())] * 2
    whole = b"0 5 2 hi1 n2 0 2 1 3 abc0 "
    result = batch.Result(0, 5, b"hi", b"n", (0, 2), (b"abc", None))
    for rest in (b"", b"junk", b"0 0 0 0 999999999999 ", *(whole[:n] for n in range(len(whole)))):
        assert list(batch.decode(whole + rest, trials)) == [result]
