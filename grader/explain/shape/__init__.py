"""The shape that a kata's visible inputs share, and other inputs that keep it."""
