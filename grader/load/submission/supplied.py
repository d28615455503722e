"""What the kata's supplied files are to a submission: its driver, its libraries or mere copies."""

from collections.abc import Collection, Iterable, Mapping
from posixpath import basename, splitext

from grader.errors import Fault, KataError
from grader.load.kata.kata import Kata
from grader.load.kata.project import Project
from grader.load.languages.table import Language
from grader.load.submission.sources import ending, has_entry, imported_words, is_test, stem

Files = Mapping[str, bytes]


def is_replaced(name: str, project: Project) -> bool:
    """Whether it is the student's copy of a supplied file, here or in an upload without folders."""
    if name in project.supplied:
        return not project.submits(name)
    if name.lower() in ("makefile", "gnumakefile"):  # `make` would prefer either.
        return any(each.lower() == "makefile" for each in project.supplied)
    is_common = stem(name) in ("main", "index", "__init__", "__main__")
    return not is_common and any(basename(each) == basename(name) for each in project.supplied)


def laid_over(own: Collection[str], project: Project) -> dict[str, bytes]:
    """The supplied files, but for the student's own and what was once compiled from those."""
    stale = {splitext(name)[0] + end for name in own for end in (".o", ".class")}
    return {n: text for n, text in project.supplied.items() if n not in own and n not in stale}


def reached(first: Iterable[str], sources: Files, language: Language) -> list[str]:
    """Those files, and the others that they import, directly or through one another."""
    found = list(first)
    for name in found:  # It grows meanwhile.
        words = imported_words(sources[name], language)
        found += [n for n in sources if n not in found and words & _names_for(n)]
    return found


def find_driver(files: Files, supplied: Files, language: Language, kata: Kata) -> str:
    """The supplied source at which the whole program starts, if it is not the student's."""
    if kata.project.main:
        is_theirs = kata.project.main in supplied and ending(kata.project.main) in language.endings
        return kata.project.main if is_theirs else ""
    ours = sources_among(supplied, language)
    if not ours or not any(case.input.runs_program for case in kata.cases):
        return ""
    every = {**ours, **files}
    used = {
        w for n in every if not is_test(n) for w in imported_words(every[n], language) - {stem(n)}
    }
    starts = [name for name, text in files.items() if has_entry(text, language)]
    drivers = []
    for name in (n for n in ours if ending(n) in language.endings and stem(n) not in used):
        calls = set(reached([name], every, language)) & files.keys()
        is_program = has_entry(ours[name], language) if language.links else bool(calls)
        # A program of the student's that it never calls is the one that the kata is about.
        if is_program and calls.issuperset(starts):
            drivers.append(name)
    drivers = [name for name in drivers if not is_test(name)] or ([] if starts else drivers)
    drivers = [name for name in drivers if stem(name) == "main"] or drivers
    if len(drivers) > 1 and not (starts or kata.project.run):
        message = f"the program could start in {' or '.join(drivers[:4])}. Name one under `main`."
        raise KataError(Fault(kata.folder / "kata.yaml", 1, message))
    return drivers[0] if len(drivers) == 1 else ""


def sources_among(files: Files, language: Language) -> dict[str, bytes]:
    endings = (*language.endings, *language.headers)
    return {name: text for name, text in files.items() if ending(name) in endings}


def _names_for(name: str) -> set[str]:
    """A package's first file is imported by its folder's name."""
    is_package = stem(name) in ("__init__", "index") and "/" in name
    return {name.split("/")[-2].lower() if is_package else stem(name)}
