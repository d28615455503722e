"""The language table: the shipped file, then each repository's own languages.yaml over it."""

import fnmatch
import functools
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from grader import cache
from grader.errors import Fault, KataError, UsageError, suggestion
from grader.load.languages.formats import LANGUAGES
from grader.load.languages.formats import Language as Language
from grader.load.yaml.shapes import read_file
from grader.load.yaml.tree import read_text
from grader.messages import _
from grader.places import PACKAGE


class Languages(NamedTuple):
    by_id: dict[str, Language]
    ignore: tuple[str, ...]
    left_by_tools: tuple[str, ...]  # The key `litter`.

    @property
    def endings(self) -> set[str]:
        """Of every kind of source file, headers included."""
        return {end for each in self.by_id.values() for end in (*each.endings, *each.headers)}

    def ignores(self, name: str) -> bool:
        return any(fnmatch.fnmatch(name, pattern) for pattern in self.ignore)

    def named(self, language_id: str) -> Language:
        spellings = {each.name.lower(): each for each in self.by_id.values()} | self.by_id
        if (language := self.by_id.get(language_id) or spellings.get(language_id.lower())) is None:
            ending = [each.id for each in self.by_id.values() if f".{language_id}" in each.endings]
            advice = suggestion(ending[0] if ending else language_id, self.by_id)
            problem = _("There is no language called `{name}`.", name=language_id)
            raise UsageError(f"{problem} {advice}")
        return language


def named_first(languages: Iterable[Language], contents: Iterable[bytes]) -> list[Language]:
    """Those whose id is in a `#!` line come first, the most exact before the others."""
    lines = b"".join(each[:200].partition(b"\n")[0] for each in contents if each[:2] == b"#!")
    return sorted(languages, key=lambda each: -len(each.id) if each.id.encode() in lines else 0)


def load_languages(*roots: Path) -> Languages:
    paths = [PACKAGE / "languages.yaml", *(root / "languages.yaml" for root in roots)]
    stamps = {path: path.stat().st_mtime_ns for path in paths if path.is_file()}
    return _load(tuple(stamps.items()))


@functools.lru_cache(maxsize=4)
def _load(stamps: Sequence[tuple[Path, int]]) -> Languages:
    # Checking every language's patterns would take longer than grading a small program.
    paths = [path for path, _stamp in stamps]
    key = "languages", [(str(path), read_text(path)) for path in paths]
    table, ignore, left_by_tools = cache.remember(key, lambda: _read(paths))
    read = functools.cache(lambda path: read_text(Path(path)))
    for fields in table.values():
        copies = {name: read(path) for name, path in fields.pop("copy", {}).items()}
        fields["files"] = {**fields.get("files", {}), **copies}
    by_id = {
        name: Language(**fields, entry_as_loaded=Language(**fields))
        for name, fields in table.items()
    }
    return Languages(by_id, tuple(ignore), tuple(left_by_tools))


def _read(paths: Iterable[Path]) -> tuple[dict[str, dict[str, Any]], list[str], list[str]]:
    table: dict[str, dict[str, Any]] = {}
    ignore: list[str] = []
    left_by_tools: list[str] = []
    faults: list[Fault] = []
    for path in paths:
        file = read_file(path, LANGUAGES, faults)
        ignore += file.get("ignore", [])
        left_by_tools += file.get("litter", [])
        for name, entry in file.get("languages", {}).items():
            like = entry.pop("like", name)
            if like != name and like not in table:
                message = f"there is no language `{like}`. {suggestion(like, table)}"
                faults.append(Fault(path, entry.lines["like"], message))
                continue
            inherited = {**table.get(like, {}), "name": table.get(name, {}).get("name", name)}
            fields = {**inherited, **entry, "id": name}
            if entry.keys() & {"run", "build", "find", "files", "copy"}:
                fields["fork"] = entry.get("fork", {})  # It may not be the same interpreter.
            if entry.keys() & {"run", "build"}:
                fields["shared_run"] = entry.get("shared_run", {})  # Its host imitates those two.
            if "build" in entry:
                fields["rewrite"] = entry.get("rewrite", [])  # It suits one compiler.
            if "version" in entry or (like != name and entry.keys() & {"find", "run"}):
                fields["minimum"] = entry.get("minimum", {})  # Other tools have other numbers.
            for key in ("find", "env", "install"):
                fields[key] = {**inherited.get(key, {}), **entry.get(key, {})}
            # They add to the inherited ones, which the inherited commands need.
            texts, copies = entry.get("files", {}), entry.get("copy", {})
            kept = {new: old for new, old in inherited.get("copy", {}).items() if new not in texts}
            fields["files"] = {**inherited.get("files", {}), **texts}
            fields["copy"] = kept | {new: str(path.parent / old) for new, old in copies.items()}
            if "explain" in entry:
                fields["explain"] = str(path.parent / entry["explain"])
            for key in ("endings", "headers"):
                fields[key] = ["." + end.lstrip("*.").lower() for end in fields.get(key, [])]
            for key in fields.keys() & {"time_factor", "memory_allowance", "stack_limit"}:
                fields[key] = float(fields[key])
            if not (fields["endings"] and fields.get("run")):
                message = f"the language `{name}` needs both `endings` and `run`."
                faults.append(Fault(path, entry.line, message))
            table[name] = fields
    if faults:
        raise KataError(*faults)
    return table, ignore, left_by_tools
