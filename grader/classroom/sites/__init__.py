"""Course sites, a module each. `site.py` and `roster.py` are the interface, `table.py` the list."""
