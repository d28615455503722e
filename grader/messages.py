"""What a student reads: whole sentences with named placeholders, worded through gettext.

    _("This kata does not allow `{name}`.", name=rule)
    ngettext("{count} case fails.", "{count} cases fail.", len(failures))

A sentence is never built from fragments, and no code looks at its words, so that it can be
translated. A literal brace is written twice. `kata messages` finds the sentences by these names.
"""

import contextlib
import contextvars
import functools
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.places import PACKAGE, workspace
from grader.po import Translations, read_translations

ENGLISH, LOCALES = "en", PACKAGE / "locale"
# Such as `ko`, `pt-BR` or `ko_KR.UTF-8`.
LOCALE_NAME = re.compile(r"(?i)([a-z]{2,3})(?:[_-]([a-z0-9]+))?(?:[.@-].*)?")


class Locale(NamedTuple):
    """A language of messages. The default is English."""

    tags: tuple[str, ...] = ()  # As in files' names, the most exact first: `pt_BR`, then `pt`.
    catalogues: tuple[Path, ...] = ()  # The first that has a message words it.

    @property
    def name(self) -> str:
        present = {path.stem for path in self.catalogues}
        return next((tag for tag in self.tags if tag in present), ENGLISH)

    def catalogues_in(self, folder: Path) -> tuple[Path, ...]:
        paths = (folder / "locale" / f"{tag}.po" for tag in self.tags)
        return tuple(filter(os.path.isfile, paths))

    def version_of(self, path: Path) -> Path:
        """README.ko.md for README.md, if there is such a file, and otherwise the same path."""
        versions = (with_tag(path, tag) for tag in self.tags)
        return next(filter(os.path.isfile, versions), path)


_chosen: contextvars.ContextVar[Locale] = contextvars.ContextVar("locale")


def _(sentence: str, /, **values: object) -> str:
    """Call this when the sentence is needed, never as a module is imported."""
    return translate(sentence).format(**values)


def translate(text: str, catalogues: tuple[Path, ...] | None = None) -> str:
    """For a text that has no placeholders, and whose braces are its own."""
    paths = current().catalogues if catalogues is None else catalogues
    return next(filter(None, (_read(path).singular(text) for path in paths)), text)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The sentence that fits the count, which is also its placeholder `count`."""
    found = (_read(path).plural(singular, plural, count) for path in current().catalogues)
    sentence = next(filter(None, found), singular if count == 1 else plural)
    return sentence.format(count=count, **values)


def N_(sentence: str) -> str:
    """Marks a sentence in a table, to be given to `_` later."""
    return sentence


def current() -> Locale:
    return _chosen.get(None) or users_locale()


def language() -> str:
    """The language of messages. It belongs in the key of whatever keeps a worded message."""
    return current().name


@contextlib.contextmanager
def speaking(locale: Locale) -> Iterator[None]:
    """Words this thread's messages in another language than the user's."""
    token = _chosen.set(locale)
    try:
        yield
    finally:
        _chosen.reset(token)


def locale_named(name: str, course: Path | None = None) -> Locale | None:
    """None unless it is English or has a catalogue. A course's own comes before the grader's."""
    if not (found := LOCALE_NAME.fullmatch(name)):
        return None
    base, region = found[1].lower(), (found[2] or "").upper()
    if base == ENGLISH:
        return Locale()
    locale = Locale((f"{base}_{region}", base) if region else (base,))
    paths = locale.catalogues_in(course or workspace()) + locale.catalogues_in(PACKAGE)
    return locale._replace(catalogues=paths) if paths else None


def translated_locales() -> list[Locale]:
    """Those for which the course or the grader has a catalogue."""
    names = {path.stem for top in (workspace(), PACKAGE) for path in top.glob("locale/*.po")}
    return [each for each in map(locale_named, sorted(names)) if each and each.catalogues]


def course_catalogues() -> list[Path]:
    """What handouts and bundles take along. A kata's own may name its hidden cases."""
    top = workspace()
    is_a_kata = (top / "kata.yaml").exists() or any(top.glob("cases*.y*ml"))
    return [] if is_a_kata else sorted(top.glob("locale/*.po"))


def with_tag(path: Path, tag: str) -> Path:
    stem, _dot, endings = path.name.partition(".")
    return path.with_name(f"{stem}.{tag}.{endings}")


def forget() -> None:
    """Makes the next message look at the environment and the catalogues again."""
    users_locale.cache_clear()
    _read.cache_clear()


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
def users_locale() -> Locale:
    return next(filter(None, map(locale_named, _wanted())), Locale())


@functools.lru_cache(maxsize=64)
def _read(path: Path) -> Translations:
    """A faulty translation must not stop a grading, so English stands in for it."""
    try:
        return read_translations(path)
    except (OSError, ValueError) as error:
        import logging

        logging.getLogger(__name__).warning("The translation %s cannot be read: %s", path, error)
        return Translations({})
