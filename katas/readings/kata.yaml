format: 1
title: Thermometer readings
idea: Walk a list, keeping what you need
difficulty: easy
order: 2
float_tolerance: 1e-6
groups: {warmest: 25, average: 25, count above: 25, changes: 25}
