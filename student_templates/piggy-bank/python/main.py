"""A piggy bank with a goal."""


class PiggyBank:
    def __init__(self, goal):
        self.goal = goal
        # TODO: what else must a bank remember?

    def add(self, amount):
        # TODO: put the amount in.
        pass

    def total(self):
        # TODO: return how much is in the bank.
        return 0

    def spend(self, amount):
        # TODO: if there is enough, take the amount out and return True.
        return False

    def still_needed(self):
        # TODO: return how much more must go in to reach the goal.
        return 0
