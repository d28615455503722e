"""An output validator that compares as Moodle's Virtual Programming Lab does.

Each of a case's `validator_args` is one `output =` of vpl_evaluate.cases, and any of them may fit.
"""

import re
import sys

Number = int | float
CLASSES = {
    "alnum": "a-zA-Z0-9",
    "alpha": "a-zA-Z",
    "blank": r" \t",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r"\s",
    "upper": "A-Z",
    "xdigit": "0-9A-Fa-f",
}
PIECE = re.compile(r"(?s)\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\.|.")
SPACE = " \t\n\r\f\v"


def kind_of(rule: str) -> str:
    clean = rule.strip(SPACE)
    if re.fullmatch(r'(?s)".*"|\*".+"', clean):
        return "exact"
    if len(clean) > 2 and clean[0] == "/" and "/" in clean[1:]:
        return "pattern"
    words = rule.replace("*", " ").split()
    return "numbers" if all(number(word) is not None for word in words) else "words"


def shown(rule: str) -> str:
    """What a student is told to expect."""
    if (kind := kind_of(rule)) == "exact":
        return rule.strip(SPACE).removeprefix("*")[1:-1]
    return rule.strip(SPACE).removeprefix("*" if kind == "numbers" else "")


def fits(rule: str, output: str) -> bool:
    output = output.replace("\r", "" if "\n" in output else "\n")
    kind, at_end = kind_of(rule), rule.lstrip(SPACE).startswith("*")
    if kind == "pattern":
        return bool(compiled(rule).search(output))
    if kind == "exact":
        text = shown(rule)
        bare = output.removesuffix("\n") if text and not text.endswith("\n") else output
        return text in (output, bare) or (at_end and bare.endswith(text))
    if kind == "words":
        words = words_in(rule)
        return not words or words_in(output)[-len(words) :] == words
    wanted, got = numbers_in(rule), numbers_in(output)
    got = got[max(len(got) - len(wanted), 0) :] if at_end else got
    return len(wanted) == len(got) and all(map(is_close, wanted, got))


def words_in(text: str) -> list[bytes]:
    """Only ASCII letters lose their case."""
    return re.findall(rb"[a-z0-9\x80-\xff]+", text.encode(errors="surrogateescape").lower())


def number(word: str) -> Number | None:
    """As VPL reads it: a sign alone is 0, and so is a number that stops short in its exponent."""
    if re.fullmatch(r"[-+]?[0-9]+", word):
        return int(word) if len(word) < 100 else 0
    if re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?", word):
        return float(word)
    if word in ("-", "+"):
        return 0
    return 0.0 if re.fullmatch(r"[-+]\.|[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)[eE][-+]?", word) else None


def numbers_in(text: str) -> list[Number]:
    found = map(number, re.findall(r"[-+.0-9][-+.0-9eE]*", text))
    return [each for each in found if each is not None]


def is_close(wanted: Number, got: Number) -> bool:
    if isinstance(wanted, int):
        return isinstance(got, int) and wanted == got
    return abs((wanted - got) / wanted if wanted else got) < 0.0001


def compiled(rule: str) -> re.Pattern[str]:
    """From POSIX's extended syntax. Raises re.error if it is wrong."""
    body, _, flags = rule.strip(SPACE)[1:].rpartition("/")
    if set(flags) - set("im "):
        raise re.error("its flags may only be i and m")
    pieces = [translated(piece, "m" in flags) for piece in PIECE.findall(body)]
    mode = re.MULTILINE if "m" in flags else re.DOTALL
    return re.compile("".join(pieces), mode | re.ASCII | (re.IGNORECASE if "i" in flags else 0))


def translated(piece: str, by_line: bool) -> str:
    if piece[0] == "[" and len(piece) > 1:
        start = "[^\\n" if by_line and piece[1] == "^" else "[^" if piece[1] == "^" else "["
        inside = re.sub(r"\[:(\w+):\]|[\[\]\\&~|]", in_brackets, piece[1:-1].removeprefix("^"))
        return f"{start}{inside}]"
    if piece[0] == "\\" and len(piece) > 1:
        anchors = {"<": r"\b(?=\w)", ">": r"\b(?<=\w)", "`": r"\A", "'": r"\Z"}
        is_kept = piece[1] in "wWsSbB123456789"
        return piece if is_kept else anchors.get(piece[1], re.escape(piece[1]))
    return r"\Z" if piece == "$" and not by_line else piece


def in_brackets(found: re.Match[str]) -> str:
    if found[1] and found[1] not in CLASSES:
        raise re.error(f"there is no class {found[0]}")
    return CLASSES[found[1]] if found[1] else f"\\{found[0]}"


if __name__ == "__main__":
    printed = sys.stdin.buffer.read().decode(errors="surrogateescape")
    sys.exit(42 if any(fits(each, printed) for each in sys.argv[4:]) else 43)
