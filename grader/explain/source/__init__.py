"""Explainers that read or change the source, and so can name a line."""
