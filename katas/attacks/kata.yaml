format: 1
title: Unattacked pieces
idea: Split a hard condition into small tests
difficulty: medium
order: 60
groups: {lines: 15, diagonals: 15, jumps: 20, blocking: 25, everything: 25}
