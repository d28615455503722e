class PiggyBank:
    def __init__(self, goal):
        self.target = goal
        PiggyBank.money = 0

    def add(self, amount):
        PiggyBank.money = PiggyBank.money + amount

    def total(self):
        return PiggyBank.money

    def spend(self, amount):
        if PiggyBank.money >= amount:
            PiggyBank.money = PiggyBank.money - amount
            return True
        else:
            return False

    def still_needed(self):
        if PiggyBank.money > self.target:
            return 0
        return self.target - PiggyBank.money
