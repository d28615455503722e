"""Lines of the student's own files."""

import re

from grader.explain.attempt import Attempt
from grader.explain.finding import Place
from grader.load.submission import Submission
from grader.text import decode

BEFORE_LINE = r'(?:", line |:line |:|\((?=\d+,\d+\)))'  # What follows a file's name.


def place_in(attempt: Attempt, text: str, last: bool = False) -> Place | None:
    return own_place(attempt.program.source, text, last)


def own_place(source: Submission, text: str, last: bool = False) -> Place | None:
    """The first line of the student's own that a compiler's or a crash's text names."""
    files = {name.rpartition("/")[2]: name for name in source.files}
    names = "|".join(map(re.escape, files))
    # A long folder in front is the runtime's: its `random.py` is not the student's.
    mentions = re.finditer(rf'([^\s"(]*?)(?<![\w.-])({names}){BEFORE_LINE}(\d+)', text)
    own = [
        Place(files[m[2]], int(m[3]))
        for m in mentions
        if not re.search("/(lib|include)", m[1])
        and (m[1] + m[2]).removeprefix("./") not in source.supplied
    ]
    return own[-1 if last else 0] if own else None


def crash_place(attempt: Attempt, error: str) -> Place | None:
    """The student's innermost line in a crash's stack trace."""
    return place_in(attempt, error, attempt.guide.innermost_last)


def code_at(attempt: Attempt, place: Place) -> str:
    lines = decode(attempt.program.source.files[place.file]).split("\n")
    return "".join(lines[place.line - 1 : place.line]).strip()[:200]
