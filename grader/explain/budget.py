"""How much explaining may cost. It counts CPU time, so a busy machine finds the same things."""

RUNS, SECONDS = 80, 1.5  # For each explainer.
ALL_SECONDS = 5  # For all of them together. It binds where a language is slow to start.


class OutOfBudget(Exception):
    """Ends an explainer. What it has found so far is kept."""


class Budget:
    """A total for the whole attempt, and within it an allowance for the current step."""

    def __init__(self) -> None:
        self.total_seconds: float = ALL_SECONDS
        self.renew()

    def renew(self, seconds: float = SECONDS, at_least: float = 0) -> None:
        self.runs, self.seconds = RUNS, max(min(seconds, self.total_seconds), at_least)

    def keep_in_total(self, seconds: float) -> None:
        """Makes sure that so much is left, whatever has been spent."""
        self.total_seconds = max(self.total_seconds, seconds)

    def take_runs(self, count: int) -> None:
        if self.runs <= 0 or self.seconds <= 0:
            raise OutOfBudget
        self.runs -= count

    def spend(self, seconds: float) -> None:
        """Work that a cache may save has a set price, so that findings never depend on that."""
        self.seconds -= seconds
        self.total_seconds -= seconds

    def spend_from_total(self, seconds: float) -> None:
        """For builds and mutants, which would use up the current step's allowance at once."""
        self.total_seconds -= seconds
