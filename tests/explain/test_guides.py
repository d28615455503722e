"""Every rule in a language's guide is shown by a real program, and so cannot lack a test."""

import re

import pytest

from grader import KataError
from grader.explain.finding import by_rules
from grader.explain.guide import RULES, load_guide
from grader.explain.observations import variant_build
from grader.explain.resolver import word
from grader.explain.runtime.sanitizers import error_output
from grader.explain.source.files import read_sources
from grader.kinds import load_kata
from grader.load.languages.table import load_languages
from tests.explain.support import attempt_on, bare, explainer_named, ids, recorded_attempt, told
from tests.support import make_kata, missing, needs_language, write

# For each rule of `crashes` and then of `printed`, in the guide's order, a statement that shows it.
STATEMENTS = {
    "python": [
        "int('1 2')", "int('x')", "a, b = 1, 2, 3", "a, b = [1]",
        "raise IndexError('index 0 for length 0')", "raise IndexError('index 2 for length 1')",
        "[][1]", "''[1]", "()[1]",
        "[1].pop(5)", "max([])", "{}['k']", "[].remove(1)", "1 / 0",
        "exec('def f():\\n x += 1\\nf()')", "math.pi", "totl", "len(None)", "'1' + 1", "[1][0.5]",
        "'a'.upper()[0] = 1", "len[0]", "[].push(1)", "exec('def f(): pass\\nf(1)')", "[1](0)",
        "len(range(1))[0]", "[] < {}", "len(1)", "exec('def f(): f()\\nf()', {})",
        "d = {1: 1}; [d.update({k + 1: 1}) for k in d]", "import absent", "open('absent')",
        "print(print())", "print(map(str, []))",
    ],
    "javascript": [
        "[][0].x", "totl", "x; let x", "const x = 1; x = 2", "n.push(1)", "for (const x of n);",
        "(function f() { f(); })()", "new Array(-1)", "1n + 1", "console.log([][0])", "console.log(+'x')",
    ],
    "java": [
        "(new int[0])[n]++", "(new int[1])[n]++", "(new int[1])[-n]++", "new ArrayList<>(List.of(1)).subList(0, 9)", 'Integer.parseInt("x")',
        'new Scanner("x").nextInt()', "n /= n - n", "((String) null).length()", "f()",
        "var v = new ArrayList<>(List.of(1, 2)); for (var x : v) v.add(x)", "int[] v = new int[-1]",
        "new Stack<>().pop()", 'String.format("%d", "x")',
        "System.out.println(a)", "System.out.println((Object) null)", "System.out.println(1.0 / 0)",
    ],
    "csharp": [
        "(new int[0])[n]++", 'int.Parse("x")', "n /= n - n", "((string) null).Trim()",
        "(new Dictionary<int, int>())[n]++", 'int.Parse("99999999999")', "int F() => F() + 1; F()",
        "var v = new List<int> {1}; foreach (var x in v) v.Add(x)", "new Stack<int>().Pop()",
    ],
    "cpp": [
        "std::vector<int>(1).at(n)", "std::string().at(n)", 'std::stoi("x")', "std::vector<int> v(-n)",
        "volatile int zero = 0; n /= zero", "*(volatile int *) 0 = 1", "raise(SIGILL)", 'printf("%f", n / 0.0)',
    ],
}  # fmt: skip
# The file's name, the program, and one branch of it.
PROGRAMS = {
    "python": ("main.py", "n = int(input())\n%s", "if n == %d: %s\n"),
    "javascript": ("main.js", 'const n = +require("fs").readFileSync(0);\n%s', "if (n == %d) { %s; }\n"),
    "java": ("Main.java", "import java.util.*;\nclass Main { static void f() { f(); }\npublic static void main(String[] a) { int k = new Scanner(System.in).nextInt(), n = k;\n%s} }", "if (k == %d) { %s; }\n"),
    "csharp": ("Main.cs", "int k = int.Parse(Console.ReadLine()), n = k;\n%s", "if (k == %d) { %s; }\n"),
    "cpp": ("main.cpp", "#include <bits/stdc++.h>\nint f(int n) { return f(n + 1) + 1; }\nint g(int n) { if (!n) return 1; }\nint main() { int k, n; std::cin >> k; n = k;\n%sreturn n == 99; }", "if (k == %d) { %s; }\n"),
}  # fmt: skip
CHECKED = [
    "f(n)", "int v[2]; v[n] = 1", "int v[2]; v[-n] = 1", "int *v = new int[1]; v[n] = 1", "n += 2147483647", "n /= n - k",
    "int v[n - k]", "g(n)", "int *v = 0; *v = n", "int *v = new int[1]; delete[] v; *v = 1", 'int v[99]; if (v[n]) puts("x")',
]  # fmt: skip
WARNED = """\
#include <stdio.h>
int *a(void) { int v[2]; return v; }
void b(int *p) { p = 1; }
int c(char *s) { return s == "x"; }
void d(void) { printf("%d", 1.5); }
void e(void) { printf("%d"); }
int f(void) { int x; return x; }
void h(int n) { n == 1; }
int g(int n) { if (n) return 1; }
int main(void) { return 0; }
"""
IN_C = [
    ('freopen("in", "r", stdin);', "(void) 0;"),
    ("void main()", "int main()"),
    ('scanf("%d", n);', 'scanf("%d", &n);'),
    ('scanf("%d,%d", &a, &b);', 'scanf("%d %d", &a, &b);'),
    ('scanf("%c", &c);', 'scanf(" %c", &c);'),
    ('c == "K"', "c == 'K'"),
    ("double m = a / b;", "double m = a * 1.0 / b;"),
    ("float x;", "double x;"),
    ("x = 3.14 * r;", "x = 3.141592653589793 * r;"),
    ("char t[9]; t[k++] = c; puts(t);", "char t[9]; t[k++] = c; t[k] = 0, puts(t);"),
    ("if (n = 1) f();", "if (n == 1) f();"),
    ("x = 1 < n < 9;", "x = 1 < n && n  < 9;"),
    ("if (c == 1 || 2 || 3) f();", "if (c == 1  || c ==  2  || c ==  3) f();"),
    ('printf("%f", abs(x)); puts("%f");', 'printf("%f", __builtin_fabs(x)); puts("%f");'),
    ("x = n ^ 2;", "x = (n * n);"),
    ("f();\ncase 2:", "f(); break;\ncase 2:"),
    ("if (n); {}", "if (n) {}"),
]
ASSIGNS, CHAINS, OR_VALUE, _, POWER, FALLS, EMPTY = IN_C[10:]
NOT_STORED = ("x = x;", "this.x = x;")
# For each slip, in the guide's order, code that has it and that code repaired.
SLIPS = {
    "python": [
        ("a is b", "a == b"),
        ("g = [[0] * w] * h", "g = [[0] * w for _ in range(h)]"),
        ("n = input()", ...),
        ("a, b = input().split()", ...),
        ("n == 1", ...),
        ("if a == 1 or 'or 2' or 3:", "if a == 1  or a ==  'or 2'  or a ==  3:"),
        ("if a.b() != 1 or 2:", "if a.b() != 1  and a.b() !=  2:"),
        ("def _init_(self):", "def __init__(self):"),
        ("def __string__(self):", "def __str__(self):"),
        ("def _eq_(self, other):", "def __eq__(self, other):"),
        ("s.lower == t", "s.lower() == t"),
        ("def main():\n    pass\nmain", "def main():\n    pass\nmain()"),
        ("for x in v:\n    v[x]", "for x in range(len(v)):\n    v[x]"),
        ("n / 2", "n // 2"),
        ("b = a", ...),
        ("for x in v:\n    v.remove(x)", "for x in v[:]:\n    v.remove(x)"),
        ("def f(v=[]):\n    pass", "def f(v=[]):\n    v = v or []\n    pass"),
        ("    x = 1\n    self.x", "    self.x = 1\n    self.x"),
        ("for x in v:\n    f()\nprint(x)", None),
        ("n ^ 2", "n ** 2"),
        ("g[r][c]", '__import__("kata_edges").Grid(g)[r][c]'),
    ],
    "javascript": [
        NOT_STORED,
        ("v.lenght", "v.length"),
        ("s.trim;", "s.trim();"),
        ("v.sort()", "v.sort((a, b) => Number(a) - Number(b))"),
        ("Array(h).fill([])", "Array(h).fill(0).map(() => [])"),
        ('s.split(" ")', ...),
        ("  tostring() {}", "  toString() {}"),
        ("  constuctor(a) {}", "  constructor(a) {}"),
        ("for (const x of v) v[x];", "for (let x = 0; x < v.length; x++) v[x];"),
        ("for (const x in v) f(x);", "for (const x of v) f(x);"),
        ("m = (a + b) / 2;", "m = Math.floor((a + b) / 2);"),
        ('n = fs.readFileSync(0, "utf8").trim();', ...),
        *(OR_VALUE, ASSIGNS, CHAINS, POWER, FALLS, EMPTY),
    ],
    "java": [
        NOT_STORED,
        ("new Scanner(System.in); new Scanner(System.in);", None),
        ("while (n > 0) { new Scanner(System.in); }", None),
        ("s.nextInt(); s.nextLine();", r's.nextInt(); s.skip("[ \\r\\n]*").nextLine();'),
        ('s == "a"', '("a".equals(s) == true)'),
        ("String s; if (s != t) f();", "String s; if (s.equals(t) != true) f();"),
        IN_C[6],
        ("String ToString() {}", "String toString() {}"),
        ("boolean equal(Object o) {}", "boolean equals(Object o) {}"),
        ("int hashcode() {}", "int hashCode() {}"),
        ("class A { void A() {} }", "class A { A() {} }"),
        ("private int n; A() { int n = 1; }", "private int n; A() { n = 1; }"),
        ("for (int x : v) v[x]++;", "for (int x = 0; x < v.length; x++) v[x]++;"),
        *(ASSIGNS, POWER, FALLS, EMPTY),
    ],
    "csharp": [NOT_STORED, ("Console.Read()", "int.Parse(Console.ReadLine())"), IN_C[6], EMPTY],
    "c": IN_C,
    "cpp": [
        ("x = x;", "this->x = x;"),
        ("for (int x : v) v[x]++;", "for (int x = 0; x < v.size(); x++) v[x]++;"),
        ("double x; cout << x;", "double x; cout << x;"),
        ("getline(cin, s);", "getline(cin >> std::ws, s);"),
        *IN_C,
    ],
}


def guide_of(language):
    return load_guide(load_languages().by_id[language])


def branches(language, statements):
    """A kata whose input picks one of the statements, the program, and its file's name."""
    name, whole, branch = PROGRAMS[language]
    source = whole % "".join(branch % each for each in enumerate(statements, 1))
    inputs = [str(n + 1) for n in range(len(statements))]
    return bare("print('right')", inputs, "memory_limit: 64", seconds=5), source, name


def rule_of(explainer, found):
    """Each placeholder must have a value."""
    assert found and word(explainer_named(explainer), found).summary
    return found.rule


def test_every_rule_of_every_guide_has_a_sample():
    tested = {"slips": SLIPS, "crashes": STATEMENTS, "printed": STATEMENTS}
    for key in set(RULES) - {"remarks"}:  # Those are in test_review.py.
        rules = {rule for each in load_languages().by_id for rule in getattr(guide_of(each), key)}
        assert rules == {
            rule for each in tested.get(key, ["c"]) for rule in getattr(guide_of(each), key)
        }
    for language, statements in STATEMENTS.items():
        assert len(statements) == len(guide_of(language).crashes) + len(guide_of(language).printed)


@pytest.mark.parametrize(
    "language",
    ["python", *(pytest.param(name, marks=pytest.mark.slow) for name in list(STATEMENTS)[1:])],
)
@pytest.mark.slow
def test_each_crash_and_each_strange_output_finds_its_own_rule(language):
    needs_language(language)
    with attempt_on(*branches(language, STATEMENTS[language])) as attempt:
        guide, outcomes = attempt.guide, attempt.outcomes
    for rule, each in zip(guide.crashes, outcomes, strict=False):
        found = by_rules("known-crash", guide.crashes, each.error, each.status)
        assert found and rule_of("runtime.crash", found) == rule, each.error
    for rule, each in zip(guide.printed, outcomes[len(guide.crashes) :], strict=True):
        assert rule_of("output.garbage", by_rules("printed", guide.printed, each.output)) == rule


@pytest.mark.slow
def test_each_report_of_a_sanitizer_or_valgrind_finds_its_own_rule():
    needs_language("cpp")
    with attempt_on(*branches("cpp", CHECKED)) as attempt:
        if not (variant_build(attempt, "checked") and variant_build(attempt, "traced")):
            missing("needs the sanitizers' libraries and Valgrind")
        for rule, each in zip(attempt.guide.checks, attempt.outcomes, strict=True):
            text = error_output(
                attempt, "traced" if rule.id == "uninitialised" else "checked", each
            )
            found = by_rules("memory-error", attempt.guide.checks, text)
            assert found and rule_of("runtime.sanitizers", found) == rule, text


@pytest.mark.slow
def test_each_warning_finds_its_own_rule():
    needs_language("c")
    with attempt_on(bare("print(1)", ["1"]), WARNED, "main.c") as attempt:
        warnings = variant_build(attempt, "checked").warnings
    texts = ["\n".join(re.findall(rf"main.c:{line}:.*", warnings)) for line in range(2, 10)]
    texts[5:5] = [  # Clang has words of its own for the two formats.
        "warning: format specifies type 'int' but the argument has type 'double' [-Wformat]",
        "warning: more '%' conversions than data arguments [-Wformat-insufficient-args]",
    ]
    for text, rule in zip(texts, attempt.guide.warnings, strict=True):
        assert (
            rule_of("runtime.sanitizers", by_rules("warning", attempt.guide.warnings, text)) == rule
        )


@pytest.mark.parametrize("language", SLIPS)
def test_each_slip_is_seen_and_repaired(language):
    """`...` stands for a repair that is too long to spell out. It must still change the code."""
    for rule, (code, repaired) in zip(guide_of(language).slips, SLIPS[language], strict=True):
        with recorded_attempt([], code, language) as attempt:
            [match] = list(read_sources(attempt)[0].search(rule.match))[:1]
        start, end = match.span("here")
        made = None if rule.repair is None else code[:start] + rule.repaired(match) + code[end:]
        assert made not in (None, code) if repaired is ... else made == repaired


def with_guide(text):
    write(".", {"languages.yaml": "languages: {python: {explain: mine.yaml}}", "mine.yaml": text})


def test_a_courses_guide_may_number_its_groups_and_have_braces_in_a_slip():
    with_guide("""
        crashes: [{id: mine, match: '(Zero)(Division)', message: 'A {2} by {1}.'}]
        slips: [{id: braces, match: '1 /', guess: true, message: 'Write {x}.'}]
    """)
    result = told(bare("print(1)", ["1"]), "print(1 / 0)")
    assert [note.message for note in result.notes] == ["A Division by Zero.", "Write {x}."]
    assert ids(result) == ["mine", "braces"]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("slips: [{id: a, match: b}]", "needs `match` and `message`"),
        ("crashes: [{id: a, message: B.}]", "needs `match` and `message`"),
        ("crashes: [{id: a, match: b, message: C., repair: d}]", "only a slip has `repair`"),
        ("slips: [{id: a, like: other.yaml}]", "other.yaml has no `a`"),
        ("slips: [{id: a, like: mine.yaml}]", "circle"),
    ],
)
def test_a_faulty_rule_is_named(entry, words):
    write(".", {"other.yaml": "reads: x"})
    with_guide(entry)
    with pytest.raises(KataError, match=re.escape(words)):
        load_guide(load_kata(make_kata()).languages.by_id["python"])
