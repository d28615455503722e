"""Times as people and course sites write them."""

from datetime import datetime

import pytest
from babel.dates import format_date

from grader.classroom.sheets.times import LOCALES, find_time, read_time


@pytest.mark.parametrize(
    "written",
    [
        "2027-02-01 21:26",
        "2027-02-01T21:26:00",
        "2027-02-01-21-26-00",
        "Feb 1, 2027 926 PM",
        "1 February, 2027 9_26 PM",
        "Monday, 1 February 2027, 9:26 PM",
        "Montag, 1. Februar 2027, 21:26",
        "lundi 1 février 2027, 21:26",
        "lunes, 1 de febrero de 2027, 21:26",
        "2027년 2월 1일(월요일) 오후 9:26",
        "01.02.2027 21:26",
    ],
)
def test_times(written):
    assert read_time(written) == datetime(2027, 2, 1, 21, 26)


def test_a_spreadsheets_own_dates_are_read_where_they_are_clear():
    assert (
        read_time("2/13/2027 9:05") == read_time("13/02/2027 09:05") == datetime(2027, 2, 13, 9, 5)
    )


@pytest.mark.parametrize(
    "written", ["2/1/2027 21:26", "2027-02-01 21:26+01:00", "2027-02-01T21:26Z", "2027-02-30", "-"]
)
def test_a_time_in_doubt_is_not_read(written):
    assert read_time(written) is None


@pytest.mark.parametrize(
    "written",
    [
        "segunda-feira, 1 fev. 2027, 21:26",
        "segunda-feira, 1 de fevereiro de 2027 às 21:26",
        "lunes, 1 de feb. de 2027, 9:26 p.\u202fm.",
        "lunedì, 1 febbraio 2027, 21:26",
        "maandag, 1 februari 2027, 21.26 uur",
        "lundi 1er févr. 2027, 21 h 26",
        "Montag, 1. Feb. 2027, 21:26 Uhr",
        "월요일, 01 2월 2027, 9:26 PM",
        "2027년 02월 1일, 월요일, 오후 9시 26분",
        "2027年 02月 1日(月曜日) 21時26分",
        "2027年02月1日 星期一 晚上9:26",
        "星期一, 1 二月 2027, 9:26 下午",
        "Monday, 1 February 2027, 21:26 PM",
    ],
)
def test_times_in_other_languages(written):
    assert read_time(written) == datetime(2027, 2, 1, 21, 26)


@pytest.mark.parametrize("locale", [*LOCALES, "ko", "ja", "zh_TW"])
@pytest.mark.parametrize("width", ["long", "medium"])
def test_every_month_as_each_language_writes_it(locale, width):
    if (locale, width) == ("pt_PT", "medium"):  # That is 13/02/2027.
        width = "full"
    for month in range(1, 13):
        when = datetime(2027, month, 13, 0, 5)
        assert read_time(f"{format_date(when, width, locale)}, 00:05") == when


def test_the_half_of_the_day_at_twelve():
    hours = [read_time(f"1 May 2027, 12:05 {half}").hour for half in ("AM", "PM", "a. m.")]
    assert hours == [0, 12, 0]


def test_a_time_is_found_inside_a_sentence():
    sentence = "제출 완료 - 2027년 2월 8일(월요일) 오후 11:59 까지 연장됨"
    assert find_time(sentence) == datetime(2027, 2, 8, 23, 59) and read_time(sentence) is None
