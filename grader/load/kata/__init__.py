"""A kata: its settings, cases, traps and scripts."""
