"""Explains a compile error, or a crash, by finding a small repair that gets rid of it."""
