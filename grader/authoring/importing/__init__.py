"""From a Kattis package, or a folder of test files, to a kata."""
