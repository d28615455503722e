"""What a student reads: whole sentences with named placeholders, worded through gettext.

    _("This kata does not allow `{name}`.", name=rule)
    ngettext("{count} case fails.", "{count} cases fail.", len(failures))

A sentence is never built from fragments, and no code looks at its words, so that it can be
translated. A literal brace is written twice. `pybabel extract` finds the sentences by these names.
"""

import functools
import gettext

from grader.places import PACKAGE

DOMAIN, LOCALES = "grader", PACKAGE / "locale"


def _(sentence: str, /, **values: object) -> str:
    """Call this when the sentence is needed, never as a module is imported."""
    return _translations().gettext(sentence).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The sentence that fits the count, which is also its placeholder `count`."""
    return _translations().ngettext(singular, plural, count).format(count=count, **values)


def N_(sentence: str) -> str:
    """Marks a sentence in a table, to be given to `_` later."""
    return sentence


@functools.cache
def _translations() -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALES, fallback=True)
