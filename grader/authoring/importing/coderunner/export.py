"""Reading the questions of a Moodle XML export."""

import base64
import re
from typing import NamedTuple
from xml.etree import ElementTree
from xml.parsers import expat

from grader.authoring.importing.source import CannotImport

FILE_NAME = re.compile(r"\w[\w .,()+-]{0,100}")


class Test(NamedTuple):
    testcode: str
    stdin: str
    expected: str
    extra: str
    mark: float
    is_example: bool
    is_hidden: bool


class Question:
    def __init__(self, element: ElementTree.Element) -> None:
        self._element = element
        self.name = " ".join(self["name"].split()) or "question"
        self.type = element.get("type", "")

    def __getitem__(self, tag: str) -> str:
        """Empty if it is inherited from the prototype."""
        return _text(self._element, tag)

    @property
    def is_html(self) -> bool:
        about = self._element.find("questiontext")
        return about is None or about.get("format", "html") in ("html", "moodle_auto_format")

    def tests(self) -> list[Test]:
        """Without those that only the Precheck button runs."""
        found = self._element.findall("testcases/testcase")
        return [_test(each) for each in found if each.get("testtype") != "1"]

    def files(self, tag: str) -> dict[str, bytes]:
        found = {}
        for file in self._element.findall(f"{tag}/file"):
            if not FILE_NAME.fullmatch(name := file.get("name", "")):
                raise CannotImport(f"a kata cannot hold a file called `{name[:100]}`")
            try:
                found[name] = base64.b64decode(file.text or "")
            except ValueError as error:
                raise CannotImport(f"its file {name} is damaged") from error
        return found


def read_questions(text: str) -> list[Question]:
    """Moodle writes no document type, and without one no entity can expand or name a file."""

    def refuse(*_declared: object) -> None:
        raise CannotImport("it declares a document type, which no Moodle export does")

    builder, parser = ElementTree.TreeBuilder(), expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(text.lstrip(), True)
    except (expat.ExpatError, ValueError) as error:
        raise CannotImport(f"it is not valid XML ({error})") from error
    root = builder.close()
    if root.tag != "quiz":
        raise CannotImport("it is not an export of questions in Moodle XML format")
    return [Question(each) for each in root.findall("question")]


def _text(element: ElementTree.Element, tag: str) -> str:
    wrapped = element.findtext(f"{tag}/text")
    text = element.findtext(tag, "") if wrapped is None else wrapped
    return text.replace("\r\n", "\n")


def _test(element: ElementTree.Element) -> Test:
    mark = element.get("mark", "1")
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]*)?", mark):
        raise CannotImport(f"a test's mark is `{mark[:20]}`, which is not a number")
    is_example = element.get("useasexample") == "1"
    return Test(
        **{tag: _text(element, tag) for tag in ("testcode", "stdin", "expected", "extra")},
        mark=float(mark),
        is_example=is_example,
        is_hidden=_text(element, "display").strip() in ("HIDE", "HIDE_IF_FAIL") and not is_example,
    )
