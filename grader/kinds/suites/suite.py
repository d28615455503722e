"""A kata's suite: its framework, its files and its tests."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from posixpath import basename, dirname, join
from typing import Any, NamedTuple

from grader.kinds.suites.adapter import Adapter, Files, Test
from grader.load.kata.kata import Uses
from grader.load.submission import Submission
from grader.load.submission.sources import is_test
from grader.run.sandbox.modes import Sandbox
from grader.run.toolchain import find_toolchain
from grader.text import decode

STORED = "tests.json"  # A handout's list of its tests.


class Suite(NamedTuple):
    """Files are named by their paths in the sandbox."""

    adapter: Adapter
    paths: Mapping[str, Path]  # Of all its files, for messages.
    contents: Mapping[str, bytes]
    test_files: Sequence[str]
    hidden_files: Collection[str]  # Tests, and what only those need.
    module: str
    settings: Mapping[str, Any]
    extracted: Collection[str] = ()  # Test files that have the student's names, less their code.
    uses: Uses = Uses()
    tests: Sequence[Test] = ()
    copies: Mapping[str, bytes] = {}  # Visible files from which hidden tests have been cut.
    allowed: Collection[str] = ()  # Signs of defeat that the solution shows too.

    def files(self, with_hidden: bool) -> Files:
        names = [name for name in self.paths if with_hidden or name not in self.hidden_files]
        contents = {name: self.contents[name] for name in names}
        contents |= {} if with_hidden else self.copies
        tests = {name: contents.pop(name) for name in self.test_files if name in contents}
        is_secret = with_hidden and bool(self.hidden_files or self.copies)
        return Files(tests, contents, self.module, self.uses, self.settings, is_secret)

    def wrap(self, source: Submission, files: Files, sandbox: Sandbox) -> Submission:
        """A student's own copy of a test is left out, wherever it lies."""
        find_toolchain(source.language.original, sandbox)  # If that is missing, it is named first.
        tests = {basename(name) for name in self.test_files if name not in self.extracted}
        ours = self.paths.keys() - self.extracted

        def is_copy(name: str, content: bytes) -> bool:
            """`__tests__/sum.js` may be the test of `src/sum.js`."""
            own = basename(name)
            return own in tests and (is_test(own) or self.adapter.holds_tests(own, decode(content)))

        def own(contents: Mapping[str, bytes]) -> dict[str, bytes]:
            return {
                name: content
                for name, content in contents.items()
                if name == source.main or not (name in ours or is_copy(name, content))
            }

        if source.main in ours:  # It must not take that file's place.
            main = join(dirname(source.main), f"own_{basename(source.main)}")
            renamed = {**source.files, main: source.files[source.main]}
            source = source._replace(main=main, files=renamed)
        source = source._replace(files=own(source.files), data=own(source.data))
        supplied = {name: text for name, text in source.supplied.items() if name not in ours}
        source = source._replace(supplied=supplied)
        return self.adapter.wrap(source, files)
