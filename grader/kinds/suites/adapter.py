"""The interface of a test framework. The adapters themselves are in adapters/."""

import pkgutil
import re
import shlex
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from posixpath import basename, splitext
from typing import Any, NamedTuple

from grader.kinds.suites.events import Event, Request, read_events
from grader.kinds.suites.frameworks import Framework
from grader.load.kata.cases import Input
from grader.load.kata.kata import Uses
from grader.load.kata.settings import Settings
from grader.load.submission import Submission
from grader.run.sandbox.box import Run
from grader.text import decode


class Test(NamedTuple):
    """One that the suite has. The fields are those of its `start` event."""

    id: str
    name: str
    file: str
    line: int = 1
    weight: float | None = None
    hidden: bool = False
    function: str = ""


class Files(NamedTuple):
    """The part of a suite that enters one sandbox, by paths from the kata's folder."""

    tests: Mapping[str, bytes]  # In the kata's order, with the visible ones first.
    support: Mapping[str, bytes] = {}  # What they need, and all else in their folders.
    module: str = ""  # The name under which they import the student's main file, if they do.
    uses: Uses = Uses()
    settings: Mapping[str, Any] = {}  # kata.yaml.
    is_secret: bool = False  # Whether some are hidden, so that no error may quote what is printed.


class Adapter:
    """Every method has a default, which does what the framework's data says."""

    leaves_out = True  # Whether a run can be told which tests to leave out.

    def __init__(self, framework: Framework) -> None:
        self.framework = framework

    # Reading a kata.

    def holds_tests(self, name: str, text: str) -> bool:
        """Asked of files that have the ending of one of its languages."""
        return bool(self.framework.recognise and re.search(self.framework.recognise, text))

    def companions(self, test: Path, folder: Path) -> list[Path]:
        """Files in the kata's `folder` that go with a test, though it does not name them."""
        return []

    def tested_module(self, tests: Sequence[Path], solution: Path | None) -> str | None:
        """For `Files.module`, when the kata does not give it. None if that is unclear."""
        return ""

    def namesakes(
        self, tests: Sequence[Path], module: str, settings: Settings, solution: Path | None
    ) -> list[Path]:
        """The kata's files that lie where the tests look for the student's. They are private."""
        return [test.with_name(f"{module}{test.suffix}") for test in tests if module]

    def uses(self, files: Files) -> Uses:
        """What the tests ask of a program, by which its files are chosen and its rules checked."""
        texts = map(decode, files.tests.values())
        return Uses(frozenset(word for text in texts for word in re.findall(r"\w+", text)))

    def declared(self, files: Files) -> list[Test] | None:
        """For a kata with no solution to list them on: the tests, read from their source.

        Those that are always skipped are left out. A parametrised one may be listed once, by its
        `function`, and then passes if all of its runs do. None has the harness `list` them.
        """
        return None

    def tests_alone(self, name: str, content: bytes) -> bytes | None:
        """For tests that are written in the student's own file: all of it that may be shown."""
        return None

    def visible_copy(self, name: str, content: bytes, hidden: Sequence[Test]) -> bytes | None:
        """A test file without these tests, and with its other lines in place. None if it cannot."""
        return None

    def starter(self, comment: Callable[..., str]) -> dict[str, bytes]:
        """Files by name, for a kata that has none of its own. `comment` words their comments."""
        return {}

    # Building.

    def wrap(self, source: Submission, files: Files) -> Submission:
        """What is built. `source` has none of the student's own copies of the suite's files.

        To be listed with no solution, it is one empty file.
        """
        language = self.framework.variant_of(source.language)
        support = [name for name in files.support if splitext(name)[1] in language.endings]

        def filled(command: str) -> str:
            command = command.replace("{tests}", shlex.join(files.tests))
            return command.replace("{support}", shlex.join(support))

        language = language._replace(build=[*map(filled, language.build)], run=filled(language.run))
        data = {**source.data, **files.support, **files.tests}
        return source._replace(language=language, data=data)

    def blame(self, printed: str, tests: Collection[str]) -> list[str]:
        """The test files to leave out of a build that failed. None, if no test can be built."""
        return [n for n in tests if re.search(rf"(?<![\w.-]){re.escape(basename(n))}\b", printed)]

    def has_own_copy(self, names: Collection[str]) -> bool:
        """Whether the kata's files, of these names, stand in for the installed framework."""
        return False

    def why_unbuilt(self, printed: str, tests: Collection[str], failed: Collection[str]) -> str:
        """What a student reads of a build of `tests`, as to why those that `failed` did."""
        return printed

    # Running.

    def signs_of_defeat(self, source: Submission, files: Files) -> list[str]:
        """Keys of `defeat.REASONS`, for what only a program's source can show."""
        return []

    def selects(self, files: Files) -> bool:
        """If it cannot leave tests out: whether it can be asked for just one."""
        return False

    def request(self, request: Request, files: Files) -> Input:
        return Input.of(request.text())

    def events(self, run: Run, request: Request, files: Files) -> Iterable[Event]:
        """What happened, in order, even if the run was cut short."""
        return read_events(run.stdout, request.token)


def adapter_for(framework: Framework) -> Adapter:
    name = f"{__package__}.adapters.{framework.adapter}"
    kind: type[Adapter] = pkgutil.resolve_name(name) if framework.adapter else Adapter
    return kind(framework)
