"""A call that a student types, as the kata would have written it."""

import ast
import builtins
from collections.abc import Sequence

from grader.errors import UsageError, suggestion
from grader.kinds.calls.entries import call_input
from grader.kinds.calls.own_words import code_in_own_words
from grader.kinds.calls.signatures import CONSTRUCTOR, Signatures
from grader.kinds.calls.starters import name_in
from grader.kinds.calls.steps import names_for
from grader.kinds.calls.unfit import unfit_cases
from grader.load.kata.cases import Case, Input
from grader.load.languages.table import Language
from grader.load.values import WORDS, parse_python
from grader.messages import _, ngettext


def read_call(
    text: str, samples: Sequence[str], signatures: Signatures, language: Language
) -> Input:
    """It may end with `;`, and spell names and `true` as the student's language does."""
    try:
        tree = parse_python(text.strip())
    except SyntaxError:
        tree = parse_python("")
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    _respell(tree, signatures)
    given = call_input(ast.unparse(tree))
    # With a function or a module of its own, it may call anything.
    is_plain = all(isinstance(each, ast.Expr | ast.Assign) for each in tree.body)
    mistakes = [
        mistake
        for call in calls
        if is_plain and (mistake := _mistake_in(call, signatures, language))
    ]
    if not calls:
        mistakes.append(
            _("This kata calls your functions, and that is not a call as reports write one.")
        )
    if not mistakes and unfit_cases([Case("", given, None)], language, lambda: signatures):
        mistakes.append(
            _(
                "That call holds something that cannot be given to {language}.",
                language=language.name,
            )
        )
    if mistakes:
        raise UsageError(f"{mistakes[0]}\n{sample(given, samples, language)}")
    return given


def sample(given: Input, calls: Sequence[str], language: Language) -> str:
    """A good call to copy, of the same function if there is one."""
    alike = [call for call in calls if call.partition("(")[0] == given.code.partition("(")[0]]
    call = code_in_own_words([*alike, *calls, "name(1, 2)"][0], language.id)
    return _("Give a call, such as:\n{call}", call=call.strip())


def _respell(tree: ast.Module, signatures: Signatures) -> None:
    own = {each: name for _owner, name in signatures for each in names_for(name)}
    own |= {name: name for key in signatures for name in key}
    own |= {word: repr(value) for word, value in WORDS.items()}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = own.get(node.id, node.id)
        elif isinstance(node, ast.Attribute):
            node.attr = own.get(node.attr, node.attr)


def _mistake_in(call: ast.Call, signatures: Signatures, language: Language) -> str:
    """What is wrong with its name, or with the number of its values."""
    name = ast.unparse(call.func).rpartition(".")[2]
    known = {
        owner if each == CONSTRUCTOR else each: signature
        for (owner, each), signature in signatures.items()
    }
    shown = {each: each if each[0].isupper() else name_in(each, language) for each in known}
    if name not in known:
        is_pythons = any(hasattr(place, name) for place in (builtins, str, list, dict, set))
        told = _("This kata has no `{name}`.", name=name)
        return "" if is_pythons else f"{told} {suggestion(name, shown.values())}"
    most, count = len(known[name].parameters), len(call.args) + len(call.keywords)
    is_shared = sum(each == name for _owner, each in signatures) > 1  # By several classes.
    if is_shared or most - len(known[name].defaults) <= count <= most:
        return ""
    return ngettext(
        "`{name}` takes {count} value, and this call gives it {given}.",
        "`{name}` takes {count} values, and this call gives it {given}.",
        most,
        name=shown[name],
        given=count,
    )
