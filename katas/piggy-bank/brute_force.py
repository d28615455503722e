"""A bank that keeps every cent as a coin."""


class PiggyBank:
    def __init__(self, goal: int) -> None:
        self.goal = goal
        self.coins: list[str] = []

    def add(self, amount: int) -> None:
        self.coins += ["cent"] * amount

    def total(self) -> int:
        return len(self.coins)

    def spend(self, amount: int) -> bool:
        enough = len(self.coins[:amount]) == amount
        if enough:
            del self.coins[:amount]
        return enough

    def still_needed(self) -> int:
        return len(range(len(self.coins), self.goal))
