"""Numbers as each country writes them."""

import pytest
from babel.numbers import format_decimal

from grader.classroom.sheets.cells import number_in


@pytest.mark.parametrize("locale", str.split("en de de_CH fr es it pt pt_PT nl ko ja zh sv"))
@pytest.mark.parametrize("number", [0.5, -7.25, 100, 1234.5, 1234567.75])
def test_a_mark_with_two_decimals(locale, number):
    assert number_in(format_decimal(number, "#,##0.00", locale)) == number


def test_a_spreadsheets_scientific_format():
    assert number_in("8.75E+01") == number_in("8,75E+01") == 87.5


@pytest.mark.parametrize("cell", ["1,000", "1,2,3", "nan", "1e3", "", "19/20"])
def test_a_number_in_doubt_is_not_read(cell):
    assert number_in(cell) is None
