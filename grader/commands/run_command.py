"""`run`: one input, and everything that the program prints for it."""

import argparse
import sys
from collections.abc import Callable

from grader.console import options, pages, typed_input
from grader.errors import UsageError
from grader.messages import _
from grader.practice import running, ungraded
from grader.practice.conclusion import conclusion, on_invalid_input, printed, shortened
from grader.practice.running import Trial
from grader.practice.work import Work, find_work
from grader.report import json, terminal, wording
from grader.report.layout import excerpt, fill
from grader.report.terminal import complain, say, warn
from grader.report.trace import ending, heading
from grader.report.trace_lines import trace_lines
from grader.result import Trace, Verdict
from grader.run.compiler import CompileError
from grader.text import decode

SHOWN_LINES, TRACE_ROWS = 30, 500
FINISHED = (Verdict.PASSED, Verdict.WRONG_ANSWER)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_work(parser)
    parser.add_argument("--case", metavar="NAME", help=_("a visible case; `grade -v` lists them"))
    about = _("an input of your own; `-` reads what you type or pipe")
    parser.add_argument("--input", metavar="FILE", help=about)
    about = _("show each line that runs, and the variables that it changes")
    parser.add_argument("--trace", action="store_true", help=about)
    about = _("how a trace is written (default: table)")
    parser.add_argument("--format", choices=("table", "json"), default="table", help=about)
    options.add_sandbox(parser)
    parser.epilog = _("By default: the input that your program last failed, or the first case.")


def main(arguments: argparse.Namespace) -> int:
    """Standard output is the program's alone, so it can be piped. The rest is standard error."""
    work = find_work(arguments.kata, arguments.submission, arguments.lang)
    work.require()
    path = work.path
    if path.is_file() and path.suffix in (".txt", ".in") and len(path.suffixes) == 1:
        raise UsageError(_("To run your program on {file}, put --input before it.", file=path))
    if arguments.input and arguments.case:
        raise UsageError(_("Give --case or --input, not both."))
    if arguments.format == "json" and not arguments.trace:
        raise UsageError(_("Only a trace can be written as JSON. Add --trace."))
    try:
        with running.built(
            work, arguments.sandbox, arguments.case, bool(arguments.input)
        ) as runner:
            if arguments.input:
                origin, case, objection = typed_input.own_input(runner, arguments.input)
            else:
                origin, case, objection = runner.known_input(arguments.case)
            title, text = runner.shown_input(case)
            _section(f"{title} ({origin})", text)
            trace = runner.trace(case) if arguments.trace else None
            trial, source = runner.run(case), runner.program.source
    except CompileError as error:
        warn(f"{wording.does_not_compile()}\n{error}")
        if isinstance(error, running.NotCompiled) and (note := error.note):
            warn("\n".join(["", *fill(wording.claim(note))]))
            if note.file and note.line:
                warn(f"  {wording.place(note.file, note.line, note.cell)}: {note.code}")
        warn(_("For a hint: {command}", command=work.command("hint")))
        return 1

    if trace:
        _show_trace(trace, as_json=arguments.format == "json")
    _show(trial, warn if trace else say)
    if objection:
        warn("\n".join(fill(f"── {on_invalid_input(objection)}")))
        if sample := trial.kind.sample_input(case.input, source.language):
            warn(sample)
        warn(_("For the rules of the input: {command}", command=work.kata_command("show")))
    else:
        _conclude(trial, work, has_answer=bool(case.expected))
    left_out = ungraded.in_another_language(work, source.language.id, source.main)
    for line in pages.advice_lines(left_out.blocks if left_out.is_about_newest else []):
        warn(line)
    if not arguments.input and typed_input.is_piped():
        command = work.command("run", "--input", "-")
        complain(
            _(
                "What you piped in was not used. To use it, add `--input -`: {command}",
                command=command,
            )
        )
    return 0 if trial.outcome.verdict in FINISHED else 1


def _show_trace(trace: Trace, as_json: bool) -> None:
    """It takes the place of the program's output, which goes with the rest."""
    if as_json:
        terminal.show(json.dumps(trace.to_json()))
        if why := ending(trace):
            complain(why)
    else:
        warn(f"── {heading()}")
        terminal.show("\n".join(trace_lines(trace, terminal.width(), TRACE_ROWS)))


def _show(trial: Trial, show: Callable[[str], None]) -> None:
    if (run := trial.run).stderr:
        title = _("Debug prints and errors")
        warn(f"── {title}\n{shortened(decode(run.stderr), run)}")
    for section in printed(trial, as_conversation=sys.stdout.isatty()):
        warn(f"── {section.title}")
        if section.is_answer or section.text:
            show(section.text)


def _conclude(trial: Trial, work: Work, has_answer: bool) -> None:
    example, verdict = trial.example, trial.example.verdict
    if example.expected:
        _section(_("Expected"), example.expected)
    if trial.outcome.instead:
        _section(_("Yours"), example.actual)
    elif example.conversation and verdict == Verdict.WRONG_ANSWER:
        _section(_("Your output, without its questions"), example.actual)
    last_words, remarks = conclusion(trial, has_answer)
    warn(f"── {last_words}")
    for line in "\n".join(remarks).splitlines():
        warn("\n".join(fill(line)))
    if verdict == Verdict.PASSED:
        warn(_("To try every case: {command}", command=work.command("grade")))


def _section(title: str, text: str) -> None:
    warn("\n".join([f"── {title}", *excerpt(text, SHOWN_LINES, 200)]))
