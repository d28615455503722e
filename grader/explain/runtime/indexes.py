"""Finds the index that crashed a program, in a language whose error does not give it."""

import contextlib
import re

from tree_sitter import Query, QueryCursor

from grader.explain.attempt import Attempt
from grader.explain.finding import Place
from grader.explain.source.files import read_sources
from grader.explain.source.places import crash_place
from grader.judge.verdicts import Outcome
from grader.load.languages.syntax import load_grammar
from grader.run.compiler import CompileError


def error_with_index(attempt: Attempt, crash: Outcome, place: Place) -> str:
    """The crash's error when all that its line indexes is wrapped as the guide says, or nothing."""
    how = attempt.guide.indexing
    if not how or attempt.quick or not re.search(how["error"], crash.error):
        return ""
    if not (source := next((s for s in read_sources(attempt) if s.name == place.file), None)):
        return ""
    query = Query(load_grammar(attempt.program.language.grammar), how["query"])
    indexed = QueryCursor(query).captures(source.tree).get("indexed", [])
    nodes = [node for node in indexed if source.place(node.start_byte) == place]
    marks = [(n.start_byte, f"{how['wrapper']}(") for n in nodes] + [
        (n.end_byte, ")") for n in nodes
    ]
    text = source.text
    for offset, mark in sorted(marks, reverse=True):
        text = text[:offset] + mark + text[offset:]
    with contextlib.suppress(CompileError):
        if nodes and (
            program := attempt.builder.build(how["variant"], {place.file: text.encode()})
        ):
            [again] = attempt.runner.run([crash.case], program)
            return again.error if crash_place(attempt, again.error) == place else ""
    return ""
