"""The result as JSON, for scripts."""

import itertools
import json
from collections.abc import Iterator, Sequence

from grader.report import Options
from grader.result import Result


def render(results: Sequence[Result], options: Options) -> str:
    objects = [result.to_json() for result in results]
    if options.ignored is None:
        return dumps(objects[0])
    refused = [{"submission": each.submission, "reason": each.reason} for each in options.refused]
    rest = {"ignored": options.ignored, "deleted": options.deleted, "refused": refused}
    return dumps({"schema": 1, "results": objects, **rest})


def dumps(value: object) -> str:
    return "".join(pieces(value))


def pieces(value: object) -> Iterator[str]:
    """ASCII, with the `##` that can start a CI command spelt so that only JSON sees it."""
    tokens = json.JSONEncoder(indent=1).iterencode(value)  # No string is split.
    while piece := "".join(itertools.islice(tokens, 1000)):
        yield piece.replace("##", "#\\u0023")
    yield "\n"
