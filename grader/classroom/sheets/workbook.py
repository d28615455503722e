"""An .xlsx file's cells, as text that means what the spreadsheet shows."""

import contextlib
import io
import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any

import openpyxl

from grader.errors import UsageError
from grader.places import short


def read_workbook(path: Path, content: bytes) -> list[list[list[str]]]:
    """The rows of each visible sheet."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and the like.
            sheets = zip(_sheets(content, True), _sheets(content, False), strict=True)
            return [list(_rows(path, values, formulas)) for values, formulas in sheets]
    except UsageError:
        raise
    except Exception as error:  # Each part of a damaged workbook has errors of its own.
        advice = "In your spreadsheet, choose Save As and the type .xlsx or CSV UTF-8."
        raise UsageError(f"{short(path)} is not a readable .xlsx workbook. {advice}") from error


def _sheets(content: bytes, as_values: bool) -> Iterator[Any]:
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=as_values)
    with contextlib.closing(book):
        sheet: Any
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # Some programs record a wrong size.
                yield sheet


def _rows(path: Path, values: Any, formulas: Any) -> Iterator[list[str]]:
    for row, written in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        for cell, source in zip(row, written, strict=True):
            if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                problem = f"the formula in {source.coordinate} has never been calculated"
                advice = "Open the file in a spreadsheet and save it."
                raise UsageError(f"In {short(path)}, {problem}. {advice}")
        yield ["" if cell.value is None else _text(cell.value, cell.number_format) for cell in row]


def _text(value: object, number_format: str) -> str:
    if isinstance(value, datetime):
        rounded = (value + timedelta(seconds=0.5)).replace(microsecond=0)
        is_day = rounded.time() == time.min and "h" not in number_format.lower()
        return str(rounded.date() if is_day else rounded)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    # Typed as 95% or as 19/20, either is stored as 0.95.
    if re.search(r"[0#] ?%", number_format) or ("?/" in number_format and 0 < value <= 1):
        return f"{100 * value:.13g}%"
    if value != int(value):
        return f"{value:.15g}"
    padded = re.fullmatch(r"(0+)(\.0+)?", number_format)  # Such as an id's leading zeros.
    return str(int(value)).zfill(len(padded[1])) + (padded[2] or "") if padded else str(int(value))
