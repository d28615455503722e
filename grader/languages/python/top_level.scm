; The captures are described in kinds/calls/top_level.py.
(module (_) @statement)
