"""Keeps the gradebook, the upload and the feedback up to date, without holding up a save."""

import threading
from pathlib import Path

from grader.classroom.by_hand.folder import rewrite_outputs
from grader.errors import GraderError
from grader.messages import Locale, speaking
from grader.places import short


class Rewriter:
    """Requests that come while it is writing are met by one more round."""

    def __init__(self, out: Path) -> None:
        self.out = out
        self.problem = ""  # Why the last round failed.
        self.kept: list[str] = []  # A sentence for each round that moved files aside.
        self._is_wanted = False
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()

    @property
    def is_busy(self) -> bool:
        return self._thread is not None

    def request(self) -> None:
        with self._lock:
            self._is_wanted = True
            if not self._thread:
                self._thread = threading.Thread(target=self._work, daemon=True)
                self._thread.start()

    def wait(self) -> None:
        if thread := self._thread:
            thread.join()

    def _work(self) -> None:
        while self._takes_request():
            try:
                with speaking(Locale()):  # A new thread would speak the user's language.
                    out = rewrite_outputs(self.out)
            except Exception as error:  # Whatever it is, staff must know that the files are stale.
                why = error if isinstance(error, GraderError | OSError) else repr(error)
                self.problem = f"The gradebook, upload and feedback are out of date: {why}"
            else:
                self.problem = ""
                if out.kept:
                    self.kept.append(f"Moved to {short(out.kept_in)}: {', '.join(out.kept[:20])}.")

    def _takes_request(self) -> bool:
        with self._lock:
            is_wanted, self._is_wanted = self._is_wanted, False
            if not is_wanted:
                self._thread = None
            return is_wanted
