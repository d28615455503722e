"""Grading a student's own work, and what to suggest next."""

from typing import Any, NamedTuple

from grader.kinds import kind_named, read_settings
from grader.load.kata.kata import root_of
from grader.load.languages.table import load_languages
from grader.messages import _
from grader.pipeline import grade
from grader.places import short, workspace
from grader.practice import progress, solutions, ungraded
from grader.practice.work import Work
from grader.report.blocks import Block, Command, Paragraph
from grader.report.wording import is_untouched
from grader.result import Result, Verdict


class Changes(NamedTuple):
    """Between two gradings."""

    before: float
    after: float
    newly_passing: int
    newly_failing: int
    traps_gone: list[str]
    traps_new: list[str]


def graded(work: Work, **options: Any) -> Result:
    """`options` are those of `grade`. The result is remembered for `list`, `hint` and `run`."""
    with work.offering_each_program():
        result = grade(work.kata, work.path, language=ungraded.language_meant(work), **options)
    progress.record_result(work, result)
    if result.complete and result.max_points and not is_untouched(result):
        progress.record_score(work.kata, result.score)
    return result


def advice(
    work: Work, result: Result, with_steps: bool = True, offers_review: bool = True
) -> list[Block]:
    """Any work that was left out, and then the next steps.

    A pass does not lead on to the next kata while the file that was saved last is ungraded.
    """
    remarks = ungraded.remarks(work, result)
    is_passed = result.verdict == Verdict.PASSED
    if not with_steps or (is_passed and remarks.is_about_newest):
        return remarks.blocks
    if is_passed:
        review = _offer_of_review(work, result) if offers_review else []
        return [*remarks.blocks, *review, *_worked_solution(work, result), *_next_kata(work)]
    return [*remarks.blocks, *_ways_to_mend(work, result)]


def changes(before: Result, after: Result) -> Changes | None:
    """None if cases were skipped. A trap is not gone if it may only be hidden by a new failure."""
    if not (before.complete and after.complete):
        return None
    was, now = ({c.name for c in r.cases if c.verdict == Verdict.PASSED} for r in (before, after))
    old, new = ({trap.id for trap in result.traps} for result in (before, after))
    gone = sorted(old - new) if was <= now else []
    return Changes(
        before.score, after.score, len(now - was), len(was - now), gone, sorted(new - old)
    )


def _ways_to_mend(work: Work, result: Result) -> list[Block]:
    if is_untouched(result):
        return [
            Command(_("For the statement"), work.kata_command("show"), "show"),
            Command(_("For help to begin"), work.command("hint"), "hint"),
        ]
    steps: list[Block] = [Command(_("For a hint"), work.command("hint"), "hint")]
    if (example := result.counterexample) and example.trace:
        steps.append(Command(_("To see more steps"), work.command("run", "--trace"), "trace"))
    elif example:
        steps.append(Command(_(kind_named(example.kind).try_again), work.command("run"), "run"))
    return steps


def _offer_of_review(work: Work, result: Result) -> list[Block]:
    """Of the shipped languages, those that have a guide have a linter."""
    language = load_languages(root_of(work.kata), workspace()).by_id.get(result.language)
    if not (language and language.explain) or read_settings(work.kata, []).get("hints") == "off":
        return []
    return [Command(_("For a review"), work.command("hint"), "hint")]


def _next_kata(work: Work) -> list[Block]:
    katas = progress.track()
    if all(each.kata != work.kata for each in katas):
        return []
    if not (found := progress.next_kata(work.kata, katas)):
        return [Paragraph(_("You have solved every kata of the track."))]
    command = Work.on(found.kata).command(found.way_in)
    return [Command(_("Next is {kata}", kata=found.kata.name), command, found.way_in)]


def _worked_solution(work: Work, result: Result) -> list[Block]:
    """One in the student's language if possible."""
    if not (found := solutions.worked_solutions(work, result)):
        return []
    if solutions.is_in_same_language(found[0], result):
        return [Paragraph(_("Compare yours with a worked solution: {file}", file=short(found[0])))]
    said = _("There is a worked solution in another language: {file}", file=short(found[0]))
    return [Paragraph(said)]
