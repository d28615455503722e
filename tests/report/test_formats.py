"""The Markdown, JUnit, Gradescope and Classroom 50 reports."""

import json
import re
from xml.etree import ElementTree

import pytest

from grader import grade
from grader.report import FORMATS, Options, Refusal, render
from grader.report.markdown import escape
from grader.result import CaseResult, Counterexample, FoundTrap, GroupResult, Note, Result, Verdict
from tests.support import PROGRAMS, kata, make_kata, program

NASTY = "<script>x</script> ![a](//b) ]]> | ``` \x00\x1b[31m\udcff\uffff\n::error::x ##[error]x\n"
PASS, FAIL = Verdict.PASSED, Verdict.WRONG_ANSWER


def result(*marks, **fields):
    """From (verdict, what the case is worth) pairs."""
    cases = tuple(
        CaseResult(f"case {n}", verdict, worth * (verdict == PASS), worth, 0.5, 9, "", False)
        for n, (verdict, worth) in enumerate(marks)
    )
    points, most = sum(case.points for case in cases), sum(case.max_points for case in cases)
    passed = sum(case.verdict == PASS for case in cases)
    verdict = PASS if passed == len(cases) else FAIL
    group = GroupResult("", passed, len(cases), points, most)
    scores = (int(1000 * (points / most)) / 10, points, most)
    names = ("Double", "Python", "main.py", "abc", "def")
    whole = Result("double", "python", "none", verdict, *scores, cases, (group,), *names)
    return whole._replace(**fields)


def text(name, *results, **options):
    return render(name, results, Options(**options))


def data(name, *results, **options):
    return json.loads(text(name, *results, **options))


def prose(markdown):
    """The page without its code blocks, each of which must be closed."""
    lines, fence = [], ""
    for line in markdown.splitlines():
        if fence:
            fence = "" if re.fullmatch(f" {{0,3}}{fence}+ *", line) else fence
        elif opening := re.match("`{3,}", line):
            fence = opening[0]
        else:
            lines.append(line)
    assert not fence
    return "\n".join(lines)


def nasty_report(name):
    example = Counterexample(*[NASTY + "```\n<b>"] * 3, FAIL, *[NASTY] * 4)
    notes = (Note("prompt", NASTY),)
    wrong = result((FAIL, 1), file=NASTY, submission=NASTY, notes=notes, counterexample=example)
    wrong = wrong._replace(cases=(wrong.cases[0]._replace(name=NASTY),))
    broken = result((FAIL, 1), verdict=Verdict.COMPILE_ERROR, compiler_output=NASTY)
    rest = {"ignored": [NASTY], "deleted": [NASTY], "refused": [Refusal(NASTY, NASTY)]}
    return text(name, wrong, broken, verbose=True, **rest)


@pytest.mark.parametrize("name", ["markdown", "junit", "gradescope", "classroom50"])
def test_any_text_leaves_a_report_well_formed_and_inert(name):
    report = nasty_report(name)
    assert not re.search(r"(?m)[\x00\x1b\udcff\uffff]|^\s*::|##\[", report)
    if name == "markdown":
        assert not re.search(r"<|(?<!\\)[\[`]", prose(report))
        assert "<script>" in report
    elif name == "junit":
        assert "<script>" in ElementTree.fromstring(report).findtext(".//failure")
    else:
        assert b"<script>" in json.dumps(json.loads(report), ensure_ascii=False).encode()


@pytest.mark.parametrize(
    ("given", "escaped"),
    [
        ("__init__.py", r"\_\_init\_\_.py"),
        ("a|b\n# c", r"a\|b \# c"),
        ("&lt; <i>", "&amp;lt; &lt;i&gt;"),
        ("1. Enter: https://www.a", r"1\. Enter: https\://www\.a"),
        ("- 김민준, 3. José", r"\- 김민준, 3. José"),
    ],
)
def test_markdown_escapes(given, escaped):
    assert escape(given) == escaped


def test_a_time_of_day_needs_no_escape_but_an_emoji_does():
    assert escape("at 08:30, :100: :12:") == r"at 08:30, \:100: \:12:"


def test_markdown_lists_the_cases_that_lost_points():
    graded = result((PASS, 1), (FAIL, 3), *[(FAIL, 1)] * 31)
    passing, failing, *others = graded.cases
    hidden = failing._replace(name="unseen", hidden=True)
    page = text("markdown", graded._replace(cases=(passing, hidden, *others)).for_student())
    assert re.search(r"\| unseen +\| wrong-answer +\| 0/3 +\|", page)
    assert f"| {passing.name} " not in page and "and 2 more lines" in page


def test_a_hint_keeps_its_code():
    trap = FoundTrap("t", "likely", "Is `a[i] < b*c` what *you* meant?", "Less")
    page = text("markdown", result((FAIL, 1), traps=(trap,)))
    assert "### Could it be this? Less (t)\n\nIs `a[i] < b*c` what \\*you\\* meant?" in page


@pytest.mark.slow
def test_markdown_has_the_table_the_trap_and_the_drawing():
    source = PROGRAMS / "knight_sum" / "python"
    page = kata("grade", "attacks", source, "--format=markdown", "--sandbox=off", status=1).stdout
    assert re.search(r"\| Total +\| \d+/\d+ +\| [\d.]+/100 +\|", page)
    assert re.search(r"### Trap: .*\(knight-sum\)", page)
    assert "│" in page and "│" not in prose(page)


def test_markdown_is_bounded_and_keeps_every_score():
    example = Counterexample(*[("한" * 300 + "\n") * 100] * 3)
    results = [result((FAIL, 1), counterexample=example, submission=f"s{n}") for n in range(60)]
    page = text("markdown", *results, ignored=["x" * 200] * 10_000)
    assert len(page.encode()) < 1 << 19
    assert "| s59 " in page and "The rest is left out" in prose(page)


@pytest.mark.parametrize(
    "marks",
    [
        [(PASS, 199), (FAIL, 1)],
        [(FAIL, 1), (PASS, 9999)],
        [(FAIL, 0.0001), (PASS, 99.9999), (FAIL, 0)],
        [(PASS, 0.1), (FAIL, 0.2)],
    ],
)
def test_only_full_marks_look_full(marks):
    short = result(*marks)
    assert "100%" not in text("markdown", short)
    assert round(data("gradescope", short)["score"], 2) < round(short.max_points, 2)
    whole = data("classroom50", short)
    assert 0 < whole["score"] < whole["max-score"]
    assert ElementTree.fromstring(text("junit", short)).get("failures") != "0"

    full = result(*[(PASS, worth) for _, worth in marks])
    assert data("gradescope", full)["score"] == pytest.approx(full.max_points)
    assert data("classroom50", full)["score"] == whole["max-score"]


def test_classroom50_scales_fractions_to_whole_numbers_that_add_up():
    report = data("classroom50", result(*[(FAIL, 100 / 30), (PASS, 100 / 30)] * 15))
    assert (report["score"], report["max-score"]) == (500, 1000)
    for key in ("score", "max-score"):
        assert {type(test[key]) for test in report["tests"]} == {int}
        assert sum(test[key] for test in report["tests"]) == report[key]
    assert [test["passed"] for test in report["tests"]] == [False, True] * 15
    assert all(test["score"] == test["max-score"] * test["passed"] for test in report["tests"])


def test_junit_counts():
    one = result((PASS, 1), (FAIL, 1), (Verdict.SKIPPED, 1))
    root = ElementTree.fromstring(text("junit", one, one, refused=[Refusal("s", "Why.")]))
    assert root.attrib == {"tests": "7", "failures": "2", "errors": "1", "skipped": "2"}
    assert [suite.get("tests") for suite in root] == ["3", "3", "1"]


def test_a_hidden_case_shows_its_verdict_alone():
    cases = """\
        cases:
          - {name: seen, input: 1, output: 2}
          - {name: unseen, input: 777123, output: 1554246, hidden: true}
    """
    source = program("print(input() == '1' and 2)")
    graded = grade(make_kata({"cases.yaml": cases}), source, sandbox="off")
    assert graded.score == 50
    for name in FORMATS:
        report = text(name, graded, verbose=True)
        assert "unseen" in report and not re.search("777123|1554246|False", report)
    case = ElementTree.fromstring(text("junit", graded)).find(".//*[@name='unseen']")
    assert (case.get("time"), case[0].text, case[0].get("type")) == (None, None, "wrong-answer")
    test = data("gradescope", graded)["tests"][1]
    assert (test["output"], test["visibility"]) == ("wrong-answer", "visible")


def test_no_results():
    for name in ("table", "markdown", "gradescope"):
        assert "no submission" in text(name, ignored=["README.md"])
    assert ElementTree.fromstring(text("junit", ignored=[])).get("tests") == "0"
    assert data("classroom50", ignored=[])["tests"] == data("json", ignored=[])["results"] == []


def test_several_results_are_told_apart_and_a_refusal_is_not_full_marks():
    results = [result((PASS, 2), submission=name) for name in ("ann", "bo")]
    options = {"ignored": [], "refused": [Refusal("cy", "Two programs.")]}
    for name in FORMATS:
        assert all(who in text(name, *results, **options) for who in ("ann", "bo", "cy"))
    report = data("classroom50", *results, **options)
    assert (report["score"], report["max-score"]) == (4, 5)
    statuses = [test["status"] for test in data("gradescope", *results, **options)["tests"]]
    assert statuses == ["passed", "passed", "failed"]
