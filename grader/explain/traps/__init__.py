"""Naming the mistakes that the kata lists, by what a program prints alone."""
