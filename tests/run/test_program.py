"""What a program can be given besides standard input, and what comes back besides its output."""

import itertools
import sys

import pytest

from grader.errors import MachineError
from grader.load.kata.cases import Data, Input
from grader.load.languages.table import load_languages
from grader.load.submission import Submission
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox import box, modes
from grader.run.sandbox.box import MB, Limits, Written
from tests.run.test_runner import setting  # noqa: F401
from tests.support import needs_language

LIMITS = Limits(cpu=10, memory=500 * MB)
linux_only = pytest.mark.skipif(modes.is_portable(), reason="needs the Linux runner")


def source_of(text, language_id="python", **changes):
    needs_language(language_id)
    language = load_languages().named(language_id)._replace(**changes)
    name = f"main{language.endings[0]}"
    return Submission(language, name, {name: text.encode()})


def built(text, language_id="python", mode="auto", **changes):
    return Program(source_of(text, language_id, **changes), modes.Sandbox(modes.choose_mode(mode)))


@pytest.fixture
def python(setting):  # noqa: F811
    return lambda text: built(text, mode=setting)


def given(text="", files=None, **more):
    contents = tuple((name, Data.of(content)) for name, content in (files or {}).items())
    return Input.of(text)._replace(files=contents, **more)


def test_arguments_are_literal(python):
    args = "{dir}", "{scratch}/x", "{memory}", "", "two words", "é", "$HOME", "*", "-c"
    with python("import sys; print(ascii(sys.argv[1:]))") as program:
        assert program.run(given(args=args), LIMITS).stdout.decode().strip() == ascii(list(args))


def test_files_go_in_and_come_back_and_none_is_left(python):
    source = """if True:
        import os
        print(sorted(os.listdir()))
        if os.path.exists("data"):
            with open("data/in/a.txt", "ab") as file: file.write(b"!")
            os.rename("data/in/a.txt", "data/b.txt")
    """
    first = given(files={"data/in/a.txt": b"hi"}, collect=("data/b.txt", "data/in", "no/such"))
    with python(source) as program:
        assert program.run(first, LIMITS).files == {
            "data/b.txt": Written("file", b"hi!"),
            "data/in": Written("folder"),
            "no/such": Written("missing"),
        }
        [used] = program._idle
        assert program.run(given(), LIMITS).stdout.strip() == b"['main.py']"
        assert program._idle == [used]


@linux_only
def test_a_link_is_never_followed(python, tmp_path):
    (tmp_path / "kept").write_text("secret")
    source = f"""if True:
        import os
        os.symlink({str(tmp_path)!r}, "folder"); os.symlink("folder/kept", "file")
        os.mkfifo("pipe")
    """
    with python(source) as program:
        run = program.run(given(collect=("file", "folder/kept", "pipe")), LIMITS)
    assert list(run.files.values()) == [Written("link"), Written("link"), Written("unreadable")]
    assert (tmp_path / "kept").exists()


@linux_only
def test_what_cannot_be_cleared_away_is_not_passed_on(python):
    source = """if True:
        import os
        print(os.listdir())
        os.makedirs("a/" * 40)
        os.chmod("a", 0)
    """
    with python(source) as program:
        assert [program.run(given(), LIMITS).stdout for _ in range(2)] == [b"['main.py']\n"] * 2


@pytest.mark.parametrize(("size", "exceeded"), [(1000, ""), (5 * MB, "output")])
def test_a_written_file_is_bounded_like_output(size, exceeded):
    with built(f"open('out', 'w').write('x' * {size})") as program:
        run = program.run(given(collect=("out",)), LIMITS._replace(output=1000))
    assert (run.exceeded, len(run.files["out"].content)) == (exceeded, min(size, 1001))


@pytest.mark.parametrize("name", ["../x", "/x", "a/../../x", "C:x", "..\\x"])
def test_a_name_cannot_leave_the_working_folder(name):
    with built("") as program, pytest.raises(ValueError, match="outside"):
        program.run(given(collect=(name,)), LIMITS)


def conversation(program, text):
    """The output, with a bar wherever the program read."""
    run = program.run(given(text, typed=True), LIMITS)
    assert run.ok, run.stderr
    cuts = [0, *run.reads, None]
    parts = (run.stdout[start:end] for start, end in itertools.pairwise(cuts))
    return b"|".join(parts).decode().replace("\r", "")


ASKING = {
    "python": """import sys; print('A?', end=''); a = sys.stdin.readline()
print(int(a) + int(input('B?')))""",
    "c": """#include <stdio.h>
        int main() { int a, b; printf("A?"); scanf("%d", &a); printf("B?"); scanf("%d", &b);
        printf("%d\\n", a + b); }""",
    "cpp": """#include <iostream>
        int main() { std::ios::sync_with_stdio(false); int a, b; std::cout << "A?"; std::cin >> a;
        std::cout << "B?"; std::cin >> b; std::cout << a + b << "\\n"; }""",
    "javascript": """const rl = require("readline").createInterface(process.stdin, process.stdout);
        const ask = (text) => new Promise((done) => rl.question(text, done));
        (async () => { console.log(+await ask("A?") + +await ask("B?")); rl.close(); })();""",
    "java": """class A { public static void main(String[] x) {
        var in = new java.util.Scanner(System.in); System.out.print("A?"); int a = in.nextInt();
        System.out.print("B?"); System.out.println(a + in.nextInt()); } }""",
    "csharp": """Console.Write("A?"); var a = int.Parse(Console.ReadLine()); Console.Write("B?");
        Console.WriteLine(a + int.Parse(Console.ReadLine()));""",
    "go": """package main\nimport "fmt"\nfunc main() { var a, b int; fmt.Print("A?"); fmt.Scan(&a)
        fmt.Print("B?"); fmt.Scan(&b); fmt.Println(a + b) }""",
    "ruby": "print 'A?'; a = gets.to_i; print 'B?'; puts a + gets.to_i",
    "perl": 'print "A?"; $a = <>; print "B?"; print $a + <>, "\\n";',
    "scheme": '(display "A?") (define a (read)) (display "B?") (display (+ a (read))) (newline)',
}


@pytest.mark.parametrize(
    "language",
    [
        each
        if each in ("python", "c", "javascript")
        else pytest.param(each, marks=pytest.mark.slow)
        for each in ASKING
    ],
)
def test_typed_input_shows_what_was_printed_before_each_read(language):
    with built(ASKING[language], language) as program:
        assert conversation(program, "1\n2\nunread\n") == "A?|B?|3\n"


def test_typed_input_under_each_runner(python):
    with python("print(len(input('A?')), input('B?')); import sys; sys.stdin.read()") as program:
        assert conversation(program, "x" * 70_000 + "\n\n") == "A?|B?|70000 \n|"


@linux_only
@pytest.mark.parametrize(
    ("language", "source", "wanted"),
    [
        ("python", "import time; time.sleep(.1); print(input('A?')); time.sleep(.1)", "A?|1\n"),
        ("python", "print('A?'); print(sum(map(int, open(0))))", "A?\n|||3\n"),
        ("python", "print('A?'); print(len(open('/dev/stdin').read()))", "A?\n|||4\n"),
        ("python", "import os\nfor c in 'abc': print(c, end=''); os.read(0, 1)", "a|bc|"),
        ("python", "print('none')", "none\n"),
        (
            "javascript",
            "console.log(require('fs').readFileSync(process.stdin.fd).length)",
            "|||4\n",
        ),
    ],
)
def test_typed_input_however_it_is_read(language, source, wanted):
    with built(source, language) as program:
        assert conversation(program, "1\n2\n") == wanted


@linux_only
@pytest.mark.parametrize("language", ["python", "c"])
def test_typed_input_where_the_kernel_cannot_hold_reads(language, monkeypatch):
    refusal = 'sys.modules["grader.run.sandbox.seccomp"].MACHINES.clear()\nsys.modules['
    monkeypatch.setattr(box, "BOOT", box.BOOT.replace("\nsys.modules[", f"\n{refusal}"))
    with built(ASKING[language], language) as program:
        assert conversation(program, "1\n2\nunread\n") == "A?|B?|3\n"
        assert "MACHINES" in box.BOOT


@linux_only
def test_no_line_is_there_before_it_is_read():
    """Java's BufferedInputStream takes whatever more it finds waiting."""
    source = """if True:
        import fcntl, os, termios, threading
        os.read(0, 99); open(os.__file__).read(); threading.Event().wait(0.05)
        print(any(fcntl.ioctl(0, termios.FIONREAD, bytes(4))))
    """
    with built(source) as program:
        assert conversation(program, "1\n2\n") == "|False\n"


@linux_only
def test_a_long_conversation_is_exact():
    with built("for n in range(2000): input('?')") as program:
        assert conversation(program, "x\n" * 2000) == "?|" * 2000


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "print('got here', end='')\nfor _ in range(10**10): pass"),
        ("c", '#include <stdio.h>\nint main() { printf("got here"); *(volatile int *) 0 = 1; }'),
    ],
)
def test_unbuffered_keeps_what_was_printed_before_the_end(language, source):
    with built(source, language) as program:
        runs = [program.run(given(), LIMITS._replace(cpu=0.2), each) for each in (False, True)]
    assert [(run.ok, run.stdout) for run in runs] == [(False, b""), (False, b"got here")]


def test_both_ends_of_heavy_standard_error_are_kept(python):
    source = "import os\nfor n in range(30_000): os.write(2, b'%d %s\\n' % (n, b'x' * 999))"
    with python(source) as program:
        run = program.run(given(), LIMITS)
    assert run.ok
    assert len(run.stderr) < 20_000
    starts = [line.split()[0] for line in run.stderr.splitlines()]
    assert (starts[0], starts[-1], starts.count(b"[...")) == (b"0", b"29999", 1)


def test_a_program_cannot_pass_for_one_that_did_not_start(python):
    source = "import sys; print(sys.orig_argv[0], 'could not start:', file=sys.stderr); exit(127)"
    with python(source) as program:
        assert program.run(given(), LIMITS).status == 127


def test_a_command_that_cannot_start_is_the_machines_fault(setting):  # noqa: F811
    # As in languages.yaml. Where a kata gives the command, its build has failed to make the file.
    with built("", mode=setting, run="./absent", entry_as_loaded=None) as program:  # noqa: SIM117
        with pytest.raises(MachineError, match="absent could not start"):
            program.run(given(), LIMITS)


def with_packages(text, *packages):
    sandbox = modes.Sandbox(modes.choose_mode("auto"))
    return Program(source_of(text)._replace(packages=packages), sandbox)


@pytest.mark.parametrize("name", ["yaml", "PyYAML"])
def test_a_package_can_be_imported_and_no_other(name):
    with with_packages("import yaml; print(yaml.safe_load('[1]')); import psutil", name) as program:
        run = program.run(given(), LIMITS)
    assert run.stdout.strip() == b"[1]"
    assert b"No module named 'psutil'" in run.stderr


def test_a_package_comes_with_those_that_it_needs():
    with with_packages("import pluggy", "pytest") as program:
        assert program.run(given(), LIMITS).ok


def test_a_missing_package_is_the_machines_fault():
    with pytest.raises(MachineError, match="-m pip install no_such_package") as error:
        with_packages("", "yaml", "no_such_package")
    assert sys.executable in str(error.value)


def test_warnings_are_kept_even_from_the_cache():
    for _ in range(2):
        with built("print(1 is 1)") as program:
            assert "SyntaxWarning" in program.warnings


def test_a_variant_need_not_pass_the_self_test():
    with pytest.raises(CompileError) as error:
        built("print(", run="python -c pass")
    assert "SyntaxError" in error.value.whole
