"""Times as people type them and as course sites write them. None has a time zone."""

import re
from datetime import datetime, time, timedelta

from grader.classroom.sheets.cells import squashed, tidy

END_OF_DAY = time(23, 59)
EXAMPLE = "2027-02-01 23:59"
# In English, German, French, Spanish, Italian, Portuguese and Dutch, without accents.
MONTHS = (
    "jan january januar janner janvier enero gennaio janeiro januari",
    "feb february februar fevrier febrero febbraio fevereiro februari",
    "mar march marz mars marzo marco maart",
    "apr april avril abril aprile",
    "may mai mayo maggio maio mei",
    "jun june juni juin junio giugno junho",
    "jul july juli juillet julio luglio julho",
    "aug august aout agosto augustus",
    "sep sept september septembre septiembre settembre setembro",
    "oct october oktober octobre octubre ottobre outubro",
    "nov november novembre noviembre novembro",
    "dec december dezember decembre diciembre dicembre dezembro",
)
MONTH_NUMBERS = {name: n for n, names in enumerate(MONTHS, 1) for name in names.split()}
# 2/13/2027 and 13/2/2027 are clear. 2/1/2027 is January in some countries, February in others.
PAST_TWELVE = "1[3-9]|[23][0-9]"
DATES = (
    r"(?P<year>\d{4})[-/.년年] ?(?P<month>\d\d?)[-/.월月] ?(?P<day>\d\d?)",
    rf"(?P<day>{PAST_TWELVE})[-/](?P<month>\d\d?)[-/](?P<year>\d{{4}})",
    rf"(?P<month>\d\d?)/(?P<day>{PAST_TWELVE})/(?P<year>\d{{4}})",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
    r"(?P<day>\d\d?)\.?[ -](de )?(?P<month>[^\W\d]+)[.,]?[ -](de )?(?P<year>\d{4})",
    r"(?P<month>[^\W\d]+)\.? (?P<day>\d\d?),? (?P<year>\d{4})",
)
CLOCK = re.compile(r"\D*(\d\d?)[-:_.h]?(\d\d)(?:[-:](\d\d))?\s*([ap]\.? ?m\.?|uhr)?", re.I)


def read_time(text: str, hour: time = time.min) -> datetime | None:
    """None if it cannot be read for certain. `hour` goes with a date that comes alone."""
    text = tidy(text)
    date = next(filter(None, (re.search(rf"(?<!\d){each}", text) for each in DATES)), None)
    if not date:
        return None
    rest = text[date.end() :]
    try:
        if clock := CLOCK.fullmatch(rest):
            hours = int(clock[1])
            if half := re.search(r"(?i)[ap]\.? ?m|오전|오후|[上下]午|午[前後]", rest):
                is_afternoon = re.match(r"(?i)p|오후|下午|午後", half[0])
                hours = hours % 12 + (12 if is_afternoon else 0)
            hour = time(hours, int(clock[2]), int(clock[3] or 0))
        elif re.search(r"\d", rest):
            return None
        month = MONTH_NUMBERS.get(squashed(date["month"])) or int(date["month"])
        return datetime.combine(datetime(int(date["year"]), month, int(date["day"])), hour)
    except ValueError:
        return None


def read_period(text: str) -> timedelta | None:
    """Such as `3d`, `12h` or `1 day 12 hours`."""
    number = r"(\d{1,4}(?:\.\d+)?) ?"
    found = re.fullmatch(rf"(?i)(?:{number}d(?:ays?)?)? ?(?:{number}h(?:ours?)?)?", tidy(text))
    if not (found and any(found.groups())):
        return None
    return timedelta(days=float(found[1] or 0), hours=float(found[2] or 0))


def written(when: datetime) -> str:
    return when.isoformat(" ", "minutes")
