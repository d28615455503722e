"""Whole programs whose input is typed a line at a time."""

from grader.judge.context import case_error
from grader.kinds import prompts
from grader.kinds.program import WholeProgram
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.settings import Settings
from grader.load.languages.table import Language
from grader.load.submission import Submission
from grader.load.yaml.shapes import Field, choice
from grader.messages import _
from grader.run.program import Program
from grader.run.sandbox.box import Run


class Dialogue(WholeProgram):
    """Its prompts do not count."""

    interactive = True
    kata_keys = {
        "prompts": Field(
            choice("compare", "ignore", "echo"),
            "Whether text that asks for input counts. With `echo`, so does what is typed.",
        )
    }

    @classmethod
    def applies(cls, settings: Settings) -> bool:
        is_on = settings.keys.get("prompts") == "ignore"
        if is_on and settings.keys.keys() & {"checker", "validator"}:
            message = "a checker or a validator gets all that is printed. Keep one."
            settings.complain("prompts", message)
        return bool(is_on)

    def request(self, given: Input, source: Submission) -> Input:
        return given._replace(typed=True)

    def compared_output(self, case: Case, run: Run) -> bytes:
        if case.answer.unchecked:
            return run.stdout
        expected, how = case.answer.output.read(), self.context.comparison(case)
        return prompts.without_prompts(prompts.turns(run), expected, how, self.answers(case))

    def answer_in(self, run: Run, case: Case, language: Language) -> bytes:
        """With no answer to go by, a solution's prompts are told from the visible answers."""
        if case.expected or not prompts.first_prompt(run):
            return run.stdout
        return self.compared_output(case._replace(expected=Expected.of("")), run)

    def solution_answer(self, program: Program, case: Case, run: Run) -> bytes:
        if prompt := prompts.first_prompt(run):
            remedy = _(
                "Under `prompts: ignore` it must not prompt, unless each case has its `output`."
            )
            raise case_error(case, _("the solution prompts on it"), repr(prompt), remedy)
        return run.stdout


class EchoedProgram(WholeProgram):
    """Each line of input also counts as output, where a terminal would show it."""

    echoes = True

    @classmethod
    def applies(cls, settings: Settings) -> bool:
        return settings.keys.get("prompts") == "echo"

    def request(self, given: Input, source: Submission) -> Input:
        return given._replace(typed=True)

    def compared_output(self, case: Case, run: Run) -> bytes:
        return prompts.conversation(run, case.input.stdin.read())

    def answer_in(self, run: Run, case: Case, language: Language) -> bytes:
        return self.compared_output(case, run)
