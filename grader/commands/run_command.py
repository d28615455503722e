"""`run`: one input, and everything that the program prints for it."""

import argparse
import sys

from grader.commands import run_input, strays
from grader.commands.shared import add_sandbox, command_line
from grader.commands.work import Work, add_work, find_work
from grader.errors import UsageError
from grader.judge.judge import open_judge
from grader.judge.kind import Kind
from grader.judge.verdicts import Outcome, how_it_ended
from grader.kinds import kind_named, load_kata
from grader.load.kata.cases import Expected
from grader.load.submission import load_submission
from grader.messages import _
from grader.report import wording
from grader.report.example import example_of
from grader.report.layout import excerpt, fill, lines_of
from grader.report.terminal import complain, say, warn
from grader.result import Counterexample, Verdict
from grader.run.compiler import CompileError
from grader.run.sandbox.box import MB, Run
from grader.text import decode

SHOWN_LINES = 30
ENDLESS_LINES = 7  # From each end of what a program printed before it was stopped.
UNCHECKED = (
    "No answer is known for this input, so check your output against the statement. Check the "
    "input too: a right program may fail on one that breaks the statement's rules."
)
FINISHED = (Verdict.PASSED, Verdict.WRONG_ANSWER)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_work(parser)
    parser.add_argument("--case", metavar="NAME", help="a visible case; `grade -v` lists them")
    about = "an input of your own; `-` reads what you type or pipe"
    parser.add_argument("--input", metavar="FILE", help=about)
    add_sandbox(parser)
    parser.epilog = "By default: the input that your program last failed, or the first case."


def main(arguments: argparse.Namespace) -> int:
    """Standard output is the program's alone, so it can be piped. The rest is standard error."""
    work = find_work(arguments.kata, arguments.submission, arguments.lang)
    work.require()
    kata, path = load_kata(work.kata), work.path
    if path.is_file() and path.suffix in (".txt", ".in") and len(path.suffixes) == 1:
        raise UsageError(f"To run your program on {path}, put --input before it.")
    if arguments.input and arguments.case:
        raise UsageError("Give --case or --input, not both.")
    with work.choosing("run"):
        submission = load_submission(path, kata, strays.language_meant(work))
    with open_judge(kata, arguments.sandbox, 1) as judge:
        try:
            program = judge.enter_context(judge.start(submission))
        except CompileError as error:
            warn(f"{wording.does_not_compile()}\n{error}\nFor a hint: {work.command('hint')}")
            return 1
        if arguments.input:
            label, case, objection = run_input.own_input(judge, kata, program, arguments.input)
        else:
            label, case, objection = run_input.known_input(judge, kata, work, arguments.case)
        kind, language = judge.kind(case.input), program.language
        shown = Counterexample(case.input.text(), "", "", Verdict.PASSED)
        _section(f"{_(kind.title)} ({label})", kind.example_in_own_words(shown, language.id).input)
        limits = judge.limits(program, case)._replace(errors_kept=MB)
        run = program.run(case.input, limits, unbuffered=True)
        judged = case._replace(expected=case.expected or Expected.of("")._replace(unchecked=True))
        outcome = judge.outcome(program, judged, run, kept=len(run.stdout))

    example = outcome.as_example()
    example = kind_named(example.kind).example_in_own_words(example, language.id)
    _show(kind, run, outcome, example)
    if objection:
        warn("\n".join(fill(f"── {objection} So this run says nothing about your program.")))
        if sample := kind.sample_input(case.input, language):
            warn(sample)
        warn(f"For the rules of the input: {command_line('show', work.typed_kata)}")
    else:
        _conclude(kind, run, example, work, has_answer=bool(case.expected))
    if not arguments.input and run_input.is_piped():
        command = work.command("run", "--input", "-")
        complain(f"What you piped in was not used. To use it, add `--input -`: {command}")
    return 0 if outcome.verdict in FINISHED else 1


def _show(kind: Kind, run: Run, outcome: Outcome, example: Counterexample) -> None:
    if run.stderr:
        warn(f"── Debug prints and errors\n{_shortened(decode(run.stderr), run)}")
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
    if len(lines) > 2 * kept + 1:
        lines[kept:-kept] = [f"... {len(lines) - 2 * kept:,} lines left out ..."]
    return "\n".join(excerpt("\n".join(lines), len(lines), 200))


def _conclude(kind: Kind, run: Run, example: Counterexample, work: Work, has_answer: bool) -> None:
    verdict, shown = example.verdict, example_of(example)
    if example.expected:
        _section("Expected", example.expected)
    if example.kind == "text":
        _section("Yours", example.actual)
    elif example.conversation and verdict == Verdict.WRONG_ANSWER:
        _section("Your output, without its questions", example.actual)
    success = "Right" if has_answer else "Finished"
    ending = success if verdict == Verdict.PASSED else shown.outcome
    warn(f"── {ending} ({run.seconds:.2f} s, {run.memory / MB:.0f} MB).")

    if kind.judges_itself:
        remarks = [example.error]
    elif verdict == Verdict.RUNTIME_ERROR:  # What the runtime itself said is already shown.
        remarks = [how_it_ended(run.status, explained=True) if run.stderr else example.error]
    else:
        remarks = [shown.advice, shown.objection, shown.pointer.sentence if shown.pointer else ""]
    if not has_answer:
        remarks.append(UNCHECKED)
    for line in "\n".join(filter(None, remarks)).splitlines():
        warn("\n".join(fill(line)))
    if verdict == Verdict.PASSED:
        warn(f"To try every case: {work.command('grade')}")


def _section(title: str, text: str) -> None:
    warn("\n".join([f"── {title}", *excerpt(text, SHOWN_LINES, 200)]))
