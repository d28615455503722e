"""The final mark."""

from datetime import datetime, timedelta

import pytest

from grader.classroom.marks.final import Adjustment, Penalty, Policy, final_mark, in_points
from grader.classroom.marks.mark import Mark
from grader.classroom.sites.roster import Dates

DUE = datetime(2027, 2, 1, 23, 59)
DAILY, FLAT = Policy(DUE, Penalty(10, True)), Policy(DUE, Penalty(10, False))
EARNED = Mark("wrong-answer", score=86.6, exact=100 * 13 / 15)


@pytest.mark.parametrize(
    ("after", "policy", "own", "percent"),
    [
        (timedelta(seconds=59), DAILY, {}, 86.6),
        (timedelta(minutes=1), DAILY, {}, 76.6),
        (timedelta(days=1, seconds=59), DAILY, {}, 76.6),
        (timedelta(days=1, minutes=1), DAILY, {}, 66.6),
        (timedelta(days=5), FLAT, {}, 76.6),
        (timedelta(days=50), DAILY, {"add": 5}, 0),
        (timedelta(days=4), DAILY, {"extension": timedelta(days=3)}, 76.6),
        (timedelta(days=4), DAILY, {"extension": datetime(2027, 2, 9)}, 86.6),
        (timedelta(), DAILY, {"extension": datetime(2027, 1, 9)}, 86.6),
        (timedelta(days=4), DAILY, {"handed_in": DUE}, 86.6),
        (timedelta(days=4), DAILY, {"score": 95, "add": 10}, 105),
        (timedelta(), Policy(rubric={"style": 20}), {}, None),
        (timedelta(), Policy(rubric={"style": 20}), {"score": 50}, 50),
        (timedelta(days=1), FLAT._replace(rubric={"style": 20}), {"rubric": {"style": 15}}, 74.3),
        (timedelta(), Policy(rubric={"style": 20}), {"rubric": {"style": 0}}, 69.3),
    ],
)
def test_the_final_mark(after, policy, own, percent):
    assert (
        final_mark(EARNED, Dates(DUE + after), None, policy, Adjustment(**own)).percent == percent
    )


@pytest.mark.parametrize(
    ("is_late", "policy", "extension", "percent", "is_unknown"),
    [
        (True, FLAT, None, 76.6, False),
        (True, FLAT, timedelta(hours=1), 86.6, False),
        (True, DAILY, None, 86.6, True),
        (False, DAILY, None, 86.6, False),
        (None, FLAT, None, 86.6, True),
    ],
)
def test_lateness_with_no_time(is_late, policy, extension, percent, is_unknown):
    final = final_mark(EARNED, Dates(), is_late, policy, Adjustment(extension=extension))
    assert (final.percent, final.is_time_unknown) == (percent, is_unknown)


def test_points_are_rounded_once_and_only_full_marks_look_full():
    assert [in_points(each, 20) for each in (EARNED.exact, 99.99, 100, 0)] == [17.33, 19.99, 20, 0]


@pytest.mark.parametrize(
    ("due", "extension", "own", "percent"),
    [
        (4, None, None, 86.6),
        (None, 4, None, 86.6),
        (3, 2, None, 76.6),
        (-9, -9, None, 46.6),
        (2, None, timedelta(days=2), 86.6),
        (None, 4, timedelta(hours=1), 86.6),
        (None, 2, timedelta(days=2), 66.6),
    ],
)
def test_the_latest_of_the_sites_dates_and_staffs_counts(due, extension, own, percent):
    dates = Dates(*(days and DUE + timedelta(days=days) for days in (4, due, extension)))
    assert final_mark(EARNED, dates, None, DAILY, Adjustment(extension=own)).percent == percent


def test_an_extension_alone_makes_no_due_date():
    own = Adjustment(extension=datetime(2027, 1, 1), handed_in=DUE)
    assert not final_mark(EARNED, Dates(), False, Policy(late=FLAT.late), own).lateness
