"""A kata's signatures in a language's own words, as a starter or as one line of a message."""

import functools
from collections.abc import Callable
from typing import Any

from grader.errors import KataError
from grader.kinds.calls.signatures import (
    CONSTRUCTOR,
    Signature,
    Signatures,
    read_signatures,
    spellings,
    stubs_of,
)
from grader.kinds.calls.unfit import unfit_cases
from grader.load.kata.kata import Kata
from grader.load.languages.harnesses import harness_for
from grader.load.languages.table import Language
from grader.load.yaml.tree import read_text
from grader.messages import _


def starter_from_signatures(
    kata: Kata, language: Language, comment: Callable[..., str] = _
) -> dict[str, bytes]:
    """Files by their names. A kata of whole programs has none. `comment` words their comments."""
    signatures = read_signatures(stubs_of(kata), kata.cases)
    if faults := unfit_cases(kata.cases, language, lambda: signatures):
        raise KataError(*faults)
    every = [_named(each, language) for each in signatures.values()]
    functions = [each for each in every if not each.owner]
    classes = {e.owner: [m for m in every if m.owner == e.owner] for e in every if e.owner}
    text = _template(language.id).render(functions=functions, classes=classes, _=comment)
    return {harness_for(language.id).starter_file: f"{text.strip()}\n".encode()}


def header(signature: Signature, language: Language, every: Signatures) -> str:
    """The line with which its definition begins."""
    classes: dict[str, list[Signature]] = {owner: [] for owner, _name in every if owner}
    module = _template(language.id).make_module({"functions": [], "classes": classes, "_": _})
    return str(module.header(_named(signature, language))).strip()


def name_in(name: str, language: Language, style: str = "") -> str:
    harness = harness_for(language.id)
    if harness.native or name == CONSTRUCTOR:
        return name
    name = spellings(name)[style or harness.style]
    return f"{name}_" if name in harness.keywords.split() else name


def _named(signature: Signature, language: Language) -> Signature:
    style = harness_for(language.id).style.replace("capitals", "camel")
    return signature._replace(
        name=name_in(signature.name, language),
        parameters={name_in(n, language, style): kind for n, kind in signature.parameters.items()},
    )


@functools.cache
def _template(language_id: str) -> Any:
    import jinja2

    harness = harness_for(language_id)
    return jinja2.Template(read_text(harness.folder / harness.starter), trim_blocks=True)
