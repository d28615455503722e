"""Keeps users' text from acting on a terminal or a CI log."""

import re

AS_ASCII = str.maketrans("█░·“”─━│┌┐└┘→←•▌", '#..""--|++++><*|')


def printable(text: str) -> str:
    """Control and invisible characters become escapes such as `\\x1b`. Lines and tabs stay."""

    def spell(match: re.Match[str]) -> str:
        return match[0] if match[0].isprintable() else ascii(match[0])[1:-1]

    return re.sub(r"[^\n\t -~]", spell, text.replace("\r\n", "\n"))


def one_line(name: str) -> str:
    return printable(name).replace("\n", "\\n")


def inert(text: str) -> str:
    """CI runners obey lines that start with `::`, and `##[` anywhere. These are spelt out."""
    text = re.sub(r"(?m)^([^\S\n]*)::", r"\1\\x3a:", text)
    return re.sub(r"##(vso)?\[", r"##\1\\x5b", text)


def encodable(text: str, encoding: str) -> str:
    """Drawing characters become ASCII where need be, and what else the encoding lacks, escapes."""
    if not encoding.lower().startswith("utf"):
        text = text.translate(AS_ASCII)
    return text.encode(encoding, "backslashreplace").decode(encoding)
