"""Explainers of crashes, endless loops and memory errors."""
