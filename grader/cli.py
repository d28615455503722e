"""The `kata` command. Each subcommand is a module in commands/, imported only when it is used."""

import argparse
import gc
import importlib
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from grader.commands import COMMANDS
from grader.errors import GraderError, KataError, UsageError, suggestion
from grader.report.terminal import complain, say, warn

MOST_FAULTS = 5


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        from grader.commands.misuse import way_on

        raise UsageError(way_on(self, message))


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit status: 0 success, 1 a low score or a fault found, 2 an error, 130 Ctrl-C."""
    name, *rest = (sys.argv[1:] if arguments is None else arguments) or [""]
    if name not in COMMANDS:
        return _usage(name)
    gc.disable()  # Importing makes little garbage, and looking for it slows the start.
    from grader.commands.shared import command_line
    from grader.run.sandbox.box import stop_everything

    module = importlib.import_module(f"grader.commands.{name}_command")
    typed = command_line(name, "--help").removesuffix(" --help")
    parser = _Parser(typed, description=COMMANDS[name], allow_abbrev=False)
    module.add_arguments(parser)
    gc.freeze()  # Or Python would go through all that was imported once more on the way out.
    gc.enable()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        status: int = module.main(parser.parse_intermixed_args(rest))
        return status
    except SystemExit as stop:  # From argparse.
        return int(stop.code or 0)
    except KataError as error:
        more = len(error.faults) - MOST_FAULTS
        warn("Nothing was graded, because a file that the instructor wrote has a fault:")
        warn("\n".join(map(str, error.faults[:MOST_FAULTS])))
        if more > 0:
            warn(f"`check` lists {more} more.")
    except GraderError as error:
        complain(str(error))
    except BrokenPipeError:  # As after `| head`. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        warn(f"{error.filename or 'This machine failed'}: {error.strerror or error}.")
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        stop_everything()
        warn("\nInterrupted.")
        return 130
    return 2


def _usage(word: str) -> int:
    if word == "--version":
        from importlib import metadata

        installed = next(iter(metadata.distributions(name="kata-grader")), None)
        say(f"kata {installed.version if installed else '(from a checkout)'}")
        return 0
    if word not in ("", "-h", "--help", "help"):
        complain(f"There is no command `{word}`. {suggestion(word, COMMANDS)}")
        return 2
    commands = "\n".join(f"  {name:<9} {about}" for name, about in COMMANDS.items())
    text = f"usage: kata COMMAND ...\n\n{commands}\n\n`kata COMMAND --help` says more."
    (say if word else warn)(text)
    return 0 if word else 2
