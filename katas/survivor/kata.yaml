format: 1
title: Survivor
idea: Turn a vector by a right angle
difficulty: hard
order: 120
time_limit: 2
memory_limit: 16
groups: {upright: 20, tilted: 25, rules: 25, many grids: 15, speed: 15}
