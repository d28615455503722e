"""Which parts of a program come first when there is not room to try them all."""

import re
from collections.abc import Sequence

from grader.explain.source.search.syntax import Syntax

ENTRY = {"main", "Main"}


def unused_functions(files: Sequence[Syntax]) -> dict[str, list[range]]:
    """By file, where the functions are that no name leads to from the program's start."""
    functions, used = [], set(ENTRY)
    for syntax in files:
        outside = text = syntax.source.text
        for node in syntax.nodes["function"]:
            start, end = node.byte_range
            named = re.match(r"(?:@\w+\s+)*[^(]*?(\w+) *\(", text[start:end])
            if named and not named[1].startswith("__") and not syntax.has("closure", node):
                functions.append((syntax.source.name, range(start, end), named[1], text[start:end]))
                outside = outside[:start] + " " * (end - start) + outside[end:]
        used.update(re.findall(r"\w+", outside))
    while reached := [each for each in functions if each[2] in used]:
        functions = [each for each in functions if each[2] not in used]
        used.update(word for *_, code in reached for word in re.findall(r"\w+", code))
    names = (each.source.name for each in files)
    return {name: [span for file, span, *_ in functions if file == name] for name in names}
