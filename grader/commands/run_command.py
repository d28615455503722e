"""`run`: one input, and everything that the program prints for it."""

import argparse
import sys

from grader.console import options, pages, typed_input
from grader.errors import UsageError
from grader.judge.verdicts import how_it_ended
from grader.messages import _, ngettext
from grader.practice import running, ungraded
from grader.practice.running import Trial
from grader.practice.work import Work, find_work
from grader.report import wording
from grader.report.example import example_of
from grader.report.layout import excerpt, fill, lines_of
from grader.report.terminal import complain, say, warn
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.sandbox.box import MB, Run
from grader.text import decode

SHOWN_LINES = 30
ENDLESS_LINES = 7  # From each end of what a program printed before it was stopped.
FINISHED = (Verdict.PASSED, Verdict.WRONG_ANSWER)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_work(parser)
    parser.add_argument("--case", metavar="NAME", help=_("a visible case; `grade -v` lists them"))
    about = _("an input of your own; `-` reads what you type or pipe")
    parser.add_argument("--input", metavar="FILE", help=about)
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
            trial, source = runner.run(case), runner.program.source
    except CompileError as error:
        hint = _("For a hint: {command}", command=work.command("hint"))
        warn(f"{wording.does_not_compile()}\n{error}\n{hint}")
        return 1

    _show(trial)
    if objection:
        said = _("{objection} So this run says nothing about your program.", objection=objection)
        warn("\n".join(fill(f"── {said}")))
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


def _show(trial: Trial) -> None:
    kind, run, outcome, example = trial
    if run.stderr:
        title = _("Debug prints and errors")
        warn(f"── {title}\n{_shortened(decode(run.stderr), run)}")
    for section in kind.transcript(run, outcome, sys.stdout.isatty()):
        warn(f"── {section.title}")
        if section.is_answer:
            say(section.text if outcome.instead else example.actual)
        elif section.text:
            say(_shortened(section.text, run))


def _shortened(printed: str, run: Run) -> str:
    """What an endless loop prints would push all else off the screen."""
    if not run.exceeded:
        return printed
    lines, kept = lines_of(printed), ENDLESS_LINES
    if (count := len(lines) - 2 * kept) > 1:
        gap = ngettext("... {count} line left out ...", "... {count} lines left out ...", count)
        lines[kept:-kept] = [gap]
    return "\n".join(excerpt("\n".join(lines), len(lines), 200))


def _conclude(trial: Trial, work: Work, has_answer: bool) -> None:
    run, example = trial.run, trial.example
    verdict, shown = example.verdict, example_of(example)
    if example.expected:
        _section(_("Expected"), example.expected)
    if trial.outcome.instead:
        _section(_("Yours"), example.actual)
    elif example.conversation and verdict == Verdict.WRONG_ANSWER:
        _section(_("Your output, without its questions"), example.actual)
    success = _("Right") if has_answer else _("Finished")
    ending = _(
        "{outcome} ({seconds} s, {megabytes} MB).",
        outcome=success if verdict == Verdict.PASSED else shown.outcome,
        seconds=f"{run.seconds:.2f}",
        megabytes=f"{run.memory / MB:.0f}",
    )
    warn(f"── {ending}")

    if trial.kind.judges_itself:
        remarks = [example.error]
    elif verdict == Verdict.RUNTIME_ERROR:  # What the runtime itself said is already shown.
        remarks = [how_it_ended(run.status, explained=True) if run.stderr else example.error]
    else:
        remarks = [shown.advice, shown.objection, shown.pointer.sentence if shown.pointer else ""]
    if not has_answer:
        unchecked = _(
            "No answer is known for this input, so check your output against the statement. Check "
            "the input too: a right program may fail on one that breaks the statement's rules."
        )
        remarks.append(unchecked)
    for line in "\n".join(filter(None, remarks)).splitlines():
        warn("\n".join(fill(line)))
    if verdict == Verdict.PASSED:
        warn(_("To try every case: {command}", command=work.command("grade")))


def _section(title: str, text: str) -> None:
    warn("\n".join([f"── {title}", *excerpt(text, SHOWN_LINES, 200)]))
