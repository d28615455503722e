"""Every remark of every language, from its real tool."""

import pytest

from grader.explain import review as reviewing
from grader.explain.guide import load_guide
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.load.submission import load_submission
from tests.support import make_kata, needs_language, write

# A comment names the remark that is wanted on its line.
PYTHON = """\
import os  # unused-import
from math import *  # star-import
def f(v=[]):  # shared-default
    spare = 1  # unused-variable
    v == 1 is 2  # is-literal
def f(n):  # defined-twice
    global total  # global
    total = n
    sum = total  # hides-builtin
    n = n  # no-effect
    try:
        print(eval("1"), sum)  # eval
    except:  # bare-except
        file = open("a")  # unclosed-file
        print(file == None)  # none-comparison
    print(n == True)  # boolean-comparison
    if n > 1:  # needless-if
        return True
    else:
        return False
"""
C = """\
#include <stdio.h>
int unset(void) { int x; return x; } // uninitialised
int some(int n) { if (n) return 1; } // no-return
void g(int n, int m) {
    int spare; // unused-variable
    printf("%d", 1.5); // wrong-format
    if (n > 1); // empty-body
    if (n = m) puts("a"); // assignment-as-condition
    n + 1; // no-effect
    { int m = 2; printf("%d", m); } // shadowed
    if (n && m > 2 || m > 7) puts("b"); // and-within-or
    switch (n) { case 1: puts("c"); case 2: puts("d"); } // falls-through
    if (n) // misleading-indentation
        puts("e");
        puts("f");
}
int main(void) {
    int v[2], n;
    scanf("%d", &n);
    v[n + 1] = 0; // out-of-bounds
    return v[0] * 0;
}
"""
JAVA = """\
import java.util.*;
public class Other {
    public boolean equals(Object o) { return true; }
    static boolean f(String s, int n, boolean b) {
        int spare = 1; // unused-variable
        List v = null; // raw-type
        if (s == "a" && v == null) n++; // string-identity
        if (n > 1); // empty-body
        if (b == true) n++; // boolean-comparison
        switch (n) { case 1: n++; case 2: n--; } // falls-through
        n = (int) n; // needless-cast
        if (n > 2) return true; else return false; // needless-if
    }
}
""".replace("Other {", "Other { // no-hash-code")
CSHARP = """\
class Program {
    static void Main() {
        int spare; // unused-variable
        bool b = System.Console.ReadLine() == "";
        if (b); // empty-body
        if (b = true) b = false; // assignment-as-condition
        b = b; // no-effect
        void Never() {} // unused-function
        return;
        b = true; // unreachable
    }
}
"""
JAVASCRIPT = """\
function calledByTheGrader(n) {
  const spare = 1; // unused-variable
  total = n; // undeclared
  if (n > 1); // empty-body
  switch (n) { case 1: n++; case 2: n--; } // falls-through
  if (n) { return; } // no-return
  return 1;
  n++; // unreachable
}
"""
SAMPLES = {
    "python": ("main.py", PYTHON),
    "c": ("main.c", C + "void h(void) { later(); } // undeclared\nint later() { return 0; }\n"),
    "cpp": ("main.cpp", C),
    "java": ("Main.java", JAVA),
    "csharp": ("Main.cs", CSHARP),
    "javascript": ("main.js", JAVASCRIPT),
    "typescript": ("main.ts", JAVASCRIPT),
}


@pytest.mark.slow
@pytest.mark.parametrize("language", SAMPLES)
def test_each_remark_is_made_on_its_line(language, monkeypatch):
    needs_language(language, *["typescript"] * (language == "javascript"))
    monkeypatch.setattr(reviewing, "MOST_REMARKS", 99)
    name, text = SAMPLES[language]
    kata = load_kata(make_kata())
    source = load_submission(write("work", {name: text}) / name, kata)
    with open_judge(kata, "auto", 1) as judge:
        found = reviewing.review(judge, source, kata.cases)
    comments = (line.replace("  #", " //").partition(" // ")[2] for line in text.splitlines())
    wanted = {comment: number for number, comment in enumerate(comments, 1) if comment}
    assert {note.id: note.line for note in found.remarks} == wanted and found.is_whole
    if language != "cpp":  # Which has C's rules, and refuses an undeclared function.
        assert {rule.id for rule in load_guide(source.language).remarks} <= wanted.keys()
