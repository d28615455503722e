"""The student's own program with one token changed, in hundreds of ways."""
