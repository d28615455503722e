"""Stage 3: running a built program on inputs, each in a fresh process."""
