"""What the table and the Markdown report say about findings and about a failing input."""

import random
import re
from pathlib import Path

import pytest

from grader.judge.compare import first_difference
from grader.load.kata.kata import Comparison
from grader.report.difference import point_at
from grader.report.example import example_of
from grader.report.problems import problems
from grader.result import Counterexample, FoundTrap, GroupResult, Note, Verdict
from tests.report.test_formats import FAIL, PASS, result, text

both = pytest.mark.parametrize("name", ["table", "markdown"])
TRACEBACK = 'Traceback:\n  File "main.py", line 7, in <module>\nIndexError: list index'


def wrong(expected, actual, **how):
    at = first_difference(expected.encode(), actual.encode(), Comparison(**how))
    return Counterexample("1\n", expected, actual, difference=at)


def report(name, example=None, notes=(), traps=(), **options):
    failed = result((PASS, 1), (FAIL, 1), counterexample=example, notes=notes, traps=traps)
    return text(name, failed, **options)


@both
def test_the_most_useful_finding_leads_two_follow_and_the_score_ends(name):
    notes = tuple(Note(f"n{rank}", f"Finding{rank}.", rank=rank) for rank in (3, 0, 2))
    traps = (FoundTrap("t", "confirmed", "Finding1.", "Title", rank=1),)
    shown = report(name, wrong("1\n", "2\n"), notes, traps)
    assert re.findall(r"Finding(\d)", shown) == ["0", "1", "2"]
    assert "Score: 50%" in shown.splitlines()[-1]
    assert "Finding3" in report(name, None, notes, traps, verbose=True)


@both
def test_a_finding_gives_its_place_and_a_guess_is_worded_as_one(name):
    note = Note("slip", "It skips one.", "likely", "board.py", 12, "    row += 2\x1b")
    shown = report(name, notes=(note,))
    assert re.search(
        r"(?s)Could it be this\? It skips one.*board.py, line 12.*row \+= 2\\x1b", shown
    )
    assert "Could it" not in report(name, notes=(note._replace(confidence="confirmed"),))


@both
def test_a_traceback_gives_way_only_to_a_finding_that_says_the_same(name):
    crash = Counterexample("1\n", "2\n", "", Verdict.RUNTIME_ERROR, error=TRACEBACK)
    told = Note("index", "The index is too large.", line=7)
    assert "Traceback" not in report(name, crash, (told,))
    assert "Traceback" in report(name, crash, (told,), verbose=True)
    for other in (told._replace(line=3), told._replace(line=None), told._replace(id="line")):
        assert "Traceback" in report(name, crash, (other,))


@pytest.mark.parametrize(
    ("expected", "actual", "how", "sentence"),
    [
        ("1 18 3\n", "1 19 3\n", {}, "Line 1 has “19” where “18” is expected."),
        ("..\n.#.\n", "..\n...\n", {}, "Line 2, character 2: “.” should be “#”."),
        (
            "a b\n",
            "a\xa0b\n",
            {},
            r"Line 1, character 2: “\xa0” (no-break space) should not be there.",
        ),
        ("-5\n", "\u22125\n", {}, "Line 1, character 1: “\u2212” (minus sign) should be “-”."),
        ("ab\n", "ab\0\n", {}, "Line 1, character 3: a NUL byte should not be there."),
        ("a b\n", "a\tb\n", {"mode": "exact"}, "Line 1, character 2: a tab should be a space."),
        (
            "a\n",
            "a \n",
            {"mode": "exact"},
            "Line 1 should end after “a”, but it goes on with a space.",
        ),
        ("a\n", "a", {"mode": "exact"}, "Line 1 lacks the line break at its end."),
        ("1\n2\n", "1\n", {}, "Your output stops after line 1, but more is expected."),
        ("1\n", "1\n2\n", {}, "Your output should stop after line 1, but it goes on."),
        ("1 2\n", "1\n2\n", {}, "Line 1 ends where “2” should come next."),
        ("1\n2\n", "1\n\n2\n", {}, "Line 2 is empty, where “2” should come next."),
        ("1\n\n2\n", "1\n2\n", {}, "An empty line is expected before line 2."),
        ("1\n\n2\n", "1\nx\n\n2\n", {}, "Line 2 has “x”, where the expected line is empty."),
        ("1\n2\n", "1 2\n", {}, "Line 1 should end after “1”, but it goes on with “2”."),
        ("0\n", "0 0 0\n0\n", {}, "Line 1 should end after “0”, but it goes on with “0 0”."),
        (
            "0\n",
            "0\n7\n",
            {"mode": "tokens"},
            "Your output should stop before line 2, but it goes on.",
        ),
        (
            "Ab" * 15,
            "aB" * 14 + "ax",
            {"ignore_case": True},
            "Line 1, character 30: “x” should be “b”.",
        ),
    ],
)
def test_the_difference_in_words(expected, actual, how, sentence):
    assert point_at(wrong(expected, actual, **how)).sentence == sentence


@both
def test_the_failing_line_is_shown_past_lines_that_are_within_the_tolerance(name):
    expected = "".join(f"{n}.5\n" for n in range(100))
    actual = expected.replace(".5", ".5001").replace("77.5001", "77.9")
    shown = report(name, wrong(expected, actual, absolute=0.01), height=23)
    assert re.search(r"(?m)^77\.5\b", shown) and "Line 78 has “77.9” where “77.5”" in shown


@both
def test_the_caret_is_under_the_wrong_character_wherever_it_is(name):
    rng = random.Random(0)
    for _ in range(60):
        alphabet = rng.choice(["#.", "#. ", "é\t#"])
        lines = ["#" + "".join(rng.choices(alphabet, k=rng.choice([80, 900]))) for _ in range(50)]
        lines = lines[: rng.choice([1, 50])]
        changed, row, column = list(lines), rng.randrange(len(lines)), rng.randrange(1, 80)
        changed[row] = lines[row][:column] + "X" + lines[row][column + 1 :]
        example = wrong("\n".join(lines), "\n".join(changed), mode="exact")
        shown = report(name, example, height=rng.choice([0, 12])).splitlines()
        [caret] = [n for n, line in enumerate(shown) if line.strip() == "^"]
        assert shown[caret - 1][len(shown[caret]) - 1] == "X"
        assert name == "markdown" or max(map(len, shown)) < 80


def test_a_mistake_is_called_unknown_only_when_nothing_was_found():
    mystery = result((FAIL, 1), counterexample=wrong("1", "2"), unexplained="abc")
    assert "by hand" in text("table", mystery)
    assert "by hand" not in text("table", mystery._replace(notes=(Note("sign", "A sign."),)))
    endless = wrong("1", "2")._replace(verdict=Verdict.OUTPUT_LIMIT)
    assert "by hand" not in text("table", mystery._replace(counterexample=endless))


def test_a_checkers_refusal_points_at_no_word():
    assert example_of(wrong("1 2\n", "2 1\n")._replace(error="Not sorted.")).pointer is None


@both
def test_a_call_a_conversation_and_a_broken_rule(name):
    call = Counterexample("mean([1, 2])", "1.5", "1", kind="call")
    shown = report(name, call)
    assert re.search(r"(?s)this call.*mean\(\[1, 2\]\).*Should return.*1\.5.*It returned.*1", shown)
    assert "It returned" not in report(name, call._replace(verdict=Verdict.TIME_LIMIT, actual=""))
    raised = report(name, call._replace(expected="raises ValueError", actual="raises TypeError"))
    assert re.search("(?s)Should raise:.*ValueError.*It raised:.*TypeError", raised)
    talk = wrong("23\n", "24\n")._replace(conversation="Bill? 20\n24\n")
    assert "Bill? 20" in report(name, talk, height=23)
    lacking = talk._replace(kind="text", difference=None, error="It never prints 23.")
    assert report("table", lacking).count("24") == 1
    rule = Note("rule-broken", "This kata forbids loops.", line=2, code="for n in numbers:")
    broken = text(name, result((PASS, 1), verdict=Verdict.RULE_BROKEN, score=70, notes=(rule,)))
    assert re.search(r"(?s)breaks a rule.*forbids loops.*line 2.*for n in.*Score: 70%", broken)
    assert "Well done" not in broken


@both
def test_a_wrong_file_and_a_failed_test(name):
    file = wrong("total 3\n", "total 4\n")._replace(kind="text", error="The file is wrong.")
    shown = report(name, file)
    assert re.search(r"(?s)Yours.*total 4.*The file is wrong\.\s+Line 1 has “4”", shown)
    assert "Any right answer" not in shown
    assert "Any right answer" in report(name, file._replace(kind=""))
    shown = report(name, Counterexample("test-sum", "", "", error="assert 1 == 2", kind="test"))
    assert re.search("(?s)the test “test-sum”.*assert 1 == 2", shown) and "Expected" not in shown


def test_a_long_report_is_squeezed_onto_a_screen_and_verbose_has_the_rest():
    grid = "#.#.#\n" * 9
    example = wrong(grid, grid[:-2] + ".\n")._replace(input=grid, drawing="DRAWN\n" * 9)
    notes = tuple(
        Note(f"n{n}", "The cause is long. " * 9, summary=f"Symptom{n} shows.") for n in range(3)
    )
    groups = tuple(GroupResult(f"group{n}", 0, 1, 0, 1) for n in range(5))
    failed = result((FAIL, 1), counterexample=example, notes=notes, groups=groups)
    shown = text("table", failed, height=23, next_steps=["Next"])
    assert len(shown.splitlines()) <= 23
    assert all(part in shown for part in ("Symptom2", "#.#..  ←", "Next", "--verbose"))
    whole = text("table", failed, height=23, verbose=True)
    assert (whole.count("DRAWN"), "group4" in whole) == (9, True)


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        ("a.c:2:1: warning: unused\na.c: In function:\na.c:3:5: error: no x", "a.c:3: error: no x"),
        ("Main.java:4: error: ';' expected", "Main.java:4: error: ';' expected"),
        ("A.cs(5,2): error CS1002: ; expected", "A.cs:5: error: CS1002: ; expected"),
        ('  File "a.py", line 6\n    if\nSyntaxError: bad', "a.py:6: error: SyntaxError: bad"),
    ],
)
def test_a_compilers_first_error_is_an_editors_problem(printed, expected):
    broken = result((FAIL, 1), verdict=Verdict.COMPILE_ERROR, compiler_output=printed)
    assert list(problems(broken, Path("work"))) == [str(Path("work").absolute() / expected)]


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ("Main.java:32: error: reached end of file while parsing", "never closed"),
        ("Main.java:10: error: missing return statement", "without a `return`"),
        ("Main.java:4: error: cannot find symbol", "spelling"),
        ('  File "main.py", line 4\n    x\nIndentationError: unindent does not match', "spaces"),
        ("main.c:5:3: error: expected ';' before 'return'", "the line before"),
        (
            "Main.java:4: error: incompatible types\nMain.java:9: error: missing return",
            "return\n\n",
        ),
    ],
)
def test_the_advice_on_a_compile_error_fits_the_first_error(error, advice):
    failed = result((Verdict.COMPILE_ERROR, 1), compiler_output=error)
    shown = text("table", failed._replace(verdict=Verdict.COMPILE_ERROR))
    assert advice in shown and ("line before" in shown) == ("before" in advice)


@pytest.mark.parametrize(
    ("error", "place"),
    [
        (
            "Traceback (most recent call last):\n"
            + "".join(f'  File "main.py", line {n}\n    f()\n    ~^^\n' for n in range(9))
            + "IndexError: the cause",
            "line 8",
        ),
        ("Exception: the cause\n" + "".join(f"\tat Main.java:{n}\n" for n in range(9)), "java:0"),
    ],
)
def test_a_crash_that_is_cut_short_keeps_its_cause_and_its_line(error, place):
    crash = Counterexample("1\n", "2\n", "", Verdict.RUNTIME_ERROR, error=error)
    shown = report("table", crash, height=5)
    assert "..." in shown and "the cause" in shown and place in shown


@both
def test_a_call_is_shown_in_the_words_of_the_students_language(name):
    call = Counterexample("is_odd('a_b(None', True)", "[False]", "None", kind="call", printed="7\n")
    failed = result((FAIL, 1), counterexample=call, notes=(Note("n", "`is_odd` has `my_x`."),))
    java = failed._replace(language="java")
    shown = text(name, java)
    assert "`isOdd` has `my_x`" in shown and 'isOdd("a_b(None", true)' in shown
    assert re.search(r"(?s)\[false].*no value.*It printed:\W+(text\s)?7", shown)
    assert "is_odd('a_b(None', True)" in text(name, failed) and "isOdd" not in text("json", java)
    thrown = java._replace(counterexample=call._replace(actual="raises Oops"))
    assert re.search("(?s)It threw:.*Oops", text(name, thrown))


def test_a_string_has_double_quotes_and_a_trap_the_students_names_outside_python():
    call = Counterexample("say('it\\'s \"so\"')", "'a'", "''", kind="call")
    trap = FoundTrap("t", "confirmed", "`is_odd` errs.", "Title")
    shown = text("table", result((FAIL, 1), counterexample=call, traps=(trap,), language="java"))
    assert all(each in shown for each in ('say("it\'s \\"so\\"")', '"a"', '""', "`isOdd`"))


def test_a_finding_keeps_the_students_names_when_it_is_brief():
    call = Counterexample("is_odd(1)", "True", "False", kind="call")
    notes = (Note("a", "First."), Note("b", "Long. " * 99, summary="`is_odd` errs."))
    failed = result((FAIL, 1), counterexample=call, notes=notes, language="java")
    assert "Also: `isOdd` errs." in text("table", failed, height=5)


def test_a_long_suspect_line_is_shown_whole():
    code = "if " + " and ".join(["a < b"] * 10) + " and the_fault:"
    assert "the_fault:" in text(
        "table", result((FAIL, 1), notes=(Note("n", "M.", line=1, code=code),))
    )


def test_the_reason_stands_above_its_drawing_and_keeps_a_mark_whole():
    example = wrong("1", "2")._replace(drawing="[1] *", explanation="x" * 72 + " ( ) end")
    assert "x\n( ) end\n  [1] *\n" in report("table", example)
