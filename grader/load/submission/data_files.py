"""A submission's own data files: those that are not source, which the program may open."""

import fnmatch
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path, PurePosixPath
from posixpath import normpath

from grader.errors import SubmissionError
from grader.files import FILE, Tree
from grader.load.kata.kata import Kata
from grader.load.languages.table import Language
from grader.messages import _
from grader.text import decode

MAX_DATA_BYTES = 16 << 20
MAX_DATA_FILES = 1000
# Never taken: code in them would run without the kata's rules having read it.
BUILD_PRODUCTS = str.split(
    "*.o *.obj *.a *.lib *.so *.dylib *.dll *.exe *.pdb *.class *.jar *.pyc *.pyd *.node *.wasm "
    "*.gch *.hi *.cm[iox] *.ppu *.js.map"
)
EXECUTABLE_HEADERS = (b"\x7fELF", b"MZ\x90\x00", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
# Taken only if a source names them, so that editing a report does not make it a new submission.
DOCUMENTS = str.split(
    "readme* licen[cs]e* *.md *.rst *.pdf *.doc *.docx *.odt *.rtf *.pages *.ppt *.pptx *.ipynb "
    "*.mp4 *.mov *.mkv *.webm *.zip *.7z *.rar *.tgz *.tar *.tar.gz *~ *.bak *.orig "
    "thumbs.db desktop.ini makefile cmakelists.txt *.sln *.*proj *.iml pom.xml *.gradle "
    "package.json package-lock.json tsconfig.json requirements.txt pyproject.toml"
)
RECIPES = ("makefile", "cmakelists.txt", "package.json", "tsconfig.json")  # For a kata's `build`.
QUOTED = re.compile(r"""(?=["'`]([^"'`\n]{1,300})["'`])""")

IsPrivate = Callable[[str], bool]


class Strings:
    """The strings of a program's source, as paths. It is parsed only if a name occurs in it."""

    def __init__(self, language: Language, sources: Mapping[str, bytes]) -> None:
        self.language, self.sources = language, sources
        self._paths: set[str] | None = None

    def name(self, path: str) -> bool:
        """Whether one string is the path, or there is a string for each of its parts."""
        parts = path.split("/")
        last = parts[-1].encode(errors="surrogateescape")
        if not any(last in content for content in self.sources.values()):
            return False
        return any(
            self.paths.issuperset((*parts[:split], "/".join(parts[split:])))
            for split in range(len(parts))
        )

    @property
    def paths(self) -> set[str]:
        if self._paths is None:
            texts = (text for content in self.sources.values() for text in self._literals(content))
            self._paths = {_as_path(each) for text in texts for each in QUOTED.findall(text)}
        return self._paths

    def _literals(self, content: bytes) -> list[str]:
        if not self.language.grammar:
            return [decode(content)]
        from grader.load.languages.syntax import parse, string_literals

        return list(string_literals(parse(self.language, content)))


def _named_neighbours(tree: Tree, strings: Strings) -> list[str]:
    """The files beside a single source, or in folders beside it, that its strings name."""
    found, pending = [], [""]
    for folder in pending:  # It grows meanwhile.
        for name in (folder + each for each in tree.names(folder)):
            if tree.find(name).kind == FILE:
                found += [name] if strings.name(name) else []
            elif len(pending) < MAX_DATA_FILES and _leads_into(name, strings):
                pending.append(f"{name}/")
    return found


def read_data(
    tree: Tree,
    names: Iterable[str] | None,
    sources: Mapping[str, bytes],
    language: Language,
    kata: Kata,
    is_private: IsPrivate,
    only_named: bool = False,
) -> dict[str, bytes]:
    """Files that a source names come first, and must fit. Others of `names` are taken if they do.

    A single file has no `names`, as its neighbours may belong to anything.
    """
    endings, strings = kata.languages.endings, Strings(language, sources)
    names = _named_neighbours(tree, strings) if names is None else names
    # A case decides whether these exist. One left by a run at home would pass for the output.
    of_cases = {name for case in kata.cases for name in case.input.collect}
    of_cases |= {name for case in kata.cases for name, _content in case.input.files}
    ranked = sorted(
        (not strings.name(name), item.size, name)
        for name in names
        if (item := tree.find(name)).kind == FILE
        and name not in sources
        and PurePosixPath(name).suffix.lower() not in endings
        and not any(part.startswith(".") for part in name.split("/"))
        and not (name in of_cases or _fits(name, BUILD_PRODUCTS) or is_private(name))
    )
    data: dict[str, bytes] = {}
    room = MAX_DATA_BYTES
    for is_optional, size, name in ranked:
        is_over = size > room or len(data) == MAX_DATA_FILES
        is_document = _fits(name, DOCUMENTS) and not (kata.project.build and _fits(name, RECIPES))
        if is_optional and (is_over or is_document or only_named):
            continue
        if is_over:
            raise SubmissionError(
                _(
                    "With {path}, the program's data passes the limit of {megabytes} MB or "
                    "{files} files. Make it smaller.",
                    path=tree.place(name),
                    megabytes=MAX_DATA_BYTES >> 20,
                    files=MAX_DATA_FILES,
                )
            )
        try:
            content = tree.find(name).read(room)
        except OSError:
            if is_optional:
                continue
            raise
        if not content.startswith(EXECUTABLE_HEADERS):
            data[name] = content
            room -= len(content)
    return dict(sorted(data.items()))


def kata_files_in(folder: Path, kata: Kata) -> IsPrivate:
    """Tells which names in a folder on disk lead to the kata's own files."""
    own = {path.resolve() for path in kata.files.every}
    return lambda name: (folder / name).resolve() in own


def _leads_into(folder: str, strings: Strings) -> bool:
    own = folder.rpartition("/")[2].encode(errors="surrogateescape")
    if not any(own in content for content in strings.sources.values()):
        return False
    return strings.name(folder) or any(path.startswith(f"{folder}/") for path in strings.paths)


def _as_path(text: str) -> str:
    """Without what a template puts before it, as in `{here}/words.txt`."""
    return normpath(re.sub(r"\\+", "/", text.rpartition("}")[2]).lstrip("/") or ".")


def _fits(name: str, patterns: Iterable[str]) -> bool:
    own = PurePosixPath(name).name.lower()
    return any(fnmatch.fnmatchcase(own, pattern) for pattern in patterns)
