"""Programs work as students really write them."""

import pytest

from grader import SubmissionError, grade
from grader.kinds import load_kata
from grader.load.submission import load_submission
from tests.language_samples import assert_passes, attempt, double, one_case
from tests.support import write

READ = 'Number(require("fs").readFileSync(0, "utf8"))'
LINES = """\
import * as readline from "node:readline";
for await (const line of readline.createInterface({ input: process.stdin })) {
  console.log(twice(Number(line)));
}
"""
JAVA_MAIN = "public static void main(String[] args)"

# The first file of each is the program, and it names the others.
STYLES = {
    "javascript /dev/stdin": {
        "a.js": '#!/usr/bin/env node\nn = require("fs").readFileSync("/dev/stdin");'
        "if (require.main === module) console.log(2 * n); process.exit(0);"
    },
    "javascript events": {"a.cjs": 'process.stdin.on("data", (n) => console.log(2 * n));'},
    "javascript module": {
        "a.js": 'import { twice } from "./lib.js";\n' + LINES,
        "lib.js": "export const twice = (n) => 2 * n;",
    },
    "javascript mjs": {"a.mjs": "const twice = (n) => 2 * n;\n" + LINES},
    "javascript require": {
        "a.js": f'console.log(require("./lib")({READ}));',
        "lib.js": "module.exports = (n) => 2 * n;",
    },
    "typescript loose": {
        "a.ts": 'import fs from "node:fs";\nimport { twice } from "./lib";\n'
        'const name = fs.readFileSync("/dev/stdin", "utf8");\n'
        "if (require.main === module) console.log(twice(name));",
        "lib.ts": "enum Times { Two = 2 }\nexport function twice(n) { return Times.Two * n; }",
    },
    "typescript await": {
        "a.ts": 'import { twice } from "./lib";\nimport "./other.ts";\n' + LINES,
        "lib.ts": "export const twice = (n: number): number => 2 * n;",
        "other.ts": "export {};",
    },
    "typescript mts": {"a.mts": "const twice = (n: number) => 2 * n;\n" + LINES},
    "java named freely": {
        "attempt2.java": f"""\
            package school.week1;
            import java.io.*;
            // Sam's class Wrong {{
            class First {{ }}
            public class Answer {{ {JAVA_MAIN} throws IOException {{
              String line = new BufferedReader(new FileReader("/dev/stdin")).readLine();
              System.out.println(Twice.of(Integer.parseInt(line))); }} }}""",
        "Twice.java": "package school.week1; class Twice { static int of(int n) { return 2 * n; }}",
    },
    "java record": {
        "Main.java": f"""\
            record 쌍(int a, int b) {{ }}
            class 풀이 {{ {JAVA_MAIN} throws Exception {{
              var pair = new 쌍(System.in.available(), System.in.read() - '0');
              System.out.printf("%.0f%n", 1.0 * pair.a() * pair.b()); }} }}"""
    },
    "csharp modern": {
        "Program.cs": """\
            using var reader = new StreamReader(Console.OpenStandardInput());
            string? line = await reader.ReadLineAsync();
            List<int> all = [int.Parse(line!), int.Parse(File.ReadAllText("/dev/stdin"))];
            Console.WriteLine(new Sum(all.Sum()) switch { null => 0, var sum => sum.Value });
            """,
        "Sum.cs": "record Sum(System.Numerics.BigInteger Value);",
    },
    "cpp bits": {
        "a.cpp": '#include <bits/stdc++.h>\n#include "twice.hpp"\nusing namespace std;\n'
        "int main() { ios::sync_with_stdio(false); int n; cin >> n;\n"
        "auto [a, b] = pair{n, twice(n)}; cout << b << endl; }",
        "twice.hpp": "int twice(int n);",
        "twice.cpp": '#include "twice.hpp"\nint twice(int n) { return 2 * n; }',
    },
    "c fstat": {
        "a.c": "#include <math.h>\n#include <stdio.h>\n#include <sys/mman.h>\n"
        "#include <sys/stat.h>\nint main() { struct stat s; fstat(0, &s);\n"
        "char *text = mmap(0, s.st_size, PROT_READ, MAP_PRIVATE, 0, 0);\n"
        'printf("%.0f", pow(2, *text - 48)); }'
    },
    "c pasted source": {
        "a.c": '#include "twice.c"\n' + double("c").replace("2 * n", "twice(n)"),
        "twice.c": "int twice(int n) { return 2 * n; }",
    },
    "python2 helper": {
        "a.py": "from twice import twice\nprint twice(input())\nexit()",
        "twice.py": "# 두 배\ndef twice(n): return 2 * n",
    },
    "python2 coding": {"a.py": "# coding: cp949\n# 두 배\nprint 2 * input()".encode("cp949")},
    "rust mod": {
        "a.rs": "mod lib;\n" + double("rust").replace("2 * n", "lib::twice(n)"),
        "lib.rs": "pub fn twice(n: i64) -> i64 { 2 * n }",
    },
    "haskell module": {
        "a.hs": "import Twice\nmain = interact (show . twice . read)",
        "Twice.hs": "module Twice where\ntwice n = 2 * n :: Int",
    },
    "ocaml module": {
        "a.ml": 'let () = Scanf.scanf " %d" Twice.apply |> print_int',
        "twice.ml": "let apply n = 2 * n",
    },
    "pascal unit": {
        "a.pas": "program A; uses SysUtils, Math, Twice; var n: integer;\n"
        "begin Read(n); WriteLn(Apply(n)) end.",
        "twice.pas": "unit Twice; interface function Apply(n: integer): integer;\n"
        "implementation function Apply(n: integer): integer; begin Apply := 2 * n end; end.",
    },
    "ruby require": {
        "a.rb": 'require "set"\nrequire_relative "twice"\nputs twice(STDIN.read.to_i)',
        "twice.rb": "def twice(n)\n  2 * n\nend",
    },
    "php require": {
        "a.php": '<?php require "twice.php"; echo twice(file_get_contents("php://stdin"));',
        "twice.php": "<?php function twice($n) { return 2 * trim($n); }",
    },
    "perl module": {
        "a.pl": "use Twice; print Twice::apply(<>);",
        "Twice.pm": "package Twice; sub apply { 2 * $_[0] } 1;",
    },
    "scheme load": {
        "a.scm": '(load "twice.scm")\n(display (twice (read)))',
        "twice.scm": "(define (twice n) (* 2 n))",
    },
}
QUICK = ("javascript", "c", "python2", "perl")


def styles():
    slow = [pytest.mark.slow]
    return [pytest.param(name, marks=[] if name.split()[0] in QUICK else slow) for name in STYLES]


@pytest.mark.parametrize("style", styles())
def test_a_folder_passes(style):
    assert_passes(attempt(style.split()[0], STYLES[style]))


@pytest.mark.parametrize("style", styles())
def test_a_file_brings_the_files_that_it_names(style):
    files = STYLES[style]
    assert_passes(attempt(style.split()[0], files, next(iter(files)), sandbox="off"))


@pytest.mark.slow
def test_a_go_folder_is_built_together():
    helper = "package main\nfunc twice(n int) int { return 2 * n }"
    main = double("go").replace("2 * n", "twice(n)")
    assert_passes(attempt("go", {"main.go": main, "twice.go": helper}))


@pytest.mark.slow
def test_typescript_checks_types():
    result = attempt("typescript", double("typescript", "const text: string = n;"))
    assert result.verdict == "compile-error"
    assert result.compiler_output.startswith("mine.ts(3,")


def test_a_modules_crash_names_the_file_and_line():
    result = attempt("javascript", 'import "fs";\nnull.size;')
    assert "at mine.js:2:" in result.counterexample.error


@pytest.mark.slow
def test_java_without_a_main_method_is_told_so():
    result = attempt("java", "class A { public static void Main(String[] args) { } }")
    assert result.verdict == "compile-error"
    assert "public static void main" in result.compiler_output


@pytest.mark.slow
def test_a_java_helper_may_have_a_main_of_its_own():
    main = double("java").replace("2 * n", "Board.twice(n)")
    helper = (
        f"public class Board {{ static int twice(int n) {{ return 2 * n; }} {JAVA_MAIN} {{}} }}"
    )
    assert_passes(attempt("java", {"Game.java": main, "Board.java": helper}))


def test_unit_tests_are_left_out_unless_the_program_uses_them():
    files = {
        "Main.java": double("java", "new PrimeTest();"),
        "PrimeTest.java": "class PrimeTest { }",
        "MainTest.java": "import org.junit.Test; class MainTest { }",
    }
    submission = load_submission(write("work", files), load_kata(one_case()))
    assert (submission.main, submission.helpers) == ("Main.java", ["PrimeTest.java"])


def test_two_java_attempts_with_one_class_name_are_two_programs():
    folder = write("work", {"Twice.java": double("java"), "attempt2.java": double("java")})
    with pytest.raises(SubmissionError, match=r"Twice\.java and attempt2\.java"):
        grade(one_case(), folder)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "too_new"), [("cpp03", "auto x = 1;"), ("cpp11", "[](auto x){}(1);")]
)
def test_old_standards_refuse_newer_code(language, too_new):
    assert_passes(attempt("cpp", double("cpp", too_new)))
    assert attempt(language, double(language, too_new)).verdict == "compile-error"
