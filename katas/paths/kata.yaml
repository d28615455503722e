format: 1
title: There and back
idea: Build a table from smaller answers
difficulty: medium
order: 80
time_limit: 1 # Short enough to stop plain recursion in compiled languages too.
groups: {open towns: 15, blocks: 20, edges: 20, big answers: 20, speed: 25}
