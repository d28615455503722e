"""Grading many submissions: a pull request's, or a whole class's."""
