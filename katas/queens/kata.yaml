format: 1
title: Placing queens
idea: Backtracking
difficulty: hard
order: 110
checker: checker.py
groups: {attacks: 25, blocked cells: 20, going back: 25, everything: 15, large boards: 15}
