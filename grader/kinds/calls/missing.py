"""Why a harness could not make a call, in a beginner's words."""

import difflib
import re
from collections import defaultdict

from tree_sitter import Node

from grader.kinds.calls.signatures import CONSTRUCTOR, Signature, Signatures
from grader.kinds.calls.starters import header, name_in
from grader.kinds.calls.steps import names_asked_for, names_for
from grader.load.languages.harnesses import harness_for, rules_for
from grader.load.languages.syntax import ancestors, matches, parse, text_of
from grader.load.languages.table import Languages
from grader.load.submission import Submission
from grader.messages import N_, _

ENDED = N_("It ended the whole program instead of returning. Use `return` to leave a function.")
HIDDEN = N_(
    "It is written, but a variable with the same name takes its place. Rename the variable."
)
NESTED = N_("It is written inside another function. Check the indentation or the braces above it.")
OUTSIDE = N_("It is written outside the class. Check the indentation or the braces above it.")
INSIDE = N_("It is written inside a class. It must stand on its own.")
MISSING = {
    "name": N_("Your program has no `{name}`."),
    "class": N_("Your program has no class `{name}`."),
    "attribute": N_("Your program has no attribute `{name}`."),
    "method": N_("Your program has no method `{name}`."),
    "function": N_("Your program has no function `{name}`."),
}
OTHER_ARGUMENTS = {
    "name": N_("Your `{name}` does not take the arguments that this call gives it."),
    "class": N_("Your class `{name}` does not take the arguments that this call gives it."),
    "attribute": N_("Your attribute `{name}` does not take the arguments that this call gives it."),
    "method": N_("Your method `{name}` does not take the arguments that this call gives it."),
    "function": N_("Your function `{name}` does not take the arguments that this call gives it."),
}
FUNCTION = re.compile(r"(function|method|constructor)_(definition|declaration)|arrow_function")
CLASS = re.compile(r"(class|struct|record)_(definition|declaration|specifier)")
Names = dict[str, set[Node]]  # By the captures of rules.scm.


def why_call_failed(
    problem: str, name: str, source: Submission, signatures: Signatures, known: Languages
) -> str:
    """`problem` and `name` are a Reply's. It also says what the call needs."""
    if problem == "exit":
        return _(ENDED)
    language = source.language
    fitting = (each for each in signatures.values() if name in (each.name, each.owner))
    wanted = min(fitting, key=lambda each: each.name not in (name, CONSTRUCTOR), default=None)
    if wanted is None or wanted.name == CONSTRUCTOR:
        kind, shown = "class" if wanted else "name", name
    else:
        kind = "attribute" if wanted.attribute else "method" if wanted.owner else "function"
        shown = name_in(name, language)
    if problem == "arguments":
        told = _(OTHER_ARGUMENTS[kind], name=shown)
    else:
        names = _names(source, known)
        candidates, spellings = _candidates(names, wanted), names_for(name)
        if own := {node for node in candidates if text_of(node) in spellings}:
            reason = _misplaced(own, names, wanted, source) if wanted else ""
        else:
            reason = _misspelt(name, candidates, signatures)
        told = f"{_(MISSING[kind], name=shown)} {reason}".rstrip()
    if not wanted or wanted.attribute:
        return told
    if kind == "class":
        advice = _("Its constructor should begin like this:")
    else:
        advice = _("It should begin like this:")
    return f"{told}\n{advice}\n    {header(wanted, language, signatures)}"


def _names(source: Submission, known: Languages) -> Names:
    names: Names = defaultdict(set)
    if query := rules_for(source.language, known):
        for content in source.files.values():
            for match in matches(source.language, query, parse(source.language, content)):
                for capture, node in match.items():
                    names[capture].add(node)
    return names


def _candidates(names: Names, wanted: Signature | None) -> set[Node]:
    """What is defined that could have been meant for it."""
    callables = names["function"] | names["method"] | names["defined"] | names["class"]
    if wanted is None:
        return callables | names["field"] | names["variable"]
    return callables | names["field"] if wanted.attribute else callables


def _misspelt(name: str, defined: set[Node], signatures: Signatures) -> str:
    """A name that the kata also asks for is no misspelling of this one."""
    asked = names_asked_for(signatures)
    lowered = {each.lower(): each for each in sorted(set(map(text_of, defined)) - asked)}
    close = difflib.get_close_matches(name.lower(), lowered, 1, 0.7)
    return _("It has `{name}`: check the spelling.", name=lowered[close[0]]) if close else ""


def _misplaced(own: set[Node], names: Names, wanted: Signature, source: Submission) -> str:
    """Empty unless the cause can be seen: its definition may also have failed as it ran."""
    if wanted.attribute or wanted.name == CONSTRUCTOR:
        return ""
    if all(_depth(node, FUNCTION) > 1 for node in own):
        return _(NESTED)
    if wanted.owner and not any(node in names["method"] for node in own):
        return _(OUTSIDE)
    if not harness_for(source.language.id).native:
        return ""  # Its compiler refuses the rest, or its harness forgives them.
    if not wanted.owner and all(_depth(node, CLASS) for node in own):
        return _(INSIDE)
    globals_ = {node for node in names["variable"] if not _depth(node, FUNCTION)}
    others = (names["field"] if wanted.owner else globals_) - own
    return _(HIDDEN) if set(map(text_of, others)) & set(map(text_of, own)) else ""


def _depth(node: Node, kind: re.Pattern[str]) -> int:
    return sum(bool(kind.fullmatch(each.type)) for each in ancestors(node))
