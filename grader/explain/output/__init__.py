"""Explainers that compare what a program prints or returns with the right answer."""
