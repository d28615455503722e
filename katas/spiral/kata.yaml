format: 1
title: Spiral order
idea: Shrink the bounds of what is left
difficulty: medium
order: 40
groups: {one lap: 20, squares: 25, rectangles: 30, any grid: 25}
