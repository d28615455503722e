format: '1'
title: The mean
idea: Divide
difficulty: easy
order: '1'
time_limit: '3'
memory_limit: '128'
output_limit: '2'
compare: tokens
ignore_case: 'true'
match_spaces: 'false'
float_tolerance: '0.01'
float_absolute_tolerance: '0.001'
float_relative_tolerance: 1e-6
groups:
  plain: '60'
  signs: '40'
languages:
  - python
  - snake
  - c99
imported: 'false'
