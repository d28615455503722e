class PiggyBank:
    def __init__(self, goal):
        self.target = goal
        self.money = 0

    def add(self, amount):
        self.money = self.money + amount

    def total(self):
        return self.money

    def spend(self, amount):
        if self.money >= amount:
            self.money = self.money - amount
            return True
        else:
            return False

    def still_needed(self):
        return self.target - self.money
