"""The search for expressions, and its formulas."""

import json

import pytest

from grader.explain.guide import load_guide
from grader.explain.source.files import sources_of
from grader.explain.source.search.build import files_of
from grader.explain.source.search.donors import Donors
from grader.explain.source.search.formulas import HOLE, Leaf, Operation
from grader.explain.source.search.probes import Probe, whole_expressions
from grader.explain.source.search.reach import unused_functions
from grader.explain.source.search.recording import read_notes
from grader.explain.source.search.statements import statement_changes
from grader.explain.source.search.syntax import Syntax
from grader.explain.source.search.tokens import token_changes
from grader.explain.source.search.types import type_changes
from grader.kinds import load_kata
from grader.load.submission import Submission
from tests.explain.support import bare, told
from tests.support import make_kata, needs_language

RISING = "a, b, c = map(int, input().split())\nprint('Yes' if a < b < c else 'No')"
TRIPLES = ["1 2 3", "2 5 4", "3 9 1", "7 4 8", "6 6 9", "2 7 7", "4 5 9", "9 3 2", "1 8 5"]
# Each overlooks the last number, on its third line.
WIDE = {
    "python": ("main.py", "v = list(map(int, input().split()))\nlast = v[2]\nif v[0] < v[1]:\n    print('Yes')\nelse:\n    print('No')"),
    "c": ("main.c", '#include <stdio.h>\nint main(void) { int v[2], last, *none = 0; scanf("%d %d %d", v, &v[1], &last);\nif (v[0] < v[1]) puts("Yes");\nelse puts("No");\nif (none) return none[0]; }'),
    "cpp": ("main.cpp", '#include <iostream>\nint main() { std::cin.tie(0); long v[2], last; std::string no = "No"; std::cin >> v[0] >> v[1] >> last;\nif (v[0] < v[1]) std::cout << "Yes";\nelse std::cout << no; }'),
    "java": ("Main.java", 'class Main { public static void main(String[] x) { var s = new java.util.Scanner(System.in);\nint[] v = {s.nextInt(), s.nextInt()}; int last = s.nextInt(), unset;\nif (v[0] < v[1]) System.out.println("Yes");\nelse System.out.println("No");\nif (x.length > 0) last = v[7]; } }'),
    "javascript": ("main.js", 'const v = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\nconst last = v[2];\nif (v[0] < v[1]) console.log("Yes");\nelse console.log("No");'),
    "typescript": ("main.ts", 'const v: number[] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\nconst last: number = v[2];\nif (v[0] < v[1]) console.log("Yes");\nelse console.log("No");'),
    "csharp": ("main.cs", 'int[] v = Console.ReadLine().Split().Select(int.Parse).ToArray();\nint last = v[2];\nif (v[0] < v[1]) Console.WriteLine("Yes");\nelse Console.WriteLine("No");'),
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("language", WIDE)
def test_a_condition_that_needs_a_further_comparison(language):
    needs_language(language)
    name, source = WIDE[language]
    result = told(bare(RISING, TRIPLES, seconds=2), source, name)
    first = result.findings[0]
    assert (first.id, first.line, first.confidence) == ("line", 3, "confirmed")
    assert "lets too much through" in first.message
    assert "< last" not in json.dumps(result.to_json())


def syntax_of(source, language="python"):
    known = load_kata(make_kata()).languages.by_id[language]
    [parsed] = sources_of(Submission(known, "main", {"main": source.encode()}))
    return Syntax(parsed, known, load_guide(known))


def terms_at(syntax, code):
    [sites] = (each for each in whole_expressions(syntax) if syntax.text(each[0]) == code)
    return Probe(syntax, 1, sites).terms


def test_a_probe_reads_only_what_has_a_value_and_is_safe_to_read_again():
    body = (
        "int a = 1, unset, v[3]; v[a] = next(a); { int inner = v[a++]; } int b = a + 2, later = 0;"
    )
    assert set(terms_at(syntax_of(f"void f() {{ {body} }}", "c"), "a + 2")) == {"a", "v[0]"}
    branches = "void f(int a) { int m; if (a) { m = 1; } else { m = 2; } g(a + 2); }"
    assert set(terms_at(syntax_of(branches, "c"), "a + 2")) == {"a", "m"}


def test_what_a_formula_would_do_is_worked_out_from_the_notes():
    visits = read_notes(b"64 i3 -0\n-65 i7\n64 i5 f0.5\n-65 i2\nnonsense\n-65\n64 i")[1]
    doubled = Operation("*", Leaf("term", 0), 2)
    assert visits.values(doubled) == (6, 10) and visits.kinds(Leaf("term", 1)) == ["-", "f"]
    is_less = visits.function(Operation("<", HOLE, Leaf("site", 65)))
    assert is_less(visits.values(doubled)) == (True, False)


def test_a_borrowed_expression_has_the_students_names_and_resembles_theirs():
    language = load_kata(make_kata()).languages.by_id["python"]
    right = b"x = y = 1\nif (x - y) % 26 != 1:\n    print(sum(map(len, [str(x), 'a', 'b'])))"
    donors = Donors(files_of([Submission(language, "main", {"main": right})]))
    changes = donors.borrowed_lines(syntax_of("a = b = 1\nif a - b != 1:\n    print(a)"))
    assert [each.edit.new for each in changes] == ["((a - b) % 26 != 1)"]


def test_a_body_without_braces_and_a_missing_else_are_tried():
    source = "void f(int a) {\n  if (a)\n    g();\n    h();\n  if (!a) g();\n  h();\n}"
    changes = statement_changes(syntax_of(source, "c"))
    found = {"".join(each.edit.new.split()) for each in changes if each.topic == "block"}
    assert {"if(a){g();h();}", "if(!a)g();elseh();"} <= found


def edits_of(changes, topic):
    return {"".join(each.edit.new.split()) for each in changes if each.topic == topic}


def test_statements_that_are_the_wrong_way_round_or_untested_are_tried():
    source = """void f(int a, int b[], float c) {
        a = b[0]; a = c; scanf("%d", &a);
        while (a) { scanf("%f", &c); } }"""
    changes = list(statement_changes(syntax_of(source, "c")))
    assert edits_of(changes, "backwards") == {"b[0]=a;"}
    assert edits_of(changes, "no-turn") == {'do{scanf("%f",&c);}while(a);'}
    assert edits_of(changes, "no-input") == {'{if(scanf("%f",&c)==-1)break;}'}


def test_a_digit_is_tried_as_the_type_that_stands_beside_it():
    source = "void f(string s, int n) { s[0]=1; n='2'; n=3; s[1]='4'; n+=s[2]; n+=s[3]-'0'; }"
    found = edits_of(type_changes(syntax_of(source, "cpp")), "digit")
    assert found == {"'1';n=2", "'1'", "2", "(s[2]-'0')"}


def test_a_method_gives_way_only_to_one_that_would_compile():
    source = "void f(string s, stack<int> t) { s.size() + s.length() + t.top(); s.clear(); }"
    changes = token_changes(syntax_of(source, "cpp"), [], [])
    assert {each.edit.new for each in changes if each.old == "size"} == {"length"}


def test_macros_and_an_implied_type_are_written_out_on_their_own_lines():
    head = (
        "#define N 9\n#define UP(i, a, b) for (i = a; i < b; i++)\n#define rep(i, n) UP(i, 0, n)\n"
    )
    source = head + 'main() {\n  rep(k, f(N, 2)) puts("rep(N, N)"); }'
    written = head + 'int main() {\n  for (k = 0; k < f(9, 2); k++) puts("rep(N, N)"); }'
    assert syntax_of(source, "c").source.text == written


def test_functions_that_nothing_calls_are_known():
    source = "def a():\n    b()\ndef b():\n    pass\ndef c():\n    c()\na()"
    [unused] = unused_functions([syntax_of(source)])
    assert source[unused.span.start : unused.span.stop] == "def c():\n    c()"
