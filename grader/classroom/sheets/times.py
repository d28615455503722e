"""Times as people type them and as course sites write them. None has a time zone."""

import functools
import re
import unicodedata
from datetime import datetime, time, timedelta

from grader.classroom.sheets.cells import squashed, tidy

END_OF_DAY = time(23, 59)
EXAMPLE = "2027-02-01 23:59"
# Those whose months' names are read. No two of them give one name to different months.
LOCALES = str.split("en en_GB de de_AT fr fr_CA es es_MX es_PE it pt pt_PT nl zh")
# 2/13/2027 and 13/2/2027 are clear. 2/1/2027 is January in some countries, February in others.
PAST_TWELVE = "1[3-9]|[23][0-9]"
MONTH = r"(?P<month>[^\W\d]+|\d\d?(?=[월月]))[월月]?"
DATES = (
    r"(?P<year>\d{4}) ?[-/.년年] ?(?P<month>\d\d?) ?[-/.월月] ?(?P<day>\d\d?)",
    r"(?P<year>\d{4}) ?年 ?(?P<month>[^\W\d]+月) ?(?P<day>\d\d?)",
    rf"(?P<day>{PAST_TWELVE})[-/](?P<month>\d\d?)[-/](?P<year>\d{{4}})",
    rf"(?P<month>\d\d?)/(?P<day>{PAST_TWELVE})/(?P<year>\d{{4}})",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
    rf"(?P<day>\d\d?)(\.|er|o|st|nd|rd|th)?[ -]+(de )?{MONTH}[.,]*[ -](del? )?(?P<year>\d{{4}})",
    r"(?P<month>[^\W\d]+)\.? (?P<day>\d\d?)(st|nd|rd|th)?,? (?P<year>\d{4})",
)
MORNING = r"a\.? ?m\b\.?|오전|上午|午前|凌晨|清晨|早上"
AFTERNOON = r"p\.? ?m\b\.?|오후|下午|午後|中午|晚上"
CLOCK = re.compile(
    r"\D*(?P<hour>\d\d?)(?:[-:_.]| ?[h시時时点] ?)?(?P<minute>\d\d)[분分]?"
    rf"(?:[-: ]?(?P<second>\d\d)[초秒]?)? ?(?:{MORNING}|{AFTERNOON}|uhr|uur|h\b)?",
    re.I,
)


def read_time(text: str, hour: time = time.min) -> datetime | None:
    """None if it cannot be read for certain. `hour` goes with a date that comes alone."""
    when, rest = _first_time(text, hour)
    return None if rest else when


def find_time(sentence: str) -> datetime | None:
    """The first time in it, whatever follows."""
    return _first_time(sentence, END_OF_DAY)[0]


def read_period(text: str) -> timedelta | None:
    """Such as `3d`, `12h` or `1 day 12 hours`."""
    number = r"(\d{1,4}(?:[.,]\d\d?)?) ?"
    found = re.fullmatch(rf"(?i)(?:{number}d(?:ays?)?)? ?(?:{number}h(?:ours?)?)?", tidy(text))
    if not (found and any(found.groups())):
        return None
    days, hours = (float(each.replace(",", ".")) for each in found.groups("0"))
    return timedelta(days=days, hours=hours)


def written(when: datetime) -> str:
    return when.isoformat(" ", "minutes")


def _first_time(text: str, hour: time) -> tuple[datetime | None, str]:
    """And the text after its clock time."""
    text = tidy(unicodedata.normalize("NFKC", text))
    date = next(filter(None, (re.search(rf"(?<!\d){each}", text) for each in DATES)), None)
    if not date:
        return None, ""
    rest = text[date.end() :]
    try:
        day = datetime(int(date["year"]), _month(date["month"]), int(date["day"]))
        if clock := CLOCK.match(rest):
            return datetime.combine(day, _time_of_day(clock)), rest[clock.end() :]
    except ValueError:
        return None, ""
    return None if re.search(r"\d", rest) else datetime.combine(day, hour), ""


def _time_of_day(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    if half := re.search(rf"(?i)(?<![a-z])(?:{MORNING}|({AFTERNOON}))", clock[0]):
        hour = hour % 12 + (12 if half[1] else 0) if hour <= 12 else hour
    return time(hour, int(clock["minute"]), int(clock["second"] or 0))


def _month(name: str) -> int:
    """0 if it is not known."""
    if name.isdecimal():
        return int(name)
    return next(filter(None, (_month_numbers(each).get(squashed(name)) for each in LOCALES)), 0)


@functools.cache
def _month_numbers(locale: str) -> dict[str, int]:
    from babel import Locale  # Only some sites write months by name.

    months = Locale.parse(locale).months
    forms = (months[use][width] for use in months for width in ("wide", "abbreviated"))
    return {squashed(name): number for form in forms for number, name in form.items()}
