from grader.judge.failures import CUT, WHOLE, failures_of
from grader.judge.verdicts import Outcome
from grader.load.kata.cases import Case, Expected, Input
from grader.result import Difference, Verdict


def test_a_long_output_is_cut_round_its_first_difference_and_an_error_keeps_both_ends():
    right = [f"answer {n}" for n in range(1000)]
    wrong = [*right[:700], "the slip", *right[701:]]
    case = Case("long", Input.of("1\n" * 5000), Expected.of("\n".join(right)))
    outcome = Outcome(
        case,
        Verdict.RUNTIME_ERROR,
        output="\n".join(wrong),
        error="Traceback\n" + "  frame\n" * 900 + "RecursionError",
        difference=Difference(line=701, expected_line=701),
    )
    [failure] = failures_of([outcome, Outcome(case._replace(name="b"), Verdict.PASSED)]).values()
    assert "answer 699\nthe slip" in failure.actual and "answer 699\nanswer 700" in failure.expected
    assert failure.actual[0] == failure.actual[-1] == failure.input[-1] == CUT
    assert failure.error.startswith("Traceback") and failure.error.endswith("RecursionError")
    assert max(map(len, (failure.input, failure.actual, failure.error))) < WHOLE
