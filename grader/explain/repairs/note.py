"""What a student is told of a program that does not compile."""

from collections.abc import Sequence

from grader.explain.guard import guarded
from grader.explain.guide import load_guide
from grader.explain.repairs.compile_errors import Confirmed, find_repair
from grader.explain.repairs.rules import load_rules
from grader.judge.judge import Judge
from grader.load.kata.cases import Case
from grader.load.submission import Submission
from grader.messages import _
from grader.result import Note
from grader.text import decode


def compile_error_note(
    judge: Judge, source: Submission, printed: str, cases: Sequence[Case], quick: bool = False
) -> tuple[Note | None, tuple[str, ...]]:
    """Any note, and any warnings for staff. The judge and the cases must be the visible ones."""
    note, warnings = None, list[str]()
    with guarded("repairs", warnings):
        if path := load_guide(source.language).repairs:
            found = find_repair(judge, source, printed, load_rules(path), () if quick else cases)
            note = found and _worded(found, source)
    return note, tuple(warnings)


def _worded(found: Confirmed, source: Submission) -> Note:
    file, repair, confidence = found
    rule, values = repair.rule, {**repair.quoted, "language": source.language.name}
    sentences = [_(each, **values) for each in (rule.message, rule.explanation) if each]
    lines = decode(source.files[file]).split("\n")
    code = "".join(lines[repair.line - 1 : repair.line]).strip()[:200]
    note = Note(rule.id, " ".join(sentences), confidence, summary=sentences[0])
    return note._replace(file=file, line=repair.line, code=code) if repair.line else note
