"""Writes the probes into a submission's sources. dialect.py explains the captures."""

import posixpath
import re
import runpy
from collections.abc import Iterable, Mapping
from string import Template
from typing import Any, NamedTuple

from tree_sitter import Node

from grader.explain.trace.dialect import Dialect
from grader.explain.trace.events import MOST_BYTES, Site
from grader.explain.trace.outline import Outline, holds
from grader.explain.trace.variables import Place, Variable, Variables
from grader.load.languages.syntax import text_of
from grader.load.submission import Submission
from grader.load.yaml.tree import read_text
from grader.text import decode

CODE = "\0"  # Stands for the student's code while a template is filled.
LONGEST_CODE, LARGEST_HEADER = 200, 20_000
ROUNDS = ("round", "round.true")


class Probed(NamedTuple):
    source: Submission
    sites: list[Site]  # By their numbers.


def with_probes(source: Submission, dialect: Dialect, steps: int, top_level: bool) -> Probed:
    """The program stops after that many steps. `top_level` includes code outside any function."""
    texts = {**source.files, **(_supplied_headers(source) if dialect.script else {})}
    outlines = {name: Outline(name, text, source.language, dialect) for name, text in texts.items()}
    script = dialect.script and runpy.run_path(str(dialect.folder / dialect.script))
    types = script["Types"]({n: each.root for n, each in outlines.items()}) if script else None
    static = {text_of(n) for each in outlines.values() for n in each.nodes["function.static"]}
    sites: list[Site] = []
    files, supplied = dict(source.files), dict(source.supplied)
    for name, outline in outlines.items():
        writer = _Writer(outline, dialect, types, sites)
        writer.add_types()
        if name in files:
            writer.add_probes(static, top_level)
        (files if name in files else supplied)[name] = writer.written()

    def library(paths: Mapping[str, str]) -> dict[str, str]:
        texts = {name: read_text(dialect.folder / path) for name, path in paths.items()}
        return {
            name: text.replace("KATA_STEPS", str(steps)).replace("KATA_BYTES", str(MOST_BYTES))
            for name, text in texts.items()
        }

    files |= {name: text.encode() for name, text in library(dialect.sources).items()}
    language = source.language._replace(
        files={**source.language.files, **library(dialect.copy)},
        run_env=dialect.env,
    )
    probed = source._replace(language=language, files=files, supplied=supplied, memory_check="")
    return Probed(probed, sites)


def _supplied_headers(source: Submission) -> dict[str, bytes]:
    """Those that the student's files name, which may define their types. A library's are large."""
    own = b"\n".join(source.files.values())
    return {
        name: text
        for name, text in source.supplied.items()
        if name.endswith(tuple(source.language.headers)) and len(text) <= LARGEST_HEADER
        if f'{posixpath.basename(name)}"'.encode() in own
    }


class _Edit(NamedTuple):
    """Edits at one offset are in this order: the ends of inner code, then the starts of outer."""

    start: int
    order: tuple[int, ...]
    end: int
    text: str


class _Writer:
    def __init__(self, outline: Outline, dialect: Dialect, types: Any, sites: list[Site]) -> None:
        self.outline, self.templates = outline, dialect.templates
        self.types, self.sites, self.variables = types, sites, Variables(outline, dialect)
        self.lines = outline.source.split(b"\n")
        self.edits: list[_Edit] = []
        self.starts: dict[Node | None, int] = {}  # Where each function's probes may begin.
        self.methods: set[Node] = set()
        self.top_frame = -len(sites) - 1  # No other file has this one.

    def add_probes(self, static: set[str], top_level: bool) -> None:
        outline = self.outline
        if top_level and "top_level" in self.templates:
            self.starts[None] = 0
        for function in outline.all("function"):
            last_word = re.split(r"\W", self._name(function))[-1]
            if outline.parts(function, "method") and last_word not in static:
                self.methods.add(function)
            self._entry(function)
        for node in self._wanted("body"):
            self._wrap(node, node, "{" + CODE + "}")
        for role in ROUNDS:
            for node in self._wanted(role):
                self._round(role, node)
        for node in self._wanted("statement"):
            if node not in outline.nodes["jump"]:
                self._probe("statement", node)
        results = {node.parent: node for node in self._wanted("result")}
        for node in self._wanted("jump"):
            self._jump(node, results.get(node))
        for role in ("statement.quiet", "test", "operand"):
            for node in self._wanted(role):
                self._probe(role, node)
        for capture in sorted(each for each in outline.nodes if each.startswith("wrap.")):
            for node in self._wanted(capture):
                self._wrap(node, node, self._filled(capture))

    def add_types(self) -> None:
        for offset, text in self.types.additions(self.outline.name) if self.types else ():
            self._insert(offset, text)

    def written(self) -> bytes:
        if not self.edits:
            return self.outline.source
        top = posixpath.relpath(".", posixpath.dirname(self.outline.name) or ".")
        pieces, done = [self._filled("prelude", top=top).encode()], 0
        for edit in sorted(self.edits):
            pieces += [self.outline.source[done : edit.start], edit.text.encode()]
            done = max(done, edit.end)
        return b"".join([*pieces, self.outline.source[done:]])

    def _wanted(self, capture: str) -> Iterable[Node]:
        """Code that the grammar could not parse is left as it is, but for a round's braces."""
        outline = self.outline
        for node in outline.all(capture):
            start = self.starts.get(outline.around(node, "function"))
            is_sound = not node.has_error or any(node in outline.nodes[each] for each in ROUNDS)
            if start is not None and start <= node.start_byte and is_sound:
                yield from () if outline.is_in(node, "skip") else [node]

    def _entry(self, function: Node) -> None:
        outline = self.outline
        if function in outline.nodes["skip"]:
            return
        header = next(iter(outline.parts(function, "name")), function)
        for body in outline.parts(function, "body"):
            opening = max((each.end_byte for each in outline.parts(function, "opening")), default=0)
            if (start := _start_of(body, opening)) is not None:
                self.starts[function] = start
                self._insert(start, self._code("entry", header, Place(start, body, function)))
        for value in outline.parts(function, "value"):
            place = Place(value.start_byte, value, function)
            code = self._code("entry", header, place) + self._code("result", value, place)
            self._wrap(value, value, "{" + code + "}")

    def _round(self, role: str, body: Node) -> None:
        assert body.parent
        if body in self.outline.nodes["body"]:
            code = self._code(role, body.parent, self._place(body.start_byte, body))
            self._wrap(body, body, code + CODE)
        elif (start := _start_of(body)) is not None:
            self._insert(start, self._code(role, body.parent, self._place(start, body)))

    def _jump(self, node: Node, result: Node | None) -> None:
        place = self._place(node.start_byte, node)
        type_name = " ".join(map(text_of, self.outline.parts(place.function, "type")))
        if result and place.function and (type_name or "$type" not in self.templates["result"]):
            names = self.outline.parts(place.function, "name")
            shape = self.types.shape(names[0], "kata_result") if self.types and names else ""
            self._wrap(node, result, self._code("result", node, place, type=type_name, shape=shape))
        else:
            self._wrap(node, node, self._code("jump", node, place))

    def _probe(self, role: str, node: Node) -> None:
        self._wrap(node, node, self._code(role, node, self._place(node.end_byte, node)))

    def _place(self, offset: int, within: Node) -> Place:
        return Place(offset, within, self.outline.around(within, "function"))

    def _code(self, role: str, node: Node, place: Place, **more: str) -> str:
        """The probe for a new site, which is on that node's line."""
        offset, _within, function = place
        loop = self._loop_of(role, node)
        shown, source = self.variables.shown(place, loop or node), self.outline.source
        named = [self._about("variable", each) for each in shown]
        named += [self._filled("self")] if function in self.methods else []
        unset = (each for each in shown if each.is_unset and holds(node, each.node))
        before = decode(source[source.rfind(b"\n", 0, offset) + 1 : offset])
        self.sites.append(self._site(role, node, place, loop))
        return self._filled(
            role.partition(".")[0],
            site=str(len(self.sites) - 1),
            frame=f"kata_frame{function.start_byte}" if function else str(self.top_frame),
            variables="".join(named),
            fills="".join(self._about("fill", each) for each in unset),
            newline="; " if before.strip() else f"\n{before}",
            **more,
        )

    def _loop_of(self, role: str, node: Node) -> Node | None:
        """The loop whose rounds this site begins."""
        is_header = node in self.outline.nodes["loop.test" if role == "test" else "loop"]
        return self.outline.around(node, "loop", itself=True) if is_header else None

    def _site(self, role: str, node: Node, place: Place, loop: Node | None) -> Site:
        outline, known = self.outline, self.variables.in_scope(place)
        row, is_whole = node.start_point.row, role in ("statement", "jump", "result")
        code = (node.text or b"").partition(b"\n")[0] if is_whole else self.lines[row]
        fresh = (n for n in outline.nodes["fresh"] if holds(node, n) and n.end_byte <= place.offset)
        return Site(
            role,
            outline.name,
            row + 1,
            self._name(place.function),
            decode(code).strip()[:LONGEST_CODE],
            offset=node.start_byte,
            lasting=frozenset(each.key for each in known if not holds(node, each.node)),
            fresh=frozenset(map(text_of, fresh if loop else ())),
            outer=frozenset(each.key for each in known if each.function != place.function),
            loop=range(*loop.byte_range) if loop else range(0),
        )

    def _about(self, template: str, variable: Variable) -> str:
        shape = self.types.shape(variable.node, variable.name) if self.types else ""
        return self._filled(template, name=variable.name, key=variable.key, shape=shape)

    def _name(self, function: Node | None) -> str:
        label = {function and function.prev_named_sibling} & self.outline.nodes["label"]
        return next(map(text_of, filter(None, (*self.outline.parts(function, "name"), *label))), "")

    def _filled(self, template: str, **values: str) -> str:
        return Template(self.templates.get(template, "")).substitute(code=CODE, **values)

    def _insert(self, offset: int, text: str) -> None:
        self.edits.append(_Edit(offset, (1, len(self.edits)), offset, text))

    def _wrap(self, outer: Node, inner: Node, code: str) -> None:
        """The code, with `inner` in it, takes the place of `outer`."""
        before, after = code.split(CODE)
        size, count = outer.end_byte - outer.start_byte, len(self.edits)
        self.edits.append(_Edit(outer.start_byte, (2, -size, count), inner.start_byte, before))
        self.edits.append(_Edit(inner.end_byte, (0, size, -count), outer.end_byte, after))


def _start_of(body: Node, after: int = 0) -> int | None:
    """Where a block's first statement can go, if it must come after that offset."""
    if body.children and body.children[0].type == "{":
        return max(body.children[0].end_byte, after)
    statements = (each for each in body.named_children if not each.is_extra)
    return next((each.start_byte for each in statements if each.start_byte >= after), None)
