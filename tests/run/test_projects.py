"""Assignments of the shapes that courses have, graded from end to end."""

import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from grader import grade
from grader.errors import KataError, MachineError
from grader.kinds import load_kata
from grader.load.submission import load_submission
from grader.pipeline import grade_loaded
from grader.result import Verdict
from grader.run.sandbox.modes import Sandbox, can_switch_user
from tests.support import (
    graded,
    kata,
    make_kata,
    missing,
    needs_bubblewrap,
    needs_language,
    program,
    write,
)

TWICE = '#include "twice.h"\nint twice(int n) {\n  return 2 * n;\n}\n'
C_PROJECT = {
    "supplied/driver.c": """\
        #include <stdio.h>
        #include <course.h>
        #include "twice.h"
        int main(void) { printf("%d\\n", twice(get_int())); }
    """,
    "supplied/twice.h": "int twice(int n);\n",
    "supplied/course.h": "int get_int(void);\n",
    "supplied/course.c": """\
        #include <stdio.h>
        int get_int(void) { int n; scanf("%d", &n); return n; }
    """,
    "supplied/Makefile": "twice:\n\tgcc -I. -Wall -Werror -O2 -o twice driver.c course.c twice.c\n",
}
MAKE = "submit: [twice.c]\nbuild: make twice\nrun: ./twice\n"
PYTHON_PROJECT = {
    "kata.yaml": "submit: [twice.py]\nforbid: [input]\n",
    "supplied/course/__init__.py": "def read():\n    return int(input())\n",
    "supplied/driver.py": "import course, twice\nprint(twice.twice(course.read()))\n",
}


def needs_make():
    needs_language("c")
    if not shutil.which("make"):
        missing("make is not installed")


def test_a_driver_and_a_package_get_no_finding_and_break_no_rule():
    folder = make_kata(PYTHON_PROJECT)
    work = write(
        "work", {"twice.py": "def twice(n):\n    return 2 * n\n", "driver.py": "", "b.py": ""}
    )
    result = grade(folder, work, jobs=1)
    assert (result.score, result.left_out) == (100, ("b.py",))
    assert grade(folder, program("def twice(n)\n"), jobs=1).verdict == Verdict.COMPILE_ERROR
    write(folder, {"supplied/course/__init__.py": "\ndef read(:\n"})
    with pytest.raises(KataError, match=r"supplied.course.__init__\.py:2: "):
        grade(folder, work, jobs=1)


def test_binary_files_are_passed_and_compared_byte_for_byte():
    cases = """\
        cases:
          - {name: a, files: {in: !!binary "/w0K"}, writes: {out: !!binary "/w0K"}}
          - {name: b, files: {in: {from: b.txt}}, writes: {out: {from: b.txt}}}
    """
    folder = make_kata(
        {"cases.yaml": cases, "b.txt": b"b\r\n", "supplied/in": "x", "supplied/e": ""}
    )
    copy = "open('e'); open('out', 'wb').write(open('in', 'rb').read(){})"
    assert grade(folder, program(copy.format("")), jobs=1).score == 100
    result = grade(folder, program(copy.format(".replace(b'\\r', b'')")), jobs=1)
    assert result.score == 0
    assert "0d 0a" in result.counterexample.expected
    assert "0d" not in result.counterexample.actual


@pytest.mark.parametrize("value", ["{from: absent.bmp}", "!!binary '*'", "{form: a}"])
def test_a_bad_binary_file_is_told_with_its_line(value):
    folder = make_kata({"cases.yaml": f"cases:\n- name: a\n  files: {{a: {value}}}\n  output: 1"})
    with pytest.raises(KataError, match=r"cases\.yaml:3: "):
        grade(folder, program(""))


@pytest.mark.slow
def test_a_makefile_project():
    needs_make()
    cases = "".join(f"- {{name: c{n}, input: {n}, output: {2 * n}}}\n" for n in range(12))
    folder = make_kata({**C_PROJECT, "kata.yaml": MAKE, "cases.yaml": f"cases:\n{cases}"})
    assert grade(folder, program(TWICE, "twice-1.c"), jobs=1).score == 100
    wrong = grade(folder, program(TWICE.replace("2 *", "2 +"), "twice.c"), jobs=1)
    assert {each.file for each in wrong.findings if each.line} == {"twice.c"}
    assert not wrong.warnings
    assert grade(folder, program("int thrice;", "twice.c")).verdict == Verdict.COMPILE_ERROR

    right = program(TWICE, "twice.c")
    write(folder, {"supplied/course.c": "\nint get_int(void) { return n; }\n"})
    with pytest.raises(KataError, match=r"supplied.course\.c:2: "):
        grade(folder, right)
    write(folder, {"supplied/Makefile": "twice:\n\tno-such-cc twice.c\n"})
    with pytest.raises(MachineError, match="no-such-cc"):
        grade(folder, right)
    write(folder, {"kata.yaml": MAKE.replace("make", "no-such-make")})
    with pytest.raises(MachineError, match="no-such-make"):
        grade(folder, right)


@pytest.mark.slow
def test_a_jar_is_on_the_class_path():
    needs_language("java")
    reader = "public static int next() { return new java.util.Scanner(System.in).nextInt(); }"
    write(".", {"In.java": f"package course; public class In {{ {reader} }}"})
    subprocess.run(["javac", "-d", ".", "In.java"], check=True)
    folder = make_kata({"kata.yaml": "submit: [src/main/java/Twice.java]", "supplied/lib/a": ""})
    with zipfile.ZipFile(folder / "supplied/lib/the course.jar", "w") as jar:
        jar.write("course/In.class")
    start = "public static void main(String[] a) { System.out.println(2 * course.In.next()); }"
    assert grade(folder, program(f"class Twice {{ {start} }}", "Twice.java"), jobs=1).score == 100


@pytest.mark.slow
def test_supplied_and_binary_files_travel():
    cases = "cases: [{name: a, input: 2, output: 4, files: {in: {from: data/in.bmp}}}]"
    solution = "def twice(n):\n    return n * len(open('in', 'rb').read())\n"
    files = {"cases.yaml": cases, "data/in.bmp": b"\xff\r", "solution/twice.py": solution}
    make_kata({**PYTHON_PROJECT, **files, "kata.yaml": "submit: [twice.py]\nsolution: solution/"})
    kata("check", "double", status=0)
    kata("handout", "handout", "double", status=0)
    assert not Path("handout/katas/double/solution").exists()
    kata("start", "double", cwd="handout", status=0)
    assert Path("handout/submissions/double/course/__init__.py").is_file()
    write("handout/submissions/double", {"twice.py": solution})
    assert graded("double", cwd="handout")["score"] == 100
    kata("bundle", "gradescope", "double", "--output", "bundle.zip", status=0)
    with zipfile.ZipFile("bundle.zip") as bundle:
        assert bundle.read("katas/double/data/in.bmp") == b"\xff\r"
        assert "katas/double/supplied/driver.py" in bundle.namelist()


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["bubblewrap", "user"])
def test_memory_errors_fail_a_case(mode):
    needs_make()
    if mode == "bubblewrap":
        needs_bubblewrap()
    elif not can_switch_user():
        pytest.skip("needs root")
    source = """\
        #include <stdlib.h>
        int *kept;
        int twice(int n) {
          int *cells = malloc(2 * sizeof(int));
          if (n == 2) cells[n] = 0;
          if (n == 3) kept = malloc(1);
          for (int i = 0; n == 4 && i < 100000; i++) free(calloc(400, 1));
          if (n != 5) free(cells);
          return 2 * n;
        }
    """
    cases = "".join(f"- {{name: c{n}, input: {n}, output: {2 * n}}}\n" for n in (2, 3, 4, 5))
    build = MAKE if mode == "bubblewrap" else "submit: [twice.c]\n"
    settings = f"{build}memory_errors: fail\nmemory_limit: 1\n"
    loaded = load_kata(
        make_kata({**C_PROJECT, "kata.yaml": settings, "cases.yaml": f"cases:\n{cases}"})
    )
    work = load_submission(program(source, "twice.c"), loaded)
    result = grade_loaded(loaded, work, Sandbox(mode), jobs=1, quick=True)
    verdicts = [case.verdict for case in result.cases]
    assert verdicts == ["runtime-error", "runtime-error", "passed", "runtime-error"]
    assert [(note.id, note.file, note.line) for note in result.notes][:1] == [
        ("memory-misuse", "twice.c", 5)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("change", ["/usr/bin/gcc", "gcc -static"])
def test_a_build_that_cannot_be_checked_gives_no_mark(change):
    needs_make()
    makefile = C_PROJECT["supplied/Makefile"].replace("gcc", change)
    files = {"kata.yaml": f"{MAKE}memory_errors: fail", "supplied/Makefile": makefile}
    with pytest.raises(MachineError, match="memory_errors"):
        grade(make_kata({**C_PROJECT, **files}), program(TWICE, "twice.c"), jobs=1)
