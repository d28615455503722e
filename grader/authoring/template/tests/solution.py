"""A right answer, with which `check` runs the tests. It is never handed out."""


class Account:
    def __init__(self, money: int) -> None:
        self.money = money

    def deposit(self, amount: int) -> None:
        self.money += amount

    def balance(self) -> int:
        return self.money
