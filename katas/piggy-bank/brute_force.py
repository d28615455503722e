"""A bank that keeps every cent as a coin."""


class PiggyBank:
    def __init__(self, goal):
        self.goal, self.coins = goal, []

    def add(self, amount):
        self.coins += ["cent"] * amount

    def total(self):
        return len(self.coins)

    def spend(self, amount):
        enough = len(self.coins[:amount]) == amount
        if enough:
            del self.coins[:amount]
        return enough

    def still_needed(self):
        return len(range(len(self.coins), self.goal))
