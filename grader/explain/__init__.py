"""Stage 4: which mistake a failing program makes, and the smallest input that shows it."""
