# The mistakes that students make. A form plants one in solution.py, and a student whose program
# prints what the form prints gets the hint. Programs in wrong/<id>/ must get that trap's hint.
traps:
  - id: starts-at-zero
    title: The best so far starts at 0
    hint: |
      You print 0 when every temperature is negative. What does your "highest so far" start as?
    forms:
      - edit: {"warmest = temperatures[0]": "warmest = 0"}

  - id: misses-last
    title: The last day is left out
    hint: |
      You are wrong when the last day is the warmest. Where does your loop stop?
    forms:
      - edit: {"in temperatures:": "in temperatures[:-1]:"}
