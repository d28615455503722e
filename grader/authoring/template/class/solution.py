"""A right answer. Its annotations give the types of every language's starter."""


class Account:
    def __init__(self, money: int) -> None:
        self.money = money

    def deposit(self, amount: int) -> None:
        self.money += amount

    def balance(self) -> int:
        return self.money
