format: 1
title: Fence and field
idea: Pairs of neighbours that wrap round
difficulty: medium
order: 70
float_tolerance: 1e-6
groups: {rectangles: 20, slopes: 20, either way: 20, dents: 20, everything: 20}
