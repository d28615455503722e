"""The text and the numbers in cells, however they were typed."""

import re
import unicodedata

Cell = str | float | None
PLAIN_NUMBER = re.compile(r"[-+]?(\d{1,9}(\.\d*|,\d\d?|,\d{4,})?|\.\d+|0,\d+|\d[.,]\d+E[-+]0\d)")
GROUPED_NUMBER = re.compile(r"[1-9]\d{,2}(([.,' ]\d{3})+[.,]\d\d?|([' ]\d{3})+)")
SIGNS = str.maketrans(
    "\N{MINUS SIGN}\N{RIGHT SINGLE QUOTATION MARK}"
    "\N{ARABIC DECIMAL SEPARATOR}\N{ARABIC THOUSANDS SEPARATOR}",
    "-'.'",
)


def number_in(cell: str) -> float | None:
    """With a decimal point or a decimal comma. `1,000` could be either, and is not read."""
    text = unicodedata.normalize("NFKC", cell).strip().removeprefix("'").translate(SIGNS)
    if GROUPED_NUMBER.fullmatch(text):
        text = re.sub(r"[.,' ](?=\d{3})", "", text)
    return float(text.replace(",", ".")) if PLAIN_NUMBER.fullmatch(text) else None


def tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).split())


def words(text: str) -> list[str]:
    """Without case, accents or punctuation, in which two spellings of a name often differ."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", "".join(letters)).casefold())


def squashed(text: str) -> str:
    """Its `words`, with nothing between them."""
    return "".join(words(text))
