"""`class --similar`."""

import re
import sys

from grader.classroom.outputs.pairs import Program
from grader.classroom.outputs.similar import find_pairs
from tests.classroom.support import run_class, sheet, text
from tests.support import DOUBLE, make_kata, write

ORIGINAL = """\
def twice(number):
    total = 0
    for step in range(abs(number)):
        total += 2 if number > 0 else -2
    return total

print(twice(int(input().strip())))
"""
DISGUISED = """\
# All my own work.
def f( max ):
  '''Doubles.'''
  sum=0

  for _ in range( abs( max ) ):  # Count.
    sum += 2 if max>0 else -2
  return sum
print(f(int(input().strip())))
"""
UNRELATED = """\
import sys
words = [int(word) for word in sys.stdin.read().split()]
while words:
    first, *words = words
    sys.stdout.write(str(first + first) + "\\n")
"""


def pairs(*sources, starter=""):
    programs = [Program(str(n), "python", {"a.py": each}) for n, each in enumerate(sources)]
    found = find_pairs(programs, [], [Program("", "python", {"a.py": starter})])
    return [(pair.first.author, pair.second.author, pair.similarity) for pair in found]


def test_names_comments_and_layout_hide_nothing():
    assert pairs(ORIGINAL, UNRELATED, DISGUISED, DOUBLE, DOUBLE) == [("0", "2", 100)]


def test_the_starter_and_what_nearly_everyone_wrote_do_not_count():
    assert pairs(ORIGINAL, ORIGINAL + UNRELATED, starter=ORIGINAL) == []
    assert pairs(*[ORIGINAL] * 5, *[ORIGINAL + UNRELATED] * 2) == [("5", "6", 100)]


def test_pairs_reach_the_spreadsheet_and_the_page_but_no_student():
    make_kata()
    write("in", {"Team A_1_assignsubmission_file/a.py": ORIGINAL})
    write("in", {"Team B_2_assignsubmission_file/a.py": UNRELATED})
    write(".", {"2026/old.py": DISGUISED, "2026/older.py": DISGUISED + "print()"})
    write(".", {"roster.csv": "id,team\nann,Team A\nbo,Team B\ncy,Team B\n"})
    run_class("--roster", "roster.csv", "--similar", "--earlier", "2026")
    assert [",".join(row.values()) for row in sheet("similar.csv")] == [
        "double,ann,2026/old,100",
        "double,ann,2026/older,100",
    ]
    page = text("index.html")
    assert "a lead, never a verdict" in page and re.search(
        'data-marked="2 4 6 7 [^"]*">\n# All', page
    )
    assert "2026/old" not in text("feedback/ann.md") + text("mail.csv")


def test_the_missing_extra_is_named(monkeypatch):
    make_kata()
    write("in", {"ann.py": DOUBLE})
    monkeypatch.setitem(sys.modules, "pygments", None)
    assert "the extra `similar`" in run_class("--similar", status=2).stderr
