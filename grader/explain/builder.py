"""Other builds of a failing program: with changed sources, or as the language's guide says."""

from collections.abc import Mapping

from grader.errors import MachineError
from grader.explain.budget import Budget
from grader.explain.guide import Guide
from grader.judge.judge import Judge
from grader.load.submission import Submission
from grader.run.commands import as_program
from grader.run.program import Program


class Builder:
    def __init__(self, judge: Judge, source: Submission, guide: Guide, budget: Budget) -> None:
        self._judge, self._source, self._guide, self._budget = judge, source, guide, budget

    def can_build(self, count: int = 1) -> bool:
        return self._budget.total_seconds >= count * self._guide.build_seconds

    def build(
        self, variant: str = "", files: Mapping[str, bytes] = {}, harness: bool = True
    ) -> Program | None:
        """The guide's variant of that name, with `files` in place of the student's.

        None if the language or this machine has no such variant, or the budget is spent. Raises
        CompileError.
        """
        judge, source = self._judge, self._source
        language = self._guide.variants.get(variant) if variant else source.language
        if language is None or not self.can_build():
            return None
        self._budget.spend_from_total(self._guide.build_seconds)
        source = source._replace(language=language, files={**source.files, **files})
        source = source._replace(memory_check="") if variant else source
        try:
            if harness:
                program = judge.start(source)
            else:
                program = Program(as_program(source, judge.kata.project), judge.sandbox, judge.jobs)
        except MachineError:
            return None
        return judge.enter_context(program)
