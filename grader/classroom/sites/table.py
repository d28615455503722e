"""Every course site. The first that knows a name or a sheet takes it."""

from grader.classroom.sites import blackboard, brightspace, canvas, moodle
from grader.classroom.sites.site import Site

SITES: tuple[Site, ...] = (
    brightspace.Brightspace(),
    blackboard.Blackboard(),
    moodle.Moodle(),
    canvas.Canvas(),  # Its names are the least distinctive.
)
