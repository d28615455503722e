"""Every course site. The first that knows a name or a sheet takes it."""

import importlib

from grader.classroom.sites.site import Site

# Each module has a SITE.
MODULES = [
    "brightspace",
    "blackboard",
    "moodle",
    "canvas",  # It stays last, as its names are the least distinctive.
]
SITES: list[Site] = [importlib.import_module(f"{__package__}.{name}").SITE for name in MODULES]
