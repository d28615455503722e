"""What the commands share of the terminal: options, keys, and laying out what practice/ gives."""
