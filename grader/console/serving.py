"""What the commands that serve a page share: their options, and the address that they print."""

import argparse
from collections.abc import Callable

from grader.messages import _
from grader.report.terminal import say, warn
from grader.web.guards import Application
from grader.web.server import Server


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = _("the port to listen on (default: 8642, or the next that is free)")
    parser.add_argument("--port", metavar="N", type=_port, help=about)
    parser.add_argument("--no-browser", action="store_true", help=_("only print the address"))


def serve(
    application: Callable[[], Application], arguments: argparse.Namespace, path: str = "/"
) -> int:
    """`application` is called once the address is out, so it is the place for slow imports."""
    server = Server(arguments.port, path)
    say(server.address)
    if forwarded := server.forwarded_address:
        warn(_("In this Codespace, use: {address}", address=forwarded))
    warn(_("Open that address in your browser, and keep it to yourself. Ctrl-C stops the page."))
    if not arguments.no_browser:
        server.open_browser()
    server.run(application())
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(_("must be a whole number from 0 to 65535"))
    return int(text)
