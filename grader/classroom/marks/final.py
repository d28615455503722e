"""The final mark: what the program earned, with the rubric, lateness and staff's adjustments."""

import math
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from grader.classroom.marks.mark import Mark
from grader.classroom.sheets.times import written
from grader.classroom.sites.roster import EXCUSED, Dates
from grader.messages import _, ngettext

DAY = timedelta(hours=24)


class Penalty(NamedTuple):
    points: float  # Of 100.
    is_daily: bool


class Policy(NamedTuple):
    due: datetime | None = None
    late: Penalty | None = None
    rubric: Mapping[str, float] = {}  # The points of 100 that are left to staff.


class Comment(NamedTuple):
    """One use of a comment that staff wrote in `mark`."""

    id: str
    text: str
    points: float = 0  # Of 100.
    is_private: bool = False
    file: str = ""
    line: int = 0  # 0 if it is about the whole work.
    code: str = ""  # That line's text.
    version: str = ""  # Of the work that it was made on.


class Adjustment(NamedTuple):
    score: float | None = None
    is_excused: bool = False
    add: float = 0
    extension: timedelta | datetime | None = None
    handed_in: datetime | None = None
    comment: str = ""
    private: str = ""
    rubric: Mapping[str, float] = {}
    comments: Sequence[Comment] = ()


class Step(NamedTuple):
    what: str
    points: float  # Of 100.
    rounding: float = 0  # A program's percentage is shown rounded down.
    translated: str = ""  # `what` is for staff. This is for the student, if that differs.

    @property
    def shown(self) -> float:
        return round(self.points - self.rounding, 2)


class Final(NamedTuple):
    percent: float | None = None  # The sum of the steps as they are shown.
    exact: float = 0
    steps: Sequence[Step] = ()  # They add up to `exact`, unless that would be below 0.
    is_excused: bool = False
    awaited: Sequence[str] = ()  # The parts of the rubric that staff have yet to give.
    lateness: str = ""
    is_time_unknown: bool = False
    comment: str = ""
    private: str = ""
    comments: Sequence[Comment] = ()
    counts_comments: bool = False  # Their points are not in a mark that was given whole.

    @property
    def cell(self) -> float | str | None:
        return EXCUSED if self.is_excused else self.percent

    @property
    def is_penalised(self) -> bool:
        return any(step.what == self.lateness for step in self.steps)


def final_mark(
    mark: Mark, dates: Dates, is_late: bool | None, policy: Policy, own: Adjustment
) -> Final:
    """`dates` and `is_late` are what the course site says of the work, if anything."""
    final = Final(
        is_excused=own.is_excused, comment=own.comment, private=own.private, comments=own.comments
    )
    if own.is_excused or (own.score is None and mark.score is None):
        return final
    if own.score is not None:
        steps = [Step(_("Given by staff"), own.score)]
    else:
        share = (100 - sum(policy.rubric.values())) / 100
        earned = mark.exact * share
        shown = mark.score if share == 1 else math.floor(earned * 10 + 1e-9) / 10
        steps = [Step(_("Your program"), earned, earned - (shown or 0))]
        steps += [Step(part, own.rubric[part]) for part in policy.rubric if part in own.rubric]
        if points := round(math.fsum(each.points for each in own.comments), 10):
            steps.append(Step(_("Comments on your code"), points))
        lateness, cost = _lateness(dates, is_late, policy, own)
        if cost:
            steps.append(Step(lateness, -cost))
        final = final._replace(
            awaited=[part for part in policy.rubric if part not in own.rubric],
            lateness=lateness,
            counts_comments=True,
            is_time_unknown=cost is None and bool(policy.late),
        )
    if own.add:
        steps.append(Step(_("Added by staff") if own.add > 0 else _("Taken off by staff"), own.add))
    total = math.fsum(step.points for step in steps)
    percent = None if final.awaited else max(0, round(sum(step.shown for step in steps), 2))
    return final._replace(percent=percent, exact=max(0, total), steps=steps)


def in_points(percent: float, most: float) -> float:
    """To two decimals, as course sites keep marks. Only full marks look full."""
    points = math.floor(percent * most + 0.5 + 1e-9) / 100
    return round(min(points, most - 0.01), 4) if percent < 100 - 1e-9 else points


def _lateness(
    dates: Dates, is_late: bool | None, policy: Policy, own: Adjustment
) -> tuple[str, float | None]:
    """What to say of it, and what it costs: None if that cannot be known."""
    penalty, time = policy.late or Penalty(0, False), own.handed_in or dates.handed_in
    due = _due(dates, policy, own.extension) if policy.due or is_late else None
    if time and due:
        deadline = due.replace(second=0) + timedelta(minutes=1)
        if time < deadline:
            return "", 0
        days = (time - deadline) // DAY + 1
        lateness = ngettext(
            "Late by {count} day (handed in {time}, due {due})",
            "Late by {count} days (handed in {time}, due {due})",
            days,
            time=written(time),
            due=written(due),
        )
        return lateness, penalty.points * (days if penalty.is_daily else 1)
    if is_late is None:
        return "", None
    if is_late and not own.extension:
        return _("Late"), None if penalty.is_daily else penalty.points
    return "", 0


def _due(dates: Dates, policy: Policy, extension: timedelta | datetime | None) -> datetime | None:
    """The latest date that anyone has given. A period counts from the student's own due date."""
    due = max(filter(None, (policy.due, dates.due)), default=None)
    if isinstance(extension, timedelta):
        extension = due and due + extension
    return max(filter(None, (due, dates.extension, extension)), default=None)
