"""The programs of a class that help to find the line at fault in the others."""

import threading
from collections import defaultdict

from grader import cache
from grader.load.submission import Submission
from grader.result import Result, Verdict

MOST = 20  # In each language.
AWAITED = "awaited"  # In place of their hash, for a mark that has not been explained yet.


class Classmates:
    """For one kata. Which programs are kept does not depend on the order in which they come."""

    def __init__(self) -> None:
        self._by_language: dict[str, dict[str, Submission]] = defaultdict(dict)
        self._lock = threading.Lock()

    def offer(self, submission: Submission, result: Result) -> None:
        """Only the visible cases count, as no finding may depend on a hidden one."""
        if {case.verdict for case in result.cases if not case.hidden} == {Verdict.PASSED}:
            with self._lock:
                kept = self._by_language[submission.language.id]
                kept[submission.hash] = submission._replace(data={}, supplied={})
                if len(kept) > MOST:
                    del kept[max(kept)]

    def of(self, submission: Submission) -> tuple[list[Submission], str]:
        """Those in its language, and a hash of them."""
        kept = self._by_language.get(submission.language.id, {})
        return [kept[each] for each in sorted(kept)], cache.digest(sorted(kept))[:16]


def needs_no_classmates(result: Result) -> bool:
    """Whether a trap or a line is known, to which other classmates could add nothing."""
    has_line = any(each.line and each.confidence == "confirmed" for each in result.notes)
    return bool(result.traps) or has_line
