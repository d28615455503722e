"""A submission as it was read, and what its files are to a build."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from posixpath import basename
from typing import Literal, NamedTuple

from grader import cache
from grader.load.languages.table import Language
from grader.load.notebook import Notebook
from grader.load.submission.sources import (
    ending,
    has_entry,
    import_lines,
    is_test,
)
from grader.load.submission.supplied import (
    reached,
    sources_among,
)


class Submission(NamedTuple):
    language: Language
    main: str
    files: Mapping[str, bytes]  # By their paths in the submission, with `/` between folders.
    untouched: bool = False  # Whether it is still the starter.
    packages: tuple[str, ...] = ()  # The installed Python packages that it may import.
    data: Mapping[str, bytes] = {}  # Its files that are not source, which it may open as it runs.
    supplied: Mapping[str, bytes] = {}  # The kata's files. None of them is among `files`.
    driver: str = ""  # The supplied source at which a whole program starts, if one does.
    left_out: tuple[str, ...] = ()  # The student's sources that `submit` does not name.
    is_foreign: bool = False  # A kata's own program in another language than its project's.
    notebooks: Mapping[str, Notebook] = {}  # By the names that their code has among `files`.
    memory_check: Literal["", "overruns", "all"] = ""  # The memory errors that fail a run.
    compiler_flags: str = ""  # An explainer's, for each compiler that the kata's own build starts.
    parts: Mapping[str, "PartWork"] = {}  # For a kata of several programs, by their names.

    @property
    def programs(self) -> list["Submission"]:
        """Those that are really built: its parts, or else itself."""
        return [part.source for part in self.parts.values() if part.source] or [self]

    @property
    def hash(self) -> str:
        if self.parts:
            own = [(n, p.folder, p.source and p.source.hash) for n, p in self.parts.items()]
            return cache.digest(own)[:16]
        contents = sorted({**self.data, **self.files}.items())
        contents += [(n, hashlib.sha256(t).digest()) for n, t in sorted(self.supplied.items())]
        return cache.digest(self.language.id, self.main, contents)[:16]

    @property
    def sources(self) -> dict[str, bytes]:
        """The student's, and then the supplied ones, headers included."""
        return {**self.files, **sources_among(self.supplied, self.language), **self.files}

    @property
    def helpers(self) -> list[str]:
        """The other files to compile. One that is pasted in by name would be defined twice.

        A supplied program or test is among them only if something that is built uses it.
        """
        sources = self.sources
        if self.supplied:
            wanted = (n for n in sources if n in self.files or n == self.main or self._is_part(n))
            sources = {name: sources[name] for name in reached(wanted, sources, self.language)}
        lines = (line[0] for t in sources.values() for line in import_lines(t, self.language))
        pasted = {name for line in lines for name in re.findall(r'([^"/]*)"$', line[-256:])}
        return [
            name
            for name in sources
            if name != self.main
            and ending(name) in self.language.endings
            and basename(name) not in pasted
        ]

    @property
    def libraries(self) -> list[str]:
        """The supplied files that are already compiled, such as jars."""
        return [name for name in self.supplied if ending(name) in self.language.libraries]

    @property
    def header_folders(self) -> list[str]:
        """Where a project's headers are looked for. A lone folder of sources needs none."""
        headers = [name for name in self.sources if ending(name) in self.language.headers]
        if not (self.supplied or any("/" in name for name in headers)):
            return []
        return sorted({str(each) for name in headers for each in PurePosixPath(name).parents})

    def without_other_programs(self) -> "Submission":
        """Linking in a second `main` would break this one."""
        if not self.language.links:
            return self
        sources = self.sources
        first = (
            n for n in sources if n == self.main or self._is_part(n, tests_too=n in self.files)
        )
        used = reached(first, sources, self.language)
        return self._replace(files={name: self.files[name] for name in self.files if name in used})

    def _is_part(self, name: str, tests_too: bool = False) -> bool:
        """Whether it is a piece of a program, as opposed to a whole one or a test."""
        text = self.files[name] if name in self.files else self.supplied[name]
        is_source = ending(name) in self.language.endings
        is_wanted = tests_too or (is_source and not is_test(name))
        return is_wanted and not (is_source and has_entry(text, self.language))


class PartWork(NamedTuple):
    source: Submission | None
    folder: str = ""  # What goes before its files' names, such as `hello/`.
    why_missing: str = ""
