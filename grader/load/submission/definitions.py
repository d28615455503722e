"""Which of a folder's files define the functions and classes that a kata's cases use."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import IntEnum
from pathlib import Path

from grader.errors import Scattered, SeveralPrograms, SubmissionError
from grader.load.kata.kata import Kata
from grader.load.languages.index import FileIndex, Word
from grader.load.languages.table import Language
from grader.load.submission.entry_points import entry_points, name_key
from grader.load.submission.sources import has_entry, imported_words, is_test, stem
from grader.messages import _

LONGEST_CHAIN = 20  # Of files that each need the next. Past it, every helper is built.


class Claim(IntEnum):
    """How surely a file defines a name."""

    NONE = 0
    POSSIBLE = 1  # A variable, a default export, or a function that a call cannot reach.
    METHOD = 2  # In a language whose harness makes an object to call it on.
    SURE = 3


class Definitions:
    """`work` are the sources that are not untouched starters. Messages call the folder `path`."""

    def __init__(
        self,
        sources: Mapping[str, bytes],
        headers: Mapping[str, bytes],
        work: list[str],
        language: Language,
        query: Path,
        kata: Kata,
    ) -> None:
        self.sources, self.headers, self.language = sources, headers, language
        self.contents = {**sources, **headers}
        self.entry, self.module = entry_points(kata), kata.module.lower()
        self.indexes = {n: FileIndex(language, query, n, text) for n, text in self.contents.items()}
        self.imports = {n: imported_words(text, language) for n, text in self.contents.items()}
        self.claims = {name: dict(sorted(self._claims(name))) for name in self.contents}
        self.starters = [name for name in sources if name not in work]
        self.work = [name for name in work if not is_test(name) or stem(name) == self.module]
        if not any(Claim.SURE in self._with_headers(name).values() for name in self.work):
            self.work = work
        claims = {name: self._with_headers(name) for name in self.work}
        best: dict[str, Claim] = defaultdict(lambda: Claim.NONE)
        for key, claim in (pair for each in claims.values() for pair in each.items()):
            best[key] = max(best[key], claim)
        least = Claim.METHOD if max(best.values(), default=0) >= Claim.METHOD else Claim.POSSIBLE
        self.is_sure = least > Claim.POSSIBLE
        # The names for which each file is among the surest.
        self.definers = {
            name: keys
            for name, own in claims.items()
            if (keys := {key for key in own if least <= own[key] == best[key]})
        }
        self.defined: set[str] = set().union(*self.definers.values())

    def module_to_load(self, path: str) -> str:
        """For a language that loads one file: that which defines, or else imports, every name."""
        namesakes = [name for name in self.work if stem(name) == self.module and self._offers(name)]
        if len(namesakes) == 1:
            return namesakes[0]
        whole = [name for name in self.definers if self.definers[name] == self.defined]
        whole = whole or [name for name in self.work if self._offers(name) >= self.defined]
        if not whole:
            raise self._scattered(path)
        whole = [name for name in whole if name in namesakes] or whole
        users = [a for a in whole if any(stem(b) in self.imports[a] for b in whole if b != a)]
        if not self.is_sure:  # As in `total = lab.run()`.
            whole = [name for name in whole if name not in users] or whole
        elif len(users) == 1 and len(whole) == 2 and not self._is_program(users[0]):
            whole = users  # It wraps the other.
        return self._only(whole, path)

    def files_to_link(self, path: str) -> list[str]:
        """For a language that builds files together: one definition of each name."""
        chosen: list[str] = []
        covered: set[str] = set()
        for name in sorted(self.definers, key=lambda each: -len(self.definers[each])):
            if (keys := self.definers[name]) <= covered:
                continue
            rivals = [other for other in self.definers if self.definers[other] == keys]
            if keys & covered:
                raise SeveralPrograms(path, [*chosen, name])
            pair = rivals if len(rivals) == 2 else []
            wrappers = [a for a in pair if set(pair) <= set(self.with_what_they_need([a]))]
            chosen.append(wrappers[0] if wrappers else self._only(rivals, path))
            covered |= keys
        given = (name for name in self.starters if not covered & self.claims[name].keys())
        return chosen + [name for name in given if Claim.SURE in self.claims[name].values()]

    def programs_with_them(self, programs: list[str], path: str) -> list[str]:
        """For a kata that both runs the program and calls its functions."""
        if self.language.links:
            fit = [p for p in programs if self.definers.keys() & set(self.with_what_they_need([p]))]
            return fit or programs
        fit = [name for name in programs if self._offers(name) >= self.defined]
        if self.is_sure and not fit:
            raise self._scattered(path, *programs)
        return fit or programs

    def with_what_they_need(self, names: list[str]) -> list[str]:
        """The sources to build. Another exercise may not compile, or may repeat a name."""
        found = dict.fromkeys(names)
        waiting = [name for name in self.contents if name not in found]
        for _step in range(LONGEST_CHAIN):
            words = [word for name in found for word in self.indexes[name].words]
            imported = {word for name in found for word in self.imports[name]}
            added = [name for name in waiting if name in self.headers and stem(name) in imported]
            added = added or self._suppliers(words, list(found), waiting, imported)
            if not added:
                return [name for name in found if name in self.sources]
            found |= dict.fromkeys(added)
            waiting = [name for name in waiting if name not in found]
        rest = (name for name in waiting if not (is_test(name) or self._is_program(name)))
        return [name for name in (*found, *rest) if name in self.sources]

    def _suppliers(
        self, words: list[Word], found: list[str], waiting: list[str], imported: set[str]
    ) -> list[str]:
        """The waiting sources that define something which those found use and lack."""
        texts = {word.text for word in words}
        externs = {(word.block.file, word.row) for word in words if word.text == "extern"}
        declared = {
            w.text for w in words if "declared" in w.roles or (w.block.file, w.row) in externs
        }
        lacking = texts - {word.text for word in words if word.is_definition} - {"main"}
        headers = {stem(name) for name in found if name in self.headers}
        folders = set(map(posixpath.dirname, found))
        offers: dict[str, list[str]] = defaultdict(list)
        added = []
        for name in (name for name in waiting if name in self.sources):
            own = [word for word in self.indexes[name].words if _is_public(word)]
            is_program = self._is_program(name)
            for word in own:
                if "class" in word.roles or "extension" in word.block.roles:
                    is_needed = word.text in (texts if "partial" in texts else lacking)
                elif "function" in word.roles and not is_program:
                    is_needed = word.text in lacking
                else:
                    is_needed = word.text in lacking & declared
                offers[word.text] += [name] if is_needed else []
            is_apart = is_program or is_test(name) or name in self.definers or name in self.starters
            is_pasted = bool(self.language.headers) and stem(name) in imported - headers
            is_companion = not own or bool(headers & self.imports[name])
            if is_pasted or (is_companion and not is_apart):
                added.append(name)
        for text, names in offers.items():
            names = [name for name in names if posixpath.dirname(name) in folders] or names
            named = [name for name in names if stem(name) in (text.lower(), *headers)]
            added += names if "partial" in texts else named or names
        return added

    def _claims(self, name: str) -> Iterator[tuple[str, Claim]]:
        index, wanted = self.indexes[name], self.entry.definitions
        for word in index.words:
            if (key := name_key(word.text)) in wanted:
                if word.is_definition and not word.scope:
                    yield key, self._claim_of(word)
                elif word.is_definition or (word.roles & {"variable", "field"} and not word.scope):
                    yield key, Claim.POSSIBLE
        if index.has("default"):
            for key in wanted:
                yield key, Claim.SURE if key == name_key(stem(name)) else Claim.POSSIBLE

    def _claim_of(self, word: Word) -> Claim:
        owner = word.block.parent
        while owner and owner.kind == "statement":
            owner = owner.parent
        if "method" not in word.roles or (owner and owner.title == "Solution"):
            return Claim.SURE
        return Claim.METHOD if self.language.links else Claim.POSSIBLE

    def _included(self, name: str) -> list[str]:
        found = [name]
        for each in found:  # It grows meanwhile.
            found += [h for h in self.headers if stem(h) in self.imports[each] and h not in found]
        return found

    def _with_headers(self, name: str) -> dict[str, Claim]:
        return dict(
            sorted(pair for each in self._included(name) for pair in self.claims[each].items())
        )

    def _offers(self, name: str) -> set[str]:
        """The names that it defines, or imports so that they are its own too."""
        index = self.indexes[name]
        bound = {name_key(w.text) for w in index.words if w.roles & {"declared", "assigned"}}
        if index.has("wildcard"):
            bound.update(*(v for k, v in self.definers.items() if stem(k) in self.imports[name]))
        return (bound | self.claims[name].keys()) & self.entry.definitions

    def _only(self, names: list[str], path: str) -> str:
        """Of files that define the same: any, if they are copies, or the one that is in use."""

        def origin(name: str) -> frozenset[bytes]:
            own = (each for each in self._included(name) if self.claims[each])
            return frozenset(b" ".join(self.contents[each].split()) for each in own)

        if len(set(map(origin, names))) == 1:
            return min(names, key=lambda name: (is_test(name), self._is_program(name), len(name)))
        used = [
            n for n in names if any(stem(n) in v for k, v in self.imports.items() if k not in names)
        ]
        if len(used) != 1:
            raise SeveralPrograms(path, names)
        return used[0]

    def _is_program(self, name: str) -> bool:
        return has_entry(self.contents[name], self.language)

    def _scattered(self, path: str, *programs: str) -> SubmissionError:
        message = _(
            "In {path}, what the kata runs and calls is spread over several files: {names}. "
            "Put it in one file, or import each function by its name into your main file.",
            path=path,
            names=", ".join(list(dict.fromkeys([*programs, *self.definers]))[:8]),
        )
        return Scattered(message)


def _is_public(word: Word) -> bool:
    """Whether it is defined where another file can use it."""
    block = word.block
    if block.name is word and block.parent:
        return block.parent.kind == "file" or "extension" in block.roles
    return block.kind == "file" and bool(word.roles & {"class", "variable"})
