"""A program that does not compile gets a note at the line to mend."""

import re
import shutil

import pytest

from grader import grade
from grader.explain.guide import load_guide
from grader.explain.repairs import checker
from grader.explain.repairs.compile_errors import Search
from grader.explain.repairs.diagnostics import diagnostics
from grader.explain.repairs.listing import Listing
from grader.explain.repairs.note import compile_error_note
from grader.explain.repairs.rules import load_rules
from grader.explain.repairs.spelling import similar
from grader.judge.judge import open_judge
from grader.kinds import load_kata
from grader.load.languages.table import load_languages
from grader.load.submission import Submission
from grader.po import placeholders
from grader.run.compiler import CompileError
from tests.explain.repairs.samples import FILES, programs
from tests.explain.support import TRIANGLE, bare, lead, told
from tests.support import ROOT, kata, make_kata, missing, needs_language, program, write

ELSE_IF = "n = int(input())\nif n < 0:\n    n = 0\nelse if n > 9:\n    n = 9\n"


def rules_of(language):
    return load_rules(load_guide(load_languages().by_id[language]).repairs)


def submission(language, text, **changes):
    name = FILES[language]
    return Submission(
        load_languages().by_id[language]._replace(**changes), name, {name: text.encode()}
    )


@pytest.mark.parametrize("language", FILES)
def test_every_rule_can_fill_its_sentences_and_is_in_the_manual(language):
    rules, manual = rules_of(language), (ROOT / "docs/findings.md").read_text(encoding="utf-8")
    for rule in (*rules.errors, *rules.crashes):
        groups = [
            n for p in (rule.error, rule.given, rule.match) for n in rules.pattern(p).groupindex
        ]
        known = {"language", *(name.rstrip("0123456789") for name in groups)}
        known |= {"here"} if rule.match else {"brace"} if rule.edit else set()
        known |= {"new"} if rule.repairs else set()
        assert placeholders(rule.message + rule.explanation) <= known, rule
        assert set(re.findall(r"\\g<(\w+)>", rule.repair or "")) <= known, rule
        assert f"`{rule.id}`" in manual


@pytest.mark.parametrize(
    ("printed", "places"),
    [
        ("a.c: In function 'f':\na.c:3:1: warning: x\na.c:4:2: error: y\na.c:1:1: note: z", [("a.c", 4)]),
        ("/usr/bin/ld: ././a.c:5: undefined reference to `f'", [("a.c", 5)]),
        ('  File "a.c", line 2\n    x y\nSyntaxError: z', [("a.c", 2)]),
        ("/usr/include/a.c:9:1: error: x\nb.c:2: error: y", [("", 9), ("", 2)]),
        ("undefined reference to `main'", [("", 0)]),
        ("", []),
    ],
)  # fmt: skip
def test_errors_are_found_in_what_a_compiler_prints(printed, places):
    assert [each[:2] for each in diagnostics(printed, ["a.c"])] == places


def test_only_a_close_name_is_similar():
    assert similar("totla", "total = tot + n", ["print"]) == ["total"]
    assert similar("N", "m = n", []) == ["n"]
    assert similar("x3", "x1 = x2", []) == []


def misjudged_samples(language, **changes):
    found = {}
    with open_judge(load_kata(make_kata()), "auto", 1) as judge:
        for text, wanted in programs(language):
            source = submission(language, text, **changes)
            with pytest.raises(CompileError) as error:
                judge.start(source).close()
            note, warnings = compile_error_note(judge, source, str(error.value), [])
            if (got := warnings or (note and (note.id, note.line))) != wanted:
                found[text] = got
    return found


@pytest.mark.slow
@pytest.mark.parametrize("language", ["python", "javascript", "c", "cpp"])
def test_each_sample_gets_its_note(language, monkeypatch):
    needs_language(language)
    monkeypatch.setattr("grader.run.program.self_test", lambda *_: None)  # It doubles the time.
    assert misjudged_samples(language) == {}


@pytest.mark.slow
def test_clang_gets_the_same_notes(monkeypatch):
    if not (clang := shutil.which("/opt/kata/new-c/bin/clang") or shutil.which("clang")):
        missing("needs Clang")
    monkeypatch.setattr("grader.run.program.self_test", lambda *_: None)
    assert misjudged_samples("c", find={"cc": [clang]}) == {}


@pytest.mark.slow
def test_each_java_sample_gets_its_note(monkeypatch):
    """All samples share two starts of the compiler."""
    needs_language("java")
    monkeypatch.setattr(checker, "LIMITS", checker.TOOL_LIMITS)
    wanted, rules = dict(programs("java")), rules_of("java")._replace(batch=500)
    with open_judge(load_kata(make_kata()), "auto", 1) as judge:

        def check(texts):
            printed = checker.checked(judge, submission("java", ""), "Main.java", texts, rules)
            return dict(zip(texts, printed, strict=True))

        searches = {
            text: Search(
                submission("java", text),
                Listing.of("Main.java", text, rules),
                diagnostics(printed, ["Main.java"])[0],
                rules,
            )
            for text, printed in check(list(wanted)).items()
        }
        outputs = check([text for search in searches.values() for text in search.candidates])
    best = {text: s.best(map(outputs.get, s.candidates))[:1] for text, s in searches.items()}
    found = {text: (b.repair.rule.id, b.repair.line) for text in best for b in best[text]}
    assert {text: found.get(text) for text in wanted if found.get(text) != wanted[text]} == {}


@pytest.mark.slow
def test_a_brace_that_the_indentation_does_not_place_is_placed_by_the_cases_or_not_at_all():
    needs_language("c")
    head = '#include <stdio.h>\nint main(void) {\nint n, t = 0; scanf("%d", &n);\nwhile (n) {\n'
    source, folder = head + 't += n--;\nprintf("%d", t);\n}', bare(TRIANGLE, ["3", "4"])
    assert lead(told(folder, source, "main.c")) == ("unclosed-brace", 5)
    wrong = program(source.replace("t = 0", "t = 1"), "main.c")
    assert [(each.id, each.line) for each in grade(folder, wrong).notes] == [
        ("unclosed-brace", None)
    ]
    for command in ("grade", "run", "hint"):
        done = kata(command, folder, wrong)
        assert "do not pair up" in done.stdout + done.stderr


@pytest.mark.slow
def test_the_note_leads_in_grade_run_and_hint():
    folder, path = bare(TRIANGLE, ["1"]), program(ELSE_IF)
    [note] = told(folder, ELSE_IF).notes
    assert (note.line, note.code, note.confidence) == (4, "else if n > 9:", "confirmed")
    assert note.message == "Python writes `elif`, not `else if`."
    for command in ("grade", "run", "hint"):
        done = kata(command, folder, path)
        assert "not `else if`" in done.stdout + done.stderr
        assert "the line before" not in done.stdout


@pytest.mark.slow
def test_hidden_cases_keep_the_note_and_hints_limit_it():
    cases = "cases: [{name: a, input: '1', output: '1'}, {name: b, input: '2', output: '3', hidden: true}]"
    for hints, lines in (("line", [4]), ("off", [])):
        folder = make_kata({"cases.yaml": cases, "kata.yaml": f"hints: '{hints}'"})
        assert [note.line for note in grade(folder, program(ELSE_IF)).notes] == lines
        assert ("`elif`" in kata("run", folder, program(ELSE_IF)).stderr) == bool(lines)


@pytest.mark.slow
def test_the_visible_cases_choose_among_repairs_that_compile():
    source = "a, b = 3, int(input())\nprint(a b)"
    for solution, wanted in (("3, n", "missing-comma"), ("3 + n", "missing-operator")):
        folder = bare(f"n = int(input())\nprint({solution})", ["1", "5"])
        [note] = told(folder, source).notes
        assert (note.id, note.confidence) == (wanted, "confirmed")
    assert told(bare("print(0)", ["1"]), source).notes[0].confidence == "likely"


@pytest.mark.slow
def test_an_error_with_no_repair_gets_no_note():
    assert told(bare(TRIANGLE, ["1"]), "this is not a program at all, is it").notes == ()


@pytest.mark.slow
def test_a_second_file_and_a_call_get_their_notes():
    needs_language("c")
    folder = make_kata({"cases.yaml": "cases: [{name: a, call: 'twice(2)', returns: 4}]"})
    files = {
        "main.c": '#include "add.h"\nint twice(int n) { return add(n, n); }\n',
        "add.h": "static int add(int a, int b) {\n    return a + b\n}\n",
    }
    result = grade(folder, write("work", files))
    assert (*lead(result), result.notes[0].file) == ("missing-semicolon", 2, "add.h")
