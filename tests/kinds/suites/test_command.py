"""`tests: {command, report}`, and reading JUnit XML."""

import pytest

from grader import SubmissionError, grade
from grader.kinds.suites.junit_xml import MOST_BYTES, read_report
from tests.support import write

REPORT = """\
<?xml version="1.0" encoding="UTF-8"?>
<testsuites><testsuite name="Sums">
  <testcase name="adds"/>
  <testcase name="adds"><failure message="expected 2">sum.c:3</failure></testcase>
  <testsuite name="Inner"><testcase classname="Big" name="each[7]"><error>\x1b[31mboom</error></testcase></testsuite>
  <testcase name="later"><skipped/></testcase>
  <testcase name="off" status="notrun"/>
</testsuite></testsuites>
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_each_test_of_a_report_has_an_id_and_a_status(encoding):
    events = read_report(REPORT.encode(encoding))
    assert [(each.id, each.status, each.message) for each in events[1::2]] == [
        ("Sums::adds", "passed", ""),
        ("Sums::adds#1", "failed", "expected 2"),
        ("Sums::later", "skipped", ""),
        ("Sums::off", "skipped", ""),
        ("Big::each[7]", "error", "[31mboom"),
    ]
    assert (events[-3].function, events[-1].event) == ("Big::each", "done")


def test_a_report_that_is_cut_short_keeps_its_whole_tests():
    events = read_report(REPORT.partition("<failure")[0].encode())
    assert [(each.event, each.id) for each in events] == [
        ("start", "Sums::adds"),
        ("end", "Sums::adds"),
    ]


@pytest.mark.parametrize(
    "content",
    [
        b'<!DOCTYPE a [<!ENTITY e "x">]><testsuite name="&e;"/>',
        '<!-- <testsuite> --><!DOCTYPE a [<!ENTITY e "x">]><testsuite/>'.encode("utf-16"),
        b"<testsuite>" + b" " * MOST_BYTES + b"</testsuite>",
        b"<testsuite",
        b"",
    ],
    ids=range(5),
)
def test_a_report_with_entities_or_beyond_reason_is_not_read(content):
    with pytest.raises(ValueError):
        read_report(content)


CHECK = """\
import pathlib, shop, sys
rows = [line.split() for path in sorted(pathlib.Path().glob("*/*.txt")) for line in path.open()]
cases = (f'<testcase name="{name}">{"<failure/>" * (shop.tax(int(n)) != int(want))}</testcase>' for name, n, want in rows if sys.argv[1:] in ([], [f"Tax.{name}"]))
pathlib.Path("results.xml").write_text(f'<testsuite name="Tax">{"".join(cases)}</testsuite>')
"""


@pytest.mark.slow
def test_a_commands_report_gives_the_cases_and_a_students_own_counts_for_nothing():
    settings = "submit: shop.py\nsolution: solution\nhidden_tests: private\n"
    settings += "tests: {command: python check.py, report: results.xml, files: [check.py, data],"
    settings += " select: '{class}.{name}'}"
    files = {"check.py": CHECK, "data/a.txt": "zero 0 1\none 1 2", "private/b.txt": "big 90 91"}
    kata = write(
        "k", {"kata.yaml": settings, "solution/shop.py": "def tax(n): return n + 1", **files}
    )
    result = grade(kata, write("some", {"shop.py": "def tax(n): return 1"}))
    assert [(case.name, case.verdict, case.hidden) for case in result.cases] == [
        ("Tax::zero", "passed", False),
        ("Tax::one", "wrong-answer", False),
        ("Tax::big", "wrong-answer", True),
    ]
    result = grade(kata, write("crashing", {"shop.py": "def tax(n): return n + n // n"}))
    assert [case.verdict for case in result.cases] == ["runtime-error", "passed", "passed"]
    forged = '<testsuite name="Tax"><testcase name="zero"/></testsuite>'
    result = grade(kata, write("none", {"shop.py": "exit()", "results.xml": forged}))
    assert result.score == 0 and "without writing" in result.counterexample.error
    with pytest.raises(SubmissionError, match="report itself"):
        grade(
            kata,
            write("forger", {"shop.py": f"open('results.xml', 'w').write({forged!r}); exit()"}),
        )
