"""Reading JUnit XML that a student's program could have written."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from junitparser import Failure, Skipped, TestCase

from grader.kinds.suites.events import LONGEST_TEXT, MOST_EVENTS, Event
from grader.text import decode

MOST_BYTES = 8 << 20
UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")  # Colour codes, which XML cannot hold.


def read_report(content: bytes) -> list[Event]:
    """A `start` and an `end` for each test that it has whole, and `done` unless it is cut short.

    Raises ValueError if it cannot or may not be read.
    """
    if len(content) > MOST_BYTES:
        raise ValueError(f"over {MOST_BYTES >> 20} MB")
    text = re.sub(r"\A\s*<\?xml.*?\?>", "", UNWRITABLE.sub("", decode(content)))
    # Entities can only be declared before the first element.
    if not re.match(r"(?s)\s*(?:<!--(?:(?!-->).)*-->\s*|<\?[^>]*>\s*)*<testsuites?\b", text):
        raise ValueError("no <testsuite> at its start")
    parser: Any = ElementTree.XMLPullParser(("start", "end"))
    opened: list[ElementTree.Element] = []
    with contextlib.suppress(ElementTree.ParseError):
        parser.feed(text)
        for event, element in parser.read_events():
            if event == "start":
                opened.append(element)
            elif len(opened) == 1:
                return [*_events(element), Event("done")]
            else:
                opened.pop()
    for element in opened:
        element.tag = element.tag.replace("testcase", "unfinished")
    if not opened:
        raise ValueError("it is not well formed")
    return list(_events(opened[0]))


def _events(root: ElementTree.Element) -> Iterator[Event]:
    seen: Counter[str] = Counter()
    for suite in (
        root.iter("testsuite")
        if root.find("testcase") is None or root.tag == "testsuite"
        else [root]
    ):
        for element in suite.findall("testcase")[: max(MOST_EVENTS // 2 - seen.total(), 0)]:
            case = TestCase.fromelem(element)  # type: ignore[no-untyped-call]
            owner = case.classname or suite.get("name")
            name = " ".join("::".join(filter(None, (owner, case.name))).split())[:LONGEST_TEXT]
            identity = f"{name}#{seen[name]}" if seen[name] else name
            seen[name] += 1
            function, bracket, _rest = re.split(r"([\[(]|$)", name, maxsplit=1)
            yield Event("start", identity, name, function if bracket and name[-2:] != "()" else "")
            yield _end(case)._replace(id=identity)


def _end(case: TestCase) -> Event:
    results = sorted(case.result, key=lambda result: isinstance(result, Skipped))
    if not results:
        is_run = case._elem.get("status") not in ("notrun", "disabled")
        return Event("end", status="passed" if is_run else "skipped")
    first = results[0]
    status = {Skipped: "skipped", Failure: "failed"}.get(type(first), "error")
    message, text = (first.message or "")[:LONGEST_TEXT], (first.text or "")[:LONGEST_TEXT]
    return Event("end", status=status, message=message or text, trace=f"{message}\n{text}")
