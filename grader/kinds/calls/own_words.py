"""Calls and their values as the student's language spells them. Cases are written in Python."""

import re
from collections.abc import Set

from grader.kinds.calls.signatures import CONSTRUCTOR, spellings
from grader.load.languages.harnesses import harness_for
from grader.load.raised import Raised
from grader.messages import _
from grader.result import Counterexample, Result

WORDS = {"True": "true", "False": "false", "None": "null"}
NO_NUMBERS = {"float('nan')": "NaN", "float('inf')": "Infinity", "float('-inf')": "-Infinity"}
QUOTES = {"\\'": "'", '"': '\\"'}
# A string; one of those words; or the name of a function or an attribute.
TOKEN = re.compile(
    r"""(?x) "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
    | \b(?P<word>True|False|None)\b
    | (?P<name>\b[a-z]\w*(?=\() | (?<=[A-Za-z)]\.)[a-z]\w*)"""
)
# In Markdown: a fenced block with its tag, or code within a line.
CODE = re.compile(r"(?ms)^(?P<fence>`{3,}|~{3,})(?P<tag>[^\n]*)\n.*?^(?P=fence)|`[^`\n]+`")
STRING_OR_WORD = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+""")


def statement_in_own_words(markdown: str, names: Set[str], language: str) -> str:
    """Respells these functions in its code, unless that is marked as a language's own."""
    harness = harness_for(language)
    if harness.native:
        return markdown
    words = WORDS | {name: spellings(name)[harness.style] for name in names - {CONSTRUCTOR}}

    def respelt(code: re.Match[str]) -> str:
        if (code["tag"] or "").strip() not in ("", "input", "output", "text"):
            return code[0]
        return STRING_OR_WORD.sub(lambda word: words.get(word[0], word[0]), code[0])

    return CODE.sub(respelt, markdown)


def result_in_own_words(result: Result) -> Result:
    """The findings, too, name the function as the call does."""
    example = result.counterexample
    if not example or harness_for(result.language).native:
        return result
    style = harness_for(result.language).style
    names = [token["name"] for token in TOKEN.finditer(example.input) if token["name"]]
    names += re.findall(r"`([a-z]+_\w+)`", " ".join(trap.hint for trap in result.traps))
    words = WORDS | {name: spellings(name)[style] for name in names}

    def respelt(text: str) -> str:
        return re.sub(r"(?<=`)\w+(?=`)", lambda word: words.get(word[0], word[0]), text)

    return result._replace(
        counterexample=in_own_words(example, result.language),
        traps=tuple(trap._replace(hint=respelt(trap.hint)) for trap in result.traps),
        notes=tuple(
            note._replace(message=respelt(note.message), summary=respelt(note.summary))
            for note in result.notes
        ),
    )


def in_own_words(example: Counterexample, language: str) -> Counterexample:
    if harness_for(language).native:
        return example

    def value(text: str) -> str:
        if raised := Raised.read(text):
            return str(raised._replace(thrown=True))
        if text in NO_NUMBERS:
            return NO_NUMBERS[text]
        return _("no value") if text == "None" else code_in_own_words(text, language)

    call = code_in_own_words(example.input, language)
    return example._replace(
        input=call, expected=value(example.expected), actual=value(example.actual)
    )


def code_in_own_words(code: str, language: str) -> str:
    harness = harness_for(language)

    def respelt(token: re.Match[str]) -> str:
        if token["name"] and token["name"] != "float":  # As in `float('nan')`.
            return spellings(token["name"])[harness.style]
        if token[0].startswith("'"):  # In most languages those quotes are for one character.
            return '"' + re.sub(r'\\.|"', lambda m: QUOTES.get(m[0], m[0]), token[0][1:-1]) + '"'
        return WORDS.get(token[0], token[0])

    return code if harness.native else TOKEN.sub(respelt, code)
