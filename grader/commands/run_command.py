"""`run`: one input, and everything that the program prints for it."""

import argparse
from pathlib import Path

from grader import cache
from grader.commands import shared
from grader.commands.grade_command import counterexample_key
from grader.errors import UsageError, suggestion
from grader.judge.answers import answered
from grader.judge.judge import open_judge
from grader.judge.verdicts import how_it_ended, unfinished
from grader.load.cases import Case, Expected, Input, as_text
from grader.load.kata import Kata, load_kata
from grader.load.submission import load_submission
from grader.report import wording
from grader.report.terminal import say, warn
from grader.result import Verdict
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import MB

SHOWN_LINES = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_kata(parser)
    shared.add_submission(parser)
    parser.add_argument("--case", metavar="NAME", help="a visible case; `grade -v` lists them")
    parser.add_argument("--input", metavar="FILE", type=Path, help="an input of your own")
    shared.add_sandbox(parser)
    parser.epilog = "With neither --case nor --input: your last counterexample, or the first case."


def main(arguments: argparse.Namespace) -> int:
    """Standard output is the program's alone, so it can be piped. The rest is standard error."""
    kata = load_kata(arguments.kata)
    path = shared.submission_path(arguments)
    if path.is_file() and path.suffix in (".txt", ".in") and len(path.suffixes) == 1:
        raise UsageError(f"To run your program on {path}, put --input before it.")
    submission = load_submission(path, kata, arguments.lang)
    label, case = _choose_input(kata, path, arguments)
    with open_judge(kata, arguments.sandbox, 1) as judge:
        try:
            program = judge.enter_context(Program(submission, judge.sandbox))
        except CompileError as error:
            warn(f"{wording.DOES_NOT_COMPILE}\n{error}")
            return 1
        if not arguments.input:
            [case] = answered(judge, [case])
        _section(f"Input ({label})", case.input.text())
        run = program.run(case.input, judge.limits(program, case)._replace(errors_kept=MB))
        if run.stderr:
            warn(f"── Debug prints and errors\n{as_text(run.stderr)}")
        warn("── Your output")
        if run.stdout:
            say(as_text(run.stdout[: 2000 if run.exceeded == "output" else None]))
        verdict = unfinished(run, submission.language)
        if case.expected:
            _section("Expected", case.expected.text())
            if not verdict and judge.objection(case, run.stdout):
                verdict = Verdict.WRONG_ANSWER
    ending = "Right" if case.expected else "Finished"
    ending = wording.WHAT_HAPPENED[verdict] if verdict else ending
    warn(f"── {ending} ({run.seconds:.2f} s, {run.memory / MB:.0f} MB).")
    if verdict == Verdict.RUNTIME_ERROR and (how := how_it_ended(run.status, bool(run.stderr))):
        warn(how)
    return 0 if verdict in (None, Verdict.WRONG_ANSWER) else 1


def _choose_input(kata: Kata, submission: Path, arguments: argparse.Namespace) -> tuple[str, Case]:
    visible = {case.name: case for case in kata.cases if not case.hidden}
    if arguments.input and arguments.case:
        raise UsageError("Give --case or --input, not both.")
    if arguments.input:
        try:
            text = arguments.input.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            raise UsageError(f"{arguments.input} is not UTF-8 text. Save it as UTF-8.") from error
        ended = text if text.endswith("\n") or not text else text + "\n"
        return str(arguments.input), Case("", Input.of(ended), None)
    if not arguments.case and (last := cache.recall(counterexample_key(kata.folder, submission))):
        return "your last counterexample", Case("", Input.of(last[0]), Expected.of(last[1]))
    if not visible:
        raise UsageError("Every case of this kata is hidden. Give an input with --input.")
    name = arguments.case or next(iter(visible))
    if name not in visible:
        raise UsageError(f"There is no visible case `{name}`. {suggestion(name, visible)}")
    return f"the case “{name}”", visible[name]


def _section(title: str, text: str) -> None:
    warn("\n".join([f"── {title}", *wording.excerpt(text, SHOWN_LINES, 200)]))
