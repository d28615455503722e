"""The statement, the report on a half-written program, and the hints before and after a pass."""

import json
import re

import pytest

from grader.console.statement import laid_out
from grader.explain.source.unwritten import STUB
from grader.kinds.calls.own_words import statement_in_own_words
from grader.practice.approach import approach_in
from grader.report.blocks import Code, Quotation
from tests.commands.support import command
from tests.support import DOUBLE, ROOT, make_kata, needs_language, write

WARMEST_IN_C = """int best = readings[0];
for (int i = 1; i < readings_length; i++) if (readings[i] > best) best = readings[i];
return best;"""
UNTIDY = f"import os\nsum = 0\nsum == None\nsum == True\n{DOUBLE}"


def test_a_statement_names_functions_as_the_language_does():
    page = 'To add_up: `add_up("add_up", len(v))` is `True`.\n```input\nadd_up(1)\n```\n'
    own = "```python\nadd_up(1)\n```\n"
    assert statement_in_own_words(page + own, {"add_up"}, "csharp") == (
        'To add_up: `AddUp("add_up", len(v))` is `true`.\n```input\nAddUp(1)\n```\n' + own
    )
    assert statement_in_own_words(page, {"add_up"}, "python") == page


def test_show_follows_the_language_that_was_started():
    command("start", "readings", "--lang", "java")
    shown = command("show", "readings").out
    assert "countAbove([3, 8, 5], 5)" in shown and not re.search("count_above|`", shown)


@pytest.mark.parametrize("width", [40, 60, 79])
def test_no_call_is_split_across_lines(width):
    page = (ROOT / "katas/readings/README.md").read_text("utf-8")
    lines = laid_out(page, width, colour=False)
    assert max(map(len, lines)) <= width
    for code in re.findall(r"`([^`\n]+)`", page):
        assert any(code in line for line in lines), code


def test_the_approach_is_its_section_without_tables():
    page = "Before\n## How to go about it\nA **b**\n`c`\n\n1. d\n\n|e|\n|-|\n\n    f\n## Credit\ng"
    assert approach_in(page) == [Quotation("A b `c`"), Quotation("1. d"), Code("f")]
    assert approach_in("") == []


def test_only_an_empty_body_is_a_stub():
    stubs = ["pass", "{ }", "{ return {}; }", '"""Doc."""\n return []', "{ return NULL; }"]
    assert all(map(STUB.fullmatch, stubs))
    assert not any(map(STUB.fullmatch, ["return 3", "{ n++; }", "print(n)\n return 0", "return n"]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "body"),
    [
        ("python", "return max(readings)"),
        ("javascript", "return Math.max(...readings);"),
        ("c", WARMEST_IN_C),
    ],
)
def test_with_one_function_written_the_report_names_the_next(language, body):
    needs_language(language)
    command("start", "readings", "--lang", language)
    [file] = write(".", {}).glob("submissions/readings/main.*")
    file.write_text(re.sub(r"(#|//) TODO.*(\n +return.*)?", body, file.read_text(), count=1))
    report = json.loads(command("grade", "readings", "--format", "json").out)
    [note] = report["notes"]
    assert note["id"] == "unwritten"
    assert re.findall(r"`(\w+)`", note["message"]) == ["average", "warmest"]
    assert report["counterexample"]["input"].startswith("average")


@pytest.mark.slow
def test_the_last_hint_says_how_to_go_about_it():
    make_kata({"README.md": "# Double\n## How to go about it\nAdd it to itself.\n"})
    command("start", "double")
    told = ["Add it to itself." in command("hint", "double").out for _ in range(4)]
    assert told == [False, False, False, True]


@pytest.mark.slow
@pytest.mark.parametrize(("hints", "count"), [("line", 3), ("symptom", 0), ("off", 0)])
def test_after_a_pass_a_hint_is_a_review_of_three_remarks_at_most(hints, count):
    make_kata({"kata.yaml": f"hints: '{hints}'\n"})
    write("submissions/double", {"main.py": UNTIDY})
    graded = command("grade", "double")
    assert graded.status == 0 and ("For a review" in graded.out) == (hints != "off")
    told = command("hint", "double").out
    assert len(re.findall(r"(?m)^> +\d+ ", told)) == count
    assert ("`os`" in told) == (hints != "off")
