"""Programs that talk: telling their prompts from their answers."""

import codecs
import itertools
import re
from collections.abc import Callable, Collection, Iterable, Sequence

from grader.judge.compare import first_difference
from grader.load.kata.cases import Expected
from grader.load.kata.kata import Comparison
from grader.messages import _
from grader.numerals import SEPARATE_NUMBER
from grader.run.sandbox.box import Run
from grader.text import decode

Shape = tuple[str, ...]  # A line's words, with every number alike.
LINE = re.compile(rb"[^\n]*\n|[^\n]+")
QUESTION_ENDS = (b":", b"?", b">")


def turns(run: Run) -> list[bytes]:
    """What was printed before each read, and then after the last."""
    edges = itertools.pairwise([0, *run.reads, len(run.stdout)])
    return [run.stdout[start:end].removeprefix(codecs.BOM_UTF8) for start, end in edges]


def conversation(run: Run, typed: bytes) -> bytes:
    """As it would look in a terminal."""
    lines = typed.splitlines(keepends=True)[: len(run.reads)]
    return b"".join(itertools.chain(*itertools.zip_longest(turns(run), lines, fillvalue=b"")))


def first_prompt(run: Run) -> str:
    """The first line that plainly asks for what is read next."""
    lines = (LINE.findall(turn)[-1] for turn in turns(run)[:-1] if turn)
    return decode(next(filter(asks, lines), b""))


def asks(line: bytes) -> bool:
    return not line.endswith(b"\n") or line.rstrip().endswith(QUESTION_ENDS)


def shape_of(line: bytes) -> Shape:
    return tuple(SEPARATE_NUMBER.sub("0", decode(line).casefold()).split())


def shapes_in(outputs: Iterable[bytes]) -> set[Shape]:
    return {shape_of(line) for output in outputs for line in set(output.splitlines())} - {()}


def without_prompts(
    said: Sequence[bytes], expected: bytes, how: Comparison, answers: Collection[Shape]
) -> bytes:
    """The output to compare. A line that is like one of the `answers` is never a prompt.

    What comes before the first read may be a menu that lists the answers, or a heading that is
    expected. So it is tried both ways, and so are its repeats.
    """
    is_answer = _answer_test(answers, how)
    opening, *later = (_lines(turn) for turn in said)
    readings = [list(said)]
    if later:
        once = [b"".join(_without_repeat(turn, opening, shape_of)) for turn in later[:-1]]
        readings[:0] = [b"", *once, said[-1]], [said[0], *once, said[-1]]
    unended = [False]
    for turn in said:
        unended.append(not turn.endswith(b"\n") if turn else unended[-1])
    reached: dict[bytes, tuple[int, int]] = {}
    for reading in readings:
        output = _answers(reading, unended, expected, how, is_answer)
        if not (difference := first_difference(expected, output, how)):
            return output
        reached[output] = difference.expected_line, difference.expected_column
    return max(reached, key=reached.__getitem__)


def missing_text(
    expected: Expected, said: Sequence[bytes], how: Comparison, ignores_prompts: bool = False
) -> str:
    """A sentence on the phrase or the pattern that the output does not hold, if any."""
    screen = _Screen(said, ignores_prompts)
    flags = re.IGNORECASE if how.ignore_case else 0
    start, previous = 0, ""
    for place, phrase in enumerate(expected.contains, 1):
        is_result = place == len(expected.contains) or bool(SEPARATE_NUMBER.fullmatch(phrase))
        if found := screen.find(_whole(phrase), flags, start, is_result):
            start, previous = found.end(), phrase
            continue
        if previous:
            told = _(
                "Your program should print “{phrase}” after “{previous}”, and does not.",
                phrase=phrase,
                previous=previous,
            )
        else:
            told = _("Your program should print “{phrase}”, and does not.", phrase=phrase)
        if near := screen.find(_whole(phrase), re.IGNORECASE, start, is_result):
            told += " " + _("It prints “{text}”, and capital letters count.", text=near[0])
        elif ignores_prompts and not missing_text(expected, said, how):
            told += " " + _("Text that asks for input does not count.")
        return told
    if expected.matches and not _Screen(said, ignores_prompts, "").find(expected.matches, flags):
        return _("What your program prints does not match the expected pattern.")
    return ""


class _Screen:
    """The text in which phrases are looked for. The `gap` stands where a line was typed."""

    def __init__(self, said: Sequence[bytes], ignores_prompts: bool, gap: str = "\n") -> None:
        pieces: list[bytes] = []
        replies: list[bytes] = []  # The start of each piece that can depend on the input.
        opening = _lines(said[0])
        for place, turn in enumerate(said):
            lines = _lines(turn)
            if not ignores_prompts or place == len(said) - 1:
                reply = kept = turn
            else:
                reply = b"".join(_without_repeat(lines, opening, bytes.strip))
                kept = b"".join(lines[:-1]) if lines and asks(lines[-1]) else turn
                if reply == turn != kept:  # As in `Too low. Guess again: `.
                    sentences = re.match(rb".*[.!](?=\s+\S)", lines[-1])
                    reply = kept = kept + (sentences[0] + b"\n" if sentences else b"")
            pieces.append(kept)
            replies.append(reply[: len(kept)])
        texts = [_text(piece) + gap for piece in pieces]
        self.text = "".join(texts).removesuffix(gap)
        self.is_reply = b"".join(
            (b"\1" * len(_text(reply))).ljust(len(text), b"\0")
            for reply, text in zip(replies, texts, strict=True)
        )
        self.ignores_prompts = ignores_prompts

    def find(
        self, pattern: str, flags: int, start: int = 0, is_result: bool = True
    ) -> re.Match[str] | None:
        """A result is not found in what the program prints before it has read anything."""
        for match in re.compile(pattern, flags).finditer(self.text, start):
            within = self.is_reply[match.start() : match.end()]
            if not (is_result and self.ignores_prompts and within) or any(within):
                return match
        return None


def _answers(
    said: Sequence[bytes],
    unended: Sequence[bool],
    expected: bytes,
    how: Comparison,
    is_answer: Callable[[bytes], bool],
) -> bytes:
    """Text is a prompt only if a read follows it directly, so each turn may end with one.

    A prompt may happen to look like an expected line. The last turn is compared whole, so its
    length says how many expected lines the earlier turns must supply. `unended` says before which
    turns a line was left open: the line break that closes it is no part of an answer.
    """
    *before, last = said
    wanted = _units(expected.rstrip(), how)
    size = len(_units(last.rstrip(), how))
    if unended[len(before)] and not _is_blank(wanted, len(wanted) - size):
        last = _without_line_break(last)
    ending = _units(last.rstrip(), how)
    owed = max(len(wanted) - len(ending), 0)
    # With a wrong ending it has failed, and no expected line should seem to be missing as well.
    ends_well = all(_same_unit(*pair, how) for pair in zip(wanted[owed:], ending, strict=False))
    most = owed if ends_well else len(wanted)
    kept: list[bytes] = []
    passed_over: list[bytes] = []
    for place, turn in enumerate(before):
        if unended[place] and not _is_blank(wanted, len(kept)):
            turn = _without_line_break(turn)
        units, taken = _units(turn, how), 0
        while not how.any_order and taken < len(units) and len(kept) < most:
            if not _same_unit(wanted[len(kept)], units[taken], how):
                break
            kept.append(units[taken])
            taken, passed_over = taken + 1, []
        rest = _lines(b"".join(units[taken:]))
        if rest and rest[-1].rstrip().endswith(QUESTION_ENDS):
            rest.pop()
        extra = max((n for n, line in enumerate(rest, 1) if is_answer(line)), default=0)
        if extra:
            kept += passed_over * (len(kept) < owed) + _units(b"".join(rest[:extra]), how)
            passed_over = []
        passed_over += _units(b"".join(line for line in rest[extra:] if line[-1:] == b"\n"), how)
    if len(kept) < owed and not how.any_order:  # What is not plainly a prompt shows why it fails.
        kept += passed_over
    return b"".join(each if each[-1:].isspace() else each + b"\n" for each in kept) + last


def _answer_test(answers: Collection[Shape], how: Comparison) -> Callable[[bytes], bool]:
    if how.mode != "tokens":
        return lambda line: shape_of(line) in answers
    words = set(itertools.chain(*answers))
    return lambda line: bool(line.strip()) and words.issuperset(shape_of(line))


def _without_repeat(
    lines: Sequence[bytes], opening: Sequence[bytes], key: Callable[[bytes], object]
) -> Sequence[bytes]:
    """Without the last lines, as far as they are those that came before the first read."""
    pairs = zip(reversed(lines), reversed(opening), strict=False)
    same = itertools.takewhile(lambda pair: key(pair[0]) == key(pair[1]), pairs)
    return lines[: len(lines) - len(list(same))]


def _without_line_break(text: bytes) -> bytes:
    return re.sub(rb"\A *\r?\n", b"", text)


def _is_blank(lines: Sequence[bytes], place: int) -> bool:
    return 0 <= place < len(lines) and lines[place].isspace()


def _lines(text: bytes) -> list[bytes]:
    return LINE.findall(text)


def _text(printed: bytes) -> str:
    return decode(printed).replace("\r\n", "\n")


def _units(text: bytes, how: Comparison) -> list[bytes]:
    return re.findall(rb"\S+\s*", text) if how.mode == "tokens" else _lines(text)


def _same_unit(expected: bytes, actual: bytes, how: Comparison) -> bool:
    return not first_difference(expected.rstrip(b"\r\n"), actual.rstrip(b"\r\n"), how)


def _whole(phrase: str) -> str:
    """`23` is not found in `123`, `-23` or `23.5`."""
    pattern = r"\s+".join(map(re.escape, phrase.split()))
    if re.match(r"\d", phrase):
        pattern = rf"(?<!\d\.)(?:(?<!-)|(?<=\w-)){pattern}"
    if re.match(r"-?\w", phrase):
        pattern = rf"(?<!\w){pattern}"
    if re.search(r"\w$", phrase):
        pattern += r"(?!\w)"
    return pattern + (r"(?!\.\d)" if phrase[-1].isdigit() else "")
