"""What a student reads: whole sentences with named placeholders, worded through gettext.

    _("This kata does not allow `{name}`.", name=rule)
    ngettext("{count} case fails.", "{count} cases fail.", len(failures))

A sentence is never built from fragments, and no code looks at its words, so that it can be
translated. A literal brace is written twice. `nox -s messages` finds the sentences by these names.
"""

import functools
import gettext
import io
import os
import re
import string
import sys
from pathlib import Path

from grader.places import PACKAGE, workspace
from grader.text import decode

ENGLISH, LOCALES = "en", PACKAGE / "locale"
# Such as `ko`, `pt-BR` or `ko_KR.UTF-8`.
LOCALE_NAME = re.compile(r"(?i)([a-z]{2,3})(?:[_-]([a-z0-9]+))?(?:[.@-].*)?")


def _(sentence: str, /, **values: object) -> str:
    """Call this when the sentence is needed, never as a module is imported."""
    return translate(sentence).format(**values)


def translate(text: str) -> str:
    """For a text from YAML that has no placeholders, and whose braces are its own."""
    return text and _translations().gettext(text)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The sentence that fits the count, which is also its placeholder `count`."""
    return _translations().ngettext(singular, plural, count).format(count=count, **values)


def N_(sentence: str) -> str:
    """Marks a sentence in a table, to be given to `_` later."""
    return sentence


def language() -> str:
    """The language of messages. It belongs in the key of whatever keeps a worded message."""
    return next((path.stem for path in _catalogues()), ENGLISH)


def forget() -> None:
    """Makes the next message look at the environment and the catalogues again."""
    _catalogues.cache_clear()
    _translations.cache_clear()


def placeholders(sentence: str) -> set[str]:
    """Raises ValueError at a stray brace."""
    return {name for _text, name, *_how in string.Formatter().parse(sentence) if name is not None}


def _wanted() -> list[str]:
    """Locales' names, the preferred one first, by the rules of GNU gettext."""
    if chosen := os.environ.get("KATA_LANG"):
        return [chosen]
    system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not system:
        import ctypes
        import locale

        system = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    preferred = os.environ.get("LANGUAGE", "").split(":") if LOCALE_NAME.fullmatch(system) else []
    return [*preferred, system]


@functools.cache
def _catalogues() -> list[Path]:
    """Those of the first language that has any. A course's own comes before the grader's."""
    for name in filter(None, map(LOCALE_NAME.fullmatch, _wanted())):
        base, region = name[1].lower(), (name[2] or "").upper()
        if base == ENGLISH:
            break
        files = [f"{base}_{region}.po", f"{base}.po"]
        paths = [folder / file for folder in (workspace() / "locale", LOCALES) for file in files]
        if found := list(filter(os.path.isfile, paths)):
            return found
    return []


@functools.cache
def _translations() -> gettext.NullTranslations:
    chain = gettext.NullTranslations()
    for path in _catalogues():
        chain.add_fallback(_read(path))
    return chain


def _read(path: Path) -> gettext.NullTranslations:
    """A faulty translation must not stop a grading, so English stands in for it."""
    import logging

    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    try:
        lines = io.StringIO(decode(path.read_bytes(), "strict"), newline=None)
        catalogue = pofile.read_po(lines, abort_invalid=True)
        catalogue.charset = "utf-8"
        for message in list(catalogue):
            if message.id and not _agree(message.id, message.string or ""):
                catalogue.delete(message.id, message.context)
        mofile.write_mo(compiled, catalogue)
        return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
    except (OSError, ValueError, pofile.PoFileError) as error:
        logging.getLogger(__name__).warning("The translation %s cannot be read: %s", path, error)
        return gettext.NullTranslations()


Forms = str | list[str] | tuple[str, ...]


def _agree(english: Forms, translated: Forms) -> bool:
    """Whether each form has the placeholders of the English. A plural may leave out its count."""

    def fields(forms: Forms) -> list[set[tuple[str | None, ...]]]:
        parsed = map(string.Formatter().parse, [forms] if isinstance(forms, str) else forms)
        return [{part[1:] for part in parts if part[1] is not None} for parts in parsed]

    try:
        allowed, forms = set().union(*fields(english)), fields(translated)
    except ValueError:
        return False
    needed = allowed if isinstance(english, str) else set.intersection(*fields(english))
    if not isinstance(english, str):
        needed = {field for field in needed if field[0] != "count"}
        allowed.add(("count", "", None))
    return all(needed <= form <= allowed for form in forms)
