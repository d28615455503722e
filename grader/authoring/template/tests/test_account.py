"""Ordinary pytest or unittest tests. The student's file, whatever its name, is `account`."""

import pytest
from account import Account


def test_a_new_account() -> None:
    assert Account(100).balance() == 100


@pytest.mark.parametrize("amount", [1, 50])
def test_a_deposit(amount: int) -> None:
    account = Account(100)
    account.deposit(amount)
    assert account.balance() == 100 + amount
