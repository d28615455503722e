# A call may have statements before its last line, whose value is the answer.
cases:
  - {name: a new account, call: "Account(100).balance()", returns: 100}
  - name: a deposit
    call: |
      account = Account(100)
      account.deposit(50)
      account.balance()
    returns: 150
  - name: two accounts # With no `returns`, solution.py gives it.
    call: |
      first = Account(1)
      second = Account(2)
      first.deposit(10)
      second.balance()
