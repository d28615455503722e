"""Telling a fault in a kata's supplied code, or in its `build`, from one of the student's."""

import re
from collections.abc import Iterator, Sequence
from posixpath import basename

from grader.errors import Fault, KataError
from grader.judge.context import Context
from grader.judge.verdicts import Outcome
from grader.load.kata.project import SUPPLIED, is_glob
from grader.load.submission import Submission
from grader.load.submission.sources import ending
from grader.messages import _
from grader.run.compiler import CompileError
from grader.run.program import Program

PLACE = re.compile(r'([^\s":(]+)(?::|\(|", line )(\d+)(.*)')
NO_RULE = re.compile(r"\*\*\* No (rule to make target|targets specified and no makefile)")
MOST_TRIED = 4


def require_buildable(context: Context, source: Submission, printed: str) -> None:
    """After a failed build. Raises KataError unless the student's files may be the cause."""
    kata, project = context.kata, context.kata.project
    if not (project.supplied or project.build or project.run):
        return
    name, line, words = next(_errors(printed, source), ("", 1, ""))
    if kata.solution and not context.load(kata.solution, kata.solution_language).is_foreign:
        try:
            context.program(kata.solution, kata.solution_language)
        except KataError:
            if name in source.supplied:
                raise _broken(context, name, line, printed) from None
            raise
        return
    if name in source.supplied and _stands_alone(name, words, source):
        raise _broken(context, name, line, printed)
    has_all = project.submit and not any(map(is_glob, project.submit))
    if has_all and NO_RULE.search(printed) and "makefile" not in map(str.lower, source.data):
        raise KataError(Fault(kata.folder / "kata.yaml", 1, _no_mark(printed)))


def require_loadable(context: Context, source: Submission, failed: Sequence[Outcome]) -> None:
    """An interpreter meets a supplied file's syntax error only when the program runs."""
    if not (source.supplied and source.language.is_interpreted):
        return
    errors = {each.error for each in failed}
    named = {name for error in errors for name, _line, _words in _errors(error, source)}
    for name in sorted(named & source.supplied.keys() & source.sources.keys())[:MOST_TRIED]:
        try:
            Program(source._replace(main=name), context.sandbox).close()
        except CompileError as error:
            line = next(_errors(str(error), source), ("", 1, ""))[1]
            raise _broken(context, name, line, str(error)) from None


def _errors(printed: str, source: Submission) -> Iterator[tuple[str, int, str]]:
    """Each place in one of the project's files, and the words after it."""
    names = [*source.supplied, *source.files]
    known = {basename(name): name for name in names} | {name: name for name in names}
    for path, line, words in PLACE.findall(printed):
        name = known.get(path.removeprefix("./")) or known.get(basename(path))
        is_aside = re.match(r"[\d:]* *(warning|note)|[\d:]*[,:]$|: \S+\] Error", words)
        if name and not is_aside:
            yield name, int(line), words


def _stands_alone(name: str, words: str, source: Submission) -> bool:
    """Whether nothing that the student wrote can have caused an error in this supplied file."""
    language = source.language
    if language.is_interpreted or "***" in words:  # That is make, on its Makefile.
        return True
    # Without headers, a class that the student has misnamed is imported by nothing.
    if not (language.headers and ending(name) in language.endings and "error" in words):
        return False
    is_unit = name == source.driver or name in source.helpers
    ours = b"".join(text for each, text in source.sources.items() if each not in source.files)
    is_included = any(
        ending(own) in language.headers or f'{basename(own)}"'.encode() in ours
        for own in source.files
    )
    return is_unit and not (is_included or re.search("No such file|file not found", words))


def _broken(context: Context, name: str, line: int, printed: str) -> KataError:
    return KataError(Fault(context.kata.folder / SUPPLIED / name, line, _no_mark(printed)))


def _no_mark(printed: str) -> str:
    return _(
        "the kata's own files do not build, so no mark was given. Tell your instructor.\n{error}",
        error="\n".join(printed.splitlines()[:12]),
    )
