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
from grader.report.escaping import printable
from grader.report.example import example_of
from grader.report.problems import problems_of
from grader.report.trace import ending
from grader.result import Result, Trace, TraceStep, Verdict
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
    html = parts().trial(
        told,
        tone="warning" if chosen.objection else _tone(ran.example.verdict, has_answer),
        given=_given(runner, chosen),
        printed=printed,
        errors=conclusion.shortened(decode(ran.run.stderr), ran.run),
        compared=shown._replace(values=shown.values[1:]) if is_compared else None,
    )
    return {"html": html}


def steps(runner: Runner, chosen: Chosen, trace: Trace) -> Panel:
    """The page's script goes through the `steps`, as there may be thousands."""
    objection = chosen.objection and conclusion.on_invalid_input(chosen.objection)
    html = parts().stepper(len(trace.steps), _given(runner, chosen), ending(trace), objection)
    return {"html": html, "steps": list(map(_step, trace.steps))}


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


def _given(runner: Runner, chosen: Chosen) -> tuple[str, str]:
    title, text = runner.shown_input(chosen.case)
    return f"{title} ({chosen.origin})", text


def _step(step: TraceStep) -> dict[str, Any]:
    remark = ""
    if step.test is not None:
        remark = _("The condition is true.") if step.test else _("The condition is false.")
    elif step.returned is not None:
        remark = _("It returns {value}.", value=printable(step.returned))
    return step._asdict() | {
        "values": {name: printable(value) for name, value in step.values.items()},
        "printed": printable(step.printed),
        "place": wording.place(step.file, step.line, step.cell),
        "remark": remark,
    }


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
