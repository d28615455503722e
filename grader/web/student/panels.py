"""What a job puts beside the editor: some `html`, and the `marks` for lines of the program."""

from collections.abc import Iterable, Iterator
from typing import Any

from grader.errors import KataError
from grader.messages import _
from grader.practice import conclusion, grading, progress, solutions
from grader.practice.editing import Files
from grader.practice.hints import Hint, Solved
from grader.practice.running import Chosen, NotCompiled, Runner, Trial
from grader.practice.work import Work
from grader.report import Options, compiling, wording
from grader.report.contents import report_of, shown_finding
from grader.report.escaping import printable
from grader.report.example import example_of
from grader.report.problems import Problem, problems_of
from grader.report.trace import ending
from grader.result import Result, Trace, TraceStep, Verdict
from grader.run.compiler import CompileError
from grader.text import decode
from grader.web.student.rendering import parts

Panel = dict[str, Any]


def mark(result: Result) -> Panel:
    """While the findings are still being sought."""
    return {"html": parts().mark(report_of(result, Options()))}


def report(work: Work, result: Result) -> Panel:
    html = parts().report(
        report_of(result, Options(folder=work.shown_folder, on_page=True)),
        result,
        cases=report_of(result, Options(verbose=True)).cases,
        advice=grading.advice(work, result),
        solutions=solutions.sources(work, result),
        ways=_ways(work),
    )
    return {"html": html, "marks": _marks(_problems(result))}


def hint(work: Work, found: Hint | Solved) -> Panel:
    if isinstance(found, Solved):
        return {"html": parts().solved(wording.all_pass(), found, _ways(work))}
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
    folder = f"{runner.kata.name}/" if runner.kata.project.is_part else ""
    return {"html": html, "steps": [_step(each, folder) for each in trace.steps]}


def not_compiled(raised: CompileError) -> Panel:
    note = raised.note if isinstance(raised, NotCompiled) else None
    said, problems = wording.claim(note) if note else "", []
    if note and note.file and note.line:
        problems.append(Problem(note.file, note.line, note.cell, "error", said))
    elif first := compiling.first_error_in(str(raised)):
        problems.append(Problem(first.file, first.line, first.cell, "error", first.message))
    shown = note and shown_finding(note, note.file or "", is_first=True, is_advised=False)
    html = parts().not_compiled(wording.does_not_compile(), shown, str(raised))
    return {"html": html, "marks": _marks(problems)}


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


def _problems(result: Result) -> Iterator[Problem]:
    """Two parts may have files of one name, which a compiler's words do not tell apart."""
    if not result.parts:
        yield from problems_of(result)
        return
    yield from problems_of(result._replace(compiler_output=""))
    for part in (each for each in result.parts if not each.findings):
        yield from (each._replace(file=part.submission + each.file) for each in problems_of(part))


def _marks(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    """The editor shows a notebook as its JSON, where a cell's lines mean nothing."""
    return [each._asdict() for each in problems if not each.cell]


def _step(step: TraceStep, folder: str) -> dict[str, Any]:
    remark = ""
    if step.test is not None:
        remark = _("The condition is true.") if step.test else _("The condition is false.")
    elif step.returned is not None:
        remark = _("It returns {value}.", value=printable(step.returned))
    return step._asdict() | {
        "file": folder + step.file,
        "values": {name: printable(value) for name, value in step.values.items()},
        "printed": printable(step.printed),
        "place": wording.place(step.file, step.line, step.cell),
        "remark": remark,
    }


def _tone(verdict: Verdict, has_answer: bool) -> str:
    return "bad" if verdict != Verdict.PASSED else "good" if has_answer else "plain"


def _ways(work: Work) -> dict[str, tuple[str, str]]:
    """How the page does a command itself: by an `action`, in a `language`, or at a `kata`."""
    others = (Work.on(each.kata) for each in progress.track())
    ways = {o.command(name): ("kata", o.kata.name) for o in others for name in ("start", "grade")}
    ways |= {work.command(name): ("action", name) for name in ("start", "grade", "hint", "run")}
    for name in Files(work).languages.by_id:
        ways[work._replace(language=name).command("grade")] = ("language", name)
    ways[work.kata_command("show")] = ("action", "show")
    ways[work.command("run", "--input", "-")] = ("action", "try")
    ways[work.command("run", "--trace")] = ("action", "trace")
    return ways
