"""Other builds of a failing program: with changed sources, or as the language's guide says."""

from collections.abc import Mapping

from grader.errors import MachineError
from grader.explain.budget import Budget
from grader.explain.guide import Guide
from grader.judge.judge import Judge
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.run.program import Program


class Builder:
    def __init__(self, judge: Judge, source: Submission, guide: Guide, budget: Budget) -> None:
        self._judge, self._source, self._guide, self._budget = judge, source, guide, budget

    def can_build(self, count: int = 1) -> bool:
        return self._budget.total_seconds >= count * self._guide.build_seconds

    def build(
        self, variant: str = "", files: Mapping[str, bytes] = {}, data: Mapping[str, bytes] = {}
    ) -> Program | None:
        """The guide's variant of that name, with `files` for the student's, and more `data`.

        None if the language or this machine has no such variant, or the budget is spent. Raises
        CompileError.
        """
        judge, source = self._judge, self._source
        language = self._guide.variants.get(variant) if variant else source.language
        if language is None or not self.can_build():
            return None
        self._budget.spend_from_total(self._guide.build_seconds)
        source = source._replace(
            language=language,
            files={**source.files, **files, **_sources_of(language)},
            data={**source.data, **data},
        )
        source = source._replace(memory_check="") if variant else source
        try:
            return judge.enter_context(judge.start(source))
        except MachineError:
            return None


def _sources_of(variant: Language) -> dict[str, bytes]:
    """Its files in a folder named `kata` are compiled with the student's, whatever the kind."""
    return {name: text.encode() for name, text in variant.files.items() if name.startswith("kata/")}
