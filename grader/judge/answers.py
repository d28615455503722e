"""Each case's right answer, and proof that a case is sound before it costs anyone a mark."""

from collections.abc import Sequence

from grader.errors import Fault, KataError, MachineError
from grader.judge import dialogue
from grader.judge.judge import Judge, case_error, unquoted_if_hidden
from grader.judge.verdicts import Outcome, why_failed
from grader.load.kata.cases import Case, Data, Expected, Input
from grader.parallel import in_parallel
from grader.result import Difference
from grader.run.program import Program
from grader.run.sandbox.box import Run


def answered(judge: Judge, cases: Sequence[Case]) -> list[Case]:
    """The cases, with each missing answer taken from the solution."""
    missing = [case for case in cases if case.expected is None]
    filled = iter(in_parallel(lambda case: _with_answer(judge, case), missing, judge.jobs))
    return [case if case.expected else next(filled) for case in cases]


def require_sound(judge: Judge, cases: Sequence[Case]) -> None:
    """Raises KataError if a case is mistyped."""
    faults: list[Fault] = []
    sound_cases(judge, cases, faults)
    if faults:
        raise KataError(*dict.fromkeys(faults))


def sound_cases(judge: Judge, cases: Sequence[Case], faults: list[Fault]) -> list[Case]:
    """Those that are sound, with their answers. What is wrong with the rest goes in `faults`."""

    def examine(case: Case) -> Case | KataError:
        try:
            case = _with_answer(judge, case)
            content = case.input.key, case.answer.key, case.validator_args, case.any_order
            judge.remember(("sound", content), lambda: _verify(judge, case))
        except KataError as error:
            return error
        except MachineError:
            # An imported case came with its answer. It stands if its solution cannot run here.
            if not (judge.kata.imported and case.expected):
                raise
        return case

    found = in_parallel(examine, cases, judge.jobs)
    faults += [fault for each in found if isinstance(each, KataError) for fault in each.faults]
    return [each for each in found if isinstance(each, Case)]


def solve(judge: Judge, case: Case) -> bytes:
    """What the solution prints or, for a call, its answer."""
    program, run = _run_solution(judge, case)
    if judge.kata.prompts == "ignore" and (prompt := dialogue.first_prompt(run)):
        remedy = "Under `prompts: ignore` it must not prompt, unless each case has its `output`."
        raise case_error(case, "the solution prompts on it", repr(prompt), remedy)
    if not case.input.call:
        return run.stdout
    from grader.judge.calls import read_reply, unusable

    reply = read_reply(run, case, program.language)
    if reason := unusable(reply, run):
        raise _solution_fails(judge, case, reason)
    return reply.answer.encode()


def solved(judge: Judge, inputs: Sequence[Input]) -> list[Case]:
    """New cases with the solution's answers, for those inputs that are valid and have one."""

    def case_for(given: Input) -> Case | None:
        try:
            return _with_answer(judge, Case("", given, None))
        except KataError:
            return None

    return list(
        filter(None, in_parallel(case_for, inputs if judge.kata.solution else [], judge.jobs))
    )


def _run_solution(judge: Judge, case: Case) -> tuple[Program, Run]:
    kata = judge.kata
    assert kata.solution
    _validate(judge, case)
    program = judge.program(kata.solution, kata.solution_language)
    run = program.run(case.input, judge.own_limits)
    status = case.expected.exit_status if case.expected else 0
    if run.exceeded or run.status not in (0, status):
        raise _solution_fails(judge, case, why_failed(run))
    return program, run


def _solution_fails(judge: Judge, case: Case, reason: str) -> KataError:
    assert judge.kata.solution
    message = f"{judge.kata.solution.name} fails on it"
    return case_error(case, message, reason, "Correct one or the other.")


def _with_answer(judge: Judge, case: Case) -> Case:
    if case.expected:
        return case
    key = ("answer", case.input.key)
    answer = judge.remember(key, lambda: solve(judge, case).decode("latin-1"))
    return case._replace(expected=Expected(Data.of(answer.encode("latin-1"))))


def _verify(judge: Judge, case: Case) -> bool:
    kata = judge.kata
    if not kata.solution:
        _validate(judge, case)
    else:
        program, run = _run_solution(judge, case)
        if (outcome := judge.outcome(program, case, run)).failed:
            what = {"call": "answer", "test": "test", "program": "output"}[case.input.kind]
            message = f"its {what} disagrees with {kata.solution.name}"
            raise case_error(case, message, _disagreement(outcome), "Correct whichever is wrong.")
    # A checker may ignore the expected output, but students are still shown it.
    if (
        kata.checker
        and not case.input.test
        and (objection := judge.objection(case, case.answer.output.read()))
    ):
        raise case_error(case, "the checker refuses its output", objection[1], "Correct it.")
    return True


def _disagreement(outcome: Outcome) -> str:
    at = outcome.difference or Difference()
    if outcome.reply and outcome.reply.problem:
        return _as_told(outcome.error.partition("\n")[0])
    if outcome.reply and not outcome.instead:
        return f"it says {at.expected_word[:60]}, but the solution's is {at.word[:60]}"
    if outcome.case.input.test:
        said = [line[1:].strip() for line in outcome.error.splitlines() if line.startswith("E ")]
        return said[0] if said else outcome.error.rstrip(".")
    says = f"says {at.expected_word[:40]!r}, but the solution prints {at.word[:40]!r}"
    return _as_told(outcome.error) if outcome.error else f"line {at.expected_line} {says}"


def _as_told(error: str) -> str:
    return f"a student who handed it in would be told “{error}”"


def _validate(judge: Judge, case: Case) -> None:
    if case.input.test or case.input.args or case.input.files:  # `validate` takes one text.
        return
    with unquoted_if_hidden(case, judge.model):
        complaint = judge.model.complaint(case.input)
    if complaint:
        raise case_error(case, "its input is not valid", complaint, "Correct the input.")
