format: 1
title: One step of Life
idea: Read the old grid, write a new one
difficulty: easy
order: 30
groups: {rules: 25, edges: 20, all at once: 30, whole grids: 25}
