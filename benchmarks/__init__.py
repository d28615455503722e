"""Measurements of speed and accuracy. `nox -s bench` runs them."""
