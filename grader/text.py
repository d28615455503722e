"""The one place where bytes become text."""

import codecs
from typing import Literal

UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def decode(data: bytes, errors: Literal["backslashreplace", "strict"] = "backslashreplace") -> str:
    """UTF-8, unless a byte order mark says UTF-16. The mark is no part of the text.

    Bytes that fit neither come out as escapes, such as `\\xff`, or raise UnicodeDecodeError.
    """
    return data.decode("utf-16" if data.startswith(UTF_16_MARKS) else "utf-8-sig", errors)
