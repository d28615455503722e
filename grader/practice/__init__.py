"""A student's work, progress and hints, as records and functions that print nothing."""
