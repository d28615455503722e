"""Each case's right answer, and proof that a case is sound before it costs anyone a mark."""

from collections.abc import Sequence

from grader.errors import Fault, KataError, MachineError
from grader.judge.context import case_error, unquoted_if_hidden
from grader.judge.judge import Judge
from grader.judge.verdicts import why_failed
from grader.load.kata.cases import Case, Data, Expected, Input
from grader.messages import _
from grader.parallel import in_parallel
from grader.run.program import Program
from grader.run.sandbox.box import Run

# For each kata whose solution has not ended on one of its cases, that fault. The kata must be
# mended anyway, so nobody waits for it again, for another case or another student.
_endless: dict[tuple[str, str], Sequence[Fault]] = {}


def with_answers(judge: Judge, cases: Sequence[Case]) -> list[Case]:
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
    return judge.kind(case.input).solution_answer(program, case, run)


def cases_from_inputs(judge: Judge, inputs: Sequence[Input]) -> list[Case]:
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
    if case.name and (kata.hash, kata.code_hash) in _endless:
        raise KataError(*_endless[kata.hash, kata.code_hash])
    run = program.run(case.input, judge.own_limits)
    if case.name and run.exceeded in ("cpu", "wall"):
        _endless[kata.hash, kata.code_hash] = judge.solution_fails(case, why_failed(run)).faults
    status = case.expected.exit_status if case.expected else 0
    if run.exceeded or run.status not in (0, status):
        raise judge.solution_fails(case, why_failed(run))
    return program, run


def _with_answer(judge: Judge, case: Case) -> Case:
    if case.expected:
        return case
    key = ("answer in hex", case.input.key)
    answer = judge.remember(key, lambda: solve(judge, case).hex())
    return case._replace(expected=Expected(Data.of(bytes.fromhex(answer))))


def _verify(judge: Judge, case: Case) -> bool:
    kata, kind = judge.kata, judge.kind(case.input)
    if not kata.solution:
        _validate(judge, case)
    else:
        program, run = _run_solution(judge, case)
        outcome = judge.outcome(program, case, run)
        if outcome.failed and not outcome.share:  # A test may keep full points for a better one.
            what, detail = kind.disagreement(outcome, kata.solution.name)
            raise case_error(case, what, detail, _("Correct whichever is wrong."))
    # A checker may ignore the expected output, but students are still shown it.
    if (
        kata.checker
        and not kind.judges_itself
        and (objection := judge.objection(case, case.answer.output.read()))
    ):
        raise case_error(case, _("the checker refuses its output"), objection[1], _("Correct it."))
    return True


def _validate(judge: Judge, case: Case) -> None:
    if judge.kind(case.input).judges_itself or case.input.args or case.input.files:
        return  # `validate` takes one text.
    with unquoted_if_hidden(case, judge.model):
        complaint = judge.model.complaint(case.input)
    if complaint:
        raise case_error(case, _("its input is not valid"), complaint, _("Correct the input."))
