format: 1
title: Four in a row
idea: One loop over direction vectors
difficulty: medium
order: 50
groups: {straight: 20, diagonals: 20, edges: 20, near misses: 20, everything: 20}
