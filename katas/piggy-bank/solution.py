"""A piggy bank with a goal."""


class PiggyBank:
    def __init__(self, goal: int) -> None:
        self.goal = goal
        self.cents = 0

    def add(self, amount: int) -> None:
        self.cents += amount

    def total(self) -> int:
        return self.cents

    def spend(self, amount: int) -> bool:
        if amount > self.cents:
            return False
        self.cents -= amount
        return True

    def still_needed(self) -> int:
        return max(self.goal - self.cents, 0)
