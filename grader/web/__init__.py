"""Pages that are served to their owner's browser. `server` and `guards` know of no page."""
