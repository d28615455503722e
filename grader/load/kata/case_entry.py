"""One entry of a cases file, with the means for a kind to read it."""

import os
import re
from pathlib import Path

from grader.errors import Fault
from grader.load.kata.cases import Input
from grader.load.kata.data import Data
from grader.load.yaml.shapes import Entry

NOTHING = Data.of(b"")
MOST_FILE_MB = 24  # A run's folder holds 64.
OUTSIDE = re.compile(r"(^|/)\.{0,2}(/|$)|[\\:\x00-\x1f]|.{200}")  # Matches no file's name.


class CaseEntry:
    """Each method adds what is wrong to `faults`."""

    def __init__(self, keys: Entry, path: Path, file_text: str, faults: list[Fault]) -> None:
        self.keys, self.path, self.file_text, self.faults = keys, path, file_text, faults

    def input(self) -> Input:
        """What every kind may be given: standard input and files."""
        collect = tuple(self.keys.get("writes", ()))
        return Input(self.data("input") or NOTHING, files=self.files("files"), collect=collect)

    def data(self, key: str) -> Data | None:
        """From the key, or from the file that `<key>_file` names."""
        file_key = f"{key}_file"
        self.require_one_of(key, file_key)
        if key in self.keys:
            text = self.keys[key]
            unended = key == "input" and text and not text.endswith("\n")
            return Data.of((text + "\n" if unended else text).encode())
        if file_key in self.keys:
            name = self.keys[file_key]
            try:
                return Data.of(self.path.parent / name, drops_cr=key == "input")
            except OSError as error:
                advice = f"Give its path from the folder of {self.path.name}."
                self.complain(file_key, f"cannot read `{name}`: {error.strerror}. {advice}")
            except ValueError:
                self.complain(file_key, "a file's name cannot hold a null character.")
        return None

    def files(self, key: str) -> tuple[tuple[str, Data], ...]:
        texts: dict[str, str | bytes | Entry] = self.keys.get(key, {})
        for name in texts:
            if OUTSIDE.search(name):
                advice = "Use a name such as data.txt or data/a.txt."
                self.complain(key, f"`{name}` is not a file inside the working folder. {advice}")
            elif any(other.startswith(f"{name}/") for other in texts):
                self.complain(key, f"`{name}` cannot be both a file and a folder.")
        return tuple((name, self._content(given)) for name, given in texts.items())

    def _content(self, given: str | bytes | Entry) -> Data:
        if isinstance(given, str):
            return Data.of(given.encode())
        if isinstance(given, bytes):
            return Data.exactly(given)
        path = self.path.parent / given["from"]
        if "\0" in given["from"] or not path.is_file():
            problem = f"there is no file `{given['from']}`. Give its path from {self.path.name}."
        elif path.stat().st_size > MOST_FILE_MB << 20:
            problem = f"`{given['from']}` passes the limit of {MOST_FILE_MB} MB."
        elif not os.access(path, os.R_OK):
            problem = f"`{given['from']}` cannot be read."
        else:
            return Data.exactly(path)
        self.faults.append(Fault(self.path, given.line, f"case `{self.keys['name']}`: {problem}"))
        return NOTHING

    def require_one_of(self, *keys: str) -> None:
        """At most one."""
        if len(given := [key for key in keys if key in self.keys]) > 1:
            self.complain(given[1], f"it has both `{given[0]}` and `{given[1]}`. Keep one.")

    def complain(self, key: str, message: str) -> None:
        line = self.keys.lines.get(key, self.keys.line)
        fault = Fault(self.path, line, f"case `{self.keys['name']}`: {message}")
        if fault not in self.faults[-5:]:
            self.faults.append(fault)
