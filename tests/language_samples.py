"""Small programs in every language, for the doubling kata."""

import pytest

from grader import grade
from grader.load.languages.table import load_languages
from tests.support import make_kata, needs_language, write

LANGUAGES = load_languages().by_id
MAIN = ("python", "javascript", "typescript", "java", "csharp", "cpp", "c")

# Each prints twice the number that it reads. `@@`, alone on line 3, is where a test puts more.
_NODE = 'const n = Number(require("fs").readFileSync(0, "utf8"));\n\n@@\nconsole.log(2 * n);\n'
_C = '#include <stdio.h>\nint main() { int n; scanf("%d", &n);\n@@\nprintf("%d\\n", 2 * n); }\n'
DOUBLES = {
    "python": "n = int(input())\n\n@@\nprint(2 * n)\n",
    "javascript": _NODE,
    "typescript": _NODE,
    "java": "public class Twice { public static void main(String[] args) {\n"
    "java.util.Scanner keys = new java.util.Scanner(System.in); int n = keys.nextInt();\n"
    "@@\nSystem.out.println(2 * n); } }\n",
    "csharp": "int n = int.Parse(Console.ReadLine());\n\n@@\nConsole.WriteLine(2 * n);\n",
    "cpp": _C,
    "c": _C,
    "go": 'package main; import "fmt"\nfunc main() { var n int; fmt.Scan(&n)\n@@\n'
    "fmt.Println(2 * n) }\n",
    "rust": "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();\n"
    'let n: i64 = line.parse().unwrap();\n@@\nprintln!("{}", 2 * n); }\n',
    "pascal": "program Twice; var n: longint; p: pointer;\nbegin ReadLn(n);\n@@\n"
    "WriteLn(2 * n) end.\n",
    "haskell": "main = do\n  n <- readLn :: IO Int\n  @@\n  print (2 * n)\n",
    "ruby": "n = gets.to_i\n\n@@\nputs 2 * n\n",
    "php": "<?php\n$n = (int) fgets(STDIN);\n@@\necho 2 * $n;\n",
    "scheme": "(define n (read))\n\n@@\n(display (* 2 n))\n",
    "ocaml": "let () =\nlet n = read_int () in\n@@\nprint_int (2 * n)\n",
    "perl": "my $n = <STDIN>;\n\n@@\nprint 2 * $n;\n",
    # It prints 2 whatever it reads, which is right for the one case of `one_case`.
    "asm": "global _start\n_start:\n@@\npush '2'\nmov rsi, rsp\nmov eax, 1\nmov edi, 1\n"
    "mov edx, 1\nsyscall\nmov eax, 60\nxor edi, edi\nsyscall\n",
    "python2": "n = int(raw_input())\n\n@@\nprint 2 * n\n",
    "cpp03": _C,
    "cpp11": _C,
}
COMMENTS = {
    **dict.fromkeys(DOUBLES, "// {}"),
    **dict.fromkeys(("python", "python2", "ruby", "perl"), "# {}"),
    **dict.fromkeys(("scheme", "asm"), "; {}"),
    "haskell": "-- {}",
    "ocaml": "(* {} *)",
}
CRASHES = {
    **dict.fromkeys(("python", "python2"), "[][n]"),
    **dict.fromkeys(("javascript", "typescript"), 'JSON.parse("null").size;'),
    **dict.fromkeys(("cpp", "c", "cpp03", "cpp11"), "n /= *(volatile int *) (n - 1L);"),
    "java": 'Integer.parseInt("x");',
    "csharp": 'int.Parse("x");',
    "go": "_ = make([]int, n)[n]",
    "rust": "let _ = vec![0; 1][n as usize];",
    "pascal": "n := n div (n - 1);",
    "haskell": 'error "no"',
    "ruby": "n / 0",
    "php": "intdiv($n, 0);",
    "scheme": "(display (vector-ref (make-vector n) n))",
    "ocaml": 'if n = 1 then failwith "no";',
    "perl": "$n /= $n - 1;",
}
# Each fills `MB` megabytes, in a way that no optimiser may leave out.
HOARDS = {
    **dict.fromkeys(("python", "python2"), "hoard = b'x' * (n * MB << 20)"),
    **dict.fromkeys(
        ("javascript", "typescript"),
        "const hoard = []; for (let i = 0; i < MB * 128; i++) hoard.push(Array(1024).fill(0.5));",
    ),
    **dict.fromkeys(
        ("cpp", "c", "cpp03", "cpp11"),
        "static volatile char hoard[MB << 20]; for (int i = 0; i < MB << 8; i++) hoard[i << 12]++;",
    ),
    "java": "byte[] hoard = new byte[MB << 20]; java.util.Arrays.fill(hoard, (byte) n);",
    "csharp": "var hoard = new byte[MB << 20]; Array.Fill(hoard, (byte) n);",
    "go": "hoard := make([]byte, n*MB<<20); for i := range hoard { hoard[i] = 1 }",
    "rust": 'let hoard = vec![1u8; MB << 20]; eprintln!("{:p}", hoard.as_ptr());',
    "pascal": "GetMem(p, MB shl 20); FillChar(p^, MB shl 20, 1);",
    "haskell": "let {hoard = [1 .. n * MB * 32768]}; True <- pure (length hoard <= last hoard)",
    "ruby": "hoard = 'x' * (MB << 20)",
    "php": "$hoard = str_repeat('x', $n * MB << 20);",
    "scheme": "(define hoard (make-vector (* MB 131072) n))",
    "ocaml": "ignore (Sys.opaque_identity (Bytes.make (MB lsl 20) 'x'));",
    "perl": "my $hoard = 'x'; $hoard x= $n * MB << 20;",
    "asm": "section .bss\nhoard: resb MB << 20\nsection .text\nmov rdi, hoard\n"
    "mov ecx, MB << 20\nrep stosb",
}


def double(language, line=""):
    return DOUBLES[language].replace("@@", line)


def file_name(language, stem="main"):
    return stem + LANGUAGES[language].endings[0]


def setting(*ids, quick=("python", "javascript", "c")):
    """Parameters for `language`. Those that take long to build are slow tests."""
    slow = [pytest.mark.slow]
    chosen = [pytest.param(each, marks=[] if each in quick else slow) for each in ids or LANGUAGES]
    return pytest.mark.parametrize("language", chosen)


def one_case(settings="", name="double"):
    cases = "cases: [{name: one, input: 1, output: 2}]"
    return make_kata({"cases.yaml": cases, "kata.yaml": settings or "format: 1"}, name)


def attempt(language, source, name=None, settings="", **options):
    """Grade a source on `one_case`. Given {name: source}, grade their folder, or else `name`."""
    needs_language(language)
    if isinstance(source, str):
        name = name or file_name(language, "mine")
        source = {name: source}
    path = write("work", source) / (name or "")
    return grade(one_case(settings), path, language=language, **options)


def assert_passes(result):
    assert result.score == 100, result.compiler_output or result.counterexample or result.cases
