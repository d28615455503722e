"""What a student is told of one run: what it printed, how it ended, and what that means."""

from typing import NamedTuple

from grader.judge.kind import Section
from grader.judge.verdicts import how_it_ended
from grader.load.raised import Raised
from grader.messages import _, ngettext
from grader.practice.running import Trial
from grader.report.example import example_of
from grader.report.layout import excerpt, lines_of
from grader.result import Verdict
from grader.run.sandbox.box import MB, Run

ENDLESS_LINES = 7  # From each end of what a program printed before it was stopped.


class Conclusion(NamedTuple):
    ending: str  # The verdict, with the time and the memory.
    remarks: list[str]


def conclusion(trial: Trial, has_answer: bool) -> Conclusion:
    run, example = trial.run, trial.example
    verdict, shown = example.verdict, example_of(example)
    success = _("Right") if has_answer else _("Finished")
    ending = _(
        "{outcome} ({seconds} s, {megabytes} MB).",
        outcome=success if verdict == Verdict.PASSED else shown.outcome,
        seconds=f"{run.seconds:.2f}",
        megabytes=f"{run.memory / MB:.0f}",
    )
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
    return Conclusion(ending, list(filter(None, remarks)))


def printed(trial: Trial, as_conversation: bool) -> list[Section]:
    """All but the standard error. `as_conversation` shows the input where it was typed."""
    kind, run, outcome, example = trial

    def text(section: Section) -> str:
        if section.is_answer:
            return _worded(section.text if outcome.instead else example.actual)
        return shortened(section.text, run)

    sections = kind.transcript(run, outcome, as_conversation)
    return [section._replace(text=text(section)) for section in sections]


def _worded(answer: str) -> str:
    if not (raised := Raised.read(answer)):
        return answer
    name = raised.name
    return _("throws {name}", name=name) if raised.thrown else _("raises {name}", name=name)


def on_invalid_input(objection: str) -> str:
    return _("{objection} So this run says nothing about your program.", objection=objection)


def shortened(output: str, run: Run) -> str:
    """What an endless loop prints would push all else off the screen."""
    if not run.exceeded:
        return output
    lines, kept = lines_of(output), ENDLESS_LINES
    if (count := len(lines) - 2 * kept) > 1:
        gap = ngettext("... {count} line left out ...", "... {count} lines left out ...", count)
        lines[kept:-kept] = [gap]
    return "\n".join(excerpt("\n".join(lines), len(lines), 200))
