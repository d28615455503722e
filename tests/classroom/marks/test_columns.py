"""The roster's column for a kata's marks."""

from pathlib import Path

import pytest

from tests.classroom.support import ROSTER, canvas, column, run_class, uploaded
from tests.support import make_kata


@pytest.mark.parametrize(
    ("heading", "most", "message", "remedy"),
    [
        ("HW3: Double (7)", "20", "may be `HW3: Double (7)`", ["--column", "HW3: Double"]),
        ("double (6),double (7)", "20,20", "`double (6)` or `double (7)`", ["--column", "7"]),
        ("double (7)", "", "is not in the roster", ["--points", "20"]),
        ("double (7)", "A-F", "is `A-F`", ["--points", "double=20"]),
    ],
)
def test_doubt_about_the_column_holds_back_the_upload(heading, most, message, remedy):
    canvas(heading, most, *["," * heading.count(",")] * 2)
    run_class(*ROSTER, *remedy)
    assert uploaded(heading.split(",")[-1])[1:] == ["13.33", "20"]
    assert message in run_class(*ROSTER, status=2).stderr
    assert not Path("out/upload.csv").exists() and column() == {"1": "66.6", "2": "100"}


@pytest.mark.parametrize("name", ["lab1", "lab-01"])
def test_a_number_is_the_same_however_it_is_joined_on(name):
    canvas("Lab 10 (6),Lab 1 (7),Lab 101 (8)", "20,20,20", ",,", ",,")
    make_kata({"kata.yaml": "title: Sums"}, name=name)
    assert "in the column `Lab 1 (7)`" in run_class(*ROSTER, katas=[name]).stdout


def test_two_katas_never_share_a_column():
    canvas("Sums (7)")
    for name in ("double", "triple"):
        make_kata({"kata.yaml": "title: Sums"}, name)
    assert (
        "would share `Sums (7)`" in run_class(*ROSTER, katas=["double", "triple"], status=2).stderr
    )
    run_class(*ROSTER)
    assert "would share `Sums (7)`" in run_class(*ROSTER, katas=["triple"], status=2).stderr
    assert "no column is called `Summs`" in run_class(*ROSTER, "--column", "Summs", status=2).stderr
