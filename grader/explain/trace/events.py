r"""What the probes print among the program's own output, and the steps that it amounts to.

An event is `\x1ekata `, a letter, the site's number, the frame's number, any values, and `\x1e`.

    b  The site begins to run.
    e  It has run. For a condition the letter is `t` or `f` instead.
    x  The limit on steps or bytes is reached, and the program stops.

A frame is one call of a function. Each value is `\x1f`, a key, `\x1d` and the value as the language
writes it, or `?` if it has none. A key is the name to show, then `#` and a number if the variable
has a declaration, or `#` alone if it is older than the frame. The key `return` is for a result.
Probes print every variable that they can see, and those that changed are found here.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grader.result import TraceStep
from grader.text import decode

MOST_BYTES = 8 << 20  # Of the events of one run.
EVENT = re.compile(rb"\x1ekata ([betfx]) (\d{1,9}) (-?\d{1,20})((?:\x1f[^\x1e]*)?)\x1e")
LONGEST_VALUE = 500
DECLARED = re.compile(r"#\d+$")
QUIET = ("operand", "statement.quiet")
RESULT, UNKNOWN = "return", "?"


class Site(NamedTuple):
    """A place in the source that has a probe."""

    kind: str  # Its capture, or `entry` for the start of a function.
    file: str
    line: int
    function: str
    code: str
    offset: int = 0
    lasting: frozenset[str] = frozenset()  # The keys in scope, but for those that it declares.
    fresh: frozenset[str] = frozenset()  # Names to show even if their values are as before.
    outer: frozenset[str] = frozenset()  # The keys that are declared outside its function.
    loop: range = range(0)  # The offsets of the loop whose rounds it begins.


class Event(NamedTuple):
    letter: str
    site: int
    frame: int
    values: Mapping[str, str] = {}
    printed: str = ""  # By the program, since the event before.


class Recording(NamedTuple):
    events: list[Event]
    rest: str  # What was printed after the last event.
    output: bytes  # All that was printed, without the events.
    is_cut: bool


def read_recording(printed: bytes, sites: int) -> Recording:
    events: list[Event] = []
    pieces, done = [], 0
    for found in EVENT.finditer(printed):
        pieces.append(printed[done : found.start()])
        done = found.end()
        if found[1] == b"x" or int(found[2]) >= sites:
            return Recording(events, decode(pieces[-1]), b"".join(pieces), True)
        pairs = (each.partition("\x1d") for each in decode(found[4]).split("\x1f")[1:])
        values = {key: _clipped(value) for key, _separator, value in pairs}
        events.append(
            Event(decode(found[1]), int(found[2]), int(found[3]), values, decode(pieces[-1]))
        )
    rest = printed[done:].partition(b"\x1ekata ")[0]  # A limit may have cut an event short.
    return Recording(events, decode(rest), b"".join([*pieces, rest]), False)


def _clipped(value: str) -> str:
    return value if len(value) <= LONGEST_VALUE else f"{value[:LONGEST_VALUE]}..."


def agreed(one: Sequence[Event], other: Sequence[Event]) -> list[Event]:
    """The events until two runs part. A value on which they differ came from unset memory."""
    events = []
    for mine, theirs in zip(one, other, strict=False):
        if mine._replace(values={}) != theirs._replace(values={}):
            break
        values = {k: v if theirs.values.get(k) == v else UNKNOWN for k, v in mine.values.items()}
        events.append(mine._replace(values=values))
    return events


class _Frame:
    def __init__(self) -> None:
        self.values: dict[str, tuple[str, str]] = {}  # Each variable's last name and value.
        self.rounds: dict[Site, int] = {}


class _Open(NamedTuple):
    """A site that has begun and not ended."""

    frame: int
    site: Site
    printed: list[str]


class Replay:
    """Turns events into steps. Text belongs to the innermost line that was running."""

    def __init__(self, sites: Sequence[Site], unset: str, prints_all: bool) -> None:
        """`prints_all` is false if other code than the student's may print between their lines."""
        self.steps: list[TraceStep] = []
        self._sites, self._unset, self._prints_all = sites, unset, prints_all
        self._frames: dict[int, _Frame] = {}
        self._open: list[_Open] = []
        self._stray = ""  # Text that no line was seen to print.

    def add(self, event: Event) -> None:
        site = self._sites[event.site]
        self._note(event.printed)
        if site.kind == "entry":
            self._enter(site, event)
            return
        frames = [each.frame for each in self._open]
        own = frames.index(event.frame) if event.frame in frames else len(frames)
        is_ended = event.letter != "b" and own < len(frames) and self._open[own].site == site
        while len(self._open) > own + is_ended:  # An exception or a pause has left these.
            self._abandon()
        if event.letter == "b":
            self._give_stray_to_last()
            self._open.append(_Open(event.frame, site, []))
        else:
            self._end(site, event, is_ended)

    def finish(self, rest: str, is_stopped: bool) -> None:
        """Unless it `is_stopped` from outside, the line that was running ended the program."""
        self._note(rest)
        if self._open and (not is_stopped or any(self._open[-1].printed)):
            self._abandon()
        self._give_stray_to_last()

    def _note(self, printed: str) -> None:
        if self._open:
            self._open[-1].printed.append(printed)
        elif self._prints_all:
            self._stray += printed

    def _enter(self, site: Site, event: Event) -> None:
        self._give_stray_to_last()
        if self._open and any(self._open[-1].printed):  # It comes before what the function prints.
            caller = self._open.pop()
            self._step(caller.site, "".join(caller.printed))
            self._open.append(caller._replace(printed=[]))
        frame = self._frames[event.frame] = _Frame()
        changed = self._changes(frame, site, event)
        given = {key: changed[key] for key in changed if not _is_outer(key, site)}
        if given:
            self._step(site, "", given)

    def _end(self, site: Site, event: Event, is_ended: bool) -> None:
        printed = "".join(self._open.pop().printed) if is_ended else ""
        frame = self._frames.setdefault(event.frame, _Frame())
        changed = self._changes(frame, site, event)
        is_quiet = site.kind in QUIET or (site.kind == "statement" and not is_ended)
        if is_quiet and not (printed or changed):
            return
        test = {"t": True, "f": False}.get(event.letter, site.kind == "round.true" or None)
        frame.rounds = {s: n for s, n in frame.rounds.items() if site.offset in s.loop}
        if site.loop:
            frame.rounds[site] = 0 if test is False else frame.rounds.get(site, 0) + 1
        returned = event.values.get(RESULT)
        self._step(site, printed, changed)
        self.steps[-1] = self.steps[-1]._replace(
            test=test,
            returned=None if returned == UNKNOWN else returned,
            round=frame.rounds.get(site, 0),
        )

    def _changes(self, frame: _Frame, site: Site, event: Event) -> dict[str, str]:
        known = {bare: last for bare, last in frame.values.items() if _lasts(bare, site)}
        changed = {}
        for key, value in event.values.items():
            last, known[_bare(key)] = known.get(_bare(key)), (key, value)
            is_unset = value == UNKNOWN or (value == self._unset and not last)
            if last != (key, value) and key != RESULT and not is_unset:
                changed[key] = value
        frame.values = known
        return changed

    def _abandon(self) -> None:
        left = self._open.pop()
        self._step(left.site, "".join(left.printed))

    def _step(self, site: Site, printed: str, changed: Mapping[str, str] = {}) -> None:
        values = {_name(key): value for key, value in changed.items()}
        printed, self._stray = self._stray + printed, ""
        place = site.file, site.line, site.function
        self.steps.append(TraceStep(*place, values, printed, code=site.code, depth=len(self._open)))

    def _give_stray_to_last(self) -> None:
        if self._stray and self.steps:
            last = self.steps[-1]
            self.steps[-1], self._stray = last._replace(printed=last.printed + self._stray), ""


def _name(key: str) -> str:
    return key.rpartition("#")[0] or key


def _bare(key: str) -> str:
    """A pointer is shown as itself or, with a star, as its target."""
    return key.lstrip("*")


def _lasts(key: str, site: Site) -> bool:
    """Whether the key still means the variable that it meant before this site ran."""
    return key in site.lasting if DECLARED.search(key) else _name(key) not in site.fresh


def _is_outer(key: str, site: Site) -> bool:
    return _bare(key) in site.outer or key.endswith("#")
