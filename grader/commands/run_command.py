"""`run`: one input, and everything that the program prints for it."""

import argparse
import os
import stat
import sys
from pathlib import Path

from grader.commands import progress, strays
from grader.commands.shared import add_sandbox, command_line
from grader.commands.work import Work, add_work, find_work
from grader.errors import KataError, MachineError, UsageError, suggestion
from grader.judge.answers import answered
from grader.judge.judge import Judge, open_judge
from grader.judge.verdicts import how_it_ended, unfinished
from grader.load.cases import Case, Expected, Input, as_text
from grader.load.kata import Kata, load_kata
from grader.load.submission import load_submission
from grader.report import wording
from grader.report.difference import point_at
from grader.report.layout import WIDTH, fill
from grader.report.terminal import say, warn
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import MB, Run

SHOWN_LINES = 30
END_KEYS = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_work(parser)
    parser.add_argument("--case", metavar="NAME", help="a visible case; `grade -v` lists them")
    about = "an input of your own; `-` reads what you type or pipe"
    parser.add_argument("--input", metavar="FILE", help=about)
    add_sandbox(parser)
    parser.epilog = "With neither --case nor --input: your last counterexample, or the first case."


def main(arguments: argparse.Namespace) -> int:
    """Standard output is the program's alone, so it can be piped. The rest is standard error."""
    work = find_work(arguments.kata, arguments.submission, arguments.lang)
    work.require()
    kata, path = load_kata(work.kata), work.path
    if path.is_file() and path.suffix in (".txt", ".in") and len(path.suffixes) == 1:
        raise UsageError(f"To run your program on {path}, put --input before it.")
    if arguments.input and arguments.case:
        raise UsageError("Give --case or --input, not both.")
    submission = load_submission(path, kata, strays.language_meant(work))
    with open_judge(kata, arguments.sandbox, 1) as judge:
        try:
            program = judge.enter_context(Program(submission, judge.sandbox))
        except CompileError as error:
            warn(f"{wording.DOES_NOT_COMPILE}\n{error}\nFor a hint: {work.command('hint')}")
            return 1
        if arguments.input:
            label = "yours" if arguments.input == "-" else arguments.input
            case, objection = _with_answer(judge, Case("", _own_input(arguments.input), None))
        else:
            label, case = _known_case(kata, work, arguments.case)
            [case], objection = answered(judge, [case]), ""
        _section(f"Input ({label})", case.input.text())
        limits = judge.limits(program, case)._replace(errors_kept=MB)
        run = program.run(case.input, limits, unbuffered=True)
        _show(run, case)
        if objection:
            warn("\n".join(fill(f"── {objection} So this run says nothing about your program.")))
            warn(f"For the rules of the input: {command_line('show', work.typed_kata)}")
        else:
            _conclude(judge, program, case, run, work)
    if not arguments.input and _is_given_input():
        command = work.command("run", "--input", "-")
        warn(f"What you piped in was not used. To use it, add `--input -`: {command}")
    return 1 if unfinished(run, submission.language) else 0


def _known_case(kata: Kata, work: Work, name: str | None) -> tuple[str, Case]:
    visible = {case.name: case for case in kata.cases if not case.hidden}
    last = None if name else progress.last_result(work.kata, work.path)
    if example := last and last.counterexample:
        made = Case("", Input.of(example.input), Expected.of(example.expected))
        return "your last counterexample", visible.get(example.case, made)
    if not visible:
        raise UsageError("Every case of this kata is hidden. Give an input with --input.")
    name = name or next(iter(visible))
    if name not in visible:
        raise UsageError(f"There is no visible case `{name}`. {suggestion(name, visible)}")
    return f"the case “{name}”", visible[name]


def _own_input(source: str) -> Input:
    if source != "-" and not os.path.exists(source):
        raise UsageError(f"There is no file {source}. To type the input instead, use `--input -`.")
    if source == "-" and sys.stdin.isatty():
        warn(f"Type the whole input. Then, on a line of its own, press {END_KEYS}.")
    content = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
    try:
        text = content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        what = "Your input" if source == "-" else source
        raise UsageError(f"{what} is not UTF-8 text. Save it as UTF-8.") from error
    return Input.of(text if text.endswith("\n") or not text else text + "\n")


def _with_answer(judge: Judge, case: Case) -> tuple[Case, str]:
    """The case with its answer if one can be had, and why its input is not valid."""
    if complaint := judge.model.complaint(case.input):
        return case, f"This input is not valid: {complaint.rstrip('.')}."
    try:
        return answered(judge, [case])[0] if judge.kata.solution else case, ""
    except KataError:
        return case, "This input is probably not valid: the kata's own solution fails on it."
    except MachineError:  # The solution's language is not installed.
        return case, ""


def _show(run: Run, case: Case) -> None:
    if run.stderr:
        warn(f"── Debug prints and errors\n{_shortened(run.stderr, run)}")
    warn("── Your output")
    if run.stdout:
        say(_shortened(run.stdout, run))
    if case.expected:
        _section("Expected", case.expected.text())


def _shortened(printed: bytes, run: Run) -> str:
    """What an endless loop prints would push all else off the screen."""
    lines, half = wording.lines_of(as_text(printed)), SHOWN_LINES // 4
    if not run.exceeded:
        return as_text(printed)
    if len(lines) > 2 * half + 1:
        lines[half:-half] = [f"... {len(lines) - 2 * half:,} lines left out ..."]
    return "\n".join(wording.excerpt("\n".join(lines), len(lines), 200))


def _conclude(judge: Judge, program: Program, case: Case, run: Run, work: Work) -> None:
    verdict, remark = unfinished(run, program.language), ""
    if verdict == Verdict.RUNTIME_ERROR:
        remark = how_it_ended(run.status, bool(run.stderr))
    elif verdict:
        remark = wording.WHAT_TO_TRY[verdict]
    elif case.expected and (outcome := judge.outcome(program, case, run)).failed:
        verdict, example = outcome.verdict, outcome.as_example()
        pointer = point_at(example, WIDTH)
        remark = pointer.sentence if pointer else wording.objection(example)
    ending = wording.WHAT_HAPPENED[verdict] if verdict else "Right" if case.expected else "Finished"
    warn(
        "\n".join([f"── {ending} ({run.seconds:.2f} s, {run.memory / MB:.0f} MB).", *fill(remark)])
    )
    if not case.expected:
        warn("No answer is known for this input, so check it against the statement yourself.")
    elif not verdict:
        warn(f"To try every case: {work.command('grade')}")


def _is_given_input() -> bool:
    """Whether standard input is a pipe or a file, as opposed to a terminal or nothing."""
    try:
        mode = os.fstat(0).st_mode
    except OSError:
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode)


def _section(title: str, text: str) -> None:
    warn("\n".join([f"── {title}", *wording.excerpt(text, SHOWN_LINES, 200)]))
