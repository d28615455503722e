"""What a run writes from the marks."""
