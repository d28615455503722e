"""For kata authors: what model.py files have in common."""
