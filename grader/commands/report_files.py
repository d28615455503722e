"""Writing a report to a file, without ever losing what a person wrote."""

import re
from pathlib import Path

from grader import cache
from grader.errors import UsageError
from grader.load.languages.table import load_languages
from grader.places import short, workspace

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
            raise UsageError(f"A report would overwrite {short(file)}. Choose another file.")


def require_replaceable(file: Path | None) -> None:
    """Only an empty file, or a report as the grader left it, may be replaced."""
    protect(file)
    if not (file and file.is_file()):
        return
    text = file.read_text(encoding="utf-8-sig", errors="replace").strip()
    if text and not re.match(OPENING, f"{text}\n"):
        reason = "is not an earlier report"
    elif text and cache.recall(_key(file)) not in (None, cache.digest(text)):
        reason = "has been edited since the grader wrote it"
    else:
        return
    raise UsageError(
        f"A report would overwrite {short(file)}, which {reason}. "
        "Choose another file, or delete that one."
    )


def write_report(file: Path, text: str, for_people: bool) -> None:
    """A report that is `for_people` may be written in, so its content is remembered."""
    require_replaceable(file)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    cache.store(_key(file), cache.digest(text.strip()) if for_people else None)


def _key(file: Path) -> object:
    return ("report", str(file.resolve()))
