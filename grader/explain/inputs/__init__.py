"""What the failing inputs have in common, and the smallest one to show."""
