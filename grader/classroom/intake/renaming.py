"""Undoing what Canvas adds to a file's name that it has seen before: `-1`, or a UUID."""

import itertools
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from grader.classroom.course import Course, fold
from grader.classroom.intake.download import Upload
from grader.files import FILE, Item
from grader.load.kata.kata import Kata
from grader.load.submission import MAX_BYTES

UUID = r"-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"


def as_first_named(
    files: Sequence[Upload], items: Mapping[str, Item], kata: Kata, course: Course
) -> list[Upload]:
    """Students number files too: of hw-3.py, hw-3-1.py and hw-4.py, only one has a suffix."""
    families = defaultdict(list)
    for file in files:
        families[re.sub(rf"({UUID}|-\d+)+(?=\.\w+$)", "", file.name)].append(file)
    renamed = []
    for family in families.values():
        rest = {file.name: items[file.entry] for file in files if file not in family}
        known = set(map(fold, ["main", *course.names, *imported_by(rest, kata)]))
        kin = {_spellings(file.name, course)[0] for file in family}
        for file in family:
            names = _spellings(file.name, course)
            likely = [name for name in names if fold(PurePosixPath(name).stem) in known]
            likely += [name for name in reversed(names) if name in kin or len(kin) == 1]
            renamed.append(file._replace(name=likely[0], label=likely[0]))
    return renamed


def imported_by(files: Mapping[str, Item], kata: Kata) -> set[str]:
    """The words in these files that may name another."""
    found: set[str] = set()
    for (name, item), language in itertools.product(files.items(), kata.languages.by_id.values()):
        is_its = name.lower().endswith((*language.endings, *language.headers))
        if is_its and language.imports and item.kind == FILE:
            text = item.read(MAX_BYTES).decode(errors="replace")
            for line in re.finditer(language.imports, text, re.MULTILINE):
                found.update(re.findall(r"[\w-]+", line.groupdict("").get("uses", line[0])))
    return found


def _spellings(name: str, course: Course) -> list[str]:
    """The name without a UUID, then with each further suffix taken off. A kata may be lab-1."""
    path = PurePosixPath(name)
    stems = [re.sub(UUID, "", path.stem)]
    while re.search(r".-\d+$", stems[-1]) and not re.search(rf"(?i)({course.pattern})$", stems[-1]):
        stems.append(stems[-1].rpartition("-")[0])
    return [stem + path.suffix for stem in stems]
