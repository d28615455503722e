"""`class --similar`."""

import pytest

from grader.classroom.outputs.similar import Program, find_pairs
from tests.classroom.support import column, on_the_page, run_class, sheet, text, zipped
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
    copies = on_the_page()[0]["katas"][0]["copies"]
    lines = [old for _own, old, _differs in copies["pairs"][0]["rows"] if old]
    assert copies["count"] == 2 and lines[0][2].startswith("# All")
    assert [number for _file, number, _text, is_shared in lines if is_shared][:4] == [2, 4, 6, 7]
    assert "2026/old" not in text("feedback/ann.md") + text("mail.csv")


@pytest.mark.parametrize(
    "work",
    [
        {"bo/main.py": DISGUISED, "bo/old.py": DOUBLE},
        {"bo.zip": zipped({"lab/a.py": DISGUISED, "lab/b.py": DOUBLE})},
        {"bo.py": DISGUISED.encode("utf-16"), "bo/a.py": DOUBLE},
        {"bo/main.py.txt": DISGUISED},
    ],
)
def test_work_that_cannot_be_graded_is_still_compared(work):
    make_kata()
    write("in", {"ada.py": ORIGINAL, **work})
    write("2026", work)
    run_class("--earlier", "2026")
    assert column("double status")["bo"] == "unusable"
    pairs = {(row["student"], row["other"]) for row in sheet("similar.csv")}
    assert pairs == {("ada", "bo"), ("ada", "2026/bo"), ("bo", "2026/bo")}
