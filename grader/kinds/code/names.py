"""The functions that test code calls and a submission has yet to write."""

import difflib
from collections.abc import Iterable, Iterator, Mapping

from grader.load.languages.harnesses import rules_for
from grader.load.languages.index import FileIndex, Word
from grader.load.languages.table import Language, Languages
from grader.messages import _


class Names:
    def __init__(self, language: Language, known: Languages, files: Mapping[str, bytes]) -> None:
        query = rules_for(language, known)
        assert query
        self._language, self._query = language, query
        self._words = list(self._words_in(files))
        self.mentioned = {word.text for word in self._words}
        defined = [word for word in self._words if word.is_definition]
        self.defined = {word.text for word in defined} - {"main"}
        self.functions = {w.text for w in defined if "function" in w.roles and not w.scope}

    def called_by(self, code: str) -> list[str]:
        """Those of its functions that the code calls by their bare names."""
        words = list(self._words_in({"code": code.encode()}))
        own = {word.text for word in words if word.is_definition or "variable" in word.roles}
        called = (word.text for word in words if "call" in word.roles and not word.receiver)
        return [name for name in dict.fromkeys(called) if name in self.functions - own]

    def why_missing(self, name: str, asked: Iterable[str]) -> str:
        """A name that the kata also asks for is no misspelling of this one."""
        told = _("Your program has no `{name}`, which the test code uses.", name=name)
        lowered = {each.lower(): each for each in sorted(self.defined - {name, *asked})}
        if close := difflib.get_close_matches(name.lower(), lowered, 1, 0.7):
            return f"{told} " + _("It has `{name}`: check the spelling.", name=lowered[close[0]])
        return told

    def _words_in(self, files: Mapping[str, bytes]) -> Iterator[Word]:
        for name, content in files.items():
            yield from FileIndex(self._language, self._query, name, content).words
