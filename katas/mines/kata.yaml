format: 1
title: Counting mines
idea: Visit the neighbours, mind the edges
difficulty: easy
order: 10
groups: {neighbours: 25, counting: 20, edges: 30, whole fields: 25}
