format: 1
title: Fewest knight moves
idea: Breadth-first search
difficulty: hard
order: 100
groups: {moves: 20, blocked cells: 20, no route: 15, shortest: 30, large boards: 15}
