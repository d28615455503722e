"""Makes an `operator==` that can only return true tell the harness when a test relies on it."""

import itertools
import re
from collections.abc import Collection, Iterator, Mapping

from grader.kinds.suites.adapters.native.source import code_of
from grader.load.submission import Submission

HOOK = "KATA_ALWAYS_EQUAL"  # events.h defines it.
MOST_OPERATORS, LONGEST_BODY = 100, 2000
OPERATOR = re.compile(
    r"(?:\b(\w+)\s*(?:<[^<>;{}]*>\s*)?::\s*)?\boperator\s*==\s*\(([^{};]{0,400})\{"
)
CLASS = re.compile(r"\b(?:struct|class|union)\s+(\w+)\s*(?:final\s*)?(?::[^;{}()]{0,200})?\{")
ALWAYS = re.compile(r"true|[1-9]\d*|!0|!false|([\w.>*&-]+)==\1|.*\|\|(true|1)|(true|1)\|\|.*")


def watched(source: Submission, ours: Mapping[str, bytes]) -> Submission:
    """`ours` are the kata's sources. Every line stays in place."""
    files = dict(source.files)
    for name, content in source.files.items():
        if OPERATOR.search(code := code_of(content)):
            texts = map(code_of, (*source.files.values(), *ours.values()))
            classes = {each for text in texts for each in CLASS.findall(text)}
            for place, hook in reversed([*_hooks(code, classes)]):
                files[name] = files[name][:place] + hook.encode() + files[name][place:]
    return source._replace(files=files)


def flags_for(source: Submission) -> list[str]:
    is_watched = any(HOOK.encode() in text for text in source.files.values())
    return ["-include", ".extra/events.h"] if is_watched else []


def _hooks(code: str, classes: Collection[str]) -> Iterator[tuple[int, str]]:
    for found in itertools.islice(OPERATOR.finditer(code), MOST_OPERATORS):
        returns = re.findall(r"\breturn\b([^;]*);", _body(code[found.end() :][:LONGEST_BODY]))
        if returns and all(ALWAYS.fullmatch(re.sub(r"[\s()]", "", each)) for each in returns):
            parameters = re.split(r",(?![^<]*>)", found[2].partition(")")[0])
            if len(parameters) == 1:
                parameters.insert(0, found[1] or _class_around(code, found.start()))
            types = [[w for w in re.findall(r"\w+", each) if w in classes] for each in parameters]
            name = next((own[0] for own in types if own), "operator==")
            yield found.end(), f"{HOOK}({name}, {int(not all(types))})"


def _class_around(code: str, place: int) -> str:
    blocks: list[str] = []
    for found in re.finditer(rf"{CLASS.pattern}|[{{}}]", code[:place]):
        if found[0] != "}":
            blocks.append(found[1] or "")
        elif blocks:
            blocks.pop()
    return "".join(blocks[-1:])


def _body(rest: str) -> str:
    """Of the block that has just begun. Nothing, if it does not end."""
    depth = 1
    for brace in re.finditer("[{}]", rest):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return rest[: brace.start()]
    return ""
