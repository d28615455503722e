"""Starts .po files, and keeps them up to date in a layout that merges well."""

import io
import re
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from grader.errors import UsageError
from grader.places import short
from grader.text import decode

# Babel's lines of the header that change with every update, or that nobody has filled in.
IDLE_HEADERS = re.compile(
    rb'(?m)^"((Project-Id|Report|POT?|MIME|Content-Transfer|Generated)-.*|.*@(ADDRESS|li.org)>.*)\n'
)


def read_catalogue(path: Path) -> Catalog:
    """An empty one, if there is no such file."""
    try:
        if not path.exists():
            return Catalog(locale=path.stem, header_comment="", fuzzy=False)
        lines = io.StringIO(decode(path.read_bytes(), "strict"), newline=None)
        return read_po(lines, locale=path.stem, abort_invalid=True)
    except (ValueError, PoFileError, UnknownLocaleError) as error:
        raise UsageError(f"{short(path)} cannot be read: {error}") from error


def updated(old: Catalog, template: Catalog, only_translated: bool = False) -> Catalog:
    """The template's messages with the old translations. The other old ones become obsolete."""
    new = _like(old)
    known = {_key(each): each for each in (*old.obsolete.values(), *old) if each.id}
    for message in sorted((each for each in template if each.id), key=_place):
        before = known.pop(_key(message), None)
        if only_translated and not before:
            continue
        files = [(file, None) for file in sorted({file for file, _line in message.locations})]
        entry = Message(message.id, "", files[:3], auto_comments=message.auto_comments)  # type: ignore[arg-type]
        entry.flags.clear()
        if before and is_translated(before):
            entry.string, entry.user_comments = before.string, before.user_comments
            if before.fuzzy or before.id != message.id:
                entry.flags.add("fuzzy")
            if before.pluralizable != entry.pluralizable:
                entry.string = forms_of(before.string)[0]
        if entry.pluralizable and isinstance(entry.string, str):
            entry.string = (entry.string,) * new.num_plurals
        new[entry.id] = entry
    new.obsolete.update((key, each) for key, each in known.items() if is_translated(each))
    return new


def only(old: Catalog, wanted: Catalog) -> Catalog:
    """Just these messages' translations, without the translator's remarks."""
    new = _like(old)
    new.header_comment = ""
    for message in (each for each in old if each.id and _key(each) in wanted and not each.fuzzy):
        new.add(message.id, message.string).flags.clear()
    return new


def as_bytes(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_po(file, catalogue, width=0, include_lineno=False)
    return IDLE_HEADERS.sub(b"", file.getvalue()).strip() + b"\n"


def forms_of(text: "str | list[str] | tuple[str, ...] | None") -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def is_translated(message: Message) -> bool:
    return all(forms_of(message.string))


def _like(old: Catalog) -> Catalog:
    new = Catalog(locale=old.locale_identifier, fuzzy=False)
    new.mime_headers = old.mime_headers
    new.charset, new.header_comment = "utf-8", old.header_comment
    return new


def _key(message: Message) -> str:
    return forms_of(message.id)[0]


def _place(message: Message) -> tuple[str, str]:
    return min(file for file, _line in message.locations), _key(message)
