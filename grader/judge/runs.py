"""A whole run of which more counts than its output: a dialogue, files or an exit status."""

import re
from typing import TYPE_CHECKING

from grader.judge import dialogue
from grader.judge.verdicts import Outcome, crash_report
from grader.load.kata.cases import Case
from grader.load.kata.kata import Comparison
from grader.load.languages.harnesses import harness_for, languages_that_call
from grader.load.languages.table import Language
from grader.result import Verdict
from grader.run.program import Program
from grader.run.sandbox.box import Run
from grader.text import decode

if TYPE_CHECKING:
    from grader.judge.judge import Judge

NOT_A_FILE = {
    "missing": "Your program should write the file {}, and does not.",
    "link": "Your program leaves a link named {}. It should write an ordinary file.",
    "folder": "Your program leaves a folder named {}. It should write a file.",
    "unreadable": "Your program leaves the file {} so that it cannot be read.",
}


def run_outcome(judge: "Judge", program: Program, case: Case, run: Run, kept: int) -> Outcome:
    expected, how = case.answer, judge.comparison(case)
    ignores_prompts = judge.kata.prompts == "ignore"
    output, said = run.stdout, dialogue.turns(run)
    if ignores_prompts and not expected.unchecked:
        output = dialogue.without_prompts(said, expected.output.read(), how, judge.answers(case))
    is_meant = run.status == expected.exit_status and not _crashed(run, program.language)
    status = 0 if is_meant else run.status
    outcome = judge.by_output(program, case, run._replace(stdout=output, status=status), kept)

    finished = outcome.verdict in (Verdict.PASSED, Verdict.WRONG_ANSWER)
    if expected.exit_status and run.status != expected.exit_status and finished:
        error = "Your program ends with the wrong exit status."
        outcome = outcome.wrong(str(expected.exit_status), str(run.status), error)
    elif expected.exit_status and run.status > 0 and not (finished or run.exceeded):
        report = crash_report(run._replace(status=0), program.language)
        error = f"It should end with exit status {expected.exit_status}, and without a crash."
        outcome = outcome._replace(error=f"{report}\n{error}".lstrip("\n"))
    if not outcome.failed and (error := dialogue.lacking(expected, said, how, ignores_prompts)):
        outcome = outcome.wrong(expected.text(), outcome.output, error)
    outcome = with_files(outcome, run, how)
    if outcome.failed and (ignores_prompts or case.input.typed):
        talk = dialogue.conversation(run, case.input.stdin.read())
        outcome = outcome._replace(conversation=decode(talk[:kept]))
    return outcome


def _crashed(run: Run, language: Language) -> bool:
    """Some runtimes end a crash with status 1, which must not pass for a chosen `exit(1)`."""
    known = run.status == 1 and language.id in languages_that_call()
    pattern = harness_for(language.id).uncaught if known else ""
    return bool(pattern and re.search(pattern, decode(run.stderr), re.MULTILINE))


def with_files(outcome: Outcome, run: Run, how: Comparison) -> Outcome:
    for name, content in outcome.case.answer.writes:
        if outcome.failed:
            break
        if (found := run.files[name]).kind == "file":
            error = f"Your program writes the wrong text to {name}."
            outcome = outcome.also(content.read(), found.content, how, error)
        else:
            outcome = outcome.wrong(content.text(), "", NOT_A_FILE[found.kind].format(name))
    return outcome
