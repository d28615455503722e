"""Mistyped test code, in a kata that has no solution to try it on."""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator

from grader.errors import Fault, KataError
from grader.judge.context import case_error
from grader.kinds.code.templates import template_for
from grader.load.kata.cases import Case
from grader.load.kata.kata import Kata
from grader.load.languages.syntax import parse
from grader.load.languages.table import Language
from grader.messages import _
from grader.text import decode

ALIKE = 0.75  # As difflib measures it. Two letters of four may have changed places.


def is_malformed(code: str, language: Language) -> bool:
    """The parser does not know macros, so only a compiler's refusal makes this certain."""
    body = re.sub(template_for(language.id).imports, "", code, flags=re.MULTILINE)
    forms = (body, f"{{{body}\n;}}")
    return all(parse(language, form.encode()).has_error for form in forms)


def malformed(case: Case, complaint: str) -> KataError:
    what = _("its test code has a syntax error")
    return case_error(case, what, complaint, _("Your teacher needs to correct it."))


def require_asked_for(
    name: str, case: Case, codes: Iterable[str], kata: Kata, defined: Collection[str]
) -> None:
    """The case uses a name that the program lacks. Raises KataError if it looks like a slip.

    `codes` are those of all the cases, and `defined` the names that the program has.
    """
    if name in (told := _told(kata)):
        return
    used = [set(re.findall(r"\w+", code)) for code in codes]
    written = set(defined).intersection(set().union(*used))
    others = {*defined, *_quoted(kata), *template_for(kata.allowed[0]).library.split()}.union(*used)
    is_alone = sum(name in words for words in used) == 1
    if (written and written <= told) or (is_alone and _nearest(name, others)):
        raise case_error(
            case,
            _("its test code may be mistyped"),
            _("it uses `{name}`, which neither the statement nor your program has", name=name),
            _("Your teacher needs to correct it, name it in the statement, or add a solution."),
        )


def doubts(kata: Kata, cases: Iterable[Case]) -> Iterator[Fault]:
    """What can be seen with no program at all."""
    language, told, quoted = kata.languages.by_id[kata.allowed[0]], _told(kata), _quoted(kata)
    library = template_for(language.id).library.split()
    for case in cases:
        if is_malformed(case.input.code, language):
            yield case.fault("its `code` seems to have a syntax error. A solution would prove it.")
        for name in sorted({*re.findall(r"(\w+)\(", case.input.code)} - {*told, *library}):
            if meant := _nearest(name, quoted):
                yield case.fault(f"its `code` calls `{name}`, but the statement has `{meant}`.")


def _nearest(name: str, others: Iterable[str]) -> str:
    lowered = {each.lower(): each for each in sorted(others) if each != name}
    close = difflib.get_close_matches(name.lower(), lowered, 1, ALIKE)
    return lowered[close[0]] if close else ""


def _statement(kata: Kata) -> str:
    folders = [kata.folder, kata.folder.parent] if kata.project.is_part else [kata.folder]
    paths = (path for folder in folders for path in folder.glob("README*.md"))
    return "\n".join(decode(path.read_bytes()) for path in paths)


def _told(kata: Kata) -> set[str]:
    """The words that students are given."""
    texts = (_statement(kata), *map(decode, kata.project.supplied.values()))
    return {word for text in texts for word in re.findall(r"\w+", text)}


def _quoted(kata: Kata) -> set[str]:
    """The statement's words that are written as code."""
    pieces = re.findall(r"`[^`]+`|\w+\(", _statement(kata))
    return set(re.findall(r"\w+", " ".join(pieces)))
