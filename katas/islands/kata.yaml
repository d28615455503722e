format: 1
title: Islands
idea: Flood fill
difficulty: medium
order: 90
groups: {joining: 25, edges: 20, sizes: 25, everything: 15, large maps: 15}
