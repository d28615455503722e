"""Running a student's program on one input, and comparing it with the answer if one is known."""

import contextlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from grader.errors import KataError, MachineError, UsageError, suggestion
from grader.judge.answers import require_sound, with_answers
from grader.judge.cells import finding_in_cells, text_in_cells
from grader.judge.judge import Judge, open_judge
from grader.judge.kind import Kind
from grader.judge.made_up import as_case
from grader.judge.supplied_faults import require_buildable
from grader.judge.verdicts import Outcome
from grader.kinds import kind_named, load_kata
from grader.load.kata.cases import Case, Expected, Input
from grader.load.kata.kata import Kata
from grader.load.kata.translation import label
from grader.load.submission import Submission, load_submission
from grader.messages import _, translate
from grader.practice import progress, ungraded
from grader.practice.parts import part_to_run, part_with
from grader.practice.work import Work
from grader.report.layout import excerpt
from grader.result import Counterexample, Note, Trace, Verdict, in_part
from grader.run.compiler import CompileError
from grader.run.program import Program
from grader.run.sandbox.box import MB, Run
from grader.text import decode


class NotCompiled(CompileError):
    def __init__(self, printed: str, note: Note | None) -> None:
        super().__init__(printed)
        self.note = note


class Chosen(NamedTuple):
    origin: str  # Where the input came from.
    case: Case
    objection: str = ""  # Why the input is not valid.


class Trial(NamedTuple):
    kind: Kind
    run: Run
    outcome: Outcome
    example: Counterexample  # The outcome, as a student of the program's language would write it.


class Inputs(NamedTuple):
    """What a student can run a program on."""

    cases: dict[str, str]  # The visible ones' names, each with what it is shown as.
    title: str = ""  # What an input of one's own is called, if the kata takes one.
    sample: str = ""  # Of such an input.
    is_dialogue: bool = False


def inputs_on_offer(kata: Kata) -> Inputs:
    visible = [case for case in kata.cases if not case.hidden]
    names = _case_labels(kata)
    kinds = [k for part in kata.programs for k in part.kinds if issubclass(k, Kind)]
    if not (kind := next((each for each in kinds if not each.judges_itself), None)):
        return Inputs(names)
    own = [case.input for case in visible if case.input.kind == kind.inputs]
    samples = (each.text() for each in own if each.size < 200 and not (each.args or each.files))
    is_dialogue = kind.interactive or any(each.typed for each in own)
    return Inputs(names, _(kind.title), next(samples, ""), is_dialogue)


def _case_labels(kata: Kata) -> dict[str, str]:
    if kata.parts:
        pairs = ((part.name, pair) for part in kata.parts for pair in _case_labels(part).items())
        return {in_part(part, name): in_part(part, shown) for part, (name, shown) in pairs}
    return {case.name: label(kata.folder, case.name) for case in kata.cases if not case.hidden}


def _case_meant(kata: Kata, typed: str) -> str:
    """A case may be asked for by its translated name."""
    every = [each for of in (kata, *kata.parts) for each in _case_labels(of).items()]
    return typed if typed in dict(every) else next((a for a, b in every if b == typed), typed)


@contextlib.contextmanager
def built(
    work: Work, sandbox: str, case: str | None = None, has_input: bool = False, file: str = ""
) -> Iterator["Runner"]:
    """Raises NotCompiled if the work does not compile. The rest choose one of several programs."""
    kata = load_kata(work.kata)
    with work.offering_each_program("run"):
        submission = load_submission(work.path, kata, ungraded.language_meant(work))
    if kata.parts:
        last = progress.last_result(work)
        case = case and _case_meant(kata, case)
        named = part_with(kata, submission, file)
        kata, submission = named or part_to_run(kata, submission, case, last, has_input)
    visible = [each for each in kata.cases if not each.hidden]
    with open_judge(kata, sandbox, 1) as whole, whole.only_for(visible) as judge:
        try:
            program = judge.enter_context(judge.start(submission))
        except CompileError as error:
            require_buildable(judge, submission, str(error))
            note = _note_on(judge, submission, str(error), visible)
            raise NotCompiled(text_in_cells(str(error), submission.notebooks), note) from None
        yield Runner(work, kata, judge, program)


def _note_on(judge: Judge, source: Submission, printed: str, cases: list[Case]) -> Note | None:
    """As much of a compile error's explanation as the kata's `hints` allow."""
    if judge.kata.hints == "off":
        return None
    from grader.explain.repairs.note import compile_error_note  # A right program never needs it.

    note, _warnings = compile_error_note(judge, source, printed, cases)
    if note and judge.kata.hints != "line":
        return note._replace(file=None, line=None, code="")
    return note and finding_in_cells(note, source.notebooks)


class Runner:
    def __init__(self, work: Work, kata: Kata, judge: Judge, program: Program) -> None:
        self.work, self.kata, self.judge, self.program = work, kata, judge, program

    def known_input(self, name: str | None) -> Chosen:
        """The case of that name, else the last counterexample, else the first case."""
        visible = {case.name: case for case in self.kata.cases if not case.hidden}
        last = None if name else progress.last_result(self.work)
        if self.kata.project.is_part:
            name = name and name.removeprefix(in_part(self.kata.name, ""))
            last = last and next((part for part in last.parts if part.kata == self.kata.name), None)
        name = name and _case_meant(self.kata, name)
        if example := last and last.counterexample:
            given = self.judge.kind_named(example.kind).input_of(example.input)
            origin = _("the one that your program last failed")
            case = visible.get(example.case, Case("", given, Expected.of(example.expected)))
            if record := example.made_up:
                case = as_case(record, self.judge.kind_named(record.kind).inputs)
        elif not visible and self.kata.found.alone:
            said = _(
                "This kata takes no input. Type: {command}", command=self.work.command("grade")
            )
            raise UsageError(said)
        elif not visible:
            raise UsageError(_("Every case of this kata is hidden. Give an input with --input."))
        elif (name := name or next(iter(visible))) in visible:
            origin = _("the case “{name}”", name=label(self.kata.folder, name))
            case = visible[name]
        else:
            message = _(
                "There is no visible case `{name}`. {suggestion}",
                name=name,
                suggestion=suggestion(name, _case_labels(self.kata).values()),
            )
            raise UsageError(message)
        return Chosen(origin, with_answers(self.judge, [case])[0])

    def kind_of_own_input(self) -> Kind:
        kinds = (self.judge.kind_named(kind.inputs.name) for kind in self.kata.kinds)
        if not (kind := next((each for each in kinds if not each.judges_itself), None)):
            message = _("This kata is graded by tests, which take no input. Name one with --case.")
            raise UsageError(message)
        return kind

    def own_input(self, text: str, origin: str) -> Chosen:
        lines = text and text.removesuffix("\n") + "\n"
        given = self.kind_of_own_input().read_input(lines, self.program.language)
        judge, case = self.judge, Case("", given, None)
        try:
            if complaint := judge.model.complaint(given):
                objection = _("This input is not valid: {reason}.", reason=complaint.rstrip("."))
                return Chosen(origin, case, objection)
            return Chosen(origin, with_answers(judge, [case])[0] if self.kata.solution else case)
        except KataError:  # The kata's own code need only work on inputs of the right form.
            require_sound(judge, self.kata.cases[:1])
            objection = _("This input is probably not valid: the kata cannot answer it.")
            return Chosen(origin, case, objection)
        except MachineError:  # The solution's language is not installed.
            return Chosen(origin, case)

    def converse(self, answer: Callable[[str], str | None]) -> str:
        """All that was typed. `answer` is given each question, and ends the input with None."""
        answers: list[str] = []
        while (question := self.next_question(answers)) is not None:
            shown = "\n".join(excerpt(question, 20, 200)) + "\n" * question.endswith("\n")
            if (line := answer(shown)) is None:
                break
            answers.append(line.removesuffix("\n") + "\n")
        return "".join(answers)

    def next_question(self, answers: list[str]) -> str | None:
        """What the program prints before it reads a further line, if it does.

        A sandbox has no keyboard, so the program is run again on all the lines so far.
        """
        case = Case("", Input.of("".join(answers))._replace(typed=True), None)
        run = self.program.run(case.input, self.judge.limits(self.program, case), unbuffered=True)
        if len(run.reads) <= len(answers):
            return None
        return decode(run.stdout[(0, *run.reads)[len(answers)] : run.reads[len(answers)]])

    def shown_input(self, case: Case) -> tuple[str, str]:
        """What it is called, and its text."""
        kind, example = (
            self.judge.kind(case.input),
            Counterexample(case.input.text(), "", "", Verdict.PASSED),
        )
        if kind.judges_itself:
            return _(kind.title), case.name
        return _(kind.title), kind.example_in_own_words(example, self.program.language.id).input

    def trace(self, case: Case) -> Trace:
        """Raises UsageError if the program's language has no tracer."""
        from grader.explain.trace import tracer  # It needs a parser.

        language = self.program.language
        if not tracer.can_trace(language):
            known = self.kata.languages.by_id.values()
            traced = {each.explain: each.name for each in reversed(known) if tracer.can_trace(each)}
            message = _(
                "{language} programs cannot be traced, and there is nothing to install for that. "
                "These can: {languages}. To see a variable, print it to standard error, and run "
                "the program in the usual way.",
                language=language.name,
                languages=", ".join(sorted(traced.values())),
            )
            raise UsageError(f"{message}\n  {translate(language.debug_print)}".rstrip())
        return tracer.trace(self.judge, self.program, case, self.judge.limits(self.program, case))

    def trace_of(self, example: Counterexample) -> Trace | None:
        """For a hint on the last failure, which must be this one."""
        from grader.explain.trace import tracer

        case = self.known_input(None).case
        outcome = self.run(case).outcome
        if outcome.verdict != example.verdict or outcome.as_example().input != example.input:
            return None
        limits = self.judge.limits(self.program, case)
        return tracer.trace_of_failure(self.judge, self.program, outcome, limits)

    def run(self, case: Case) -> Trial:
        judge, program = self.judge, self.program
        limits = judge.limits(program, case)._replace(errors_kept=MB)
        run = program.run(case.input, limits, unbuffered=True)
        judged = case._replace(expected=case.expected or Expected.of("")._replace(unchecked=True))
        outcome = judge.outcome(program, judged, run, kept=len(run.stdout))
        if notebooks := program.source.notebooks:
            run = run._replace(stderr=text_in_cells(decode(run.stderr), notebooks).encode())
            outcome = outcome._replace(error=text_in_cells(outcome.error, notebooks))
        example = outcome.as_example()
        example = kind_named(example.kind).example_in_own_words(example, program.language.id)
        return Trial(judge.kind(case.input), run, outcome, example)
