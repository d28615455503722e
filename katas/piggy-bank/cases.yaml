cases:
  - name: sample
    group: goals
    call: |
      bank = PiggyBank(500)
      bank.add(200)
      bank.add(100)
      bank.spend(50)
      bank.still_needed()
    returns: 250
  - name: a new bank is empty
    group: saving
    call: |
      bank = PiggyBank(500)
      bank.total()
    returns: 0
  - name: one coin
    group: saving
    call: |
      bank = PiggyBank(500)
      bank.add(20)
      bank.total()
    returns: 20
  - name: three coins
    group: saving
    call: |
      bank = PiggyBank(100)
      bank.add(20)
      bank.add(5)
      bank.add(50)
      bank.total()
    returns: 75
  - name: two banks
    group: saving
    call: |
      bank = PiggyBank(100)
      other = PiggyBank(300)
      bank.add(40)
      other.add(7)
      bank.total()
    returns: 40
  - name: enough to spend
    group: spending
    call: |
      bank = PiggyBank(500)
      bank.add(80)
      bank.spend(30)
    returns: true
  - name: what is left after spending
    group: spending
    call: |
      bank = PiggyBank(500)
      bank.add(80)
      bank.spend(30)
      bank.total()
    returns: 50
  - name: too little to spend
    group: spending
    call: |
      bank = PiggyBank(500)
      bank.add(10)
      bank.spend(11)
    returns: false
  - name: a refusal changes nothing
    group: spending
    call: |
      bank = PiggyBank(500)
      bank.add(10)
      bank.spend(25)
      bank.total()
    returns: 10
  - name: spending the last cent
    group: spending
    call: |
      bank = PiggyBank(500)
      bank.add(60)
      bank.spend(60)
    returns: true
  - name: empty again
    group: spending
    call: |
      bank = PiggyBank(90)
      bank.add(45)
      bank.spend(45)
      bank.total()
    returns: 0
  - name: nothing saved yet
    group: goals
    call: |
      bank = PiggyBank(350)
      bank.still_needed()
    returns: 350
  - name: the goal exactly
    group: goals
    call: |
      bank = PiggyBank(100)
      bank.add(100)
      bank.still_needed()
    returns: 0
  - name: past the goal
    group: goals
    call: |
      bank = PiggyBank(100)
      bank.add(130)
      bank.still_needed()
    returns: 0
