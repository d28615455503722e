# Settings. Every key is optional, and so is this file.
format: 1
# title: The warmest day (Left out, it is the name of this folder.)
idea: Keep the best so far
difficulty: easy
time_limit: 2 # CPU seconds for each case
memory_limit: 256 # MB
groups: {basics: 60, edges: 40} # Each weight is shared among its group's cases.
