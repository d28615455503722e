"""`grade`: score one submission and explain it."""

import argparse
import importlib
import os
import threading
from pathlib import Path

from grader import cache
from grader.commands import shared
from grader.errors import UsageError
from grader.load.kata import find_kata, load_kata
from grader.pipeline import grade
from grader.report import terminal
from grader.result import Result


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_kata(parser)
    shared.add_submission(parser)
    shared.add_report(parser)
    shared.add_cases(parser)
    shared.add_jobs(parser)
    shared.add_sandbox(parser)
    parser.add_argument("--watch", action="store_true", help="grade again whenever you save")
    parser.add_argument("--reveal", action="store_true", help="show failing hidden cases (staff)")


def main(arguments: argparse.Namespace) -> int:
    kata = find_kata(arguments.kata)
    on_screen = arguments.format == "table" and not arguments.output
    if arguments.watch and not on_screen:
        raise UsageError("--watch shows the table on the screen. Leave out --format and --output.")
    next_steps = _start_if_new(arguments, kata)
    path = shared.submission_path(arguments)
    shared.protect(arguments.output)
    # tabulate is slow to import, so that is done while the programs run.
    renderer = f"grader.report.{arguments.format}"
    threading.Thread(target=importlib.import_module, args=[renderer]).start()

    def grade_once() -> Result:
        result = grade(
            kata,
            path,
            language=arguments.lang,
            cases=arguments.cases,
            sandbox=arguments.sandbox,
            jobs=arguments.jobs,
            reveal=arguments.reveal,
            may_skip=arguments.format == "table",
        )
        example = result.counterexample
        cache.store(counterexample_key(kata, path), example and [example.input, example.expected])
        return result

    if arguments.watch:
        from grader.commands.watching import watch

        watch(grade_once, [path, kata, *arguments.cases], arguments)
    with terminal.if_it_takes_long("Still running your program..."):
        result = grade_once()
    if next_steps:
        shared.deliver([result._replace(counterexample=None) if on_screen else result], arguments)
        (terminal.say if on_screen else terminal.warn)(f"\n{next_steps}")
        return 0
    status = shared.deliver([result], arguments)
    if on_screen and result.counterexample:
        words = [arguments.kata, *filter(None, [arguments.submission])]
        words += ["--lang", arguments.lang] if arguments.lang else []
        terminal.say(f"To try that input: {shared.command_line('run', *words)}")
    return status


def counterexample_key(kata: Path, submission: Path) -> object:
    return ("last counterexample", str(kata), str(submission.resolve()))


def _start_if_new(arguments: argparse.Namespace, kata: Path) -> str:
    in_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    if arguments.submission or in_ci or shared.is_started(shared.submission_folder(kata)):
        return ""
    from grader.commands.start_command import start

    return start(load_kata(kata), arguments.kata, arguments.lang)
