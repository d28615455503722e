"""A right submission on a suite of 30 tests, beside the same framework run by hand.

python -m benchmarks.suites [--rounds N] [--only NAME ...]

Each round's source is new, so both sides build it. A framework that is missing is left out.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tabulate import tabulate

from benchmarks.speed import KATA, OPTIONS, medians, run
from grader.run.sandbox.box import scratch_folder

NUMBERS = range(30)
FACTOR, EXTRA_SECONDS = 1.3, 0.4


class Row(NamedTuple):
    name: str
    tests: Mapping[str, str]  # The suite's files.
    work: Mapping[str, str]  # A right submission. Its first file is edited in each round.
    by_hand: Sequence[str]  # Shell commands, in a folder that has both.
    comment: str = "//"
    build_files: Mapping[str, str] = {}  # Needed only by hand.
    bound: tuple[float, float] = FACTOR, EXTRA_SECONDS


def each(template: str) -> str:
    """Once for each test, with its number in place of N."""
    return "".join(template.replace("N", str(number)) for number in NUMBERS)


DOUBLE = {"sums.py": "def double(n):\n    return 2 * n\n"}
SUMS = {"src/main/java/Sums.java": "class Sums { static int twice(int n) { return 2 * n; } }\n"}
JARS = "/usr/share/java"
JAVAC = "javac -d out -cp {jars} src/*/java/*.java"
JUNIT_4 = f"{JARS}/junit4.jar"
JUNIT_5 = f"{JARS}/junit-jupiter-engine.jar:{JARS}/junit-platform-console.jar"
# The versions are those of Debian 12's libsurefire-java and libmaven-compiler-plugin-java.
POM = """<project><modelVersion>4.0.0</modelVersion>
<groupId>a</groupId><artifactId>sums</artifactId><version>1</version>
<properties><maven.compiler.release>17</maven.compiler.release></properties>
<dependencies><dependency><groupId>org.junit.jupiter</groupId>
<artifactId>junit-jupiter-engine</artifactId><version>debian</version></dependency></dependencies>
<build><plugins>
<plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.0</version></plugin>
<plugin><artifactId>maven-compiler-plugin</artifactId><version>3.10.1</version></plugin>
<plugin><artifactId>maven-surefire-plugin</artifactId><version>2.22.3</version></plugin>
</plugins></build></project>
"""


def junit_tests(package: str, asserts: str) -> dict[str, str]:
    imports = f"import {package}.Test;\nimport static {package}.{asserts}.assertEquals;\n"
    tests = each("  @Test public void twiceN() { assertEquals(N + N, Sums.twice(N)); }\n")
    return {"src/test/java/SumsTest.java": f"{imports}public class SumsTest {{\n{tests}}}\n"}


ROWS = [
    Row(
        "pytest",
        {"test_sums.py": "import sums\n" + each("def test_N(): assert sums.double(N) == N + N\n")},
        DOUBLE,
        [f"PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 {sys.executable} -m pytest -q"],
        "#",
    ),
    Row(
        "unittest",
        {
            "test_sums.py": "import unittest, sums\nclass Sums(unittest.TestCase):\n"
            + each("    def test_N(self): self.assertEqual(sums.double(N), N + N)\n")
        },
        DOUBLE,
        [f"{sys.executable} -m unittest"],
        "#",
    ),
    Row(
        "doctest",
        {"docs/sums.py": each('def test_N():\n    """\n    >>> double(N) - N\n    N\n    """\n')},
        DOUBLE,
        [f"cat sums.py docs/sums.py > both.py && {sys.executable} -m doctest both.py"],
        "#",
    ),
    Row(
        "jest",
        {
            "package.json": "{}",
            "sums.test.js": 'const { double } = require("./sums");\n'
            + each('test("N", () => expect(double(N)).toBe(N + N));\n'),
        },
        {"sums.js": "exports.double = (n) => 2 * n;\n"},
        ["node /opt/kata/jest/node_modules/jest/bin/jest.js"],
    ),
    Row(
        "node:test",
        {
            "sums.test.js": 'const test = require("node:test"), assert = require("node:assert");\n'
            'const { double } = require("./sums");\n'
            + each('test("N", () => assert.equal(double(N), N + N));\n')
        },
        {"sums.js": "exports.double = (n) => 2 * n;\n"},
        ["node --test"],
    ),
    Row(
        "junit4",
        junit_tests("org.junit", "Assert"),
        SUMS,
        [JAVAC.format(jars=JUNIT_4), f"java -cp out:{JUNIT_4} org.junit.runner.JUnitCore SumsTest"],
    ),
    Row(
        "junit5",
        junit_tests("org.junit.jupiter.api", "Assertions"),
        SUMS,
        [
            JAVAC.format(jars=f"{JARS}/junit-jupiter-api.jar"),
            f"java -cp out:{JUNIT_5} org.junit.platform.console.ConsoleLauncher -c SumsTest",
        ],
    ),
    Row(
        "googletest",
        {
            "sums_test.cpp": "#include <gtest/gtest.h>\nint twice(int);\n"
            + each("TEST(Sums, OfN) { EXPECT_EQ(twice(N), N + N); }\n")
        },
        {"sums.cpp": "int twice(int n) { return 2 * n; }\n"},
        ["g++ sums.cpp sums_test.cpp -lgtest_main -lgtest -pthread && ./a.out"],
    ),
    Row(
        "catch2",
        {
            "sums_test.cpp": "#include <catch2/catch.hpp>\nint twice(int);\n"
            + each('TEST_CASE("N") { CHECK(twice(N) == N + N); }\n')
        },
        {"sums.cpp": "int twice(int n) { return 2 * n; }\n"},
        ["g++ sums.cpp sums_test.cpp -lCatch2WithMain && ./a.out"],
    ),
    Row(
        "maven",
        junit_tests("org.junit.jupiter.api", "Assertions"),
        SUMS,
        ["mvn -o -Dmaven.repo.local=/usr/share/maven-repo -DfailIfNoTests test"],
        build_files={"pom.xml": POM},
        bound=(0.5, 0),
    ),
]


def write(folder: Path, files: Mapping[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def measure(row: Row, folder: Path, rounds: int) -> list[object]:
    settings = f"tests: {list(row.tests)}\nsubmit: {list(row.work)}\nsolution: solution\n"
    kata = write(folder / "kata", {**row.tests, "kata.yaml": settings})
    write(kata / "solution", row.work)

    def edited(name: str) -> Path:
        first, text = next(iter(row.work.items()))
        new = {first: f"{text}{row.comment} {os.urandom(8).hex()}\n"}
        return write(folder / name, {**row.work, **new})

    write(folder / "hand", {**row.tests, **row.build_files})
    contenders = {
        "hand": lambda: run(["sh", "-c", " && ".join(row.by_hand)], edited("hand")),
        "kata": lambda: run([*KATA, "grade", kata, edited("work"), *OPTIONS]),
    }
    took = medians(contenders, rounds)
    factor, extra = row.bound
    bound = factor * took["hand"] + extra
    return [row.name, took["hand"], took["kata"], bound, f"{factor} x by hand + {extra}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--only", nargs="+", choices=[row.name for row in ROWS])
    arguments = parser.parse_args()
    table = []
    for row in (row for row in ROWS if row.name in (arguments.only or [row.name])):
        with scratch_folder() as folder:
            try:
                table.append(measure(row, folder, arguments.rounds))
            except subprocess.CalledProcessError as error:
                print(f"{row.name} was left out:", (error.stderr or error.stdout).decode()[-500:])
    headers = ["Seconds", "by hand", "kata", "at most", "which is"]
    print(tabulate(table, headers, floatfmt=".2f"))


if __name__ == "__main__":
    main()
