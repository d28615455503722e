"""A piggy bank with a goal."""


class PiggyBank:
    def __init__(self, goal: int) -> None:
        self.goal = goal
        # TODO: what else must a bank remember?

    def add(self, amount: int) -> None:
        # TODO: put the amount in.
        pass

    def total(self) -> int:
        # TODO: return how much is in the bank.
        return 0

    def spend(self, amount: int) -> bool:
        # TODO: if there is enough, take the amount out and return True.
        return False

    def still_needed(self) -> int:
        # TODO: return how much more must go in to reach the goal.
        return 0
