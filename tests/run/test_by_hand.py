"""A program that works in its own folder gives the same output under the grader.

Each is run by hand, with the language's everyday commands, and what it prints there becomes the
case's expected output.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from grader import grade
from grader.load.languages.table import load_languages
from grader.run.sandbox.modes import Sandbox, can_switch_user
from grader.run.toolchain import find_toolchain
from tests.support import make_kata, missing, needs_language, write

INPUT = "3\n4\n"
OWN = {"words.txt": "own\n", "data/more.txt": "nested\n"}  # Handed in with the program.
GIVEN = {"marks.txt": "given\n"}  # Supplied by the case.
JAVA = "import java.io.*; import java.nio.file.*; import java.util.*;\nclass Main {{ {} }}"
JAVA_MAIN = JAVA.format("public static void main(String[] a) throws Exception {{ {} }}")
C = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n{}"
CPP = "#include <fstream>\n#include <iostream>\n#include <sstream>\nusing namespace std;\n{}"
SHOW = """void show(const char *name) { char s[99]; FILE *f = fopen(name, "r");
  printf("%s", fgets(s, 99, f)); }\n"""
NODE_FILES = """const fs = require("fs"), path = require("path");
for (const folder of [".", __dirname])
 for (const name of ["words.txt", "data/more.txt", "marks.txt"])
  console.log(fs.readFileSync(path.join(folder, name), "utf8"));"""
NODE_LINES = """const lines = require("readline").createInterface({ input: process.stdin });
lines.on("line", (line: string) => console.log(2 * Number(line)));"""


def java(body):
    return JAVA_MAIN.replace("{}", body)


PROGRAMS = {
    "python names": """import inspect, os, sys
def f(): pass
print(os.path.basename(__file__), os.path.basename(sys.argv[0]), inspect.getsource(f))
print(len(open(__file__).read()), len(open("main.py").read()), __name__, __doc__)""",
    "python files": """from pathlib import Path
for folder in Path(), Path(__file__).parent, Path(__file__).resolve().parent:
    print([(folder / name).read_text() for name in ("words.txt", "data/more.txt", "marks.txt")])
(folder / "new.txt").write_text("x"); open("words.txt", "a").write("y")
print(open("new.txt").read(), open("words.txt").read(), sorted(Path().glob("*.txt")))""",
    "python aliases": """from sys import stdin as source
read = source.readline
print(int(read()) * int(next(source)))""",
    "python devices": "print(open('/dev/stdin').read().split())",
    "python exit": "print(input(), type(quit).__name__, callable(help)); exit(code=0); print(1)",
    "python stack": """import resource, sys
resource.setrlimit(resource.RLIMIT_STACK, (2**29, -1)); sys.setrecursionlimit(10**6)
def depth(n): return n and 1 + depth(n - 1)
print(depth(10**5))""",
    "python big thread": """import threading
threading.stack_size(1 << 26); threading.Thread(target=lambda: print(input())).start()""",
    "python workers": """import multiprocessing, tempfile
def double(n): return 2 * n
if __name__ == "__main__":
    with tempfile.TemporaryFile(), multiprocessing.get_context("spawn").Pool(1) as pool:
        print(pool.map(double, [int(input())]))""",
    "python password": "import getpass; print(getpass.getpass('')[::-1])",
    "python itself": "import main\nprint(__name__)",
    "java files": java("""for (String name : List.of("words.txt", "data/more.txt", "marks.txt")) {
  System.out.print(Files.readString(Path.of(name)));
  System.out.println(new Scanner(Main.class.getResourceAsStream(name)).next()); }
System.out.println(File.createTempFile("tmp", "").delete());"""),
    "java aliases": JAVA.format("""static final InputStream IN = System.in;
static Scanner keys = new Scanner(IN);
public static void main(String[] a) { System.out.println(keys.nextInt() * keys.nextInt()); }"""),
    "java fallback": java("""System.out.println(System.console() == null
  ? new Scanner(System.in).nextLine() : "terminal");"""),
    "java big thread": java("""new Thread(null, () -> System.out.println("deep"), "", 1 << 28)
  .start();"""),
    "c files": C.format(SHOW + """int main(int count, char **words) { char path[999];
  show("words.txt"); show("data/more.txt"); show("marks.txt"); show(__FILE__);
  strcpy(strrchr(strcpy(path, words[0]), '/'), "/marks.txt"); show(path);
  printf("%d\\n", fputs("x", tmpfile()) >= 0); }"""),
    "c stack": C.format("""#include <sys/resource.h>
int main(void) { struct rlimit most = {1 << 29, RLIM_INFINITY};
  printf("%d\\n", setrlimit(RLIMIT_STACK, &most)); }"""),
    "c reopened": C.format("""int main(void) { int a, b;
  FILE *in = freopen("/dev/stdin", "r", stdin);
  fscanf(in, "%d %d", &a, &b); printf("%d\\n", a * b); }"""),
    "c large table": C.format("""int table[20000000] = {1};
int main(void) { printf("%d\\n", table[getchar() - '3']); }"""),
    "cpp files": CPP.format("""int main() {
  istream &in = cin; string word; in >> word; cout << word;
  for (auto name : {"words.txt", "data/more.txt", "marks.txt"}) cout << ifstream(name).rdbuf();
  ofstream("new.txt") << 7; cout << ifstream("new.txt").rdbuf(); }"""),
    "javascript files": NODE_FILES + "console.log(path.basename(process.argv[1]));",
    "javascript module": """import { readFileSync } from "fs"; import { stdin } from "process";
console.log(readFileSync(new URL("marks.txt", import.meta.url), "utf8"));
for await (const chunk of stdin) console.log(String(chunk));""",
    "javascript lines": NODE_LINES.replace(": string", ""),
    "typescript files": NODE_FILES,
    "typescript lines": NODE_LINES,
    "csharp files": """using System; using System.IO;
foreach (var folder in new[] {".", AppContext.BaseDirectory})
  foreach (var name in new[] {"words.txt", "data/more.txt", "marks.txt"})
    Console.Write(File.ReadAllText(Path.Combine(folder, name)));
Console.WriteLine(File.Exists(Path.GetTempFileName()));""",
    "csharp aliases": """using System; using System.IO; using static System.Console;
var reader = new StreamReader(OpenStandardInput());
WriteLine(int.Parse(reader.ReadLine()) * int.Parse(reader.ReadLine()));""",
}  # fmt: skip
BY_HAND = {
    "python": ["python main.py"],
    "java": ["javac main.java", "java Main"],
    "c": ["cc main.c", "./a.out"],
    "cpp": ["cc main.cpp", "./a.out"],
    "javascript": ["node main.js"],
    "typescript": ["node {tsc} --typeRoots {modules}/@types --types node main.ts", "node main.js"],
    "csharp": ["dotnet {csc} -r:{references}/*.dll -out:program.dll main.cs", "dotnet program.dll"],
}
# By hand these need a terminal, so what they would print there is written out.
AT_A_TERMINAL = {
    "java console": (
        java("""Console console = System.console(); long big = 1L << 40;
int n = Integer.parseInt(console.readLine("%s", "")), b = console.readPassword()[0] - '0';
Runnable later = () -> console.printf("%d %d%n", n * b, big); later.run();
console.writer().print(console.readLine());"""),
        "12 1099511627776\nnull",
    ),
    "csharp keys": (
        """var key = Console.ReadKey(true); Console.Clear();
Console.WriteLine($"{key.KeyChar} {key.Key} {Console.ReadLine()}");
while (System.Console.ReadKey().Key != ConsoleKey.Escape) {}""",
        "3 D3 4",
    ),
    "csharp imported keys": (
        "using static System.Console;\nWriteLine(ReadLine()); ReadKey();",
        "3",
    ),
}
# GCC 12 only warns about these.
OLD_C = """#include <stdio.h>
#include <stdlib.h>
int down(const int *a, const int *b) { return *b - *a; }
twice(n) { return 2 * n; }
int done() { return; }
void say(int n) { printf("%d\\n", n); return 0; }
void main() { int a[2], nothing = NULL; scanf("%d %d", a, &a[1]); qsort(a, 2, sizeof *a, down);
  say(later(twice(a[0])) + nothing);
  if (a[1]) show('x', "show(");
  end(); exit(0); }
void show(char c, char *text) { printf("%c%s", c, text); }
void end()
{ puts(")"); }
int later(int n) { return n + 1; }"""


def each_of(programs):
    slow = [pytest.mark.slow]
    return [pytest.param(n, marks=[] if n.startswith("python") else slow) for n in programs]


@pytest.fixture(params=["bubblewrap", pytest.param("user", marks=pytest.mark.slow)])
def mode(request, monkeypatch):
    if request.param == "user":
        if not can_switch_user():
            pytest.skip("needs root")
        monkeypatch.setattr("grader.run.sandbox.modes.why_not_bubblewrap", lambda: "refused")


def files_of(language_id, source):
    needs_language(language_id)
    return {"main" + load_languages().named(language_id).endings[0]: source, **OWN}


def by_hand(language_id, files):
    language = load_languages().named(language_id)
    tools = find_toolchain(language, Sandbox("none"))
    settings = {name: text for name, text in language.files.items() if name.endswith(".json")}
    if "import.meta" in files.get("main.js", ""):
        settings["package.json"] = '{"type": "module"}'
    folder = write("by hand", {**files, **GIVEN, **settings})
    for template in BY_HAND[language_id]:
        command = [word.replace("{dir}", ".") for word in tools.command(template)]
        env = {**os.environ, "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
        done = subprocess.run(
            command, input=INPUT, cwd=folder, env=env, capture_output=True, text=True,
            start_new_session=True,
        )  # fmt: skip
        assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.strip()
    return done.stdout


def assert_prints(files, output):
    cases = [{"name": name, "input": INPUT, "files": GIVEN, "output": output} for name in "ab"]
    kata = make_kata({"cases.yaml": json.dumps({"cases": cases}), "kata.yaml": "time_limit: 10"})
    result = grade(kata, write("work", files), jobs=1)
    assert result.score == 100, result.compiler_output or result.counterexample


@pytest.mark.parametrize("name", each_of(PROGRAMS))
def test_a_program_prints_what_it_prints_by_hand(name, mode):
    language_id = name.split()[0]
    files = files_of(language_id, PROGRAMS[name])
    assert_prints(files, by_hand(language_id, files))


@pytest.mark.parametrize("name", each_of(AT_A_TERMINAL))
def test_a_console_class_reads_the_input(name):
    source, output = AT_A_TERMINAL[name]
    assert_prints(files_of(name.split()[0], source), output)


@pytest.mark.slow
@pytest.mark.parametrize(
    "compiler", ["gcc", "/opt/kata/new-c/bin/gcc", "/opt/kata/new-c/bin/clang"]
)
def test_old_c_gets_the_same_mark_from_every_compiler(compiler):
    if not shutil.which(compiler):
        missing(f"needs {compiler}")
    write(".", {"languages.yaml": f"languages: {{c: {{find: {{cc: [{compiler}]}}}}}}"})
    assert_prints({"main.c": OLD_C}, "9\nxshow()")


def test_a_cases_file_cannot_take_the_place_of_the_program():
    case = {"name": "a", "files": {"main.py": "print(1)"}, "output": "print(1)"}
    kata = make_kata({"cases.yaml": json.dumps({"cases": [case]})})
    work = write("work", {"main.py": "print(open('main.py').read())"})
    assert grade(kata, work).score == 100
    assert Path(work, "main.py").read_text().startswith("print(open")
