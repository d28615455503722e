name: unittest
like: pytest
also: doctest
settings: []
packages: []
summary: '\bRan .{0,60} tests? in '
tools:
  run: python -S -B -X utf8 -W ignore::kata_start.Started {dir}/.tests/kata_unittest.py
