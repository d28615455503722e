"""Writing a report to a file, without ever losing what a person wrote."""

import itertools
import os
import re
import shutil
from pathlib import Path

from grader import cache
from grader.errors import UsageError
from grader.load.languages.table import load_languages
from grader.messages import _
from grader.places import short, workspace
from grader.text import decode

# The last line of a report in a file, by which an edit is noticed on any machine. JSON has no
# place for one, so its checksum is kept in the cache.
SEALS = {
    "table": "\nreport {}\n",
    "markdown": "\n<!-- report {} -->\n",
    "junit": "<!-- report {} -->\n",
}
SEAL = re.compile(
    r"(?m)^(?:<!-- )?report ([0-9a-f]{12})(?: -->)?$(?![\s\S]*^(<!-- )?report \w{12})"
)
# How a report begins in each format, in this release and the earlier ones.
OPENING = r"""(?x)
      (.{50,79}\n|.*·.*\n){0,3} (.*·\ )?kata\s[0-9a-f]{12}\n     # A table. Its heading may wrap.
    | (.{50,79}\n){0,3} .*·(?s:.*)\nScore:\ .*\ points.*\n\Z     # One cut to fit a screen.
    | \#\#\ .+:\ [\d.]+%\n\n.+\ ·\ kata\ [0-9a-f]{12}\n          # Markdown.
    | \|\ Submission\ +\|\ Score\ +\|\n
    | (\*\*)?(There\ is\ no\ submission\ to\ grade\.|Could\ not\ grade\ .+:(\*\*)?\n)
    | \{\s*"schema":\ (1,\s*"(kata|results)"|"classroom50/)
    | \{\s*"score":\ [\d.e+-]+,\s*"output":
    | <\?xml\ .*\n<testsuites\ tests=
    """


def protect(file: Path | None) -> None:
    """Refuse a program, or a file of a kata, as the place for a report, even to add to it."""
    if file and file.is_file():
        precious = {".yaml", ".yml", ".in", ".ans", *load_languages(workspace()).endings}
        beside = file.resolve().parent
        is_statement = file.resolve().name == "README.md" and any(beside.glob("cases*.y*ml"))
        if file.suffix.lower() in precious or is_statement:
            message = _("A report would overwrite {file}. Choose another file.", file=short(file))
            raise UsageError(message)


def require_replaceable(file: Path | None) -> None:
    """Only an empty file or a report may be replaced, and not one that was plainly written in."""
    protect(file)
    if not (file and (text := _read(file))):
        return
    if seal := SEAL.search(text):
        if seal[1] != _checksum(text[: seal.start()] + text[seal.end() :]):
            message = _(
                "A report would overwrite {file}, which has been edited since the grader wrote "
                "it. Choose another file, or delete that one.",
                file=short(file),
            )
            raise UsageError(message)
    elif not re.match(OPENING, f"{text}\n"):
        message = _(
            "A report would overwrite {file}, which is not an earlier report. "
            "Choose another file, or delete that one.",
            file=short(file),
        )
        raise UsageError(message)


def write_report(file: Path, text: str, format_name: str) -> Path | None:
    """Returns where the earlier report was copied to, if nothing proves that it is unedited."""
    require_replaceable(file)
    kept = None
    earlier = _read(file)
    if earlier and not SEAL.search(earlier) and cache.recall(_key(file)) != _checksum(earlier):
        names = (file.with_name(f"{file.name}.old{number}") for number in itertools.count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        shutil.copyfile(file, kept)
    if format_name in SEALS:
        text += SEALS[format_name].format(_checksum(text))
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    cache.store(_key(file), _checksum(text))
    return kept


def _read(file: Path) -> str:
    return decode(file.read_bytes()).replace("\r\n", "\n").strip() if file.is_file() else ""


def _checksum(text: str) -> str:
    return cache.digest(text.replace("\r\n", "\n").strip())[:12]


def _key(file: Path) -> object:
    return ("report", str(file.resolve()))
