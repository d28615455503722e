"""The `kata` command. Each subcommand is a module in commands/, imported only when it is used."""

import argparse
import gc
import importlib
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from types import ModuleType

from grader import messages
from grader.commands import COMMANDS, FOR_STUDENTS
from grader.errors import GraderError, KataError, suggestion
from grader.messages import _, ngettext
from grader.report.terminal import complain, prepare_streams, say, warn, wrapped_after

MOST_FAULTS = 5


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit status: 0 success, 1 a low score or a fault found, 2 an error, 130 Ctrl-C."""
    name, *rest = (sys.argv[1:] if arguments is None else arguments) or [""]
    prepare_streams()
    if name not in COMMANDS:
        return _usage(name)
    with messages.speaking(messages.current() if name in FOR_STUDENTS else messages.Locale()):
        return _run(name, rest)


def _run(name: str, rest: Sequence[str]) -> int:
    gc.disable()  # Importing makes little garbage, and looking for it slows the start.
    from grader.console.parser import Parser
    from grader.practice.work import command_line
    from grader.run.sandbox.box import stop_everything

    module = _module(name)
    typed = command_line(name, "--help").removesuffix(" --help")
    parser = Parser(typed, _(COMMANDS[name]))
    module.add_arguments(parser)
    gc.freeze()  # Or Python would go through all that was imported once more on the way out.
    gc.enable()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        status: int = module.main(parser.read(rest, _students_parsers))
        return status
    except SystemExit as stop:  # From argparse.
        return int(stop.code or 0)
    except KataError as error:
        more = len(error.faults) - MOST_FAULTS
        warn(_("Nothing was graded, because a file that the instructor wrote has a fault:"))
        warn("\n".join(map(str, error.faults[:MOST_FAULTS])))
        if more > 0:
            warn(ngettext("`check` lists {count} more.", "`check` lists {count} more.", more))
    except GraderError as error:
        complain(str(error))
    except BrokenPipeError:  # As after `| head`. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        reason = error.strerror or error
        failed = _("This machine failed: {reason}.", reason=reason)
        warn(f"{error.filename}: {reason}." if error.filename else failed)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        stop_everything()
        warn("\n" + _("Interrupted."))
        return 130
    return 2


def _module(name: str) -> ModuleType:
    return importlib.import_module(f"grader.commands.{name}_command")


def _students_parsers() -> Iterator[tuple[str, argparse.ArgumentParser]]:
    for name in FOR_STUDENTS:
        parser = argparse.ArgumentParser()
        _module(name).add_arguments(parser)
        yield name, parser


def _usage(word: str) -> int:
    if word == "--version":
        from importlib import metadata

        installed = next(iter(metadata.distributions(name="kata-grader")), None)
        say(f"kata {installed.version if installed else '(from a checkout)'}")
        return 0
    if word not in ("", "-h", "--help", "help"):
        advice = suggestion(word, COMMANDS)
        complain(_("There is no command `{word}`. {suggestion}", word=word, suggestion=advice))
        return 2
    rows = (wrapped_after(f"  {name:<9} ", _(about)) for name, about in COMMANDS.items())
    commands = "\n".join(rows)
    text = "\n\n".join(
        [_("usage: kata COMMAND ..."), commands, _("`kata COMMAND --help` says more.")]
    )
    (say if word else warn)(text)
    return 0 if word else 2
