"""Shows a submission's notebooks as the source files that their code cells make."""

import io
from collections.abc import Sequence
from posixpath import splitext

from grader.errors import SubmissionError
from grader.files import FILE, FOLDER, Item, Tree
from grader.load.kata.kata import Kata
from grader.load.kata.project import Project
from grader.load.languages.table import Language
from grader.load.notebook import MAX_MB, Notebook, read_notebook
from grader.load.starters import is_starter
from grader.load.submission.sources import SourceReader, ending, stem
from grader.load.submission.supplied import is_replaced, reached
from grader.messages import _


class Notebooks:
    """In its `tree`, `names` and `file`, each notebook that counts has a source's name.

    A notebook does not count beside a program of the student's, unless `submit` names it.
    """

    def __init__(self, tree: Tree, names: Sequence[str], file: str, kata: Kata) -> None:
        self.tree, self.names, self.file = tree, list(names), file
        self.read: dict[str, Notebook] = {}  # By their sources' names, once they have been opened.
        self.names_of_sources: dict[str, str] = {}
        self._original = tree
        language = notebook_language(kata)
        found = [name for name in names if language and ending(name) == language.notebook]
        found = [name for name in found if name == file or not is_replaced(name, kata.project)]
        if not (language and found):
            return
        self._language = language
        self.names_of_sources = {as_source(name, language): name for name in found}
        if not (file or asks_for_notebook(kata.project, language)) and self._has_program(kata):
            self.names_of_sources = {}
        top = tree.find("")
        for source, name in self.names_of_sources.items():
            top = _with_file(top, source.split("/"), self._item(source, name))
        self.tree = Tree(tree.label, top)
        renamed = {name: source for source, name in self.names_of_sources.items()}
        self.names = list(dict.fromkeys(renamed.get(name, name) for name in names))
        self.file = renamed.get(file, file)

    def _has_program(self, kata: Kata) -> bool:
        """Whether there is work in a source file that is more than a notebook's helper."""
        reader, language = SourceReader(self._original), self._language
        endings = {end for name in kata.allowed for end in kata.languages.by_id[name].endings}
        sources = [name for name in self.names if ending(name) in endings]
        work = {
            name: reader.read(name)
            for name in sources
            if not (
                is_replaced(name, kata.project) or is_starter(kata, language.id, reader.read(name))
            )
        }
        if not work or work.keys() & self.names_of_sources.keys():
            return bool(work)
        if kata.project.submit:  # It is enough that a notebook has the name of a missing file.
            wanted = {stem(name) for name in kata.project.submit} - set(map(stem, work))
            if wanted & set(map(stem, self.names_of_sources)):
                return False
        try:
            code = {
                source: self._open(source, n).read() for source, n in self.names_of_sources.items()
            }
        except SubmissionError:
            return True
        return not work.keys() <= set(reached(code, work | code, language))

    def _item(self, source: str, name: str) -> Item:
        return Item(FILE, open=lambda: self._open(source, name))

    def _open(self, source: str, name: str) -> io.BytesIO:
        if source not in self.read:
            item, path = self._original.require(name, FILE), self._original.place(name)
            if item.size > MAX_MB << 20:
                message = _(
                    "{path} passes the limit of {megabytes} MB. Clear its outputs, and save it.",
                    path=path,
                    megabytes=MAX_MB,
                )
                raise SubmissionError(message)
            kernel = self._language.name.lower().split()[0]
            self.read[source] = read_notebook(name, item.read(MAX_MB << 20), path, kernel)
        return io.BytesIO(self.read[source].code)


def notebook_language(kata: Kata) -> Language | None:
    known = kata.languages.by_id
    return next((known[n] for n in kata.allowed if n in known and known[n].notebook), None)


def as_source(name: str, language: Language | None) -> str:
    """The name of the source that stands for it, if it is a notebook."""
    is_notebook = language and language.notebook and ending(name) == language.notebook
    return splitext(name)[0] + language.endings[0] if language and is_notebook else name


def asks_for_notebook(project: Project, language: Language) -> bool:
    return any(ending(name) == language.notebook for name in project.submit)


def _with_file(folder: Item, path: Sequence[str], file: Item) -> Item:
    first, *rest = path
    children = dict(folder.children())
    children[first] = _with_file(children[first], rest, file) if rest else file
    return Item(FOLDER, children=lambda: children)
