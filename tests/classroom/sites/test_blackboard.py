"""Blackboard's names and its Grade Center."""

import pytest

from tests.classroom.support import ROSTER, roster_of, run_class, sheet, taken_in
from tests.support import DOUBLE, make_kata, write


def test_blackboards_user_names_may_hold_underscores():
    files = {f"Lab_1_{user}_attempt_2027-02-01-10-00-00_a.py": DOUBLE for user in ("a_lee", "bo")}
    assert set(taken_in(files)[0]) == {"a_lee", "bo"}
    assert set(taken_in(files, "Username\nlee\nbo\n")[0]) == {"bo"}


def test_times_come_from_blackboards_names_and_never_from_files():
    make_kata()
    write("in", {"Lab_ann_attempt_2027-02-03-00-00-00_a.py": DOUBLE, "bo.py": DOUBLE})
    roster = (
        "Username,Availability,Lab: double [Total Pts: 50 Score] |9\nann,Yes,Needs Grading\nbo,Yes,"
    )
    write(".", {"roster.csv": roster})
    options = ("--due", "2027-02-01", "--late", "10%/day", "--column", "9")
    assert "as `handed_in`, for these (1): bo" in run_class(*ROSTER, *options).stdout
    assert [list(row.values()) for row in sheet("upload.csv")] == [["ann", "40"], ["bo", "50"]]


@pytest.mark.parametrize(
    ("about", "most"),
    [
        ("Total Pts: 50 Score", "50"),
        ("Total Pts: up to 7.5 Score", "7.5"),
        ("Total de puntos: hasta 7,5 Puntuación", "7,5"),
        ("Total des points : 1 000 Note", "1 000"),
        ("总分\N{FULLWIDTH COLON}50 分数", "50"),
        ("Total Pts: 50 Percentage", "Percentage"),
        ("Gesamtpunktzahl: 50 Prozentsatz", "Prozentsatz"),
    ],
)
def test_a_columns_maximum_in_any_language(about, most):
    roster = roster_of(f"Username\tLab [1]: Sums [{about}] |9\nann\t\n".encode("utf-16"))
    assert roster.assignment(1) == ("Lab [1]: Sums", "9", most)


def test_a_status_is_no_mark():
    cells = ["Needs Grading", "En curso", "Needs Grading(12.50)", "Exempt", "8"]
    roster = roster_of("Username,Lab [Total Pts: 50 Score] |9\nann," + "\nbo,".join(cells))
    assert [roster.mark(line, 1) for line in range(2, 7)] == ["", "", "12.50", "Exempt", "8"]
