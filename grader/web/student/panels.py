"""What a job puts beside the editor: some `html`, and the `marks` for lines of the program."""

from typing import Any

from grader.errors import KataError
from grader.messages import _
from grader.practice import conclusion, grading, progress, solutions
from grader.practice.hints import Hint, Solved
from grader.practice.running import Chosen, Runner, Trial
from grader.practice.work import Work
from grader.report import Options, compiling, wording
from grader.report.contents import report_of
from grader.report.example import example_of
from grader.report.problems import problems_of
from grader.result import Result, Verdict
from grader.text import decode
from grader.web.student.rendering import parts

Panel = dict[str, Any]


def mark(result: Result) -> Panel:
    """While the findings are still being sought."""
    return {"html": parts().mark(report_of(result, Options()))}


def report(work: Work, result: Result) -> Panel:
    html = parts().report(
        report_of(result, Options(folder=work.shown_folder)),
        result,
        cases=report_of(result, Options(verbose=True)).cases,
        advice=grading.advice(work, result),
        solutions=solutions.sources(work, result),
        ways=_ways(work),
    )
    problems = (each for each in problems_of(result) if not each.cell)
    return {"html": html, "marks": [each._asdict() for each in problems]}


def hint(work: Work, found: Hint | Solved) -> Panel:
    if isinstance(found, Solved):
        return {"html": parts().solved(wording.all_pass(), found.advice, _ways(work))}
    return {"html": parts().hint(found, _ways(work)), "follows": found.number > 1}


def trial(runner: Runner, chosen: Chosen, ran: Trial) -> Panel:
    has_answer = bool(chosen.case.expected)
    shown = example_of(ran.example._replace(printed=""))
    is_compared = has_answer and not chosen.objection and bool(shown.outputs or shown.values)
    printed = [
        section
        for section in conclusion.printed(ran, as_conversation=True)
        if not (is_compared and (section.is_answer or section.text == ran.example.actual))
    ]
    if chosen.objection:
        told = conclusion.Conclusion(conclusion.on_invalid_input(chosen.objection), [])
    else:
        told = conclusion.conclusion(ran, has_answer)
    title, text = runner.shown_input(chosen.case)
    html = parts().trial(
        told,
        tone="warning" if chosen.objection else _tone(ran.example.verdict, has_answer),
        given=(f"{title} ({chosen.origin})", text),
        printed=printed,
        errors=conclusion.shortened(decode(ran.run.stderr), ran.run),
        compared=shown._replace(values=shown.values[1:]) if is_compared else None,
    )
    return {"html": html}


def not_compiled(work: Work, output: str) -> Panel:
    found = compiling.first_error_in(output)
    marks = [found._asdict() | {"severity": "error"}] if found and not found.cell else []
    return {"html": parts().not_compiled(wording.does_not_compile(), output), "marks": marks}


def error(raised: Exception) -> Panel:
    return {"html": parts().error(error_text(raised))}


def error_text(raised: Exception) -> str:
    if isinstance(raised, KataError):
        said = _("Nothing was graded, because a file that the instructor wrote has a fault:")
        return f"{said}\n{raised}"
    if isinstance(raised, OSError):
        return _("This machine failed: {reason}.", reason=raised.strerror or raised)
    return str(raised)


def _tone(verdict: Verdict, has_answer: bool) -> str:
    return "bad" if verdict != Verdict.PASSED else "good" if has_answer else "plain"


def _ways(work: Work) -> dict[str, tuple[str, str]]:
    """For each command that the page can do itself: its `action`, or the `kata` that it opens."""
    others = (Work.on(each.kata) for each in progress.track())
    ways = {o.command(name): ("kata", o.kata.name) for o in others for name in ("start", "grade")}
    ways |= {work.command(name): ("action", name) for name in ("start", "grade", "hint", "run")}
    ways[work.kata_command("show")] = ("action", "show")
    ways[work.command("run", "--input", "-")] = ("action", "try")
    ways[work.command("run", "--trace")] = ("action", "trace")
    return ways
