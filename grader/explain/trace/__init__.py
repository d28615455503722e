"""Following a program step by step, by building it again with probes in its source."""
