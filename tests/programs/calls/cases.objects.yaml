cases:
  - {name: raises, call: "mean([])", raises: ValueError}
  - name: counts
    call: "tally([[1, 2], [2]])"
    returns: {1: 1, 2: 2}
  - name: pair
    call: "ends({'a': 3, 'b': 1})"
    returns: (1, 3)
  - name: account
    call: |
      ann = Account(100)
      bo = Account(5)
      ann.pay(bo, 50)
      [ann.balance(), bo.balance()]
    returns: [50, 55]
