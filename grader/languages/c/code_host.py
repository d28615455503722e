"""Chooses the files that C or C++ test code includes. The other sources are linked as usual."""

import posixpath
import re
from typing import Any

from grader.load.languages.harnesses import FOLDER
from grader.load.languages.index import FileIndex
from grader.load.languages.syntax import descendants, parse, text_of
from grader.load.submission import Submission
from grader.load.submission.sources import ending


def prepare(source: Submission, code: str) -> tuple[dict[str, bytes], dict[str, Any]]:
    """After the main file comes each header, and then each source, that has a further name."""
    language, files = source.language, source.sources
    query, wanted = FOLDER / language.id / "rules.scm", set(re.findall(r"\w+", code))
    words = {name: FileIndex(language, query, name, text).words for name, text in files.items()}
    defined = {
        name: {w.text for w in own if not w.scope and (w.is_definition or "variable" in w.roles)}
        for name, own in words.items()
    }
    names = {
        name: {text_of(n) for n in descendants(parse(language, text)) if "identifier" in n.type}
        for name, text in files.items()
    }
    headers = [name for name in files if ending(name) in language.headers]
    includes = [source.main]
    for name in (*headers, *source.helpers):
        seen = _with_included(includes, files)
        offered = names[name] if name in headers else defined[name]
        if name not in seen and offered & wanted - {n for each in seen for n in names[each]}:
            includes.append(name)
    return dict(source.files), {"includes": includes, "defined": set().union(*defined.values())}


def _with_included(first: list[str], files: dict[str, bytes]) -> list[str]:
    found = list(first)
    for name in found:  # It grows meanwhile.
        others = (other for other in files if other not in found)
        found += [o for o in others if f'{posixpath.basename(o)}"'.encode() in files[name]]
    return found
