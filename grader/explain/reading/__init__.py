"""Explainers that look at how a program reads its input."""
