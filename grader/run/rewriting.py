"""A language's `rewrite` rules, which make a source do in the sandbox what it does by hand."""

import re
from collections.abc import Mapping

from grader.load.submission import Submission


def rewritten(submission: Submission, refusal: str = "") -> dict[str, bytes]:
    """The sources to build. `refusal` is what the compiler said if they have been tried."""
    files = dict(submission.files)
    for rule in submission.language.rewrite:
        for pattern in _patterns(rule, refusal):
            for name, source in files.items():
                if re.search(rule.get("if", "").encode(), source):
                    files[name] = re.sub(pattern.encode(), rule.get("with", "").encode(), source)
    return files


def _patterns(rule: Mapping[str, str], refusal: str) -> list[str]:
    """A rule with `after` applies once for each name that it finds in the refusal."""
    if "after" not in rule:
        return [rule["find"]]
    found = (match.groupdict().get("name", "") for match in re.finditer(rule["after"], refusal))
    return [rule["find"].replace("{name}", re.escape(name)) for name in dict.fromkeys(found)]
