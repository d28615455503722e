"""A report that goes to a file replaces only an earlier report."""

import contextlib
import re
from pathlib import Path

import pytest

from grader.console.report_files import protect, require_replaceable, write_report
from grader.errors import UsageError
from grader.report import FORMATS, Refusal
from tests.commands.support import command
from tests.report.test_formats import FAIL, PASS, result, text
from tests.support import DOUBLE, ROOT, make_kata, program, write

RELEASED_TABLE = "Double · main.py (Python) · kata 0123456789ab\n  Total  ██  3/3 cases  100%\n"


@pytest.mark.parametrize(
    "content",
    ["Dear Ann,\n", "\n\nMy notes", '{"marks": 1}', "## Week 1: 50%\n", "<?xml?>\n<a/>", b"\xff\0"],
)
def test_what_a_person_wrote_is_kept(content):
    file = write(".", {"mine.txt": content}) / "mine.txt"
    before = file.read_bytes()
    done = command("grade", make_kata(), program(DOUBLE), "--output", file)
    assert (done.status, file.read_bytes()) == (2, before)
    assert "not an earlier report" in done.err


def test_a_page_that_quotes_a_report_is_not_one():
    with pytest.raises(UsageError):
        require_replaceable(ROOT / "README.md")


def test_a_statement_is_not_even_added_to():
    Path("link.md").symlink_to(make_kata() / "README.md")
    for name in ("katas/double/README.md", "link.md"):
        with pytest.raises(UsageError):
            protect(Path(name))


@pytest.mark.parametrize("name", FORMATS)
def test_every_kind_of_report_may_be_replaced(name):
    one = result((PASS, 1), (FAIL, 2), kata_hash="0123456789ab", title="A long title " * 9)
    refused = {"ignored": ["x"], "refused": [Refusal("ann", "Why.")]}
    reports = [text(name, one), text(name, one, one, **refused), text(name, **refused)]
    reports += [text(name, ignored=[]), text(name, one, height=3), RELEASED_TABLE, ""]
    for report in reports:
        require_replaceable(write(".", {"report": report.encode()}) / "report")


@pytest.mark.parametrize("name", FORMATS)
def test_an_edit_is_never_lost_even_with_a_new_cache(name, monkeypatch):
    file, report = Path("report"), text(name, result((FAIL, 2), kata_hash="0123456789ab"))
    assert [write_report(file, report, name) for _ in range(2)] == [None, None]
    edited = file.read_text("utf-8") + "See me.\n"
    file.write_text(edited, "utf-8")
    monkeypatch.setenv("KATA_CACHE", "new-cache")
    with contextlib.suppress(UsageError):
        write_report(file, report, name)
    assert edited in [each.read_text("utf-8") for each in Path().glob("report*")]


def test_a_report_is_inert_and_is_replaced_until_someone_writes_in_it():
    words = "grade", make_kata(), program("print('##[error]x\\n::error::y')"), "--output", "r.txt"
    assert [command(*words).status for _ in range(2)] == [1, 1]
    report = Path("r.txt").read_text("utf-8")
    assert "error" in report and not re.search(r"(?m)##\[|^ *::", report)
    Path("r.txt").write_text(f"{report}See me after class.\n", "utf-8")
    assert "has been edited" in command(*words).err
    assert "See me" in Path("r.txt").read_text("utf-8")
