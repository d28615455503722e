"""A class's --out as earlier releases wrote it."""

import shutil
from pathlib import Path

from tests.classroom.support import ROSTER, column, moves, run_class, text, uploaded
from tests.support import DOUBLE, ROOT, make_kata, write

RELEASED = ROOT / "tests" / "released"


def second_release():
    shutil.copytree(RELEASED / "2" / "course", ".", dirs_exist_ok=True)
    Path("marks").rename("out")
    Path("class").rename("in")


def test_a_second_kata_keeps_the_marks_of_the_first_release():
    shutil.copytree(RELEASED / "1/course/marks", "out")
    before = {student: mark for student, mark in column("mean").items() if mark}
    make_kata()
    write("in", {"bo.py": DOUBLE})
    run_class()
    assert column("mean") == before and len(before) == 3
    assert "The mean: 46%" in text("feedback/bo.md") and "double: 100%" in text("feedback/bo.md")


def test_a_second_kata_keeps_the_final_marks_of_an_unnumbered_state():
    second_release()
    run_class(*ROSTER, katas=["triple"])
    assert column() == {"1": "65.8", "2": "90", "3": "60", "4": "EX"}
    assert column("double note")["1"] == "Ask about the sign."
    ann = " ".join(text("feedback/1.md").split())
    assert "| style | +3 |" in ann and "Good names." in ann and "double: 66.6%" in ann
    assert "12 of 20" in text("feedback/3.md") and not Path("out/kept").exists()


def test_the_offers_of_an_unnumbered_state_are_still_known_as_ours():
    second_release()
    roster = Path("roster.csv").read_text()
    write(".", {"roster.csv": roster.replace("ann,A,", "ann,A,13.17").replace("bo,A,", "bo,A,19")})
    assert "--late is not given. In the last run it was 10%" in run_class(*ROSTER).stdout
    assert uploaded() == ["20.00", "13.33", "19", "12.00", ""] and moves() == []
