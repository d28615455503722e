"""Marking by hand: what `mark` reads from, and writes to, the results of `class`."""
