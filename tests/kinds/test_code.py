"""Test code in the student's language."""

import json

import pytest

from grader.cli import main
from grader.errors import KataError
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.kinds.code import Code
from grader.kinds.code.fitting import Builder, blamed
from grader.load.submission import load_submission
from grader.pipeline import grade_loaded
from grader.run.compiler import CompileError
from grader.run.sandbox.modes import contained
from tests.support import make_kata, needs_language, program, write


def kata_of(language, codes, files=None):
    """`codes` has each case's other keys, by its code."""
    cases = [{"name": str(n), "code": code, **codes[code]} for n, code in enumerate(codes)]
    settings = {"kata.yaml": f"languages: [{language}]\n"} if language else {}
    return make_kata({**settings, "cases.yaml": json.dumps({"cases": cases}), **(files or {})})


def graded(folder, work):
    kata = load_kata(folder)
    with contained("auto", kata.secrets) as box:
        return grade_loaded(kata, load_submission(work, kata), box, 1, quick=True)


def verdicts(result):
    return "".join("." if case.verdict == "passed" else "F" for case in result.cases)


# In each, the last case uses `area`, which is not written, and the others pass.
SAMPLES = {
    "python": (
        {
            "shapes.py": """\
                class Shape:
                    def name(self): return "shape"
                class Square(Shape):
                    def name(self): return "square " + super().name()
                count = 0
                def bump():
                    global count
                    count += 1
                sum = 0
                print("Hello,", input())
                """,
            "other.py": "print(input())\n",
        },
        {
            "print(Square().name(), sum([1, 2]), math.floor(2.5))": "square shape 3 2",
            "bump()\nprint(count, input())": "1 typed",
            "print(area(2))": "4",
        },
    ),
    "c": (
        {
            "point.h": "typedef struct { int x, y; } Point;\ndouble half(Point p);\n",
            "point.c": '#include "point.h"\ndouble half(Point p) { return p.x / 2.0; }\n',
            "main.c": """\
                typedef enum { false, true } bool;
                static void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }
                bool corner(int grid[2][2]) { return grid[1][1] == 4; }
                int main(void) { for (;;); }
                """,
        },
        {
            'int a = 1, b = 2; swap(&a, &b); printf("%d %d", a, b)': "2 1",
            'int g[2][2] = {{1, 2}, {3, 4}}; Point p = {3};\nprintf("%d %g", corner(g), half(p));': (
                "1 1.5"
            ),
            'printf("%d", area(2));': "4",
        },
    ),
    "cpp": (
        {
            "main.cpp": """\
                struct Shape { virtual string name() { return "shape"; } };
                struct Square : Shape { string name() override { return "square"; } };
                int main() { cout << "mine"; }
                """
        },
        {
            "Shape *s = new Square; string word; cin >> word; cout << s->name() << word;": (
                "squaretyped"
            ),
            "cout << area(2);": "4",
        },
    ),
    "java": (
        {
            "Shapes.java": """\
                package lab;
                public final class Shapes {
                    enum Colour { RED, GREEN }
                    final int size;
                    Shapes(int size) { this.size = size; }
                    private static int corner(int[][] grid) { return grid[1][1]; }
                    public static void main(String[] args) { System.out.println("mine"); }
                }
                """
        },
        {
            "System.out.println(corner(new int[][] {{1, 2}, {3, 4}}) + new Shapes(1).size)": "5",
            "import java.time.Year;\nSystem.out.println(List.of(Colour.RED, Year.of(7)));": (
                "[RED, 7]"
            ),
            "System.out.println(area(2));": "4",
        },
    ),
    "javascript": (
        {
            "main.js": """\
                console.log("mine");
                setInterval(() => console.log("tick"), 1);
                require("readline").createInterface(process.stdin).on("line", console.log);
                null.crash;
                class Shape { name() { return "shape"; } }
                exports.later = (n) => new Promise((done) => setTimeout(done, 5, n));
                """
        },
        {
            "class S extends Shape {}; console.log(new S().name(), await later(3))": "shape 3",
            "console.log(area(2))": "4",
        },
    ),
    "typescript": (
        {"main.ts": "enum Colour { Red, Green }\nexport const next = (c: Colour) => c + 1;\n"},
        {
            "const c: Colour = next(Colour.Red); console.log(Colour[c]);": "Green",
            "console.log(area(2));": "4",
        },
    ),
    "csharp": (
        {
            "Program.cs": """\
                namespace Lab;
                class Program {
                    static void Swap(ref int a, ref int b) => (a, b) = (b, a);
                    static void Main() { Console.WriteLine("mine"); }
                }
                enum Colour { Red }
                """
        },
        {
            'int a = 1, b = 2; Swap(ref a, ref b); Console.Write($"{a} {b} {Colour.Red}")': (
                "2 1 Red"
            ),
            "Console.Write(area(2));": "4",
        },
    ),
    "java without a class": (
        {"Answer.java": "int total(List<Integer> all) { return all.get(0) + all.get(1); }\n"},
        {"System.out.println(total(List.of(1, 2)));": "3", "area(2);": "4"},
    ),
    "csharp with top-level statements": (
        {
            "Program.cs": """\
                int n = int.Parse(Console.ReadLine());
                var prices = new List<int>();
                prices.Add(5);
                Console.WriteLine(Cost(n));
                int Cost(int n) => n * prices[0];
                record Item(int Count);
                """
        },
        {"Console.Write(Cost(new Item(2).Count));": "10", "area(2);": "4"},
    ),
}


@pytest.mark.parametrize(
    "name", [n if n == "python" else pytest.param(n, marks=pytest.mark.slow) for n in SAMPLES]
)
def test_a_function_that_is_not_written_costs_only_its_case(name):
    language, (files, outputs) = name.split()[0], SAMPLES[name]
    needs_language(language)
    codes = {code: {"output": output, "input": "typed"} for code, output in outputs.items()}
    result = graded(kata_of(language, codes), write("work", files))
    assert verdicts(result) == "." * (len(codes) - 1) + "F", result
    assert "no `area`" in result.counterexample.error
    assert "kata_" not in result.counterexample.error
    assert (result.notes[0].id, result.warnings) == ("missing-function", ())


@pytest.mark.parametrize(
    ("language", "code", "statement"),
    [
        ("python", "print(twice(2)", ""),
        ("python", "print(twcie(2))", ""),
        ("python", "pritn(twice(2))", ""),
        ("python", "print(double(2))", "Write `twice`."),
        pytest.param("c", 'int n = 2 printf("%d", twice(n));', "", marks=pytest.mark.slow),
        pytest.param("c", 'prinft("%d", twice(2));', "", marks=pytest.mark.slow),
    ],
)
def test_with_no_solution_a_mistyped_case_is_still_the_katas_fault(language, code, statement):
    needs_language(language)
    folder = kata_of(language, {code: {"output": "4"}, "twice(1)": {"output": ""}})
    write(folder, {"README.md": f"# Twice\n{statement}"})
    work = {"c": ("int twice(int n) { return 2 * n; }", "a.c")}
    with pytest.raises(KataError, match="case `0`"):
        graded(folder, program(*work.get(language, ["def twice(n): return 2 * n"])))


def test_a_name_that_the_statement_has_is_the_students_to_spell_and_check_doubts_another():
    codes = {"print(twice(2))": {"output": "4"}}
    folder = kata_of("python", codes, {"README.md": "# Twice\nWrite `twice`."})
    assert verdicts(graded(folder, program("def twcie(n): return 2 * n"))) == "F"
    assert not Code.cautions(load_kata(folder))
    codes = {"print(twcie(2))": {"output": "4"}, "print(": {"output": "4"}}
    assert len(Code.cautions(load_kata(kata_of("python", codes, {"README.md": "`twice`"})))) == 2


RIGHT = {"solution.py": "def max(a, b):\n    return a if a > b else b\n"}


def test_the_commands_work_and_keep_hidden_code_out_of_sight(capsys):
    codes = {"print(max(1, 2))": {}, "print(max(77777, 2))": {"hidden": True}}
    folder = kata_of("", codes, RIGHT)
    assert main(["check", str(folder)]) == main(["handout", "course", str(folder)]) == 0
    public = load_kata("course/katas/double")
    assert public.allowed == ("python",)
    assert [case.answer.text() for case in public.cases] == ["2\n"]
    assert verdicts(graded(folder, program("# Python has a max of its own.\n"))) == "FF"

    kata = load_kata(folder)
    source = load_submission(folder / "solution.py", kata)
    with open_judge(kata, "auto") as judge, judge.only_for(kata.cases[:1]) as visible:
        built = [each.kind(kata.cases[0].input).wrap(source).files for each in (judge, visible)]
    assert [b"77777" in b"".join(files.values()) for files in built] == [True, False]

    typed = write("typed", {"code.txt": "print(max(8, 9))"}) / "code.txt"
    capsys.readouterr()
    assert main(["run", str(folder), str(folder / "solution.py"), "--input", str(typed)]) == 0
    assert capsys.readouterr().out == "9\n"


@pytest.mark.slow
def test_code_that_the_solution_cannot_build_is_the_katas_fault(capsys):
    needs_language("c")
    codes = {'printf("%d", one());': {"output": "1"}, "one(secret);": {"hidden": True}}
    files = {"kata.yaml": "solution: right.c\n", "right.c": "int one(void) { return 1; }\n"}
    folder = kata_of("", codes, files)
    with pytest.raises(KataError, match="case `1`") as caught:
        graded(folder, folder / "right.c")
    assert "secret" not in str(caught.value)
    assert main(["check", str(folder)]) == 1
    assert "secret" in capsys.readouterr().out
    broken = graded(folder, program("int one(void) {\n  return 1;\n", "one.c"))
    assert broken.verdict == "compile-error"
    assert "one.c:2" in broken.compiler_output
    assert "kata" not in broken.compiler_output


@pytest.mark.parametrize(
    ("language", "code", "files", "words"),
    [
        ("", "f()", {}, "one language"),
        ("c, java", "f()", {}, "one language"),
        ("c", "f()", RIGHT, "the solution must be too"),
        ("go", "f()", {}, "test code cannot be run in `go`"),
        ("c", " ", {}, "is empty"),
    ],
)
def test_bad_settings_are_told_with_their_place(language, code, files, words):
    with pytest.raises(KataError, match=rf"\.yaml:1: .*{words}"):
        load_kata(kata_of(language, {code: {"output": "1"}}, files))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "kata_case_2: In function 'kata_case_2':\nkata_case_2:3:1: error: unknown type name 'P'",
            {2: "unknown type name 'P'"},
        ),
        (
            "ld: a.o: in function `kata_case_0':\nkata_case_0:3: undefined reference to `f'",
            {0: "undefined reference to `f'"},
        ),
        (
            ".code/kata_case_1.java:9: error: cannot find symbol\nf();\n^\n  symbol:   method f()",
            {1: "cannot find symbol: method f()"},
        ),
        ("main.ts(3,1): error TS2304: Cannot find name 'f'.", {4: "Cannot find name 'f'."}),
        ("main.ts(1,1): error TS2304: Cannot find name 'g'.", {}),
    ],
)
def test_an_error_is_laid_to_its_case(text, expected):
    files = {"main.ts": b"g();\n// begin kata_case_4\nf();\n// end kata_case_4\n"}
    assert blamed(text, files) == expected


def test_an_error_that_names_no_case_is_found_by_halves():
    def build(source):
        if b"bad()" in source.files["main.js"]:
            raise CompileError("error: no")

    kata = load_kata(kata_of("javascript", {"f()": {"output": "1"}}))
    builder = Builder(load_submission(program("", "main.js"), kata), True, build)
    codes = dict(enumerate(["a()", "bad()", "b()", "c()", "bad();"]))
    assert builder.refused(codes) == {1: "no", 4: "no"}
