"""Makes an `operator==` that can only return true tell the harness when a test relies on it."""

import re
from collections.abc import Collection, Iterator, Mapping

from grader.kinds.suites.adapters.native.source import code_of
from grader.load.submission import Submission

HOOK = "KATA_ALWAYS_EQUAL"  # events.h defines it.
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
    for found in OPERATOR.finditer(code):
        returns = re.findall(r"\breturn\b([^;]*);", code[found.end() : _end(code, found.end())])
        if returns and all(ALWAYS.fullmatch(re.sub(r"[\s()]", "", each)) for each in returns):
            parameters = re.split(r",(?![^<]*>)", found[2].partition(")")[0])
            if len(parameters) == 1:
                parameters.insert(0, found[1] or _class_around(code, found.start()))
            types = [[w for w in re.findall(r"\w+", each) if w in classes] for each in parameters]
            name = next((own[0] for own in types if own), "operator==")
            yield found.end(), f"{HOOK}({name}, {int(not all(types))})"


def _class_around(code: str, place: int) -> str:
    around = [each[1] for each in CLASS.finditer(code, 0, place) if _end(code, each.end()) > place]
    return "".join(around[-1:])


def _end(code: str, start: int) -> int:
    """Of the block that has begun just before `start`."""
    depth = 1
    for brace in re.compile("[{}]").finditer(code, start):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.start()
    return len(code)
