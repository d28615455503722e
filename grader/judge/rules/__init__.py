"""`forbid` and `require`, checked on syntax trees. Each language's rules.scm names the parts.

    @loop                    the keyword of a loop or a comprehension
    @function, @method       a name that is defined, and is called alone or after a dot
    @body, @list             beside those, the whole definition and its parameters
    @class, @variable, @field   other names that are defined
    @defined                 a function's name that may be neither, for unmade.py
    @call, @list             a name that is called, and its arguments
    @member, @receiver       a name after a dot, and what is before the dot
    @words                   text that the parser leaves unread, such as a macro's

Only what is certain breaks a rule. Where a name may be the student's own, it is taken to be.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tree_sitter import Node

from grader.errors import Fault, KataError
from grader.load.kata.kata import Kata
from grader.load.languages.harnesses import rules_for
from grader.load.languages.syntax import ancestors, descendants, matches, parse, text_of
from grader.load.submission import Submission
from grader.result import Note, Verdict

SELF = ("self", "this", "cls")
PROSE = re.compile("comment|string|char|regex|escape")  # Kinds of leaf that are not code.
FORBIDDEN = {"loops": "a loop", "recursion": "recursion (a function that calls itself)"}


class Word(NamedTuple):
    text: str
    file: str
    node: Node


def broken_rules(kata: Kata, source: Submission) -> list[Note]:
    """Raises KataError if the rules cannot be checked in the source's language."""
    if not (query := rules_for(source.language, kata.languages)):
        message = f"its rules cannot be checked in {source.language.name}, so no mark was given."
        advice = "List the languages that students may use under `languages`."
        raise KataError(Fault(kata.folder / "kata.yaml", 1, f"{message} {advice}"))
    code = _Code(source, query)
    cost = f"That costs {float(kata.rule_cost):g} of the 100 points."
    notes = []
    for rule in kata.forbid:
        if word := next(code.uses(rule, certain=True), None):
            message = f"This kata does not allow {FORBIDDEN.get(rule, f'`{rule}`')}. {cost}"
            row = word.node.start_point[0]
            text = source.files[word.file].split(b"\n")[row].decode(errors="replace").strip()
            notes.append(
                Note(
                    Verdict.RULE_BROKEN.value,
                    message,
                    file=word.file,
                    line=row + 1,
                    code=text[:200],
                )
            )
    for rule in kata.require:
        if not next(code.uses(rule, certain=False), None):
            message = f"This kata asks you to use {FORBIDDEN.get(rule, f'`{rule}`')}. {cost}"
            notes.append(Note(Verdict.RULE_BROKEN.value, message))
    # One cost covers them all, and they come before any hint.
    later = [note._replace(message=note.message.removesuffix(f" {cost}")) for note in notes[1:]]
    return [note._replace(rank=-1) for note in (*notes[:1], *later)]


class _Code:
    def __init__(self, source: Submission, query: Path) -> None:
        self.parts: dict[str, set[Node]] = defaultdict(set)  # By the names of the captures.
        self.receivers: dict[Node, Node] = {}  # What stands before the dot, by the name after it.
        self.bodies: dict[Node, Node] = {}  # Each function, by its name.
        self.lists: dict[Node, Node] = {}  # A function's parameters and a call's arguments.
        self.words: list[Word] = []
        for file, content in source.files.items():
            tree = parse(source.language, content)
            for match in matches(source.language, query, tree):
                self._take(match)
            for node in descendants(tree):
                if node in self.parts["words"]:
                    bare = re.sub(r'"[^"]*"|//.*', "", text_of(node))
                    self.words += [Word(text, file, node) for text in re.findall(r"\w+", bare)]
                elif not (node.child_count or (node.is_named and PROSE.search(node.type))):
                    self.words.append(Word(text_of(node), file, node))
        self.names = {body: name for name, body in self.bodies.items()}
        self.modules = {PurePosixPath(file).stem for file in source.files}
        self.definitions: dict[str, list[Node]] = defaultdict(list)
        kinds = ("function", "method", "class", "variable", "field")
        for node in {node for kind in kinds for node in self.parts[kind]}:
            self.definitions[text_of(node)].append(node)

    def _take(self, match: Mapping[str, Node]) -> None:
        for name, node in match.items():
            self.parts[name].add(node)
        named = match.get("function") or match.get("method") or match.get("call")
        if "receiver" in match:
            self.receivers[match["member"]] = match["receiver"]
        if named and "body" in match:
            self.bodies[named] = match["body"]
        if named and "list" in match:
            self.lists[named] = match["list"]

    def uses(self, rule: str, certain: bool) -> Iterator[Word]:
        if rule == "recursion":
            yield from self._recursive_calls(certain)
            return
        if rule == "loops":
            for word in self.words:
                in_macro = word.node in self.parts["words"] and word.text in ("for", "while")
                if in_macro or word.node in self.parts["loop"]:
                    yield word
            return
        wanted = re.findall(r"\w+|[^\w\s]+", rule)
        for end, word in enumerate(self.words, 1):
            fits = [each.text for each in self.words[max(end - len(wanted), 0) : end]] == wanted
            if fits and not (certain and self._is_own(word.node)):
                yield word

    def _is_own(self, name: Node) -> bool:
        return name in self.definitions.get(text_of(name), ()) or bool(self._meanings(name))

    def _meanings(self, name: Node) -> list[Node]:
        """The student's definitions that a name may refer to."""
        known = self.definitions.get(text_of(name), [])
        if receiver := self.receivers.get(name):
            text = text_of(receiver)
            if text in SELF or text in self.modules or self._is_class(text):
                return known
            if text.isidentifier() and text not in self.definitions:  # As in `Arrays.sort`.
                return []
            return [n for n in known if n in self.parts["method"] or n in self.parts["field"]]
        return [each for each in known if self._is_in_sight(each, name)]

    def _is_class(self, text: str) -> bool:
        return any(each in self.parts["class"] for each in self.definitions.get(text, ()))

    def _is_in_sight(self, definition: Node, name: Node) -> bool:
        if definition in self.parts["function"] or definition in self.parts["class"]:
            return True
        if definition not in self.parts["variable"]:
            return False
        if name in self.parts["call"] and name.start_point[0] == definition.start_point[0]:
            return False  # As in `sum = sum(numbers)`.
        scope = self._around(definition)[:1]
        return not scope or scope[0] in self._around(name)

    def _around(self, node: Node) -> list[Node]:
        """The names of the functions that it lies in, the innermost first."""
        return [self.names[each] for each in ancestors(node) if each in self.names]

    def _recursive_calls(self, certain: bool) -> Iterator[Word]:
        calls: list[tuple[Node, Node, Word]] = []
        for word in self.words:
            name = word.node
            if word.text not in self.definitions or name in self.definitions[word.text]:
                continue
            targets = [each for each in self._meanings(name) if each in self.bodies]
            if len(targets) > 1 and name in self.lists:
                count = _count(self.lists[name])
                targets = [t for t in targets if _count(self.lists.get(t)) == count] or targets
            receiver = text_of(self.receivers[name]) if name in self.receivers else SELF[0]
            is_plain = name in self.parts["call"] and (receiver in SELF or self._is_class(receiver))
            for caller in self._around(name)[:1]:
                near = [t for t in targets if self.bodies[t].parent == self.bodies[caller].parent]
                if not certain or (is_plain and len(near or targets) == 1):
                    calls += [(caller, target, word) for target in (certain and near) or targets]
        for caller, target, word in calls:
            if caller in _reached(target, calls):
                yield word


def _reached(start: Node, calls: Sequence[tuple[Node, Node, Word]]) -> list[Node]:
    found = [start]
    for function in found:  # It grows meanwhile.
        found += {target for caller, target, _ in calls if caller == function} - set(found)
    return found


def _count(listed: Node | None) -> int:
    return sum(each.type != "comment" for each in listed.named_children) if listed else -1
